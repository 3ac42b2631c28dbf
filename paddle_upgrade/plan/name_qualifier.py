"""Qualifies planned names with the imports of the file, and lists the imports to add."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from itertools import count, pairwise

from paddle_upgrade.core.dotted_names import is_within
from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.rule_loader.package_names import (
    CUSTOMARY_ALIASES,
    HELPERS,
    PACKAGE,
    REBOUND_AT_RUN_TIME,
    REMOVED,
    TEMPLATE_ROOTS,
)
from paddle_upgrade.rule_loader.snapshot import load_snapshot
from paddle_upgrade.semantic.name_resolver import is_paddle_or_helper
from paddle_upgrade.semantic.parsed_module import ApiReference
from paddle_upgrade.syntax.parsed_source import Statement, get_end, get_start
from paddle_upgrade.syntax.scopes import get_bound_name

_TEMPLATE_PACKAGES = frozenset(name.partition(".")[0] for name in TEMPLATE_ROOTS.values())
"""The packages that planned code may name."""

type _Position = tuple[int, int]


class NameQualifier:
    def __init__(self, plan: FilePlan, obsolete_aliases: set[ast.alias]) -> None:
        """`obsolete_aliases` will be removed."""
        self._plan = plan
        self._module = module = plan.module
        self._names = plan.project.names
        self._obsolete_aliases = obsolete_aliases
        self._usable_imports = self._find_usable_imports()
        paddle_aliases = sorted(obsolete_aliases, key=get_start)
        paddle_aliases += [alias for alias, api_name in self._usable_imports if is_paddle_or_helper(api_name)]
        statements = dict.fromkeys(map(module.get_enclosing_statement, paddle_aliases))
        self._paddle_imports = [statement for statement in statements if not self._is_in_class_body(statement)]
        self.reused_aliases: set[ast.alias] = set()
        self.member_imports: dict[str, str] = {}
        """The qualified name of each class that gets a new `from module import Class`."""
        self._added_modules: dict[Statement, dict[str, str]] = defaultdict(dict)
        """For each anchor statement, the modules to import after it, with the names to bind."""
        self._added_members: dict[Statement, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        self._leading_anchor: Statement | None = None
        """The first statement of the file, if imports are inserted before it."""
        self._qualified_names: dict[tuple[str, tuple[ast.AST, ...]], str] = {}
        self._free_names: dict[str, str] = {}

    def qualify_name(self, name: str, node: ast.AST, reference: ApiReference | None, *, after: bool = False) -> str:
        """The dotted name that refers to `name` at `node`, or after that statement. `reference` is being replaced."""
        position = get_end(node) if after else get_start(node)
        if position < self._stable_imports_start:
            return self._qualify_at(name, node, position, reference)
        key = name, reference.bindings if reference else ()
        if key not in self._qualified_names:
            self._qualified_names[key] = self._qualify_at(name, node, position, reference)
        return self._qualified_names[key]

    def preserve_availability_check(self, statement: Statement) -> None:
        """An import in a `try` block may exist only to detect whether Paddle is installed."""
        remaining_imports = {*self._added_modules, *self._added_members}
        for alias, api_name in self._usable_imports:
            if api_name == PACKAGE or (is_paddle_or_helper(api_name) and alias in self.reused_aliases):
                remaining_imports.add(self._module.get_enclosing_statement(alias))
        if remaining_imports.isdisjoint(self._module.get_enclosing_block(statement)):
            self._add_import([statement], PACKAGE, self._get_free_name(PACKAGE))

    def list_new_imports(self) -> Iterator[tuple[Statement, list[ast.stmt], bool]]:
        """Each anchor statement, the imports to insert, and whether they precede it."""
        for anchor in {*self._added_modules, *self._added_members}:
            modules, is_lazy = self._added_modules[anchor], anchor in self._lazy_anchors
            imports: list[ast.stmt] = []
            for module_name, bound_name in sorted(modules.items()):
                if module_name != HELPERS:
                    asname = None if bound_name == module_name.partition(".")[0] else bound_name
                    imports.append(ast.Import([ast.alias(module_name, asname)], is_lazy=is_lazy))
            for module_name, members in sorted(self._added_members[anchor].items()):
                aliases = [ast.alias(member) for member in sorted(members)]
                imports.append(ast.ImportFrom(module_name, aliases, 0, is_lazy=is_lazy))
            if HELPERS in modules:
                imports.append(self._plan.helper_location.build_import(modules[HELPERS], is_lazy=is_lazy))
            yield anchor, imports, anchor is self._leading_anchor

    def _find_usable_imports(self) -> list[tuple[ast.alias, str]]:
        """The imports that stay and can qualify a planned name, with their qualified names; the longest first."""
        imports = []
        for alias in sorted(self._module.get_nodes_of_type(ast.alias), key=get_start):
            if alias not in self._obsolete_aliases and alias.name != "*":
                api_name = self._names.resolve_qualified_name(self._module, alias) or ""
                if api_name.partition(".")[0] in _TEMPLATE_PACKAGES:
                    imports.append((alias, api_name))
        return sorted(imports, key=lambda item: -len(item[1]))

    @cached_property
    def _next_package_imports(self) -> dict[Statement, Statement]:
        """Each top-level statement that `import paddle` follows, with that import. New imports go after both."""
        package_aliases = (alias for alias, api_name in self._usable_imports if api_name == PACKAGE)
        package_imports = set(map(self._module.get_enclosing_statement, package_aliases))
        return {first: second for first, second in pairwise(self._module.tree.body) if second in package_imports}

    @cached_property
    def _lazy_anchors(self) -> set[Statement]:
        """The imports that replace or extend a lazy import of Paddle are lazy too."""
        lazy_imports = {statement for statement in self._paddle_imports if getattr(statement, "is_lazy", False)}
        return {*lazy_imports, *(self._next_package_imports.get(statement, statement) for statement in lazy_imports)}

    @cached_property
    def _stable_imports_start(self) -> _Position:
        """The position from which no import changes its meaning, so that qualified names can be cached."""
        module = self._module
        aliases = [
            alias
            for alias, api_name in self._usable_imports
            if is_paddle_or_helper(api_name) or api_name in CUSTOMARY_ALIASES
        ]
        statements = [module.get_enclosing_statement(alias) for alias in (*self._obsolete_aliases, *aliases)]
        bindings = [binding for alias in aliases for binding in module.bindings[get_bound_name(alias)]]
        is_top_level = all(module.parents[statement] is module.tree for statement in statements)
        if statements and is_top_level and all(isinstance(binding, ast.alias) for binding in bindings):
            return max(map(get_end, statements))
        return get_end(module.tree.body[-1])

    def _qualify_at(self, name: str, node: ast.AST, position: _Position, reference: ApiReference | None) -> str:
        bindings = reference.bindings if reference else ()
        original_imports = [
            self._module.get_enclosing_statement(binding) for binding in bindings if isinstance(binding, ast.alias)
        ]
        anchors = self._find_anchors(node, position, original_imports)
        if reference and original_imports and (member_name := self._import_member(name, reference, original_imports)):
            return member_name
        if submodule := self._find_submodule_to_import(name):
            self._add_import(anchors, submodule, PACKAGE if self._get_free_name(PACKAGE) == PACKAGE else "_")
        existing_alias, existing_name = self._find_existing_import(name, node, position, anchors) or (None, "")
        # A customary alias is introduced only if the imports change anyway.
        if existing_alias is None or (existing_name == PACKAGE and self._obsolete_aliases):
            for module_name, customary_alias in CUSTOMARY_ALIASES.items():
                if name.startswith(module_name + ".") and self._is_name_free(customary_alias, module_name):
                    self._add_import(anchors, module_name, customary_alias)
                    return customary_alias + name.removeprefix(module_name)
        if existing_alias:
            self.reused_aliases.add(existing_alias)
            return get_bound_name(existing_alias) + name.removeprefix(existing_name)
        package = name.partition(".")[0]
        self._add_import(anchors, package, self._get_free_name(package))
        return self._get_free_name(package) + name.removeprefix(package)

    def _find_submodule_to_import(self, name: str) -> str | None:
        """The module of `name`, if neither `import paddle` nor another import of the file loads it."""
        if not is_within(name, PACKAGE):
            return None
        submodule = load_snapshot(self._plan.project.target).get_module_to_import(name)
        imported_names = (self._names.resolve_import(self._module, alias) or "" for alias, _ in self._usable_imports)
        if submodule and not any(is_within(imported_name, submodule) for imported_name in imported_names):
            return submodule
        return None

    def _is_in_class_body(self, statement: Statement) -> bool:
        return isinstance(self._module.get_scope(statement).node, ast.ClassDef)

    def _is_visible_at(self, statement: Statement, node: ast.AST, position: _Position) -> bool:
        if self._is_in_class_body(statement) and self._module.get_scope(statement) is not self._module.get_scope(node):
            return False
        return self._module.definitions.is_dominator(statement, position)

    def _find_anchors(self, node: ast.AST, position: _Position, original_imports: list[Statement]) -> list[Statement]:
        """The statements after which an import reaches `node`. Paddle is never imported earlier than before."""
        module = self._module
        for statement in self._paddle_imports:
            if self._is_visible_at(statement, node, position):
                package_import = self._next_package_imports.get(statement)
                if package_import and self._is_visible_at(package_import, node, position):
                    return [package_import]
                return [statement]
        ancestors = {module.tree, *module.get_ancestors(node)}
        in_scope = [statement for statement in original_imports if module.get_scope(statement).node in ancestors]
        outside_handlers = [
            statement for statement in in_scope if not module.find_ancestor(statement, ast.ExceptHandler)
        ]
        candidates = outside_handlers or in_scope
        if candidates and not any(map(self._is_in_class_body, candidates)):
            return candidates
        conditional_imports = [
            statement
            for statement in self._paddle_imports
            if module.get_scope(statement).parent is None and get_end(statement) <= position
        ]
        if conditional_imports:
            return conditional_imports
        anchor = module.find_preamble_end(position)
        if anchor is None:
            anchor = module.tree.body[0]
            self._leading_anchor = None if module.is_docstring(anchor) else anchor
        return [anchor]

    def _find_existing_import(
        self, name: str, node: ast.AST, position: _Position, anchors: list[Statement]
    ) -> tuple[ast.alias, str] | None:
        module = self._module
        for alias, api_name in self._usable_imports:
            if not is_within(name, api_name) or (is_within(name, REMOVED) and api_name != PACKAGE):
                continue
            statement = module.get_enclosing_statement(alias)
            block = module.get_enclosing_block(statement)
            is_nested = block is not module.tree.body
            runs_with_anchors = is_nested and all(module.get_enclosing_block(anchor) is block for anchor in anchors)
            if runs_with_anchors or self._is_visible_at(statement, node, position):
                bound_name = get_bound_name(alias)
                scope = module.find_owning_scope(module.get_scope(node), bound_name)
                if scope and all(self._is_compatible(binding, api_name) for binding in scope.bindings[bound_name]):
                    return alias, api_name
        return None

    def _is_compatible(self, binding: ast.AST, api_name: str) -> bool:
        """Whether `binding` does not conflict with binding its name to `api_name`."""
        if not isinstance(binding, ast.alias):
            return self._names.is_fallback(self._module, binding)
        return (
            binding in self._obsolete_aliases or self._names.resolve_qualified_name(self._module, binding) == api_name
        )

    def _is_name_free(self, name: str, api_name: str) -> bool:
        if self.member_imports.get(name, api_name) != api_name:
            return False
        if bindings := self._module.bindings.get(name, ()):
            return all(self._is_compatible(binding, api_name) for binding in bindings)
        # A name that is read but never bound comes from a star import.
        meanings = (self._names.resolve_qualified_name(self._module, load) for load in self._module.loads.get(name, ()))
        return name == api_name or all(meaning == api_name for meaning in meanings)

    def _get_free_name(self, package: str) -> str:
        if package not in self._free_names:
            candidates = (CUSTOMARY_ALIASES.get(package, package) + "_" * length for length in count())
            self._free_names[package] = next(name for name in candidates if self._is_name_free(name, package))
        return self._free_names[package]

    def _import_member(self, name: str, reference: ApiReference, original_imports: list[Statement]) -> str | None:
        """A class that was imported by name is imported by name again, so that its uses need no edit."""
        root = reference.root
        if not isinstance(root, ast.Name) or not root.id[0].isupper() or not is_within(name, PACKAGE):
            return None
        module_name, separator, attribute_path = name.partition("." + root.id)
        if not separator or attribute_path[:1] not in ("", "."):
            return None
        if any(is_within(module_name, excluded) for excluded in (REMOVED, *REBOUND_AT_RUN_TIME)):
            return None
        class_name, snapshot = f"{module_name}.{root.id}", load_snapshot(self._plan.project.target)
        entry = snapshot.find_entry(module_name) if snapshot.has_name(class_name) else None
        is_imported_by_name = all(
            binding in self._obsolete_aliases and getattr(binding, "name", "") == root.id
            for binding in reference.bindings
        )
        if not (is_imported_by_name and entry and entry.is_module and self._is_name_free(root.id, class_name)):
            return None
        self.member_imports[root.id] = class_name
        for statement in original_imports:
            self._added_members[statement][module_name].add(root.id)
        return root.id + attribute_path

    def _add_import(self, anchors: list[Statement], module_name: str, bound_name: str) -> None:
        if module_name == HELPERS and (preceding_import := self._plan.helper_location.preceding_import):
            anchors = [max(anchor, preceding_import, key=get_start) for anchor in anchors]
        for anchor in anchors:
            self._added_modules[anchor][module_name] = bound_name
