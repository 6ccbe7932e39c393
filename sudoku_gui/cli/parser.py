"""Reads the arguments and hands them to a command."""

import os
from argparse import ArgumentParser
from pathlib import Path

from sudoku_gui import __version__
from sudoku_gui.cli import (
    check,
    convert,
    desktop,
    diagnose,
    explain,
    generate,
    printing,
    rate,
    scan,
    solve,
)
from sudoku_gui.cli.inputs import is_option, locate
from sudoku_gui.cli.phrases import translated_argparse
from sudoku_gui.cli.window import open_window
from sudoku_gui.errors import UserError
from sudoku_gui.i18n import _

_COMMANDS = {
    "check": check,
    "solve": solve,
    "diagnose": diagnose,
    "explain": explain,
    "rate": rate,
    "generate": generate,
    "scan": scan,
    "convert": convert,
    "print": printing,
    "desktop": desktop,
}


def run(arguments: list[str]) -> int:
    arguments = [_shielded(argument) for argument in arguments]
    if len(arguments) == 1 and arguments[0] not in _COMMANDS and not is_option(arguments[0]):
        return _open_window(arguments[0])
    with translated_argparse():
        options = _parser().parse_args(arguments)
    status: int = _COMMANDS[options.command].run(options)
    return status


def _open_window(argument: str) -> int:
    source = locate(argument)
    if isinstance(source, Path) and not os.path.exists(source):  # noqa: PTH110
        message = _("“{argument}” is neither a command nor a file. Try --help.")
        raise UserError(message.format(argument=argument))
    return open_window(source)


def _shielded(argument: str) -> str:
    """argparse must not take a puzzle that starts with a dash for an option."""
    is_puzzle = argument.startswith("-") and argument != "-" and not is_option(argument)
    return f" {argument}" if is_puzzle else argument


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="sudoku-gui",
        usage="%(prog)s [INPUT]\n       %(prog)s COMMAND ...",
        description=_("Type, check and teach Sudoku. With no command, the window opens."),
        epilog=_("INPUT is a file, - for standard input, or the puzzle itself."),
    )
    parser.add_argument(
        "--version",
        action="version",
        version=f"%(prog)s {__version__}",
        help=_("show the version and exit"),
    )
    commands = parser.add_subparsers(
        dest="command", metavar="COMMAND", prog=parser.prog, required=True
    )
    for name, command in _COMMANDS.items():
        summary = _(command.SUMMARY)
        command.add_arguments(commands.add_parser(name, help=summary, description=summary))
    return parser
