"""Runs the user's script as `__main__`, with seeded generators and the tracer installed."""

from __future__ import annotations

import builtins
import faulthandler
import importlib.machinery
import itertools
import json
import linecache
import os
import random
import runpy
import signal
import sys
import traceback
import types
from typing import Any, Callable

import numpy as np

from .instrumentation import COVERAGE_FUNCTION, RECORD_FUNCTION, Instrumenter
from .paddle_hooks import PaddleHooks
from .parameters import ParameterTracker
from .recorder import Recorder
from .trace_files import ReplayReader, TraceWriter
from .write_guard import WriteGuard

_ENVIRONMENT_DEFAULTS = {"CPU_NUM": "1", "MPLBACKEND": "Agg"}
# In program order and on one thread, so that both runs record and draw in the same order.
_EXECUTOR_FLAGS = {"FLAGS_new_executor_serial_run": "1", "FLAGS_new_executor_sequential_run": "1"}


class _PaddleImportHook:
    """Calls back after the script's own `import paddle`, since flags that it sets before must take effect."""

    def __init__(self, callback: Callable[[], None]) -> None:
        self._callback = callback

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        spec: Any = importlib.machinery.PathFinder.find_spec(name, path) if name == "paddle" else None
        if spec is None or spec.loader is None:
            return None
        execute_original = spec.loader.exec_module

        def execute_module(module: types.ModuleType) -> None:
            python_state, numpy_state = random.getstate(), np.random.get_state()
            execute_original(module)
            random.setstate(python_state)
            np.random.set_state(numpy_state)
            self._callback()

        spec.loader.exec_module = execute_module
        return spec


def _seed_generators() -> None:
    """A generator that is created or reset without a seed gets a fixed one too."""
    seeds = itertools.count(1)
    seed_original = random.seed
    vars(random)["seed"] = lambda a=None, version=2: seed_original(next(seeds) if a is None else a, version)
    if hasattr(np.random, "bit_generator"):
        vars(np.random.bit_generator)["randbits"] = lambda bit_count: 1
    random.seed(0)
    np.random.seed(0)


def _run_main(config: dict[str, Any], instrumenter: Instrumenter) -> None:
    script = config["script"]
    sys.argv = [script, *config["arguments"]]
    main_module = sys.modules["__main__"] = types.ModuleType("__main__")
    if config["is_module"]:
        sys.path.insert(0, os.getcwd())
        runpy.run_module(script, run_name="__main__", alter_sys=True)
        return
    path = os.path.abspath(script)
    sys.path.insert(0, os.path.dirname(path))
    source = config["notebook_source"]
    if source is None:
        with open(path, "rb") as file:
            source = file.read()
    else:
        linecache.cache[path] = len(source), None, source.splitlines(True), path
        vars(main_module).update(get_ipython=lambda magic=None: None, display=print)
    main_module.__file__ = path
    exec(instrumenter.compile_source(source, path), vars(main_module))


def _format_exception(error: BaseException) -> str:
    """The traceback without the frames of the tracer, unless the tracer raised the exception."""
    exception = traceback.TracebackException.from_exception(error)
    tracer_directory = os.path.dirname(__file__)
    *callers, innermost = exception.stack
    exception.stack[:] = [*(frame for frame in callers if not frame.filename.startswith(tracer_directory)), innermost]
    return "".join(exception.format())


def run_traced_script(config_path: str) -> None:
    with open(config_path, encoding="utf-8") as file:
        config = json.load(file)
    os.environ.update({**_ENVIRONMENT_DEFAULTS, **os.environ, **_EXECUTOR_FLAGS})
    stack_file = open(os.path.join(config["trace_directory"], "stack.txt"), "w")  # noqa: SIM115
    faulthandler.enable(stack_file, all_threads=False)
    faulthandler.register(signal.SIGUSR1, stack_file)
    instrumenter = Instrumenter(config["root"], config["excluded_names"], config["rewritten_lines"])
    recorder = Recorder(TraceWriter(config["trace_directory"]), instrumenter, config["steps"])
    replay = ReplayReader(config["replay_directory"]) if config["replay_directory"] else None
    tracker = ParameterTracker(recorder, replay, config["perturbation"])
    write_guard = WriteGuard(config["guarded_paths"], config["writable_directory"])

    def install_hooks() -> None:
        PaddleHooks(recorder, tracker).install()
        write_guard.install_paddle_hooks()

    vars(builtins)[RECORD_FUNCTION] = recorder.record_assignment
    vars(builtins)[COVERAGE_FUNCTION] = recorder.covered_statements.add
    instrumenter.install_import_hooks()
    write_guard.install_python_hooks()
    sys.meta_path.insert(0, _PaddleImportHook(install_hooks))
    _seed_generators()
    error_text = None
    try:
        _run_main(config, instrumenter)
    except BaseException as error:
        if not recorder.is_active():  # A forked child ends as it would without the tracer.
            raise
        if not isinstance(error, SystemExit) or error.code not in (None, 0):
            error_text = _format_exception(error)
            print(error_text, file=sys.__stderr__)
    if recorder.is_active():
        recorder.finish(error_text)
