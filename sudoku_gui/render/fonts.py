"""The fonts that a language needs."""

from PySide6.QtGui import QFont, QFontDatabase, QFontInfo, QGuiApplication

from sudoku_gui.i18n import language

_CHINESE_FAMILIES = ["Noto Sans CJK SC", "Source Han Sans SC", "Microsoft YaHei UI", "PingFang SC"]

# Not translated, because the translation could not be shown.
_NO_CHINESE_FONT = "No Chinese font is installed. On Debian or Ubuntu, install fonts-noto-cjk."


def prefer_native_letters() -> None:
    """On a system set to another language, Qt would draw Chinese with Japanese letterforms."""
    font = QGuiApplication.font()
    QFont.removeSubstitutions(font.family())
    if language() == "zh_CN":
        # The real family comes first, since the named one may be only an alias.
        QFont.insertSubstitutions(font.family(), [QFontInfo(font).family(), *_CHINESE_FAMILIES])


def missing_font_warning() -> str:
    chinese = QFontDatabase.WritingSystem.SimplifiedChinese
    return _NO_CHINESE_FONT if language() == "zh_CN" and not QFontDatabase.families(chinese) else ""
