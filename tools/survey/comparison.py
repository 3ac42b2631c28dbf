"""Names the aspects in which two observations of one probe differ."""

import math
from collections.abc import Iterator
from typing import Any

from tools.survey.execution import Outcome

type Change = tuple[str, str]
"""An aspect, and a summary such as `int32 -> int64`."""

_RELATIVE_TOLERANCE = 1e-3
_ABSOLUTE_TOLERANCE = 1e-5


def _is_close(old: float, new: float, tolerance: float) -> bool:
    both_nan = math.isnan(old) and math.isnan(new)
    return both_nan or math.isclose(old, new, rel_tol=tolerance, abs_tol=_ABSOLUTE_TOLERANCE)


def _compare_numbers(old: dict[str, Any], new: dict[str, Any]) -> Iterator[Change]:
    old_values, new_values = old.get("values") or [], new.get("values") or []
    if len(old_values) != len(new_values):
        return  # The shape or the dtype differs too.
    tolerance = _RELATIVE_TOLERANCE * (10 if old.get("dtype") == "float16" else 1)
    for old_value, new_value in zip(old_values, new_values, strict=True):
        if not _is_close(old_value, new_value, tolerance):
            yield "value", f"{old_value:.5g} -> {new_value:.5g}"
            return


def compare_values(old: dict[str, Any], new: dict[str, Any]) -> Iterator[Change]:
    """Compares two results of `describe_value`."""
    if old["type"] != new["type"]:
        yield "type", f"{old['type']} -> {new['type']} {new.get('text', '')}".strip()
    elif "items" in old:
        if old["items"].keys() != new["items"].keys():
            yield "type", f"keys {' '.join(old['items'])} -> {' '.join(new['items'])}"
            return
        for key, item in old["items"].items():
            yield from compare_values(item, new["items"][key])
    else:
        if old.get("shape") != new.get("shape"):
            aspect = "0-d" if (old.get("shape"), new.get("shape")) == ([1], []) else "shape"
            yield aspect, f"{old.get('shape')} -> {new.get('shape')}"
        if old.get("dtype") != new.get("dtype"):
            yield "dtype", f"{old.get('dtype')} -> {new.get('dtype')}"
        if old.get("text") != new.get("text"):
            yield "value", f"{old['text']} -> {new['text']}"
        yield from _compare_numbers(old, new)


def compare_calls(old: Outcome, new: Outcome) -> dict[str, str]:
    """A summary by aspect. A probe that fails on the old release has no behaviour to keep."""
    if "error" in old or new.get("error") == "timeout":
        return {}
    if "error" in new:
        return {"exception": new["error"]}
    changes = dict(compare_values(old["result"], new["result"]))
    if old["random"] or new["random"]:
        changes.pop("value", None)
        return changes
    if not changes and (write := next(compare_values(old["inputs"], new["inputs"]), None)):
        changes["write"] = write[1]
    if old.get("aliased") != new.get("aliased") and "type" not in changes:
        changes["aliasing"] = "copy -> view" if new.get("aliased") else "view -> copy"
    has_gradients = "items" in old.get("gradients", ()) and "gradients" in new
    if has_gradients and changes.keys() <= {"0-d", "aliasing"}:
        for _, summary in compare_values(old["gradients"], new["gradients"]):
            changes.setdefault("gradient", summary)
    return changes


def compare_examples(old: Outcome, new: Outcome) -> dict[str, str]:
    """Compares the variables of a whole example. Its values count only if it draws none from Paddle's generator."""
    if "error" in old or new.get("error") == "timeout":
        return {}
    if "error" in new:
        return {"exception": new["error"]}
    changes: dict[str, str] = {}
    for name, old_value in old["variables"].items():
        for aspect, summary in compare_values(old_value, new["variables"].get(name, old_value)):
            if not (old["random"] and aspect == "value"):
                changes.setdefault(aspect, f"{name}: {summary}")
    return changes


def compare_signatures(old: Outcome, new: Outcome) -> dict[str, str]:
    if "error" in new:
        return {"exception": new["error"]}
    old_parameters, new_parameters = old["parameters"], new["parameters"]
    if not old_parameters or not new_parameters or any("VAR_" in kind for _, kind, _ in new_parameters):
        return {}
    new_defaults = {name: default for name, _, default in new_parameters}
    new_positionals = [name for name, kind, _ in new_parameters if kind.startswith("POSITIONAL")]
    changes: dict[str, str] = {}
    for index, (name, kind, default) in enumerate(old_parameters):
        # Nobody passes `name` by position, and a method's first parameter is not passed at all.
        if name in ("name", "self") or "VAR_" in kind:
            continue
        if name not in new_defaults:
            changes.setdefault("parameter", f"{name} was removed or renamed")
        elif kind.startswith("POSITIONAL") and new_positionals[index : index + 1] != [name]:
            changes.setdefault("position", f"{name} is no longer argument {index + 1}")
        if default and new_defaults.get(name, default) != default and "<" not in default:
            changes.setdefault("default", f"{name}: {default} -> {new_defaults[name]}")
    return changes
