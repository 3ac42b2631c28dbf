"""The examples that --explain shows run as its instructions say: after their setup, and upgraded by the tool."""

import pytest

from paddle_upgrade.core.settings import Settings
from paddle_upgrade.pipeline.runner import run_pipeline
from paddle_upgrade.report.rule_description import describe_rules
from paddle_upgrade.rule_loader.example_programs import build_user_setup
from paddle_upgrade.rule_loader.package_names import DEFAULT_TARGET, TARGET_RELEASES
from paddle_upgrade.rule_loader.resources import read_yaml
from paddle_upgrade.rule_loader.rule_search import find_rules
from paddle_upgrade.write.atomic_write import apply_changes
from tools.verify.parity.runner import run_programs

API_NAMES = [
    "layers.concat",
    "dygraph.Embedding",
    "layers.embedding",
    "layers.sequence_pool",
    "layers.fc",
    "dygraph.to_variable",
    "layers.auc",
    "layers.gather",
]


def run_examples(rules, root):
    examples = [variant.example for item in describe_rules(rules, [DEFAULT_TARGET]) for variant in item.variants]
    programs = {}
    for index, example in enumerate(filter(None, examples)):
        directory = root / f"example_{index}"
        directory.mkdir()
        programs[directory] = f"{build_user_setup(example.mode, example.before)}\n\n{example.before}\nRESULT = None\n"
        (directory / "main.py").write_text(programs[directory], encoding="utf-8")
        assert apply_changes(run_pipeline([str(directory)], Settings(jobs=1)).changes) == []
    outcomes = run_programs(TARGET_RELEASES[DEFAULT_TARGET], list(programs))
    return {program: outcome.get("error") for program, outcome in zip(programs.values(), outcomes, strict=True)}


@pytest.mark.paddle
def test_examples_run_with_their_setup(tmp_path):
    errors = run_examples([rule for name in API_NAMES for rule in find_rules(name)], tmp_path)
    assert {program: error for program, error in errors.items() if error} == {}
    for entry in read_yaml("examples.yaml")["inputs"].values():
        assert any(f"def {entry['name']}(" in program for program in errors), entry["name"]
