"""Asking for files, starting from the folder that was used last."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from sudoku_gui.formats.writing import Format
from sudoku_gui.i18n import _
from sudoku_gui.ui.workbench import Workbench


def ask_files_to_open(bench: Workbench, *, pictures: bool = False) -> list[Path]:
    # Content decides the format, so no file is filtered out.
    dialog = _dialog(bench, bench.window, _("Open a Picture") if pictures else _("Open a Puzzle"))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    if pictures:
        kinds = _("Photos, screenshots and PDFs") + " (*.jpg *.jpeg *.png *.webp *.pdf *.heic)"
        dialog.setNameFilters([kinds, _("All files") + " (*)"])
    return _run(dialog)


def ask_file_to_write(
    bench: Workbench, parent: QWidget, caption: str, title: str, formats: Sequence[Format]
) -> tuple[Path, Format] | None:
    filters = {f"{_(each.label)} (*{each.suffix})": each for each in formats}
    suffixes = {name: each.suffix for name, each in filters.items()}
    dialog = save_dialog(bench, parent, caption, title, suffixes)
    for path in _run(dialog):
        chosen = filters.get(dialog.selectedNameFilter(), formats[0])
        typed = (each for each in (chosen, *formats) if each.suffix == path.suffix.lower())
        return path, next(typed, chosen)
    return None


def save_dialog(
    bench: Workbench, parent: QWidget, caption: str, title: str, suffixes: Mapping[str, str]
) -> QFileDialog:
    """Suggests a name made from ``title``. ``suffixes`` has the suffix of each name filter."""
    dialog = _dialog(bench, parent, caption)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(suffixes))
    # The dialog adds the suffix itself, so that it asks before replacing the right file.
    dialog.setDefaultSuffix(next(iter(suffixes.values())))
    dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(suffixes[name]))
    dialog.selectFile(_file_name_for(title))
    return dialog


def _file_name_for(title: str) -> str:
    """One that every system allows. Windows keeps a few names for devices."""
    name = re.sub(r'[\\/:*?"<>|.\s]+', " ", title).strip()[:80] or _("puzzle")
    return f"{name}_" if re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", name) else name


def _dialog(bench: Workbench, parent: QWidget, caption: str) -> QFileDialog:
    def remember_folder(names: list[str]) -> None:
        if names:
            bench.settings.setValue("folder", str(Path(names[0]).parent))

    dialog = QFileDialog(parent, caption, bench.settings.text("folder", str(Path.home())))
    # Where the system has no dialog of its own. Qt's translations lack these and the details.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, _("Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, _("Files of type:"))
    dialog.setViewMode(QFileDialog.ViewMode.List)
    dialog.filesSelected.connect(remember_folder)
    return dialog


def _run(dialog: QFileDialog) -> list[Path]:
    paths = [Path(name) for name in dialog.selectedFiles()] if dialog.exec() else []
    dialog.deleteLater()
    return paths
