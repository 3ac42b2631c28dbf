"""Recognizes Python 2 source, which must be converted before it can be upgraded."""

import ast
import builtins
import re

from paddle_upgrade.syntax.loader import is_notebook
from paddle_upgrade.syntax.parsed_source import ParsedSource

_PYTHON2_CONSTRUCTS = {
    "print statement": r"(?:^|[:;])\s*print(?:\s+[^\s(=]|[\"'])",
    "exec statement": r"(?:^|[:;])\s*exec\s+[^\s(=]",
    "raise statement": r"^\s*raise\s+[\w.]+\s*,",
    "except clause": r"^\s*except\s.*,\s*\w+\s*:",
    "integer literal": r"(?<![\w.])(?:0\d+|\d+L|0x[\da-fA-F]+L)\b",
    "string prefix": r"\bur[\"']",
    "tuple parameter": r"\blambda\s*\(|^\s*def\s+\w+\((?:[^=(]*,\s*)?\(",
    "<> operator": r"<>",
    "backquote": r"`[^`]+`",
}


def describe_python2_code(construct: str, path: str) -> str:
    if is_notebook(path):
        return f"Python 2 code ({construct}); convert the cell to Python 3, and run again"
    return f"Python 2 code ({construct}); convert the file with 'python3.12 -m lib2to3 -w FILE', and run again"


def describe_syntax_error(error: SyntaxError, path: str) -> str:
    for construct, pattern in _PYTHON2_CONSTRUCTS.items():
        if re.search(pattern, error.text or ""):
            return describe_python2_code(construct, path)
    return f"not valid Python 3: {error.msg}"


def find_python2_handler(source: ParsedSource) -> ast.ExceptHandler | None:
    """`except IOError, error:` parses since Python 3.14, but as a tuple of two classes."""
    for handler in source.get_nodes_of_type(ast.ExceptHandler):
        match handler.type:
            case ast.Tuple(elts=[_, ast.Name() as target]) as types if types.end_col_offset == target.end_col_offset:
                is_unparenthesized = types.end_lineno == target.end_lineno
                if is_unparenthesized and not _may_be_class(source, target.id):
                    return handler
    return None


def _may_be_class(source: ParsedSource, name: str) -> bool:
    if isinstance(getattr(builtins, name, None), type) or name[0].isupper():
        return True
    return any(isinstance(binding, (ast.alias, ast.ClassDef)) for binding in source.bindings.get(name, ()))
