import pytest
from support.command_line import notebook

from paddle_upgrade.core.findings import NOTE, REVIEW

MAIN = "import paddle.fluid as fluid\nimport reader\n\nfluid.layers.relu\n"
LAUNCH = "python -m paddle.distributed.launch"


def list_findings(upgraded, rule):
    return [finding for finding in upgraded.findings if finding.rule == rule]


def test_former_dependency_is_named_once(upgrade):
    upgraded = upgrade(
        {"main.py": MAIN, "reader.py": "import os\nfrom six.moves import range\nimport six, cv2, tqdm\n"}
    )
    notes = [(note.line, note.message.split()[5]) for note in list_findings(upgraded, "requirement")]
    assert notes == [(2, "six;"), (3, "opencv-python;")]


@pytest.mark.parametrize(
    ("files", "expected_count"),
    [
        ({"requirements.txt": "opencv_python_headless>=4\n"}, 0),
        ({"install.sh": "pip install \\\n  opencv-python\n"}, 0),
        ({"cv2.py": ""}, 0),
        ({"reader.py": "try:\n    import cv2\nexcept ImportError:\n    cv2 = None\n"}, 0),
        ({"main.py": "import paddle\nimport reader\n"}, 0),
        ({"requirements.txt": "# opencv-python\n", "run.sh": "echo opencv\n"}, 1),
    ],
)
def test_only_a_missing_package_of_an_old_program_is_named(upgrade, files, expected_count):
    upgraded = upgrade({"main.py": MAIN, "reader.py": "import cv2\n", **files})
    assert len(list_findings(upgraded, "requirement")) == expected_count


@pytest.mark.parametrize(("target", "expected_count"), [("3.0", 0), ("3.1", 1)])
def test_package_that_the_target_installs_is_not_named(upgrade, target, expected_count):
    upgraded = upgrade({"main.py": MAIN, "reader.py": "import astor\n"}, target=target)
    assert len(list_findings(upgraded, "requirement")) == expected_count


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        (f"cd x\r\n{LAUNCH} --selected_gpus=0,1 \\\r\n  --node_ip $IP train.py\r\n", [(2, 37, NOTE), (3, 3, REVIEW)]),
        (f"{LAUNCH}_ps train.py\n", [(1, 11, REVIEW)]),
        (f"{LAUNCH} --gpus 0 train.py --node_ip 1\n", []),
        (f"# {LAUNCH} --node_ip 1 train.py\n", []),
    ],
)
def test_removed_launcher_option_is_reported(upgrade, script, expected):
    findings = list_findings(upgrade({"run.sh": script.encode()}), "launcher")
    assert [(finding.line, finding.column, finding.kind) for finding in findings] == expected


def test_launcher_command_in_a_notebook_is_reported(upgrade):
    upgraded = upgrade({"main.ipynb": notebook("import paddle", f"!{LAUNCH} --started_port 1 train.py")})
    assert [finding.cell for finding in list_findings(upgraded, "launcher")] == [2]
