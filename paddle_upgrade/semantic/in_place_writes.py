"""Finds the operations that overwrite the memory of a tensor or an array."""

import ast
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.abstract_values import AbstractValue, Trait
from paddle_upgrade.semantic.call_graph import CallGraph, CallSite, get_enclosing_function
from paddle_upgrade.semantic.name_resolver import NameResolver
from paddle_upgrade.semantic.parsed_module import NodeRef, ParsedModule
from paddle_upgrade.semantic.references import get_references
from paddle_upgrade.semantic.type_inference import get_first_input
from paddle_upgrade.semantic.value_analysis import ValueAnalysis
from paddle_upgrade.syntax.parsed_source import get_end

type Position = tuple[int, int]


class Write(NamedTuple):
    position: Position
    """The end of the operation, where it has taken effect."""
    node: ast.AST
    target: ast.expr


class InPlaceWrites:
    def __init__(self, names: NameResolver, calls: CallGraph, values: ValueAnalysis) -> None:
        self._names = names
        self._calls = calls
        self._values = values
        self._writes: dict[ParsedModule, dict[ast.AST, list[Write]]] = {}
        self._aliasing_writes: dict[ast.AST, dict[object, list[Position]]] = {}
        self._written_sources: dict[ParsedModule, set[object]] = {}
        self._update_positions: dict[ParsedModule, dict[ast.AST, list[Position]]] = {}

    def get_writes(self, module: ParsedModule) -> dict[ast.AST, list[Write]]:
        """The explicit writes of each function, in source order."""
        if module not in self._writes:
            writes_by_function = self._writes[module] = defaultdict(list)
            for write in sorted(self._find_writes(module), key=lambda write: write.position):
                writes_by_function[get_enclosing_function(module, write.node)].append(write)
        return self._writes[module]

    def _find_writes(self, module: ParsedModule) -> Iterator[Write]:
        method_names = [name for name in module.attributes if name.endswith("_") and not name.startswith("_")]
        for name in (*api_categories.get_names("writing methods", "receiver"), *method_names):
            yield from (Write(get_end(call), call, receiver) for receiver, call in module.find_method_calls(name))
        for reference in get_references(self._names, module):
            call = module.get_parent_call(reference.node)
            if call and (target := get_output_argument(call, reference.name)):
                yield Write(get_end(call), call, target)
        for subscript in module.get_nodes_of_type(ast.Subscript):
            if isinstance(subscript.ctx, ast.Store):
                yield Write(get_end(module.get_enclosing_statement(subscript)), subscript, subscript.value)
        for update in module.get_nodes_of_type(ast.AugAssign):
            if isinstance(update.target, (ast.Name, ast.Attribute)):
                yield Write(get_end(update), update, update.target)

    def _list_written_keys(self, module: ParsedModule, write: Write) -> list[object]:
        if isinstance(write.node, ast.AugAssign):
            # `+=` allocates a new tensor, but overwrites an array.
            value = self._values.infer_previous_value(module, write.node)
            return list_alias_keys(value) if value.may_be(Trait.ARRAY) and not value.may_be(Trait.TENSOR) else []
        value = self._values.infer_value(module, write.target)
        is_container = isinstance(write.node, ast.Subscript) and value.may_be(Trait.CONTAINER)
        return [] if is_container else list_alias_keys(value)

    def is_written_between(
        self, module: ParsedModule, function: ast.AST, value: AbstractValue, start: Position, end: Position
    ) -> bool:
        """Whether `function` may overwrite the memory of `value` after `start` and up to `end`."""
        if value.may_be(Trait.PARAMETER_MEMORY) and _has_position(
            self._get_updates(module).get(function, []), start, end
        ):
            return True
        if function not in self._aliasing_writes:
            positions_by_key = self._aliasing_writes[function] = defaultdict(list)
            for write in self.get_writes(module).get(function, ()):
                for key in self._list_written_keys(module, write):
                    positions_by_key[key].append(write.position)
        write_positions = self._aliasing_writes[function]
        return any(_has_position(write_positions.get(key, []), start, end) for key in list_alias_keys(value))

    def _get_updates(self, module: ParsedModule) -> dict[ast.AST, list[Position]]:
        """For each function, the calls that may overwrite parameters at any depth."""
        if module not in self._update_positions:
            positions = self._update_positions[module] = defaultdict(list)
            calls = self._calls.find_calls_leading_to(module, "parameter updates", lambda: self._find_updates(module))
            for call in sorted(calls.get(module, ()), key=get_end):
                positions[get_enclosing_function(module, call)].append(get_end(call))
        return self._update_positions[module]

    def _find_updates(self, module: ParsedModule) -> Iterator[CallSite]:
        yield from self._calls.find_method_calls(module, api_categories.get_names("writing methods", "parameters"))
        for other in self._list_writing_modules(module):
            for write in self._list_tensor_writes(other):
                is_parameter = self._values.infer_value(other, write.target).may_be(
                    Trait.PARAMETER_MEMORY | Trait.UNKNOWN
                )
                if isinstance(write.node, ast.Call) and is_parameter:
                    yield other, write.node

    def _list_writing_modules(self, module: ParsedModule) -> list[ParsedModule]:
        words = api_categories.get_names("writing methods", "identifiers")
        others = (other for word in words for other in self._calls.list_modules_mentioning(module, word))
        return list(dict.fromkeys([module, *others]))

    def _list_tensor_writes(self, module: ParsedModule) -> list[Write]:
        writes = (write for writes in self.get_writes(module).values() for write in writes)
        return [write for write in writes if isinstance(write.node, ast.Call)]

    def is_written_by_call(self, module: ParsedModule, value: AbstractValue) -> bool:
        """Whether `assign`, `set_value` or a similar call anywhere in the project may overwrite `value`."""
        for other in self._list_writing_modules(module):
            if other not in self._written_sources:
                writes = self._list_tensor_writes(other)
                self._written_sources[other] = {
                    key for write in writes for key in self._list_written_keys(other, write)
                }
            if not self._written_sources[other].isdisjoint(list_alias_keys(value)):
                return True
        return False


def list_alias_keys(value: AbstractValue) -> list[object]:
    """Two values may share memory if they have a key in common."""
    shared_traits = value.traits & (Trait.PARAMETER_MEMORY | Trait.MANY_SOURCES)
    sources: list[NodeRef | Trait] = [*value.sources, *shared_traits]
    return [source.node if isinstance(source, NodeRef) else source for source in sources]


def get_output_argument(call: ast.Call, api: str) -> ast.expr | None:
    """The tensor that a call of `api` overwrites."""
    output_keywords = api_categories.get_names("writing methods", "output keywords")
    for keyword in call.keywords:
        if keyword.arg in output_keywords and not isinstance(keyword.value, ast.Constant):
            return keyword.value
    match api_categories.get_category("writing functions", api):
        case "first argument":
            return get_first_input(call)
        case "second argument" if len(call.args) > 1:
            return call.args[1]
    return None


def _has_position(positions: list[Position], start: Position, end: Position) -> bool:
    return bisect_right(positions, start) < bisect_left(positions, (end[0], end[1] + 1))
