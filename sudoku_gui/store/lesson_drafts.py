"""Unsaved lessons, each in a file of its own in the data folder."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote_to_bytes

from sudoku_gui.formats.lessons import SIZE_LIMIT, lesson_bytes
from sudoku_gui.formats.readers.decoding import decode_exactly
from sudoku_gui.formats.reading import read_file
from sudoku_gui.formats.writers.atomic import reporting_failure, write_atomically
from sudoku_gui.teaching.lesson_drafts import Draft
from sudoku_gui.teaching.lesson_files import lesson_from
from sudoku_gui.teaching.lesson_toml import parse_toml
from sudoku_gui.teaching.lessons import Lesson


class SavedAs(NamedTuple):
    """The lesson file that a draft came from, or was last saved to."""

    path: Path
    digest: str

    @staticmethod
    def of(path: Path, lesson: Lesson) -> "SavedAs":
        return SavedAs(path, hashlib.sha256(lesson_bytes(lesson)).hexdigest())

    @property
    def is_replaceable(self) -> bool:
        """Whether the file has nothing that saving would lose: no comment, no later change."""
        try:
            with self.path.open("rb") as file:
                return hashlib.sha256(file.read(SIZE_LIMIT + 1)).hexdigest() == self.digest
        except OSError:
            return False


class DraftFile:
    """If another window changes the same draft, each keeps its own version."""

    def __init__(self, folder: Path, path: Path | None = None) -> None:
        self._folder, self.path = folder, path
        self._content = b""  # as last read or written

    @property
    def is_intact(self) -> bool:
        """Whether the file is as this window left it."""
        try:
            return self.path is not None and self.path.read_bytes() == self._content
        except OSError:
            return False

    def read(self) -> tuple[Draft, SavedAs | None]:
        assert self.path is not None
        self._content = read_file(self.path)
        data = parse_toml(decode_exactly(self._content), str(self.path))
        file, digest, current = (data.pop(key, None) for key in ("file", "digest", "current"))
        lesson = lesson_from(data, str(self.path), is_draft=True)
        index = current if isinstance(current, int) and 0 <= current < len(lesson.steps) else 0
        path = Path(os.fsdecode(unquote_to_bytes(str(file))))
        return Draft.of(lesson, index), SavedAs(path, str(digest)) if file else None

    def write(self, draft: Draft, saved_as: SavedAs | None) -> None:
        # Quoted, because a path need not be valid text.
        origin = saved_as and {"file": quote(bytes(saved_as.path)), "digest": saved_as.digest}
        content = lesson_bytes(draft.lesson, current=draft.current, **origin or {})
        own_path = self.path if self.is_intact else None
        path = own_path or self._folder / f"{os.urandom(6).hex()}.toml"
        with reporting_failure(self._folder):
            self._folder.mkdir(parents=True, exist_ok=True)
        write_atomically(path, content)
        self.path, self._content = path, content

    def remove(self) -> None:
        if self.path and self.is_intact:
            with suppress(OSError):  # a draft too many loses nothing
                self.path.unlink()
        self.path = None


def draft_files(folder: Path) -> list[DraftFile]:
    """The latest first."""
    times = {}
    with suppress(OSError):
        for path in folder.glob("*.toml"):
            with suppress(OSError):  # another window has just saved it
                times[path] = path.stat().st_mtime_ns
    return [DraftFile(folder, path) for path in sorted(times, key=times.__getitem__, reverse=True)]
