"""What each case computed on the old release, kept so that the tests need no Python 3.7."""

import json
import math
from functools import cache
from typing import Any

from tools.verify.parity.cases import FIXTURES, Case, list_cases

UNCHECKED = "unchecked"
"""In a recording, a part that the old release could not compute."""


@cache
def _load_group(group: str) -> dict[str, Any]:
    path = FIXTURES / "recordings" / f"{group}.json"
    return dict(json.loads(path.read_text(encoding="utf-8"))) if path.exists() else {}


def find_recording(case: Case) -> dict[str, Any] | None:
    entry = _load_group(case.group).get(case.name)
    return entry if entry and entry["digest"] == case.digest else None


def save_recordings(group: str, results: dict[Case, Any]) -> None:
    entries = _load_group(group)
    entries.update({case.name: {"digest": case.digest, "result": result} for case, result in results.items()})
    names = [case.name for case in list_cases(group) if case.name in entries]
    lines = [f"{json.dumps(name)}: {json.dumps(entries[name], separators=(',', ':'))}" for name in names]
    (FIXTURES / "recordings" / f"{group}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def find_difference(old: Any, new: Any, where: str = "RESULT") -> str:
    """Empty if shapes, dtypes and values agree."""
    if old == UNCHECKED:
        return ""
    if isinstance(old, dict) and isinstance(new, dict):
        if old.keys() != new.keys():
            return f"{where}: keys {sorted(old.keys() ^ new.keys())[:6]} are on one side only"
        return next(filter(None, (find_difference(old[key], new[key], f"{where}.{key}") for key in old)), "")
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        pairs = enumerate(zip(old, new, strict=True))
        return next(filter(None, (find_difference(a, b, f"{where}[{index}]") for index, (a, b) in pairs)), "")
    if isinstance(old, float) and isinstance(new, (int, float)):
        agree = math.isclose(old, new, rel_tol=3e-4, abs_tol=1e-5) or (math.isnan(old) and math.isnan(new))
    else:
        agree = old == new
    return "" if agree else f"{where}: {str(old)[:200]} became {str(new)[:200]}"
