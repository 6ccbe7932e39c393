import re
import tomllib

import pytest
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QTextCursor
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QApplication, QLineEdit, QListWidget, QTextBrowser

from sudoku_gui import assets
from sudoku_gui.assets import shipped
from sudoku_gui.i18n import _
from sudoku_gui.render.theme import DARK
from sudoku_gui.ui.app.manual import pages
from sudoku_gui.ui.app.manual.pages import Place
from sudoku_gui.ui.app.manual.typesetting import runs
from sudoku_gui.ui.app.manual.window import ManualWindow
from tests.printed import needs_qts_print_dialog, pages_of

EVERY_PAGE = [
    path.relative_to(shipped()).as_posix()
    for pattern in ("README*.md", "CHANGELOG.md", "docs/**/*.md")
    for path in sorted(shipped().glob(pattern))
]


class Reader:
    def __init__(self, user):
        self.user = user
        user.choose(_("&Manual"))
        self.window = user.window.findChild(ManualWindow)
        user.activate(self.window)
        self.view = self.window.findChild(QTextBrowser)
        self.list = self.window.findChild(QListWidget)

    @property
    def topics(self):
        return [self.list.item(row).text() for row in range(self.list.count())]

    @property
    def title(self):
        return self.view.document().begin().text()

    @property
    def top_line(self):
        return self.view.cursorForPosition(QPoint(20, 4)).block().text()

    def links(self):
        found = runs(self.view.document())
        return {style.anchorHref(): run for run, style in found if style.isAnchor()}

    def sees(self, cursor):
        return self.view.viewport().rect().contains(self.view.cursorRect(cursor).center())

    def click_link(self, address):
        cursor = QTextCursor(self.view.document())
        cursor.setPosition(self.links()[address].selectionEnd() - 1)
        self.view.setTextCursor(cursor)  # which scrolls to it
        place = self.view.cursorRect(cursor).center() + QPoint(2, 0)
        self.user.qtbot.mouseClick(self.view.viewport(), Qt.MouseButton.LeftButton, pos=place)

    def search(self, words):
        self.user.press("Ctrl+F")
        self.user.type(words)


@pytest.fixture
def reader(user):
    return Reader(user)


@pytest.fixture(autouse=True)
def browsed(monkeypatch):
    """The addresses that were given to the user's browser."""
    addresses = []
    monkeypatch.setattr(
        QDesktopServices, "openUrl", lambda link: addresses.append(link.toString()) or True
    )
    return addresses


@pytest.fixture
def own_manual(user, tmp_path, monkeypatch):
    """Opens a manual whose contents list a page ``docs/a.md``, and one that is missing."""

    def open_with(text):
        (tmp_path / "docs").mkdir()
        (tmp_path / "README.md").write_text(
            "# Home\n## Manual\n\n### All\n| [A](docs/a.md) |\n| [B](docs/b.md) |"
        )
        (tmp_path / "docs/a.md").write_bytes(text.encode())
        monkeypatch.setattr(assets, "_ROOT", tmp_path)
        return Reader(user)

    return open_with


def test_there_is_one_manual_and_the_board_works_beside_it(user, reader):
    user.activate()
    user.type("5")
    assert user.grid.startswith("5.")
    user.press("F1")
    user.click("Manual")
    assert user.window.findChildren(ManualWindow) == [reader.window]


def test_the_contents_list_every_page_and_a_click_opens_one(user, reader):
    listed = {page for part in pages.contents().values() for page in part}
    assert {page for page in EVERY_PAGE if page.startswith("docs/")} <= listed
    assert reader.topics[1] == "Guide"
    assert "Reference" in reader.topics
    place = reader.list.visualItemRect(reader.list.item(2)).center()
    user.qtbot.mouseClick(reader.list.viewport(), Qt.MouseButton.LeftButton, pos=place)
    assert reader.title == reader.topics[2] != reader.topics[0]
    user.click("Back", reader.window)
    assert reader.title == reader.list.currentItem().text() == "Sudoku GUI"
    assert not user.button("Back", reader.window).isEnabled()


@pytest.mark.parametrize("page", EVERY_PAGE)
def test_every_link_resolves_and_pictures_fit(reader, browsed, page):
    reader.window.resize(800, 600)
    reader.view.visit(Place(page))
    QApplication.processEvents()
    for _run, style in runs(reader.view.document()):
        if style.isImageFormat():
            name = QUrl(style.toImageFormat().name())
            picture = reader.view.document().resource(2, name)
            assert 0 < picture.deviceIndependentSize().width() < reader.view.viewport().width()
    text, links = reader.view.toPlainText(), list(reader.links())
    for address in re.findall(r"(?<!!)\[[^]]+]\(([^) ]+)\)", shipped(page).read_text("utf-8")):
        if address not in links:
            name = pages.target(page, QUrl(address)).page
            assert shipped(name).exists()
            assert re.search(rf"{name}(, | \()in the source code", text)
    for address in links:
        reader.view.visit(Place(page))
        reader.click_link(address)
        if address.startswith("https:"):
            assert (browsed.pop(), reader.view.place) == (address, Place(page))
            continue
        place = pages.target(page, QUrl(address))
        assert reader.view.place == place
        if place.anchor:
            heading = reader.view.textCursor()
            assert heading.blockFormat().headingLevel(), address
            assert re.sub(r"\W", "", heading.block().text().lower()) == place.anchor.replace(
                "-", ""
            )
            assert reader.sees(heading), address
    assert browsed == []


def test_back_and_forward_return_to_where_the_reader_was(user, reader):
    reader.search("second lesson plan")
    user.press("Return", "PgUp")
    user.qtbot.waitUntil(lambda: not reader.top_line.startswith("Second lesson"))
    line = reader.top_line
    user.press("Alt+Left")
    assert reader.title == "Sudoku GUI"
    user.press("Alt+Right")
    assert (reader.title, reader.top_line) == ("Teacher's guide", line)
    assert not user.button("Forward", reader.window).isEnabled()


def test_links_are_followed_by_keyboard(user, own_manual):
    reader = own_manual("# A\n")
    user.press("Return", "Tab", "Return")
    assert reader.title == "A"


def test_search_puts_headings_first_and_shows_a_match_far_down_its_section(user, own_manual):
    filler = "Words.\n\n" * 90
    reader = own_manual(f"# A\n## One\n{filler}A red fish.\n## Fish\nRed.\n## Two\nSelfish, red.")
    reader.search("RED fis")
    assert reader.topics == ["A › Fish", "A › One"]
    assert "2 sections" in user.text
    user.press("Down", "Down", "Return")
    assert reader.view.hasFocus()
    marks = reader.view.extraSelections()
    assert "red" in [each.cursor.selectedText() for each in marks if reader.sees(each.cursor)]
    assert reader.sees(reader.view.document().find("A red fish"))


def test_search_answers_everyday_questions_from_the_guide(user, reader):
    for query, heading in {
        "backup": "Back up your puzzles",
        "How do I print?": "print",
        "dark mode": "Change the look",
        "bigger text": "Change the look",
        "whiteboard": "Teach on a projector",
        "start over": "start again",
        "pencil marks": "Write pencil marks",
    }.items():
        reader.search(query)
        assert heading.lower() in reader.topics[0].lower(), query


@pytest.mark.parametrize("query", ["zebra", "[*\\", "?", "<b>"])
def test_search_says_when_nothing_is_found_and_escape_brings_the_contents_back(user, reader, query):
    contents = reader.topics
    reader.search(query)
    user.press("Down", "Return")
    assert reader.topics == []
    assert "Nothing was found" in user.text
    user.press("Esc")
    assert (reader.topics, reader.window.findChild(QLineEdit).text()) == (contents, "")


def test_anchors_are_githubs_and_a_page_may_be_saved_in_any_way(own_manual):
    reader = own_manual("\ufeff# A\r\n## 4×4, `x_y` (Ctrl+K)\r\n## Same\r\n## Same\r\n")
    assert reader.topics[2] == "A"
    found = pages.sections("docs/a.md", pages.read("docs/a.md"))
    assert [each.place.anchor for each in found] == ["a", "44-x_y-ctrlk", "same", "same-1"]


def test_an_empty_cell_of_a_table_keeps_its_column(user, own_manual):
    reader = own_manual("# A\n| a | b | c |\n|---|---|---|\n| yes | | |\n| 1 | 2 | 3 |")
    user.press("Down", "Down")
    table = reader.view.document().find("yes").currentTable()
    assert [table.cellAt(1, column).columnSpan() for column in range(3)] == [1, 1, 1]


def test_a_missing_page_says_so(user, own_manual):
    reader = own_manual("# A")
    user.press("Down", "End")
    assert "docs/b.md cannot be read" in reader.view.toPlainText()


def test_a_web_link_gives_its_address_where_there_is_no_browser(user, own_manual, monkeypatch):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _link: False)
    reader = own_manual("# A\n[site](https://example.invalid/a)")
    user.press("Down", "Down")
    reader.click_link("https://example.invalid/a")
    assert "No browser could open https://example.invalid/a" in user.text


def test_links_follow_the_theme(user, reader):
    user.activate()
    user.choose("Dark")
    colours = {run.charFormat().foreground().color().name() for run in reader.links().values()}
    assert colours == {DARK.accent.lower()}


@needs_qts_print_dialog
def test_the_lesson_plans_print(user, reader, tmp_path):
    reader.search("lesson plans")
    user.press("Return", "Ctrl+P")
    chooser = reader.window.findChild(QPrintDialog)
    chooser.printer().setOutputFileName(str(tmp_path / "a.pdf"))
    chooser.done(QPrintDialog.DialogCode.Accepted)
    assert "First lesson plan" in " ".join(pages_of(tmp_path / "a.pdf"))


def test_windows_with_no_printer_says_so(user, reader, windows_printer):
    windows_printer(QPrinter.OutputFormat.PdfFormat)
    user.press("Ctrl+P")
    assert "This computer has no printer." in user.text


def test_chinese_says_that_the_manual_is_in_english(speak, launch):
    speak("zh_CN")
    assert "只有英文版" in Reader(launch()).user.text


def test_about_leads_to_the_licence_of_every_library(user):
    user.choose("About Sudoku GUI")
    user.enter_dialog()
    user.click("Licences")
    view = user.window.findChild(ManualWindow).findChild(QTextBrowser)
    project = tomllib.loads(shipped("pyproject.toml").read_text(encoding="utf-8"))["project"]
    for requirement in project["dependencies"] + project["optional-dependencies"]["photo"]:
        assert requirement.partition(">")[0] in view.toPlainText()
    links = {style.anchorHref() for _run, style in runs(view.document()) if style.isAnchor()}
    assert {"../../LICENSE", "../model-credits.txt"} <= links
    assert "in the source code" not in view.toPlainText()


def test_a_page_scrolls_sideways_only_if_more_than_its_margin_is_cut_off(reader):
    view, shown = reader.view, set()
    for width in (500, 800, 900):
        reader.window.resize(width, 600)
        for page in EVERY_PAGE:
            reader.window.show_page(page)
            QApplication.processEvents()
            text_width = view.document().size().width() - view.document().documentMargin()
            is_cut = text_width > view.viewport().width()
            assert view.horizontalScrollBar().isVisible() == is_cut, (page, width)
            shown.add(is_cut)
    assert shown == {True, False}
