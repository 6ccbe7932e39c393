"""The column beside the board: the features' tabs, any notices, and the keypad."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtWidgets import QWidget

from sudoku_gui.ui.board.controller import BoardController
from sudoku_gui.ui.board.keypad import Keypad
from sudoku_gui.ui.board.tools.panel import Panel
from sudoku_gui.ui.board.tools.tabs import Tabs
from sudoku_gui.ui.widgets.appearance import Appearance
from sudoku_gui.ui.widgets.basics import column
from sudoku_gui.ui.widgets.choices import Choice
from sudoku_gui.ui.widgets.messages import Messages
from sudoku_gui.ui.widgets.notice import Notice

_SCROLL_BAR_WIDTH = 12  # the room that each tab keeps for one, as the style sheet has it
_NOTICE_DELAY_MS = 1000


class SidePanel(QWidget):
    tool_closed = Signal()
    front_changed = Signal(object)  # the open tool, or else the tab's panel

    def __init__(
        self,
        panels: Mapping[str, Panel],
        finish_card: QWidget,
        save_warning: Notice,
        board: BoardController,
        messages: Messages,
        appearance: Appearance,
    ) -> None:
        super().__init__()
        tabs, self._notice, self._keypad = Tabs(panels), Notice(), Keypad(board, appearance)
        lasting = Notice()
        messages.lasting_warning_shown.connect(lasting.add_text)
        # Notices stand below the tabs, so that the tabs' buttons stay put as they come and go.
        below = column(save_warning, lasting, self._notice, finish_card, self._keypad, spacing=10)
        below.setContentsMargins(0, 0, _SCROLL_BAR_WIDTH, 0)
        self.setLayout(column(tabs, below, spacing=10))
        tabs.keypad_needed.connect(self._keypad.setVisible)
        self._panels, self._tabs = list(panels.values()), tabs
        tabs.currentChanged.connect(self._emit_front)
        for panel in self._panels:
            panel.tool_changed.connect(partial(self._follow_tool, panel))
        # An edit outdates a notice. Hiding it needs a layout, so that waits for a pause in typing.
        self._notice_timer = QTimer(self, singleShot=True, interval=_NOTICE_DELAY_MS)
        self._notice_timer.timeout.connect(self._notice.hide)
        messages.warning_shown.connect(self._show_warning)
        board.model.edited.connect(self._hide_notice_soon)
        board.model.document_replaced.connect(self._notice.hide)
        board.escaped.connect(self._notice.hide)

    def fit_to_window(self, size: QSize) -> None:
        """A fixed width keeps the board still whatever the panel says."""
        em = self.window().fontInfo().pixelSize()  # not the line's height, which Chinese inflates
        width = min(max(round(size.width() * 0.35), 24 * em), 37 * em)
        tool = self._panels[self._tabs.currentIndex()].tool
        if tool and tool.needs_wide_panel:
            width = max(width, round(min(size.width() * 0.52, size.height() * 0.7)))
        self.setFixedWidth(width + _SCROLL_BAR_WIDTH)
        self._keypad.fit_to_window(size.height())

    def _follow_tool(self, panel: Panel) -> None:
        if panel.tool is None:
            self.tool_closed.emit()
        self.fit_to_window(self.window().size())
        self._emit_front()

    def _emit_front(self) -> None:
        panel = self._panels[self._tabs.currentIndex()]
        self.front_changed.emit(panel.tool or panel)

    def _show_warning(self, sentence: str, choices: Sequence[Choice]) -> None:
        self._notice_timer.stop()
        self._notice.set_text(sentence, choices)

    def _hide_notice_soon(self) -> None:
        if not self._notice.isHidden():
            self._notice_timer.start()
