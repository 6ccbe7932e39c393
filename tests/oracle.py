"""The rules, written again without the package's tables."""

from itertools import combinations


def see_each_other(a, b):
    (row_a, column_a), (row_b, column_b) = divmod(a, 9), divmod(b, 9)
    same_box = (row_a // 3, column_a // 3) == (row_b // 3, column_b // 3)
    return a != b and (row_a == row_b or column_a == column_b or same_box)


_PAIRS = [pair for pair in combinations(range(81), 2) if see_each_other(*pair)]


def conflicting_cells(digits):
    clashes = ((a, b) for a, b in _PAIRS if digits[a] == digits[b] and digits[a] not in (0, "."))
    return {cell for pair in clashes for cell in pair}
