"""A project that a released version upgraded opens, extends, and keeps its results."""

import os
import re
import shutil
import subprocess

import pytest
from support.files import REPOSITORY, read_tree

from paddle_upgrade.core import findings
from paddle_upgrade.plan import derived_helpers
from paddle_upgrade.rule_loader import helper_sources
from paddle_upgrade.write.helper_module import HelperModule, generate_helper_module
from tools.environments import get_paddle_python

NEW_SCRIPT = """import numpy as np
import paddle.fluid as fluid

def pool_image(pool_type):
    image = fluid.data("image", [1, 1, 2, 2])
    pooled = fluid.layers.resize_nearest(fluid.layers.pool2d(image, 2, pool_type), [1, 2])
    feed = {"image": np.arange(4, dtype="float32").reshape(1, 1, 2, 2)}
    return fluid.Executor(fluid.CPUPlace()).run(feed=feed, fetch_list=[pooled])[0].ravel().tolist()

print([pool_image(pool_type) for pool_type in ["avg"]])
"""
# What each script prints on Paddle 1.8.5 before its upgrade.
EXPECTED_OUTPUTS = {"train_dygraph.py": "([[1.0], [1.0]], [3])", "train_static.py": "[8.0]", "pool.py": "[[1.5, 1.5]]"}
RUN_SCRIPTS = """import os, runpy, sys, paddle
for script in sys.argv[1:]:
    if os.fork() == 0:
        sys.path.insert(0, os.path.dirname(script))
        runpy.run_path(script, run_name="__main__")
        sys.stdout.flush()
        os._exit(0)
    os.wait()
"""


@pytest.fixture
def stored_files(tmp_path):
    shutil.copytree(REPOSITORY / "fixtures" / "released" / "d118a93", tmp_path, dirs_exist_ok=True)
    return read_tree(tmp_path)


def test_a_finished_project_is_not_modified(upgrade, stored_files, tmp_path):
    assert [finding.kind for finding in upgrade().findings] == [findings.REVIEW]
    assert read_tree(tmp_path) == stored_files


@pytest.mark.parametrize("line_ending", [b"\n", b"\r\n"])
def test_extending_retains_the_patching_helpers_and_renews_the_others(upgrade, stored_files, tmp_path, line_ending):
    stored = stored_files["paddle_legacy.py"]
    upgrade({"paddle_legacy.py": stored.replace(b"\n", line_ending), "pool.py": NEW_SCRIPT})
    extended = (tmp_path / "paddle_legacy.py").read_bytes()
    assert extended.count(b"\n") == extended.count(line_ending)
    assert not HelperModule(extended).is_edited

    extended_again = HelperModule(extended).with_helpers(frozenset(["to_text"]))
    definitions = helper_sources.parse_definitions(extended_again.decode().replace("\r\n", "\n"))
    stored_definitions = helper_sources.parse_definitions(stored.decode())
    assert definitions["dygraph_guard"].source.startswith("# Retained")
    assert len(definitions["enable_static"].needs) == len(stored_definitions["enable_static"].needs)
    assert definitions["Linear"].source == derived_helpers.find_helper("Linear").source
    assert definitions.keys() >= {"pool2d", "to_text"}


@pytest.mark.paddle
def test_stored_and_new_scripts_keep_their_results_after_an_extension(upgrade, stored_files, tmp_path):
    stored = stored_files["paddle_legacy.py"]
    scripts = []
    for directory, helper_module in {"unedited": stored, "edited": stored + b"# A comment.\n"}.items():
        files = {**stored_files, "paddle_legacy.py": helper_module, "pool.py": NEW_SCRIPT}
        upgrade({f"{directory}/{name}": content for name, content in files.items()}, paths=[directory])
        scripts += [f"{directory}/{name}" for name in EXPECTED_OUTPUTS]
    command = [get_paddle_python("3.3.1"), "-B", "-c", RUN_SCRIPTS, *scripts]
    environment = {**os.environ, "OMP_NUM_THREADS": "1"}
    process = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert process.stdout.splitlines() == [*EXPECTED_OUTPUTS.values()] * 2, process.stderr


@pytest.mark.parametrize(
    ("original", "replacement"),
    [
        (b"    return ", b"    return  "),
        (b"\n\n\ndef ", b"\n\n# A comment.\n\ndef "),
        (b"import paddle\n", b"import paddle, os\n"),
    ],
)
def test_an_edited_file_keeps_its_helpers(upgrade, stored_files, original, replacement):
    edited = stored_files["paddle_legacy.py"].replace(original, replacement, 1)
    upgraded = upgrade({"paddle_legacy.py": edited, "pool.py": NEW_SCRIPT})
    assert edited.decode().partition("\n\n\n")[2] in upgraded["paddle_legacy.py"]
    # The note would advise deleting the file, which loses the guard.
    assert "paddle_legacy" not in [note.rule for note in upgraded.filter_findings(findings.NOTE)]


def test_a_new_directory_can_import_stored_code(upgrade, stored_files):
    files = {f"old/{name}": content for name, content in stored_files.items() if name.endswith(".py")}
    import_lines = "import sys\nsys.path.append('../old')\nimport train_dygraph\n"
    upgraded = upgrade({**files, "new/pool.py": import_lines + NEW_SCRIPT})
    assert upgraded.filter_findings(findings.ERROR) == []
    assert "def pool2d(" in upgraded["new/paddle_legacy.py"] + upgraded["paddle_legacy.py"]


def test_an_edited_file_of_another_version_gets_a_note(upgrade):
    outdated = re.sub(rb"helper version \w+", b"helper version 1", generate_helper_module(frozenset(["to_text"])))
    upgraded = upgrade({"paddle_legacy.py": outdated + b"# A comment.\n", "pool.py": NEW_SCRIPT})
    assert "paddle_legacy" in [note.rule for note in upgraded.filter_findings(findings.NOTE)]


def test_a_deleted_file_whose_guard_cannot_be_generated_is_an_error(upgrade, stored_files, tmp_path):
    (tmp_path / "paddle_legacy.py").unlink()
    [error] = upgrade().filter_findings(findings.ERROR)
    assert error.message.startswith("lacks dygraph_guard, which only an earlier version generated; restore")
    assert not (tmp_path / "paddle_legacy.py").exists()


def test_a_stored_public_helper_without_a_source_is_retained(monkeypatch):
    stored = HelperModule(generate_helper_module(frozenset(["to_text"])))

    def find_other_helper(name):
        return None if name == "to_text" else derived_helpers.find_helper(name)

    monkeypatch.setattr("paddle_upgrade.write.helper_module.find_helper", find_other_helper)
    namespace = {}
    exec(stored.with_helpers(frozenset(["to_bytes"])), namespace)
    assert (namespace["to_text"]([b"a"]), namespace["to_bytes"](["a"])) == (["a"], [b"a"])


def test_a_generated_file_is_unedited_until_any_line_changes():
    generated = generate_helper_module(frozenset(["to_text"]))
    assert not HelperModule(generated).is_edited
    lines = generated.splitlines(keepends=True)
    for index in range(len(lines) + 1):
        assert HelperModule(b"".join([*lines[:index], b"# A comment.\n", *lines[index:]])).is_edited
