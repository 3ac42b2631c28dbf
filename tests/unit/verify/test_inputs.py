"""The script command, the baseline, the requirements, and the errors of the command line."""

import json
import sys
from pathlib import Path

import pytest
from support.command_line import PLAIN, Project
from support.files import write_tree

from paddle_upgrade.core.errors import ConfigurationError
from paddle_upgrade.core.settings import Settings
from paddle_upgrade.rule_loader.package_names import ERAS, TARGET_RELEASES
from paddle_upgrade.rule_loader.resources import read_yaml
from paddle_upgrade.verify import environments
from paddle_upgrade.verify.result import Definition, Difference, VerificationError
from paddle_upgrade.verify.rewritten_statements import add_source_context, find_rewritten_lines
from paddle_upgrade.verify.script_command import ScriptCommand, parse_script_command
from paddle_upgrade.verify.source_tree import SourceTree, find_baseline


@pytest.mark.parametrize(
    ("text", "directory", "expected"),
    [
        ("tools/train.py -n 'a b'", "project", ScriptCommand("tools/train.py", False, ["-n", "a b"])),
        ("CPU_NUM=1 python3 -u -m tools.train", ".", ScriptCommand("tools.train", True, [], ".", (("CPU_NUM", "1"),))),
        ("train.py", "project/tools", ScriptCommand("train.py", False, [], "tools")),
        ("project/tools/train.py", ".", ScriptCommand("tools/train.py", False, [])),
    ],
)
def test_script_command(tmp_path, text, directory, expected):
    write_tree(tmp_path, {"project/tools/train.py": ""})
    assert parse_script_command(text, tmp_path / "project", tmp_path / directory) == expected


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--verify=", "."], "takes a script"),
        (["--verify='train.py", "."], "cannot parse"),
        (["--verify=missing.py", "."], "missing.py is not a file"),
        (["--verify=run.sh", "."], "shell script"),
        (["--verify=train.py"], "one project directory"),
        (["--verify=train.py", "."], "--baseline DIRECTORY or --baseline GIT_REVISION"),
        (["--verify=train.py", "--baseline=--output=x", "."], "neither a directory nor a git revision"),
        (["--verify=train.py", "--baseline=.", "--old-python=missing", "."], "--old-python: 'missing' is not"),
        (["--verify=train.py", "--steps=0", "."], "--steps must be a positive"),
        (["--verify=train.py", "--timeout=nan", "."], "--timeout must be a positive"),
        (["--verify=train.py", "--format=sarif", "."], "text and json"),
        (["--verify=train.py", "--check", "."], "cannot be combined with --check"),
        (["--steps=3", "."], "--steps requires --verify"),
    ],
)
def test_invalid_command_line(tmp_path, arguments, message):
    project = Project(tmp_path, {"train.py": PLAIN, "run.sh": ""})
    exit_code, _, stderr = project.run(*arguments)
    assert exit_code == 2 and message in stderr
    assert project["train.py"] == PLAIN


def test_script_without_paddle_is_a_json_error(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    project = Project(tmp_path / "project", {"train.py": "print('output')\n"})
    interpreters = f"--old-python={sys.executable}", f"--new-python={sys.executable}"
    exit_code, stdout, _ = project.run("--verify=train.py", "--baseline=.", *interpreters, "--format=json", ".")
    result = json.loads(stdout)
    assert (exit_code, result["verdict"], result["steps"], result["first_difference"]) == (2, "error", 0, None)
    assert "nothing was compared" in result["error"]


def test_default_baseline_is_the_code_before_the_upgrade(tmp_path):
    Project(tmp_path, {"src/net.py": PLAIN}).run("src")
    baseline = find_baseline(None, tmp_path / "src", tmp_path / "src")
    assert baseline.read_file("net.py") == PLAIN.encode()
    with pytest.raises(ConfigurationError, match="no undo data"):
        find_baseline(None, tmp_path / "other", tmp_path)


def test_git_baseline_shares_untracked_files(tmp_path):
    project = Project(tmp_path, {"src/net.py": "old", "src/removed 一.py": "removed"})
    project.git("init")
    project.git("add", ".")
    project.git("commit", "-m", "Old")
    write_tree(tmp_path, {"src/net.py": "new code", "src/added.py": "", "src/data.txt": "data"})
    project.git("add", "src/added.py")
    project.git("rm", "src/removed 一.py")
    baseline = find_baseline("HEAD", tmp_path / "src", tmp_path)
    contents = map(baseline.read_file, ["net.py", "removed 一.py", "added.py", "data.txt"])
    assert list(contents) == [b"old", b"removed", None, b"data"]


def test_rewritten_lines_ignore_layout_and_lead_to_their_rules(tmp_path):
    old_source = (
        "import paddle.fluid as fluid\nsize = (1,\n  2)\nclass Net(fluid.dygraph.Layer):\n"
        "    def __init__(self):\n        self.fc = fluid.dygraph.Linear(2, 2)\n"
        "    def forward(self, x):\n        return fluid.layers.relu(\n            self.fc(x))\n"
    )
    new_source = (
        "import paddle\r\nsize = (1, 2)  # 大小\r\nclass Net(paddle.nn.Layer):\r\n"
        "    def __init__(self):\r\n        self.fc = paddle.nn.Linear(2, 2)\r\n"
        "    def forward(self, x):\r\n        return paddle.tanh(\r\n            self.fc(x))\r\n"
    )
    Project(tmp_path, {"net.py": ("# coding: gbk\r\n" + new_source).encode("gbk")})
    baseline, project = SourceTree(tmp_path, {"net.py": old_source.encode()}), SourceTree(tmp_path)
    assert find_rewritten_lines(baseline, project, "net.py") == {"net.py": [4, 6, 8]}
    difference = Difference("value", "return", 1, "", "net.py", 9, definitions=[Definition("net.py", 6)])
    add_source_context(difference, baseline, project, Settings())
    assert (difference.line, difference.old_code) == (8, "return fluid.layers.relu(self.fc(x))")
    assert [definition.code for definition in difference.definitions] == ["self.fc = paddle.nn.Linear(2, 2)"]
    assert set(difference.rules) == {"fluid.layers.relu", "fluid.dygraph.Linear"}


def test_project_requirements_omit_paddle(tmp_path):
    files = {
        "requirements.txt": "\ufeff# comment\r\nPaddlepaddle_GPU\r\n-e .\r\ntqdm>=4  # bars\r\n-r more/base.txt\r\n",
        "more/base.txt": "-r ../requirements.txt\nsix \\\n  --hash=sha256:00\n",
        "ocr/requirements.txt": "shapely\n".encode("utf-16"),
        "pyproject.toml": '[project]\ndependencies = ["scipy"]\n',
    }
    write_tree(tmp_path, files)
    requirements = environments.list_project_requirements(SourceTree(tmp_path), "ocr/train.py")
    assert requirements == ["scipy", "shapely", "six", "tqdm>=4"]


def test_every_era_and_target_has_an_environment():
    specifications = read_yaml("environments.yaml")["environments"]
    assert set(ERAS) <= set(specifications)
    for target, release in TARGET_RELEASES.items():
        assert f"paddlepaddle=={release}" in specifications[target]["requirements"]


def test_environment_is_built_once_and_a_failure_gives_commands(tmp_path, monkeypatch):
    fake_uv = tmp_path / "uv"
    fake_uv.write_text(
        '#!/bin/sh\ncase "$*" in *broken*) exit 1;; venv*) mkdir -p "$5/bin"; touch "$5/bin/python";; esac\n'
    )
    fake_uv.chmod(0o755)
    monkeypatch.setattr(environments, "find_uv_bin", lambda: str(fake_uv))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    messages = []
    pythons = {environments.get_cached_environment("1.x", ["tqdm"], "--old-python", messages.append) for _ in range(2)}
    assert len(pythons) == len(messages) == 1 and Path(*pythons).is_relative_to(tmp_path)
    with pytest.raises(VerificationError, match="then pass --old-python") as error:
        environments.get_cached_environment("1.x", ["broken>=1"], "--old-python", messages.append)
    assert "python=3.7" in error.value.details and "'broken>=1'" in error.value.details
