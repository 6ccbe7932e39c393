"""What a list of sentences paints at its lower edge."""

from sudoku_gui.ui.widgets.appearance import Appearance
from sudoku_gui.ui.widgets.sentence_list import SentenceList


def test_a_sentence_is_not_begun_where_only_the_tips_of_its_letters_would_show(qtbot):
    sentences = SentenceList("Conflicts", Appearance(None))
    qtbot.addWidget(sentences)
    sentences.show()

    def picture(texts, room):
        sentences.set_sentences(texts)
        sentences.setFixedSize(300, sentences.row_tops[1] + room)
        return sentences.viewport().grab().toImage()

    line = sentences.writer.line_height
    for room in range(line):
        assert picture(["First", "Second"], room) == picture(["First"], room)
    assert picture(["First", "Second"], 2 * line) != picture(["First"], 2 * line)
