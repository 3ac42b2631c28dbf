"""The prefixes that IPython strips from the lines of a cell: the indent of its first line, and pasted prompts."""

import re

from paddle_upgrade.syntax.cell_lexer import get_indent, match_prefix

_FIRST_PROMPT = re.compile(r">>>(?: |$)|In \[\d+\]: ")
_ANY_PROMPT = re.compile(r">>>(?: |$)|In \[\d+\]: | *\.{3,}: ?|\.\.\.(?: |$)")


class CellPrefixes:
    def __init__(self, lines: list[str]) -> None:
        code_lines = [line for line in lines if line.strip()]
        self._indent = get_indent(code_lines[0]) if code_lines else ""
        self.stripped_lines = [line.removeprefix(self._indent) for line in lines]
        self._prompts: list[str] = []
        self._primary_prompt = self._find_primary_prompt(code_lines)
        if self._primary_prompt:
            self._prompts = [match_prefix(_ANY_PROMPT, line) for line in self.stripped_lines]
            self.stripped_lines = list(map(str.removeprefix, self.stripped_lines, self._prompts, strict=True))

    def _find_primary_prompt(self, code_lines: list[str]) -> str:
        """A selection often starts after the first prompt. Later prompts may be a doctest inside a string."""
        for line in code_lines[:2]:
            if prompt := match_prefix(_FIRST_PROMPT, line.removeprefix(self._indent)):
                return prompt
            if '"""' in line or "'''" in line:
                break
        return ""

    def restore_prefixes(self, lines: list[str], first: int, last: int) -> list[str]:
        """`lines` replace the cell's lines `first` to `last`, counted from 1."""
        if self._primary_prompt:
            replaced = slice(first - 1, last)
            prompts = dict(zip(self.stripped_lines[replaced], self._prompts[replaced], strict=True))
            lines = [prompts.get(line, self._get_prompt(line)) + line for line in lines]
        return [self._indent + line if line else line for line in lines]

    def _get_prompt(self, line: str) -> str:
        is_classic = self._primary_prompt.startswith(">")
        if line and not get_indent(line):
            return ">>> " if is_classic else self._primary_prompt
        return "... " if is_classic else "...: ".rjust(len(self._primary_prompt))
