"""Matches the lines of two versions of a file in linear time."""

from collections.abc import Hashable, Iterable, Sequence
from difflib import Match, SequenceMatcher

_WINDOW_SIZES = (128, 512, 2048)
_MIN_ANCHOR_LENGTH = 4

Opcode = tuple[str, int, int, int, int]
"""As in difflib: a tag, then the start and end in the old lines, then those in the new lines."""


def _match_window(old: Sequence[Hashable], new: Sequence[Hashable], old_start: int, new_start: int) -> list[Match]:
    """The matches in the next lines, ending where the next window starts. A long insertion needs a larger window."""
    for size in _WINDOW_SIZES:
        old_window, new_window = old[old_start : old_start + size], new[new_start : new_start + size]
        blocks = SequenceMatcher(None, old_window, new_window).get_matching_blocks()
        if len(old_window) < size and len(new_window) < size:
            break
        anchors = [index for index, block in enumerate(blocks) if block.size >= _MIN_ANCHOR_LENGTH]
        if anchors:
            blocks = blocks[: anchors[-1] + 1]
            break
        if len(blocks) > size // 8:  # Nearly every line changed, and the short matches keep both sides aligned.
            blocks = blocks[:-1]
            break
    return [Match(old_start + block.a, new_start + block.b, block.size) for block in blocks]


class _WindowedMatcher(SequenceMatcher[Hashable]):
    """difflib is quadratic in the number of similar lines, so it gets one window at a time."""

    def __init__(self, old: Sequence[Hashable], new: Sequence[Hashable]) -> None:
        super().__init__(a=(), b=())
        self._blocks: list[Match] = []
        old_end = new_end = 0
        while old_end < len(old) and new_end < len(new):
            for block in _match_window(old, new, old_end, new_end):
                if self._blocks and self._blocks[-1].size and (block.a, block.b) == (old_end, new_end):
                    previous = self._blocks.pop()
                    block = previous._replace(size=previous.size + block.size)
                self._blocks.append(block)
                old_end, new_end = block.a + block.size, block.b + block.size
        self._blocks = [*(block for block in self._blocks if block.size), Match(len(old), len(new), 0)]

    def get_matching_blocks(self) -> list[Match]:
        return self._blocks


def compute_hunks(old: Sequence[Hashable], new: Sequence[Hashable], context_lines: int) -> Iterable[Sequence[Opcode]]:
    return _WindowedMatcher(old, new).get_grouped_opcodes(context_lines)
