"""Translates one IPython magic to a Python statement with the same names in it, and translates edits of that back."""

import ast
import re
import shlex
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath

from paddle_upgrade.syntax.cell_lexer import is_python, join_lines, match_prefix
from paddle_upgrade.syntax.parsed_source import parse_source

# IPython runs these without `%`: its own line magics, its default aliases, and those of common kernels and extensions.
AUTOMAGIC_NAMES = frozenset(
    """alias alias_magic autoawait autocall automagic autoreload autosave aimport bookmark cat cd clear code_wrap colors
    conda config cp debug dhist dirs doctest_mode ed edit env gui hist history killbgscripts ldir less lf lk ll load
    load_ext loadpy logoff logon logstart logstate logstop ls lsmagic lx macro magic mamba man matplotlib micromamba
    mkdir more mv notebook page pastebin pdb pdef pdoc pfile pinfo pinfo2 pip pip3 popd pprint precision prun psearch
    psource pushd pwd pycat pylab quickref recall rehashx reload_ext rep rerun reset reset_selective rm rmdir run save
    sc set_env sx system tb time timeit unalias unload_ext uv who who_ls whos xdel xmode""".split()
)
_CODE_WRAPPER = re.compile(r"%{0,2}(?:time|timeit|prun|memit|debug)(?: +-[nrplsTDvb] *\S+| +-[\w-]+)* +")
_CHANGE_DIRECTORY = re.compile(r"%?(?:cd|pushd)(?: +-q)?(?: +|$)")
_RUN = re.compile(r"%?run +")
_SCRIPT_SUFFIXES = (".py", ".ipynb")
_INTERPOLATION = re.compile(r"\{\{|\$\$|\{(?P<braced>[^{}\n]+)\}|\$(?P<dotted>\w+(?:\.\w+)+)")


@dataclass(frozen=True)
class MaskedMagic:
    """A magic that holds no Python code."""

    source: str
    """Its lines in the cell, from the end of the indent."""
    placeholder: str

    def apply_edit(self, statement: str) -> str:
        """The magic that corresponds to `statement`, an edited placeholder."""
        return self.source


@dataclass(frozen=True)
class RunMagic(MaskedMagic):
    script_path: str


@dataclass(frozen=True)
class CodeMagic(MaskedMagic):
    """Its placeholder is the code that it runs."""

    targets: str
    """Such as `x = `, before the magic."""
    wrapper: str
    """Such as `%time `."""

    def apply_edit(self, statement: str) -> str:
        code = join_lines(statement).strip()
        if not is_python(code):  # The statement was removed, and at most a comment is left.
            return self.wrapper.rstrip() if self.wrapper.startswith("%%") else code
        targets = self.targets if code.startswith(self.targets) else ""
        return targets + self.wrapper + code.removeprefix(targets)


@dataclass(frozen=True)
class _InterpolatingMagic(MaskedMagic):
    """Its placeholder is a call with a one-item list for each interpolated expression."""

    fields: tuple[re.Match[str], ...]

    def apply_edit(self, statement: str) -> str:
        code = statement.strip()
        call = parse_source(code).body[0].value  # type: ignore[attr-defined]
        result = self.source
        for field, argument in reversed(list(zip(self.fields, call.args[1:], strict=True))):
            expression = join_lines(ast.get_source_segment(code, argument) or "")[1:-1]
            if expression != _get_expression(field):
                result = f"{result[: field.start()]}{{{expression}}}{result[field.end() :]}"
        return result


def _get_expression(field: re.Match[str]) -> str:
    return field["braced"] or field["dotted"] or ""


def _is_interpolated_code(field: re.Match[str]) -> bool:
    """IPython leaves text that is not an expression as it is, such as an awk program."""
    expression = _get_expression(field)
    return bool(expression) and "#" not in expression and is_python(f"[{expression}]")


def _find_script_path(arguments: str) -> str | None:
    with suppress(ValueError, IndexError):
        words = shlex.split(arguments)
        if "-m" in words[:-1] and not words[0].endswith(_SCRIPT_SUFFIXES):
            return words[words.index("-m") + 1].replace(".", "/") + ".py"
        scripts = [word for word in words if word.endswith(_SCRIPT_SUFFIXES)]
        return scripts[0] if scripts else words[0] + ".py"
    return None


def mask_magic(source: str, magic_offset: int) -> MaskedMagic:
    """`source` is a logical line without its indent. Assignment targets precede the magic at `magic_offset`."""
    parts = source[:magic_offset], source[magic_offset:]
    targets, magic = (part.replace("\\\n", " ").replace("\n", " ") for part in parts)
    wrapper = match_prefix(_CODE_WRAPPER, magic)
    if wrapper and is_python(code := targets + magic.removeprefix(wrapper)):
        return CodeMagic(source, code, targets, wrapper)
    # The lowercase text lets later stages search the line, as for a requirement.
    fields = tuple(filter(_is_interpolated_code, _INTERPOLATION.finditer(source, magic_offset)))
    arguments = ", ".join([ascii(magic.lower()), *(f"[{_get_expression(field)}]" for field in fields)])
    placeholder = f"{targets}get_ipython({arguments})"
    if command := match_prefix(_CHANGE_DIRECTORY, magic):
        directory = magic.removeprefix(command).strip().strip("\"'") or "~"
        placeholder = f"{targets}get_ipython().chdir({arguments if fields else ascii(directory)})"
    elif (command := match_prefix(_RUN, magic)) and (path := _find_script_path(magic.removeprefix(command))):
        # As a star import does, %run copies the script's global variables into the notebook.
        star_import = f"from {PurePosixPath(path).stem} import *"
        if not targets and not fields:
            return RunMagic(source, star_import if is_python(star_import) else placeholder, path)
    return _InterpolatingMagic(source, placeholder, fields) if fields else MaskedMagic(source, placeholder)
