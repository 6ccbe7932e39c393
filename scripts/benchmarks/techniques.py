"""The share of HoDoKu's library of cases that each technique finds.

A pattern must give exactly the stated result: in one step, or in two for a Siamese or dual case.
Many chains make the same elimination, so a chain case counts when the steps found cover it.
"""

from sudoku_gui.logic.engine import catalogue
from tests import reglib, shared_data


def run(report):
    if not shared_data.DATA.is_dir():
        report.skip(shared_data.ABSENT)
        return
    negatives = fired = 0
    for key in reglib.PATTERN_CODES | reglib.CHAIN_CODES:
        if key not in catalogue():
            report.skip(f"{key} is not built")
            continue
        find, is_pattern = catalogue()[key].find, key in reglib.PATTERN_CODES
        found = []
        for case in reglib.cases(key):
            steps = find(case.state)
            if case.is_negative:
                negatives += 1
                fired += any(steps)
            else:
                found.append(case.is_found_in(steps) if is_pattern else case.is_covered_by(steps))
        name = f"{key}: {sum(found)} of {len(found)} {'found' if is_pattern else 'covered'}"
        share = 100 * sum(found) / len(found)
        report.figure(name, share, "%", at_least=100 if is_pattern else None)
    report.figure(f"fired on, of {negatives} negative cases", fired, at_most=0)
