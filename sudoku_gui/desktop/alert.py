"""A message box without Qt, for when Qt is what failed."""

import subprocess
import sys
from contextlib import suppress

_TITLE = "Sudoku GUI"
_ERROR_ICON = 0x10


def alert(message: str) -> None:
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, message, _TITLE, _ERROR_ICON)
    else:
        for command in _commands(message):
            with suppress(OSError):  # it is not installed
                subprocess.run(command, stdin=subprocess.DEVNULL, check=False)
                return


def _commands(message: str) -> list[list[str]]:
    script = f'on run words_\ndisplay alert "{_TITLE}" message (item 1 of words_)\nend run'
    for_linux = [
        ["zenity", "--error", "--no-markup", f"--title={_TITLE}", f"--text={message}"],
        ["kdialog", "--title", _TITLE, "--error", message],
        ["notify-send", "--urgency=critical", "--", _TITLE, message],
        ["xmessage", "-center", f"{_TITLE}: {message}"],
    ]
    return [["osascript", "-e", script, "--", message]] if sys.platform == "darwin" else for_linux
