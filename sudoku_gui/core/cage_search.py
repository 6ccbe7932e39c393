"""The search, for rules that exact cover cannot state: cages, and regions of the wrong size.

Each is a sum, which prunes its own cells exactly. More sums follow from the rule of 45. They are
there for speed alone: the solutions are the same without them.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache, reduce
from operator import and_

from sudoku_gui.core.cages import Cage, digit_sets
from sudoku_gui.core.cover import Bitboard, Cover, cover_of
from sudoku_gui.core.digits import BIT, DIGITS_IN
from sudoku_gui.core.geometry import Cell, cell_mask, cells_in
from sudoku_gui.core.rules import Rules, cache_per_rules
from sudoku_gui.core.search import Search

_MOST_TERMS = (3, 4, 5)
"""In a sum from the rule of 45: at first, before a guess, and after a restart.

Most published puzzles need only the first, and a longer sum seldom repays its cost.
"""

_MOST_REMEMBERED = 2000  # by each sum: a few megabytes

_Steps = Sequence[tuple[tuple[int, int, int], ...]]
"""For each digit mask, its digits as moves between states: (bit, states that allow it, shift).

A set of states is one integer, with a bit for each, so a digit is added to all of them at once.
"""


class CageSearch(Search):
    def __init__(self, rules: Rules, start: Bitboard, budget: int | None = None) -> None:
        super().__init__(cover_of(rules), start, budget)
        self._rules = rules
        self._is_mostly_caged = 2 * len(rules.cage_of) > len(rules.cells)
        self._use_stage(0)

    def _use_stage(self, stage: int) -> None:
        self._stage, self._sums = stage, _sums_of(self._rules, stage).values()
        self._settled = 0  # the cells of a state that no sum could prune
        self.work_left -= 2 * len(self._sums)

    def _restart(self) -> None:
        self._use_stage(len(_MOST_TERMS) - 1)

    def _guess(self, state: Bitboard, beyond_lowest: int) -> int:
        """Sums prune cells, so a guess at a cell goes further than one at a digit's place."""
        if not self._is_mostly_caged:
            return super()._guess(state, beyond_lowest)
        self.work_left -= 2
        cover, best, best_score = self._cover, 0, 0.0
        cells, all_digits = beyond_lowest & cover.cell_fields, cover.rules.all_digits
        for shift in range(0, cells.bit_length(), cover.width):
            others = (cells >> shift & all_digits).bit_count()
            if others and (score := self._failures.get(shift, 1) / (others + 1) ** 2) > best_score:
                best, best_score = shift, score
        return best + (state >> best & all_digits).bit_length() - 1

    def _propagate(self, state: Bitboard) -> tuple[Bitboard, int]:
        # Without their guards: that a digit has been placed is no news to a sum.
        cell_candidates, seen = self._cover.cell_fields & self._cover.candidates, self._settled
        while True:
            state, rest = super()._propagate(state)
            cells, before = state & cell_candidates, state
            if not state:
                return 0, 0
            changed, seen = cells ^ seen, cells
            for each in self._sums:
                if changed & each.fields:
                    own = cells & each.fields
                    if (kept := each.remembered.get(own)) is None:
                        self.work_left -= len(each.cells)
                        kept = each.prune(own)
                    if kept > 0:
                        state &= kept
                        cells &= kept
                    elif not kept:
                        self._record_failures(each.fields & state & self._cover.guards)
                        return 0, 0
            if state == before and rest and not self._stage:
                self._use_stage(1)
                seen = 0
            elif state == before:
                self._settled = cells
                return state, rest


class _Sum:
    """Cells whose digits, added one by one from the state 0, must lead to one of ``goals``."""

    __slots__ = "_cover", "_goals", "_is_cage", "_terms", "cells", "fields", "remembered"

    def __init__(
        self,
        cover: Cover,
        cells: Sequence[Cell],
        steps: Sequence[_Steps],
        goals: int,
        *,
        is_cage: bool,
    ) -> None:
        self._cover, self._goals, self._is_cage = cover, goals, is_cage
        self.cells, self.fields, self._terms = cells, 0, []
        for cell, its_steps in zip(cells, steps, strict=True):
            offset = cell * cover.width
            self.fields |= cover.field << offset
            self._terms.append((offset, its_steps))
        self.remembered: dict[int, Bitboard] = {}

    def prune(self, fields: Bitboard) -> Bitboard:
        """What to AND a state with, given its bits for these cells: -1 for no change, or 0."""
        if len(self.remembered) > _MOST_REMEMBERED:
            self.remembered.clear()
        kept = self.remembered[fields] = self._pruned(fields)
        if kept > 0:  # what is left comes back next, and has nothing more to lose
            self.remembered[fields & kept] = kept
        return kept

    def _pruned(self, fields: Bitboard) -> Bitboard:
        """A pass forwards finds the states that can be reached, and one back those that lead on."""
        all_digits = self._cover.rules.all_digits
        place, drop, _ = self._cover.masks
        states, passed = 1, []
        for offset, steps in self._terms:
            moves, reached = steps[fields >> offset & all_digits], 0
            for _index, allowing, shift in moves:
                reached |= (states & allowing) << shift
            passed.append((offset, moves, states))
            states = reached
        if not (states := states & self._goals):
            return 0
        if fields.bit_count() == len(passed):
            return -1  # no cell has a choice
        needed = dict.fromkeys(_in_all(states), 0) if self._is_cage else {}
        kept = -1
        for offset, moves, earlier in reversed(passed):
            if len(moves) == 1:  # its one digit leads on, and is no news to the search
                index, allowing, shift = moves[0]
                states = states >> shift & allowing & earlier
                needed.pop(index, None)
                continue
            leading = 0
            for index, allowing, shift in moves:
                if found := states >> shift & allowing & earlier:
                    leading |= found
                    if index in needed:
                        needed[index] |= place[offset + index]
                else:
                    kept &= drop[offset + index]
            states = leading
        # Wherever a needed digit goes, it clears what all of its places would.
        for spared in needed.values():
            kept &= spared | self._cover.guards
        return kept


@lru_cache(maxsize=_MOST_REMEMBERED)
def _in_all(digit_masks: int) -> tuple[int, ...]:
    """The digits, from 0, that every one of a set of masks has."""
    return tuple(cells_in(reduce(and_, cells_in(digit_masks))))


@cache
def _cage_steps(size: int) -> _Steps:
    """A state is the mask of the digits used so far."""
    masks = range(1 << size)
    lacking = [sum(1 << mask for mask in masks if not mask & bit) for bit in BIT[: size + 1]]
    moves = [(digit - 1, lacking[digit], BIT[digit]) for digit in range(size + 1)]
    return [tuple([moves[digit] for digit in DIGITS_IN[mask]]) for mask in masks]


@cache
def _adding_steps(size: int, *, subtracts: bool) -> _Steps:
    """A state is the total so far. To keep it positive, a subtracted digit adds ``size`` too."""
    moves = [(digit - 1, -1, size - digit if subtracts else digit) for digit in range(size + 1)]
    return [tuple([moves[digit] for digit in DIGITS_IN[mask]]) for mask in range(1 << size)]


@lru_cache(maxsize=_MOST_REMEMBERED)
def _cage_goals(size: int, count: int, total: int | None) -> int:
    return cell_mask(digit_sets(size, count, total))


def _cage_sum(cover: Cover, cells: Sequence[Cell], total: int | None) -> _Sum:
    size = cover.rules.size
    goals = _cage_goals(size, len(cells), total)
    return _Sum(cover, cells, [_cage_steps(size)] * len(cells), goals, is_cage=True)


def _signed_sum(rules: Rules, cover: Cover, added: int, subtracted: int, total: int) -> _Sum:
    cells, size = cells_in(added), rules.size
    if added and not subtracted and _all_differ(cells, added, rules):
        return _cage_sum(cover, cells, total)
    steps = [_adding_steps(size, subtracts=False)] * added.bit_count()
    steps += [_adding_steps(size, subtracts=True)] * subtracted.bit_count()
    goal, cells = total + size * subtracted.bit_count(), [*cells, *cells_in(subtracted)]
    return _Sum(cover, cells, steps, 1 << goal if goal >= 0 else 0, is_cage=False)


def _all_differ(cells: Sequence[Cell], mask: int, rules: Rules) -> bool:
    return all(mask & ~rules.peer_masks[cell] == 1 << cell for cell in cells)


@cache_per_rules
def _sums_of(rules: Rules, stage: int) -> dict[object, _Sum]:
    """Shortest first. Each stage keeps the sums of the one before, with what they remember."""
    cover, sums = cover_of(rules), dict(_sums_of(rules, stage - 1) if stage else {})
    areas: Iterable[tuple[int, int]] = rules.without_cages.areas
    if not stage:
        for group in rules.groups:
            total = group.sum or None if isinstance(group, Cage) else None
            sums[group] = _cage_sum(cover, group.cells, total)
        # Single units, and runs of lines from the first: any other run is a difference of those.
        areas = [(area, total) for area, total in areas if total == rules.unit_total or area & 1]
    for equation in _equations(rules, areas, _MOST_TERMS[stage]):
        if equation not in sums:
            sums[equation] = _signed_sum(rules, cover, *equation)
    return dict(sorted(sums.items(), key=lambda item: len(item[1].cells)))


def _equations(
    rules: Rules, areas: Iterable[tuple[int, int]], most_terms: int
) -> Iterator[tuple[int, int, int]]:
    """The rule of 45: masks of cells to add and to subtract, and the total that they make."""
    cages = [(cell_mask(cage.cells), cage.sum) for cage in rules.cages if cage.sum]
    uncaged = ~sum(mask for mask, _amount in cages)
    for area, total in areas:
        # There are three sums: a cage that crosses the area's edge counts by its inner cells, by
        # its outer cells, or by whichever are fewer.
        innies, outies, crossing_total = area, 0, 0
        mostly_inside = mostly_inside_total = 0
        for mask, amount in cages:
            if inside := mask & area:
                if inside == mask:
                    innies ^= mask
                    total -= amount
                    continue
                outies |= mask ^ inside
                crossing_total += amount
                if 2 * inside.bit_count() > mask.bit_count():
                    mostly_inside |= mask
                    mostly_inside_total += amount
        if not innies and total:  # no digits can put this right
            yield 1, 0, 0
        if 0 < innies.bit_count() <= most_terms:
            yield innies, 0, total
        if 0 < (outies | area & uncaged).bit_count() <= most_terms:
            yield outies, area & uncaged, crossing_total - total
        added, subtracted = innies & ~mostly_inside, outies & mostly_inside
        if added and subtracted and (added | subtracted).bit_count() < most_terms:
            yield added, subtracted, total - mostly_inside_total
