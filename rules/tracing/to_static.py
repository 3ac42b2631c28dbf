"""Runs the functions that `to_static` or `declarative` converts in dygraph mode, where they can be traced.

The conversion still takes place, so that its errors show, and so that `jit.save` finds its program.
"""

from __future__ import annotations

import sys
from typing import Any

from .paddle_api import is_dynamic_mode, wrap_attribute
from .recorder import Recorder

_MODULE_NAMES = (
    "paddle.fluid.dygraph.dygraph_to_static.program_translator",
    "paddle.jit.dy2static.program_translator",
)
_LIMITATION = "Functions that are converted to static graphs were compared in dygraph mode."


def install_to_static_hooks(recorder: Recorder) -> None:
    def call_static_function(*arguments: Any, **kwargs: Any) -> Any:
        original, function, *args = arguments
        if not is_dynamic_mode() or not function._program_trans.enable_to_static:
            return original(function, *args, **kwargs)
        recorder.record_limitation(_LIMITATION)
        if type(function).__name__ != "SymbolicStaticFunction":  # That one converts only while it runs.
            unified_args, unified_kwargs = function._function_spec.unified_args_and_kwargs(tuple(args), dict(kwargs))
            function.get_concrete_program(*unified_args, **unified_kwargs)
        return function._call_dygraph_function(*args, **kwargs)

    def call_declarative_function(*arguments: Any, **kwargs: Any) -> Any:
        original, translator, function, *args = arguments
        if not is_dynamic_mode() or not translator.enable_declarative:
            return original(translator, function, *args, **kwargs)
        recorder.record_limitation(_LIMITATION)
        function_spec = sys.modules[_MODULE_NAMES[0]].FunctionSpec(function, tuple(args), kwargs)
        translator._program_cache[function_spec]  # The lookup converts the function.
        return function(*args, **kwargs)

    for module in filter(None, map(sys.modules.get, _MODULE_NAMES)):
        if hasattr(module, "StaticFunction"):
            wrap_attribute(module.StaticFunction, "__call__", call_static_function)
        elif hasattr(module, "FunctionSpec"):
            wrap_attribute(module.ProgramTranslator, "get_output", call_declarative_function)
