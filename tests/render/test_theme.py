from itertools import product

import pytest
from PySide6.QtGui import QColor

from sudoku_gui.render.theme import DARK, LIGHT, PRINT
from sudoku_gui.wording.cells import colour_name


def luminance(name):
    channels = QColor(name).getRgbF()[:3]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(a, b):
    darker, lighter = sorted(map(luminance, (a, b)))
    return (lighter + 0.05) / (darker + 0.05)


THEMES = {"light": LIGHT, "dark": DARK, "print": PRINT, "spotlit": DARK.spotlit}


def inks_of(theme):
    return [theme.ink, theme.muted, theme.accent, *(tone.ink for tone in theme.tones.values())]


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_every_ink_is_legible_on_every_fill(theme):
    tones, inks = theme.tones.values(), inks_of(theme)
    fills = [theme.window, theme.paper, theme.control, theme.peer, theme.same_digit]
    fills += [theme.shade, theme.shaded_peer]
    fills += [shade for tone in tones for shade in (tone.fill, tone.wash)]
    pairs = [*product(inks, fills), (theme.on_accent, theme.accent)]
    for number, swatch in enumerate(theme.swatches, 1):
        inks = inks_of(theme.on_swatch(number))
        pairs += [*product(inks, [swatch.fill]), *product(inks[:3], [swatch.pattern])]
    if bright := theme.on_bright:
        fills = [shade for tone in bright.tones.values() for shade in (tone.fill, tone.wash)]
        pairs += product(inks_of(bright), [bright.same_digit, *fills])
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
def test_boxes_and_the_edges_of_fields_stand_out(theme):
    pairs = product([theme.heavy_line, theme.disabled], [theme.window, theme.paper])
    assert [pair for pair in pairs if contrast(*pair) < 3] == []


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
def test_diagonals_and_windows_stand_out(theme):
    fills = [theme.paper, theme.shade, theme.shaded_peer, theme.same_digit]
    fills += [shade for tone in theme.tones.values() for shade in (tone.fill, tone.wash)]
    assert [fill for fill in fills if contrast(theme.shade_line, fill) < 3] == []


# Degrees of hue, and the least brightness: darker yellows and oranges look brown, and limes olive.
LOOKS = {
    "green": (110, 150, 0),
    "yellow": (47, 62, 0.8),
    "purple": (260, 290, 0),
    "blue": (200, 230, 0),
    "orange": (20, 38, 0.8),
    "teal": (170, 190, 0),
    "lime": (70, 95, 0.7),
    "brown": (20, 38, 0),
}


@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
def test_each_cell_colour_looks_like_its_name(theme):
    for number, swatch in enumerate(theme.swatches, 1):
        name = colour_name(number).split()[0]
        for shade in map(QColor, (swatch.fill, swatch.pattern)):
            if name == "grey":
                assert shade.saturation() == 0
            else:
                lowest, highest, brightness = LOOKS[name]
                assert lowest <= shade.hue() <= highest, name
                assert shade.valueF() >= brightness, name
