"""The commands of the guide, run on the example."""

import os
import re
import shutil
import sys
from pathlib import Path

import pytest
from support.command_line import Project
from support.files import REPOSITORY

from tools.environments import get_paddle_python


def read_commands(name):
    """Each command of a guide with its documented exit code."""
    blocks = re.findall(r"```sh\n(.*?)```", (REPOSITORY / "docs" / name).read_text(encoding="utf-8"), re.DOTALL)
    parts = (line.partition("  # ") for block in blocks for line in block.splitlines())
    return [(command, int(comment[-1:] or 0)) for command, _, comment in parts]


def test_both_languages_have_the_same_commands():
    assert read_commands("guide.zh-CN.md") == read_commands("guide.md")


@pytest.mark.paddle
def test_commands_lead_to_a_verified_commit(tmp_path):
    project = Project(shutil.copytree(REPOSITORY / "examples" / "legacy_demo", tmp_path / "demo"))
    project.git("init")
    for key, value in {"user.name": "Test", "user.email": "test@example.invalid", "commit.gpgsign": "false"}.items():
        project.git("config", key, value)
    project.git("add", ".")
    project.git("commit", "-m", "Add the example")
    environment = {
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
        "OLD_PYTHON": str(get_paddle_python("1.8.5")),
        "NEW_PYTHON": str(get_paddle_python("3.3.1")),
    }
    outputs = {}
    for command, expected_code in read_commands("guide.md"):
        result = project.call("bash", "-c", command, **environment)
        assert result.code == expected_code, (command, result)
        outputs[command] = result.out
    assert outputs['"$NEW_PYTHON" train.py'] == outputs['"$OLD_PYTHON" train.py']
    assert re.findall(r"loss (\S+)", outputs['"$NEW_PYTHON" train.py'])[::4] == ["9.265", "2.164"]
    assert any("--verify" in command for command in outputs)
    assert "fluid" not in project.git("show", "HEAD:train.py")
    assert set(project.git("ls-files").split()) - {"paddle_legacy.py"} == {".paddle-upgrade.json", "train.py"}
