"""Infers what an expression may evaluate to, through variables, containers, attributes, arguments and returns.

It is a may-analysis: flow-sensitive for local variables, and context-insensitive for calls. `TypeInference` answers
the opposite question, whether all origins of a value agree.
"""

import ast
from collections.abc import Collection, Iterable, Iterator
from functools import cache, partial
from itertools import chain
from typing import NamedTuple

from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.semantic import tensor_results
from paddle_upgrade.semantic.abstract_values import (
    ANY_KEY,
    BOTTOM,
    UNKNOWN_VALUE,
    AbstractValue,
    Trait,
    build_container,
    build_sequence,
    join_values,
)
from paddle_upgrade.semantic.backward_dataflow import BackwardDataflow, Function, bind_parameters, get_default_value
from paddle_upgrade.semantic.builtin_results import evaluate_builtin, evaluate_container_method, get_element
from paddle_upgrade.semantic.call_graph import CallGraph
from paddle_upgrade.semantic.fixpoint import FixpointSolver
from paddle_upgrade.semantic.name_resolver import NameResolver
from paddle_upgrade.semantic.parsed_module import NodeRef, ParsedModule
from paddle_upgrade.semantic.type_inference import TypeInference, get_first_input
from paddle_upgrade.syntax.ast_matchers import is_self
from paddle_upgrade.syntax.scopes import FUNCTIONS, Scope

_CONSTANT_TRAITS = {
    bool: Trait.PYTHON_INT,
    int: Trait.PYTHON_INT,
    float: Trait.PYTHON_FLOAT,
    str: Trait.STRING,
    type(None): Trait.NONE,
}
# An attribute of an untraced object is matched by its name only if the name is this specific.
_MAX_STORES_BY_NAME = 6
_MAX_UNSHARED_BINDINGS = 50


class _VariableMutations(NamedTuple):
    """What is added to the container in a variable, and whether its tensor is made differentiable."""

    module: ParsedModule
    scope: Scope | None
    name: str


class _AllBindings(NamedTuple):
    """Every value of a variable. Its loads share this key, which keeps their total cost linear."""

    module: ParsedModule
    scope: Scope
    name: str
    label: str = "bindings"
    """Distinguishes the key from that of the variable's mutations."""


class _Member(NamedTuple):
    """An attribute of the instances of `cls`, or of any object in the component of `module` if `cls` is None."""

    module: ParsedModule
    cls: ast.AST | None
    name: str


class _Result(NamedTuple):
    module: ParsedModule
    function: ast.AST
    label: str = "result"
    """Distinguishes the key from the NodeRef of the function."""


type _Key = NodeRef | _AllBindings | _VariableMutations | _Member | _Result


def _is_aggregate(key: _Key) -> bool:
    return isinstance(key, (_VariableMutations, _Member))


@cache
def _get_trait_value(traits: Trait) -> AbstractValue:
    return AbstractValue(traits)


def _get_constant_key(node: ast.AST | None) -> object:
    return node.value if isinstance(node, ast.Constant) else ANY_KEY


class ValueAnalysis:
    def __init__(self, names: NameResolver, dataflow: BackwardDataflow, types: TypeInference, calls: CallGraph) -> None:
        self._names = names
        self._dataflow = dataflow
        self._types = types
        self._calls = calls
        self._solver: FixpointSolver[_Key, AbstractValue] = FixpointSolver(
            self._evaluate_key, join_values, _is_aggregate
        )
        self._yields: dict[ParsedModule, dict[ast.AST | None, list[ast.Yield | ast.YieldFrom]]] = {}
        self._self_reads: dict[tuple[ParsedModule, str], dict[ast.AST | None, list[ast.expr]]] = {}

    def infer_value(self, module: ParsedModule, node: ast.AST) -> AbstractValue:
        """`node` is an expression, an assignment target or a parameter."""
        if isinstance(node, ast.Constant):
            return _get_trait_value(_CONSTANT_TRAITS.get(type(node.value), Trait.OBJECT))
        return self._solver.get_value(NodeRef(module, node))

    def may_be_integer_tensor(self, module: ParsedModule, node: ast.AST) -> bool:
        """Whether an integer tensor flows here. A tensor of unknown dtype has `Trait.UNKNOWN_DTYPE` instead."""
        return Trait.TENSOR | Trait.INTEGER in self.infer_value(module, node).traits

    def _join_nodes(self, module: ParsedModule, nodes: Iterable[ast.AST]) -> AbstractValue:
        return join_values([self.infer_value(module, node) for node in nodes])

    def _evaluate_key(self, key: _Key) -> AbstractValue:
        match key:
            case NodeRef(module, node):
                return self._evaluate_node(module, node)
            case _VariableMutations(module, scope, name):
                return self._evaluate_mutations(module, module.definitions.get_loads(scope, name))
            case _AllBindings(module, scope, name):
                return self._join_bindings(module, scope.bindings[name], None)
            case _Member():
                return self._evaluate_member(key)
            case _Result(module, function):
                return self._evaluate_result(module, function)

    def _evaluate_node(self, module: ParsedModule, node: ast.AST) -> AbstractValue:
        if isinstance(getattr(node, "ctx", None), ast.Store):
            return self._evaluate_target(module, node)
        match node:
            case ast.Name():
                return self._evaluate_variable(module, node)
            case ast.Attribute():
                return self._evaluate_attribute(module, node)
            case ast.Call():
                return self._evaluate_call(module, node)
            case ast.arg():
                return self._evaluate_parameter(module, node)
            case ast.Subscript():
                return self._evaluate_subscript(module, node)
            case ast.BinOp(left, operator, right):
                return self._evaluate_operator(module, node, operator, left, right)
            case ast.Compare(left, [operator], [right]):
                return self._evaluate_operator(module, node, operator, left, right)
            case ast.UnaryOp(ast.USub() | ast.UAdd() as operator, operand):
                return self._evaluate_operator(module, node, operator, operand, operand)
            case ast.UnaryOp() | ast.Compare():
                return _get_trait_value(Trait.PYTHON_INT)
            case ast.IfExp(_, body, orelse):
                return self._join_nodes(module, (body, orelse))
            case ast.BoolOp(_, values):
                return self._join_nodes(module, values)
            case ast.NamedExpr(_, value):
                return self.infer_value(module, value)
            case ast.Starred(value):
                return get_element(self.infer_value(module, value))
            case ast.JoinedStr():
                return _get_trait_value(Trait.STRING)
        return self._evaluate_display(module, node)

    def _evaluate_display(self, module: ParsedModule, node: ast.AST) -> AbstractValue:
        match node:
            case ast.List(elements) | ast.Tuple(elements) | ast.Set(elements):
                values = [self.infer_value(module, element) for element in elements]
                if any(isinstance(element, ast.Starred) for element in elements):
                    return build_sequence(join_values(values))
                return build_container(enumerate(values))
            case ast.Dict(keys, values):
                pairs = zip(keys, values, strict=True)
                items = [(_get_constant_key(key), self.infer_value(module, value)) for key, value in pairs if key]
                return build_container(items, Trait.CONTAINER if all(keys) else Trait.CONTAINER | Trait.UNKNOWN)
            case ast.ListComp(item) | ast.SetComp(item) | ast.GeneratorExp(item) | ast.DictComp(_, item) if item:
                return build_sequence(self.infer_value(module, item))
            case ast.FunctionDef() | ast.Lambda():
                return AbstractValue(Trait.OBJECT | Trait.FUNCTION, sources=frozenset([NodeRef(module, node)]))
            case ast.ClassDef():
                return _get_trait_value(Trait.OBJECT)
        return UNKNOWN_VALUE

    def _evaluate_operator(
        self, module: ParsedModule, node: ast.AST, operator: ast.AST, left: ast.AST, right: ast.AST
    ) -> AbstractValue:
        if isinstance(operator, (ast.Is, ast.IsNot, ast.In, ast.NotIn)):
            return _get_trait_value(Trait.PYTHON_INT)
        if isinstance(left, ast.Constant) and isinstance(left.value, str):
            return _get_trait_value(Trait.STRING)
        operands = self.infer_value(module, left), self.infer_value(module, right)
        return tensor_results.evaluate_operator(NodeRef(module, node), operator, *operands)

    def _evaluate_target(self, module: ParsedModule, target: ast.AST) -> AbstractValue:
        match parent := module.parents[target]:
            case ast.Assign(value=value) | ast.AnnAssign(value=value) | ast.NamedExpr(value=value):
                return self.infer_value(module, value) if value else BOTTOM
            case ast.For(iter=iterable) | ast.comprehension(iter=iterable):
                return get_element(self.infer_value(module, iterable))
            case ast.AugAssign(op=operator, value=value):
                operands = self.infer_previous_value(module, parent), self.infer_value(module, value)
                return tensor_results.evaluate_operator(NodeRef(module, parent), operator, *operands)
            case ast.Tuple(elements) | ast.List(elements):
                has_star = any(isinstance(element, ast.Starred) for element in elements)
                key = ANY_KEY if has_star else list[ast.AST](elements).index(target)
                return get_element(self.infer_value(module, parent), key)
            case ast.Starred():
                return build_sequence(self.infer_value(module, parent))
        return UNKNOWN_VALUE

    def infer_previous_value(self, module: ParsedModule, update: ast.AugAssign) -> AbstractValue:
        """The left operand of an augmented assignment."""
        target = update.target
        if isinstance(target, ast.Name):
            return self._evaluate_variable(module, target)
        if isinstance(target, ast.Attribute):
            return self._evaluate_attribute(module, target)
        return self._evaluate_subscript(module, target)

    def _evaluate_variable(self, module: ParsedModule, use: ast.Name) -> AbstractValue:
        bindings, scope = self._names.get_bindings(module, use), module.get_defining_scope(use)
        if not bindings:
            return UNKNOWN_VALUE
        if len(bindings) > _MAX_UNSHARED_BINDINGS and scope and bindings is scope.bindings[use.id]:
            value = self._solver.get_value(_AllBindings(module, scope, use.id))
        else:
            value = self._join_bindings(module, bindings, use)
        return join_values([value, self._solver.get_value(_VariableMutations(module, scope, use.id))])

    def _join_bindings(self, module: ParsedModule, bindings: list[ast.AST], use: ast.Name | None) -> AbstractValue:
        values = []
        for binding in bindings:
            if isinstance(binding, ast.alias):
                values.append(self._evaluate_import(module, use or binding))
            else:
                values.append(self.infer_value(module, binding))
        return join_values(values)

    def _evaluate_import(self, module: ParsedModule, use: ast.AST) -> AbstractValue:
        symbol = self._names.resolve_symbol(module, use)
        return self.infer_value(*symbol) if isinstance(symbol, NodeRef) else UNKNOWN_VALUE

    def _evaluate_mutations(self, module: ParsedModule, reads: Iterable[ast.expr]) -> AbstractValue:
        items, traits = [], Trait(0)
        for read in reads:
            match parent := module.parents[read]:
                case ast.Subscript(container, index, ast.Store()) if container is read:
                    if not isinstance(index, (ast.Slice, ast.Tuple)):
                        items.append((_get_constant_key(index), self.infer_value(module, parent)))
                case ast.Attribute(attr=name, ctx=ast.Store()):
                    is_flag = name == api_categories.get_category_table("gradient stopping")["flag"]
                    if is_flag and _get_constant_key(getattr(module.parents[parent], "value", None)) is False:
                        traits |= Trait.DIFFERENTIABLE
                case ast.Attribute(attr="append" | "add" | "insert" | "extend" | "update" as name):
                    if (call := module.get_parent_call(parent)) and call.args:
                        added = self.infer_value(module, call.args[-1])
                        items.append((ANY_KEY, get_element(added) if name in ("extend", "update") else added))
        return build_container(items, traits) if items or traits else BOTTOM

    def _evaluate_subscript(self, module: ParsedModule, node: ast.Subscript) -> AbstractValue:
        container = self.infer_value(module, node.value)
        if isinstance(node.slice, ast.Slice):
            selected = container._replace(traits=container.traits & Trait.UNKNOWN, ranks=0, items=frozendict())
            if container.may_be(Trait.CONTAINER | Trait.STRING):
                selected = join_values([selected, build_sequence(container.get_item())])
            return join_values([selected, tensor_results.evaluate_indexing(container, 0)])
        indices = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
        index_count = sum(not isinstance(index, ast.Slice) for index in indices)
        return get_element(container, _get_constant_key(node.slice), index_count)

    def _evaluate_attribute(self, module: ParsedModule, node: ast.Attribute) -> AbstractValue:
        if isinstance(node.ctx, ast.Load) and self._names.resolve_symbol(module, node):
            return self._evaluate_import(module, node)
        classes = self._dataflow.find_classes(module, node.value, through_callers=True) or ()
        own_classes = [cls for cls in classes if self._dataflow.find_members(cls, node.attr)]
        if own_classes:
            return join_values([self._solver.get_value(_Member(*cls, node.attr)) for cls in own_classes])
        infer_owner = partial(self.infer_value, module, node.value)
        if (result := tensor_results.evaluate_attribute(NodeRef(module, node), node.attr, infer_owner)) is not None:
            return result
        if trait := {"int": Trait.PYTHON_INT, "float": Trait.PYTHON_FLOAT}.get(self._types.infer_type(module, node)):
            return _get_trait_value(trait)
        # All modules of a component share one key.
        first_module = next(iter(self._calls.list_modules_mentioning(module, node.attr)), module)
        return self._solver.get_value(_Member(first_module, None, node.attr))

    def _evaluate_member(self, member: _Member) -> AbstractValue:
        module, cls, name = member
        if cls is None:
            modules = self._calls.list_modules_mentioning(module, name)
            stores = [NodeRef(other, store) for other in modules for store in other.stores.get(name, ())]
            if not 0 < len(stores) <= _MAX_STORES_BY_NAME:
                return UNKNOWN_VALUE
            values = [self.infer_value(*store) for store in stores]
            values += [self._evaluate_mutations(other, other.attributes.get(name, ())) for other in modules]
            return join_values([UNKNOWN_VALUE, *values])
        values = [self._evaluate_mutations(module, self._group_self_reads(module, name).get(cls, ()))]
        for definition in self._dataflow.find_members(NodeRef(module, cls), name):
            if _is_property(definition.node):
                values.append(self._solver.get_value(_Result(*definition)))
            else:
                values.append(self.infer_value(*definition))
        return join_values(values)

    def _group_self_reads(self, module: ParsedModule, name: str) -> dict[ast.AST | None, list[ast.expr]]:
        if (module, name) not in self._self_reads:
            reads_by_class = self._self_reads[module, name] = {}
            for read in module.attributes.get(name, ()):
                if is_self(read.value):
                    reads_by_class.setdefault(module.find_ancestor(read, ast.ClassDef), []).append(read)
        return self._self_reads[module, name]

    def _evaluate_parameter(self, module: ParsedModule, parameter: ast.arg) -> AbstractValue:
        if cls := self._dataflow.get_self_class(module, parameter):
            return self._evaluate_instance(cls)
        function = module.parents[parameter]
        assert isinstance(function, FUNCTIONS)
        if parameter in (function.args.vararg, function.args.kwarg):
            return build_sequence(self._evaluate_variadic_parameter(module, function, parameter))
        values = list(self._list_argument_values(module, function, parameter))
        if not values:
            values.append(self._evaluate_external_argument(module, parameter))
        if function in self._calls.get_escaping_functions(module):
            values += self._list_indirect_argument_values(module, function, parameter)
        if default := get_default_value(function.args, parameter):
            values.append(self.infer_value(module, default))
        return join_values(values)

    def _list_argument_values(
        self, module: ParsedModule, function: Function | ast.Lambda, parameter: ast.arg
    ) -> Iterator[AbstractValue]:
        for caller, call in self._calls.find_call_sites(module, function):
            if argument := bind_parameters(function, call).get(parameter):
                yield self.infer_value(caller, argument)
            elif any(isinstance(arg, ast.Starred) for arg in call.args) or not all(k.arg for k in call.keywords):
                yield self._evaluate_external_argument(module, parameter)
            else:
                yield BOTTOM

    def _list_indirect_argument_values(
        self, module: ParsedModule, function: Function | ast.Lambda, parameter: ast.arg
    ) -> Iterator[AbstractValue]:
        """The arguments of the calls in `module` that reach `function` through a variable, a container or `map`."""
        for call in self._calls.get_indirect_calls(module):
            if self._names.is_builtin(module, call.func, "map"):
                callee = call.args[0]
                iterables = dict(zip(function.args.args, call.args[1:], strict=False))
                if parameter in iterables and function in self._list_indirect_callees(module, callee):
                    yield get_element(self.infer_value(module, iterables[parameter]))
            elif function in self._list_indirect_callees(module, call.func):
                argument = bind_parameters(function, call).get(parameter)
                yield self.infer_value(module, argument) if argument else BOTTOM

    def _list_indirect_callees(self, module: ParsedModule, callee: ast.expr) -> Collection[ast.AST]:
        value = self.infer_value(module, callee)
        if not value.may_be(Trait.FUNCTION):
            return ()
        functions = self._calls.get_escaping_functions(module)
        return (
            functions if value.may_be(Trait.MANY_SOURCES) else functions.intersection(node for _, node in value.sources)
        )

    def _evaluate_variadic_parameter(
        self, module: ParsedModule, function: Function | ast.Lambda, parameter: ast.arg
    ) -> AbstractValue:
        values = [UNKNOWN_VALUE]
        for caller, call in self._calls.find_call_sites(module, function):
            bound = bind_parameters(function, call).values()
            passed = call.args if parameter is function.args.vararg else [keyword.value for keyword in call.keywords]
            values += [self.infer_value(caller, argument) for argument in passed if argument not in bound]
        return join_values(values)

    def _evaluate_external_argument(self, module: ParsedModule, parameter: ast.arg) -> AbstractValue:
        """An argument that no visible call passes is a tensor or a layer if the function uses it as one."""
        function = module.parents[parameter]
        body = function.body[0] if isinstance(function, Function) else getattr(function, "body", function)
        reads = module.definitions.get_loads(module.get_scope(body), parameter.arg)
        if any(self._is_tensor_use(module, read) for read in reads):
            return tensor_results.build_unknown_tensor(NodeRef(module, parameter), Trait.DIFFERENTIABLE)
        layer_attributes = api_categories.get_names("value attributes", "of layers only")
        is_layer = any(getattr(module.parents[read], "attr", None) in layer_attributes for read in reads)
        traits = Trait.UNKNOWN | Trait.LAYER if is_layer else Trait.UNKNOWN
        return AbstractValue(traits, sources=frozenset([NodeRef(module, parameter)]))

    def _is_tensor_use(self, module: ParsedModule, read: ast.Name) -> bool:
        parent = module.parents[read]
        if isinstance(parent, ast.Attribute):
            return parent.attr in api_categories.get_names("value attributes", "of tensors only")
        call = module.parents[parent] if isinstance(parent, ast.keyword) else parent
        if not isinstance(call, ast.Call) or get_first_input(call) is not read:
            return False
        api = self._names.resolve_qualified_name(module, call.func)
        return api is not None and tensor_results.takes_tensor(api)

    def _evaluate_instance(self, cls: NodeRef) -> AbstractValue:
        return _get_trait_value(Trait.LAYER if self._types.infer_instance_type(cls) == "layer" else Trait.OBJECT)

    def _evaluate_result(self, module: ParsedModule, function: ast.AST) -> AbstractValue:
        if isinstance(function, ast.Lambda):
            return self.infer_value(module, function.body)
        if module not in self._yields:
            self._yields[module] = {}
            yields = module.get_nodes_of_type(ast.Yield), module.get_nodes_of_type(ast.YieldFrom)
            for node in chain[ast.Yield | ast.YieldFrom](*yields):
                self._yields[module].setdefault(module.find_ancestor(node, *FUNCTIONS), []).append(node)
        values = [self._join_nodes(module, module.return_values[function])]
        for node in self._yields[module].get(function, ()):
            yielded = self.infer_value(module, node.value) if node.value else BOTTOM
            values.append(build_sequence(get_element(yielded) if isinstance(node, ast.YieldFrom) else yielded))
        return join_values(values)

    def _evaluate_call(self, module: ParsedModule, call: ast.Call) -> AbstractValue:
        function = call.func
        context = tensor_results.CallContext(module, call, self._names, self._dataflow, self.infer_value)
        if api := self._names.resolve_qualified_name(module, function):
            return tensor_results.evaluate_api_call(context, api)
        if isinstance(function, ast.Name) and self._names.is_builtin(module, function, function.id):
            return evaluate_builtin(function.id, [self.infer_value(module, argument) for argument in call.args])
        symbol = self._names.resolve_symbol(module, function)
        if isinstance(symbol, NodeRef) and isinstance(symbol.node, ast.ClassDef):
            return self._evaluate_instance(symbol)
        callees = self._calls.find_callees(module, call)
        values = [self._solver.get_value(_Result(*callee)) for callee in callees]
        if isinstance(function, ast.Attribute) and tensor_results.is_known_method(function.attr):
            receiver = self.infer_value(module, function.value)
            values.append(evaluate_container_method(function.attr, receiver))
            values.append(tensor_results.evaluate_method_call(context, function.attr, receiver))
        elif not callees:
            values.append(tensor_results.evaluate_object_call(context, self.infer_value(module, function)))
            indirect_callees = self._list_indirect_callees(module, function)
            values += [self._solver.get_value(_Result(module, callee)) for callee in indirect_callees]
        return join_values(values)


def _is_property(node: ast.AST) -> bool:
    decorators = node.decorator_list if isinstance(node, Function) else []
    return any(isinstance(decorator, ast.Name) and decorator.id == "property" for decorator in decorators)
