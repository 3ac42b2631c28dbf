"""A demand-driven solver for monotone dataflow equations."""

from collections import defaultdict
from collections.abc import Callable, Hashable

# Deeper dependencies go through the worklist, so that a long chain of assignments cannot overflow the stack.
_MAX_RECURSION_DEPTH = 30


class FixpointSolver[Key: Hashable, Value]:
    """Computes the least solution of `value[key] = evaluate(key)`, where `evaluate` calls `get_value`.

    `evaluate` must be monotone. The results then do not depend on the order of the queries.
    """

    def __init__(
        self, evaluate: Callable[[Key], Value], join: Callable[[list[Value]], Value], is_costly: Callable[[Key], bool]
    ) -> None:
        """A key that `is_costly` has many dependencies, so it is evaluated again only once the others are stable."""
        self._is_costly = is_costly
        self._deferred: dict[Key, None] = {}
        self._evaluate = evaluate
        self._join = join
        self._values: dict[Key, Value] = {}
        self._dependents: dict[Key, dict[Key, None]] = defaultdict(dict)
        self._worklist: dict[Key, None] = {}
        self._stack: list[Key] = []

    def get_value(self, key: Key) -> Value:
        """The solution for `key`; inside `evaluate`, its current approximation."""
        if key not in self._values:
            self._values[key] = self._join([])
            if len(self._stack) < _MAX_RECURSION_DEPTH:
                self._update_value(key)
            else:
                self._worklist[key] = None
        if self._stack:
            self._dependents[key][self._stack[-1]] = None
        elif self._dependents:
            self._drain_worklist()
            self._dependents.clear()  # All known values are final now.
        return self._values[key]

    def _drain_worklist(self) -> None:
        while self._worklist or self._deferred:
            if not self._worklist:
                self._update_value(self._deferred.popitem()[0])
            elif self._is_costly(key := self._worklist.popitem()[0]):
                self._deferred[key] = None
            else:
                self._update_value(key)

    def _update_value(self, key: Key) -> None:
        self._stack.append(key)
        try:
            value = self._evaluate(key)
        finally:
            self._stack.pop()
        value = self._join([self._values[key], value])
        if value != self._values[key]:
            self._values[key] = value
            self._worklist.update(self._dependents.get(key, ()))
