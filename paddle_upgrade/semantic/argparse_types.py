"""The types of command-line options, as argparse declares them."""

import ast

from paddle_upgrade.semantic.backward_dataflow import BackwardDataflow
from paddle_upgrade.semantic.parsed_module import ParsedModule
from paddle_upgrade.syntax.ast_matchers import is_none, is_self

_TYPES = ("int", "float", "str", "bool")


def infer_option_type(dataflow: BackwardDataflow, module: ParsedModule, node: ast.Attribute) -> str | None:
    """The type of `args.name`, where `args` comes from parse_args() and the option has a type and a default."""
    if is_self(node.value) or node.attr in module.stores:
        return None
    types = set()
    for defining_module, origin, _ in dataflow.find_origins(module, node.value, through_callers=True):
        if not isinstance(origin, ast.Call) or getattr(origin.func, "attr", "") != "parse_args":
            return None
        spellings = {dashes + name for dashes in ("", "--") for name in (node.attr, node.attr.replace("_", "-"))}
        declarations = [call for text in spellings for call in defining_module.calls_by_first_string.get(text, ())]
        types.update([_get_declared_type(call) for call in declarations] or [None])
    return types.pop() if len(types) == 1 else None


def _get_declared_type(call: ast.Call) -> str | None:
    # Many projects wrap add_argument as add_arg(name, type, default, help).
    arguments = dict(zip(("type", "default"), call.args[1:], strict=False)) | {
        keyword.arg or "": keyword.value for keyword in call.keywords
    }
    declared = getattr(arguments.get("type"), "id", None)
    has_default = "default" in arguments and not is_none(arguments["default"])
    return (
        declared
        if declared in _TYPES and has_default and "nargs" not in arguments and "action" not in arguments
        else None
    )
