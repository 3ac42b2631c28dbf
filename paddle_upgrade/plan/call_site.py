"""The predicates that the condition of a rule or a pass may test. rules/predicates.yaml describes each in words."""

import ast
from collections.abc import Callable
from functools import cached_property
from typing import Any, cast

from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.plan.partial_evaluator import PartialEvaluator, RuleContext
from paddle_upgrade.plan.value_usage import find_first_item_user, is_temporary
from paddle_upgrade.rule_loader import api_categories
from paddle_upgrade.rule_loader.package_names import is_legacy_era
from paddle_upgrade.rule_loader.pass_specs import get_pass_spec
from paddle_upgrade.semantic.aliasing import is_written_while_live
from paddle_upgrade.semantic.data_parallel_usage import is_forward_synchronized
from paddle_upgrade.semantic.file_features import NEWEST
from paddle_upgrade.semantic.forward_dataflow import get_receiving_call
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.semantic.scalar_uses import ScalarUseAnalysis
from paddle_upgrade.semantic.type_inference import UNKNOWN, TypeInference, get_first_input
from paddle_upgrade.semantic.value_kinds import infer_dtype_family, infer_kind
from paddle_upgrade.semantic.version_guards import tests_only_major
lazy from paddle_upgrade.plan.library_modules import is_library_module
lazy from paddle_upgrade.plan.sublayer_calls import find_instance_calls
lazy from paddle_upgrade.semantic.argument_sources import SourceTracer

_VALUE_QUERIES = {"kind": infer_kind, "dtype": infer_dtype_family}
_PROPERTY_QUERIES = {
    "min_rank": TypeInference.infer_min_rank,
    "written": TypeInference.is_written,
}


class CallSiteContext(RuleContext):
    def __init__(self, plan: FilePlan, node: ast.AST, *, era: str | None = None, traced: bool = False) -> None:
        """`node` is the name or the attribute that the rule matched."""
        self.plan = plan
        self.node = node
        self.is_traced = traced
        self.prefers_native = plan.project.state.prefer_native
        self._era = era

    def find_sources(self, node: ast.expr) -> list[tuple[ast.expr, RuleContext]]:
        tracer = SourceTracer(self.plan.project, lambda module: is_library_module(self._get_plan(module)))
        return [
            (cast(ast.expr, source), CallSiteContext(self._get_plan(module), source))
            for module, source in tracer.find_sources(self.plan.module, node)
        ]

    def _get_plan(self, module: ParsedModule) -> FilePlan:
        """The plan of another file only answers queries."""
        return self.plan if module is self.plan.module else FilePlan(self.plan.project, module, self.plan.rule_filter)

    def _infer_state_owner(self, node: ast.expr) -> str:
        """The type of the object that `node` exports the state of."""
        match node:
            case ast.Call(func=ast.Attribute(value=owner, attr=method), args=[], keywords=[]):
                if method in api_categories.get_names("state methods", "export") and not self._is_overridden(method):
                    types = {context.infer_property("kind", source) for source, context in self.find_sources(owner)}
                    return str(types.pop()) if len(types) == 1 else UNKNOWN
        return UNKNOWN

    def _is_overridden(self, method: str) -> bool:
        return self.plan.project.graph.defines_function(self.plan.module.path, method)

    def get_setting(self, name: str) -> str:
        if name == "target":
            return self.plan.project.target
        return self._era or self.plan.era

    def has_feature(self, label: str) -> bool:
        return self.plan.project.programs.program_has_feature(self.plan.module.path, label)

    def tests_only_major(self, major: int) -> bool:
        return tests_only_major(self.plan.module, self.node, major)

    def infer_property(self, query_name: str, node: ast.expr | None) -> Any:
        if node is None:
            return False if query_name == "written" else super().infer_property(query_name, node)
        if query_name == "temporary":
            return is_temporary(self.plan.project, self.plan.module, node)
        if query_name == "state_of":
            return self._infer_state_owner(node)
        if query_name in _VALUE_QUERIES:
            return _VALUE_QUERIES[query_name](self.plan.project, self.plan.module, node)
        return _PROPERTY_QUERIES[query_name](self.plan.project.types, self.plan.module, node)

    def test_site(self, name: str) -> bool:
        return SITE_PREDICATES[name](self)

    @cached_property
    def result_node(self) -> ast.AST:
        """The call of `node`, or `node` itself if it is not called."""
        return self.plan.module.get_parent_call(self.node) or self.node


def _is_scalar_safe(site: CallSiteContext) -> bool:
    plan = site.plan
    if site.result_node is site.node:
        return False
    analysis = ScalarUseAnalysis(plan.project, plan.is_static and is_legacy_era(plan.era))
    return analysis.are_rank_independent(plan.module, site.result_node)


def _is_only_in_message(site: CallSiteContext) -> bool:
    module, node = site.plan.module, site.node
    while isinstance(parent := module.parents[node], (ast.Tuple, ast.BinOp)):
        if isinstance(parent, ast.BinOp):
            return isinstance(parent.left, ast.Constant) or isinstance(parent.right, ast.Constant)
        node = parent
    if isinstance(parent, (ast.FormattedValue, ast.Dict)):
        return True
    match get_receiving_call(module, node):
        case ast.Call(func=ast.Attribute(attr=function_name) | ast.Name(id=function_name)):
            return function_name in api_categories.get_category_table("logging functions")
    return False


def _is_memory_written(site: CallSiteContext) -> bool:
    project, module, call = site.plan.project, site.plan.module, site.result_node
    source = get_first_input(call) if isinstance(call, ast.Call) else None
    if not isinstance(call, ast.Call) or not isinstance(source, (ast.Name, ast.Attribute, ast.Subscript)):
        return False
    if project.writes.is_written_by_call(module, project.values.infer_value(module, call)):
        return True
    return is_written_while_live(project, module, call, source)


def _is_with_item(site: CallSiteContext) -> bool:
    parent = site.plan.module.parents[site.result_node]
    return isinstance(parent, ast.withitem) and parent.optional_vars is None


def _is_in_layer_method(site: CallSiteContext) -> bool:
    project, module = site.plan.project, site.plan.module
    function = module.find_ancestor(site.node, ast.FunctionDef)
    if function is None or not function.args.args or function.name == "__init__":
        return False
    cls = project.dataflow.get_self_class(module, function.args.args[0])
    return cls is not None and project.types.infer_instance_type(cls) == "layer"


def _fits_oldest_target(site: CallSiteContext) -> bool:
    return not site.plan.project.programs.component_has_feature(site.plan.module.path, NEWEST)


SITE_PREDICATES: dict[str, Callable[[CallSiteContext], bool]] = {
    "static": lambda site: site.plan.is_static,
    "dynamic": lambda site: site.plan.is_dynamic,
    "old": lambda site: site.plan.is_old,
    "retargeted": lambda site: site.plan.is_retargeted,
    "has_legacy_names": lambda site: site.plan.project.has_legacy_names(site.plan.module.path),
    "forward_synchronized": lambda site: site.plan.project.get_component_result(
        site.plan.module, is_forward_synchronized
    ),
    "memory_written": _is_memory_written,
    "in_layer": _is_in_layer_method,
    "first_item_only": lambda site: find_first_item_user(site.plan.module, site.result_node) is not None,
    "only_called": lambda site: find_instance_calls(site.plan, site.result_node) is not None,
    "with_item": _is_with_item,
    "fits_oldest_target": _fits_oldest_target,
    "predates_later_targets": lambda site: (site.plan.is_old or site.plan.is_retargeted) and _fits_oldest_target(site),
    "traced": lambda site: site.is_traced,
    "discarded": lambda site: isinstance(site.plan.module.parents[site.result_node], ast.Expr),
    "decorator": lambda site: site.node in getattr(site.plan.module.parents[site.node], "decorator_list", ()),
    "scalar_safe": _is_scalar_safe,
    "shown": _is_only_in_message,
}


def is_condition_true(plan: FilePlan, condition: ast.expr | None) -> bool:
    """Whether a condition over the whole file provably holds."""
    return PartialEvaluator({}, CallSiteContext(plan, plan.module.tree)).is_provably_true(condition)


def is_pass_condition_true(plan: FilePlan, module_name: str, condition_name: str) -> bool:
    """Evaluates one of the `conditions` that the pass with `__name__ == module_name` declares."""
    return is_condition_true(plan, get_pass_spec(module_name).get_condition(condition_name))
