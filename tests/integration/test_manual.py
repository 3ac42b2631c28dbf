"""What the manual shows is run here. test_installed.py runs the README's first command."""

import os
import re
import shlex
import sys
from pathlib import Path

import pytest
import yaml
from pre_commit.clientlib import load_config, load_manifest
from support.command_line import PLAIN, WITH_HELPER, WITH_REVIEW, Project
from support.files import REPOSITORY

from paddle_upgrade import __version__
from paddle_upgrade.cli.main import main
from paddle_upgrade.rule_loader.rule_search import get_option_prefixes

PAGES = ["README.md", "README.zh-CN.md", *(f"docs/{n}.md" for n in ("command-line", "ci", "reviews", "paddle-legacy"))]


def text_of(page):
    return (REPOSITORY / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text_of(page), re.MULTILINE | re.DOTALL)


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path, {"src/model.py": PLAIN, "src/pool.py": WITH_HELPER, "src/tree.py": WITH_REVIEW})


def run_in_shell(project, command):
    ran = project.call("sh", "-c", command, PATH=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    assert ran.code in (0, 1), (command, ran)
    assert "Traceback" not in ran.err
    assert ran.out or project[shlex.split(command, comments=True)[-1]]


@pytest.mark.parametrize("page", PAGES)
def test_the_commands_run(project, page):
    commands = [line for block in blocks(page, "sh") for line in block.split("\n") if line.startswith("paddle-upgrade")]
    assert commands
    for command in commands:
        run_in_shell(project, command)


@pytest.mark.parametrize("diff", sorted({block for page in PAGES for block in blocks(page, "diff")}), ids=len)
def test_each_before_and_after_is_real(upgrade, diff):
    before, after = ("".join(line[1:] + "\n" for line in diff.splitlines() if line[:1] != sign) for sign in "+-")
    assert upgrade(before).main == after


def test_the_resolved_review_passes_the_check(tmp_path):
    [code] = blocks("docs/reviews.md", "python")
    assert Project(tmp_path, {"a.py": code}).run("--check", ".").code == 0


def test_the_configuration_loads(project):
    [table] = blocks("docs/command-line.md", "toml")
    (project.directory / "pyproject.toml").write_text(table)
    assert "for Paddle 2.6" in project.run("--check", ".").out


def test_the_ci_files_are_valid(project):
    files = {block.split()[1]: block for block in blocks("docs/ci.md", "yaml")}
    Project(project.directory, files)
    for name, schema in {
        ".github/workflows/paddle-upgrade.yml": "github-workflows",
        ".gitlab-ci.yml": "gitlab-ci",
    }.items():
        assert project.call(sys.executable, "-m", "check_jsonschema", "--builtin-schema", schema, name).code == 0
    [job] = yaml.safe_load(files[".gitlab-ci.yml"]).values()
    run_in_shell(project, *job["script"])
    assert job["artifacts"]["paths"][0] in project
    [hook] = load_config(str(project.directory / ".pre-commit-config.yaml"))["repos"][0]["hooks"]
    assert hook["id"] in [known["id"] for known in load_manifest(str(REPOSITORY / ".pre-commit-hooks.yaml"))]


def test_every_option_is_documented_and_every_rule_named_exists():
    page = text_of("docs/command-line.md")
    assert [option.opts[0] for option in main.params[1:] if f"`{option.opts[0]}" not in page] == []
    first_cells = re.findall(r"^\| (`.*?) \|", page.partition("## Rules")[2].partition("\n## ")[0], re.MULTILINE)
    assert all(map(get_option_prefixes, re.findall("`(.*?)`", " ".join(first_cells))))


def test_the_two_readmes_show_the_same():
    english, chinese = (
        [re.sub(" +# .*", "", block) for block in blocks(page, "sh")] + blocks(page, "diff") for page in PAGES[:2]
    )
    assert english == chinese


def test_the_changelog_names_this_version():
    assert f"\n## {__version__}\n" in text_of("CHANGELOG.md")


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = Path(page).parent / path if path else page
        assert (REPOSITORY / target).exists()
        if anchor:
            headings = re.findall("^#+ (.*)", text_of(target), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
