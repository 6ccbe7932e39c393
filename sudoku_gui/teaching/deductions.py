"""Any step, drawn on the board from its evidence."""

from collections.abc import Collection

from sudoku_gui.core.candidates import Blocker, blocker_of
from sudoku_gui.core.geometry import Cell, Unit
from sudoku_gui.core.overlay import Link, Overlay, Spot, Tone
from sudoku_gui.core.rules import Rules
from sudoku_gui.logic.state import State
from sudoku_gui.logic.steps import ASSUMPTION, DEAD_END, Step
from sudoku_gui.logic.techniques.singles import alternatives
from sudoku_gui.teaching.extra_units import extra_units_used
from sudoku_gui.teaching.reasons import scanning_overlay


def places_to_look(step: Step, rules: Rules) -> tuple[Unit, ...]:
    """Whole units, so that the first stage of a hint does not give the cell away."""
    spots = step.eliminations if step.proof else step.pattern or step.placements
    if step.units:
        return step.units
    cell, _digit = spots[0]
    return (rules.boxes[rules.box_of[cell]],)


def area_overlay(units: Collection[Unit], cells: Collection[Cell] = ()) -> Overlay:
    """Places, with nothing yet about their digits."""
    return Overlay(
        washes={cell: Tone.FOCUS for unit in units for cell in unit.cells},
        fills=dict.fromkeys(cells, Tone.FOCUS),
        rings=dict.fromkeys(cells, Tone.DOUBT),  # the ring that keeps clear of pencil marks
        outlines=dict.fromkeys(units, Tone.FOCUS),
    )


def step_overlay(state: State, step: Step) -> Overlay:
    through = extra_units_used(step, state.rules)
    if step.proof:  # its forced digits only make sense in order, as slides
        step = Step(step.technique, eliminations=step.eliminations, pattern=step.eliminations)
    tone = Tone.CONFLICT if step.technique == DEAD_END else Tone.FOCUS
    washes = {cell: Tone.DOUBT for unit in (*step.cover, *through) for cell in unit.cells}
    washes |= {cell: tone for unit in step.units for cell in unit.cells}
    placed = Tone.DOUBT if step.technique == ASSUMPTION else Tone.GOOD
    fills = {cell: tone for cell, _digit in step.pattern}
    fills |= {cell: placed for cell, _digit in step.placements}
    overlay = Overlay(
        washes=washes,
        fills=fills,
        outlines=dict.fromkeys(through, Tone.DOUBT) | dict.fromkeys(step.units, tone),
        previews=dict(step.placements),
        pencilled=state.rules.empty_grid,
    )
    if (blocked := _blocked_alternatives(state, step)) is not None:
        if step.technique == "hidden-single":
            scan = scanning_overlay(state.digits, step.units[0], step.digits[0], state.rules)
            return overlay._replace(
                washes=dict.fromkeys(scan.washes, Tone.DOUBT) | washes,
                rings=scan.rings,
                scan_lines=scan.scan_lines,
                crossed=scan.crossed,
            )
        return overlay._replace(
            links=tuple(Link((by.cell, 0), (cell, 0)) for (cell, _digit), by in blocked.items()),
            rings={blocker.cell: tone for blocker in blocked.values()},
        )
    if step.technique == ASSUMPTION:
        return overlay
    candidates = dict.fromkeys(step.pattern, tone) | dict.fromkeys(step.extras, Tone.DOUBT)
    return overlay._replace(
        candidates={
            (cell, digit): shade
            for (cell, digit), shade in candidates.items()
            if digit and cell not in overlay.previews and (cell, digit) not in step.eliminations
        },
        struck=frozenset(step.eliminations),
        links=step.links,
        pencilled=state.candidates,
    )


def _blocked_alternatives(state: State, step: Step) -> dict[Spot, Blocker] | None:
    """For a single that needs no pencil marks: each alternative, and what blocks it."""
    if step.technique == "full-house":
        return {}
    if step.technique not in ("hidden-single", "naked-single"):
        return None
    spots = alternatives(state, step)
    blockers = {spot: blocker_of(state.digits, *spot, state.rules) for spot in spots}
    blocked = {spot: blocker for spot, blocker in blockers.items() if blocker}
    return blocked if len(blocked) == len(spots) else None
