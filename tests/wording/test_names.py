import pytest

from sudoku_gui.wording.names import (
    capitalised,
    listed,
    listed_clauses,
    listed_ordinals,
    sentences,
)


@pytest.mark.parametrize(
    ("join", "english", "chinese"),
    [
        (listed, "1, 2 and 3", "1、2和3"),
        (listed_ordinals, "1, 2 and 3", "1、2、3"),
        (listed_clauses, "1, 2 and 3", "1，2，3"),
        (sentences, "1 2 3", "123"),
    ],
)
def test_each_language_joins_in_its_own_way(speak, join, english, chinese):
    assert (join([]), join(["1"]), join(["1", "2", "3"])) == ("", "1", english)
    speak("zh_CN")
    assert join(["1", "2", "3"]) == chinese


def test_an_empty_sentence_leaves_no_gap():
    assert sentences(["", "One {brace}.", "", "Two."]) == "One {brace}. Two."


def test_a_capital_goes_on_a_word_but_not_on_the_name_of_a_cell():
    assert capitalised("row 6 holds 7.") == "Row 6 holds 7."
    assert capitalised("r1c1是空格。") == "r1c1是空格。"
