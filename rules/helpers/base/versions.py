"""The releases that version tests were written for, so that they keep choosing the same branch."""

from __future__ import annotations


class version_1x:
    """Replaces `paddle.version` in tests: the upgraded code follows the branch that ran on 1.8.5."""

    full_version, major, minor, patch = "1.8.5", "1", "8", "5"


class version_2x:
    """Replaces `paddle.version` in tests for Paddle 2, whose branch is also the right one on Paddle 3."""

    full_version, major = "2.6.2", "2"
