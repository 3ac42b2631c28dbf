"""A hook passes a few files of a large project, and should not pay for the rest."""

from pathlib import Path

import pytest
from support.files import REPOSITORY, write_tree

from paddle_upgrade.core.settings import Settings
from paddle_upgrade.discovery.project_state import ProjectState
from paddle_upgrade.discovery.source_files import walk_sources
from paddle_upgrade.pipeline import runner
from paddle_upgrade.semantic import project
from paddle_upgrade.semantic.import_graph import ImportGraph
from paddle_upgrade.semantic.text_prefilter import TextPrefilter

FLUID = "import paddle.fluid as fluid\n"
NET = FLUID + "import shared\n\ndef net(x):\n    return fluid.layers.reduce_mean(fluid.layers.fc(x, 2) / x)\n"
RUN = "if __name__ == '__main__':\n    fluid.Executor(fluid.CPUPlace())\n"


@pytest.fixture
def parsed(monkeypatch):
    names, module = [], project.ParsedModule
    monkeypatch.setattr(project, "ParsedModule", lambda path, data: names.append(Path(path).stem) or module(path, data))
    return names


def test_other_models_and_their_scripts_are_not_parsed(tmp_path, parsed):
    files = {f"net{n}.py": NET for n in range(30)} | {f"run{n}.py": f"{FLUID}import net{n}\n{RUN}" for n in range(30)}
    write_tree(tmp_path, {".git/HEAD": "", "shared.py": FLUID + "SIZE = 2\n", **files})
    assert runner.run_pipeline([str(tmp_path / "net7.py")], Settings(raise_faults=True)).changes
    assert {"net7"} <= set(parsed) <= {"net7", "run7", "shared"}


@pytest.mark.parametrize(
    "eager",
    [
        {"eager.py": FLUID + "fluid.enable_imperative()\n"},
        {
            "eager.py": "from renaming import start\nstart()\n",
            "renaming.py": "from paddle.fluid import enable_dygraph as start\n",
        },
        {
            "eager.py": "from renaming import start\nstart()\n",
            "renaming.py": "from backend import enable_dygraph as start\n",
            "backend.py": "from paddle.fluid import enable_dygraph\n",
        },
    ],
)
def test_a_neighbour_that_decides_the_mode_is_still_read(upgrade, eager):
    ones = FLUID + "def half():\n    return fluid.layers.reduce_sum(fluid.layers.ones([2], 'int64') / 2)\n"
    files = {
        "ones.py": ones + "def net(x):\n    return fluid.layers.fc(x, 2)\n",
        "run.py": "import eager, ones\n",
        **eager,
    }
    upgraded = upgrade({".git/HEAD": "", **files}, paths=["ones.py"])
    assert "integer_divide" in upgraded["ones.py"]


def test_the_text_of_a_fixture_never_rules_out_evidence_that_it_has():
    root = str(REPOSITORY / "fixtures" / "programs")
    graph = ImportGraph(root, set(walk_sources(root)), [], {})
    programs = project.Project(graph, ProjectState(), "3.3", None).programs
    pairs = [(file, label) for file in graph.finder.files for label in programs.get_features(file)]
    assert len(pairs) > 300
    assert [
        (file, label)
        for file, label in pairs
        if not TextPrefilter(graph.finder.read_code_bytes(file)).may_have_feature(label)
    ] == []
