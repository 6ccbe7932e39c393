"""Makes the standard streams fit to print to, whatever they are connected to."""

import codecs
import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import TextIOWrapper

from sudoku_gui.cli.status import UNREADABLE
from sudoku_gui.errors import UserError
from sudoku_gui.i18n import LANGUAGES, _, language

_PLAIN = str.maketrans(
    {"“": '"', "”": '"', "‘": "'", "’": "'", "›": ">", "–": "-", "×": "x", "…": "..."}
)
_SUBSTITUTE = "sudoku-gui-substitute"


def prepare() -> None:
    codecs.register_error(_SUBSTITUTE, _substitute)
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # closed, or under pythonw
            nowhere = os.open(os.devnull, os.O_WRONLY)
            setattr(sys, name, os.fdopen(nowhere, "w", encoding="utf-8", closefd=False))
        if isinstance(stream := getattr(sys, name), TextIOWrapper):
            stream.reconfigure(encoding=_encoding_for(stream), errors=_SUBSTITUTE)


def _encoding_for(stream: TextIOWrapper) -> str:
    """The system's, which the reader expects, unless the language cannot be written in it."""
    try:
        LANGUAGES[language()].encode(stream.encoding)
    except UnicodeEncodeError:
        if not os.environ.get("PYTHONIOENCODING"):
            return "utf-8"
    return stream.encoding


def _substitute(error: UnicodeError) -> tuple[str, int]:
    """Plain punctuation for what an encoding lacks, and an escape for anything else."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    plain = error.object[error.start : error.end].translate(_PLAIN)
    return plain.encode("ascii", "backslashreplace").decode(), error.end


@contextmanager
def delivering() -> Iterator[None]:
    """Sees the output out, and copes with a reader that has left or a disk that is full."""
    try:
        try:
            yield
        finally:
            sys.stdout.flush()
    except OSError as error:
        if error.filename is not None:
            raise
        # Python must not flush again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows says the second
            raise SystemExit(UNREADABLE) from error  # the reader, such as head, has had enough

        from sudoku_gui.formats.errors import os_reason

        message = _("The output cannot be written: {reason}.")
        raise UserError(message.format(reason=os_reason(error))) from error
