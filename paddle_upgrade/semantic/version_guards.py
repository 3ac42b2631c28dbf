"""Reads tests such as `version.startswith("2.")` and `int(version.split(".")[0]) == 2`."""

import ast

from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.syntax.traversal import walk_nodes

_PARTS = (ast.Attribute, ast.Subscript, ast.Call)


def _get_compared_operands(module: ParsedModule, version: ast.AST) -> list[ast.expr]:
    """What a version, or a part of it, is tested for being equal to or starting with."""
    node = version
    while isinstance(parent := module.parents[node], _PARTS):
        if (
            isinstance(parent, ast.Attribute)
            and parent.attr == "startswith"
            and (call := module.get_parent_call(parent))
        ):
            return call.args
        node = parent
    if isinstance(parent, ast.Compare) and isinstance(parent.ops[0], (ast.Eq, ast.NotEq, ast.In, ast.NotIn)):
        return [side for side in (parent.left, *parent.comparators) if side is not node]
    return []


def get_tested_majors(module: ParsedModule, version: ast.AST) -> set[str]:
    """The major releases that a test names as a whole; `== "2.4.0"` names none."""
    constants = (node for side in _get_compared_operands(module, version) for node in walk_nodes(side))
    texts = (str(node.value).removesuffix(".") for node in constants if isinstance(node, ast.Constant))
    return {text for text in texts if text.isdigit()}


def tests_only_major(module: ParsedModule, version: ast.AST, major: int) -> bool:
    """Whether this use tests for the major release, and no use spelled like it tests for the next one."""
    if isinstance(version, ast.Attribute) and module.get_parent_call(version):
        version = version.value  # The reference includes a method of the string.
    if not isinstance(version, ast.Attribute) or str(major) not in get_tested_majors(module, version):
        return False
    return not any(str(major + 1) in get_tested_majors(module, other) for other in module.attributes[version.attr])
