"""The value analysis for code after the legacy era, whose tensors have methods and whose operators convert dtypes."""

import ast
from typing import override

from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic import later_results
from paddle_upgrade.semantic.abstract_values import (
    BOTTOM,
    DTYPES,
    NO_TRAITS,
    SCALARS,
    UNKNOWN_VALUE,
    WIDTHS,
    AbstractValue,
    Trait,
    broadcast_ranks,
    build_sequence,
    get_rank_bit,
    get_ranks_from,
    join_values,
    shift_ranks,
)
from paddle_upgrade.semantic.builtin_results import get_element
from paddle_upgrade.semantic.exact_dtypes import FLOAT32, FLOAT64, find_dtype_argument, get_dtype
from paddle_upgrade.semantic.later_results import TENSOR_RESULT, Operation, is_member
from paddle_upgrade.semantic.parsed_module import NodeRef, ParsedModule
from paddle_upgrade.semantic.tensor_results import CallContext
from paddle_upgrade.semantic.type_inference import get_first_input
from paddle_upgrade.semantic.value_analysis import ValueAnalysis
from paddle_upgrade.syntax.ast_matchers import get_called_name, get_string_literal, is_none

_OPAQUE = Trait.UNKNOWN | Trait.OBJECT


def get_indices(subscript: ast.Subscript) -> list[ast.expr]:
    return subscript.slice.elts if isinstance(subscript.slice, ast.Tuple) else [subscript.slice]


class LaterValueAnalysis(ValueAnalysis):
    @override
    def _evaluate_operator(
        self, module: ParsedModule, node: ast.AST, operator: ast.AST, left: ast.AST, right: ast.AST
    ) -> AbstractValue:
        result = super()._evaluate_operator(module, node, operator, left, right)
        is_test = isinstance(operator, (ast.Is, ast.IsNot, ast.In, ast.NotIn))
        if is_test or isinstance(getattr(left, "value", None), str):
            return result
        operands = self.infer_value(module, left), self.infer_value(module, right)
        return later_results.refine_operator_result(result, operator, *operands)

    @override
    def _evaluate_node(self, module: ParsedModule, node: ast.AST) -> AbstractValue:
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Invert):
            return self.infer_value(module, node.operand)._replace(sources=frozenset([NodeRef(module, node)]))
        return super()._evaluate_node(module, node)

    @override
    def _evaluate_target(self, module: ParsedModule, target: ast.AST) -> AbstractValue:
        result = super()._evaluate_target(module, target)
        if not isinstance(update := module.parents[target], ast.AugAssign):
            return result
        operands = self.infer_previous_value(module, update), self.infer_value(module, update.value)
        return later_results.refine_operator_result(result, update.op, *operands)

    @override
    def _evaluate_subscript(self, module: ParsedModule, node: ast.Subscript) -> AbstractValue:
        if key := get_string_literal(node.slice):
            mapping = self.infer_value(module, node.value)
            return join_values(
                [mapping.get_item(key), UNKNOWN_VALUE if mapping.may_be(_OPAQUE | Trait.TENSOR) else BOTTOM]
            )
        result = super()._evaluate_subscript(module, node)
        if isinstance(node.slice, ast.Slice):
            result = result._replace(traits=result.traits | self.infer_value(module, node.value).traits & Trait.SHAPE)
        indices = get_indices(node)
        if not any(isinstance(index, ast.Slice) or is_none(index) or _is_ellipsis(index) for index in indices):
            return self._add_advanced_indexing(module, node, result)
        added_count = sum(map(is_none, indices))
        removed_count = sum(
            not (isinstance(index, ast.Slice) or is_none(index) or _is_ellipsis(index)) for index in indices
        )
        ranks = shift_ranks(self.infer_value(module, node.value).ranks, added_count - removed_count)
        if added_count or any(isinstance(index, ast.Slice) for index in indices):
            ranks = broadcast_ranks(ranks, get_rank_bit(1))
        return result._replace(traits=result.traits & ~SCALARS, ranks=ranks)

    def _add_advanced_indexing(self, module: ParsedModule, node: ast.Subscript, result: AbstractValue) -> AbstractValue:
        index = join_values([self.infer_value(module, index) for index in get_indices(node)])
        if not result.ranks or index.may_be(Trait.PYTHON_INT | Trait.STRING | _OPAQUE | SCALARS | Trait.ONE_ELEMENT):
            return result
        if index.may_be(Trait.TENSOR | Trait.ARRAY | Trait.CONTAINER):
            return AbstractValue(result.traits & ~SCALARS, get_ranks_from(1), frozenset([NodeRef(module, node)]))
        return BOTTOM

    @override
    def _evaluate_attribute(self, module: ParsedModule, node: ast.Attribute) -> AbstractValue:
        if node.attr in ("T", "grad") and not self._names.resolve_symbol(module, node):
            return self.infer_value(module, node.value)
        result = super()._evaluate_attribute(module, node)
        if node.attr == "shape" and self.infer_value(module, node.value).may_be(Trait.TENSOR):
            return result._replace(traits=result.traits | Trait.SHAPE)
        return result

    @override
    def _evaluate_external_argument(self, module: ParsedModule, parameter: ast.arg) -> AbstractValue:
        """A parameter that is used as a tensor is nothing else."""
        value = super()._evaluate_external_argument(module, parameter)
        return value._replace(traits=value.traits & ~Trait.UNKNOWN) if value.may_be(Trait.TENSOR) else value

    @override
    def _is_tensor_use(self, module: ParsedModule, read: ast.Name) -> bool:
        parent = module.parents[read]
        if isinstance(parent, ast.Attribute):
            return is_member("tensor methods", parent.attr)
        call = module.parents[parent] if isinstance(parent, ast.keyword) else parent
        if not isinstance(call, ast.Call) or get_first_input(call) is not read:
            return False
        name = later_results.get_operation_name(self._names.resolve_qualified_name(module, call.func) or "")
        return not is_member("factories", name) if name else super()._is_tensor_use(module, read)

    @override
    def _evaluate_call(self, module: ParsedModule, call: ast.Call) -> AbstractValue:
        context = CallContext(module, call, self._names, self._dataflow, self.infer_value)
        if api := self._names.resolve_qualified_name(module, call.func):
            return self._evaluate_api_call(context, api)
        if isinstance(call.func, ast.Attribute) and not self._calls.find_callees(module, call):
            result = self._evaluate_method_call(context, call.func)
            if result is not None:
                return result
        result = super()._evaluate_call(module, call)
        symbol = self._names.resolve_symbol(module, call.func)
        if self._calls.find_callees(module, call) or (
            isinstance(symbol, NodeRef) and isinstance(symbol.node, ast.ClassDef)
        ):
            return result
        callee = self.infer_value(module, call.func)
        if callee.may_be(Trait.REDUCED) or (callee.may_be(_OPAQUE) and _is_named_loss(call)):
            loss = context.allocate_value(TENSOR_RESULT | Trait.FLOAT | Trait.REDUCED, get_rank_bit(0))
            return join_values([result, loss])
        return result._replace(traits=result.traits | FLOAT32) if callee.may_be(Trait.LAYER) else result

    def _evaluate_api_call(self, context: CallContext, api: str) -> AbstractValue:
        module, call = context.module, context.call
        if name := later_results.get_operation_name(api):
            return later_results.evaluate_operation(context, Operation(name, call, call.args))
        result = super()._evaluate_call(module, call)
        if api.startswith("numpy.") and result.may_be(Trait.ARRAY):
            return result._replace(traits=result.traits & ~WIDTHS | _infer_array_width(context, api))
        is_loss = "losses" in api_categories.get_categories("zero-dimensional", api)
        if is_loss and later_results.is_reducing_loss(call):
            return result._replace(traits=result.traits | Trait.REDUCED)
        return result

    def _evaluate_method_call(self, context: CallContext, method: ast.Attribute) -> AbstractValue | None:
        """None for a method that tensors, executors and models lack."""
        module, call, name = context.module, context.call, method.attr
        if is_member("scalar steps", name):
            loss = context.allocate_value(Trait.ARRAY | Trait.FROM_TENSOR | Trait.FLOAT | Trait.REDUCED)
            # With metrics, the list of losses is the first item of a tuple.
            return build_sequence(loss)
        if is_member("fetching methods", name):
            fetches = Operation(name, call, call.args).get_argument(2, "fetch_list")
            fetched = get_element(self.infer_value(module, fetches)) if fetches else None
            return None if fetched is None else build_sequence(later_results.convert_to_array(context, fetched))
        if name == "numpy":
            return later_results.convert_to_array(context, self.infer_value(module, method.value))
        is_operation = later_results.get_shape_category(name) and not is_member("factories", name)
        if not is_operation or (isinstance(method.value, ast.Name) and method.value.id == "self"):
            return None
        receiver = self.infer_value(module, method.value)
        if is_member("string methods", name) and not receiver.may_be(Trait.TENSOR):
            return AbstractValue(Trait.UNKNOWN) if receiver.may_be(_OPAQUE | Trait.STRING) else BOTTOM
        types = receiver.traits & (Trait.ARRAY | Trait.FROM_TENSOR)
        if receiver.may_be(Trait.TENSOR) or is_member("tensor methods", name):
            types |= TENSOR_RESULT
        if receiver.may_be(_OPAQUE) and not is_member("tensor methods", name):
            types |= Trait.UNKNOWN
        if not types:
            return BOTTOM
        return later_results.evaluate_operation(context, Operation(name, call, [method.value, *call.args]), types)


def _is_ellipsis(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and node.value is Ellipsis


def _is_named_loss(call: ast.Call) -> bool:
    name = get_called_name(call).lower()
    return any(word in name for word in api_categories.get_names("operation members", "loss words"))


def _infer_array_width(context: CallContext, api: str) -> Trait:
    """numpy's default float has 64 bits."""
    dtype = find_dtype_argument(context, context.call.args[1:])
    if dtype is not None:
        return dtype & DTYPES
    match api_categories.get_category("numpy results", api):
        case "filled" | "float":
            return FLOAT64
        case "copied" | "rearranged":
            return get_dtype(context.infer_first_input(), FLOAT64) & WIDTHS
    return NO_TRAITS
