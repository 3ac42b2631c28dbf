"""Targets, APIs and passes are added without editing the engine, which holds no release number."""

import ast
import json
import re
import shutil
import sys

import pytest
from support.command_line import Project
from support.files import REPOSITORY, write_tree

from paddle_upgrade.rule_loader.package_names import ERAS, RELEASE_SERIES
from paddle_upgrade.rule_loader.validation import validate_rule_file

# The versions of the SARIF format, and the header of stored helper modules, whose text is part of their checksum.
EXEMPT_TEXTS = ("2.1.0", "Paddle 1.x behavior that the current API")


def list_code_literals(tree):
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    constants = (node for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in docstrings)
    return [node for node in constants if isinstance(node.value, str)]


def test_engine_holds_no_release_number():
    labels = "|".join(map(re.escape, [*RELEASE_SERIES, *ERAS]))
    pattern = re.compile(rf"(?<![\w.])(?<!Python )(?:{labels})\b|\bPaddle \d")
    matches = [
        f"{path.relative_to(REPOSITORY)}:{node.lineno}: {node.value[:60]}"
        for path in (REPOSITORY / "paddle_upgrade").rglob("*.py")
        for node in list_code_literals(ast.parse(path.read_text(encoding="utf-8")))
        if pattern.search(node.value) and not any(text in node.value for text in EXEMPT_TEXTS)
    ]
    assert matches == []


@pytest.fixture
def checkout(tmp_path):
    """A copy of the tool whose rules/ a test may edit."""
    directory = tmp_path / "checkout"
    shutil.copytree(REPOSITORY / "paddle_upgrade", directory / "paddle_upgrade")
    shutil.copytree(REPOSITORY / "rules", directory / "rules")
    return directory


def run_checkout(checkout, project, *arguments):
    command = [sys.executable, "-P", "-m", "paddle_upgrade", *arguments]
    return project.call(*command, PYTHONPATH=str(checkout), PADDLE_UPGRADE_DEBUG="1")


def test_target_is_added_by_data_alone(checkout, tmp_path):
    rules = checkout / "rules"
    snapshot_lines = (rules / "snapshots" / "3.3.1.tsv").read_text(encoding="utf-8").splitlines(keepends=True)
    snapshot = "".join(line for line in snapshot_lines if not line.startswith("paddle.tolist\t"))
    names = (rules / "names.yaml").read_text(encoding="utf-8")
    write_tree(
        rules,
        {
            "names.yaml": names.replace("target releases: {", "target releases: {'3.10': 3.10.0, "),
            "snapshots/3.10.0.tsv": snapshot.encode(),
            "curated/exceptions.yaml": "- old: tolist(x)\n  release: 2.x\n  when: target > '3.3'\n  new: x.tolist()\n",
        },
    )
    source = """
        import paddle
        import paddle.fluid as fluid

        class Cached(fluid.framework.ParamBase):
            def move(self):
                self.device = None

        fluid.enable_dygraph()
        fluid.default_main_program().global_block().append_op(type='bpr_loss')
        print(float(fluid.layers.ones([1], 'float32').numpy()))
    """
    project = Project(tmp_path / "project", {"main.py": source, "later.py": "import paddle\npaddle.tolist(x)\n"})
    result = run_checkout(checkout, project, ".")
    assert (result.code, "Traceback" in result.err) == (1, False), result.err
    assert json.loads(project[".paddle-upgrade.json"])["target"] == "3.10"
    assert project["later.py"].endswith("x.tolist()\n")
    assert ".item()" in project["main.py"]
    assert "conflicts with Tensor.device in Paddle 3.10" in project["main.py"]
    assert "bpr_loss does not exist in Paddle 3.10" in project["main.py"]


def test_documented_entry_adds_an_api(checkout, tmp_path):
    section = (REPOSITORY / "docs" / "rules.md").read_text(encoding="utf-8").partition("## Adding an API")[2]
    entry, diff = (re.search(rf"```{language}\n(.*?)```", section, re.DOTALL)[1] for language in ("yaml", "diff"))
    before, after = ("".join(line[1:] for line in diff.splitlines(True) if line[0] in kept) for kept in ("- ", "+ "))
    assert validate_rule_file(entry) == []
    project = Project(tmp_path / "project", {"main.py": before})
    assert [finding["kind"] for finding in project.run("--check", "--format=json", ".").findings].count("review") == 1
    write_tree(checkout / "rules", {"curated/documented.yaml": entry})
    assert run_checkout(checkout, project, ".").code == 0
    assert project["main.py"] == after


def test_pass_is_two_new_files_and_is_imported_only_if_it_applies(checkout, tmp_path):
    module = """
        import sys

        print("new pass imported", file=sys.stderr)

        def mark_last_statement(plan):
            plan.add_review(plan.module.tree.body[-1], "example.pass", "The new pass ran.")
    """
    declaration = """
        function: mark_last_statement
        order: 5
        applies: target < '3.0'
        rules:
          example.pass:
            why: It marks the last statement.
    """
    write_tree(checkout, {"paddle_upgrade/passes/example.py": module, "rules/passes/example.yaml": declaration})
    project = Project(tmp_path / "project", {"main.py": "import paddle\npaddle.seed(0)\n"})
    skipped = run_checkout(checkout, project, "--check", ".")
    assert (skipped.code, "new pass imported" in skipped.err) == (0, False)
    applied = run_checkout(checkout, project, "--check", "--target=2.6", "--select=example.pass", ".")
    assert (applied.code, "new pass imported" in applied.err) == (1, True)
    assert "The new pass ran." in applied.out
