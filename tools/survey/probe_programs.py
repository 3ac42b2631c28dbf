"""Turns the probe of a difference into a program that depends on it, to find the rules that act on it."""

import ast
import os
from collections import defaultdict
from collections.abc import Iterable

from paddle_upgrade.core.findings import Finding
from paddle_upgrade.core.settings import Settings
from paddle_upgrade.discovery.temporary_project import create_empty_project
from paddle_upgrade.pipeline.runner import run_pipeline
from tools.survey.differences import Difference

_USES_BY_ASPECT = {
    "0-d": "observe(paddle.concat([result, result]))",
    "dtype": "observe(paddle.concat([result, paddle.zeros([1], 'int32')]))",
    "aliasing": "input_0[0] = 1.0\nobserve(result, input_0)",
}


class _InputExtractor(ast.NodeTransformer):
    """Assigns each input to a variable, by a call whose dtype and rank the tool can trace."""

    def __init__(self) -> None:
        self.assignments: list[str] = []

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        function_name = getattr(node.func, "id", "")
        if function_name == "seed_parameters":
            return node.args[0]
        if function_name not in ("sample", "tensor"):
            return node
        data, dtype, *_ = [*map(ast.unparse, node.args), "'float32'"]
        template = "paddle.randn({}).astype({})" if function_name == "sample" else "paddle.to_tensor({}, {})"
        variable = f"input_{len(self.assignments)}"
        self.assignments.append(f"{variable} = {template.format(data, dtype)}")
        return ast.Name(variable)


def build_program(difference: Difference) -> str:
    extractor = _InputExtractor()
    *statements, result = ast.unparse(extractor.visit(ast.parse(difference.probe))).splitlines()
    use = _USES_BY_ASPECT.get(difference.aspect, "observe(result)")
    lines = ["import numpy as np", "import paddle", *extractor.assignments, *statements, f"result = {result}", use]
    return "\n".join(lines) + "\n"


def collect_findings(differences: Iterable[Difference]) -> dict[Difference, list[Finding]]:
    """The findings for each probe, in the last upgrade that shows its difference."""
    groups = defaultdict[tuple[str, str], list[Difference]](list)
    for difference in differences:
        groups[max(difference.upgrades)].append(difference)
    findings_by_difference = {}
    for (source, target), group in groups.items():
        with create_empty_project() as root:
            paths = {os.path.join(root, f"probe_{index}", "main.py"): item for index, item in enumerate(group)}
            programs = {path: build_program(difference).encode() for path, difference in paths.items()}
            settings = Settings(target, source, jobs=1, rewrite=False)
            for result in run_pipeline(list(paths), settings, unsaved=programs).results:
                findings_by_difference[paths[result.path]] = result.findings
    return findings_by_difference
