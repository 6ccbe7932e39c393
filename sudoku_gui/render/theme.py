"""The colours. Every ink has at least 4.5:1 contrast on every fill of its theme."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QBrush, QColor

from sudoku_gui.core.overlay import Tone


class Shades(NamedTuple):
    ink: str
    fill: str
    wash: str


class Swatch(NamedTuple):
    """One of the user's cell colours. None is red, which means a conflict."""

    fill: str
    pattern: str
    is_bright: bool = False  # in a dark theme, so that its cell needs ``Theme.on_bright``


class Theme(NamedTuple):
    window: str
    paper: str  # the board, cards and bars
    control: str  # hovered and pressed things
    border: str
    thin_line: str
    heavy_line: str
    ink: str
    muted: str
    disabled: str
    accent: str  # answers, the selection and the main button
    on_accent: str
    peer: str  # the selection's row, column and box
    shade: str  # diagonals and windows
    shaded_peer: str
    shade_line: str  # along diagonals and round windows
    same_digit: str  # cells with the selection's digit
    tones: Mapping[Tone, Shades]
    swatches: tuple[Swatch, ...]
    veil: str  # over dimmed cells
    # A dark yellow is brown. So a dark theme keeps its yellows bright, and draws on them with this.
    on_bright: "Theme | None" = None
    # Dark cells cannot be dimmed by much. So while some are, the board is drawn lighter, with this.
    spotlit: "Theme | None" = None
    # Nor can a wash be amber and dark. So there it is grey, with an amber line round it.
    outlines_amber_wash: bool = False
    # Round a dark cursor on a bright cell, which would otherwise merge with the dark cells beside.
    cursor_rim: str = ""

    def on_swatch(self, number: int) -> "Theme":
        """For drawing on a cell colour, which counts from 1."""
        return self.on_bright if self.on_bright and self.swatches[number - 1].is_bright else self


LIGHT = Theme(
    window="#F5F5F1",
    paper="#FFFFFF",
    control="#EAEAE6",
    border="#D9DAD6",
    thin_line="#C4C8CD",
    heavy_line="#1B1F24",
    ink="#1B1F24",
    muted="#525A65",
    disabled="#858C96",
    accent="#1D56C4",
    on_accent="#FFFFFF",
    peer="#EEF3FB",
    shade="#EAE7DC",
    shaded_peer="#DDE0E0",
    shade_line="#77735F",
    same_digit="#D2E1F9",
    tones={
        Tone.CONFLICT: Shades("#B3261E", "#FAD7D3", "#FDEFED"),
        Tone.DOUBT: Shades("#7F4C00", "#FCE3AE", "#FEF5E0"),
        Tone.FOCUS: Shades("#6338B5", "#E5DAFA", "#F3EEFD"),
        Tone.GOOD: Shades("#17663A", "#C9EDD5", "#E9F7EE"),
    },
    swatches=(
        Swatch("#DFF6E5", "#A6E5B6"),
        Swatch("#FBF1BC", "#F5D63A"),
        Swatch("#F6EDFD", "#E7CDF9"),
        Swatch("#E6F1FE", "#BCD9FB"),
        Swatch("#FFE4C7", "#FFCD9C"),
        Swatch("#F0F0F0", "#D6D6D6"),
        Swatch("#DFF4F4", "#A6E1E1"),
        Swatch("#EAF4D3", "#C6E187"),
        Swatch("#F1E6DA", "#E8D4BC"),
    ),
    veil="#888E97",
)

_DARK = Theme(
    window="#15181C",
    paper="#20242A",
    control="#30363E",
    border="#3A414A",
    thin_line="#474F59",
    heavy_line="#AEB6C0",
    ink="#ECEFF3",
    muted="#B4BCC7",
    disabled="#6B747F",
    accent="#92BAFF",
    on_accent="#0E1A30",
    peer="#27303E",
    shade="#434441",
    shaded_peer="#3E4850",
    shade_line="#B8B396",
    same_digit="#2C4268",
    tones={
        Tone.CONFLICT: Shades("#FFA79E", "#622723", "#382628"),
        Tone.DOUBT: Shades("#F5C469", "#544014", "#353433"),
        Tone.FOCUS: Shades("#CDB5FF", "#473772", "#2F2C43"),
        Tone.GOOD: Shades("#86DBA6", "#1D4A32", "#22332D"),
    },
    swatches=(
        Swatch("#13331B", "#1E512B"),
        Swatch("#F7DF4B", "#D9B800", is_bright=True),
        Swatch("#431365", "#691E9E"),
        Swatch("#0B2D54", "#124885"),
        Swatch("#FFAB52", "#FFCD9C", is_bright=True),
        Swatch("#2D2D2D", "#484848"),
        Swatch("#143131", "#204F4F"),
        Swatch("#B9E253", "#93C424", is_bright=True),
        Swatch("#3D2A1A", "#5E4128"),
    ),
    veil="#000000",
    outlines_amber_wash=True,
)

_ON_BRIGHT = _DARK._replace(
    paper=LIGHT.paper,
    ink="#111418",
    muted="#30353C",
    accent="#0F327A",
    cursor_rim=_DARK.accent,
    shade_line="#4A4738",
    same_digit=LIGHT.same_digit,
    tones={
        Tone.CONFLICT: LIGHT.tones[Tone.CONFLICT]._replace(ink="#7D120C"),
        Tone.DOUBT: Shades("#4F2F00", "#F5C95C", LIGHT.tones[Tone.DOUBT].wash),
        Tone.FOCUS: LIGHT.tones[Tone.FOCUS]._replace(ink="#44208C"),
        Tone.GOOD: LIGHT.tones[Tone.GOOD]._replace(ink="#0A4423"),
    },
)

_SPOTLIT = _DARK._replace(
    paper="#4B535F",
    thin_line="#78828F",
    heavy_line="#DDE2E9",
    ink="#FFFFFF",
    muted="#D3D9E1",
    accent="#BFD7FF",
    peer="#455673",
    shade="#5A5A55",
    shaded_peer="#505C66",
    shade_line="#D3CEB0",
    same_digit="#37589A",
    tones={
        Tone.CONFLICT: Shades("#FFC9C3", "#9A302A", "#694B50"),
        Tone.DOUBT: Shades("#FAD68F", "#6B5716", "#5A5957"),
        Tone.FOCUS: Shades("#DECEFF", "#6446AE", "#57507C"),
        Tone.GOOD: Shades("#A5EBC0", "#1B6339", "#3F5A54"),
    },
    on_bright=_ON_BRIGHT,
)

DARK = _DARK._replace(on_bright=_ON_BRIGHT, spotlit=_SPOTLIT)

PRINT = Theme(
    window="#FFFFFF",
    paper="#FFFFFF",
    control="#EEEEEE",
    border="#BBBBBB",
    thin_line="#555555",
    heavy_line="#000000",
    ink="#000000",
    muted="#333333",
    disabled="#999999",
    accent="#444444",
    on_accent="#FFFFFF",
    peer="#F2F2F2",
    shade="#DEDEDE",
    shaded_peer="#DEDEDE",
    shade_line="#999999",
    same_digit="#DDDDDD",
    tones={
        Tone.CONFLICT: Shades("#000000", "#BDBDBD", "#E8E8E8"),
        Tone.DOUBT: Shades("#222222", "#D6D6D6", "#F0F0F0"),
        Tone.FOCUS: Shades("#000000", "#CCCCCC", "#ECECEC"),
        Tone.GOOD: Shades("#444444", "#E0E0E0", "#F4F4F4"),
    },
    swatches=LIGHT.swatches,
    veil="#B0B0B0",
)
"""Black and grey on white, but for cell colours, whatever the window's theme."""


@cache
def colour(name: str, alpha: int = 255) -> QColor:
    """A shared ``QColor``: parsing names again for each repaint shows in a profile."""
    parsed = QColor(name)
    parsed.setAlpha(alpha)
    return parsed


@cache
def brush(name: str) -> QBrush:
    return QBrush(colour(name))
