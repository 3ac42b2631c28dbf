"""`--python PATH` on a real virtual environment, whose packages are written by hand."""

import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from support.command_line import PLAIN, PLAIN_AFTER, Project, notebook
from support.files import write_tree

OLD_PROTOBUF = "_A = _descriptor.FieldDescriptor(name='A')\n"


class Environment:
    def __init__(self, tmp_path):
        self.project = Project(tmp_path / "project", {".gitignore": ".venv\n"})
        directory = self.project.directory / ".venv"
        venv.create(directory, symlinks=sys.platform != "win32")
        self.python = str(Path(sysconfig.get_path("scripts", "venv", {"base": directory}), Path(sys.executable).name))
        self.site_packages = Path(sysconfig.get_path("purelib", "venv", {"base": directory}))

    def install(self, name, files, version="1.0", metadata=""):
        header = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        dist_info = {
            f"{name}-{version}.dist-info/METADATA": header + metadata,
            f"{name}-{version}.dist-info/RECORD": "".join(f"{path},,\n" for path in files),
        }
        write_tree(self.site_packages, files | dist_info)

    def run_check(self, files, *arguments):
        write_tree(self.project.directory, files if isinstance(files, dict) else {"app.py": files})
        return self.project.run("--python", self.python, "--format=json", *arguments, ".")

    def list_messages(self, files):
        return [finding["message"] for finding in self.run_check(files, "--check").findings]


@pytest.fixture
def environment(tmp_path):
    return Environment(tmp_path)


@pytest.mark.parametrize("arguments", [[], ["--check"]])
def test_an_indirect_dependency_is_a_review_at_the_import_and_no_code_runs(environment, tmp_path, arguments):
    side_effect = f"import os; os.mkdir({str(tmp_path / 'ran')!r})\n"
    environment.install("Old-Lib", {"lib/__init__.py": side_effect + PLAIN, "lib.pth": side_effect})
    environment.install("wrapper", {"wrapper/__init__.py": "def load():\n    import os, \\\n        lib\n"})
    environment.install("unused", {"unused.py": PLAIN, "sitecustomize.py": side_effect})

    ran = environment.run_check('"""Does not import unused."""\nimport json\nfrom wrapper import load\n', *arguments)

    assert ran.code == 1
    (finding,) = ran.findings
    assert (finding["path"], finding["line"], finding["rule"], finding["kind"]) == ("app.py", 3, "dependency", "review")
    assert finding["message"].startswith("Old-Lib 1.0, imported through wrapper, cannot run on Paddle 3.3")
    assert "lib/__init__.py:2" in finding["message"]
    assert not (tmp_path / "ran").exists()
    assert (environment.site_packages / "lib/__init__.py").read_text() == side_effect + PLAIN
    assert environment.run_check({}, "--ignore=dependency").code == 0


def test_packages_that_run_on_the_target_are_not_reported(environment):
    environment.install(
        "modern", {"modern/__init__.py": "# Once paddle.fluid.\n" + PLAIN_AFTER, "modern/tests/a.py": PLAIN}
    )
    environment.install("upgraded", {"upgraded.py": "import paddle\npaddle.fluid.layers.x\n"}, "1.0+paddle33")
    environment.install("hidden", {"hidden.py": PLAIN, "json.py": PLAIN})
    environment.install("paddlepaddle", {"paddle/__init__.py": "import hidden\n"}, "3.3.1")
    source = "import json, modern, upgraded, hidden, absent\n"
    assert environment.list_messages({"app.py": source, "hidden.py": ""}) == []


def test_an_optional_paddle_feature_is_a_note_until_the_project_imports_it(environment):
    optional_import = "def cut(use_paddle):\n    if use_paddle:\n        from .backends import old\n"
    environment.install("words", {"words/__init__.py": optional_import, "words/backends/old.py": PLAIN})
    lazy_import = "def run():\n    from ..model import join\n"
    environment.install("lazy", {"lazy/__init__.py": "", "lazy/api/__init__.py": lazy_import, "lazy/model.py": PLAIN})

    def list_kinds(source):
        return [finding["kind"] for finding in environment.run_check(source).findings]

    assert list_kinds("import words\nimport lazy.api\n") == ["note", "review"]
    assert list_kinds("from words.backends.old import join\n") == ["review"]


def test_pins_extensions_and_generated_code(environment):
    environment.install("pinned", {"pinned.py": ""}, metadata="Requires-Dist: paddlepaddle<2\n")
    environment.install("optional", {"optional.py": ""}, metadata="Requires-Dist: paddlepaddle<2; extra == 'old'\n")
    environment.install("fast", {"fast.cpython-37m-x86_64-linux-gnu.so": ""})
    environment.install("messages", {"space/messages/__init__.py": "", "space/messages/a_pb2.py": OLD_PROTOBUF})
    environment.install("sibling", {"space/sibling/__init__.py": PLAIN})
    source = "import pinned, optional\nimport fast\nfrom space import messages\n"

    pinned, fast, messages = environment.list_messages(source)

    assert "pinned 1.0 cannot run on Paddle 3.3: it requires paddlepaddle<2" in pinned
    assert "an extension is for Python 3.7" in fast
    assert "protobuf refuses its generated code (space/messages/a_pb2.py)" in messages
    environment.install("protobuf", {"google/protobuf/__init__.py": ""}, "3.20.3")
    assert environment.list_messages(source) == [pinned, fast]


def test_editable_installations_are_followed_except_the_project(environment, tmp_path):
    write_tree(tmp_path, {"on_path/first.py": PLAIN, "mapped/source/__init__.py": PLAIN})
    mapping = {"second": str(tmp_path / "mapped/source"), "own": str(environment.project.directory / "code/own")}
    finder = {"__editable___second_finder.py": f"MAPPING: dict[str, str] = {mapping!r}\n"}
    write_tree(environment.site_packages, {"first.pth": f"{tmp_path / 'on_path'}\n", **finder})
    files = {"demo.ipynb": notebook("x = 1", "x = 2\nimport first\nimport second, own"), "code/own/__init__.py": PLAIN}

    findings = [item for item in environment.run_check(files, "--check").findings if item["rule"] == "dependency"]

    assert [(item["cell"], item["line"], item["message"].split()[0]) for item in findings] == [
        (2, 2, "first"),
        (2, 3, "second"),
    ]


def test_another_release_of_paddle_is_a_note(environment):
    environment.install("paddlepaddle", {"paddle/__init__.py": PLAIN}, "1.8.5")
    ran = environment.run_check(PLAIN_AFTER)
    assert ran.code == 0
    assert ran.findings[0]["message"] == "The environment has paddlepaddle 1.8.5; the upgraded code needs Paddle 3.3."


def test_an_invalid_interpreter_stops_the_run_before_it_writes(tmp_path):
    project = Project(tmp_path, {"app.py": PLAIN})
    ran = project.run("--python", "absent/python", ".")
    assert (ran.code, project["app.py"]) == (2, PLAIN)
    assert "--python" in ran.err
