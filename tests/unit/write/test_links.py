"""Symbolic links and hard links among the files that a run writes."""

import os
import subprocess
import sys

import pytest
from support.command_line import PLAIN, PLAIN_AFTER, WITH_HELPER, Project
from support.files import read_tree, write_tree

PACKAGE_FILES = {"common/__init__.py": "", "common/nets/__init__.py": "", "common/nets/net.py": WITH_HELPER}
LAYOUTS = {
    "file": ({"common/net.py": WITH_HELPER}, "run/net.py", "../common/net.py", "net"),
    "renamed file": ({"net.py": WITH_HELPER}, "run/alias.py", "../net.py", "alias"),
    "file in a subdirectory": ({"net.py": WITH_HELPER}, "run/lib/net.py", "../../net.py", "lib.net"),
    "directory": ({"common/net.py": WITH_HELPER, "b.py": "import common.net"}, "run/lib", "../common", "lib.net"),
    "subpackage": (PACKAGE_FILES, "run/lib/nets", "../../common/nets", "lib.nets.net"),
}


@pytest.mark.parametrize(("files", "link", "target", "module"), LAYOUTS.values(), ids=LAYOUTS)
def test_a_module_behind_a_link_imports_its_helpers(tmp_path, files, link, target, module):
    script = f"import {module} as net\nprint(net.paddle_legacy.pool2d.__name__)\n"
    project = Project(tmp_path / "project", {**files, "run/main.py": script})
    (project.directory / link).parent.mkdir(exist_ok=True)
    (project.directory / link).symlink_to(target)
    assert project.run(".").code == 0
    upgraded_tree = read_tree(project.directory)
    assert (project.run(".").code, read_tree(project.directory)) == (0, upgraded_tree)
    write_tree(tmp_path, {f"stubs/paddle/{name}.py": "" for name in ("__init__", "nn/__init__", "nn/functional")})
    process = subprocess.run(
        [sys.executable, "-B", project.directory / "run/main.py"],
        env={**os.environ, "PYTHONPATH": str(tmp_path / "stubs")},
        capture_output=True,
        text=True,
    )
    assert process.stdout == "pool2d\n", process.stderr


@pytest.mark.parametrize("name", ["paddle_legacy.py", ".paddle-upgrade.json"])
def test_a_link_to_a_generated_file_is_preserved(tmp_path, name):
    project = Project(tmp_path, {"a.py": WITH_HELPER})
    project.run(".")
    source = "import paddle.fluid as fluid\ndef add(x, y, axis):\n    return fluid.layers.elementwise_add(x, y, axis)\n"
    write_tree(tmp_path, {"b.py": source, "shared/.keep": ""})
    (tmp_path / name).move_into(tmp_path / "shared")
    (tmp_path / name).symlink_to(f"shared/{name}")
    tree = read_tree(tmp_path)
    assert project.run("--target=2.6", ".").code == 0
    assert project[f"shared/{name}"].encode() != tree[name]
    assert project.run("--check", ".").code == 0
    assert (project.run("--undo").code, read_tree(tmp_path)) == (0, tree)
    assert (tmp_path / name).is_symlink()


def test_a_split_hard_link_gets_a_note(tmp_path):
    project = Project(tmp_path / "project", {"a.py": PLAIN, "b.py": PLAIN})
    os.link(project.directory / "a.py", tmp_path / "backup.py")
    findings = project.run("--format=json", ".").findings
    assert [finding["path"] for finding in findings if finding["rule"] == "link"] == ["a.py"]
    assert (project["a.py"], (tmp_path / "backup.py").read_text()) == (PLAIN_AFTER, PLAIN)
    assert project.run("--explain", "link").code == 0


def test_a_named_link_into_another_project_gets_a_note(tmp_path):
    library = Project(tmp_path / "library", {"net.py": WITH_HELPER})
    project = Project(tmp_path / "project")
    (project.directory / "net.py").symlink_to("../library/net.py")
    assert "net.py:1:1: link is a symbolic link" in project.run("net.py").out
    assert "paddle_legacy.py" in library
