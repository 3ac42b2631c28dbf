"""Which files a run reads."""

import os
import random

import pytest
from support.command_line import PLAIN, PLAIN_AFTER, WITH_HELPER, Project, notebook
from support.files import read_tree, write_tree

from paddle_upgrade.discovery.source_files import walk_sources

SKIPPED = [
    "build/a.py",
    "src/made_pb2.py",
    "env/lib/a.py",
    "conda/lib/a.py",
    ".hg/a.py",
    ".ipynb_checkpoints/a.py",
    "vendor/deep/a.py",
]


@pytest.fixture
def project(tmp_path):
    configuration_files = {
        ".gitignore": "build/\n*_pb2.py\n\\\n",
        "src/.gitignore": "!kept_pb2.py\n",
        "pyproject.toml": '[tool.paddle-upgrade]\nexclude = ["vendor"]\n',
        "env/pyvenv.cfg": "",
        "conda/conda-meta/history": "",
    }
    return Project(tmp_path, {**configuration_files, **dict.fromkeys([*SKIPPED, "src/a.py", "src/kept_pb2.py"], PLAIN)})


def test_named_files_are_skipped_as_in_a_directory(project):
    expected = ["src/a.py", "src/kept_pb2.py"]
    assert project.pending(".") == project.pending(*SKIPPED, *expected) == expected
    result = project.run(*SKIPPED)
    assert result.code == 0
    assert "skipped is untracked and matches .gitignore (and 1 more location)" in result.out


def test_a_named_directory_is_read_although_it_is_ignored(project):
    assert project.pending("build") == ["build/a.py"]


@pytest.mark.parametrize("pattern", ["a.py", "src/a.py", "./src/a.py", "/src/a*", "{}/src/a.py"])
def test_each_form_of_exclude_pattern(project, pattern):
    assert project.pending("--exclude", pattern.format(project.directory), "src") == ["src/kept_pb2.py"]


def test_a_pattern_does_not_match_the_directories_around_a_project(tmp_path):
    Project(tmp_path / "build" / "far", {"a.py": PLAIN, "build/b.py": PLAIN})
    assert Project(tmp_path / "here").pending("--exclude=build", "../build/far") == [f"{tmp_path}/build/far/a.py"]


def test_gitignore_agrees_with_git(tmp_path):
    names = [
        f"{directory}{name}.py" for directory in ("", "a/", "b/", "a/b/", "b.py/a/") for name in ("a", "x1", "y y")
    ]
    patterns = "a a/ /a b/ a/b /b/ *.py x?.py x[0-9].py [!x]*.py a/*.py **/b **/a.py b.py/ *.py[cod] #a".split()
    patterns += ["y\\ y.py", "a.py  ", "a/**", "a/*", "a/**/a.py", "**/a/b", "[^a]*.py", "*", "*/", "\\", "/", "a/**/"]
    project, generator = Project(tmp_path, dict.fromkeys(names, "")), random.Random(1)
    project.git("init")
    for _ in range(200):
        lines = [generator.choice(["", "", "!"]) + pattern for pattern in generator.sample(patterns, 3)]
        (tmp_path / ".gitignore").write_text("\n".join(lines))
        listed_paths = project.git("ls-files", "-z", "--others", "--exclude-per-directory=.gitignore", "*.py").split(
            "\0"
        )
        assert sorted(os.path.relpath(path, tmp_path) for path in walk_sources(str(tmp_path))) == sorted(
            listed_paths[:-1]
        ), lines


def test_a_named_file_must_be_python(tmp_path):
    project = Project(tmp_path, {"train": "#!/usr/bin/env python\n" + PLAIN, "README.md": "Uses paddle.fluid!\n"})
    assert project.run("train", "README.md").code == 0
    assert project["train"].endswith(PLAIN_AFTER)


def test_links_are_not_followed_and_a_file_is_upgraded_once(tmp_path):
    outside = Project(tmp_path / "outside", {"a.py": PLAIN})
    project = Project(tmp_path / "project", {"src/a.py": PLAIN, "main.py": "import out.a\nimport far\n"})
    links = {"out": "../outside", "far.py": "../outside/a.py", "near.py": "src/a.py", "again": "src", "up": "."}
    for name, destination in {**links, "dangling.py": "nowhere", "loop.py": "loop.py"}.items():
        (project.directory / name).symlink_to(destination)
    result = project.run(".", "src", "near.py", "again/a.py")
    assert (result.code, project["src/a.py"]) == (0, PLAIN_AFTER)
    assert "Changed 1 of 2 files" in result.out
    assert read_tree(outside.directory) == {"a.py": PLAIN.encode()}
    assert (project.directory / "near.py").is_symlink()


@pytest.mark.parametrize("name", ["missing.py", "pipe.py", "pipe", "loop.py", "sparse.ipynb"])
def test_an_unreadable_path_prints_one_line(tmp_path, name):
    project = Project(tmp_path, {"a.py": PLAIN, "sparse.ipynb": ""})
    for pipe in ("pipe.py", "pipe", ".gitignore", "pyproject.toml"):
        os.mkfifo(tmp_path / pipe)
    (tmp_path / "loop.py").symlink_to("loop.py")
    os.truncate(tmp_path / "sparse.ipynb", 101 << 20)
    result = project.run(name, "a.py")
    assert (result.code, result.err.count("\n"), project["a.py"]) == (2, 1, PLAIN_AFTER)
    assert result.err.startswith(name + ":1:1: error ")


def test_upgrading_files_individually_equals_a_run_over_the_directory(tmp_path):
    script = "import paddle.fluid as fluid\nfrom nets import pool\n\nfluid.Executor(None).run(pool.shrink(1, 'max'))\n"
    files = {"train.py": script, "nets/__init__.py": "", "nets/pool.py": WITH_HELPER, "n.ipynb": notebook(PLAIN)}
    directory_project, file_project = (
        Project(tmp_path / "directory_project", files),
        Project(tmp_path / "file_project", files),
    )
    directory_project.run(".")
    for name in files:
        file_project.run(name)
    assert read_tree(file_project.directory) == read_tree(directory_project.directory)
    assert "enable_static()" in file_project["train.py"]


def test_a_tracked_file_is_read_although_gitignore_matches_it(project):
    write_tree(project.directory, {"build/deep/tracked.py": PLAIN, "build/deep/untracked.py": PLAIN})
    project.git("init")
    project.git("add", "--force", "build/deep/tracked.py", "src/made_pb2.py")
    expected = ["build/deep/tracked.py", "src/a.py", "src/kept_pb2.py", "src/made_pb2.py"]
    assert project.pending(".") == project.pending(*expected, *SKIPPED, "build/deep/untracked.py") == expected


def test_a_failure_of_git_gets_a_note(project, monkeypatch):
    project.git("init")
    monkeypatch.setenv("PATH", "")
    assert "git ls-files failed" in project.run("--check", ".").out


def test_suffixes_are_case_insensitive(tmp_path):
    project = Project(tmp_path, {"NET.PY": PLAIN, "BOOK.IPYNB": notebook(PLAIN)})
    assert project.pending(".") == project.pending("NET.PY", "BOOK.IPYNB") == ["BOOK.IPYNB", "NET.PY"]
    assert (project.run(".").code, project["NET.PY"]) == (0, PLAIN_AFTER)


def test_a_link_to_paddle_code_outside_the_given_paths_gets_a_note(tmp_path):
    write_tree(tmp_path, {"library/deep/net.py": PLAIN, "data/load.py": "import os\n"})
    project = Project(tmp_path / "project", {"own.py": PLAIN_AFTER})
    targets = {
        "library": "../library",
        "net.py": "../library/deep/net.py",
        "excluded": "../library",
        "data": "../data",
        "inner.py": "own.py",
    }
    for name, target in targets.items():
        (project.directory / name).symlink_to(target)
    findings = project.run("--check", "--format=json", "--exclude=excluded/", ".").findings
    assert [(finding["path"], finding["rule"]) for finding in findings] == [
        ("library", "skipped"),
        ("net.py", "skipped"),
    ]
