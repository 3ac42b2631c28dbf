"""Detects statements that would overflow the native stack of libcst's parser, which crashes the process."""

import io
import keyword
import tokenize
from dataclasses import dataclass

from paddle_upgrade.rewrite.line_wrapping import CLOSING_BRACKETS, OPENING_BRACKETS

MAX_DEPTH = 2000
"""libcst nests one level for each operator of `a + b + c`, each attribute or call, and each adjacent string."""
_STRING_STARTS = (tokenize.STRING, tokenize.FSTRING_START, tokenize.TSTRING_START)


@dataclass
class _BracketLevel:
    """An upper bound of the depth of the code in one pair of brackets, as far as it has been read."""

    previous_item_depth: int = 0
    operator_count: int = 0
    previous_operand_depth: int = 0
    operand_depth: int = 0

    @property
    def depth(self) -> int:
        return max(self.previous_item_depth, self.operator_count + max(self.previous_operand_depth, self.operand_depth))


def exceeds_max_depth(code: str) -> bool:
    if len(code) <= MAX_DEPTH:
        return False
    levels = [_BracketLevel()]
    for token in tokenize.generate_tokens(io.StringIO(code + "\n").readline):
        level = levels[-1]
        operator = token.string if token.type == tokenize.OP else ""
        if operator in OPENING_BRACKETS:
            levels.append(_BracketLevel())
        elif operator in CLOSING_BRACKETS:
            levels.pop()
            levels[-1].operand_depth = max(levels[-1].operand_depth, level.depth) + 1
        elif operator in (",", ";"):
            levels[-1] = _BracketLevel(level.depth)
        elif operator == "." or token.type in _STRING_STARTS:
            level.operand_depth += 1
        elif operator or keyword.iskeyword(token.string):
            level.operator_count += 1
            level.previous_operand_depth = max(level.previous_operand_depth, level.operand_depth)
            level.operand_depth = 0
        if levels[-1].depth > MAX_DEPTH:
            return True
    return False
