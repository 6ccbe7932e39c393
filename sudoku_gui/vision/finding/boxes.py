"""Tells whether a grid has boxes or regions, from its heavier lines or else from its shading."""

import cv2
import numpy as np

from sudoku_gui.core.rules import VARIANTS
from sudoku_gui.vision.finding.page import PITCH, GreyPage
from sudoku_gui.vision.finding.ruling import cell_shades
from sudoku_gui.vision.lattice import Floats, shape_of

Box = tuple[int, int]  # rows, columns

BOX_SHAPES: dict[int, set[Box]] = {
    rules.size: {(rules.box_height, rules.box_width), (rules.box_width, rules.box_height)}
    for rules in VARIANTS.values()
}
"""For each size that can be read, its boxes whichever way up it lies. The commonest is first."""

_HEAVIER, _FAR_HEAVIER = 1.15, 1.4
_UNEVEN = 1.5
_SHADED = 10  # grey levels


def has_boxes(page: GreyPage, lattice: Floats) -> bool:
    """Whether the grid shows boxes that suit its size."""
    weights, shades = line_weights(page, lattice), cell_shades(page, lattice)
    return any(
        all(map(has_heavy_lines, weights, box)) or _is_shaded(shades, box)
        for box in BOX_SHAPES[len(lattice) - 1]
    )


def has_larger_boxes(page: GreyPage, lattice: Floats) -> bool:
    """Whether heavy lines cross it from side to side, as far apart as only a larger grid's are."""
    own, longest = max(BOX_SHAPES[len(lattice) - 1])[0], max(BOX_SHAPES[max(BOX_SHAPES)])[0]
    for sides in page.measured(_side_weights, lattice):
        light, usual = np.quantile(sides[:, 1:-1], (0.15, 0.5), axis=0)
        for every in range(own + 1, longest + 1):
            for is_heavy in np.arange(len(usual)) % every == np.arange(every)[:, None]:
                if is_heavy.any() and light[is_heavy].min() > _FAR_HEAVIER * usual[~is_heavy].max():
                    return True
    return False


def has_regions(page: GreyPage, lattice: Floats) -> bool:
    """Whether walls or shades part it into a jigsaw's regions. Two of them may be unclear."""
    size, shades = len(lattice) - 1, cell_shades(page, lattice)
    walls = [one[:, 1:-1] for one in page.measured(_side_weights, lattice)]
    steps = [np.abs(np.diff(view)) for view in (shades.T, shades)]
    plan = np.zeros((2 * size - 1,) * 2, np.uint8)  # the cells, and the ways between them
    plan[::2, ::2] = 1
    for across, down in walls, steps:
        for level in np.quantile([across, down], np.linspace(0.35, 0.75, 17)):
            plan[1::2, ::2], plan[::2, 1::2] = level >= across.T, down <= level
            _count, labels, bounds, _middles = cv2.connectedComponentsWithStats(
                plan, None, None, None, 4
            )
            cells = np.bincount(labels[::2, ::2].ravel())
            is_row = bounds[:, 2:4].min(axis=1) == 1  # as in a striped table
            if np.sum((cells == size) & ~is_row) >= max(4, size - 2):
                return True
    return False


def is_evenly_ruled(page: GreyPage, lattice: Floats) -> bool:
    """Whether no inner line is much heavier all along than is usual for those that run its way."""
    inner = (sides[:, 1:-1] for sides in page.measured(_side_weights, lattice))
    return all(np.quantile(one, 0.2, axis=0).max() < _UNEVEN * np.median(one) for one in inner)


def line_weights(page: GreyPage, lattice: Floats) -> list[Floats]:
    """How much ink, or how wide a gap, each line across has, and each line down."""
    return [np.median(one, axis=0) for one in page.measured(_side_weights, lattice)]


def _side_weights(page: GreyPage, lattice: Floats) -> list[Floats]:
    """The same for each cell's side, by strip of cells and by line."""
    square = page.evenly_lit(lattice, margin=1, pitch=2 * PITCH)
    weights = []
    for view, count in zip((square.T, square), shape_of(lattice)[::-1], strict=True):
        strips = view.reshape(count + 2, 2 * PITCH, -1)[1:-1, 4::8]
        lines = 2 * PITCH * np.arange(1, view.shape[1] // (2 * PITCH))
        profiles = np.median(strips[..., lines[:, None] + np.arange(-10, 11)], axis=1)
        # Measured from whichever side differs less, so that a shaded cell is not taken for ink.
        ink = np.minimum(*(np.abs(profiles - profiles[..., [side]]) for side in (0, -1)))
        weights.append(ink.sum(axis=2) + 1)
    return weights


def has_heavy_lines(weights: Floats, every: int) -> bool:
    """Whether ``every`` few of a run of lines, from the first, are heavier than the rest."""
    return _heaviness(weights, every) > _HEAVIER


def _heaviness(weights: Floats, every: int) -> float:
    """How many times the lightest of the boxes' inner lines outweighs the heaviest other line."""
    return float(weights[every:-1:every].min() / np.delete(weights, np.s_[::every]).max())


def _is_shaded(shades: Floats, box: Box) -> bool:
    """Whether the background changes where the boxes meet, and hardly anywhere else."""
    for view, every in zip((shades, shades.T), box, strict=True):
        steps = np.median(np.abs(np.diff(view, axis=0, prepend=0, append=0)), axis=1)
        if _heaviness(steps + _SHADED, every) < 2:
            return False
    return True
