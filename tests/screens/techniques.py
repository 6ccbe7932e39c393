"""Solving techniques."""

from PySide6.QtWidgets import QComboBox

from tests.screens.staging import choose, screen


@screen
def techniques(user):
    choose(user, "Solving &Techniques")
    next(box for box in user.window.findChildren(QComboBox)).setCurrentIndex(9)
