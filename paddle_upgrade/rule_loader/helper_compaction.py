"""Shortens helper sources for paddle_legacy.py: removes type annotations, and fills the lines of argument lists."""

import ast
import re
from collections.abc import Iterable, Iterator

from paddle_upgrade.syntax.parsed_source import ParsedSource

_MAX_LINE_LENGTH = 120
_INDENT = "    "
# Two or more lines after an opening parenthesis, each with one whole argument and no comment.
_ARGUMENT_LINES = re.compile(r"(?<=\(\n)( +)[^\s#][^\n#]*,\n(?:\1[^\s#][^\n#]*,\n)+")
_TYPE_COMMENT = re.compile(r"  # type: ignore\[[\w, -]+\]")


def _format_parameters(source: ParsedSource, parameters: ast.arguments) -> Iterator[str]:
    def format_parameter(parameter: ast.arg, default: ast.expr | None) -> str:
        return f"{parameter.arg}={source.get_source_segment(default)}" if default else parameter.arg

    positional = [*parameters.posonlyargs, *parameters.args]
    defaults = [None] * (len(positional) - len(parameters.defaults)) + parameters.defaults
    for count, (parameter, default) in enumerate(zip(positional, defaults, strict=True), 1):
        yield format_parameter(parameter, default)
        if count == len(parameters.posonlyargs):
            yield "/"
    if parameters.vararg:
        yield f"*{parameters.vararg.arg}"
    elif parameters.kwonlyargs:
        yield "*"
    yield from map(format_parameter, parameters.kwonlyargs, parameters.kw_defaults, strict=True)
    if parameters.kwarg:
        yield f"**{parameters.kwarg.arg}"


def _fill_lines(prefix: str, items: Iterable[str], continuation_indent: str) -> str:
    """Join `items` with commas after `prefix`, leaving room on each line for the closing punctuation."""
    lines = [prefix]
    for item in items:
        if lines[-1].strip() and len(lines[-1]) + len(item) + len("):") > _MAX_LINE_LENGTH:
            lines[-1] = lines[-1].rstrip()
            lines.append(continuation_indent)
        lines[-1] += f"{item}, "
    return "\n".join(lines).removesuffix(", ")


def _fill_arguments(lines: re.Match[str]) -> str:
    indent, arguments = lines[1], [line.strip().removesuffix(",") for line in lines[0].splitlines()]
    return _fill_lines(indent, arguments, indent) + ",\n"


def _format_header(source: ParsedSource, function: ast.FunctionDef) -> str:
    """Return `def name(parameters)`, with continuation lines filled up to the line length."""
    indent = " " * function.col_offset
    parameters = _format_parameters(source, function.args)
    header = _fill_lines(f"{indent}def {function.name}(", parameters, indent + 2 * _INDENT)
    return header.removeprefix(indent) + ")"


def _remove_annotations(text: str) -> str:
    """Every function in `text` must have a return annotation. Class fields keep theirs, which may have an effect."""
    source = ParsedSource(text)
    replacements = [
        (source.get_span(function)[0], source.get_span(function.returns)[1], _format_header(source, function))
        for function in source.get_nodes_of_type(ast.FunctionDef)
    ]
    for statement in source.get_nodes_of_type(ast.AnnAssign):
        if statement.value and not isinstance(source.parents[statement], ast.ClassDef):
            replacements.append((source.get_span(statement.target)[1], source.get_span(statement.annotation)[1], ""))
    for start, end, replacement in sorted(replacements, reverse=True):
        text = text[:start] + replacement + text[end:]
    return _TYPE_COMMENT.sub("", text)


def compact_source(text: str) -> str:
    return _ARGUMENT_LINES.sub(_fill_arguments, _remove_annotations(text))
