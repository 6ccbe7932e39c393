"""Makes Tab follow the layout. Left to Qt, it follows the order in which controls were made."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QScrollArea, QStackedWidget, QTabWidget, QWidget

_HIDDEN_ON_PURPOSE = Qt.WidgetAttribute.WA_WState_ExplicitShowHide  # not merely yet to be shown


def move_focus(*parts: QWidget, forwards: bool) -> bool:
    """For a window's ``focusNextPrevChild``. Cards come and go, so no order is kept."""
    stops = [stop for part in parts for stop in tab_stops(part)][:: 1 if forwards else -1]
    if not stops:
        return False
    focus = parts[0].window().focusWidget()
    target = stops[(stops.index(focus) + 1) % len(stops)] if focus in stops else stops[0]
    reasons = Qt.FocusReason
    target.setFocus(reasons.TabFocusReason if forwards else reasons.BacktabFocusReason)
    if area := scroll_area_around(target):
        area.ensureWidgetVisible(target)
    return True


def scroll_area_around(widget: QWidget) -> QScrollArea | None:
    holder = widget.parentWidget()
    while holder is not None and not isinstance(holder, QScrollArea):
        holder = holder.parentWidget()
    return holder


def tab_stops(widget: QWidget) -> Iterator[QWidget]:
    is_put_away = widget.isHidden() and widget.testAttribute(_HIDDEN_ON_PURPOSE)
    if is_put_away or not widget.isEnabled():
        return
    if isinstance(widget, QTabWidget):
        yield widget.tabBar()
        yield from tab_stops(widget.currentWidget())
    elif isinstance(widget, QScrollArea) and (page := widget.widget()):
        yield from tab_stops(page)
    elif widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield widget
    elif isinstance(widget, QStackedWidget) and (page := widget.currentWidget()):
        yield from tab_stops(page)
    elif layout := widget.layout():
        yield from _stops_in(layout)


def _stops_in(layout: QLayout) -> Iterator[QWidget]:
    """By asking the widgets: PySide takes ownership of a layout's items once it has seen them."""
    owner = layout.parentWidget()
    assert owner is not None
    parts: list[QWidget | QLayout] = [
        *owner.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly),
        *layout.findChildren(QLayout, options=Qt.FindChildOption.FindDirectChildrenOnly),
    ]
    for part in sorted(parts, key=lambda part: _place_in(layout, part)):
        if layout.indexOf(part) >= 0:
            yield from _stops_in(part) if isinstance(part, QLayout) else tab_stops(part)


def _place_in(layout: QLayout, part: QWidget | QLayout) -> tuple[int, ...]:
    index = layout.indexOf(part)
    if isinstance(layout, QGridLayout) and index >= 0:
        return tuple(layout.getItemPosition(index))  # type: ignore[arg-type]
    return (index,)
