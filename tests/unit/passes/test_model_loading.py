from pathlib import Path

import pytest

MODELS = Path(__file__).parents[3] / "fixtures" / "saved_models"
HEADER = "import sys\nimport paddle.fluid as fluid\n\nexecutor = fluid.Executor(fluid.CPUPlace())\n"
# An operator of the type relu, and a variable whose name only resembles a removed operator.
CURRENT_PROGRAM = b"\x1a\x04relu\x1a\x07\x0a\x05pad2d"


def list_reviews(upgrade, code, files=None, **options):
    upgraded = upgrade({"main.py": HEADER + code, **(files or {})}, **options)
    return [finding.message for finding in upgraded.findings if finding.rule == "model.load"]


@pytest.mark.parametrize(
    ("name", "target", "expected"),
    [("control_flow", "3.3", "recurrent"), ("images", "3.3", "--convert-model"), ("images", "2.6", "pad2d")],
)
def test_a_model_in_the_project_is_inspected(upgrade, name, target, expected):
    code = "path = 'saved/model'\nfluid.io.load_inference_model(path, executor, model_filename='program')\n"
    files = {"saved/model/program": (MODELS / name / "__model__").read_bytes()}
    (review,) = list_reviews(upgrade, code, files, target=target)
    assert expected in review


def test_a_model_without_removed_operators_is_not_marked(upgrade):
    code = "fluid.io.load_inference_model('model', executor)\n"
    assert list_reviews(upgrade, code, {"model/__model__": CURRENT_PROGRAM}) == []


@pytest.mark.parametrize("path", ["sys.argv[1]", "'downloaded'", "'model' if len(sys.argv) else sys.argv[1]"])
def test_an_unknown_model_is_marked(upgrade, path):
    code = f"fluid.io.load_inference_model({path}, executor)\n"
    (review,) = list_reviews(upgrade, code, {"model/__model__": CURRENT_PROGRAM})
    assert "may use operators" in review


def test_a_model_that_the_file_saves_is_not_marked(upgrade):
    code = "fluid.io.save_inference_model(sys.argv[1], [], [], executor)\n"
    code += "fluid.io.load_inference_model(sys.argv[1], executor)\n"
    assert list_reviews(upgrade, code) == []
