"""The player of the five checking methods."""

from sudoku_gui.i18n import _
from tests.puzzles import W
from tests.screens.staging import choose, project, screen


@screen
def player(user):
    user.paste(W)
    choose(user, "&Five Methods")
    user.press(*["PgDown"] * 3)


@screen
def classroom_player(user):
    player(user)
    project(user)


@screen
def player_6x6(user):
    user.choose_variant(_("6×6"))
    user.qtbot.wait(100)  # a submenu gives the focus back late
    user.activate()
    choose(user, "&Five Methods")
