"""`--convert-model` with a stand-in for the interpreter, which scripts the result of each step."""

import json
import os
import sys

import pytest
from support.command_line import Project

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a script with a shebang")

INTERPRETER = """\
#!{python}
import json, os, pathlib, sys
step = sys.argv[-2]
result = json.loads({results!r})[step]
pathlib.Path("model.json").write_text('{{"base_code":{{"magic":"pir"}}}}')
pathlib.Path("model.pdiparams").write_text("new")
if result == "crash":
    print("paddle-upgrade stage: converting the operator pad2d", flush=True)
    os.kill(os.getpid(), 9)
print("Ir OP id: 7, pd_op.gather raises an EnforceNotMet exception")
pathlib.Path(step + ".json").write_text(json.dumps(result))
"""
MODEL = {"inputs": [{"name": "x", "shape": [-1, 2], "dtype": "int64", "lod_level": 1}], "outputs": ["y"]}
CHECK = {"sample_count": 2, "cause": "", "largest_difference": 0.0, "onednn_error": ""}
RECORD = {"sample_count": 2, "cause": "", "version": "1.8.5"}


def run_conversion(project, *arguments, output="new/model", source_files=(), **results):
    results = {"convert": {**MODEL, "source_files": source_files}, "record": RECORD, "check": CHECK} | results
    python = project.directory / "python"
    python.write_text(INTERPRETER.format(python=sys.executable, results=json.dumps(results)))
    python.chmod(0o755)
    return project.run("--convert-model", "old", "--output", output, "--new-python", str(python), *arguments)


def test_a_second_conversion_replaces_the_first(tmp_path):
    project = Project(tmp_path)
    assert "x: int64 [-1, 2], LoD level 1" in run_conversion(project).out
    ran = run_conversion(project, "--old-python", "./python", "--format=json")
    assert ran.code == 0
    assert json.loads(ran.out)["compared_release"] == "1.8.5"
    assert sorted(os.listdir(tmp_path / "new")) == ["model.json", "model.pdiparams"]


@pytest.mark.parametrize(
    ("results", "message"),
    [
        ({"convert": "crash"}, "terminated by signal 9 while converting the operator pad2d"),
        ({"check": {"error": "index out of range"}}, "old: index out of range (in the operator gather)"),
    ],
)
def test_a_failure_writes_nothing(tmp_path, results, message):
    ran = run_conversion(Project(tmp_path), **results)
    assert ran.code == 2
    assert message in ran.err
    assert not (tmp_path / "new").exists()


@pytest.mark.parametrize(
    ("results", "message"),
    [
        ({"record": {**RECORD, "sample_count": 0, "cause": "bad shape"}}, "rejects generated inputs (bad shape)"),
        ({"check": {**CHECK, "largest_difference": float("inf")}}, "draws random numbers"),
        ({"check": {**CHECK, "onednn_error": "the predictor crashed"}}, "config.disable_onednn()"),
    ],
)
def test_an_incomplete_check_is_a_review(tmp_path, results, message):
    ran = run_conversion(Project(tmp_path), "--old-python", "./python", **results)
    assert ran.code == 1
    assert message in ran.out


@pytest.mark.parametrize("existing_name", ["model.pdmodel", "model.json", "model.pdiparams"])
def test_other_files_are_not_replaced(tmp_path, existing_name):
    project = Project(tmp_path, {f"new/{existing_name}": "mine"})
    ran = run_conversion(project)
    assert ran.code == 2
    assert "choose another prefix" in ran.err
    assert os.listdir(tmp_path / "new") == [existing_name]


def test_a_file_of_the_original_is_not_replaced(tmp_path):
    project = Project(tmp_path, {"old/model.json": '{"magic":"pir"}', "old/model.pdiparams": "mine"})
    ran = run_conversion(project, output="old/model", source_files=[str(tmp_path / "old" / "model.pdiparams")])
    assert "is a file of the original" in ran.err
    assert project["old/model.pdiparams"] == "mine"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--convert-model", "old"], "requires --output PREFIX"),
        (["--convert-model", "old", "--output", "new/"], "try --output new/model"),
        (["--convert-model", "old", "--output", "new", "--check"], "cannot be combined with --check"),
        (["--convert-model", "old", "--output", "new", "--new-python", "absent"], "not an executable Python"),
        (["--output", "new", "."], "--output requires --convert-model"),
    ],
)
def test_invalid_options(tmp_path, arguments, message):
    ran = Project(tmp_path).run(*arguments)
    assert ran.code == 2
    assert message in ran.err
