import json

import pytest
from support.command_line import Project

TRAIN = """\
import paddle.fluid as fluid

with fluid.dygraph.guard():
    net = fluid.dygraph.Linear(2, 2)
    optimizer = fluid.optimizer.Adam(0.1, parameter_list=net.parameters())
"""
NATIVE, HELPER = "paddle.optimizer.Adam(", "paddle_legacy.Adam("


def read_file(project, name):
    return (project.directory / name).read_text()


def test_default_keeps_the_old_behaviour(tmp_path):
    project = Project(tmp_path, {"a.py": TRAIN})
    project.run(".")
    assert HELPER in read_file(project, "a.py")
    assert "prefer_native" not in read_file(project, ".paddle-upgrade.json")


def test_report_lists_the_accepted_difference(tmp_path):
    project = Project(tmp_path, {"a.py": TRAIN})
    assert "Adam adds epsilon" in project.run("--prefer-native", "--check", "--format=json", ".").out
    assert "Adam adds epsilon" in project.run("--prefer-native", ".").out
    assert NATIVE in read_file(project, "a.py")
    assert not (tmp_path / "paddle_legacy.py").exists()
    assert project.run("--check", ".").code == 0


def test_later_runs_keep_the_choice_until_it_is_revoked(tmp_path):
    project = Project(tmp_path, {"a.py": TRAIN, "b.py": TRAIN, "c.py": TRAIN, ".git/HEAD": ""})
    project.run("--prefer-native", "a.py")
    project.run("b.py")
    assert NATIVE in read_file(project, "b.py")
    project.run("--no-prefer-native", "a.py")
    assert "prefer_native" not in json.loads(read_file(project, ".paddle-upgrade.json"))
    project.run("c.py")
    assert HELPER in read_file(project, "c.py")


@pytest.mark.parametrize(("options", "expected"), [((), NATIVE), (("--no-prefer-native",), HELPER)])
def test_option_overrides_the_configuration_key(tmp_path, options, expected):
    project = Project(tmp_path, {"a.py": TRAIN, "pyproject.toml": "[tool.paddle-upgrade]\nprefer-native = true\n"})
    project.run(*options, ".")
    assert expected in read_file(project, "a.py")


def test_configuration_key_must_be_a_boolean(tmp_path):
    project = Project(tmp_path, {"a.py": TRAIN, "pyproject.toml": "[tool.paddle-upgrade]\nprefer-native = 'no'\n"})
    result = project.run(".")
    assert result.code == 2
    assert "prefer-native: must be true or false, not 'no'" in result.err
