"""Runs the command line for the end-to-end tests: inside this process, which is quick, or as a real one."""

import contextlib
import json
import os
import shutil
import subprocess
import sys
from typing import NamedTuple

import pytest
from click.testing import CliRunner
from support.files import write_tree

from paddle_upgrade.cli.main import main

COMMAND = [sys.executable, "-m", "paddle_upgrade"]

PLAIN = "import paddle.fluid as fluid\n\ndef join(a, b):\n    return fluid.layers.concat(input=[a, b], axis=1)\n"
PLAIN_AFTER = "import paddle\n\ndef join(a, b):\n    return paddle.concat(x=[a, b], axis=1)\n"
ERA_2 = "import paddle\npaddle.seed(0)"
WITH_HELPER = "import paddle.fluid as fluid\n\ndef shrink(x, kind):\n    return fluid.layers.pool2d(x, 2, kind)\n"
WITH_REVIEW = "import paddle.fluid as fluid\n\ndef encoder():\n    return fluid.dygraph.TreeConv(3, 4, 5)\n"


class Ran(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def findings(self):
        return json.loads(self.out)["findings"]


class Project:
    def __init__(self, directory, files=None):
        self.directory = directory
        (directory / ".git").mkdir(parents=True, exist_ok=True)
        write_tree(directory, files or {})

    def __getitem__(self, name):
        return (self.directory / name).read_bytes().decode()

    def __contains__(self, name):
        return (self.directory / name).exists()

    def run(self, *arguments, stdin=None, inside=".", debugging=True):
        environment = {"PADDLE_UPGRADE_DEBUG": "1" if debugging else None}
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(self.directory / inside)
            result = CliRunner().invoke(main, arguments, stdin, environment, catch_exceptions=False)
        return Ran(result.exit_code, result.stdout_bytes.decode(errors="surrogateescape"), result.stderr)

    def call(self, *command, **environment):
        done = subprocess.run(command, cwd=self.directory, env={**os.environ, **environment}, capture_output=True)
        return Ran(done.returncode, *(data.decode(errors="surrogateescape") for data in (done.stdout, done.stderr)))

    def git(self, *arguments):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
        ran = self.call("git", *identity, *arguments)
        assert ran.code == 0, ran.out + ran.err
        return ran.out

    def pending(self, *arguments, **options):
        """The files that --check would change."""
        return json.loads(self.run("--check", "--format=json", *arguments, **options).out)["changed"]

    def on_terminal(self, *command):
        import pty

        reader, writer = pty.openpty()
        environment = {"PATH": os.environ["PATH"], "TERM": "xterm", "COLUMNS": "60"}
        with subprocess.Popen(command, cwd=self.directory, stdout=writer, stderr=writer, env=environment):
            os.close(writer)
            shown = b""
            with open(reader, "rb", buffering=0) as screen, contextlib.suppress(OSError):
                while data := screen.read(4096):
                    shown += data
        return shown.decode()


def notebook(*sources, **layout):
    cells = [
        {"cell_type": "code", "execution_count": None, "metadata": {}, "outputs": [], "source": s.splitlines(True)}
        if isinstance(s, str)
        else s
        for s in sources
    ]
    content = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    return (json.dumps(content, **{"indent": 1, "ensure_ascii": False, **layout}) + "\n").encode()


def program(name):
    """The path of a program that pip cannot install. Only CI is bound to have it."""
    path = shutil.which(name)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {name} on PATH")
    return path
