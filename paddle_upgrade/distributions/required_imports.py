"""Tells a package that needs Paddle from one that only has an optional feature for it, as jieba does."""

import ast
from collections.abc import Iterable, Iterator, Mapping

from paddle_upgrade.core.graph_search import find_reachable
from paddle_upgrade.rule_loader.package_names import PACKAGE
from paddle_upgrade.syntax.import_scanner import list_imported_modules
from paddle_upgrade.syntax.parsed_source import parse_source
from paddle_upgrade.syntax.scopes import FUNCTIONS


def _walk_required_imports(node: ast.AST, is_in_function: bool) -> Iterator[ast.Import | ast.ImportFrom]:
    """An import is optional if it is under a condition or a `try` within a function."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (ast.Import, ast.ImportFrom)):
            yield child
        elif not isinstance(child, ast.expr) and not (is_in_function and isinstance(child, (ast.If, ast.Try))):
            yield from _walk_required_imports(child, is_in_function or isinstance(child, FUNCTIONS))


def requires_paddle(sources: Mapping[str, bytes], imported_names: Iterable[str]) -> bool:
    """Whether the modules `imported_names` lead to Paddle. `sources` is by path from the directory on `sys.path`."""

    def list_next_modules(module_name: str) -> Iterator[str]:
        parent_name = module_name.rpartition(".")[0]
        if parent_name:
            yield parent_name
        stem = module_name.replace(".", "/")
        is_package = f"{stem}/__init__.py" in sources
        source = sources.get(f"{stem}/__init__.py" if is_package else f"{stem}.py", b"")
        try:
            tree = parse_source(source.decode("utf-8-sig", "replace"))
        except SyntaxError, ValueError, RecursionError, MemoryError:
            return
        package_parts = (module_name if is_package else parent_name).split(".")
        for statement in _walk_required_imports(tree, is_in_function=False):
            for level, name in list_imported_modules(statement):
                base_parts = package_parts[: len(package_parts) - level + 1] if level else []
                yield ".".join(filter(None, [*base_parts, name]))

    return PACKAGE in find_reachable(imported_names, list_next_modules)
