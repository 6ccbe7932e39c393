"""Prints figures beside their targets."""

import math


class Report:
    def __init__(self):
        self.missed = False

    def figure(self, name, value, unit="", *, at_most=None, at_least=None):
        verdict = ""
        if at_most is not None or at_least is not None:
            holds = value <= at_most if at_least is None else value >= at_least
            target = f"at most {at_most}" if at_least is None else f"at least {at_least}"
            verdict = f"{'ok' if holds else 'MISSED'} ({target})"
            self.missed |= not holds
        shown = f"{value:,}" if isinstance(value, int) else f"{value:,.3f}"
        print(f"  {name:<66}{shown:>11} {unit:<4}{verdict}".rstrip(), flush=True)

    def skip(self, reason):
        print(f"  skipped: {reason}", flush=True)


def percentile(values, share):
    return sorted(values)[math.ceil(len(values) * share / 100) - 1]
