"""Finds the expressions of a file that resolve into Paddle."""

import ast
from collections.abc import Iterator
from weakref import WeakKeyDictionary

from paddle_upgrade.semantic.name_resolver import NameResolver, is_paddle_or_helper
from paddle_upgrade.semantic.parsed_module import ApiReference, ModuleRef, ParsedModule
from paddle_upgrade.syntax.ast_matchers import get_alias_targets, get_called_name, is_self
from paddle_upgrade.syntax.parsed_source import get_start
from paddle_upgrade.syntax.scopes import get_bound_name

_references = WeakKeyDictionary[ParsedModule, list[ApiReference]]()


def get_references(names: NameResolver, module: ParsedModule) -> list[ApiReference]:
    """Every reference to Paddle or to the helper module, in source order."""
    if module not in _references:
        _references[module] = sorted(_find_references(names, module), key=lambda reference: get_start(reference.node))
    return _references[module]


def _find_references(names: NameResolver, module: ParsedModule) -> Iterator[ApiReference]:
    imported_names = _find_imported_names(names, module)
    variables = imported_names.union(names.get_star_names(module))
    candidates = imported_names.intersection(module.attributes)
    attributes = {name for name in candidates if names.get_module_aliases_on_self(module, name)}
    worklist: list[ast.expr] = [load for name in variables for load in module.loads.get(name, ())]
    worklist += [load for name in attributes for load in _find_loads_on_self(module, name)]
    while worklist:
        reference = _build_reference(names, module, worklist.pop())
        if reference is None:
            continue
        yield reference
        for target in get_alias_targets(module, reference.node):
            if not isinstance(names.resolve_symbol(module, target), str):
                continue
            name = target.id if isinstance(target, ast.Name) else getattr(target, "attr", "")
            if isinstance(target, ast.Name) and name not in variables:
                variables.add(name)
                worklist += module.loads.get(name, ())
            if name not in attributes:
                attributes.add(name)
                worklist += _find_loads_on_self(module, name)


def _find_imported_names(names: NameResolver, module: ParsedModule) -> set[str]:
    """Those of Paddle, and those of the project's modules, which may re-export Paddle's."""
    bindings: dict[ast.AST, str] = {alias: get_bound_name(alias) for alias in module.get_nodes_of_type(ast.alias)}
    if "import_module" in module.text:
        for call in module.get_nodes_of_type(ast.Call):
            if get_called_name(call) == "import_module":
                bindings |= {node: node.id for node in get_alias_targets(module, call) if isinstance(node, ast.Name)}
    symbols = ((name, names.resolve_symbol(module, binding)) for binding, name in bindings.items() if name != "*")
    return {name for name, symbol in symbols if is_paddle_or_helper(symbol) or isinstance(symbol, ModuleRef)}


def _build_reference(names: NameResolver, module: ParsedModule, root: ast.expr) -> ApiReference | None:
    node, symbol = root, names.resolve_symbol(module, root)
    while isinstance(symbol, (str, ModuleRef)):
        parent = module.parents[node]
        if isinstance(parent, ast.Attribute) and isinstance(parent.ctx, ast.Load) and parent.attr != "__dict__":
            node, symbol = parent, names.resolve_member(symbol, parent.attr)
        elif isinstance(parent, ast.Call) and parent.func is not node and names.resolve_symbol(module, parent):
            node, symbol = parent, names.resolve_symbol(module, parent)
        else:
            break
    if not isinstance(symbol, str) or not is_paddle_or_helper(symbol):
        return None
    if isinstance(root, ast.Attribute):
        return ApiReference(node, symbol, root, tuple(names.get_module_aliases_on_self(module, root.attr)))
    assert isinstance(root, ast.Name)
    return ApiReference(node, symbol, root, tuple(names.get_bindings(module, root)))


def _find_loads_on_self(module: ParsedModule, name: str) -> list[ast.expr]:
    return [node for node in module.attributes.get(name, ()) if is_self(node.value) and isinstance(node.ctx, ast.Load)]
