"""The windowed matcher gives a correct and small edit script for files that span many windows."""

import random

from paddle_upgrade.report.line_matcher import compute_hunks


def apply_hunks(old, new):
    result, position, changed_count = [], 0, 0
    for hunk in compute_hunks(old, new, 3):
        for tag, old_start, old_end, new_start, new_end in hunk:
            if tag != "equal":
                result += old[position:old_start] + new[new_start:new_end]
                position = old_end
                changed_count += old_end - old_start + new_end - new_start
    return result + old[position:], changed_count


def test_random_edits_are_reproduced():
    generator = random.Random(3)
    for _ in range(60):
        old = [generator.randrange(generator.choice([3, 50, 10**6])) for _ in range(generator.randrange(700))]
        new = list(old)
        for _ in range(generator.randrange(12)):
            start = generator.randint(0, len(new))
            new[start : start + generator.choice([0, 1, 200])] = [-1] * generator.choice([0, 1, 200])
        assert apply_hunks(old, new)[0] == new


def test_insertion_longer_than_the_first_window_is_one_change():
    old = list(range(1000))
    new = [*old[:300], *range(-400, 0), *old[300:]]
    assert apply_hunks(old, new) == (new, 400)
