"""`--convert-model` on real Paddle, with the models and outputs that fixtures/saved_models/record.py recorded."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from support.command_line import Project

from paddle_upgrade.rule_loader.resources import RULES_DIRECTORY
from tools.environments import get_paddle_python

pytestmark = pytest.mark.paddle

MODELS = Path(__file__).parents[2] / "fixtures" / "saved_models"
CONVERTIBLE_NAMES = ["arithmetic", "control_flow", "detection", "images", "paddle_2_4", "paddle_2_6", "sequences"]


def copy_model(name, destination):
    return Path(shutil.copytree(MODELS / name, destination))


def read_tree(directory):
    return {path: path.read_bytes() for path in directory.rglob("*") if path.is_file()}


def test_recorded_models_give_their_outputs_and_damaged_ones_are_refused(tmp_path):
    """One process converts them all, since importing Paddle takes longer than a conversion."""
    (copy_model("images", tmp_path / "renamed") / "__params__").rename(tmp_path / "renamed" / "weights.bin")
    os.truncate(copy_model("images", tmp_path / "truncated") / "__params__", 100)
    (copy_model("images", tmp_path / "no_parameters") / "__params__").unlink()
    shutil.copy(MODELS / "sequences" / "__params__", copy_model("images", tmp_path / "other_parameters"))
    (copy_model("images", tmp_path / "not_a_program") / "__model__").write_text("<html>404</html>")
    shutil.copy(MODELS / "images" / "outputs1.npz", copy_model("images", tmp_path / "different") / "outputs0.npz")
    sources = [*(MODELS / name for name in [*CONVERTIBLE_NAMES, "unsupported"]), *tmp_path.iterdir()]
    script = Path(__file__).with_name("paddle_env") / "convert_recorded_models.py"
    command = [get_paddle_python("3.3.1"), "-B", script, tmp_path / "results.json", *sources]
    environment = os.environ | {"PYTHONPATH": str(RULES_DIRECTORY), "OMP_NUM_THREADS": "1"}
    subprocess.run(command, env=environment, check=True, capture_output=True)
    results = json.loads((tmp_path / "results.json").read_text())

    for name in [*CONVERTIBLE_NAMES, "renamed"]:
        assert results[name].pop("largest_difference", 1) < 1e-4, (name, results[name])
        assert results[name] == {"sample_count": 2, "cause": "", "onednn_error": ""}, name
    expected_errors = {
        "unsupported": "cannot convert the operator similarity_focus",
        "truncated": "__params__ is truncated or corrupt at the parameter batch_norm_0.",
        "no_parameters": "is missing, and no file beside __model__ holds all",
        "other_parameters": "__params__ stores batch_norm_0.b_0 with shape",
        "not_a_program": "__model__ is not a program of Paddle 1.x or 2.x",
        "different": "the output save_infer_model/scale_0.tmp_0 has the shape [3, 3], not [2, 3]",
    }
    for name, expected in expected_errors.items():
        assert expected in results[name]["error"]


def test_command_compares_with_the_original_on_generated_inputs(tmp_path):
    project = Project(tmp_path)
    original = read_tree(copy_model("paddle_2_6", tmp_path / "old"))
    interpreters = ["--old-python", str(get_paddle_python("2.6.2")), "--new-python", str(get_paddle_python("3.3.1"))]

    ran = project.run("--convert-model", "old/model", "--output", "new/model", *interpreters)

    assert ran.code == 0, ran
    assert "x: float32 [-1, 3, 2]" in ran.out
    assert "Its outputs equal those of Paddle 2.6.2 on 2 samples" in ran.out
    assert sorted(os.listdir(tmp_path / "new")) == ["model.json", "model.pdiparams"]
    assert read_tree(tmp_path / "old") == original
