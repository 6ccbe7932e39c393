"""Other programs' formats, on files written here, and the limits on any input."""

import io
import json
import pickle

import pytest

from sudoku_gui.core.grid import grid_string, to_grid
from sudoku_gui.core.rules import CLASSIC
from sudoku_gui.editing.position import Position
from sudoku_gui.formats import reading
from sudoku_gui.formats.errors import ReadError
from sudoku_gui.formats.native import write_native
from sudoku_gui.formats.puzzle import Puzzle
from sudoku_gui.formats.reading import (
    SIZE_LIMIT,
    estimate_count,
    read_file,
    read_puzzles,
    read_stream,
)
from tests.puzzles import EMPTY, G, W, changed, rows_of

# Every game is W with the answer 4 in r1c3, and the marks 2 and 6 in r1c4.
ENTRIES = changed(EMPTY, r1c3=4)
GAME = Position.of(
    CLASSIC, to_grid(W, CLASSIC), to_grid(ENTRIES, CLASSIC), (0, 0, 0, 0b100010, *[0] * 77)
)
ROWS = [[int(c) for c in row] for row in rows_of(W.replace(".", "0"))]
NINE_LINES = "\n".join(rows_of(W))
SOLO = "".join(c.replace(".", "a") + "_" * (c != ".") for c in W)
BY_COLUMNS = "".join(W[column::9] for column in range(9))
CELLS = list(zip(GAME.givens, GAME.entries, GAME.marks, strict=True))


def ipuz(**fields):
    return json.dumps({"kind": ["http://ipuz.org/sudoku#1"], "puzzle": ROWS} | fields)


def ksudoku(graph='specific-type="Plain" order="9"'):
    values = BY_COLUMNS.translate(str.maketrans(".123456789", "_bcdefghij"))
    return f"""<ksudoku><game><puzzle><graph type="sudoku" {graph}/><values>{values}</values>
        </puzzle><history><simple-event index="18" value="1"/><simple-event index="18" value="4"/>
        <simple-event index="27" markers="010001000"/></history></game></ksudoku>"""


def opensudoku(version, note, name="data"):
    data = "".join(
        f"{given or entry}|{note(mask)}|{int(not given)}|" for given, entry, mask in CELLS
    )
    return f'<opensudoku><game {name}="version: {version}&#10;{data}"/></opensudoku>'


def gnome():
    cells = [
        {
            "position": divmod(cell, 9),
            "value": given or entry,
            "fixed": bool(given),
            "earmarks": [2, 6] if mask else [],
        }
        for cell, (given, entry, mask) in enumerate(CELLS)
    ]
    return json.dumps({"time_elapsed": -1, "cells": cells})


def wiki():
    digits = "0123456789abcdefghijklmnopqrstuvwxyz"
    numbers = (
        given or (entry and entry + 9) or (mask and mask + 18) for given, entry, mask in CELLS
    )
    return "S9B" + "".join(digits[number // 36] + digits[number % 36] for number in numbers)


def wiki_base_32():
    digits = "0123456789abcdefghijklmnopqrstuv"
    numbers = (
        1 << (given or entry) | bool(given) if given or entry else (mask or 511) << 1
        for given, entry, mask in CELLS
    )
    return "".join(digits[number // 32] + digits[number % 32] for number in numbers)


GAMES = {
    "native": write_native(Puzzle(GAME)),
    "ipuz": "ipuz(" + ipuz(saved=[[5, 3, {"value": "4"}, [2, 6], *[0] * 5], *ROWS[1:]]) + ")",
    "ksudoku": ksudoku(),
    "opensudoku 1": opensudoku(1, lambda mask: "2,6," if mask else "-"),
    "opensudoku 3": opensudoku(3, str),
    "opensudoku 4": opensudoku(4, "{}|0".format, "cells_data"),
    "opensudoku 5": opensudoku(5, "{}|0|0".format, "cells_data"),
    "hodoku": f":0100:4:53+4{W[3:]}:914:213:",
    "sudokuwiki base 32": "https://www.sudokuwiki.org/sudoku.htm?bd=" + wiki_base_32(),
    "sudokuwiki bare base 32": wiki_base_32(),
    "gnome": gnome(),
    "sudokuwiki": "https://www.sudokuwiki.org/sudoku.htm?bd=" + wiki(),
    "sadman": f"[Puzzle]\n{NINE_LINES}\n[State]\n534{NINE_LINES[3:]}\n[PencilMarks]\n,,,26,,,,,\n"
    + ",,,,,,,,\n" * 8,
    "solo": f"SAVEFILE:1:x\nGAME:4:Solo\nPARAMS:3:3x3\nDESC:1:{SOLO}\nSTATEPOS:1:4\n"
    "MOVE:6:R2,0,4\nMOVE:6:P3,0,2\nMOVE:6:P3,0,6\nMOVE:6:R5,0,8\n",
    "simple sudoku": NINE_LINES + "\n\nI024\nE03009\n",
}


@pytest.mark.parametrize("name", GAMES)
def test_a_game_keeps_its_answers_and_marks(name):
    (puzzle,) = read_puzzles(GAMES[name])
    assert puzzle.position._replace(eliminated=GAME.eliminated) == GAME


def test_gnomes_clipboard_code():
    counts = [W.count(digit) for digit in "123456789"] + [0]
    numbers = [counts[index] + 9 * counts[index + 1] for index in range(0, 10, 2)]
    numbers += [i for digit in "123456789" for i in range(81) if BY_COLUMNS[i] == digit]
    (puzzle,) = read_puzzles("#" + "".join(chr(33 + number) for number in numbers))
    assert grid_string(puzzle.position.givens) == W


def test_json_lines_load_around_a_bad_one():
    lines = [
        json.dumps({"givens": W, "entries": ENTRIES}),
        '{"givens": ',
        json.dumps({"givens": G}),
    ]
    first, fault, last = read_puzzles("\n".join(lines))
    assert first.position.layers[:2] == GAME.layers[:2]
    assert str(fault).startswith("Line 2: ")
    assert grid_string(last.position.givens) == G


def test_a_bad_xml_record_names_its_line():
    games = "".join(f'\n<game data="{grid}"/>' for grid in (W[1:], G))
    fault, puzzle = read_puzzles(f"<opensudoku><name>Mine</name>{games}</opensudoku>")
    assert str(fault).startswith("Line 2: Found 80 cells")
    assert puzzle.title == "Mine"


def test_titles_are_clean_text():
    (puzzle,) = read_puzzles(ipuz(title="A\x07\ud800\nB"))
    assert puzzle.title == "A B"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (ipuz(kind=["http://ipuz.org/crossword#1"]), "crossword"),
        (ipuz(cages=[{"value": 3}]), "Cage 1 needs"),
        (ipuz(puzzle=[[0] * 10] * 10), "10×10"),
        (ipuz(saved=[[1] * 9] * 9), "a clue and a different answer"),
        (ksudoku('specific-type="Mathdoku" order="9"'), "Mathdoku"),
        (ksudoku('order="25"'), "25×25"),
        (f"9j:{SOLO}", "needs its regions"),
        (f"3x3k:{SOLO}", "needs its cages"),
        ("2x5:a1b", "10×10"),
        ("3x3db#1", "random seed"),
        ("https://www.sudokuwiki.org/sudoku.htm?bd=J" + wiki()[1:], "54 cells, not 81"),
        (b"PK\x03\x04\0\0xl/workbook.xml", "workbook"),
        (b"\x89PNG\r\n\x1a\n\0", "picture"),
        (b"%PDF-1.7", "picture"),
        (b"\r\n%PDF-1.7", "PDF"),
        (b"BM6\0\1\0\0\0\0\0\x36\0\0\0\x28" + bytes(40), "picture"),
        (b"\x1f\x8b\x08\0", "archive"),
        (f":0000:x:{W}:95::", "HoDoKu"),
        (opensudoku(6, str), "version 6"),
        (b"\1\0\0\2\3", "not text"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><opensudoku>&b;</opensudoku>', "entities"),
        pytest.param("<opensudoku>" * 10_000, "nested", id="deep xml"),
        pytest.param("[" * 100_000, "nested", id="deep lists"),
        pytest.param('{"a":' * 100_000, "nested", id="deep json"),
    ],
)
def test_what_is_unsupported_is_named(data, cause):
    with pytest.raises(ReadError, match=cause) as caught:
        list(read_puzzles(data))
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)


def test_files_that_cannot_be_read_are_named(tmp_path):
    with (tmp_path / "huge").open("wb") as stream:
        stream.truncate(SIZE_LIMIT + 1)
    for name, cause in [("absent", "no file"), ("", "folder"), ("huge", "64 MiB")]:
        with pytest.raises(ReadError, match=cause) as caught:
            read_file(tmp_path / name)
        assert str(tmp_path / name) in str(caught.value)


def test_a_stream_is_read_up_to_the_limit():
    assert read_stream(io.BytesIO(b"123")) == b"123"
    with pytest.raises(ReadError, match="64 MiB"):
        read_stream(io.BytesIO(bytes(SIZE_LIMIT + 1)))


@pytest.mark.parametrize("record", [f"{W}\n", f"Grid\n{NINE_LINES}\n"])
@pytest.mark.parametrize("count", [1, 30, 5000])
def test_the_estimate_is_close(record, count):
    assert estimate_count((record * count).encode()) == pytest.approx(count, rel=0.05)


@pytest.mark.parametrize("wrapping", ["```json\n{}\n```\n", "// exported today\n{}"])
def test_wrapped_json_keeps_its_meaning(wrapping):
    native = wrapping.format(GAMES["native"])
    assert [puzzle.position for puzzle in read_puzzles(native)] == [GAME]
    with pytest.raises(ReadError, match="Cage 1 needs"):
        list(read_puzzles(wrapping.format(ipuz(cages=[{"value": 3}]))))
    (puzzle,) = read_puzzles(wrapping.format(f'{{"board": {ROWS}, // not JSON\n}}'))
    assert grid_string(puzzle.position.givens) == W


@pytest.mark.parametrize("wrapping", ["```jsonl\n{}```\n", "// exported today\n{}"])
def test_wrapped_json_lines_keep_their_titles_and_rules(wrapping):
    cages = [{"sum": 8, "cells": ["r1c1", "r1c2"]}]
    lines = "".join(
        json.dumps({"title": title, "puzzle": W, "cages": cages}) + "\n" for title in ("A", "B")
    )
    puzzles = list(read_puzzles(wrapping.format(lines)))
    found = [(puzzle.title, puzzle.position.rules.cages) for puzzle in puzzles]
    assert found == [(title, ((8, (0, 1)),)) for title in ("A", "B")]


def test_blank_lines_above_xml_are_counted():
    with pytest.raises(ReadError, match="Line 4: Found 80"):
        list(read_puzzles(f'\n\n<?xml version="1.0"?>\n<opensudoku><game data="{W[1:]}"/>'))


def test_opensudoku_keeps_second_marks_colours_and_the_note():
    text = opensudoku(5, lambda mask: "0|3|7" if mask else "0|0|0", 'user_note="Hard" cells_data')
    (puzzle,) = read_puzzles(text)
    assert (puzzle.position.corner_marks[3], puzzle.position.colours[3]) == (3, 7)
    assert puzzle.source == "Hard"


def test_ipuz_text_is_html():
    (puzzle,) = read_puzzles(ipuz(title="<i>Caf&eacute;</i> 1 < 2", notes="A &lt;b&gt;<br/>B"))
    assert (puzzle.title, puzzle.source) == ("Café 1 < 2", "A <b>\nB")


@pytest.mark.parametrize("title", ["BMW club", "GIF puzzle", "BZh", "MZ 数独", "8BPS"])
def test_a_title_that_starts_like_a_signature_is_text(title):
    (puzzle,) = read_puzzles(f"{title}\n{NINE_LINES}".encode())
    assert (puzzle.title, grid_string(puzzle.position.givens)) == (title, W)


def test_lack_of_memory_is_named(monkeypatch):
    def exhausted(_data):
        raise MemoryError

    monkeypatch.setattr(reading, "decode", exhausted)
    with pytest.raises(ReadError, match="not enough memory"):
        list(read_puzzles(W))
