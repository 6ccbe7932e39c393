import pytest

from sudoku_gui.core.overlay import Link, Overlay
from sudoku_gui.core.rules import CLASSIC
from sudoku_gui.render.layout import BoardLayout
from sudoku_gui.render.lines import planned_lines
from sudoku_gui.render.obstacles import Writing


@pytest.mark.parametrize(("start", "end"), [(0, 1), (1, 0), (40, 41), (40, 31), (71, 80), (9, 18)])
def test_an_arrow_between_neighbours_is_one_long_arc_on_the_board(qapp, start, end):
    layout = BoardLayout(CLASSIC, 0, 0, 60)
    full = Writing((8,) * 81, (0,) * 81, (0,) * 81)
    ((arrow,),) = planned_lines(layout, full, [Overlay(links=(Link((start, 0), (end, 0)),))])
    (shaft,) = arrow.runs  # a digit in its way would break it
    extent = shaft.boundingRect().united(arrow.head.boundingRect())
    assert max(extent.width(), extent.height()) > layout.size / 2
    assert layout.around(CLASSIC.cells).contains(extent)
