import doctest
from pathlib import Path

from tests.puzzles import W
from tests.terminal import python


def test_the_api_and_the_check_command_load_neither_qt_nor_numpy():
    script = (
        "import sys, sudoku_gui.cli;"
        f"sudoku_gui.cli.main(['check', '{W}']);"
        "print('loaded:', sorted({'PySide6', 'numpy'} & set(sys.modules)))"
    )
    assert python("-c", script).out.splitlines()[-1] == "loaded: []"


def test_the_manual_examples_run():
    page = Path(__file__).parents[1] / "docs" / "python-api.md"
    failed, attempted = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert attempted
    assert not failed
