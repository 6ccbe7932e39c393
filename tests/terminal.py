"""Running the command, and reading what it printed."""

import json
import os
import subprocess
import sys
from typing import NamedTuple


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def record(self):
        (only,) = self.records
        return only


def python(*arguments, stdin="", **changes):
    """Run a new interpreter. A variable set to None is taken out of its environment."""
    environment = {name: text for name, text in (os.environ | changes).items() if text is not None}
    done = subprocess.run(
        [sys.executable, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env=environment,
        timeout=120,
    )
    return Outcome(done.returncode, done.stdout, done.stderr)
