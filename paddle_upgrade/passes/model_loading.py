"""Loading a saved model, which may hold an operator that the target has removed."""

import ast
import os
import re
from pathlib import Path

from paddle_upgrade.plan.file_plan import FilePlan
from paddle_upgrade.rule_loader.api_categories import get_category, get_names
from paddle_upgrade.rule_loader.package_names import DEFAULT_TARGET
from paddle_upgrade.rule_loader.removed_operators import load_removed_operators
from paddle_upgrade.syntax.ast_matchers import get_string_literal

RULE = "model.load"
_FILE_NAME_POSITION = 2
_MAX_PROGRAM_SIZE = 64 << 20
# In a serialized program, an operator's type is the protobuf field 3: its tag, a length, and the text.
_OPERATOR_TYPE = re.compile(rb"\x1a([\x01-\x7f])(?=(\w+))")


def mark_model_loading(plan: FilePlan) -> None:
    categories = [(reference, get_category("saved models", reference.name)) for reference in plan.references]
    save_methods = list(plan.module.find_attributes(get_names("saved model words", "save methods")))
    saves_model = save_methods or any(category == "save" for _, category in categories)
    target = plan.project.target
    action = "export it again from the upgraded code"
    if target == DEFAULT_TARGET:
        action = "convert it with paddle-upgrade --convert-model, and open the result with paddle.jit.load"
    for reference, category in categories:
        call = plan.module.get_parent_call(reference.node) if category == "load" else None
        if call is None:
            continue
        programs = _read_programs(plan, call)
        operators = sorted({name for program in programs or () for name in _list_removed_operators(program, target)})
        if operators:
            plan.add_review(
                call, RULE, f"The model uses {', '.join(operators)}, which Paddle {target} lacks; {action}."
            )
        elif programs is None and not saves_model:
            plan.add_review(call, RULE, f"An old model may use operators that Paddle {target} lacks; if so, {action}.")


def _list_removed_operators(program: bytes, target: str) -> set[str]:
    names = {text[: length[0]].decode() for length, text in set(_OPERATOR_TYPE.findall(program))}
    removed_names = {name for name in names if target not in load_removed_operators().get(name, [target])}
    return removed_names | names.intersection(get_names("saved model words", "unusable operators"))


def _list_constant_arguments(plan: FilePlan, call: ast.Call, position: int, label: str) -> list[str | None]:
    """The strings that an argument can be, with None for any other value."""
    names = get_names("saved model words", label)
    arguments = [keyword.value for keyword in call.keywords if keyword.arg in names] or call.args[position:][:1]
    if not arguments:
        return []
    origins = plan.project.dataflow.find_origins(plan.module, arguments[0], through_callers=True)
    return [get_string_literal(origin.node) for origin in origins]


def _read_programs(plan: FilePlan, call: ast.Call) -> list[bytes] | None:
    """None unless every path that the call can get leads to a model in the project."""
    finder = plan.project.graph.finder
    file_names = filter(None, _list_constant_arguments(plan, call, _FILE_NAME_POSITION, "file name parameters"))
    suffixes = [*(f"/{name}" for name in file_names), *get_names("saved model words", "program files")]
    programs = []
    for model_path in _list_constant_arguments(plan, call, 0, "path parameters"):
        if model_path is None:
            return None
        directories = finder.list_parent_directories(plan.module.path)
        candidates = (
            os.path.abspath(os.path.join(directory, model_path + suffix))
            for directory in directories
            for suffix in suffixes
        )
        program_file = next((path for path in candidates if finder.is_in_project(path) and os.path.isfile(path)), None)
        try:
            if program_file is None or os.path.getsize(program_file) > _MAX_PROGRAM_SIZE:
                return None
            programs.append(Path(program_file).read_bytes())
        except OSError:
            return None
    return programs or None
