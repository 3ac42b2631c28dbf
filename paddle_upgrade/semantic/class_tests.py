"""Finds where the files of a program tell the classes of Paddle apart: by the class object, or by its name."""

import ast
import re
from collections.abc import Iterator
from functools import cached_property

from paddle_upgrade.rule_loader import rule_index
from paddle_upgrade.rule_loader.package_names import HELPERS, is_helper
from paddle_upgrade.semantic.backward_dataflow import Function, get_default_value
from paddle_upgrade.semantic.forward_dataflow import ValueUse, find_final_uses, get_receiving_call
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.semantic.project import Project
from paddle_upgrade.semantic.references import get_references
from paddle_upgrade.syntax.ast_matchers import get_called_name, get_string_literal, is_self
from paddle_upgrade.syntax.traversal import walk_nodes

_PREFIX_LENGTH = 3
_PLAIN_IMPORT = re.compile(rb"from [\w.]+ import (?:\((?:(?! as )[^)])*\)|(?:(?! as )[^\n(])*\n)")
_CLASS_NAME_TEXTS = (").__name__", "__class__.__name__", "str(type(", ".__class__)")
_STRING_TESTS = ("find", "rfind", "index", "count", "startswith", "endswith", "search", "match", "fullmatch", "get")


def is_type_test_operand(project: Project, module: ParsedModule, node: ast.AST) -> bool:
    """Whether `node` is a class that `isinstance`, `issubclass` or `except` tests for, which matches subclasses too."""
    operand = node
    while isinstance(module.parents[operand], ast.Tuple):
        operand = module.parents[operand]
    parent = module.parents[operand]
    if isinstance(parent, ast.Call) and parent.args[1:2] == [operand]:
        return project.names.is_builtin(module, parent.func, "isinstance", "issubclass")
    return isinstance(parent, ast.ExceptHandler)


class ClassTests:
    """The class tests of one connected component. A file is parsed only if its text may hold one."""

    def __init__(self, project: Project, module: ParsedModule) -> None:
        self._project = project
        self._path = module.path
        self._value_uses: dict[tuple[str, str], list[ValueUse]] = {}

    def list_value_uses(self, class_name: str, helper: str) -> list[ValueUse]:
        """The references that may let the program compare the class `class_name`, a canonical name, with another.

        `helper` is the name that such a reference has in a file that is already upgraded.
        """
        key = class_name, helper
        if key not in self._value_uses:
            self._value_uses[key] = list(self._find_value_uses(class_name, helper))
        return self._value_uses[key]

    def _find_value_uses(self, class_name: str, helper: str) -> Iterator[ValueUse]:
        paths = self._list_candidate_files(class_name.rpartition(".")[2], helper.removeprefix(HELPERS + "."))
        for module in filter(None, map(self._project.load_module, paths)):
            for node, name, _, _ in get_references(self._project.names, module):
                if module.get_parent_call(node):
                    continue
                is_same_class = name == helper if is_helper(name) else rule_index.get_canonical_name(name) == class_name
                if is_same_class and not self._is_only_instantiated(module, node):
                    yield ValueUse(module, node)

    def _list_candidate_files(self, short_name: str, helper_name: str) -> Iterator[str]:
        """Those that name the class outside calls and imports. An alias is a prefix, as Adam is of AdamOptimizer."""
        graph, prefix = self._project.graph, short_name[:_PREFIX_LENGTH]
        uncalled_word = re.compile(rb"%s\w*+(?!\()" % re.escape(prefix.encode()))
        for path in graph.find_files_containing(self._path, prefix):
            words = set(uncalled_word.findall(_PLAIN_IMPORT.sub(b"", graph.finder.read_code_bytes(path))))
            if any(short_name.encode().startswith(word) or helper_name.encode().endswith(word) for word in words):
                yield path

    def _is_only_instantiated(self, module: ParsedModule, node: ast.AST) -> bool:
        uses = find_final_uses(self._project, ValueUse(module, node), _propagate_default_value, by_name=True)
        return all(map(_is_instantiation, uses))

    @cached_property
    def tested_names(self) -> frozenset[str]:
        """The strings that the name of some object's class may be compared with, or searched for."""
        graph, strings = self._project.graph, set[str]()
        paths = {path for text in _CLASS_NAME_TEXTS for path in graph.find_files_containing(self._path, text)}
        for module in filter(None, map(self._project.load_module, sorted(paths))):
            for name_node in _find_class_name_reads(module):
                for use in find_final_uses(
                    self._project, ValueUse(module, name_node), _propagate_lowercase, by_name=True
                ):
                    strings.update(self._find_tested_strings(use))
        return frozenset(strings)

    def _find_tested_strings(self, use: ValueUse) -> Iterator[str]:
        test = _get_string_test(use)
        if test is None:
            return
        for operand in walk_nodes(test):
            is_variable = isinstance(operand, (ast.Name, ast.Attribute))
            parts = self._find_variable_parts(use.module, operand) if is_variable else [operand]
            yield from filter(None, map(get_string_literal, parts))

    def _find_variable_parts(self, module: ParsedModule, variable: ast.AST) -> Iterator[ast.AST]:
        """The nodes of each expression that `variable` may hold, or iterate over."""
        find_origins = self._project.dataflow.find_origins
        for origin in find_origins(module, variable, through_callers=True):
            sources = [origin]
            if isinstance(loop := origin.module.parents.get(origin.node), (ast.For, ast.comprehension)):
                sources = find_origins(origin.module, loop.iter, through_callers=True)
            for source in sources:
                if isinstance(source.node, ast.expr):
                    yield from walk_nodes(source.node)


def _propagate_default_value(use: ValueUse) -> ast.AST | None:
    """From a default value to its parameter, and through `or`."""
    parent = use.module.parents[use.node]
    if isinstance(parent, Function):
        parameters = [*parent.args.posonlyargs, *parent.args.args, *parent.args.kwonlyargs]
        return next((name for name in parameters if get_default_value(parent.args, name) is use.node), None)
    return parent if isinstance(parent, ast.BoolOp) else None


def _is_instantiation(use: ValueUse) -> bool:
    """Whether the class is called, subclassed or bound by `partial`."""
    module, node, container_path = use
    parent = module.parents[node]
    if container_path:
        return False
    if isinstance(parent, ast.ClassDef) or module.get_parent_call(node):
        return True
    call = get_receiving_call(module, node)
    return call is not None and get_called_name(call) == "partial" and call.args[:1] == [node]


def _find_class_name_reads(module: ParsedModule) -> Iterator[ast.expr]:
    """`type(x).__name__`, `x.__class__.__name__` and `str(type(x))`, unless `x` is `self`."""
    type_calls = filter(None, map(module.get_parent_call, module.loads.get("type", ())))
    classes: list[ast.expr] = [call for call in type_calls if len(call.args) == 1 and not is_self(call.args[0])]
    classes += [node for node in module.attributes.get("__class__", ()) if not is_self(node.value)]
    for parent in map(module.parents.__getitem__, classes):
        match parent:
            case ast.Attribute(attr="__name__") | ast.Call(func=ast.Name(id="str")):
                yield parent


def _propagate_lowercase(use: ValueUse) -> ast.AST | None:
    parent = use.module.parents[use.node]
    return use.module.get_parent_call(parent) if isinstance(parent, ast.Attribute) and parent.attr == "lower" else None


def _get_string_test(use: ValueUse) -> ast.AST | None:
    """The comparison, lookup or search that a string takes part in."""
    module, parent = use.module, use.module.parents[use.node]
    if isinstance(parent, (ast.Compare, ast.Subscript, ast.Match)):
        return parent
    call = module.get_parent_call(parent) if isinstance(parent, ast.Attribute) else get_receiving_call(module, use.node)
    return call if call and get_called_name(call) in _STRING_TESTS else None
