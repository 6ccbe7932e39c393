"""Reads the arguments and hands them to a command."""

import os
import sys
from argparse import ArgumentParser
from io import TextIOWrapper
from pathlib import Path

from sudoku_gui import __version__
from sudoku_gui.cli import check, convert, diagnose, explain, generate, printing, rate, scan, solve
from sudoku_gui.cli.inputs import input_help, locate
from sudoku_gui.cli.status import complain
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
}


def run(arguments: list[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # for consoles with a narrow encoding
    arguments = [_shielded(argument) for argument in arguments]
    try:
        if len(arguments) == 1 and _is_input(arguments[0]):
            return _open_window(arguments[0])
        options = _parser().parse_args(arguments)
        status: int = _COMMANDS[options.command].run(options)
    except UserError as error:
        return complain(error)
    sys.stdout.flush()
    return status


def _open_window(argument: str) -> int:
    source = locate(argument)
    if isinstance(source, Path) and not os.path.exists(source):  # noqa: PTH110
        message = _("“{argument}” is neither a command nor a file. Try --help.")
        return complain(message.format(argument=argument))
    return open_window(source)


def _is_input(argument: str) -> bool:
    return argument not in _COMMANDS and (argument == "-" or not argument.startswith("-"))


def _shielded(argument: str) -> str:
    """A puzzle that starts with a dash for a blank must not be taken for an option."""
    is_puzzle = len(argument) > 40 and argument.startswith("-") and "=" not in argument
    return f" {argument}" if is_puzzle else argument


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="sudoku-gui",
        usage="%(prog)s [INPUT]\n       %(prog)s COMMAND ...",
        description=_("Type, check and teach Sudoku. With no command, the window opens."),
        epilog=_("INPUT is {kinds}.").format(kinds=input_help()),
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(
        dest="command", metavar="COMMAND", prog=parser.prog, required=True
    )
    for name, command in _COMMANDS.items():
        summary = _(command.SUMMARY)
        command.add_arguments(commands.add_parser(name, help=summary, description=summary))
    return parser
