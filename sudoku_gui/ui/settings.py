"""The user's choices, remembered in an INI file."""

from PySide6.QtCore import QObject, QSettings

from sudoku_gui.ui.folders import settings_folder


class Settings(QSettings):
    def __init__(self, parent: QObject) -> None:
        super().__init__(
            str(settings_folder() / "settings.ini"), QSettings.Format.IniFormat, parent
        )

    def flag(self, key: str, *, default: bool = False) -> bool:
        return bool(self.value(key, default, type=bool))

    def text(self, key: str, default: str = "") -> str:
        return str(self.value(key, default))
