"""After any failure no file is partially written, --undo restores the tree, and a rerun completes the upgrade."""

import ctypes
import os
import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support.files import read_tree, write_tree

from paddle_upgrade.discovery.project_state import STATE_FILE_NAME

MODEL = "from backend import fluid\ndef f{}(a):\n    return fluid.layers.softmax(*a)\n"
# The first file to be written loses the import that the analysis of the others depends on.
FILES = {"backend.py": "import paddle.fluid as fluid\n", **{f"net/m{n}.py": MODEL.format(n) for n in range(60)}}
ENTRY_SCRIPT = "from paddle_upgrade.cli.main import main\nif __name__ == '__main__':\n    main()\n"
AT_WRITE = """
import errno, os, signal
original_function, calls = os.replace, []
def replace(source, path):
    calls.append(path)
    if len(calls) == {number}:
        {action}
    original_function(source, path)
os.replace = replace
"""
IN_WORKER = """
import multiprocessing, os, signal
from paddle_upgrade.pipeline import batching
multiprocessing.set_start_method('fork')
original_function, parent = batching.upgrade_file, os.getpid()
def upgrade_file(project, path, options):
    if os.getpid() != parent and path.endswith('m7.py'):
        {action}
    return original_function(project, path, options)
batching.upgrade_file = upgrade_file
"""
PARTIAL_MESSAGE = """
import multiprocessing.connection, os, signal
parent, original_function = os.getpid(), multiprocessing.connection.Connection._send
def send(pipe, data):
    if os.getpid() != parent:
        original_function(pipe, data[: len(data) // 2])
        os.kill(os.getpid(), signal.SIGKILL)
    original_function(pipe, data)
multiprocessing.connection.Connection._send = send
"""
AT_FORK = """
import errno, multiprocessing, os, signal
multiprocessing.set_start_method('fork')
def fail_fork():
    raise OSError(errno.EAGAIN, os.strerror(errno.EAGAIN))
os.register_at_fork(after_in_parent=lambda: {action})
"""
SIGINT_AT_SPAWN = """
import multiprocessing, os, signal
multiprocessing.set_start_method('spawn', force=True)
if __name__ != '__main__':
    os.killpg(0, signal.SIGINT)
"""


def start_tool(directory, *arguments, prelude="", **options):
    script = directory.parent / f"tool{time.monotonic_ns()}.py"
    script.write_text(prelude + ENTRY_SCRIPT)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, "start_new_session": True}
    return subprocess.Popen([sys.executable, script, *arguments], cwd=directory, **{**pipes, **options})


def run_tool(directory, *arguments, **options):
    """Returns the exit code and stderr, once the workers have exited too: they hold the pipes."""
    process = start_tool(directory, *arguments, **options)
    _, errors = process.communicate(timeout=120)
    assert "Traceback" not in errors
    return process.returncode, errors


def drop_root_capabilities():
    drop_from_bounding_set, override_file_modes = 24, (1, 2)
    for capability in override_file_modes if os.geteuid() == 0 else ():
        assert ctypes.CDLL(None).prctl(drop_from_bounding_set, capability, 0, 0, 0) == 0


@pytest.fixture
def tree(tmp_path):
    write_tree(tmp_path / "tree", FILES)
    return tmp_path / "tree"


@pytest.fixture(scope="module")
def snapshots(tmp_path_factory):
    directory = tmp_path_factory.mktemp("uninterrupted") / "tree"
    write_tree(directory, FILES)
    old = read_tree(directory)
    assert run_tool(directory, "--jobs", "1", ".") == (0, "")
    return old, read_tree(directory)


def assert_recovers(tree, snapshots):
    old, new = snapshots
    actual_tree = {name: data for name, data in read_tree(tree).items() if not name.endswith(".tmp")}
    assert all(data in (old.get(name), new[name]) for name, data in actual_tree.items() if name != STATE_FILE_NAME)
    assert actual_tree.keys() >= old.keys()
    if any(b"paddle_legacy" in actual_tree[name] for name in old):
        assert actual_tree.keys() == new.keys()
    copy = Path(shutil.copytree(tree, tree.with_name("copy")))
    run_tool(copy, "--undo")
    assert read_tree(copy) == old
    assert run_tool(tree, ".") == (0, "")
    assert read_tree(tree) == new
    assert run_tool(tree, "--undo") == (0, "")
    assert read_tree(tree) == old


@pytest.mark.parametrize("number", [2, 3, 20])
def test_killed_while_writing(tree, snapshots, number):
    prelude = AT_WRITE.format(number=number, action="os.kill(os.getpid(), signal.SIGKILL)")
    assert run_tool(tree, ".", prelude=prelude)[0] == -9
    assert_recovers(tree, snapshots)


INTERRUPTIONS = {
    "SIGINT while writing": (AT_WRITE.format(number=20, action="os.killpg(0, signal.SIGINT)"), 130),
    "disk full at the helper module": (AT_WRITE.format(number=3, action="raise OSError(errno.ENOSPC, 'Full')"), 2),
    "SIGINT while planning": (IN_WORKER.format(action="os.killpg(0, signal.SIGINT)"), 130),
    "SIGINT during a fork": (AT_FORK.format(action="os.killpg(0, signal.SIGINT)"), 130),
    "SIGINT while a spawned worker starts": (SIGINT_AT_SPAWN, 130),
    "parent killed": (IN_WORKER.format(action="os.kill(parent, signal.SIGKILL)"), -9),
    "worker killed": (IN_WORKER.format(action="os.kill(os.getpid(), signal.SIGKILL)"), 0),
    "workers killed while they send": (PARTIAL_MESSAGE, 0),
    "second fork fails": (AT_FORK.format(action="setattr(os, 'fork', fail_fork)"), 0),
}


@pytest.mark.parametrize(("prelude", "code"), INTERRUPTIONS.values(), ids=INTERRUPTIONS)
def test_interrupted(tree, snapshots, prelude, code):
    assert run_tool(tree, "--jobs", "2", ".", prelude=prelude)[0] == code
    assert_recovers(tree, snapshots)


def test_nothing_is_written_without_disk_space_for_the_undo_archive(tree, snapshots):
    code, errors = run_tool(tree, ".", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000)))
    assert (code, errors.count("\n"), read_tree(tree)) == (2, 1, snapshots[0])
    assert_recovers(tree, snapshots)


@pytest.mark.parametrize("name", ["net/m3.py", "net"])
def test_read_only(tree, snapshots, name):
    (tree / name).chmod(0o555)
    code, errors = run_tool(tree, ".", preexec_fn=drop_root_capabilities)
    assert (code, "net/m3.py" in errors, (tree / "net/m3.py").read_bytes()) == (2, True, snapshots[0]["net/m3.py"])
    (tree / name).chmod(0o755)
    assert_recovers(tree, snapshots)


def test_an_unreadable_file_is_named(tree):
    (tree / "net/m3.py").chmod(0)
    code, errors = run_tool(tree, "--check", ".", preexec_fn=drop_root_capabilities)
    assert (code, "net/m3.py" in errors) == (2, True)


def test_an_edit_made_during_the_run_is_kept(tree):
    prelude = AT_WRITE.format(number=3, action="open('net/m9.py', 'w').write('EDITED = 1')")
    code, errors = run_tool(tree, ".", prelude=prelude)
    assert (code, "net/m9.py" in errors, (tree / "net/m9.py").read_text()) == (2, True, "EDITED = 1")


def test_concurrent_runs(tree, snapshots):
    for process in [start_tool(tree, "."), start_tool(tree, ".")]:
        assert "Traceback" not in process.communicate(timeout=120)[1]
    assert read_tree(tree) == snapshots[1]
    assert_recovers(tree, snapshots)


def test_a_closed_pipe(tree, snapshots):
    reader, writer = os.pipe()
    os.close(reader)
    run_tool(tree, ".", stdout=writer)
    os.close(writer)
    assert_recovers(tree, snapshots)


def test_spawned_workers_and_path_order_do_not_affect_the_result(tree, snapshots):
    prelude = "import multiprocessing\nmultiprocessing.set_start_method('spawn', force=True)\n"
    assert run_tool(tree, "--jobs", "3", *reversed(FILES), prelude=prelude) == (0, "")
    assert read_tree(tree) == snapshots[1]


def test_undo_keeps_an_edited_file_and_the_helpers_that_it_needs(tree, snapshots):
    run_tool(tree, ".")
    edited = snapshots[1]["net/m1.py"] + b"EDITED = 1\n"
    (tree / "net/m1.py").write_bytes(edited)
    code, errors = run_tool(tree, "--undo")
    assert (code, "net/m1.py" in errors) == (2, True)
    expected_tree = {**snapshots[1], **snapshots[0], "net/m1.py": edited}
    assert read_tree(tree) | {STATE_FILE_NAME: b""} == expected_tree | {STATE_FILE_NAME: b""}


def test_a_run_that_changes_nothing_keeps_the_undo_data(tree, snapshots):
    (tree / "backend.py").chmod(0o750)
    run_tool(tree, ".")
    assert_recovers(tree, snapshots)
    assert (tree / "backend.py").stat().st_mode & 0o777 == 0o750
    assert not (tree / ".paddle-upgrade-undo").exists()
