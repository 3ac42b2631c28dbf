"""A forward dataflow analysis over the statements of one function."""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.syntax.parsed_source import get_end


@dataclass
class _LoopExits[State]:
    breaks: list[State | None] = field(default_factory=list)
    continues: list[State | None] = field(default_factory=list)


class StatementFlow[State]:
    """Propagates a state through branches and loops. Only `events`, nodes of the function, change it.

    `apply_event` must be monotone, and `join` must have finite height. None stands for unreachable code.
    """

    def __init__(
        self,
        module: ParsedModule,
        events: Iterable[ast.AST],
        apply_event: Callable[[State, ast.AST], State],
        join: Callable[[State, State], State],
        scoped_states: Mapping[ast.AST, State] = frozendict(),
    ) -> None:
        """`scoped_states` holds the `with` statements that set a state for their body and restore the previous one."""
        self._scoped_states = scoped_states
        self._apply_event = apply_event
        self._join = join
        self._events: dict[ast.AST, list[ast.AST]] = defaultdict(list)
        # An assignment target takes effect after the calls on its right.
        for event in sorted(events, key=lambda node: (not isinstance(node, ast.Call), get_end(node))):
            self._events[module.get_enclosing_statement(event)].append(event)
        self._loops: list[_LoopExits[State]] = []
        self._loop_heads: dict[ast.AST, State | None] = {}
        self._returns: list[State | None] = []
        self.states: dict[ast.AST, State] = {}
        """The state before each reachable statement and event."""

    def run_function(self, function: ast.AST, entry_state: State) -> State | None:
        """Returns the state at the exits of `function`, which may also be a module."""
        body = getattr(function, "body", [])
        if not isinstance(body, list):
            events = [event for events in self._events.values() for event in events]
            return self._apply_events(events, entry_state)
        self._returns.append(self._run_block(body, entry_state))
        return self._join_states(self._returns)

    def _join_states(self, states: Iterable[State | None]) -> State | None:
        joined = None
        for state in states:
            if state is not None:
                joined = state if joined is None else self._join(joined, state)
        return joined

    def _record_state(self, node: ast.AST, state: State) -> None:
        self.states[node] = self._join(self.states[node], state) if node in self.states else state

    def _apply_events(self, events: Iterable[ast.AST], state: State) -> State:
        for event in events:
            self._record_state(event, state)
            state = self._apply_event(state, event)
        return state

    def _run_block(self, block: list[ast.stmt], state: State | None) -> State | None:
        for statement in block:
            if state is None:
                break
            self._record_state(statement, state)
            state = self._run_statement(statement, state)
        return state

    def _run_statement(self, statement: ast.stmt, state: State) -> State | None:
        if isinstance(statement, (ast.For, ast.AsyncFor, ast.While)):
            return self._run_loop(statement, state)
        state = self._apply_events(self._events.get(statement, ()), state)
        match statement:
            case ast.If(body=body, orelse=orelse):
                return self._join_states([self._run_block(body, state), self._run_block(orelse, state)])
            case ast.With(body=body) if statement in self._scoped_states:
                return_count = len(self._returns)
                body_exit = self._run_block(body, self._scoped_states[statement])
                self._returns[return_count:] = [state for _ in self._returns[return_count:]]
                return None if body_exit is None else state
            case ast.With(body=body) | ast.AsyncWith(body=body):
                return self._run_block(body, state)
            case ast.Match(cases=cases):
                return self._join_states([state, *(self._run_block(case.body, state) for case in cases)])
            case ast.Try() | ast.TryStar():
                body_exit = self._run_block(statement.body, state)
                handler_entry = self._join_states([state, body_exit])
                exits = [self._run_block(handler.body, handler_entry) for handler in statement.handlers]
                exits.append(self._run_block(statement.orelse, body_exit))
                return self._run_block(statement.finalbody, self._join_states(exits))
            case ast.Return():
                self._returns.append(state)
            case ast.Break() if self._loops:
                self._loops[-1].breaks.append(state)
            case ast.Continue() if self._loops:
                self._loops[-1].continues.append(state)
            case ast.Raise():
                pass
            case _:
                return state
        return None

    def _run_loop(self, loop: ast.For | ast.AsyncFor | ast.While, state: State) -> State | None:
        """A `for` loop is assumed to run at least once."""
        exits = _LoopExits[State]()
        self._loops.append(exits)
        # Starting from the last fixpoint keeps nested loops from multiplying their iterations.
        head = self._join_states([self._loop_heads.get(loop), state])
        while True:
            assert head is not None
            body_exit = self._run_block(loop.body, self._apply_events(self._events.get(loop, ()), head))
            iteration_exit = self._join_states([body_exit, *exits.continues])
            previous_head, head = head, self._join_states([head, iteration_exit])
            if head == previous_head:
                break
        self._loop_heads[loop] = head
        self._loops.pop()
        if isinstance(loop, ast.While):
            iteration_exit = None if isinstance(loop.test, ast.Constant) and loop.test.value else head
        return self._join_states([self._run_block(loop.orelse, iteration_exit), *exits.breaks])
