"""Words whose meaning shows in an icon as well as in their colour."""

from PySide6.QtCore import QEvent, QMargins, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from sudoku_gui.core.overlay import Tone
from sudoku_gui.render.theme import colour
from sudoku_gui.ui.widgets.appearance import Appearance, icon_picture
from sudoku_gui.ui.widgets.basics import Text, row, set_style_property
from sudoku_gui.ui.widgets.dialog import text_scale

_PADDING = 6
_ICON_SIDE = 24
_ICONS = {None: "pencil", Tone.CONFLICT: "alert", Tone.DOUBT: "question", Tone.GOOD: "tick"}


class Headline(QWidget):
    """A label in the colour of a tone, behind that tone's icon."""

    def __init__(self, appearance: Appearance, label: Text) -> None:
        super().__init__()
        self._appearance, self._icon, self._label = appearance, QLabel(), label
        self._tone: Tone | None = None
        self.setLayout(layout := row(self._icon, label, spacing=10))
        layout.setStretchFactor(label, 1)
        appearance.changed.connect(self._draw_icon)
        self._draw_icon()

    def text(self) -> str:
        return self._label.text()

    def set_text(self, text: str, tone: Tone | None = None) -> None:
        self._label.set_text(text)
        if tone is not self._tone:
            self._tone = tone
            set_style_property(self._label, "tone", tone.name.lower() if tone else "")
            self._draw_icon()

    def _draw_icon(self) -> None:
        theme, ratio = self._appearance.theme, self.devicePixelRatioF()
        ink = theme.tones[self._tone].ink if self._tone else theme.ink
        side = round(_ICON_SIDE * text_scale(self) * ratio)
        picture = QPixmap(icon_picture(_ICONS[self._tone], ink, side))
        picture.setDevicePixelRatio(ratio)
        self._icon.setPixmap(picture)


class Feedback(Text):
    """Praise or a correction stands on a band, behind a tick or a cross. A question is plain."""

    def __init__(self, appearance: Appearance, role: str = "strong") -> None:
        super().__init__(role=role)
        self.appearance = appearance
        self.is_right: bool | None = None

    def set_feedback(self, sentence: str, is_right: bool | None) -> None:
        if is_right is not self.is_right:
            self.is_right = is_right
            self.update_margins()
            self.update()
        self.set_text(sentence)

    def icon_side(self) -> int:
        self.ensurePolished()  # the style sheet chooses its font
        return round(self.fontInfo().pixelSize() * 1.7)

    def update_margins(self) -> None:
        margins = QMargins(self.icon_side() + 2 * _PADDING, 0, 0, 0) + _PADDING
        self.setContentsMargins(QMargins() if self.is_right is None else margins)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() is QEvent.Type.FontChange:  # as on leaving the classroom view
            self.update_margins()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.draw_band(painter)
        super().paintEvent(event)

    def draw_band(self, painter: QPainter) -> None:
        if self.is_right is None:
            return
        shades = self.appearance.theme.tones[Tone.GOOD if self.is_right else Tone.CONFLICT]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour(shades.fill))
        painter.drawRoundedRect(self.rect(), _PADDING, _PADDING)
        side = self.icon_side()
        pixels = round(side * self.devicePixelRatioF())
        painter.drawPixmap(
            QRect(_PADDING * 3 // 2, (self.height() - side) // 2, side, side),
            icon_picture("tick" if self.is_right else "cross", shades.ink, pixels),
        )
