"""The column beside the board: the tabs, the verdict, any notice, and the keypad."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from sudoku_gui.i18n import _
from sudoku_gui.ui.app.features import Features
from sudoku_gui.ui.board.keypad import Keypad
from sudoku_gui.ui.board.services import Services
from sudoku_gui.ui.board.tools.panel import Panel
from sudoku_gui.ui.widgets.basics import column, insert_in_tab_order
from sudoku_gui.ui.widgets.choices import Choice
from sudoku_gui.ui.widgets.notice import Notice

_SCROLL_BAR_WIDTH = 12  # as in the style sheet
_NOTICE_DELAY_MS = 1000
_SHORT_WINDOW = 48  # ems


class SidePanel(QWidget):
    tool_closed = Signal()

    def __init__(self, services: Services, features: Features) -> None:
        super().__init__()
        self._board, self._verdict = services.board, features.verdict
        board, messages = services.board, services.messages
        self._tab_bar, self._stack = QTabBar(), QStackedWidget()
        self._tab_bar.setAccessibleName(_("Tools"))
        self._tab_bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._tab_bar.setDrawBase(False)
        self._tab_bar.setExpanding(False)
        self._tab_bar.setUsesScrollButtons(False)
        self._panels = [features.verdict.panel, features.learn.panel]
        for title, panel in zip((_("Puzzle"), _("Learn")), self._panels, strict=True):
            self._add_tab(title, panel)
        self._tab_bar.currentChanged.connect(self._show_tab)

        self._aids = features.solving.aid_area
        self._notice, lasting = Notice(), Notice()
        self._keypad = Keypad(board, services.appearance)
        # Notices stand below the tools, so that their buttons stay put as notices come and go.
        self._notices = features.library.save_status.warning, lasting, self._notice
        above, below = (
            column(self._verdict.line),
            column(*self._notices, self._aids, self._keypad, spacing=10),
        )
        for part in (above, below):
            part.setContentsMargins(0, 0, _SCROLL_BAR_WIDTH, 0)
        self.setLayout(layout := column(self._tab_bar, above, self._stack, below))
        layout.setStretchFactor(self._stack, 1)
        board.borrowed_changed.connect(self._show_parts)
        board.model.variant_changed.connect(lambda: self.fit_to_window(self.window().size()))
        self._notice.toggled.connect(self._show_aids)
        for notice in self._notices:
            notice.toggled.connect(self._fit_card)
        self._show_parts()

        # An edit outdates a notice, but a quick typist needs a moment to see it.
        self._notice_timer = QTimer(self, singleShot=True, interval=_NOTICE_DELAY_MS)
        self._notice_timer.timeout.connect(self._notice.hide)
        messages.warning_shown.connect(self._show_warning)
        messages.lasting_warning_shown.connect(lasting.add_text)
        board.model.edited.connect(self._hide_notice_soon)
        board.model.document_replaced.connect(self._notice.hide)
        board.escaped.connect(self._notice.hide)

    def fit_to_window(self, size: QSize) -> None:
        """A fixed width keeps the board still whatever the panel says."""
        em = self.window().fontInfo().pixelSize()  # not the line's height, which Chinese inflates
        width = min(max(round(size.width() * 0.35), 24 * em), 37 * em)
        if self._panel.tool and self._panel.tool.needs_wide_panel:
            width = max(width, round(min(size.width() * 0.52, size.height() * 0.7)))
        self.setFixedWidth(width + _SCROLL_BAR_WIDTH)
        self._keypad.fit_to_window(size.height())
        self._fit_card()

    def _fit_card(self) -> None:
        window = self.window()
        is_short = window.height() < _SHORT_WINDOW * window.fontInfo().pixelSize()
        has_notice = not all(notice.isHidden() for notice in self._notices)
        is_crowded = has_notice or self._board.document.rules.is_killer
        self._verdict.card.set_compact(is_short and is_crowded)

    @property
    def _panel(self) -> Panel:
        return self._panels[self._tab_bar.currentIndex()]

    def _add_tab(self, title: str, panel: Panel) -> None:
        self._stack.addWidget(panel)
        index = self._tab_bar.addTab(title)
        panel.raise_requested.connect(partial(self._tab_bar.setCurrentIndex, index))
        panel.tool_added.connect(lambda tool: insert_in_tab_order(tool, after=self._tab_bar))
        panel.tool_changed.connect(partial(self._follow_tool, panel))

    def _show_tab(self, index: int) -> None:
        for panel in self._panels:
            if panel is not self._panel:
                panel.dismiss_tool()
        self._stack.setCurrentIndex(index)
        self._show_parts()

    def _follow_tool(self, panel: Panel) -> None:
        if panel.tool is None:
            self.tool_closed.emit()
        self.fit_to_window(self.window().size())
        self._show_parts()

    def _show_parts(self) -> None:
        """The line stands in for the verdict's card, except beside a lesson's own grid."""
        if self._panel is self._verdict.panel:
            self._verdict.line.setVisible(self._panel.tool is not None)
        else:
            self._verdict.line.setVisible(not self._board.is_borrowed)
        self._keypad.setVisible(self._panel.needs_keypad)
        self._show_aids()

    def _show_aids(self) -> None:
        """A passing notice takes their room, and not that of the verdict's buttons."""
        is_wanted = self._panel is self._verdict.panel and self._panel.needs_aids
        self._aids.allow(is_wanted and self._notice.isHidden())

    def _show_warning(self, sentence: str, choices: Sequence[Choice]) -> None:
        self._notice_timer.stop()
        self._notice.set_text(sentence, choices)

    def _hide_notice_soon(self) -> None:
        if not self._notice.isHidden():
            self._notice_timer.start()
