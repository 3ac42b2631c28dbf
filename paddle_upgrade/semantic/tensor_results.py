"""The abstract results of operations on tensors and arrays. Every function is monotone in the values that it takes."""

import ast
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic.abstract_values import (
    ANY_RANK,
    BOTTOM,
    DTYPES,
    NO_TRAITS,
    NUMBER,
    UNKNOWN_VALUE,
    AbstractValue,
    Trait,
    broadcast_ranks,
    build_container,
    build_sequence,
    get_rank_bit,
    get_ranks_from,
    join_values,
    shift_ranks,
)
from paddle_upgrade.semantic.backward_dataflow import BackwardDataflow
from paddle_upgrade.semantic.name_resolver import NameResolver, is_paddle_or_helper
from paddle_upgrade.semantic.parsed_module import NodeRef, ParsedModule, ValueOrigin
from paddle_upgrade.syntax.ast_matchers import get_string_literal
from paddle_upgrade.syntax.parsed_source import get_argument_values, get_keyword_names

_DTYPE_TRAITS = {"int": Trait.INTEGER, "float": Trait.FLOAT, "bool": Trait.BOOLEAN}
_RESULT = Trait.TENSOR | Trait.INTERMEDIATE | Trait.UNSTOPPED
_PARAMETER = Trait.TENSOR | Trait.FLOAT | Trait.PARAMETER | Trait.PARAMETER_MEMORY | Trait.DIFFERENTIABLE
_OPAQUE = Trait.UNKNOWN | Trait.OBJECT
_SHARED_BY_VIEWS = Trait.PARAMETER_MEMORY | Trait.RUNNING_STATISTIC | Trait.SHARES_ARRAY | Trait.MANY_SOURCES


class CallContext(NamedTuple):
    module: ParsedModule
    call: ast.Call
    names: NameResolver
    dataflow: BackwardDataflow
    infer_value: Callable[[ParsedModule, ast.AST], AbstractValue]

    def allocate_value(self, traits: Trait, ranks: int = ANY_RANK) -> AbstractValue:
        return AbstractValue(traits, ranks, frozenset([NodeRef(self.module, self.call)]))

    def infer_first_input(self) -> AbstractValue:
        input_names = api_categories.get_category_table("first inputs")
        named_inputs = [keyword.value for keyword in self.call.keywords if keyword.arg in input_names]
        node = next(iter([*self.call.args, *named_inputs, *get_argument_values(self.call)]), None)
        return self.infer_value(self.module, node) if node else UNKNOWN_VALUE

    def infer_differentiability(self) -> Trait:
        arguments = [self.infer_value(self.module, argument) for argument in get_argument_values(self.call)]
        return flatten_value(join_values(arguments)).traits & Trait.DIFFERENTIABLE

    def find_named_dtype(self, skipped_count: int = 0) -> Trait:
        """The dtype that an argument spells, UNKNOWN_DTYPE for any other `dtype=`, or no trait."""
        dtype_syntax = api_categories.get_category_table("dtype syntax")
        keyword_values = [
            keyword.value for keyword in self.call.keywords if keyword.arg != dtype_syntax["name keyword"]
        ]
        for argument in [*self.call.args, *keyword_values][skipped_count:]:
            if dtypes := self._find_spelled_dtypes(argument):
                return dtypes
        return Trait.UNKNOWN_DTYPE if dtype_syntax["keyword"] in get_keyword_names(self.call) else NO_TRAITS

    def _find_spelled_dtypes(self, argument: ast.expr) -> Trait:
        if not isinstance(argument, (ast.Constant, ast.Name, ast.Attribute)):
            return NO_TRAITS
        may_be_dtype = isinstance(argument, ast.Constant) or "type" in self.module.get_source_segment(argument).lower()
        origins = self.dataflow.find_origins(self.module, argument, through_callers=True) if may_be_dtype else None
        dtypes = NO_TRAITS
        for module, node, _ in origins or [ValueOrigin(self.module, argument)]:
            spelling = get_string_literal(node) or self.names.resolve_qualified_name(module, node)
            if self.names.is_builtin(module, node, "int", "float", "bool"):
                spelling = module.get_source_segment(node)
            name = (spelling or "").rpartition(".")[2]
            family = api_categories.get_category_table("dtype names").get(name, name)
            dtypes |= _DTYPE_TRAITS.get(family, Trait.UNKNOWN_DTYPE)
        return NO_TRAITS if dtypes == Trait.UNKNOWN_DTYPE else dtypes


def build_unknown_tensor(source: NodeRef, traits: Trait = NO_TRAITS) -> AbstractValue:
    return AbstractValue(traits | Trait.UNKNOWN | Trait.TENSOR | Trait.UNKNOWN_DTYPE, ANY_RANK, frozenset([source]))


def flatten_value(value: AbstractValue) -> AbstractValue:
    """The value together with everything that it contains."""
    return join_values([value._replace(items=frozendict()), *map(flatten_value, value.items.values())])


def _get_element_dtype(value: AbstractValue) -> Trait:
    """The dtype of a tensor or an array that is built from `value`."""
    traits = flatten_value(value).traits
    dtype = traits & DTYPES
    for trait, implied in (
        (Trait.PYTHON_INT, Trait.INTEGER),
        (Trait.PYTHON_FLOAT, Trait.FLOAT),
        (_OPAQUE, Trait.UNKNOWN_DTYPE),
    ):
        if traits & trait:
            dtype |= implied
    return dtype


def get_nested_ranks(value: AbstractValue) -> int:
    """The ranks of a tensor or an array that is built from `value`."""
    ranks = value.ranks
    if value.may_be(_OPAQUE):
        ranks |= ANY_RANK
    if value.may_be(NUMBER):
        ranks |= get_rank_bit(0)
    if value.may_be(Trait.CONTAINER) and value.items:
        ranks |= shift_ranks(get_nested_ranks(value.get_item()), 1)
    return ranks


def evaluate_indexing(base: AbstractValue, index_count: int) -> AbstractValue:
    if not base.may_be(Trait.TENSOR | Trait.ARRAY):
        return BOTTOM
    traits = base.traits & (_SHARED_BY_VIEWS | DTYPES | Trait.ARRAY | Trait.FROM_TENSOR | Trait.DIFFERENTIABLE)
    if base.may_be(Trait.TENSOR):
        traits |= _RESULT
    ranks = shift_ranks(base.ranks, -index_count)
    if index_count and ranks & get_rank_bit(0) and base.may_be(Trait.TENSOR):
        traits |= Trait.ELEMENT
    return AbstractValue(traits | base.traits & Trait.NEGATIVE, ranks, base.sources)


def evaluate_operator(node: NodeRef, operator: ast.AST, left: AbstractValue, right: AbstractValue) -> AbstractValue:
    either = left.traits | right.traits
    traits = _evaluate_number_operator(operator, left, right)
    if either & Trait.CONTAINER and isinstance(operator, (ast.Add, ast.Mult)):
        sequence = build_sequence(join_values([left.get_item(), right.get_item()]))
    else:
        sequence = BOTTOM
    if not either & (Trait.TENSOR | Trait.ARRAY):
        return join_values([AbstractValue(traits), sequence])
    traits |= either & (Trait.ARRAY | Trait.FROM_TENSOR | Trait.DIFFERENTIABLE)
    if either & Trait.TENSOR:
        traits |= _RESULT
    if isinstance(operator, ast.cmpop):
        traits |= Trait.BOOLEAN
    else:
        traits |= _combine_dtypes(operator, left, right) | _combine_dtypes(operator, right, left)
    ranks = broadcast_ranks(get_nested_ranks(left), get_nested_ranks(right))
    return join_values([AbstractValue(traits, ranks, frozenset([node])), sequence])


def _evaluate_number_operator(operator: ast.AST, left: AbstractValue, right: AbstractValue) -> Trait:
    traits = left.traits & Trait.STRING
    if not (left.may_be(NUMBER | _OPAQUE) and right.may_be(NUMBER | _OPAQUE)):
        return traits
    either = left.traits | right.traits
    if either & _OPAQUE:
        traits |= Trait.UNKNOWN
    is_division = isinstance(operator, ast.Div) and left.may_be(NUMBER) and right.may_be(NUMBER)
    if either & Trait.PYTHON_FLOAT or is_division:
        traits |= Trait.PYTHON_FLOAT
    if left.traits & right.traits & Trait.PYTHON_INT and not is_division:
        traits |= Trait.PYTHON_INT
    return traits


def _combine_dtypes(operator: ast.AST, operand: AbstractValue, other: AbstractValue) -> Trait:
    """The dtypes of the result that come from `operand`. Two tensors had to agree, and a number was converted."""
    dtypes = operand.traits & (Trait.FLOAT | Trait.BOOLEAN)
    integral_operands = Trait.PYTHON_INT | Trait.INTEGER | Trait.UNKNOWN_DTYPE | _OPAQUE
    if other.may_be(integral_operands) and (operand.may_be(Trait.TENSOR) or not isinstance(operator, ast.Div)):
        dtypes |= operand.traits & Trait.INTEGER
    if other.may_be(Trait.PYTHON_INT | Trait.UNKNOWN_DTYPE | _OPAQUE):
        dtypes |= operand.traits & Trait.UNKNOWN_DTYPE
    if other.may_be(Trait.PYTHON_FLOAT):
        if Trait.TENSOR | Trait.INTEGER in operand.traits:
            dtypes |= Trait.INTEGER
        # A fractional operand raised an error for an integer tensor, so a tensor of unknown dtype is taken for float.
        if operand.may_be(Trait.ARRAY | Trait.UNKNOWN_DTYPE):
            dtypes |= Trait.FLOAT
    if operand.may_be(Trait.ARRAY) and isinstance(operator, ast.Div):
        dtypes |= Trait.FLOAT
    return dtypes


def evaluate_attribute(node: NodeRef, name: str, infer_owner: Callable[[], AbstractValue]) -> AbstractValue | None:
    """The value of an attribute of one of Paddle's or numpy's objects, which is recognized by its name."""
    if name == "shape":
        return build_sequence(AbstractValue(Trait.PYTHON_INT))
    if name in ("size", "ndim"):
        return AbstractValue(Trait.PYTHON_INT)
    is_statistic = name in api_categories.get_names("value attributes", "running statistics")
    if not is_statistic and name not in api_categories.get_names("value attributes", "parameters"):
        return None
    owner = infer_owner()
    if not owner.may_be(Trait.LAYER | Trait.UNKNOWN):
        return AbstractValue(Trait.UNKNOWN if owner.may_be(Trait.OBJECT) else NO_TRAITS)
    traits = _PARAMETER | owner.traits & Trait.UNKNOWN
    return AbstractValue(traits | Trait.RUNNING_STATISTIC if is_statistic else traits, ANY_RANK, frozenset([node]))


@cache
def takes_tensor(api: str) -> bool:
    """Whether the first argument of `api` is a tensor."""
    if any(
        api_categories.get_categories(table, api) for table in ("leaf tensors", "tensor results", "sequence inputs")
    ):
        return False
    return api_categories.get_category("kinds", api) == "tensor"


def evaluate_api_call(context: CallContext, api: str) -> AbstractValue:
    if api.startswith("numpy."):
        return _evaluate_numpy_call(context, api)
    if api.startswith("math."):
        return AbstractValue(Trait.PYTHON_FLOAT)
    if api in ("copy.copy", "copy.deepcopy"):
        return context.infer_first_input()
    if api in ("collections.OrderedDict", "collections.defaultdict", "collections.deque"):
        return build_container([], Trait.CONTAINER | Trait.UNKNOWN)
    kind = api_categories.get_category("kinds", api)
    result = api_categories.get_category("tensor results", api)
    if kind == "layer":
        return context.allocate_value(Trait.LAYER, 0)
    if result == "parameter":
        return context.allocate_value(_PARAMETER, _infer_api_ranks(context, api))
    if result == "converted":
        return _evaluate_conversion(context)
    if result == "loader":
        return build_sequence(build_sequence(build_unknown_tensor(NodeRef(context.module, context.call))))
    if kind == "list":
        return build_sequence(_evaluate_tensor_call(context, api))
    if kind == "tensor" or result:
        tensor = _evaluate_tensor_call(context, api)
        if api_categories.get_category("dtypes", api) == "values and indices":
            return build_container(enumerate([tensor, context.allocate_value(_RESULT | Trait.INTEGER, tensor.ranks)]))
        return build_sequence(tensor) if api_categories.get_category("tuple results", api) else tensor
    if kind not in (None, "unknown") and is_paddle_or_helper(api):
        return AbstractValue(Trait.OBJECT)
    return context.allocate_value(Trait.UNKNOWN, 0)


def _evaluate_conversion(context: CallContext) -> AbstractValue:
    """`to_variable` returns a tensor unchanged, and wraps the memory of an array."""
    source = context.infer_first_input()
    values = [source._replace(traits=source.traits & ~_OPAQUE & ~Trait.ARRAY)] if source.may_be(Trait.TENSOR) else []
    if source.may_be(_OPAQUE | NUMBER | Trait.ARRAY | Trait.CONTAINER):
        dtype = context.find_named_dtype(1) or _get_element_dtype(source)
        traits = Trait.TENSOR | Trait.UNSTOPPED | Trait.SHARES_ARRAY | dtype | source.traits & Trait.MANY_SOURCES
        values += [context.allocate_value(traits, get_nested_ranks(source)), AbstractValue(sources=source.sources)]
    return join_values(values)


def _evaluate_tensor_call(context: CallContext, api: str) -> AbstractValue:
    result = api_categories.get_category("tensor results", api)
    traits = _infer_api_dtype(context, api)
    if result == "stopped":
        traits |= Trait.TENSOR | Trait.STOPPED
    elif result != "sampled" and not api_categories.get_categories("leaf tensors", api):
        is_discrete = api_categories.get_category("dtypes", api) in ("int", "bool")
        traits |= _RESULT if is_discrete else _RESULT | context.infer_differentiability()
    else:
        traits |= Trait.TENSOR | Trait.UNSTOPPED
    value = context.allocate_value(traits, _infer_api_ranks(context, api))
    return add_base(value, context.infer_first_input()) if api_categories.get_categories("views", api) else value


def add_base(view: AbstractValue, base: AbstractValue) -> AbstractValue:
    return view._replace(traits=view.traits | base.traits & _SHARED_BY_VIEWS, sources=base.sources)


def _infer_api_dtype(context: CallContext, api: str) -> Trait:
    category = api_categories.get_category("dtypes", api)
    if named_dtype := context.find_named_dtype(category == "graph inputs"):
        return named_dtype
    if category in ("same", "values and indices"):
        return _get_element_dtype(context.infer_first_input())
    if category == "graph inputs":
        return Trait.FLOAT
    return _DTYPE_TRAITS.get(category or "", Trait.UNKNOWN_DTYPE)


def _infer_api_ranks(context: CallContext, api: str) -> int:
    category = api_categories.get_category("ranks", api)
    if category == "same":
        ranks_of_input = get_nested_ranks(flatten_value(context.infer_first_input()))
        # The category is a lower bound for functions that broadcast or add an axis.
        is_exact = api_categories.get_category("exact ranks", api) == "same"
        return ranks_of_input if is_exact else broadcast_ranks(ranks_of_input, ANY_RANK)
    if category == "from shape list":
        return get_shape_ranks(get_argument_values(context.call))
    exact_category = api_categories.get_category("exact ranks", api)
    is_full_reduction = exact_category == "reduced" and len(get_argument_values(context.call)) == 1
    if exact_category == "vector" or is_full_reduction:
        return get_rank_bit(1)
    if exact_category == "reduced" and (axis_count := _count_reduced_axes(context.call)):
        ranks = shift_ranks(get_nested_ranks(context.infer_first_input()), -axis_count)
        return broadcast_ranks(ranks, get_rank_bit(1))
    return get_ranks_from(int(category or 0))


def _count_reduced_axes(call: ast.Call) -> int:
    """0 unless the only argument besides the tensor is a literal axis or a list of axes."""
    match get_argument_values(call):
        case [_, ast.Constant(value=int() as axis)] if not isinstance(axis, bool):
            return 1
        case [_, ast.UnaryOp()]:
            return 1
        case [_, ast.List(elts=axes)]:
            return len(axes)
    return 0


def get_shape_ranks(arguments: list[ast.expr]) -> int:
    for argument in arguments:
        if isinstance(argument, (ast.List, ast.Tuple)):
            has_star = any(isinstance(size, ast.Starred) for size in argument.elts)
            return ANY_RANK if has_star else get_rank_bit(len(argument.elts))
    return ANY_RANK


def _evaluate_numpy_call(context: CallContext, api: str) -> AbstractValue:
    call, category = context.call, api_categories.get_category("numpy results", api)
    dtype = context.find_named_dtype()
    if category in (None, "scalar"):
        return context.allocate_value(Trait.UNKNOWN, 0) if category is None else AbstractValue(Trait.PYTHON_FLOAT)
    if category == "filled":
        is_length = bool(call.args) and isinstance(call.args[0], ast.Constant)
        ranks = get_rank_bit(1) if is_length else get_shape_ranks(call.args[:1])
        is_default = len(call.args) == 1
        return context.allocate_value(
            Trait.ARRAY | (dtype or (Trait.FLOAT if is_default else Trait.UNKNOWN_DTYPE)), ranks
        )
    if category in ("float", "int"):
        if _is_single_draw(call, api):
            return AbstractValue(Trait.PYTHON_INT if category == "int" else Trait.PYTHON_FLOAT)
        return context.allocate_value(Trait.ARRAY | (dtype or _DTYPE_TRAITS[category]))
    if category == "loaded":
        return context.allocate_value(Trait.ARRAY | Trait.UNKNOWN | (dtype or Trait.UNKNOWN_DTYPE))
    source = context.infer_first_input()
    traits = Trait.ARRAY | (dtype or _get_element_dtype(source)) | flatten_value(source).traits & Trait.FROM_TENSOR
    match category:
        case "copied":
            return context.allocate_value(traits, get_nested_ranks(source))
        case "vector":
            return context.allocate_value(traits, get_rank_bit(1))
        case "reduced":
            return _evaluate_reduction(context, traits, has_axis=len(get_argument_values(call)) > 1)
    return context.allocate_value(traits)


def _is_single_draw(call: ast.Call, api: str) -> bool:
    size_index = api_categories.get_category("numpy size arguments", api)
    return size_index is not None and len(call.args) <= int(size_index) and "size" not in get_keyword_names(call)


def _evaluate_reduction(context: CallContext, traits: Trait, *, has_axis: bool) -> AbstractValue:
    return context.allocate_value(traits, ANY_RANK if has_axis else get_rank_bit(0))


@cache
def _get_method_category(name: str) -> str | None:
    table = api_categories.get_category_table("value methods")
    return next((label for label in table if name in api_categories.get_names("value methods", label)), None)


def is_known_method(name: str) -> bool:
    return _get_method_category(name) is not None


def evaluate_method_call(context: CallContext, name: str, receiver: AbstractValue) -> AbstractValue:
    parameter = context.allocate_value(_PARAMETER)
    match category := _get_method_category(name):
        case "parameter":
            return parameter._replace(ranks=get_shape_ranks(get_argument_values(context.call)))
        case "parameters":
            return build_sequence(parameter)
        case "named parameters":
            return build_sequence(build_container(enumerate([AbstractValue(Trait.STRING), parameter])))
        case "layers":
            return build_sequence(AbstractValue(Trait.LAYER))
        case "registered":
            arguments = get_argument_values(context.call)
            return context.infer_value(context.module, arguments[-1]) if arguments else UNKNOWN_VALUE
        case "array":
            traits = Trait.ARRAY | Trait.FROM_TENSOR | _get_element_dtype(receiver)
            return context.allocate_value(traits, get_nested_ranks(receiver))
        case "number":
            return AbstractValue(NUMBER)
        case "container":
            return AbstractValue(receiver.traits & Trait.UNKNOWN)
    return _evaluate_array_method(context, category, receiver)


def _evaluate_array_method(context: CallContext, category: str | None, receiver: AbstractValue) -> AbstractValue:
    """A method that returns a tensor for a tensor, and an array for an array."""
    if not receiver.may_be(Trait.TENSOR | Trait.ARRAY | _OPAQUE):
        return BOTTOM
    traits = receiver.traits & (Trait.ARRAY | Trait.FROM_TENSOR | Trait.DIFFERENTIABLE | Trait.UNKNOWN)
    if receiver.may_be(Trait.TENSOR) or category == "detached":
        traits |= _RESULT
    dtype, ranks = _get_element_dtype(receiver), get_nested_ranks(receiver)
    arguments = context.call.args
    match category:
        case "cast":
            value = context.allocate_value(traits | (context.find_named_dtype() or Trait.UNKNOWN_DTYPE), ranks)
            return add_base(value, receiver) if receiver.may_be(Trait.TENSOR) else value
        case "detached":
            traits &= ~(Trait.DIFFERENTIABLE | Trait.INTERMEDIATE)
            return add_base(context.allocate_value(traits | dtype, ranks), receiver)
        case "reshaped":
            has_sizes = len(arguments) > 1 or any(isinstance(size, (ast.Constant, ast.UnaryOp)) for size in arguments)
            ranks = get_rank_bit(len(arguments)) if has_sizes else get_shape_ranks(arguments)
            return add_base(context.allocate_value(traits | dtype, ranks), receiver)
        case "viewed":
            return add_base(context.allocate_value(traits | dtype), receiver)
        case "flattened":
            return add_base(context.allocate_value(traits | dtype, get_rank_bit(1)), receiver)
        case "reduced":
            return _evaluate_reduction(context, traits | dtype, has_axis=bool(get_argument_values(context.call)))
    return context.allocate_value(traits | dtype, ranks)


def evaluate_object_call(context: CallContext, callee: AbstractValue) -> AbstractValue:
    """The result of calling something other than a function of the project or a named API."""
    values = []
    if callee.may_be(Trait.LAYER):
        values.append(context.allocate_value(_RESULT | Trait.FLOAT | Trait.DIFFERENTIABLE, get_ranks_from(1)))
    if callee.may_be(Trait.CONTAINER):
        values.append(callee)  # A data loader yields the same batches when it is called.
    if callee.may_be(_OPAQUE):
        values.append(context.allocate_value(Trait.UNKNOWN | context.infer_differentiability(), 0))
    return join_values(values)
