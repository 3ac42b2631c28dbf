"""Reads the definitions in rules/helpers/ as text; they need Paddle, so they are never imported."""

import ast
import re
from dataclasses import dataclass
from functools import cache
lazy from hashlib import sha256

from paddle_upgrade.rule_loader.helper_compaction import compact_source
from paddle_upgrade.rule_loader.resources import RULES_DIRECTORY, read_yaml
from paddle_upgrade.rule_loader.signature import Signature, parse_signature
from paddle_upgrade.syntax.parsed_source import ParsedSource
from paddle_upgrade.syntax.reaching_definitions import ReachingDefinitions

TOP_LEVEL_NAME = re.compile(r"\n(?:def |class )?(\w+)(?=\(|:| =)")
_HEADER = re.compile(r"\n(def|class) (\w+)[(:]")
_PARAMETERS = re.compile(r"(\(.*?\)) ->", re.DOTALL)
_CONSTRUCTOR = re.compile(r"(?:(?!\n\S).)*?\n    def __init__(\(.*?\)) ->", re.DOTALL)


@dataclass(frozen=True)
class HelperDefinition:
    name: str
    source: str
    needs: frozenset[str]
    """Other helpers that it refers to."""
    needs_on_load: frozenset[str]
    """Those that must be defined before it."""
    imports: frozenset[str]
    """Import statements, one name each."""
    node: ast.stmt


@dataclass(frozen=True)
class HelperMigration:
    """Describes the helper modules that have no checksum line."""

    retained: frozenset[str]
    """A stored helper that depends on one of these is not renewed."""
    preamble: str
    fingerprints: dict[str, str]


@cache
def index_helper_sources() -> dict[str, str]:
    """The source of the module that defines each helper."""
    sources = (path.read_text(encoding="utf-8") for path in sorted((RULES_DIRECTORY / "helpers").rglob("*.py")))
    return {name: source for source in sources for name in TOP_LEVEL_NAME.findall(source)}


def find_definition(name: str) -> HelperDefinition | None:
    source = index_helper_sources().get(name)
    return _parse_helper_module(source).get(name) if source else None


@cache
def _parse_helper_module(source: str) -> dict[str, HelperDefinition]:
    return parse_definitions(compact_source(source))


@cache
def parse_definitions(source: str) -> dict[str, HelperDefinition]:
    """The top-level definitions of a helper module, or of a paddle_legacy.py."""
    syntax = ParsedSource(source)
    definitions = ReachingDefinitions(syntax)
    needs: dict[ast.AST, set[str]] = {statement: set() for statement in syntax.tree.body}
    on_load: dict[ast.AST, set[str]] = {statement: set() for statement in syntax.tree.body}
    imports: dict[ast.AST, set[str]] = {statement: set() for statement in syntax.tree.body}
    for name, bindings in syntax.module_scope.bindings.items():
        external = [line for binding in bindings if (line := _get_external_import(syntax, binding))]
        for use in definitions.get_loads(syntax.module_scope, name):
            user = syntax.get_top_level_statement(use)
            imports[user].update(external)
            needs[user].update(() if external else [name])
            on_load[user].update([name] if not external and syntax.runs_on_import(use) else ())
    found = {}
    for name, bindings in syntax.module_scope.bindings.items():
        if not isinstance(bindings[0], ast.alias):
            node = syntax.get_top_level_statement(bindings[0])
            first = syntax.get_first_line(node) - len(syntax.get_leading_comments(node))
            text = "\n".join(syntax.lines[first - 1 : node.end_lineno])
            found[name] = HelperDefinition(
                name,
                text,
                frozenset(needs[node] - {name}),
                frozenset(on_load[node] - {name}),
                frozenset(imports[node]),
                node,
            )
    return found


def compute_fingerprint(source: str) -> str:
    return sha256(source.encode()).hexdigest()[:16]


@cache
def compute_helper_version() -> str:
    """Return a fingerprint of all helper sources."""
    return compute_fingerprint("".join(sorted(set(index_helper_sources().values()))))[:8]


def is_private(name: str) -> bool:
    """Whether upgraded code never refers to the helper."""
    return name.startswith("_")


@cache
def load_migration() -> HelperMigration:
    data = read_yaml("migrations/helpers_d118a93.yaml")
    return HelperMigration(frozenset(data["retained"]), data["preamble"], data["fingerprints"])


def _get_external_import(syntax: ParsedSource, binding: ast.AST) -> str | None:
    statement = syntax.parents.get(binding)
    if isinstance(statement, ast.Import):
        return f"import {ast.unparse(binding)}"
    if isinstance(statement, ast.ImportFrom) and not statement.level:
        return f"from {statement.module} import {ast.unparse(binding)}"
    return None


@cache
def get_signature(name: str) -> Signature | None:
    """Only the header is parsed, since `--check` needs nothing else of a helper."""
    start = next((found for found in _HEADER.finditer(index_helper_sources().get(name, "")) if found[2] == name), None)
    if start is None:
        return None
    is_class = start[1] == "class"
    header = (_CONSTRUCTOR if is_class else _PARAMETERS).match(index_helper_sources()[name], start.end() - 1)
    return parse_signature(header[1], skip=int(is_class)) if header else None
