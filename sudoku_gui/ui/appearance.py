"""Chooses the theme, following the system unless told otherwise, and dresses the window in it."""

from functools import cache
from string import Template

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFontInfo, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from sudoku_gui.assets import asset
from sudoku_gui.i18n import N_
from sudoku_gui.render.theme import DARK, LIGHT, Theme
from sudoku_gui.ui.settings import Settings

THEME_CHOICES = {"system": N_("Follow the &System"), "light": N_("&Light"), "dark": N_("&Dark")}


class Appearance(QObject):
    changed = Signal()

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self._window, self._settings = window, settings
        _starts_dark()
        self.theme = self._theme_for(QGuiApplication.styleHints().colorScheme())
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow)
        if isinstance(application := QGuiApplication.instance(), QGuiApplication):
            application.fontChanged.connect(self.dress)

    @property
    def choice(self) -> str:
        choice = self._settings.text("theme")
        return choice if choice in THEME_CHOICES else "system"

    def choose(self, choice: str) -> None:
        self._settings.setValue("theme", choice)
        self._follow(QGuiApplication.styleHints().colorScheme())

    def _theme_for(self, system: Qt.ColorScheme) -> Theme:
        if self.choice != "system":
            return DARK if self.choice == "dark" else LIGHT
        if system is Qt.ColorScheme.Unknown:
            return DARK if _starts_dark() else LIGHT
        return DARK if system is Qt.ColorScheme.Dark else LIGHT

    def _follow(self, system: Qt.ColorScheme) -> None:
        self.theme = self._theme_for(system)
        self.dress()
        self.changed.emit()

    def dress(self) -> None:
        """Call this once the window is built: moving styled widgets about is slow."""
        QApplication.setPalette(_palette(self.theme))
        self._window.setStyleSheet(_style_sheet(self.theme))


@cache
def _starts_dark() -> bool:
    """For desktops that name no scheme: what their palette was before ours replaced it."""
    return QGuiApplication.palette().window().color().lightness() < 128


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.paper), QColor(theme.window))
    inks = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for name, roles in (
        (theme.ink, inks),
        (theme.paper, (role.Base, role.Button, role.ToolTipBase)),
        (theme.window, (role.Window, role.AlternateBase)),
        (theme.accent, (role.Highlight, role.Accent, role.Link)),
        (theme.on_accent, (role.HighlightedText,)),
        (theme.muted, (role.PlaceholderText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(name))
    for each in inks:
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(theme.disabled))
    return palette


def _style_sheet(theme: Theme) -> str:
    values: dict[str, object] = theme._asdict()
    for tone, shades in theme.tones.items():
        values |= {f"{tone.name.lower()}_{part}": name for part, name in shades._asdict().items()}
    values["icons"] = asset("icons").as_posix()
    points = QFontInfo(QGuiApplication.font()).pointSizeF()
    for name, scale in (("large", 1.15), ("heading", 1.45), ("keypad", 1.8)):
        values[name] = f"{max(points, 9) * scale:.1f}pt"
    return Template(asset("style.qss").read_text(encoding="utf-8")).substitute(values)
