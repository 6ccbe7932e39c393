"""The readings that one review has shown, so that no correction is lost by leaving one."""

from sudoku_gui.editing.correction import Correction
from sudoku_gui.editing.position import Position
from sudoku_gui.vision.sheet import Reading

_Key = tuple[bytes, int]  # the straightened picture, and the grid's size


class Readings:
    def __init__(self) -> None:
        self._corrections: dict[_Key, Correction] = {}
        # The readings of one area share a table of them, by size.
        self._sizes: dict[_Key, dict[int, Reading]] = {}

    def correction_of(self, reading: Reading) -> Correction:
        key = _key_of(reading)
        if key not in self._corrections:
            sure_digits = set(reading.uncertain) - reading.suggestions.keys()
            self._corrections[key] = Correction(
                position_of(reading), reading.uncertain, sure_digits
            )
        return self._corrections[key]

    @property
    def are_corrected(self) -> bool:
        return any(correction.can_undo for correction in self._corrections.values())

    def at_size(self, reading: Reading, size: int) -> Reading | None:
        """The same area as a grid of this size, if it has been read so."""
        return reading if size == reading.rules.size else self._sizes_of(reading).get(size)

    def add_size(self, reading: Reading, other_size: Reading) -> None:
        sizes = self._sizes[_key_of(other_size)] = self._sizes_of(reading)
        sizes[other_size.rules.size] = other_size

    def _sizes_of(self, reading: Reading) -> dict[int, Reading]:
        return self._sizes.setdefault(_key_of(reading), {reading.rules.size: reading})


def position_of(reading: Reading) -> Position:
    """Its pencil marks are notes: none that is missing counts as a removed candidate."""
    return Position.of(reading.rules, reading.givens, reading.entries, reading.marks)


def _key_of(reading: Reading) -> _Key:
    return reading.straightened, reading.rules.size
