"""Asking for files, starting from the folder that was used last."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFileDialog, QWidget

from sudoku_gui.i18n import _
from sudoku_gui.ui.widgets.messages import Messages
from sudoku_gui.ui.widgets.settings import Settings
from sudoku_gui.wording.names import sentences

if TYPE_CHECKING:
    from sudoku_gui.formats.writing import Format

_PICTURE_PATTERNS = (
    "*.jpg *.jpeg *.jfif *.mpo *.png *.heic *.heif *.hif *.avif *.webp *.gif *.bmp *.tif *.tiff "
    "*.pdf"
)


def ask_files_to_open(parent: QWidget, settings: Settings, *, pictures: bool = False) -> list[Path]:
    # Content decides the format, so no file is filtered out.
    dialog = _dialog(parent, settings, _("Open a Picture") if pictures else _("Open a Puzzle"))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    if pictures:
        kinds = _("Photos, screenshots and PDFs") + f" ({_PICTURE_PATTERNS})"
        dialog.setNameFilters([kinds, _("All files") + " (*)"])
    return _run(dialog)


def ask_file_to_write(
    parent: QWidget, settings: Settings, caption: str, title: str, formats: Sequence["Format"]
) -> tuple[Path, "Format"] | None:
    filters = {f"{_(each.label)} (*{each.suffix})": each for each in formats}
    suffixes = {name: each.suffix for name, each in filters.items()}
    dialog = save_dialog(parent, settings, caption, title, suffixes)
    for path in _run(dialog):
        chosen = filters.get(dialog.selectedNameFilter(), formats[0])
        typed = (each for each in (chosen, *formats) if each.suffix == path.suffix.lower())
        return path, next(typed, chosen)
    return None


def ask_lesson_to_open(parent: QWidget, settings: Settings) -> Path | None:
    dialog = _dialog(parent, settings, _("Open a Lesson"))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.setNameFilters([_("Lessons") + " (*.toml)", _("All files") + " (*)"])
    return next(iter(_run(dialog)), None)


def ask_lesson_to_write(parent: QWidget, settings: Settings, name: Path | str) -> Path | None:
    """``name`` is the lesson's file or, if it has none, its title."""
    suffixes = {_("Lessons") + " (*.toml)": ".toml"}
    dialog = save_dialog(parent, settings, _("Save the Lesson"), str(name), suffixes)
    if isinstance(name, Path):
        dialog.selectFile(str(name))
    return next(iter(_run(dialog)), None)


def save_dialog(
    parent: QWidget, settings: Settings, caption: str, title: str, suffixes: Mapping[str, str]
) -> QFileDialog:
    """Suggests a name made from ``title``. ``suffixes`` has the suffix of each name filter."""
    dialog = _dialog(parent, settings, caption)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(suffixes))
    # The dialog adds the suffix itself, so that it asks before replacing the right file.
    dialog.setDefaultSuffix(next(iter(suffixes.values())))
    dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(suffixes[name]))
    dialog.selectFile(_file_name_for(title))
    return dialog


def report_saved(messages: Messages, path: Path, losses: list[str]) -> None:
    sentence = _("Saved {name}.").format(name=path.name)
    if losses:
        messages.show_warning(sentences([sentence, *losses]))
    else:
        messages.show_status(sentence)


def _file_name_for(title: str) -> str:
    """A name that every system allows. Windows reserves a few for devices."""
    name = re.sub(r'[\\/:*?"<>|.\s]+', " ", title).strip()[:80] or _("puzzle")
    return f"{name}_" if re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", name) else name


def _dialog(parent: QWidget, settings: Settings, caption: str) -> QFileDialog:
    def remember_folder(names: list[str]) -> None:
        if names:
            settings.setValue("folder", str(Path(names[0]).parent))

    dialog = QFileDialog(parent, caption, settings.text("folder", str(Path.home())))
    # For systems with no native dialog: Qt's translations lack these labels and the detail view.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, _("Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, _("Files of type:"))
    dialog.setViewMode(QFileDialog.ViewMode.List)
    dialog.filesSelected.connect(remember_folder)
    return dialog


def _run(dialog: QFileDialog) -> list[Path]:
    paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
    dialog.deleteLater()
    return paths
