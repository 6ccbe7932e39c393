"""Runs the benchmarks, each in a process of its own, and fails if a target is missed."""

import argparse
import importlib
import os
import pkgutil
import subprocess
import sys
import tempfile

import benchmarks
from benchmarks.support.report import Report

NAMES = [
    module.name
    for module in pkgutil.iter_modules(benchmarks.__path__)
    if not module.ispkg and module.name != "__main__"
]


def run_here(name):
    module = importlib.import_module(f"benchmarks.{name}")
    print(f"\n{name}: {module.__doc__.splitlines()[0]}", flush=True)
    report = Report()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SUDOKU_GUI_HOME=home, SUDOKU_GUI_LANG="en")
        module.run(report)
    return 1 if report.missed else 0


def main():
    parser = argparse.ArgumentParser(prog="scripts/bench")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(NAMES))
    names = parser.parse_args().names or NAMES
    if unknown := set(names) - set(NAMES):
        parser.error(f"no benchmark is called {', '.join(unknown)}")
    if len(names) == 1:
        return run_here(names[0])
    return max(subprocess.call([sys.executable, "-m", "benchmarks", name]) for name in names)


if __name__ == "__main__":
    sys.exit(main())
