"""Finds the assignments that may reach a load of a variable."""

import ast
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence

from paddle_upgrade.syntax.parsed_source import END_OF_FILE, ParsedSource, get_end, get_start
from paddle_upgrade.syntax.scopes import COMPREHENSIONS, Scope

# Beyond this, every binding of the variable counts, which keeps the analysis linear.
_MAX_CANDIDATES = 120
_LOOPS = (ast.For, ast.AsyncFor, ast.While)


class ReachingDefinitions:
    def __init__(self, source: ParsedSource) -> None:
        self._source = source
        self._reaching: dict[ast.Name, list[ast.AST]] = {}
        self._partitions: dict[tuple[Scope, str], tuple[list[ast.AST], list[ast.AST]]] = {}
        self._loads_by_scope: dict[str, dict[Scope | None, list[ast.Name]]] = {}

    def is_dominator(self, statement: ast.AST, position: tuple[int, int]) -> bool:
        """Whether control reaches `position` only after `statement` has run."""
        while isinstance(self._source.parents[statement], (ast.With, ast.AsyncWith)) and get_end(statement) <= position:
            if position <= get_end(self._source.parents[statement]):
                return True
            statement = self._source.parents[statement]
        if get_end(statement) > position:
            return False
        return self._source.parents[statement] is self._source.tree or position <= get_end(
            self._source.get_enclosing_block(statement)[-1]
        )

    def get_reaching_bindings(self, load: ast.Name, star_imports: Sequence[ast.AST] = ()) -> list[ast.AST]:
        """The bindings that `load` may see. `star_imports` are the star imports that supply its name."""
        if star_imports:
            return self._find_reaching_bindings(load, star_imports)
        if load not in self._reaching:
            self._reaching[load] = self._find_reaching_bindings(load, ())
        return self._reaching[load]

    def get_loads(self, scope: Scope | None, name: str) -> list[ast.Name]:
        """The reads of one scope's variable."""
        if name not in self._loads_by_scope:
            by_scope = self._loads_by_scope[name] = defaultdict(list)
            for load in self._source.loads.get(name, ()):
                by_scope[self._source.get_defining_scope(load)].append(load)
        return self._loads_by_scope[name][scope]

    def _find_reaching_bindings(self, load: ast.Name, star_imports: Sequence[ast.AST]) -> list[ast.AST]:
        scope = self._source.get_scope(load)
        owner = self._source.find_owning_scope(scope, load.id) or self._source.module_scope
        # Class bodies and comprehensions run at once, so the position of the load counts in the scope around them.
        while isinstance(scope.node, (ast.ClassDef, *COMPREHENSIONS)) and scope is not owner and scope.parent:
            scope = scope.parent
        bindings = self.get_visible_bindings(owner, load.id, load if scope is owner else None, star_imports)
        if not bindings and isinstance(owner.node, ast.ClassDef):
            return self.get_visible_bindings(self._source.module_scope, load.id, None, star_imports)
        return bindings

    def get_visible_bindings(
        self, owner: Scope, name: str, load: ast.AST | None, star_imports: Sequence[ast.AST] = ()
    ) -> list[ast.AST]:
        """Without `load`, the bindings that are live at the end of the scope."""
        bindings = owner.bindings.get(name, [])
        if owner is not self._source.module_scope:
            star_imports = ()
        is_single = len(bindings) + len(star_imports) < 2 and not isinstance(owner.node, ast.ClassDef)
        if is_single or isinstance(owner.node, COMPREHENSIONS):
            return [*bindings, *star_imports]
        local_bindings, nonlocal_bindings = self._partition_bindings(owner, name)
        if star_imports:
            local_bindings = sorted([*local_bindings, *star_imports], key=get_start)
        latest_bindings = self._find_latest_bindings(local_bindings, load)
        if latest_bindings is None:
            return [*bindings, *star_imports] if star_imports else bindings
        return nonlocal_bindings + latest_bindings

    def _partition_bindings(self, owner: Scope, name: str) -> tuple[list[ast.AST], list[ast.AST]]:
        """Those in the scope, in source order, and those after `global` or `nonlocal`, which may run at any time."""
        if (owner, name) not in self._partitions:
            bindings, get_scope = owner.bindings.get(name, []), self._source.get_scope
            elsewhere = [node for node in bindings if not isinstance(node, ast.arg) and get_scope(node) is not owner]
            self._partitions[owner, name] = sorted(set(bindings).difference(elsewhere), key=get_start), elsewhere
        return self._partitions[owner, name]

    def _find_latest_bindings(self, bindings: list[ast.AST], load: ast.AST | None) -> list[ast.AST] | None:
        """Searches backward from `load` for a binding that dominates it. None if there are too many candidates."""
        position = get_start(load) if load else END_OF_FILE
        loops = self._get_enclosing_loops(load) if load else []
        search_end = get_end(loops[-1]) if loops else position
        candidates: list[ast.AST] = []
        for index in reversed(range(bisect_right(bindings, search_end, key=get_start))):
            if len(candidates) > _MAX_CANDIDATES:
                return None
            binding = bindings[index]
            if isinstance(binding, ast.arg):
                candidates.append(binding)
                continue
            statement = self._source.get_enclosing_statement(binding)
            is_in_header = hasattr(statement, "body") and statement is not binding
            bound_from = get_start(binding) if is_in_header else get_end(statement)
            if bound_from > position:
                if loops and get_start(binding) < search_end:
                    candidates.append(binding)
                continue
            candidates.append(binding)
            dominates = position <= get_end(statement) if is_in_header else self.is_dominator(statement, position)
            if dominates:
                # A later binding reaches the load only through a loop that does not pass this one first.
                inner_loops = [loop for loop in loops if get_start(loop) > get_start(statement)]
                if inner_loops:
                    return [node for node in candidates if get_start(node) <= get_end(inner_loops[-1])]
                return [node for node in candidates if get_start(node) <= position and self._is_before(node, position)]
        return candidates

    def _get_enclosing_loops(self, node: ast.AST) -> list[ast.stmt]:
        """The innermost first."""
        loop: ast.stmt | None = self._source.find_ancestor(node, *_LOOPS)
        return [loop, *self._get_enclosing_loops(loop)] if loop else []

    def _is_before(self, binding: ast.AST, position: tuple[int, int]) -> bool:
        statement = self._source.get_enclosing_statement(binding)
        return hasattr(statement, "body") or get_end(statement) <= position
