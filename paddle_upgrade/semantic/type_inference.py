"""Infers the type, dtype and rank of a value, as far as the source shows."""

import ast
from collections.abc import Callable, Iterable
from typing import Any

from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.argparse_types import infer_option_type
from paddle_upgrade.semantic.backward_dataflow import BackwardDataflow
from paddle_upgrade.semantic.name_resolver import NameResolver
from paddle_upgrade.semantic.parsed_module import NodeRef, ParsedModule, ValueOrigin
from paddle_upgrade.syntax.ast_matchers import get_string_literal
from paddle_upgrade.syntax.parsed_source import get_argument_values, get_keyword_names
from paddle_upgrade.syntax.scopes import FUNCTIONS

UNKNOWN = "unknown"
NUMBERS = ("bool", "int", "float")
_CIRCULAR = "circular"
_MAX_DEPTH = 24
_DISPLAYS = {
    ast.List: "list", ast.Tuple: "list", ast.ListComp: "list", ast.Dict: "dict", ast.DictComp: "dict",
    ast.JoinedStr: "str",
}  # fmt: skip
_BUILTINS = {
    "int": "int", "len": "int", "float": "float", "bool": "bool", "str": "str", "list": "list", "tuple": "list",
    "sorted": "list", "dict": "dict",
}  # fmt: skip


def get_literal_type(value: object) -> str:
    return "none" if value is None else _BUILTINS.get(type(value).__name__, UNKNOWN)


def get_operands(node: ast.AST) -> tuple[ast.expr, ...]:
    if isinstance(node, ast.BinOp):
        return node.left, node.right
    if isinstance(node, ast.AugAssign):
        return node.value, node.value  # What the target held before is among the origins of its other bindings.
    if isinstance(node, ast.UnaryOp) and not isinstance(node.op, ast.Not):
        return (node.operand,)
    return ()


def get_first_input(call: ast.Call) -> ast.expr | None:
    inputs = [
        *call.args[:1],
        *(
            keyword.value
            for keyword in call.keywords
            if keyword.arg in api_categories.get_category_table("first inputs")
        ),
    ]
    source = next(iter(inputs), None)
    return source.elts[0] if isinstance(source, (ast.List, ast.Tuple)) and source.elts else source


class TypeInference:
    def __init__(self, names: NameResolver, dataflow: BackwardDataflow) -> None:
        self._names = names
        self._dataflow = dataflow
        self._active_queries: set[tuple[ast.AST, object]] = set()
        self._results: dict[tuple[ast.AST, object], str] = {}
        self._partial_results: dict[tuple[object, object], Any] = {}
        """Valid within one query only, since they depend on where its search began."""

    def clear_cache(self) -> None:
        self._results.clear()

    def infer_type(self, module: ParsedModule, node: ast.AST) -> str:
        return self._infer_property(self._infer_type, module, node)

    def infer_dtype(self, module: ParsedModule, node: ast.AST) -> str:
        """The family of a tensor's or an array's dtype."""
        return self._infer_property(self._infer_dtype, module, node)

    def _infer_property(self, query: Callable[[ValueOrigin], str], module: ParsedModule, node: ast.AST) -> str:
        if self._active_queries:
            return self._infer_common(query, self._dataflow.find_origins(module, node))
        key = node, query
        if key not in self._results:
            self._results[key] = self._resolve_circular(
                self._infer_common(query, self._dataflow.find_origins(module, node))
            )
        return self._results[key]

    def infer_min_rank(self, module: ParsedModule, node: ast.AST) -> int:
        """A lower bound on a tensor's number of axes."""
        key = node, "rank"
        if key in self._active_queries or len(self._active_queries) >= _MAX_DEPTH:
            return 0
        if not self._active_queries:
            self._partial_results.clear()
        if key not in self._partial_results:
            self._active_queries.add(key)
            self._partial_results[key] = min(
                map(self._infer_origin_min_rank, self._dataflow.find_origins(module, node)), default=0
            )
            self._active_queries.discard(key)
        return int(self._partial_results[key])

    def _infer_origin_min_rank(self, origin: ValueOrigin) -> int:
        module, node, item = origin
        if not isinstance(node, ast.Call):
            return max((self.infer_min_rank(module, operand) for operand in get_operands(node)), default=0)
        api = self._names.resolve_qualified_name(module, node.func)
        result = api_categories.get_category("ranks", api) if api and item is None else None
        if result == "same":
            source = get_first_input(node)
            return self.infer_min_rank(module, source) if source else 0
        if result == "from shape list":
            values = get_argument_values(node)
            lists = (value.elts for value in values if isinstance(value, (ast.List, ast.Tuple)))
            return sum(not isinstance(size, ast.Starred) for size in next(lists, ()))
        return int(result or 0)

    def is_written(self, module: ParsedModule, node: ast.AST) -> bool:
        """Whether the variable is changed in place anywhere in its scope."""
        if not isinstance(node, ast.Name):
            return False
        scope = module.get_defining_scope(node)
        parents = [module.parents[load] for load in module.definitions.get_loads(scope, node.id)]
        if any(isinstance(parent, ast.Subscript) and isinstance(parent.ctx, ast.Store) for parent in parents):
            return True
        return any(
            isinstance(module.parents[binding], ast.AugAssign) for binding in (scope.bindings[node.id] if scope else ())
        )

    def infer_origin_type(self, origin: ValueOrigin) -> str:
        return self._resolve_circular(self._infer_common(self._infer_type, [origin]))

    def _resolve_circular(self, common: str) -> str:
        return UNKNOWN if common == _CIRCULAR and not self._active_queries else common

    def _infer_common(self, query: Callable[[ValueOrigin], str], origins: Iterable[ValueOrigin]) -> str:
        """The result that all origins give. One that depends on itself, as `x = x + 1` in a loop, agrees with any."""
        common = _CIRCULAR
        for origin in origins:
            key = origin.node, query
            if key in self._active_queries:
                continue
            if not self._active_queries:
                self._partial_results.clear()
            if (result := self._partial_results.get((origin, query))) is None:
                self._active_queries.add(key)
                result = self._partial_results[origin, query] = (
                    query(origin) if len(self._active_queries) < _MAX_DEPTH else UNKNOWN
                )
                self._active_queries.discard(key)
            if result == UNKNOWN or (common != result and _CIRCULAR not in (common, result)):
                return UNKNOWN
            common = common if result == _CIRCULAR else result
        return common

    def _infer_type(self, origin: ValueOrigin) -> str:
        module, node, item = origin
        if cls := self._dataflow.get_origin_class(origin):
            return self.infer_instance_type(cls)
        if isinstance(node, ast.Call):
            type_name = self._infer_result_type(module, node)
            return type_name if item is None or type_name == "tensor" else UNKNOWN
        if item is not None:
            return UNKNOWN
        if isinstance(node, ast.Constant):
            return get_literal_type(node.value)
        if isinstance(node, FUNCTIONS):
            return "function"
        if isinstance(node, ast.Subscript):
            container_type = self.infer_type(module, node.value)
            return container_type if container_type in ("tensor", "array", _CIRCULAR) else UNKNOWN
        if isinstance(node, ast.Attribute):
            return infer_option_type(self._dataflow, module, node) or UNKNOWN
        if isinstance(node, ast.Compare):
            return "tensor" if self._compares_tensors(module, node) else UNKNOWN
        if operands := get_operands(node):
            return self._infer_arithmetic_type(node, [self.infer_type(module, operand) for operand in operands])
        return _DISPLAYS.get(type(node), UNKNOWN)

    def _compares_tensors(self, module: ParsedModule, node: ast.Compare) -> bool:
        by_value = not isinstance(node.ops[0], (ast.Is, ast.IsNot, ast.In, ast.NotIn))
        return by_value and self.infer_type(module, node.left) == "tensor"

    @staticmethod
    def _infer_arithmetic_type(node: ast.AST, type_names: list[str]) -> str:
        if type_names[0] == "str":
            return "str"
        for dominant in ("tensor", UNKNOWN, _CIRCULAR, "array", "list", "str"):
            if dominant in type_names:
                return dominant
        if not all(type_name in NUMBERS for type_name in type_names):
            return UNKNOWN
        return "float" if "float" in type_names or isinstance(getattr(node, "op", None), (ast.Div, ast.Pow)) else "int"

    def infer_instance_type(self, cls: NodeRef) -> str:
        bases = [base for base in self._dataflow.list_class_hierarchy(cls) if isinstance(base, str)]
        return next(filter(None, (api_categories.get_category("kinds", base) for base in bases)), "object")

    def _infer_result_type(self, module: ParsedModule, call: ast.Call) -> str:
        function = call.func
        if api := self._names.resolve_qualified_name(module, function):
            return api_categories.get_category("kinds", api) or UNKNOWN
        if isinstance(function, ast.Name) and self._names.is_builtin(module, function, "super"):
            cls = module.find_ancestor(call, ast.ClassDef)
            return self.infer_instance_type(NodeRef(module, cls)) if cls else UNKNOWN
        if isinstance(function, ast.Name) and self._names.is_builtin(module, function, *_BUILTINS):
            return _BUILTINS[function.id]
        if isinstance(function, ast.Attribute) and (
            result := api_categories.get_category_table("method results").get(function.attr)
        ):
            if result != "same":
                return str(result)
            return "tensor" if self._is_layer_output(module, call) else self.infer_type(module, function.value)
        return "tensor" if self._is_layer_output(module, call) else UNKNOWN

    def _is_layer_output(self, module: ParsedModule, call: ast.Call) -> bool:
        """A call of one of Paddle's own layers. The project's layers are traced into instead."""
        origins = self._dataflow.find_origins(module, call.func)
        constructors = [
            self._names.resolve_qualified_name(origin.module, origin.node.func)
            if isinstance(origin.node, ast.Call)
            else None
            for origin in origins
        ]
        return bool(constructors) and all(
            api and "float layer" in api_categories.get_categories("kinds", api) for api in constructors
        )

    def _infer_dtype(self, origin: ValueOrigin) -> str:
        module, node, item = origin
        if isinstance(node, ast.Call):
            return self._infer_result_dtype(module, node, item)
        if isinstance(node, ast.Subscript):
            index = node.slice.value if isinstance(node.slice, ast.Constant) else None
            containers = self._dataflow.find_origins(module, node.value)
            return self._infer_common(
                self._infer_dtype,
                [origin._replace(item=index) if isinstance(index, int) else origin for origin in containers],
            )
        if isinstance(node, ast.Compare):
            return "bool" if self._compares_tensors(module, node) else UNKNOWN
        # An operator gave the dtype of its first tensor.
        tensors = [operand for operand in get_operands(node) if self.infer_type(module, operand) not in NUMBERS]
        return (
            self.infer_dtype(module, tensors[0])
            if tensors
            else _CIRCULAR
            if isinstance(node, ast.AugAssign)
            else UNKNOWN
        )

    def _infer_result_dtype(self, module: ParsedModule, call: ast.Call, item: int | None) -> str:
        api = self._names.resolve_qualified_name(module, call.func)
        method = call.func if isinstance(call.func, ast.Attribute) and not api else None
        if not api and not (method and method.attr in api_categories.get_category_table("method results")):
            return "float" if self._is_layer_output(module, call) else UNKNOWN
        result = api_categories.get_category("dtypes", api) if api else "same"
        if result == "values and indices":
            result = {0: "same", 1: "int"}.get(-1 if item is None else item)
        dtype_names = api_categories.get_category_table("dtype syntax")
        values = [
            *call.args,
            *(keyword.value for keyword in call.keywords if keyword.arg != dtype_names["name keyword"]),
        ]
        spellings = [
            get_string_literal(value) or (self._names.resolve_qualified_name(module, value) or "").rpartition(".")[2]
            for value in values
        ]
        families = [
            api_categories.get_category_table("dtype names").get(text) for text in spellings[result == "graph inputs" :]
        ]
        if family := next(filter(None, families), None):
            return str(family)
        if {dtype_names["keyword"], None}.intersection(get_keyword_names(call)) or (
            method and method.attr == dtype_names["method"]
        ):
            return UNKNOWN
        if result == "same":
            source = method.value if method else get_first_input(call)
            return self.infer_dtype(module, source) if source else UNKNOWN
        if result == "graph inputs":
            return "float" if len(call.args) < 3 else UNKNOWN
        return result or UNKNOWN
