"""Sets of numbers, kept as the bits of one integer."""

from collections.abc import Iterator


def bits(mask: int) -> Iterator[int]:
    """The numbers in a set, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def union_of(masks: list[int], chosen: int) -> int:
    """The union of the sets whose numbers are in ``chosen``."""
    union = 0
    while chosen:
        index = chosen.bit_length() - 1
        union |= masks[index]
        chosen ^= 1 << index
    return union
