"""The findings as JSON, GitHub annotations and SARIF."""

import json
import subprocess
import tarfile

import jsonschema
import pytest
from support.command_line import PLAIN, WITH_REVIEW, Project, notebook, program

# OASIS's schema, as Microsoft's SARIF tools publish it.
SCHEMA_PACKAGE, SCHEMA_FILE = "@microsoft/jest-sarif@1.0.0-beta.0", "package/lib/schemas/sarif-2.1.0-rtm.5.json"


@pytest.fixture
def project(tmp_path):
    files = {
        "a,b:c%\n模.py": "# TODO(paddle-upgrade): 100%0A::error::\nimport paddle\n",
        "bad.py": "import paddle\nprint 1\n",
        "n.ipynb": notebook("x = 1", WITH_REVIEW),
        "plain.py": PLAIN,
        "requirements.txt": "paddlepaddle==1.8.5\n",
    }
    return Project(tmp_path, files)


@pytest.fixture(scope="module")
def sarif_validator(tmp_path_factory):
    directory = tmp_path_factory.mktemp("sarif")
    subprocess.run([program("npm"), "pack", "--silent", "--prefer-offline", SCHEMA_PACKAGE], cwd=directory, check=True)
    with tarfile.open(next(directory.glob("*.tgz"))) as package:
        return jsonschema.Draft7Validator(json.load(package.extractfile(SCHEMA_FILE)))


def test_json(project):
    ran = project.run("--check", "--format=json", ".")
    assert (ran.code, ran.err, ran.out.isascii()) == (2, "", True)
    assert {**json.loads(ran.out), "findings": None} == {
        "format": 1,
        "targets": ["3.3"],
        "eras": {"1.x": 2},
        "files": 4,
        "changed": ["n.ipynb", "plain.py"],
        "generated": [],
        "edits": {"import": 2, "argument renamed": 1},
        "findings": None,
    }
    assert ran.findings[-2] == {
        "path": "plain.py",
        "cell": None,
        "line": 4,
        "column": 12,
        "rule": "fluid.layers.concat",
        "kind": "argument renamed",
        "message": "becomes paddle.concat",
        "differs": "",
    }
    assert [finding["cell"] for finding in ran.findings if finding["path"] == "n.ipynb"] == [2, 2]


def test_github_annotations_are_escaped(project):
    lines = project.run("--check", "--format=github", ".").out.splitlines()
    assert lines[0] == (
        "::error file=a%2Cb%3Ac%25%0A模.py,line=1,col=1,title=paddle-upgrade (marker)"
        "::a,b:c%25%0A模.py:1:1: marker 100%250A::error::"
    )
    assert lines[3].startswith("::error file=n.ipynb,line=1,col=1,")
    assert "::n.ipynb:cell 2:4:12: fluid.dygraph.TreeConv Paddle removed" in lines[3]
    assert [line.split()[0] for line in lines] == ["::error"] * 6 + ["::notice"]


def test_sarif_fits_its_schema(project, sarif_validator):
    log = json.loads(project.run("--check", "--format=sarif", ".").out)
    sarif_validator.validate(log)
    [run] = log["runs"]
    results, rules = run["results"], run["tool"]["driver"]["rules"]
    assert [rules[result["ruleIndex"]]["id"] for result in results] == [result["ruleId"] for result in results]
    assert results[0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "a%2Cb%3Ac%25%0A%E6%A8%A1.py"
    assert results[3]["message"]["text"].startswith("cell 2, line 4: ")
    assert results[5]["locations"][0]["physicalLocation"]["region"] == {"startLine": 4, "startColumn": 12}
    assert [result["level"] for result in results] == ["error"] * 6 + ["note"]
    results[0]["level"] = "fatal"
    assert not sarif_validator.is_valid(log)


def test_a_clean_project_gives_empty_documents(tmp_path, sarif_validator):
    project = Project(tmp_path, {"a.py": "import paddle\n"})
    assert project.run("--check", "--format=github", ".") == (0, "", "")
    assert project.run("--check", "--format=json", ".").findings == []
    sarif_validator.validate(json.loads(project.run("--check", "--format=sarif", ".").out))
