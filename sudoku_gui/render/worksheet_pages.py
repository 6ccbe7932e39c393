"""Lays out a page of a worksheet, or of its key. Lengths are in tenths of a point."""

from math import ceil

from PySide6.QtCore import QLineF, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPen

from sudoku_gui.i18n import _
from sudoku_gui.render.booklet import ARRANGEMENTS, Figure, Introduction, Page, SheetParts
from sudoku_gui.render.page_drawing import (
    draw_board,
    draw_paragraph,
    draw_text_line,
    fitted_font,
    page_font,
    paragraph_height,
    slots_in,
)
from sudoku_gui.render.theme import PRINT, colour

_TITLE_SIZE, _TEXT_SIZE, _SMALL_SIZE = 240, 150, 110
_TITLE_HEIGHT = 460
_LINE_HEIGHT = 260  # of the question over a grid, where a child may write
_GAP, _GUTTER = 110, 280
_LEGEND_SIDE, _LEGEND_STEP = 480, 680
_EXAMPLE_SIDES = {4: 1300, 6: 1500, 9: 1900}  # the least, by the grid's size
_LARGEST_EXAMPLE = 2100
_LEFT, _CENTRE = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter


def paint_worksheet_page(painter: QPainter, page: Page, parts: SheetParts, body: QRectF) -> None:
    room = QRectF(body)  # each part takes its share of this
    columns = ARRANGEMENTS[page.places][0]
    rows = ceil(page.places / columns)
    if parts.introduction is None:
        _paint_key_heading(painter, room, page.heading, parts.note)
    else:
        _paint_title(painter, room, page.heading)
        if page.is_first:
            rows = ceil(parts.first_page_places(page.places) / columns)
            wanted = rows * (slots_in(room, columns, 1, _GUTTER)[0].width() + _LINE_HEIGHT + _GAP)
            _paint_rule(painter, room, parts.introduction)
            _paint_example(painter, room, parts.introduction.example, room.height() - wanted)
        _paint_task(painter, room, parts.introduction.task)
    for figure, slot in zip(page.figures, slots_in(room, columns, rows, _GUTTER), strict=False):
        _paint_exercise(painter, figure, slot)


def _take(room: QRectF, height: float, gap: float = _GAP) -> QRectF:
    """A strip off the top."""
    strip = QRectF(room.topLeft(), QSizeF(room.width(), height))
    room.setTop(strip.bottom() + gap)
    return strip


def _paint_key_heading(painter: QPainter, room: QRectF, heading: str, note: str) -> None:
    font = fitted_font(heading, 180, room.width(), bold=True)
    draw_text_line(painter, _take(room, _LINE_HEIGHT), heading, font, _LEFT)
    if note:
        font = page_font(_SMALL_SIZE)
        height = paragraph_height(note, font, room.width())
        draw_paragraph(
            painter, QRectF(room.left(), room.bottom() - height, room.width(), height), note, font
        )
        room.setBottom(room.bottom() - height - _GAP)


def _paint_title(painter: QPainter, room: QRectF, title: str) -> None:
    """With a line for the child's name, on every page, since pages come apart."""
    strip = _take(room, _TITLE_HEIGHT, gap=0)
    title_place, name_place = slots_in(strip, 2, 1, _GUTTER)
    title_font = fitted_font(title, _TITLE_SIZE, title_place.width(), bold=True)
    draw_text_line(painter, title_place, title, title_font, _LEFT)
    label, font = _("Name:"), page_font(_TEXT_SIZE)
    baseline = strip.top() + QFontMetricsF(title_font).ascent()
    name_place.setTop(baseline - QFontMetricsF(font).ascent())
    draw_text_line(painter, name_place, label, font, _LEFT)
    start = name_place.left() + QFontMetricsF(font).horizontalAdvance(label) + _GAP / 2
    painter.setPen(QPen(colour(PRINT.ink), 7))
    painter.drawLine(QLineF(start, baseline + 20, strip.right(), baseline + 20))


def _paint_rule(painter: QPainter, room: QRectF, introduction: Introduction) -> None:
    font, legend_width = page_font(_TEXT_SIZE), _LEGEND_STEP * len(introduction.legend)
    width = room.width() - legend_width - _GAP
    text_height = paragraph_height(introduction.rule, font, width)
    strip = _take(room, max(text_height, _LEGEND_SIDE + _SMALL_SIZE * 1.7))
    draw_paragraph(painter, strip.adjusted(0, 0, width - strip.width(), 0), introduction.rule, font)
    legend = strip.adjusted(strip.width() - legend_width, 0, 0, 0)
    places = slots_in(legend, len(introduction.legend), 1, 0)
    for figure, place in zip(introduction.legend, places, strict=True):
        left = place.center().x() - _LEGEND_SIDE / 2
        draw_board(painter, figure.scene, left, place.top(), _LEGEND_SIDE, bold_boxes=True)
        place.setTop(place.top() + _LEGEND_SIDE + 20)
        draw_text_line(painter, place, figure.title, page_font(_SMALL_SIZE), _CENTRE)


def _paint_example(painter: QPainter, room: QRectF, example: Figure, spare: float) -> None:
    """It grows into the room that the task and the exercises can spare."""
    least = _EXAMPLE_SIDES[example.scene.position.rules.size]
    side = max(least, min(spare - _LINE_HEIGHT - 4 * _GAP, _LARGEST_EXAMPLE))
    font, width = page_font(_TEXT_SIZE), room.width() - side - 2 * _GAP - _GUTTER
    text_height = _LINE_HEIGHT + paragraph_height(example.caption, font, width)
    frame = _take(room, max(side, text_height) + 2 * _GAP)
    painter.setPen(QPen(colour(PRINT.ink), 7))
    painter.drawRoundedRect(frame, _GAP, _GAP)
    text = frame.marginsRemoved(QMarginsF() + _GAP)
    draw_board(painter, example.scene, text.left(), text.top(), side, bold_boxes=True)
    text.setLeft(text.right() - width)
    heading = _take(text, _LINE_HEIGHT, gap=0)
    draw_text_line(painter, heading, example.title, page_font(_TEXT_SIZE, bold=True), _LEFT)
    draw_paragraph(painter, text, example.caption, font)


def _paint_task(painter: QPainter, room: QRectF, task: str) -> None:
    font = page_font(_TEXT_SIZE, bold=True)
    draw_paragraph(painter, _take(room, paragraph_height(task, font, room.width())), task, font)


def _paint_exercise(painter: QPainter, figure: Figure, slot: QRectF) -> None:
    side = min(slot.width(), slot.height() - _LINE_HEIGHT)
    slot.setLeft(slot.center().x() - side / 2)
    font = fitted_font(figure.title, _TEXT_SIZE, slot.width())
    painter.setFont(font)
    painter.drawText(_take(slot, _LINE_HEIGHT, gap=0), _LEFT, figure.title)  # keeps its spaces
    draw_board(painter, figure.scene, slot.left(), slot.top(), side, bold_boxes=True)
