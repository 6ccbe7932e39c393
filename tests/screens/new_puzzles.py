"""The dialogs that make puzzles."""

from sudoku_gui.i18n import _
from tests.screens.staging import add_dialog, choose, screen


@screen
def new_small_puzzle(user):
    choose(user, "New Pu&zzle to Solve…")
    user.enter_dialog()
    user.tab_to(_("Variant"))
    user.press("End")


@screen
def new_puzzle_with_blanks(user):
    choose(user, "New Pu&zzle to Solve…")
    user.enter_dialog()
    user.tab_to(_("Ask for"))
    user.press("Down")


@screen
def new_puzzle_refused(user):
    new_puzzle_with_blanks(user)
    user.press("Tab", "Ctrl+A", "8", "0", "Tab")


@screen
def print_small_set(user):
    user.choose_variant(_("6×6"))
    choose(user, "Print &New Puzzles…")
    user.enter_dialog()
    user.wait_for_workers()


add_dialog("new_puzzle", "New Pu&zzle to Solve…")
add_dialog("starters", "Sta&rter Puzzles…")
add_dialog("print_set", "Print &New Puzzles…")
