"""Practice games and worksheets."""

from tests.screens.staging import add_dialog, choose, screen


@screen
def practice(user):
    choose(user, "&Practice")


add_dialog("worksheet", "Print a &Worksheet…")
