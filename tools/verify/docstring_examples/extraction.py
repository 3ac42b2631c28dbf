"""Finds the examples in the docstrings of Paddle 1.8.5."""

import ast
import json
import re
import subprocess
import tempfile
import textwrap
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from paddle_upgrade.core.dotted_names import is_within
from paddle_upgrade.rule_loader.package_names import LEGACY_RELEASE, PACKAGE, get_display_name
from paddle_upgrade.rule_loader.snapshot import SnapshotEntry, load_snapshot
from tools.environments import get_paddle_python

PADDLE_ENV_SCRIPTS = Path(__file__).with_name("paddle_env")
_DIRECTIVE = re.compile(r" *\.\. code-block:: *python")
# Many examples take these for granted.
_IMPORTS = {"fluid": "import paddle.fluid as fluid\n", "np": "import numpy as np\n", "paddle": "import paddle\n"}
_NEEDS_NETWORK = re.compile(
    r"paddle\.dataset|hapi\.(vision\.)?datasets|download|pretrained|://|\d+\.\d+\.\d+\.\d+|localhost|endpoint|"
    r"pserver|hdfs|fleet|nccl|ListenAndServ|Communicator|prepare_context",
    re.IGNORECASE,
)
_ABSOLUTE_PATH = re.compile(r"""(["'])/(?=\w)""")


def extract_code_blocks(docstring: str) -> Iterator[str]:
    lines = docstring.expandtabs(4).split("\n")
    for number, line in enumerate(lines):
        if _DIRECTIVE.match(line):
            yield _extract_first_block(lines[number + 1 :])


def _extract_first_block(lines: list[str]) -> str:
    first = next((line for line in lines if line.strip()), "")
    indent = first[: len(first) - len(first.lstrip())]
    block = takewhile(lambda line: not line.strip() or (line.startswith(indent) and not _DIRECTIVE.match(line)), lines)
    return textwrap.dedent("\n".join(block)).strip() + "\n"


def build_program(code: str) -> str | None:
    """The example with the imports that it leaves out, or None if it is not Python or not fit to run here."""
    try:
        nodes = list(ast.walk(ast.parse(code)))
    except SyntaxError:
        return None
    if not nodes[1:] or _NEEDS_NETWORK.search(ast.unparse(nodes[0])):
        return None
    used = {node.id for node in nodes if isinstance(node, ast.Name)}
    bound = {node.asname or node.name.partition(".")[0] for node in nodes if isinstance(node, ast.alias)}
    imports = "".join(line for name, line in _IMPORTS.items() if name in used - bound)
    # An example must write only to its own directory.
    return imports + _ABSOLUTE_PATH.sub(r"\1root_", code)


def _load_docstrings() -> dict[str, str]:
    entries = (SnapshotEntry(*line.split("\t")) for line in load_snapshot(LEGACY_RELEASE).lines)
    defined = (entry.name for entry in entries if entry.kind in ("function", "class"))
    names = "\n".join(name for name in defined if is_within(name, PACKAGE) and "._" not in name)
    with tempfile.TemporaryDirectory() as temporary_directory:
        listing = Path(temporary_directory, "docstrings.json")
        command = [get_paddle_python(LEGACY_RELEASE), PADDLE_ENV_SCRIPTS / "list_docstrings.py", listing]
        subprocess.run(command, input=names, text=True, check=True, capture_output=True, cwd=temporary_directory)
        return dict(json.loads(listing.read_text()))


def extract_examples() -> dict[str, str]:
    """Each distinct program, under the first name that shows it."""
    names: dict[str, str] = {}
    for name, docstring in _load_docstrings().items():
        for number, code in enumerate(extract_code_blocks(docstring), 1):
            if program := build_program(code):
                names.setdefault(program, f"{get_display_name(name)}-{number}")
    return {name: program for program, name in names.items()}
