"""The Learn tab: a list of activities, of which one at a time takes its place."""

from functools import partial
from importlib import import_module
from typing import NamedTuple

from sudoku_gui.i18n import N_, _
from sudoku_gui.ui.panels.activity import Activity
from sudoku_gui.ui.panels.panel import Panel
from sudoku_gui.ui.widgets.basics import Button, Card, Text, column, row
from sudoku_gui.ui.workbench import Workbench


class Listing(NamedTuple):
    label: str
    menu_text: str
    module: str  # beside this one; loaded when the activity is first opened
    name: str


LESSONS = Listing(N_("Lessons"), N_("&Lessons"), "lessons", "LessonsActivity")

GROUPS = {
    N_("Learn the rules"): (
        LESSONS,
        Listing(N_("Practice"), N_("&Practice"), "practice", "PracticeActivity"),
        Listing(
            N_("Solving techniques"), N_("Solving &Techniques"), "techniques", "TechniquesActivity"
        ),
    ),
    N_("On the grid in front of you"): (
        Listing(N_("Why not here?"), N_("Why &Not Here?"), "why_not", "WhyNotActivity"),
        Listing(N_("Where can it go?"), N_("Where Can It &Go?"), "where", "WhereActivity"),
    ),
    N_("How a computer checks"): (
        Listing(
            N_("Bitmask inspector"), N_("&Bitmask Inspector"), "inspector", "InspectorActivity"
        ),
        Listing(N_("Five methods"), N_("&Five Methods"), "player", "PlayerActivity"),
    ),
}


class LearnPanel(Panel):
    def __init__(self, bench: Workbench) -> None:
        super().__init__()
        self._bench = bench
        self.set_home(*(self._group(*group) for group in GROUPS.items()))

    @property
    def needs_keypad(self) -> bool:
        return self.tool is not None and self.tool.needs_keypad

    def start(self, listing: Listing) -> None:
        module = import_module(f"{__package__}.{listing.module}")
        activity: Activity = self._bench.part(getattr(module, listing.name))
        self.open_tool(activity)

    def _group(self, heading: str, listings: tuple[Listing, ...]) -> Card:
        buttons = [Button(_(each.label), partial(self.start, each)) for each in listings]
        pairs = (row(*buttons[at : at + 2]) for at in range(0, len(buttons), 2))
        return Card(Text(_(heading), "strong"), column(*pairs, spacing=6))
