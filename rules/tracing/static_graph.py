"""Traces the static programs of 1.x and 2.x. `Executor.run` runs a copy that reports its values."""

from __future__ import annotations

from typing import Any, Callable

from .executor_state import ExecutorState
from .graph_callbacks import TracedProgramBuilder
from .graph_rewriting import index_writers, is_backward_operator
from .paddle_api import get_base
from .random_ops import RandomSource


class _ProgramSummary:
    def __init__(self, program: Any) -> None:
        self.program = program
        block = program.global_block()
        operators = [operator for any_block in program.blocks for operator in any_block.ops]
        read_names = {name for operator in operators for name in operator.input_arg_names}
        parameters = {parameter.name: parameter for parameter in block.all_parameters()}
        writers = index_writers(block)
        has_backward = any(map(is_backward_operator, operators))
        self.is_training = has_backward and any(writers[name] and parameters[name].trainable for name in parameters)
        self.initialized_names = []
        for name in filter(writers.get, parameters):
            first_writer = block.ops[writers[name][0]]
            is_computed = name in first_writer.input_arg_names or first_writer.type.startswith("load")
            if not has_backward and not is_computed:
                self.initialized_names.append(name)
        self.used_names = sorted(read_names.intersection(parameters).difference(self.initialized_names))
        self.traced_programs: dict[Any, Any] = {}


def _find_obstacle(arguments: dict[str, Any], given_program: Any) -> str | None:
    """Why a copy with callbacks cannot replace `given_program`."""
    framework, fetch_list = get_base().framework, arguments.get("fetch_list")
    fetches = fetch_list if isinstance(fetch_list, (list, tuple)) else []
    if arguments.get("use_prune") or any(isinstance(item, (framework.Operator, list, tuple)) for item in fetches):
        return "is pruned by the executor"
    is_data_parallel = getattr(given_program, "_is_data_parallel", False)
    if is_data_parallel and len(given_program._places or framework.cpu_places()) > 1:
        return "runs on several devices"
    return None


class StaticTracer:
    def __init__(self, state: ExecutorState, random_source: RandomSource) -> None:
        self._state = state
        self._random_source = random_source
        self._summaries: dict[Any, _ProgramSummary] = {}

    def run_program(self, run: Callable[..., Any], arguments: dict[str, Any], program: Any) -> Any:
        """`program` is that of `arguments`, without the CompiledProgram around it."""
        key = id(program), sum(len(block.ops) for block in program.blocks)
        summary = self._summaries.get(key) or self._summaries.setdefault(key, _ProgramSummary(program))
        self._state.begin_run(arguments, summary.used_names, summary.is_training)
        obstacle = _find_obstacle(arguments, arguments["program"])
        if obstacle:
            message = f"Of a program that {obstacle}, only the fetched values and the updates were compared."
            self._state.recorder.record_limitation(message)
            results = run(**arguments)
        else:
            results = self._run_traced_copy(run, arguments, summary)
        self._state.end_run(summary.initialized_names, results)
        return results

    def _run_traced_copy(self, run: Callable[..., Any], arguments: dict[str, Any], summary: _ProgramSummary) -> Any:
        given_program, feed = arguments["program"], arguments.get("feed") or {}
        is_compiled = given_program is not summary.program
        feed_names = frozenset(feed if isinstance(feed, dict) else feed[0])
        key = feed_names, is_compiled
        if key not in summary.traced_programs:
            builder = TracedProgramBuilder(summary.program, self._state, self._random_source)
            program = builder.build_program(feed_names, summary.used_names if summary.is_training else [])
            # The parallel executor of old releases has no fixed order of operators, so there the copy runs as it is.
            if is_compiled and not hasattr(given_program, "with_data_parallel"):
                program = type(given_program)(program, given_program._build_strategy)
            summary.traced_programs[key] = program
        results = run(**{**arguments, "program": summary.traced_programs[key]})
        if is_compiled and not arguments.get("return_merged", True):
            return [[result] for result in results]
        return results
