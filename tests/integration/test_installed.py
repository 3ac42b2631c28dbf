"""Each way to install the tool: the README command, a wheel, a git URL, pre-commit and the GitHub Action."""

import json
import re
import shutil
import subprocess
import sys

import pytest
import yaml
from support.command_line import ERA_2, PLAIN, PLAIN_AFTER, WITH_HELPER, WITH_REVIEW, Project, notebook
from support.files import REPOSITORY, read_tree

from tools.environments import get_paddle_python

RELEASED_PATHS = (
    "paddle_upgrade rules examples pyproject.toml README.md LICENSE .pre-commit-hooks.yaml action.yml".split()
)
LONG_DIRECTORY = "/".join(["d" * 240] * 3)
LOSSES_ON_1_8 = ["9.265", "5.348", "3.614", "2.713", "2.164"]
ACTION = yaml.safe_load((REPOSITORY / "action.yml").read_text())


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A separate repository with the files of the work tree, including uncommitted changes."""
    project = Project(tmp_path_factory.mktemp("clone"))
    for name in RELEASED_PATHS:
        if (REPOSITORY / name).is_dir():
            shutil.copytree(REPOSITORY / name, project.directory / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(REPOSITORY / name, project.directory)
    for command in (["init"], ["add", "."], ["commit", "-m", "Release"]):
        project.git(*command)
    return project


@pytest.fixture(scope="module")
def demo(clone, tmp_path_factory):
    """The example, after the README's first command."""
    directory = tmp_path_factory.mktemp("demo")
    command = re.search(r"```sh\n(.*)\n```", clone["README.md"])[1]
    result = clone.call("bash", "-ec", command.replace("/tmp", str(directory)))
    assert result.code == 0, result
    return directory / "legacy_demo"


def test_the_readme_installs_the_tool_and_upgrades_the_example(demo):
    assert "fluid" not in (demo / "train.py").read_text()


@pytest.mark.paddle
@pytest.mark.parametrize("release", ["2.6.2", "3.3.1"])
def test_the_upgraded_example_prints_the_old_losses(demo, release):
    output = subprocess.run(
        [get_paddle_python(release), demo / "train.py"], capture_output=True, text=True, check=True
    ).stdout
    assert re.findall(r"loss (\S+)", output) == LOSSES_ON_1_8


def test_everything_works_from_a_wheel_built_from_the_source_archive(clone, demo, tmp_path):
    assert clone.call(sys.executable, "-m", "build", "--outdir", tmp_path).code == 0
    python = clone.directory / ".venv/bin/python"
    install = [python, "-m", "pip", "install", "--force-reinstall", "--no-deps", *tmp_path.glob("*.whl")]
    assert clone.call(*install).code == 0
    files = {"a.py": WITH_HELPER, "b.py": WITH_REVIEW, "n.ipynb": notebook(PLAIN), "c.py": PLAIN}
    project = Project(tmp_path / "project", {**files, "pyproject.toml": '[tool.paddle-upgrade]\nexclude = ["c.py"]\n'})
    before, tool = read_tree(project.directory), python.with_name("paddle-upgrade")
    assert "site-packages" in project.call(python, "-c", "import paddle_upgrade; print(paddle_upgrade.__file__)").out
    for options in ("--check", "--diff", "--check --format=json", "--check --format=github", "--check --format=sarif"):
        assert project.call(tool, *options.split(), ".")[:2] == project.run(*options.split(), ".")[:2]
    for name in ("concat", "numpy.alias"):
        assert project.call(tool, "--explain", name) == project.run("--explain", name)
    assert project.call("sh", "-c", f"{tool} - < c.py").out == PLAIN_AFTER
    assert "\x1b[" in project.on_terminal(tool, "--report=../r.html", ".")
    assert "function draw()" in (tmp_path / "r.html").read_text()
    assert ("def pool2d" in project["paddle_legacy.py"], project["c.py"]) == (True, PLAIN)
    assert project.call(tool, "--undo").code == 0
    assert read_tree(project.directory) == before


def test_an_install_from_a_git_url_upgrades_code(clone, demo, tmp_path):
    python = clone.directory / ".venv/bin/python"
    url = f"git+{clone.directory.as_uri()}"
    result = clone.call(python, "-m", "pip", "install", "--force-reinstall", "--no-deps", url)
    assert result.code == 0, result
    project = Project(tmp_path, {"a.py": WITH_HELPER})
    assert url in project.call(python, "-m", "pip", "freeze").out
    assert project.call(python.with_name("paddle-upgrade"), ".").code == 0
    assert "def pool2d" in project["paddle_legacy.py"]


def test_the_hooks_with_pre_commit(clone, tmp_path):
    files = {
        "a.py": WITH_HELPER,
        "n.ipynb": notebook(PLAIN, ERA_2),
        "review.py": WITH_REVIEW,
        "vendor/old.py": PLAIN,
        "notes.txt": PLAIN,
        # More than 128 KB of file names, which pre-commit splits into batches.
        **{f"{LONG_DIRECTORY}/m{index}.py": PLAIN for index in range(200)},
        "pyproject.toml": '[tool.paddle-upgrade]\nexclude = ["vendor"]\n',
    }
    hook_project, reference_project = Project(tmp_path / "hook_project", files), Project(tmp_path / "whole", files)
    hook_project.git("init")
    hook_project.git("add", ".")
    original_tree = read_tree(hook_project.directory)
    try_repo = [sys.executable, "-m", "pre_commit", "try-repo", clone.directory, "--all-files"]
    result = hook_project.call(*try_repo, PRE_COMMIT_HOME=str(tmp_path / "cache"))
    assert result.code == 1, result
    upgrade_output, check_output = result.out.split("- hook id: paddle-upgrade\n")[1].split(
        "- hook id: paddle-upgrade-check\n"
    )
    assert "files were modified by this hook" in upgrade_output
    assert upgrade_output.count("Changed ") > 1
    locations = set(re.findall(r"^\S+:\d+:\d+:", check_output, re.MULTILINE))
    assert locations == {"paddle_legacy.py:1:1:", "review.py:5:12:"}
    reference_project.run(".")
    assert read_tree(hook_project.directory) == read_tree(reference_project.directory)
    assert hook_project.git("ls-files", "--others", "--exclude-standard").split() == [
        ".paddle-upgrade.json",
        "paddle_legacy.py",
    ]
    assert hook_project.run("--undo").code == 0
    assert read_tree(hook_project.directory) == original_tree


@pytest.fixture(scope="module")
def run_step(clone, tmp_path_factory):
    """Runs a step of action.yml as a runner does, once the first has installed the tool."""
    runner = {"RUNNER_TEMP": str(tmp_path_factory.mktemp("runner")), "GITHUB_ACTION_PATH": str(clone.directory)}

    def run_action_step(project, step_index, **explicit_inputs):
        step = [step for step in ACTION["runs"]["steps"] if "run" in step][step_index]
        inputs = {**{name: spec.get("default", "") for name, spec in ACTION["inputs"].items()}, **explicit_inputs}
        context = {f"inputs.{name}": value for name, value in inputs.items()}
        context["steps.python.outputs.python-path"] = sys.executable
        variables = {name: context[re.fullmatch(r"\${{ (\S+) }}", value)[1]] for name, value in step["env"].items()}
        assert "${{" not in step["run"]
        return project.call(
            "bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"], **runner, **variables
        )

    checkout = Project(tmp_path_factory.mktemp("checkout"), dict.fromkeys(["venv.py", "pip.py"], "raise SystemExit(9)"))
    assert run_action_step(checkout, 0).code == 0
    return run_action_step


def test_the_action_annotates_and_fails(run_step, tmp_path):
    project = Project(tmp_path, {"my src/a.py": PLAIN, "clean/b.py": PLAIN_AFTER})
    result = run_step(project, 1)
    assert (result.code, result.out.count("::error file=my src/a.py,")) == (1, 2)
    assert run_step(project, 1, paths="clean") == (0, "", "")
    result = run_step(
        project, 1, paths="clean\nmy src\n", select="fluid, marker", target="2.6", report="my report.html"
    )
    assert (result.code, "my report.html" in project) == (1, True)
    assert run_step(project, 1, ignore="fluid").code == 0


@pytest.mark.parametrize("name", ACTION["inputs"])
@pytest.mark.parametrize("text", ['"; touch made; $(touch made) `touch made` "', "--undo"])
def test_the_action_takes_its_inputs_as_text(run_step, tmp_path, name, text):
    project = Project(tmp_path)
    result = run_step(project, 1, **{name: text})
    assert (result.code, "made" in project) == (2, False)
    assert text.split()[0] in result.out + result.err
    assert "--undo cannot be combined" not in result.err


def test_the_action_matches_its_schema(tmp_path):
    check = [sys.executable, "-m", "check_jsonschema", "--builtin-schema=github-actions", "--output-format=json"]
    assert json.loads(Project(tmp_path).call(*check, REPOSITORY / "action.yml").out)["status"] == "ok"
