"""Compiles the project's modules with a call after each assignment. Line numbers and files stay as they are."""

from __future__ import annotations

import ast
import importlib.machinery
import os
import runpy
from collections import defaultdict
from types import CodeType, FrameType
from typing import Any, Iterator

RECORD_FUNCTION = "__paddle_upgrade_record__"
COVERAGE_FUNCTION = "__paddle_upgrade_cover__"
_UNINITIALIZED_ARRAYS = {"empty", "empty_like", "ndarray"}
# A Python number is recorded only if it is read from a tensor; most others are counters and timings.
_SCALAR_CONVERSIONS = {"numpy", "item", "float"}
_PREDICTOR_OUTPUTS = {"copy_to_cpu", "as_ndarray", "float_data"}
_CONSTANT_NODES = ("Constant", "Num", "Str", "Bytes", "NameConstant", "JoinedStr", "Lambda")


class Site:
    """One variable that one statement assigns. `siblings` are the sites of that variable in the same function."""

    def __init__(self, path: str, scope: str, name: str, line: int, calls: set[str], siblings: list[Site]) -> None:
        self.path, self.scope, self.name, self.line = path, scope, name, line
        self.records_numbers = bool(calls & _SCALAR_CONVERSIONS)
        self.reads_predictor = bool(calls & _PREDICTOR_OUTPUTS)
        self.is_loop_target = False
        self.ordinal = len(siblings)
        self.siblings = siblings
        siblings.append(self)


def _get_target_name(node: ast.AST) -> str | None:
    if isinstance(node, ast.Name):
        return node.id
    if not isinstance(node, (ast.Attribute, ast.Subscript)):
        return None
    owner = _get_target_name(node.value)
    if owner is None:
        return None
    return f"{owner}.{node.attr}" if isinstance(node, ast.Attribute) else f"{owner}[...]"


def _find_bound_names(target: ast.AST) -> Iterator[str]:
    if isinstance(target, ast.Name) and target.id != "_":
        yield target.id
    elif isinstance(target, (ast.Tuple, ast.List)):
        for element in target.elts:
            yield from _find_bound_names(element)


def _find_called_names(expression: ast.AST) -> set[str]:
    functions = [node.func for node in ast.walk(expression) if isinstance(node, ast.Call)]
    return {getattr(function, "attr", None) or getattr(function, "id", "") for function in functions}


def _build_call(function_name: str, index: int, location: ast.AST, *arguments: ast.expr) -> ast.Call:
    call = ast.Call(ast.Name(function_name, ast.Load()), [ast.Constant(index), *arguments], [])
    return ast.copy_location(call, location)


class _Transformer(ast.NodeTransformer):
    def __init__(self, instrumenter: Instrumenter, path: str) -> None:
        self._instrumenter = instrumenter
        self._path = path
        self._rewritten_lines = set(instrumenter.rewritten_lines.get(path, ()))
        self._scopes: list[str] = []
        self._siblings: dict[tuple[str, str], list[Site]] = defaultdict(list)

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.expr):
            return node
        result = super().visit(node)
        if not isinstance(node, ast.stmt) or node.lineno not in self._rewritten_lines:
            return result
        self._instrumenter.statements.append((self._path, node.lineno))
        probe = _build_call(COVERAGE_FUNCTION, len(self._instrumenter.statements) - 1, node)
        statements = result if isinstance(result, list) else [result]
        return [ast.copy_location(ast.Expr(probe), node), *statements]

    def _visit_scope(self, node: ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef) -> ast.AST:
        self._scopes.append(node.name)
        self.generic_visit(node)
        self._scopes.pop()
        return node

    visit_FunctionDef = visit_AsyncFunctionDef = visit_ClassDef = _visit_scope

    def _wrap_value(self, name: str, statement: ast.stmt, source: ast.AST, value: ast.expr) -> ast.expr:
        """Returns an expression that records `value`, which `source` computed."""
        calls = _find_called_names(source)
        if type(source).__name__ in _CONSTANT_NODES or calls & _UNINITIALIZED_ARRAYS:
            return value
        scope, sites = ".".join(self._scopes), self._instrumenter.sites
        sites.append(Site(self._path, scope, name, statement.lineno, calls, self._siblings[scope, name]))
        return _build_call(RECORD_FUNCTION, len(sites) - 1, statement, value)

    def _build_records(self, target: ast.expr, statement: ast.stmt, source: ast.AST) -> list[ast.stmt]:
        names = _find_bound_names(target)
        values = [self._wrap_value(name, statement, source, ast.Name(name, ast.Load())) for name in names]
        return [ast.copy_location(ast.Expr(value), statement) for value in values if isinstance(value, ast.Call)]

    def _visit_assignment(self, node: ast.Assign | ast.AnnAssign | ast.AugAssign) -> list[ast.stmt]:
        target = node.targets[0] if isinstance(node, ast.Assign) else node.target
        if node.value is None:
            return [node]
        if isinstance(target, (ast.Name, ast.Tuple, ast.List)):
            source = node if isinstance(node, ast.AugAssign) else node.value
            return [node, *self._build_records(target, node, source)]
        name = _get_target_name(target)
        if name:  # Reading an attribute or an item back could run code, so the right-hand side is recorded.
            node.value = self._wrap_value(name, node, node.value, node.value)
            for child in ast.walk(node.value):
                self._instrumenter.attribute_targets[self._path, getattr(child, "lineno", node.lineno)] = name
        return [node]

    visit_Assign = visit_AnnAssign = visit_AugAssign = _visit_assignment

    def visit_For(self, node: ast.For) -> ast.AST:
        site_count = len(self._instrumenter.sites)
        records = self._build_records(node.target, node, node.iter)
        for site in self._instrumenter.sites[site_count:]:
            site.is_loop_target = True
        self.generic_visit(node)
        node.body[:0] = records
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        if node.value is not None:
            node.value = self._wrap_value("return", node, node.value, node.value)
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        call = node.value
        if isinstance(call, ast.Call):
            name = _get_target_name(call.func) or ""
            if name == "print" or name.endswith(".append"):
                for index, argument in enumerate(call.args):
                    if not isinstance(argument, ast.Starred):
                        call.args[index] = self._wrap_value(f"{name}()", node, argument, argument)
        return node


class Instrumenter:
    def __init__(self, root: str, excluded_names: list[str], rewritten_lines: dict[str, list[int]]) -> None:
        self._root = os.path.join(os.path.realpath(root), "")
        self._excluded_names = {"site-packages", *excluded_names}
        self._relative_paths: dict[str, str] = {}
        self.rewritten_lines = rewritten_lines
        self.sites: list[Site] = []
        self.statements: list[tuple[str, int]] = []
        self.attribute_targets: dict[tuple[str, int], str] = {}

    def _get_relative_path(self, filename: str) -> str | None:
        """None for a file that is not the project's own code."""
        directory, name = os.path.split(filename)
        path = os.path.join(os.path.realpath(directory), name)
        relative_path = path[len(self._root) :]
        if not path.startswith(self._root) or self._excluded_names.intersection(relative_path.split(os.sep)):
            return None
        return relative_path

    def compile_source(self, source: str | bytes, filename: str, mode: str = "exec") -> CodeType:
        tree = ast.parse(source, filename)
        relative_path = self._get_relative_path(filename)
        if relative_path is not None:
            self._relative_paths[filename] = relative_path
            tree = ast.fix_missing_locations(_Transformer(self, relative_path).visit(tree))
        code: CodeType = compile(tree, filename, mode, dont_inherit=True)
        return code

    def install_import_hooks(self) -> None:
        loader_class: Any = importlib.machinery.SourceFileLoader
        get_original_code = loader_class.get_code

        def get_code(loader: Any, name: str) -> Any:
            if self._get_relative_path(loader.path) is None:
                return get_original_code(loader, name)
            return self.compile_source(loader.get_data(loader.path), loader.path)

        loader_class.get_code = get_code
        vars(runpy)["compile"] = self.compile_source  # runpy.run_path() uses no loader.

    def is_instrumented(self, filename: str) -> bool:
        return filename in self._relative_paths

    def find_project_frames(self, frame: FrameType | None) -> list[tuple[str, int]]:
        """The path and line of each frame of the project's code, from the innermost."""
        locations = []
        while frame is not None:
            if frame.f_code.co_filename in self._relative_paths:
                locations.append((self._relative_paths[frame.f_code.co_filename], frame.f_lineno))
            frame = frame.f_back
        return locations
