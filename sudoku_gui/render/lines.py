"""Arrows and scan lines. They go round digits where they can, and otherwise pass behind them."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import NamedTuple
from weakref import WeakKeyDictionary

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPolygonF

from sudoku_gui.core.overlay import Link, Overlay, ScanLine, Spot
from sudoku_gui.render.layout import BoardLayout
from sudoku_gui.render.obstacles import Obstacles, Writing
from sudoku_gui.render.theme import colour

_RING = 0.38  # of a cell: a line starts on the ring round its digit
_PAST_MARKS = 0.54  # and an arrow to a cell stops clear of its pencil marks
_NEXT_DOOR = 0.45  # or only just, if it comes from the next cell
_BOWS = (1, -1, 1.5, -1.5, 0.55, -0.55, 2.2, -2.2)  # times the usual one, best first
_HEADS = (1, 0.7)  # likewise
_SHORTEST = 0.4  # of a cell: with less room than this, an arrow arches over its two ends
_ARCHES = (0.9, -0.9, 1.15, -1.15, 0.75, -0.75)  # of a cell, to such an arrow's bend
_FINE, _COARSE = 40, 10  # points to a cell's width, for drawing a line and for judging a route

# What counts against a route, for each point of it.
_BEHIND_A_DIGIT, _OVER_A_MARK, _OFF_THE_BOARD, _HEAD_HIDDEN = 1, 0.3, 3, 8
_LESS_USUAL = 0.25  # and for each place down the list of routes


class Stroke(NamedTuple):
    """One line, ready to draw."""

    runs: list[QPolygonF]
    width: float
    is_dashed: bool = False
    head: QPainterPath | None = None


class _Route(NamedTuple):
    """A quadratic curve with an arrow's head."""

    start: QPointF
    bend: QPointF
    tip: QPointF
    barb: float

    def points(self, spacing: float) -> list[QPointF]:
        path = QPainterPath(self.start)
        path.quadTo(self.bend, self.tip)
        count = max(4, round(path.length() / spacing))
        return [path.pointAtPercent(step / count) for step in range(count + 1)]

    def head(self) -> list[QPointF]:
        back = QLineF(self.tip, self.bend).angle()
        barbs = (QLineF.fromPolar(self.barb, back + turn).p2() for turn in (-22, 22))
        return [self.tip, *(self.tip + barb for barb in barbs)]


_Plan = tuple[tuple[Writing, tuple[Overlay, ...]], list[list[Stroke]]]
_latest_plans: WeakKeyDictionary[BoardLayout, _Plan] = WeakKeyDictionary()


def draw_lines(painter: QPainter, strokes: Sequence[Stroke], ink: str) -> None:
    for runs, width, is_dashed, head in strokes:
        style = Qt.PenStyle.DashLine if is_dashed else Qt.PenStyle.SolidLine
        painter.setPen(QPen(colour(ink), width, style, Qt.PenCapStyle.RoundCap))
        for run in runs:
            painter.drawPolyline(run)
        if head is not None:
            painter.fillPath(head, colour(ink))


def planned_lines(
    layout: BoardLayout, writing: Writing, overlays: Sequence[Overlay]
) -> list[list[Stroke]]:
    """For each overlay. Each layout's latest are kept, as routes are slow to find."""
    if not any(overlay.links or overlay.scan_lines for overlay in overlays):
        return [[] for _overlay in overlays]
    key = writing, tuple(overlays)
    if layout not in _latest_plans or _latest_plans[layout][0] != key:
        planner = _Planner(layout, writing, overlays)
        _latest_plans[layout] = key, [list(planner.strokes(overlay)) for overlay in overlays]
    return _latest_plans[layout][1]


class _Planner:
    def __init__(self, layout: BoardLayout, writing: Writing, overlays: Sequence[Overlay]) -> None:
        self._layout = layout
        self._board = layout.around(layout.rules.cells)
        self._arrow_width, self._ruled_width = layout.stroke * 0.9, layout.stroke * 1.6
        self._writing, self._overlays = writing, overlays

    @cached_property
    def _obstacles(self) -> Obstacles:
        return Obstacles(self._layout, self._writing, self._overlays, self._arrow_width * 0.6)

    @cached_property
    def _ruled_obstacles(self) -> Obstacles:
        return Obstacles(self._layout, self._writing, self._overlays, self._ruled_width * 0.6)

    def strokes(self, overlay: Overlay) -> Iterator[Stroke]:
        yield from map(self._scan_line, overlay.scan_lines)
        for link in overlay.links:
            if routes := list(self._routes(link)):
                yield self._arrow(self._best(routes), link.is_dashed)

    def _scan_line(self, line: ScanLine) -> Stroke:
        """From the digit's ring to the far side of the last cell."""
        size, centres = self._layout.size, self._layout.centres
        ruled = QLineF(centres[line.start], centres[line.end])
        length = ruled.length()
        if not length:
            return Stroke([], 0)
        cell_length = size * length / max(abs(ruled.dx()), abs(ruled.dy()))  # more on a diagonal
        first, last = size * (_RING + 0.02), length + cell_length * 0.45
        count = round((last - first) / size * _FINE)
        distances = (first + (last - first) * step / count for step in range(count + 1))
        points = (ruled.pointAt(distance / length) for distance in distances)
        runs = self._ruled_obstacles.clear_runs(points, of_all=True)
        return Stroke([QPolygonF([run.first(), run.last()]) for run in runs], self._ruled_width)

    def _arrow(self, route: _Route, is_dashed: bool) -> Stroke:
        head = QPainterPath()
        head.addPolygon(route.head())
        head.closeSubpath()
        # The shaft stops inside the head, or its round end would blunt the tip.
        shaft = (
            point
            for point in route.points(self._layout.size / _FINE)
            if QLineF(point, route.tip).length() > route.barb / 2
        )
        runs = self._obstacles.clear_runs(shaft)
        return Stroke(runs, self._arrow_width, is_dashed, self._obstacles.cut_from(head))

    def _routes(self, link: Link) -> Iterator[_Route]:
        """Bowed, so as to pass beside the digits between the ends."""
        size = self._layout.size
        start, start_room = self._anchor(link.start, _RING)
        end, end_room = self._anchor(link.end, _PAST_MARKS)
        chord = QLineF(start, end)
        if not chord.length():
            return
        room = (chord.length() - start_room - end_room) / size
        joins_marks = link.start[1] and link.end[1]
        barb, end_rooms = size * 0.15, [end_room]
        if joins_marks and room < 0.15:  # there is room only for a hop, with a smaller head
            barb, bows = size * 0.11, [size * 0.3 * times for times in _BOWS]
        elif not joins_marks and room < _SHORTEST:
            barb, bows = size * 0.18, [size * arch for arch in _ARCHES]
            end_rooms = [end_room] if link.end[1] else [size * _NEXT_DOOR, end_room]
        else:
            bows = [min(chord.length() * 0.16, size * 0.95) * times for times in _BOWS]
        normal = chord.normalVector().unitVector()
        for head, short_by, bow in product(_HEADS, end_rooms, bows):
            bend = chord.center() + QPointF(normal.dx(), normal.dy()) * bow
            tip = _towards(end, bend, short_by)
            yield _Route(_towards(start, bend, start_room), bend, tip, barb * head)

    def _best(self, routes: Sequence[_Route]) -> _Route:
        best, lowest = routes[0], float("inf")
        for place, route in enumerate(routes):
            if place * _LESS_USUAL >= lowest:
                break
            if (cost := place * _LESS_USUAL + self._cost(route)) < lowest:
                best, lowest = route, cost
        return best

    def _cost(self, route: _Route) -> float:
        shaft = route.points(self._layout.size / _COARSE)
        return sum(map(self._cost_at, shaft)) + _HEAD_HIDDEN * sum(map(self._cost_at, route.head()))

    def _cost_at(self, point: QPointF) -> float:
        if obstacle := self._obstacles.at(point):
            return _BEHIND_A_DIGIT if obstacle.matters else _OVER_A_MARK
        return 0 if self._board.contains(point) else _OFF_THE_BOARD

    def _anchor(self, spot: Spot, reach: float) -> tuple[QPointF, float]:
        """Where a spot is, and how far from it an arrow should stop."""
        cell, digit = spot
        if digit:
            return self._layout.mark_centre(cell, digit), self._layout.mark_size * 0.62
        return self._layout.centres[cell], self._layout.size * reach


def _towards(point: QPointF, target: QPointF, distance: float) -> QPointF:
    line = QLineF(point, target)
    line.setLength(distance)
    return line.p2()
