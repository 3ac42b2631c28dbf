"""Writes the names and signatures of the installed Paddle to rules/snapshots/VERSION.tsv.

Run it with the Python of each Paddle environment, so it must also run on Python 3.7.
Each line is `name<TAB>kind<TAB>detail`; docs/rules.md describes the kinds.
"""

from __future__ import annotations

import ast
import builtins
import contextlib
import importlib
import inspect
import pkgutil
import sys
import warnings
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any

# Tests, command-line entry points and back ends that start work when they are imported.
SKIPPED = {"tests", "test", "__main__", "libs", "core_avx", "core_noavx", "sot", "cinn", "tensorrt"}
# A second copy of a protocol, which would stop the fleet from loading its own.
CLASHING = "paddle.fluid.distributed.ps_pb2"
COMPILED_CORE = ("paddle.fluid.core_avx", "paddle.fluid.core_noavx", "paddle.base.libpaddle")


def import_submodules(package: ModuleType) -> None:
    for submodule in pkgutil.iter_modules(package.__path__, package.__name__ + "."):
        if submodule.name.rpartition(".")[2] in SKIPPED or submodule.name == CLASHING:
            continue
        with contextlib.suppress(Exception, SystemExit):
            module = importlib.import_module(submodule.name)
            if submodule.ispkg:
                import_submodules(module)


def belongs_to_paddle(value: Any) -> bool:
    defining_name = value.__name__ if inspect.ismodule(value) else getattr(value, "__module__", None)
    return defining_name is None or str(defining_name).split(".")[0] == "paddle"


def is_foreign_import(value: Any) -> bool:
    """Whether Paddle merely imported this from another package. What a foreign decorator returns is Paddle's own."""
    if belongs_to_paddle(value):
        return False
    defining_name = sys.modules.get(str(value.__module__))
    if defining_name is builtins or inspect.ismethod(value):
        return True
    return defining_name is not None and any(member is value for member in vars(defining_name).values())


def format_default(value: Any) -> str:
    """A default as source text, or `...` when no literal spells it."""
    try:
        ast.literal_eval(repr(value))
    except (ValueError, SyntaxError):
        return "..."
    # The order of a set changes from run to run.
    return "{" + ", ".join(sorted(map(repr, value))) + "}" if isinstance(value, set) else repr(value)


class Verbatim(str):
    __repr__ = str.__str__


def format_signature(value: Any) -> str:
    try:
        signature = inspect.signature(value)
    except (TypeError, ValueError):
        return ""
    parameters = [
        parameter.replace(
            annotation=parameter.empty,
            default=parameter.empty
            if parameter.default is parameter.empty
            else Verbatim(format_default(parameter.default)),
        )
        for parameter in signature.parameters.values()
    ]
    return str(signature.replace(parameters=parameters, return_annotation=signature.empty))


def get_public_name(name: str) -> str:
    for core in COMPILED_CORE:
        if name == core or name.startswith(core + "."):
            return core.rpartition(".")[0] + ".core" + name[len(core) :]
    return name


def list_members(module: ModuleType) -> Iterator[tuple[str, Any]]:
    for name in dir(module):
        if not name.startswith("__") or name == "__version__":
            with contextlib.suppress(Exception):
                yield name, getattr(module, name)


def find_reachable_modules(root: ModuleType) -> set[ModuleType]:
    """The modules that attribute access finds, which need no import of their own."""
    # Not their names: the core takes over the __name__ of the compiled module.
    reachable_modules, worklist = {root}, [root]
    while worklist:
        for _, value in list_members(worklist.pop()):
            if inspect.ismodule(value) and belongs_to_paddle(value) and value not in reachable_modules:
                reachable_modules.add(value)
                worklist.append(value)
    return reachable_modules


def select_canonical_name(value: Any, names: list[str]) -> str:
    defined = get_public_name(f"{getattr(value, '__module__', '')}.{getattr(value, '__name__', '')}")
    return defined if defined in names else min(names, key=lambda name: (name.count("."), len(name), name))


def build_class_rows(name: str, cls: type, canonical_names: dict[int, str]) -> Iterator[tuple[str, str, str]]:
    bases = [canonical_names[id(base)] for base in cls.__mro__[1:] if id(base) in canonical_names]
    yield name, "class", format_signature(cls) + "\t" + " ".join(bases)
    for member, value in vars(cls).items():
        if member.startswith("__"):
            continue
        # The qualified name would mislead: that of VarDesc.VarType is `dtype` on 2.6.
        if inspect.isclass(value) and value is not cls and value.__name__ == member:
            yield from build_class_rows(f"{name}.{member}", value, canonical_names)
        elif inspect.isroutine(value) and name.startswith("paddle.fluid."):
            yield f"{name}.{member}", "function", format_signature(getattr(cls, member, None))
        else:
            yield f"{name}.{member}", "value", ""


def build_rows(paddle: ModuleType) -> dict[str, tuple[str, str]]:
    preloaded_modules = find_reachable_modules(paddle)
    import_submodules(paddle)
    table: dict[str, tuple[str, str]] = {}
    aliases: dict[int, list[str]] = defaultdict(list)
    objects: dict[int, Any] = {}
    modules = {name: module for name, module in sys.modules.items() if name.split(".")[0] == "paddle" and module}
    for name, module in sorted(modules.items()):
        if name in COMPILED_CORE or SKIPPED.intersection(get_public_name(name).split(".")):
            continue
        exported = " ".join(str(item) for item in getattr(module, "__all__", ["*"]))
        table.setdefault(get_public_name(name), ("module" if module in preloaded_modules else "unimported", exported))
        for member, value in list_members(module):
            path = f"{get_public_name(name)}.{member}"
            if inspect.ismodule(value):
                if belongs_to_paddle(value) and get_public_name(value.__name__) != path:
                    table[path] = ("alias", get_public_name(value.__name__))
            elif not callable(value) and not belongs_to_paddle(type(value)):
                table[path] = ("value", "")
            elif not is_foreign_import(value) or member in getattr(module, "__all__", ()):
                aliases[id(value)].append(path)
                objects[id(value)] = value
    canonical_names = {key: select_canonical_name(objects[key], names) for key, names in aliases.items()}
    for key, defining_name in canonical_names.items():
        table.update(dict.fromkeys(aliases[key], ("alias", defining_name)))
        value = objects[key]
        if inspect.isclass(value):
            table.update(
                {name: (kind, detail) for name, kind, detail in build_class_rows(defining_name, value, canonical_names)}
            )
        else:
            table[defining_name] = ("function", format_signature(value)) if callable(value) else ("value", "")
    return table


def main() -> None:
    warnings.simplefilter("ignore")
    paddle = importlib.import_module("paddle")
    importlib.import_module("paddle.fluid" if paddle.__version__.startswith("1.") else "paddle.base")
    lines = sorted(f"{name}\t{kind}\t{detail}".rstrip() + "\n" for name, (kind, detail) in build_rows(paddle).items())
    path = Path(__file__).resolve().parents[3] / "rules" / "snapshots" / f"{paddle.__version__}.tsv"
    # The tool may be reading the snapshot, so it is replaced in one step.
    temporary_path = path.with_suffix(".tmp")
    temporary_path.write_text("".join(lines), encoding="utf-8")
    temporary_path.replace(path)


if __name__ == "__main__":
    main()
