"""Wildcards in arguments, which Windows shells pass on literally."""

import gc
import json
import os
import sys
from types import SimpleNamespace

import click.core
import pytest
from support.command_line import PLAIN, Project

from paddle_upgrade.__main__ import run_command
from paddle_upgrade.cli import main


@pytest.mark.parametrize(
    ("arguments", "expected_paths"),
    [
        (["--exclude", "*_pb2.py", "."], ["[a].py", "a.py"]),
        (["**/*_pb2.py"], ["a_pb2.py", "b_pb2.py", "src/c_pb2.py"]),
        (["[a].py"], ["[a].py"]),
    ],
)
def test_only_paths_are_expanded(tmp_path, monkeypatch, capsys, arguments, expected_paths):
    Project(tmp_path, dict.fromkeys(["a.py", "[a].py", "a_pb2.py", "b_pb2.py", "src/c_pb2.py"], PLAIN))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr(main, "_IS_WINDOWS", True)
    monkeypatch.setattr(sys, "argv", ["paddle-upgrade", "--check", "--format=json", *arguments])
    for function_name in ("disable", "freeze"):
        monkeypatch.setattr(gc, function_name, lambda: None)
    with pytest.raises(SystemExit, match="1"):
        run_command()
    assert json.loads(capsys.readouterr().out)["changed"] == expected_paths
