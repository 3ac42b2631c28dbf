"""`paddle-upgrade PACKAGE.whl --wheel-dir DIR`."""

import json
import os
import random
import zipfile

import pytest
from installer.sources import WheelFile
from support.command_line import PLAIN, PLAIN_AFTER, WITH_HELPER, Project
from support.wheels import build_wheel, read_wheel

from paddle_upgrade.distributions import wheel_archive

OUTPUT = "wheels/old_lib-1.0+paddle33-py3-none-any.whl"
METADATA = "old_lib-1.0+paddle33.dist-info/METADATA"
OLD_PROTOBUF = "from google.protobuf import descriptor as _descriptor\n_A = _descriptor.Descriptor(name='A')\n"
NEW_PROTOBUF = "if not _USE_C_DESCRIPTORS:\n    _A = Descriptor()\nDESCRIPTOR = pool.Default().AddSerializedFile(b'')\n"


def upgrade_wheel(tmp_path, files, *arguments, **options):
    wheel = build_wheel(tmp_path, files, **options)
    return Project(tmp_path).run(wheel.name, "--wheel-dir", "wheels", *arguments)


def test_the_new_wheel_is_valid_and_the_original_is_unchanged(tmp_path):
    files = {
        "lib/__init__.py": "from .pooling import shrink\n",
        "lib/pooling.py": WITH_HELPER,
        "lib/__pycache__/pooling.cpython-37.pyc": b"\0",
        "lib/weights.bin": b"\xff\x00",
        "lib/.gitignore": "*.py\n",
        "Old_Lib-1.0.data/purelib/extra/__init__.py": PLAIN,
        "Old_Lib-1.0.data/scripts/join": "#!python\n" + PLAIN,
    }
    original = build_wheel(tmp_path, files).read_bytes()

    ran = upgrade_wheel(tmp_path, files)

    assert (ran.code, ran.err) == (0, "")
    assert f"Wrote {OUTPUT}" in ran.out
    assert "--undo" not in ran.out
    assert sorted(os.listdir(tmp_path)) == [".git", "Old_Lib-1.0-py3-none-any.whl", "wheels"]
    assert (tmp_path / "Old_Lib-1.0-py3-none-any.whl").read_bytes() == original
    with WheelFile.open(tmp_path / OUTPUT) as wheel:
        wheel.validate_record()
    members = read_wheel(tmp_path / OUTPUT)
    assert members.pop("old_lib-1.0+paddle33.data/purelib/extra/__init__.py") == PLAIN_AFTER
    assert members.pop("old_lib-1.0+paddle33.data/scripts/join") == "#!python\n" + PLAIN_AFTER
    assert "from . import paddle_legacy" in members["lib/pooling.py"]
    assert members["lib/weights.bin"] == "\udcff\x00"
    assert [name for name in members if ".dist-info" not in name] == [
        "lib/.gitignore",
        "lib/__init__.py",
        "lib/paddle_legacy.py",
        "lib/pooling.py",
        "lib/weights.bin",
    ]


def test_the_output_is_reproducible_and_is_not_upgraded_again(tmp_path):
    upgrade_wheel(tmp_path, {"lib/__init__.py": WITH_HELPER})
    project = Project(tmp_path)
    project.run("Old_Lib-1.0-py3-none-any.whl", "--wheel-dir", "again")
    assert (tmp_path / OUTPUT).read_bytes() == (tmp_path / OUTPUT.replace("wheels", "again")).read_bytes()
    assert "upgraded already" in project.run(OUTPUT, "--wheel-dir", "wheels").err


def test_a_top_level_module_gets_a_helper_module_of_its_own(tmp_path):
    upgrade_wheel(tmp_path, {"single.py": WITH_HELPER})
    members = read_wheel(tmp_path / OUTPUT)
    assert "import _old_lib_paddle_legacy as paddle_legacy\n" in members["single.py"]
    assert "def pool2d" in members["_old_lib_paddle_legacy.py"]
    assert "paddle_legacy.py" not in members


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_metadata_allows_the_target_and_keeps_everything_else(tmp_path, newline):
    description = "\nVersion: 1.0\nRequires-Dist: paddlepaddle==1.8.5\n说明\n"
    old_fields = (
        "Requires-Python: >=2.7,<3.8\nRequires-Dist: paddlepaddle (>=1.8.*,<2)\nRequires-Dist: paddlehub (==1.8.3)\n"
        "Requires-Dist: PaddlePaddle_GPU==1.8.5.post107 ; extra == 'gpu'\n"
    )
    new_fields = (
        "Requires-Python: >=3.9\nRequires-Dist: paddlepaddle==3.3.*\nRequires-Dist: paddlehub (==1.8.3)\n"
        'Requires-Dist: PaddlePaddle_GPU==3.3.*; extra == "gpu"\n'
    )
    ran = upgrade_wheel(tmp_path, {"a.py": PLAIN}, metadata=(old_fields + description).replace("\n", newline))
    assert ran.code == 0
    expected = (new_fields + description).replace("\n", newline)
    assert read_wheel(tmp_path / OUTPUT)[METADATA].endswith("Version: 1.0+paddle33\n" + expected)


def test_a_package_that_the_old_paddle_installed_becomes_a_requirement(tmp_path):
    metadata = "Requires-Dist: opencv-python-headless\nRequires-Dist: six; extra == 'test'\n"
    ran = upgrade_wheel(
        tmp_path, {"lib/__init__.py": "import cv2, six, yaml\n" + PLAIN}, metadata=metadata + "\nText\n"
    )
    assert "add it to the project" not in ran.out
    added = "Requires-Dist: pyyaml\nRequires-Dist: six\n"
    assert read_wheel(tmp_path / OUTPUT)[METADATA].endswith(metadata + added + "\nText\n")


def test_the_version_keeps_its_local_part_and_names_the_target(tmp_path):
    ran = upgrade_wheel(tmp_path, {"a.py": PLAIN}, "--target=2.6", "--format=json", version="1.0+cpu")
    assert json.loads(ran.out)["wheels"] == ["wheels/old_lib-1.0+cpu.paddle26-py3-none-any.whl"]


def test_what_cannot_be_fixed_is_named(tmp_path):
    files = {
        "lib/__init__.py": PLAIN,
        "lib/fast.cpython-37m-x86_64-linux-gnu.so": "",
        "lib/both.cp37-win_amd64.pyd": "",
        "lib/both.cp312-win_amd64.pyd": "",
        "lib/old_pb2.py": OLD_PROTOBUF,
        "lib/new_pb2.py": NEW_PROTOBUF,
        "lib/python2.py": "import paddle.fluid\nprint 'a'\n",
    }
    metadata = "Requires-Dist: numpy<1.19\nRequires-Dist: protobuf<3; python_version < '3'\n"
    ran = upgrade_wheel(tmp_path, files, "--format=json", tag="cp37-cp37m-linux_x86_64", metadata=metadata)
    assert ran.code == 1
    reviews = [(item["path"].partition("/")[2], item["message"]) for item in ran.findings if item["kind"] == "review"]
    expected_reviews = {
        "Old_Lib-1.0.dist-info/METADATA": "numpy<1.19 excludes numpy>=1.21",
        "Old_Lib-1.0.dist-info/WHEEL": "tagged cp37",
        "lib/fast.cpython-37m-x86_64-linux-gnu.so": "compiled for Python 3.7",
        "lib/old_pb2.py": "regenerate it",
        "lib/python2.py": "Not upgraded",
    }
    assert [path for path, _ in reviews] == list(expected_reviews)
    assert all(expected_reviews[path] in message for path, message in reviews)
    assert len(os.listdir(tmp_path / "wheels")) == 1


def test_a_preview_writes_nothing(tmp_path):
    ran = upgrade_wheel(tmp_path, {"lib/__init__.py": PLAIN}, "--diff")
    assert ran.code == 1
    assert "Old_Lib-1.0-py3-none-any.whl/lib/__init__.py" in ran.out
    assert not (tmp_path / "wheels").exists()


@pytest.mark.parametrize(
    "member_name",
    ["../a.py", "lib/../../a.py", "/a.py", "..\\a.py", "C:/a.py", "Old_Lib-1.0.data/purelib//a.py"],
)
def test_a_path_outside_the_archive_is_refused(tmp_path, member_name):
    ran = upgrade_wheel(tmp_path, {member_name: PLAIN})
    assert ran.code == 2
    assert "leads outside the archive" in ran.err
    assert not (tmp_path / "wheels").exists()


def test_a_wheel_past_the_limit_is_refused_and_the_others_are_written(tmp_path, monkeypatch):
    monkeypatch.setattr(wheel_archive, "MAX_EXPANDED_SIZE", 1 << 20)
    large = build_wheel(tmp_path, {"zeros": bytes(3 << 20)}, name="large")
    ran = upgrade_wheel(tmp_path, {"a.py": PLAIN}, large.name)
    assert ran.code == 2
    assert "large-1.0-py3-none-any.whl:1:1: error it expands to 3 MB; the limit is 1 MB" in ran.err
    assert os.listdir(tmp_path / "wheels") == [os.path.basename(OUTPUT)]


def test_a_file_that_the_record_does_not_list_is_refused(tmp_path):
    wheel = build_wheel(tmp_path, {"a.py": PLAIN})
    with zipfile.ZipFile(wheel, "a") as archive:
        archive.writestr("added.py", "")
    assert "added.py is not mentioned in RECORD" in Project(tmp_path).run(wheel.name, "--wheel-dir", "wheels").err


def test_a_damaged_wheel_is_refused_or_gives_a_valid_one(tmp_path):
    wheel = build_wheel(tmp_path, {"a.py": "VALUE = 1\n"})
    original, generator = wheel.read_bytes(), random.Random(0)
    exit_codes = set()
    for _ in range(150):
        damaged = bytearray(original)
        damaged[generator.randrange(len(damaged))] = generator.randrange(256)
        wheel.write_bytes(damaged)
        ran = Project(tmp_path).run(wheel.name, "--wheel-dir", "wheels")
        exit_codes.add(ran.code)
        if ran.code == 0:
            assert read_wheel(tmp_path / OUTPUT)["a.py"] == "VALUE = 1\n"
        else:
            assert ran.err.startswith(wheel.name)
    assert exit_codes == {0, 2}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a-1-py3-none-any.whl"], "add --wheel-dir DIR"),
        (["a-1.tar.gz", "--wheel-dir", "wheels"], "'pip wheel --no-deps' builds one"),
        (["a-1-py3-none-any.whl", ".", "--check"], "cannot be combined with other paths"),
        (["a-1-py3-none-any.whl", "--wheel-dir", "wheels"], "No such file"),
    ],
)
def test_invalid_arguments(tmp_path, arguments, message):
    ran = Project(tmp_path).run(*arguments)
    assert ran.code == 2
    assert message in ran.err
