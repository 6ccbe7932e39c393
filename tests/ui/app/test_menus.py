import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolBar

from tests.user import menu_path, menu_paths, submenu_of


def is_on_any_keyboard(keys):
    return keys[0].key() <= Qt.Key.Key_F12


def test_every_action_is_in_a_menu_but_the_keys_that_skip_a_step_or_serve_a_remote(user):
    listed = {path[-1] for path in menu_paths(user.window.menuBar())}
    unlisted = [action.text() for action in user.window.actions() if action not in listed]
    assert unlisted == [
        "Save to the Same File",
        "Compare: Ask About a Cell",
        "Proofread",
        "Compare: Type It Again",
        "Next Step",
        "Previous Step",
    ]


def test_the_menus_have_at_most_45_items_together(user):
    items = {path[1] for path in menu_paths(user.window.menuBar())}  # a submenu counts as one
    assert 30 < len(items) <= 45


def test_choosing_fails_for_an_action_that_no_menu_has(user):
    with pytest.raises(LookupError):
        user.choose("Next Step")


def test_choosing_works_wherever_the_pointer_was_left(user):
    user.type("12")
    user.choose("Copy Clues")  # which puts the menu in its place
    title, entry = menu_path(user.window.menuBar(), "Copy Clues")
    menu = submenu_of(user.window.menuBar(), title)
    place = user.window.mapFromGlobal(menu.mapToGlobal(menu.actionGeometry(entry).center()))
    QTest.mouseMove(user.window.windowHandle(), place)
    QApplication.clipboard().clear()
    user.choose("Copy Clues")
    assert QApplication.clipboard().text().startswith("12.")


def test_a_shortcut_works(user):
    user.type("12")
    user.press("Ctrl+Z")
    assert user.grid[:2] == "1."


@pytest.mark.parametrize("in_classroom", [False, True])
def test_every_shortcut_reaches_its_own_action(user, in_classroom):
    if in_classroom:
        user.press("F11")
    wanted, triggered = [], []
    for action in user.window.actions():
        if action.shortcuts():
            action.triggered.disconnect()  # or Quit would end the test
            action.triggered.connect(lambda _checked, each=action: triggered.append(each.text()))
            action.setEnabled(True)
        # QTest cannot press keys such as a multimedia keyboard's Copy.
        for keys in filter(is_on_any_keyboard, action.shortcuts()):
            wanted.append(action.text())
            user.press(keys)
    assert triggered == wanted
    assert len(wanted) > 20


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_the_toolbar_leaves_nothing_out_at_any_width(speak, launch, language):
    speak(language)
    window = launch().window
    bar = window.findChild(QToolBar)
    window.resize(1040, 600)
    QApplication.processEvents()
    with_every_text = bar.sizeHint().width()
    for width in (*range(1040, 759, -20), 1040):
        window.resize(width, 600)
        QApplication.processEvents()
        assert all(bar.widgetForAction(each).isVisible() for each in bar.actions())
    assert bar.sizeHint().width() == with_every_text


def test_the_toolbar_follows_its_actions(user):
    assert not user.button("Undo").isEnabled()
    user.type("12")
    user.click("Undo")
    assert user.grid[:2] == "1."
    user.click("Redo")
    assert (user.grid[:2], user.button("Redo").isEnabled()) == ("12", False)
