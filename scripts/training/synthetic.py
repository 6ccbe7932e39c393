"""Invented cells, a grid's worth at a time, as on paper or on a screen."""

import cv2
import numpy as np

from sudoku_gui.vision.cells import CELL, MARGIN, SIDE, ink_in
from training.examples import Examples, Kind
from training.glyphs import DIGITS, pick

_ZOOM = 2
_SIDE, _CELL, _MARGIN = SIDE * _ZOOM, CELL * _ZOOM, MARGIN * _ZOOM
_CELLS_A_GRID = 24  # fewer than 81, for more styles in the same time
_KEYPAD = [(x, y) for y in (-0.3, 0, 0.3) for x in (-0.3, 0, 0.3)]


def invent(glyphs, count, rng):
    grids = (_Style(glyphs, rng).grid() for _ in range(count // _CELLS_A_GRID))
    return Examples.joined(grids)


class _Style:
    """What the cells of one grid share. Lengths are in cells; ink runs from 0 to 1."""

    def __init__(self, glyphs, rng):
        self.glyphs, self.rng = glyphs, rng
        self.on_screen = rng.random() < 0.27
        self.face = glyphs.typeface(rng)
        self.print_height = rng.uniform(0.35, 0.76)
        self.line_ink = rng.uniform(0.15, 1) if rng.random() < 0.96 else 0
        self.pen_ink = rng.uniform(0.3, 1)
        self.blur = rng.uniform(0.3, 1.2 if self.on_screen else 2.6)
        self.resolution = int(rng.uniform(22, 2 * SIDE))
        self.grain = rng.uniform(0, 1 if self.on_screen else 3.5)
        self.paper, self.contrast = rng.uniform(110, 250), rng.uniform(0.35, 0.95)
        self.is_dark = self.on_screen and rng.random() < 0.45

    def grid(self):
        shares = [0.45, 0.55, 0] if self.on_screen else [0.2, 0.15, 0.65]
        kinds = self.rng.choice([Kind.BLANK, Kind.PRINT, Kind.HAND], _CELLS_A_GRID, p=shares)
        digits = self.rng.integers(1, 10, _CELLS_A_GRID) * (kinds != Kind.BLANK)
        cells = [self._seen(self._cell(*both)) for both in zip(kinds, digits, strict=True)]
        return Examples(ink_in(np.stack([np.stack(cells)] * 3, axis=3)), digits, kinds)

    def _cell(self, kind, digit):
        rng, ink = self.rng, self._lines()
        if not self.on_screen:
            self._blemish(ink)
        if kind == Kind.PRINT:
            height = self.print_height * rng.uniform(0.95, 1.05)
            centre, strength = rng.normal(0, 0.05, 2), rng.uniform(0.6, 1)
            self._stamp(ink, self.face[digit], height, centre, strength, untidiness=0.2)
        elif kind == Kind.HAND:
            is_small = rng.random() < 0.35
            height = rng.uniform(0.26, 0.5) if is_small else rng.uniform(0.45, 0.9)
            centre = rng.normal(0, [0.12, 0.08] if is_small else 0.07, 2).clip(-0.27, 0.27)
            shape = self.glyphs.handwritten(digit, rng)
            self._stamp(ink, shape, height, centre, self._pressure())
            if not is_small and rng.random() < 0.2:
                self._pencil_marks(ink, self.pen_ink * rng.uniform(0.2, 1), beside_digit=True)
        elif self.on_screen and rng.random() < 0.7:
            self._candidates(ink)
        elif not self.on_screen and rng.random() < 0.55:
            self._pencil_marks(ink, self.pen_ink, beside_digit=False)
        return ink

    def _lines(self):
        rng, ink = self.rng, np.zeros((_SIDE, _SIDE), np.float32)
        for view in (ink, ink[::-1], ink.T, ink.T[::-1]) if self.line_ink else ():
            width = pick([1, 1, 2, 3, 3, 6, 9], rng)
            start = max(0, round(_MARGIN + rng.normal(0, 3) - width / 2))
            view[start : start + width] = self.line_ink if width < 4 else rng.uniform(0.5, 1)
        if self.on_screen and rng.random() < 0.12:
            corner = _MARGIN + int(rng.integers(1, 5))
            if rng.random() < 0.6:
                cv2.rectangle(ink, (corner,) * 2, (_SIDE - corner,) * 2, rng.uniform(0.4, 1), 3)
            else:
                cv2.circle(ink, (_SIDE // 2,) * 2, _SIDE // 2 - corner, 0.25, pick([-1, 2], rng))
        return ink

    def _blemish(self, ink):
        rng, blemish = self.rng, self.rng.random()
        digit, centre = pick(DIGITS, rng), rng.normal(0, 0.15, 2)
        if blemish < 0.1:  # print showing through from overleaf
            shape = cv2.blur(self.face[digit][:, ::-1].copy(), (7, 7))
            self._stamp(ink, shape, rng.uniform(0.3, 0.8), centre, rng.uniform(0.04, 0.18))
        elif blemish < 0.2:  # an erasure
            shape = cv2.blur(self.glyphs.handwritten(digit, rng), (5, 5))
            strength = self.pen_ink * rng.uniform(0.06, 0.2)
            self._stamp(ink, shape, rng.uniform(0.4, 0.8), centre / 2, strength)
        elif blemish < 0.3:  # a stain
            ink += np.clip(self._clouds(pick([4, 6, 9], rng)) - 0.6, 0, 0.4) * rng.uniform(0.3, 1.3)
        elif blemish < 0.36:  # a speck
            spot = rng.integers(0, _SIDE, 2).tolist()
            cv2.circle(ink, spot, int(rng.integers(1, 5)), rng.uniform(0.3, 1), -1)
        elif blemish < 0.4:  # a crease
            view = pick([ink, ink.T], rng)
            at = rng.integers(_SIDE)
            view[at : at + rng.integers(1, 5)] += rng.uniform(0.05, 0.3)
        elif blemish < 0.47:  # a neighbour's digit over the line
            centre += pick([(0, -0.85), (0, 0.85), (-0.75, 0), (0.75, 0)], rng) - centre / 1.3
            self._stamp(ink, self.glyphs.handwritten(digit, rng), 0.8, centre, self.pen_ink)

    def _candidates(self, ink):
        rng = self.rng
        digits = np.sort(rng.choice(DIGITS, pick([1, 1, 2, 2, 3, 3, 4, 5, 7, 9], rng), False))
        height, strength = rng.uniform(0.13, 0.26), rng.uniform(0.4, 1)
        if rng.random() < 0.75:
            centres = [_KEYPAD[digit - 1] for digit in digits]
        else:
            digits = digits[:5]
            centres = _row(len(digits), min(height * 0.8, 0.9 / len(digits)), 0, 0)
        for digit, centre in zip(digits, centres, strict=True):
            self._stamp(ink, self.face[digit], height, centre, strength, untidiness=0)

    def _pencil_marks(self, ink, strength, beside_digit):
        rng = self.rng
        count, height = rng.integers(1, 3 if beside_digit else 5), rng.uniform(0.16, 0.33)
        layout = rng.random()
        if beside_digit or layout < 0.4:
            centres = rng.permutation([_KEYPAD[at] for at in (0, 2, 6, 8)])[:count]
        elif layout < 0.8:
            slack = max(0, 0.4 - count * height * 0.4)
            y = pick([-0.28, -0.28, 0.28], rng)
            centres = _row(count, height * 0.8, rng.uniform(-slack, slack), y)
        else:
            height = min(height, 0.2) if count == 1 else height
            centres = _row(count, height * 0.85, 0, 0)
        for centre in centres:
            shape = self.glyphs.handwritten(pick(DIGITS, rng), rng)
            shape = cv2.dilate(shape, np.ones((3, 3), np.uint8))  # the pen does not shrink
            self._stamp(ink, shape, height, centre + rng.normal(0, 0.02, 2), strength)

    def _stamp(self, ink, shape, height, centre, strength, untidiness=1):
        scale = height * _CELL / max(shape.shape[0], shape.shape[1] * 0.9)
        size = [max(1, round(length * scale)) for length in shape.shape[::-1]]
        small = cv2.resize(shape, size, interpolation=cv2.INTER_AREA)
        turn, slant, widen = self.rng.normal([0, -0.06, 0], [0.08, 0.15, 0.13]) * untidiness
        linear = np.array([[1 + widen, slant - turn], [turn, 1]])
        shift = _SIDE / 2 + np.multiply(centre, _CELL) - linear @ size / 2
        placed = cv2.warpAffine(small, np.column_stack([linear, shift]), ink.shape)
        np.maximum(ink, placed * np.float32(strength / 255), out=ink)

    def _pressure(self):
        unevenness = self.rng.uniform(0, 0.6)
        return self.pen_ink * (1 - unevenness * self._clouds(pick([4, 10, 40], self.rng)))

    def _clouds(self, across):
        return cv2.resize(self.rng.random((across, across), np.float32), (_SIDE, _SIDE))

    def _seen(self, ink):
        """Through the camera, or the theme."""
        rng = self.rng
        paper = np.full_like(ink, self.paper)
        if rng.random() < (0.4 if self.on_screen else 0.08):  # highlighted or shaded
            paper[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN] *= rng.uniform(0.65, 1.15)
        if not self.on_screen and rng.random() < 0.15:  # the edge of a shadow
            paper *= 1 - rng.uniform(0.1, 0.6) * np.clip(self._clouds(2) * 12 - 6, 0, 1)
        grey = paper * (1 - self.contrast * np.minimum(ink, 1))
        grey = cv2.GaussianBlur(grey, (0, 0), self.blur)
        if self.resolution < SIDE:
            grey = cv2.resize(grey, (self.resolution,) * 2, interpolation=cv2.INTER_AREA)
        grey = cv2.resize(grey, (SIDE, SIDE), interpolation=cv2.INTER_LINEAR)
        grey += rng.standard_normal(grey.shape, np.float32) * self.grain
        return np.clip(255 - grey if self.is_dark else grey, 0, 255).astype(np.uint8)


def _row(count, step, x, y):
    return [np.array([x + (at - (count - 1) / 2) * step, y]) for at in range(count)]
