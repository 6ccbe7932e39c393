import pytest

from tests.puzzles import EMPTY, W, changed

pytest.importorskip("cv2", reason="the photo extra is not installed")

from tests.vision.rendering import photo_of


def test_each_picture_gets_a_reading_or_an_error(cli, tmp_path):
    good, bad = tmp_path / "good.jpg", tmp_path / "bad.jpg"
    good.write_bytes(photo_of(W))
    bad.write_text("not a picture")
    assert cli("scan", good).status == 0
    outcome = cli("scan", bad, good, "--json")
    failure, reading = outcome.records
    assert (outcome.status, set(failure)) == (2, {"file", "error"})
    assert (reading["file"], reading["givens"], reading["entries"]) == (str(good), W, EMPTY)


def test_a_misprint_is_read_as_it_stands(cli, tmp_path):
    misprint = changed(W, r1c1=8)
    (tmp_path / "misprint.jpg").write_bytes(photo_of(misprint))
    outcome = cli("scan", tmp_path / "misprint.jpg", "--json")
    assert (outcome.status, outcome.record["givens"]) == (1, misprint)
