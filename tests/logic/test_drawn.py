"""Every technique on Killers and jigsaws of our own, against the solutions that they grew from."""

import json
import random
import re
from functools import cache
from itertools import islice, product

import pytest

import sudoku_gui
from sudoku_gui.core.cages import Cage
from sudoku_gui.core.digits import BIT, DIGITS_IN, mask_of
from sudoku_gui.core.grid import grid_string, with_cells
from sudoku_gui.core.overlay import Tone
from sudoku_gui.core.rule_fields import rules_as_json
from sudoku_gui.core.rules import CLASSIC, DIAGONAL, NO_REGION, SIX_BY_SIX, VARIANTS
from sudoku_gui.core.solver import find_solutions
from sudoku_gui.editing.marks import fill_marks
from sudoku_gui.editing.position import Position
from sudoku_gui.logic.engine import catalogue, solve_by_steps
from sudoku_gui.logic.hints import Obstacle, disprove_answer, frames_of, next_hint
from sudoku_gui.logic.rating import Difficulty, rate, rating_of
from sudoku_gui.logic.samples import worked_example
from sudoku_gui.logic.state import State
from sudoku_gui.logic.step_overlays import step_overlay
from sudoku_gui.logic.steps import ASSUMPTION, CONTRADICTION, DEAD_END, LEFTOVERS, SEARCH
from sudoku_gui.logic.techniques import contradiction
from sudoku_gui.wording.hints import technique_name, what_to_look_for, where_to_look
from sudoku_gui.wording.technique_text import explanation
from tests.drawn_puzzles import Drawn, random_cages, sound_puzzle
from tests.logic.test_hints import follow_hints
from tests.logic.test_patterns import is_true_of, thinned
from tests.logic.test_variants import rectangle
from tests.puzzles import cell
from tests.sat_oracle import sat_drawn_solutions
from tests.wording.test_chinese import assert_chinese

KINDS = {
    "killer": {},
    "killer with gaps": {},
    "killer 6x6": {"base": SIX_BY_SIX},
    "killer with regions": {"regions": True},
    "killer with diagonals": {"base": DIAGONAL},
    "jigsaw": {"regions": True, "cages": False},
    "jigsaw 8x8": {"regions": True, "cages": False, "base": VARIANTS["8x8"]},
    "jigsaw 6x6": {"regions": True, "cages": False, "base": SIX_BY_SIX},
}
SEEDS = range(2)
OWN_TECHNIQUES = [
    key for key in catalogue(sound_puzzle(regions=True).rules) if key not in catalogue()
]
each_kind = pytest.mark.parametrize("kind", KINDS)


@cache
def hard_puzzle(kind, seed):
    """With long cages and no clue to spare. Gaps are cells with no cage, and a missing sum."""
    rng = random.Random(seed)
    rules, givens, solution, *_names = sound_puzzle(seed, **KINDS[kind])
    if rules.is_killer:
        rules, givens = random_cages(rng, rules, solution, largest=6), rules.empty_grid
    if kind == "killer with gaps":
        _gone, _gone_too, unsummed, *others = rng.sample(rules.cages, len(rules.cages))
        rules = rules.with_cages([Cage(0, unsummed.cells), *others])
    while rivals := [each for each in find_solutions(givens, rules) if each != solution]:
        place = rng.choice([each for each in rules.cells if rivals[0][each] != solution[each]])
        givens = with_cells(givens, {place: solution[place]})
    for place in rules.cells:
        fewer = with_cells(givens, {place: 0})
        if givens[place] and len(find_solutions(fewer, rules)) == 1:
            givens = fewer
    return Drawn(rules, givens, solution)


@cache
def walk(kind, seed):
    puzzle = hard_puzzle(kind, seed)
    start = State.of(puzzle.givens, puzzle.rules)
    return frames_of(start, tuple(solve_by_steps(start, is_unique=True)))


@cache
def instances(kind, seed):
    """The steps taken, and a few of every technique on the way, easiest or not."""
    rng, solution, frames = random.Random(seed), hard_puzzle(kind, seed).solution, walk(kind, seed)
    found = list(frames)
    for number, (plain, _step) in enumerate(frames[10 :: len(frames) // 5]):
        state = thinned(plain, solution, rng) if number % 2 else plain
        for technique in catalogue(state.rules).values():
            if technique.key != CONTRADICTION or number == 3:
                found += [(state, step) for step in islice(technique.find(state), 4)]
    return [(state, step, solution) for state, step in found]


def all_instances():
    return [each for kind, seed in product(KINDS, SEEDS) for each in instances(kind, seed)]


def told(state, step):
    nudge, _area = what_to_look_for(step, state.rules)
    return where_to_look(step, state.rules), nudge, explanation(step, state.rules)


# Soundness


@each_kind
@pytest.mark.parametrize("seed", SEEDS)
def test_every_instance_is_true_and_achieves_something(kind, seed):
    rules, givens, solution, *_names = hard_puzzle(kind, seed)
    if not rules.extra_units:  # which this oracle lacks
        cages = [(total or None, cells) for total, cells in rules.cages]
        assert sat_drawn_solutions(givens, rules.box_of, cages) == [solution]
    for state, step, _solution in instances(kind, seed):
        assert is_true_of(step, solution), step
        assert state.after(step).candidates != state.candidates
    state, last = walk(kind, seed)[-1]
    assert state.after(last).digits == solution


def test_the_instances_cover_the_techniques():
    used = {step.technique for _state, step, _solution in all_instances()}
    assert used >= {*OWN_TECHNIQUES, "unique-rectangle", "finned-x-wing", "empty-rectangle"}


def ways_to_make(each, state):
    """By brute force."""
    for digits in product(*(DIGITS_IN[state.candidates[place]] for place in each.cells)):
        spots = dict(zip(each.cells, digits, strict=True))
        total = sum(map(spots.get, each.added)) - sum(map(spots.get, each.subtracted))
        pairs = product(spots, repeat=2)
        if total == each.total and not any(
            spots[a] == spots[b] and b in state.rules.peers[a] for a, b in pairs
        ):
            yield spots


def follows(state, step):
    """Whether a step of a proof is forced, given only the steps that are shown before it."""
    if step.sum:
        ways, peers = list(ways_to_make(step.sum, state)), state.rules.peers
    else:
        places = step.units[0].cells if step.units else [step.pattern[0][0]]
        spots = state.candidates_in(places, BIT[step.digits[0]] if step.units else -1)
        return spots == step.placements
    if step.technique == DEAD_END:
        return not ways
    return all(way[at] == digit for way in ways for at, digit in step.placements) and all(
        way[at] != digit
        if at in way
        else any(held == digit and other in peers[at] for other, held in way.items())
        for way in ways
        for at, digit in step.eliminations
    )


@pytest.mark.parametrize("kind", [kind for kind in KINDS if "killer" in kind])
def test_wrong_answers_are_disproved_by_steps_that_each_follow(kind):
    puzzle, rng, proved = hard_puzzle(kind, 0), random.Random(1), 0
    state, _step = walk(kind, 0)[len(walk(kind, 0)) * 2 // 3]
    entries = tuple(
        0 if given else digit for given, digit in zip(puzzle.givens, state.digits, strict=True)
    )
    spots = State.of(state.digits, puzzle.rules).candidates_in(puzzle.rules.cells, -1)
    for place, digit in rng.sample(spots, 6):
        position = Position.of(puzzle.rules, puzzle.givens, with_cells(entries, {place: digit}))
        frames = disprove_answer(position, place)
        assert bool(frames) == (digit != puzzle.solution[place])
        for before, step in frames:
            assert "{" not in "".join(told(before, step))
            assert step_overlay(before, step).pencilled
            if step.technique != ASSUMPTION and (step.pattern or step.units):
                assert follows(before, step), step
                proved += 1
    assert proved


@pytest.mark.parametrize(
    ("cages", "is_deadly"),
    [
        (["r1c3 r2c3", "r1c4 r2c4"], True),
        (["r1c3 r1c4"], True),
        (["r1c2 r1c3"], False),  # the swap would change its sum
        (["r1c3 r1c4 r2c4"], False),
    ],
)
def test_a_rectangle_counts_only_if_the_swap_keeps_every_cage(cages, is_deadly):
    rules = CLASSIC.with_cages(Cage(12, tuple(map(cell, names.split()))) for names in cages)
    find = catalogue(rules)["unique-rectangle"].find
    assert any(find(rectangle("r1c3 r1c4 r2c3", rules))) == is_deadly


@pytest.mark.parametrize("kind", ["killer", "jigsaw"])
def test_classic_uniqueness_arguments_would_go_wrong_here(kind):
    """Which shows that the states put the cages and the regions to the test."""
    assert any(
        not is_true_of(step, hard_puzzle(kind, seed).solution)
        for seed in SEEDS
        for state, _step in walk(kind, seed)
        for key in ("unique-rectangle", "hidden-rectangle")
        for step in catalogue()[key].find(State(state.digits, state.candidates, CLASSIC))
    )


def test_bug_plus_one_is_not_used_among_cages():
    _state, step = worked_example("bug-plus-one")
    assert step.technique not in catalogue(sound_puzzle().rules)


@pytest.mark.parametrize("kind", ["killer 6x6", "jigsaw 6x6"])
@pytest.mark.parametrize("seed", range(3))
def test_with_part_of_the_drawing_missing_steps_are_true_of_every_solution(kind, seed):
    rules, givens, *_rest = hard_puzzle(kind, seed)
    if rules.is_killer:
        rules = rules.with_cages(rules.cages[4:])
    else:
        rules = rules.with_regions(NO_REGION if label > 3 else label for label in rules.regions)
    position, obstacle, _techniques = follow_hints(Position.of(rules, givens))
    solutions = find_solutions(givens, rules, 10_000)
    assert obstacle is (Obstacle.COMPLETE if len(solutions) == 1 else Obstacle.SEVERAL_SOLUTIONS)
    for solution in solutions:
        assert all(position.digit(at) in (0, digit) for at, digit in enumerate(solution))
        assert not any(position.eliminated[at] & BIT[digit] for at, digit in enumerate(solution))


# Hints


@each_kind
def test_hints_lead_to_the_solution(kind):
    puzzle = hard_puzzle(kind, 0)
    position, obstacle, _techniques = follow_hints(puzzle.position)
    assert (obstacle, position.digits) == (Obstacle.COMPLETE, puzzle.solution)


def test_a_cage_that_is_marked_by_hand_gets_no_hint_to_mark_it():
    position = hard_puzzle("killer", 0).position
    while not (step := next_hint(position).frame[1]).eliminations:
        position = position._replace(entries=with_cells(position.entries, dict(step.placements)))
    left = State.of(position.digits, position.rules).after(step).candidates
    lists = {place: left[place] for place in step.sum.cells}
    marked = position._replace(marks=with_cells(position.marks, lists))
    assert next_hint(marked).frame[1].result != step.result


def test_a_needed_candidate_that_was_removed_is_named():
    puzzle = hard_puzzle("killer", 0)
    place = puzzle.givens.index(0)
    removed = with_cells(puzzle.rules.empty_grid, {place: BIT[puzzle.solution[place]]})
    hint = next_hint(fill_marks(puzzle.position._replace(eliminated=removed)))
    assert (hint.obstacle, hint.cell) == (Obstacle.WRONG_REMOVAL, place)


def test_the_last_resort_gives_up_after_its_trials_and_the_search_goes_on(monkeypatch):
    puzzle, trials = hard_puzzle("killer", 0), []
    monkeypatch.setattr(contradiction, "follow", lambda _state, trial: trials.append(trial))
    state, techniques = State.of(puzzle.givens, puzzle.rules), catalogue(puzzle.rules)
    assert not any(techniques[CONTRADICTION].find(state))
    assert len(trials) == 150
    assert is_true_of(next(techniques[SEARCH].find(state)), puzzle.solution)


def test_a_killer_has_its_own_limits_for_each_difficulty():
    killer, jigsaw = hard_puzzle("killer", 0), hard_puzzle("jigsaw", 0)
    assert rating_of("naked-single", killer.rules).difficulty is Difficulty.EASY
    assert rating_of("naked-single", jigsaw.rules).difficulty is Difficulty.MEDIUM
    scores = [catalogue(killer.rules)[step.technique].score for _state, step in walk("killer", 0)]
    assert rate(killer.givens, killer.rules).score == round(max(scores), 1)


# Words and pictures

TERM = r"−?(?:r\dc\d|\d+)"
EXPRESSION = rf"{TERM}(?: [+−×] {TERM})*"


def value_of(expression, solution, rules):
    total = 0
    for term in expression.replace(" − ", " + −").split(" + "):
        value = -1 if term.startswith("−") else 1
        for factor in term.lstrip("−").split(" × "):
            value *= solution[rules.cell_named[factor]] if "r" in factor else int(factor)
        total += value
    return total


def test_every_equation_that_is_stated_holds_in_the_solution():
    count = 0
    for state, step, solution in all_instances():
        if step.sum:
            stated = re.sub(r"If r\dc\d were[^.]*", "", explanation(step, state.rules))
            for equation in re.findall(rf"{EXPRESSION}(?: = {EXPRESSION})+", stated):
                sides = {value_of(side, solution, state.rules) for side in equation.split(" = ")}
                assert len(sides) == 1, stated
                count += 1
    assert count > 1000


def test_a_digit_that_a_sum_needs_is_where_the_hint_says():
    needing = [each for each in all_instances() if each[1].sum and each[1].extras]
    assert needing
    for _state, step, solution in needing:
        assert {digit for at, digit in step.extras if solution[at] == digit} == set(step.digits)


def test_the_true_combination_is_listed_and_never_blocked():
    for _state, step, solution in all_instances():
        if step.combinations:
            true = mask_of(solution[place] for place in step.sum.cells)
            assert true in step.combinations
            assert true not in dict(step.blocked)


@each_kind
def test_sentences_are_whole_and_a_jigsaw_has_no_boxes(kind):
    for state, step, _solution in instances(kind, 0):
        text = " ".join(told(state, step))
        assert not re.search(r"[{}]| [ ,.]", text), text
        assert ("box" if state.rules.regions else "region") not in text, text
        assert state.rules.is_killer or "cage" not in text


@pytest.mark.parametrize("key", OWN_TECHNIQUES)
def test_each_technique_gives_its_result_first_and_only_at_the_last_stage(key, speak):
    frames = [(state, step) for state, step, _all in all_instances() if step.technique == key]
    for state, step in frames[:40]:
        rules, (where, nudge, whole) = state.rules, told(state, step)
        first = whole.partition(".")[0]
        assert all(rules.cell_name(at) in first for at, _ in step.placements + step.eliminations)
        assert first not in where + nudge
        area, overlay = what_to_look_for(step, rules)[1], step_overlay(state, step)
        assert not any((area.struck, area.previews, area.sums))
        assert area.washes or area.fills
        assert (overlay.struck, overlay.previews) == (set(step.eliminations), dict(step.placements))
        assert set(overlay.fills) >= {at for at, _digit in step.pattern}
        assert set(overlay.outlines) == set(step.sum.cages if step.sum else step.cover)
    speak("zh_CN")
    for state, step in frames[:40]:
        assert_chinese(technique_name(key), *told(state, step))


def killer_of(*cages):
    return CLASSIC.with_cages(
        Cage(total, tuple(map(cell, names.split()))) for total, names in cages
    )


def first_step(key, rules, **candidates):
    state = State.of(rules.empty_grid, rules)
    lists = {cell(name): mask_of(map(int, digits)) for name, digits in candidates.items()}
    state = State(state.digits, with_cells(state.candidates, lists), rules)
    return state, next(catalogue(rules)[key].find(state))


def test_combinations_in_words():
    state, step = first_step("cage-combinations", killer_of((16, "r1c1 r1c2")))
    assert where_to_look(step, state.rules) == "Look at the 16 cage at r1c1."
    assert explanation(step, state.rules) == (
        "Remove 1, 2, 3, 4, 5, 6 and 8 from r1c1 and r1c2. In the 16 cage, r1c1 + r1c2 = 16. "
        "With no digit repeated, that can only be 7 + 9."
    )


def test_an_innie_in_words():
    rules = killer_of((10, "r1c1 r1c2 r1c3 r1c4"), (28, "r1c5 r1c6 r1c7 r1c8"), (9, "r1c9 r2c9"))
    _state, step = first_step("innie-or-outie", rules)
    assert explanation(step, rules) == (
        "r1c9 is 7.\nThe digits of row 1 add up to 45. The cages inside make 10 + 28 = 38, which "
        "leaves an innie: r1c9 = 45 − 38 = 7."
    )


def test_an_overlap_names_and_shades_the_units_that_it_clears():
    rules = killer_of((4, "r1c3 r1c4"))
    state, step = first_step("cage-overlap", rules, r1c3="13", r1c4="13")
    assert explanation(step, rules).endswith(
        "puts 1 and 3 in r1c3 and r1c4, so nowhere else in row 1."
    )
    overlay = step_overlay(state, step)
    assert overlay.washes[cell("r1c9")] is Tone.DOUBT
    assert set(overlay.candidates) == set(product((cell("r1c3"), cell("r1c4")), (1, 3)))


def test_several_units_are_named_and_outlined_as_one_area():
    state, step = next(
        (state, step)
        for state, step, _solution in all_instances()
        if step.sum and not step.sum.split and step.units == CLASSIC.rows[:3]
    )
    assert where_to_look(step, state.rules) == "Look at rows 1 to 3."
    (outline,) = what_to_look_for(step, state.rules)[1].outlines
    assert outline.cells == tuple(range(27))


def test_a_split_cage_shows_the_sum_of_each_part():
    rules = killer_of((28, "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6 r1c7"), (20, "r1c8 r1c9 r2c8 r2c9"))
    state, step = first_step("cage-splitting", rules)
    assert "leaves 20 − 17 = 3 for r2c8 and r2c9" in explanation(step, rules)
    assert set(step_overlay(state, step).sums) == {Cage(17, (7, 8)), Cage(3, (16, 17))}


def test_leftovers_in_words():
    labels = with_cells(CLASSIC.box_of, {cell("r3c3"): 3, cell("r4c1"): 0})
    rules = CLASSIC.with_regions(labels)
    state, step = first_step(LEFTOVERS, rules, r3c3="12")
    assert explanation(step, rules) == (
        "Remove 3, 4, 5, 6, 7, 8 and 9 from r4c1.\nEach digit comes as often in rows 1 to 3 as in "
        "regions 1 to 3. Take away the cells that they share, and the leftovers match: the digits "
        "in r3c3 are the same as those in r4c1.\n"
        "There can be no 3, 4, 5, 6, 7, 8 or 9 in r3c3, so there is none in r4c1."
    )
    assert step_overlay(state, step).fills == {cell("r3c3"): Tone.FOCUS, cell("r4c1"): Tone.DOUBT}


# The command line and the API


def as_text(puzzle):
    return json.dumps({"givens": grid_string(puzzle.givens)} | rules_as_json(puzzle.rules))


@pytest.mark.parametrize("kind", ["killer", "jigsaw"])
def test_explain_reaches_the_solution(cli, kind):
    puzzle = hard_puzzle(kind, 0)
    record = cli("explain", as_text(puzzle), "--json").record
    placed = dict(spot for step in record["steps"] for spot in step["placements"])
    empty = (place for place, given in enumerate(puzzle.givens) if not given)
    assert placed == {puzzle.rules.cell_name(place): puzzle.solution[place] for place in empty}
    rules = puzzle.rules
    keywords = {"regions": rules_as_json(rules).get("regions"), "cages": rules.cages or None}
    by_api = sudoku_gui.explain(grid_string(puzzle.givens), **keywords)
    assert json.loads(json.dumps(by_api)).items() <= record.items()
    *lines, ending = cli("explain", as_text(puzzle)).out.splitlines()
    assert ending == "Solved."
    reasons = [line for line in lines if line.endswith(".")]
    assert all(line[3:5] in (". ", "  ") for line in reasons)  # each stands under its number


@pytest.mark.parametrize(
    ("kind", "basis", "words"),
    [
        ("killer", "killer", "based on published Killers"),
        ("jigsaw", "classic", "for classic puzzles"),
    ],
)
def test_rate_says_what_it_is_calibrated_on(cli, kind, basis, words):
    text = as_text(hard_puzzle(kind, 0))
    assert words in cli("rate", text).out
    assert cli("rate", text, "--json").record["calibrated_on"] == basis
