"""A parsed file of the project, and the types that refer into one."""

import ast
import weakref
from collections import defaultdict
from functools import cached_property
from typing import NamedTuple

from paddle_upgrade.syntax.ast_matchers import get_string_literal, is_self
from paddle_upgrade.syntax.comments import CommentIndex
from paddle_upgrade.syntax.document import SourceError
from paddle_upgrade.syntax.loader import open_document
from paddle_upgrade.syntax.parsed_source import ParsedSource, get_start
from paddle_upgrade.syntax.python2 import describe_python2_code, describe_syntax_error, find_python2_handler
from paddle_upgrade.syntax.reaching_definitions import ReachingDefinitions
from paddle_upgrade.syntax.scopes import FUNCTIONS
from paddle_upgrade.syntax.traversal import walk_nodes


class ParsedModule(ParsedSource):
    def __init__(self, path: str, data: bytes) -> None:
        self.path = path
        self.data = data
        self.document = open_document(path, data)
        try:
            super().__init__(self.document.text)
        except SyntaxError as error:
            raise self._make_error(describe_syntax_error(error, path), error.lineno or 1) from error
        except ValueError as error:
            raise SourceError(f"not Python source: {error}") from error
        except (RecursionError, MemoryError) as error:
            raise SourceError("nested too deeply for Python to parse") from error
        if handler := find_python2_handler(self):
            raise self._make_error(describe_python2_code("except clause", path), handler.lineno)
        # Without a reference cycle, the tree is freed as soon as the module is dropped.
        self.comments = CommentIndex(weakref.proxy(self))
        self.definitions = ReachingDefinitions(weakref.proxy(self))

    def _make_error(self, message: str, line: int) -> SourceError:
        cell, line_in_cell = self.document.locate_line(line)
        return SourceError(message, line_in_cell, cell)

    @cached_property
    def main_guard(self) -> ast.If | None:
        for load in self.loads.get("__name__", ()):
            statement = self.get_top_level_statement(load)
            if isinstance(statement, ast.If) and "__main__" in map(get_string_literal, walk_nodes(self.parents[load])):
                return statement
        return None

    @cached_property
    def return_values(self) -> dict[ast.AST | None, list[ast.expr]]:
        """By function."""
        values: dict[ast.AST | None, list[ast.expr]] = defaultdict(list)
        for statement in self.get_nodes_of_type(ast.Return):
            if statement.value:
                values[self.find_ancestor(statement, *FUNCTIONS)].append(statement.value)
        return values

    @cached_property
    def calls_by_first_string(self) -> dict[object, list[ast.Call]]:
        calls: dict[object, list[ast.Call]] = {}
        for call in self.get_nodes_of_type(ast.Call):
            if call.args and isinstance(call.args[0], ast.Constant):
                calls.setdefault(call.args[0].value, []).append(call)
        return calls

    @cached_property
    def stores_on_self(self) -> dict[ast.AST | None, dict[str, list[ast.Attribute]]]:
        """For each class, the assignments to each attribute, in source order."""
        stores_by_class: dict[ast.AST | None, dict[str, list[ast.Attribute]]] = defaultdict(dict)
        stores = [node for nodes in self.stores.values() for node in nodes if is_self(node.value)]
        for node in sorted(stores, key=get_start):
            stores_by_class[self.find_ancestor(node, ast.ClassDef)].setdefault(node.attr, []).append(node)
        return stores_by_class

    def get_members(self, cls: ast.AST, name: str) -> list[ast.AST]:
        """The definitions of an attribute in a class's body, and the assignments to it on `self`."""
        class_bindings = self.get_scope(cls.body[0]).bindings if isinstance(cls, ast.ClassDef) else {}
        return [*class_bindings.get(name, ()), *self.stores_on_self[cls].get(name, ())]


class NodeRef(NamedTuple):
    """A node of the project: a definition, a binding or an expression."""

    module: ParsedModule
    node: ast.AST


class ValueOrigin(NamedTuple):
    """An expression that may have produced a value."""

    module: ParsedModule
    node: ast.AST
    item: int | None = None
    """The index in the node's value that was unpacked."""


class ModuleRef(NamedTuple):
    path: str


Symbol = str | NodeRef | ModuleRef | None
"""A string is the qualified name of something outside the project."""


class ApiReference(NamedTuple):
    """The longest dotted expression that resolves into Paddle."""

    node: ast.expr
    name: str
    root: ast.expr
    """The name, or `self.name`, that the expression starts with."""
    bindings: tuple[ast.AST, ...]
    """The import aliases or assignments that bind the root."""
