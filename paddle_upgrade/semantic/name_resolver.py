"""Resolves names as Python does, through imports, aliases and the project's other modules."""

import ast
import os
from collections.abc import Callable
from typing import NamedTuple
from weakref import WeakKeyDictionary

from paddle_upgrade.core.dotted_names import is_within
from paddle_upgrade.core.graph_search import find_reachable
from paddle_upgrade.rule_loader.package_names import HELPERS, LEGACY_RELEASE, PACKAGE, REMOVED, SUCCESSOR
from paddle_upgrade.rule_loader.snapshot import load_snapshot
from paddle_upgrade.semantic.import_graph import ImportGraph
from paddle_upgrade.semantic.parsed_module import ModuleRef, NodeRef, ParsedModule, Symbol
from paddle_upgrade.syntax.ast_matchers import (
    get_assigned_value,
    get_called_name,
    get_declared_exports,
    get_string_literal,
    is_none,
    is_self,
)
from paddle_upgrade.syntax.import_scanner import get_dynamic_import
from paddle_upgrade.syntax.scopes import get_bound_name

_BindingsByName = dict[str, list[ast.AST]]
_MIN_BINDINGS_TO_CACHE = 50


def is_paddle_or_helper(symbol: Symbol) -> bool:
    return isinstance(symbol, str) and symbol.partition(".")[0] in (PACKAGE, HELPERS)


def is_removed(symbol: Symbol) -> bool:
    return isinstance(symbol, str) and is_within(symbol, REMOVED)


def is_legacy_module(symbol: Symbol) -> bool:
    if not isinstance(symbol, str) or not is_removed(symbol):
        return False
    entry = load_snapshot(LEGACY_RELEASE).find_entry(symbol)
    return entry is not None and entry.is_module


class _StarExports(NamedTuple):
    names: list[str]
    source_paths: list[str]
    """The project's modules whose names it re-exports."""


class NameResolver:
    def __init__(
        self,
        graph: ImportGraph,
        load_module: Callable[[str], ParsedModule | None],
        trim_cache: Callable[[], None],
        former_exports: dict[str, dict[str, str]],
    ) -> None:
        """`former_exports` has the legacy names that each file exported before an earlier run upgraded it."""
        self._graph = graph
        self._load_module = load_module
        self._trim_cache = trim_cache
        self._former_exports = former_exports
        self._star_exports: dict[str, _StarExports] = {}
        self._symbols: dict[ast.AST, Symbol] = {}
        self._common_symbols: dict[int, tuple[list[ast.AST], Symbol]] = {}
        self._star_names = WeakKeyDictionary[ParsedModule, _BindingsByName]()
        self._aliases_on_self = WeakKeyDictionary[ParsedModule, _BindingsByName]()

    def clear_cache(self) -> None:
        """Drops the results that keep syntax trees alive."""
        self._symbols.clear()
        self._common_symbols.clear()

    def resolve_symbol(self, module: ParsedModule, node: ast.AST) -> Symbol:
        """What an expression or a binding refers to."""
        symbols = self._symbols
        if node not in symbols:
            symbols[node] = None  # Ends a cycle of imports or aliases.
            symbols[node] = self._compute_symbol(module, node)
        return symbols[node]

    def resolve_qualified_name(self, module: ParsedModule, node: ast.AST) -> str | None:
        """The qualified name of an expression that refers to something outside the project."""
        symbol = self.resolve_symbol(module, node)
        return symbol if isinstance(symbol, str) else None

    def resolve_import(self, module: ParsedModule, alias: ast.alias) -> str | None:
        """What an import loads, which is more than it binds in `import a.b`."""
        name = self.resolve_qualified_name(module, alias)
        return alias.name if name and name != HELPERS and isinstance(module.parents[alias], ast.Import) else name

    def is_builtin(self, module: ParsedModule, node: ast.AST, *names: str) -> bool:
        return isinstance(node, ast.Name) and node.id in names and not self.get_bindings(module, node)

    def get_bindings(self, module: ParsedModule, load: ast.Name) -> list[ast.AST]:
        if "*" in module.bindings and (star_imports := self.get_star_names(module).get(load.id)):
            return module.definitions.get_reaching_bindings(load, star_imports)
        bindings = module.bindings.get(load.id, [])
        if not bindings or (len(bindings) == 1 and load.id in module.module_scope.bindings):
            return bindings
        return module.definitions.get_reaching_bindings(load)

    def _compute_symbol(self, module: ParsedModule, node: ast.AST) -> Symbol:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            return self._resolve_common_symbol(module, node.id, self.get_bindings(module, node))
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Load):
            if is_self(node.value):
                aliases = self.get_module_aliases_on_self(module, node.attr)
                return self._resolve_common_symbol(module, node.attr, aliases)
            return self.resolve_member(self.resolve_symbol(module, node.value), node.attr)
        if isinstance(node, ast.Call):
            return self._resolve_call(module, node)
        if isinstance(node, ast.alias):
            return self._resolve_alias(module, node, node.name)
        if isinstance(node, (ast.Name, ast.Attribute)):
            return self._resolve_store(module, node)
        is_definition = isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef))
        return NodeRef(module, node) if is_definition else None

    def _resolve_call(self, module: ParsedModule, call: ast.Call) -> Symbol:
        """`getattr` with a literal name, and `import_module` of a module of the project."""
        called_name = get_called_name(call)
        if called_name == "import_module" and (imported := get_dynamic_import(call)):
            path = self._graph.find_module(module.path, *imported)
            return ModuleRef(path) if path else None
        if called_name != "getattr" or len(call.args) not in (2, 3):
            return None
        member = get_string_literal(call.args[1])
        if not (member and member.isidentifier() and self.is_builtin(module, call.func, "getattr")):
            return None
        symbol = self.resolve_member(self.resolve_symbol(module, call.args[0]), member)
        is_default_unused = is_removed(symbol) and load_snapshot(LEGACY_RELEASE).has_name(str(symbol))
        return symbol if len(call.args) == 2 or is_default_unused else None

    def _resolve_store(self, module: ParsedModule, target: ast.AST) -> Symbol:
        """An assigned function or class is upgraded where it is assigned, so only modules are followed."""
        value = get_assigned_value(module, target)
        if isinstance(value, (ast.Name, ast.Attribute)):
            symbol = self.resolve_symbol(module, value)
            if symbol == PACKAGE or is_legacy_module(symbol):
                return symbol
        elif isinstance(value, ast.Call) and get_called_name(value) == "import_module":
            return self.resolve_symbol(module, value) or NodeRef(module, target)
        return NodeRef(module, target)

    def _resolve_binding(self, module: ParsedModule, name: str, binding: ast.AST) -> Symbol:
        if isinstance(binding, ast.alias) and binding.name == "*":
            return self._resolve_alias(module, binding, name)
        return self.resolve_symbol(module, binding)

    def _resolve_common_symbol(self, module: ParsedModule, name: str, bindings: list[ast.AST]) -> Symbol:
        """The symbol that all bindings agree on."""
        if len(bindings) == 1:
            return self._resolve_binding(module, name, bindings[0])
        if len(bindings) < _MIN_BINDINGS_TO_CACHE:
            return self._compute_common_symbol(module, name, bindings)
        # Many loads share one long list. The entry keeps the list alive, so that its id stays unique.
        if id(bindings) not in self._common_symbols:
            self._common_symbols[id(bindings)] = bindings, None
            self._common_symbols[id(bindings)] = bindings, self._compute_common_symbol(module, name, bindings)
        return self._common_symbols[id(bindings)][1]

    def _compute_common_symbol(self, module: ParsedModule, name: str, bindings: list[ast.AST]) -> Symbol:
        symbols = [self._resolve_binding(module, name, binding) for binding in bindings]
        if len(set(symbols)) > 1 and any(map(is_paddle_or_helper, symbols)):
            symbols = self._drop_fallbacks(module, bindings, symbols)
        return symbols[0] if len(set(symbols)) == 1 else None

    def _drop_fallbacks(self, module: ParsedModule, bindings: list[ast.AST], symbols: list[Symbol]) -> list[Symbol]:
        """On the release that the code prefers the first import succeeded, so its fallbacks do not count."""
        preferred: list[Symbol] = []
        fallbacks: list[Symbol] = []
        for binding, symbol in zip(bindings, symbols, strict=True):
            (fallbacks if self.is_fallback(module, binding) else preferred).append(symbol)
        if not any(is_removed(symbol) or is_within(str(symbol), SUCCESSOR) for symbol in preferred):
            preferred += filter(is_paddle_or_helper, fallbacks)
        successors = {SUCCESSOR + str(symbol).removeprefix(REMOVED) for symbol in filter(is_legacy_module, preferred)}
        return [symbol for symbol in preferred if symbol not in successors]

    @staticmethod
    def is_fallback(module: ParsedModule, binding: ast.AST) -> bool:
        is_in_handler = module.find_ancestor(binding, ast.ExceptHandler) is not None
        return is_in_handler or is_none(get_assigned_value(module, binding))

    def _resolve_alias(self, module: ParsedModule, alias: ast.alias, name: str) -> Symbol:
        statement = module.parents[alias]
        if not isinstance(statement, ast.ImportFrom):
            return self._resolve_module(module, 0, name if alias.asname else get_bound_name(alias))
        if name == HELPERS:
            return HELPERS
        return self.resolve_member(self._resolve_import_source(module, alias), name)

    def _resolve_import_source(self, module: ParsedModule, alias: ast.AST) -> Symbol:
        """The module after `from`."""
        statement = module.parents[alias]
        assert isinstance(statement, ast.ImportFrom)
        return self._resolve_module(module, statement.level, statement.module or "")

    def _resolve_module(self, module: ParsedModule, level: int, name: str) -> Symbol:
        if name.rpartition(".")[2] == HELPERS:
            return HELPERS
        if path := self._graph.find_module(module.path, level, name):
            return ModuleRef(path)
        if level > 0:  # An unresolved relative import cannot name an external package.
            return None
        return name

    def resolve_member(self, owner: Symbol, name: str) -> Symbol:
        if isinstance(owner, str):
            return f"{owner}.{name}"
        if not isinstance(owner, ModuleRef) or name == "*":
            return None
        if name in (former_exports := self._former_exports.get(owner.path, {})):
            return former_exports[name]
        if module := self._load_if_relevant(owner.path):
            star_imports = self.get_star_names(module).get(name, ())
            bindings = module.definitions.get_visible_bindings(module.module_scope, name, None, star_imports)
            if symbol := self._resolve_common_symbol(module, name, bindings):
                return symbol
        submodule = self._graph.finder.find_submodule(owner.path.removesuffix(os.sep + "__init__.py"), name)
        return ModuleRef(submodule) if submodule else None

    def _load_if_relevant(self, path: str) -> ParsedModule | None:
        """A module that never reaches Paddle is not parsed."""
        return self._load_module(path) if path.endswith(".py") and self._graph.reaches_package(path) else None

    def list_module_bindings(self, module: ParsedModule) -> list[tuple[str, ast.AST]]:
        """Each global name with each of its bindings, star imports included."""
        tables = (module.module_scope.bindings, self.get_star_names(module))
        return [(name, binding) for table in tables for name, bindings in table.items() for binding in bindings]

    def get_star_names(self, module: ParsedModule) -> _BindingsByName:
        """The star imports that bind each name."""
        if "*" not in module.bindings:
            return {}
        if module not in self._star_names:
            star_names = self._star_names[module] = {}
            for alias in module.bindings["*"]:
                for name in self._list_exports(self._resolve_import_source(module, alias)):
                    star_names.setdefault(name, []).append(alias)
        return self._star_names[module]

    def _list_exports(self, source: Symbol) -> list[str]:
        if isinstance(source, str):
            return load_snapshot(LEGACY_RELEASE).list_exports(source) if is_paddle_or_helper(source) else []
        if not isinstance(source, ModuleRef):
            return []
        # Star imports may form a cycle, so a module exports the union of what the reachable modules define.
        paths = find_reachable([source.path], lambda path: self._get_star_exports(path).source_paths)
        return list(dict.fromkeys(name for path in paths for name in self._get_star_exports(path).names))

    def _get_star_exports(self, path: str) -> _StarExports:
        """The result outlives the syntax tree, since an `__init__.py` may star-import hundreds of modules."""
        if path not in self._star_exports:
            self._trim_cache()
            exports = self._star_exports[path] = _StarExports([], [])
            if module := self._load_if_relevant(path):
                self._collect_star_exports(module, exports)
            exports.names.extend(self._former_exports.get(path, ()))
        return self._star_exports[path]

    def _collect_star_exports(self, module: ParsedModule, exports: _StarExports) -> None:
        if declared_names := get_declared_exports(module):
            exports.names.extend(declared_names)
            return
        exports.names.extend(name for name in module.module_scope.bindings if not name.startswith(("_", "*")))
        for alias in module.bindings.get("*", ()):
            source = self._resolve_import_source(module, alias)
            if isinstance(source, ModuleRef):
                exports.source_paths.append(source.path)
            else:
                exports.names.extend(self._list_exports(source))

    def get_module_aliases_on_self(self, module: ParsedModule, name: str) -> list[ast.AST]:
        """The assignments to an attribute, if each stores a legacy module, as `self.layers = fluid.layers` does."""
        aliases = self._aliases_on_self.get(module)
        if aliases is None:
            aliases = self._aliases_on_self[module] = {}
        if name not in aliases:
            bindings = module.bindings.get(name, ())
            class_bindings = [node for node in bindings if isinstance(module.get_scope(node).node, ast.ClassDef)]
            stores = [*module.stores.get(name, ()), *class_bindings]
            are_modules = all(is_legacy_module(self.resolve_symbol(module, store)) for store in stores)
            aliases[name] = stores if are_modules else []
        return aliases[name]
