import json

import pytest

from paddle_upgrade.core.settings import Settings
from paddle_upgrade.discovery.project_state import ProjectState, ProjectStateError, parse_project_state
from paddle_upgrade.pipeline.runner import run_pipeline
from paddle_upgrade.report.source_releases import describe_source_releases
from paddle_upgrade.report.summary import PathFormatter, RunMode, RunSummary

PLAIN = "import paddle\nx = paddle.ones([2])\n"
FLUID = "import paddle\nimport paddle.fluid as fluid\nx = fluid.layers.relu(paddle.to_tensor([1.0]))\n"
STATIC = "import paddle.fluid as fluid\nx = fluid.data('x', [1])\nfluid.Executor(fluid.CPUPlace()).run()\n"


def run_on_script(directory, code, requirement="", era=None):
    (directory / ".git").mkdir()
    (directory / "src").mkdir()
    (directory / "requirements.txt").write_text(requirement)
    (directory / "src/main.py").write_text(code)
    return run_pipeline([str(directory / "src/main.py")], Settings(era=era))


@pytest.mark.parametrize(
    ("code", "requirement", "era", "expected"),
    [
        (PLAIN, "", None, "current"),
        (PLAIN, "paddlepaddle==2.4.2", None, "2.4"),
        (PLAIN, "paddlepaddle-gpu>=2.2,<2.5", None, "2.2 to 2.4"),
        (PLAIN, "paddlepaddle>=2.2", None, "current"),
        (PLAIN, "paddlepaddle==3.0.0", None, "current"),
        (PLAIN, "paddlepaddle==2.4.2", "2.6", "2.6"),
        (PLAIN, "", "2.x", "2.x"),
        (PLAIN + "paddle.utils.require_version('2.1.0', '2.3.2')\n", "", None, "2.1 to 2.3"),
        (PLAIN + "paddle.utils.require_version('2.1.0')\n", "", None, "current"),
        (PLAIN + "assert paddle.__version__.startswith('2.4')\n", "", None, "2.4"),
        (PLAIN + "assert paddle.__version__ < '2.5.0'\n", "", None, "2.0 to 2.4"),
        (PLAIN + "paddle.static.CompiledProgram(x).with_data_parallel()\n", "", None, "2.0 to 2.4"),
        (PLAIN + "# program.with_data_parallel()\n", "", None, "current"),
        (PLAIN + "paddle.bitwise_left_shift(x, x)\n", "paddlepaddle==2.4.2", None, "current"),
        (FLUID, "", None, "2.0 to 2.5"),
        (FLUID, "paddlepaddle==2.3.2", None, "2.3"),
        (FLUID, "paddlepaddle==2.6.2", None, "2.0 to 2.5"),
        (STATIC, "paddlepaddle==2.4.2", None, "1.x"),
    ],
)
def test_source_release(tmp_path, code, requirement, era, expected):
    assert run_on_script(tmp_path, code, requirement, era).results[0].era == expected


@pytest.mark.parametrize(
    ("code", "requirement", "expected"),
    [
        (FLUID, "paddlepaddle==2.4.2", "Paddle 2.4 (1 file: requirements.txt requires paddlepaddle==2.4.2); --era"),
        (FLUID, "", "The exact release is unknown"),
        (PLAIN, "", "If the code is for Paddle 2.x, pass --era"),
    ],
)
def test_summary_explains_the_release(tmp_path, code, requirement, expected):
    summary = RunSummary(run_on_script(tmp_path, code, requirement), RunMode.DIFF, PathFormatter())
    assert expected in "\n".join(describe_source_releases(summary))


def test_state_keeps_releases_apart_from_eras():
    state = ProjectState("3.3", {"a": "2.4", "b": "2.0 to 2.5", "c": "1.x"})
    assert json.loads(state.to_bytes())["eras"] == {"a": "2.x", "b": "2.x", "c": "1.x"}
    assert parse_project_state(state.to_bytes(), "state") == state
    with pytest.raises(ProjectStateError):
        parse_project_state(state.to_bytes().replace(b'"2.4"', b"24"), "state")
