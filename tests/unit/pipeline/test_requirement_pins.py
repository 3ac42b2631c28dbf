"""Requirements that exclude the target release."""

import pytest
from support.command_line import PLAIN_AFTER, Project, notebook


def find_pins(directory, files, *arguments):
    result = Project(directory, files).run("--check", "--target=2.6", "--format=json", *(arguments or ["."]))
    assert result.code == 0
    return [(finding["path"], finding["cell"], finding["line"]) for finding in result.findings]


@pytest.mark.parametrize(
    ("requirement", "excludes_target"),
    [
        ("paddlepaddle==1.8.5", True),
        ("paddlepaddle-gpu == 1.8.5.post107", True),
        ("PaddlePaddle_gpu>=1.6, <2", True),
        ("paddlepaddle[gpu, extra] ==1.8.5 ; python_version < '3.8'", True),
        ("paddlepaddle (==1.8.5)", True),
        ("paddlepaddle===1.8.5", True),
        ("paddlepaddle==2.0.0rc1", True),
        ("paddlepaddle~=2.4.0", True),
        ("paddlepaddle==1.*", True),
        ("paddlepaddle<2.6", True),
        ("paddlepaddle!=2.6.*", True),
        ("paddlepaddle>=3", True),
        ("wheels/paddlepaddle_gpu-1.8.5.post97-cp37-cp37m-linux_x86_64.whl", True),
        ("paddlepaddle<=2.6.1", False),
        ("paddlepaddle==2.6.2", False),
        ("paddlepaddle-gpu==2.6.1.post120", False),
        ("paddlepaddle~=2.4", False),
        ("paddlepaddle==2.*", False),
        ("paddlepaddle>=1.8", False),
        ("paddlepaddle>=1.8.*", False),
        ("paddlepaddle!=1.8.0", False),
        ("paddlepaddle==1x.8", False),
        ("paddlepaddle", False),
        ("paddlehub==1.8.3", False),
        ("# paddlepaddle==1.8.5", False),
    ],
)
def test_a_requirement_that_excludes_the_target_gets_a_note(tmp_path, requirement, excludes_target):
    files = {
        "requirements.txt": f"numpy==1.19\n{requirement}\n",
        "requirements/gpu.txt": requirement,
        "src/a.py": PLAIN_AFTER,
        "src/n.ipynb": notebook("x = 1", f"x = 2\n!pip install -q six \\\n {requirement}"),
    }
    locations = [("requirements.txt", None, 2), ("requirements/gpu.txt", None, 1), ("src/n.ipynb", 2, 3)]
    assert find_pins(tmp_path, files) == (locations if excludes_target else [])


@pytest.mark.parametrize(("version", "excludes_target"), [("1.8.5", True), ("2.6.1", False)])
@pytest.mark.parametrize(
    ("name", "template"),
    [
        ("pyproject.toml", '[project]\ndependencies = ["paddlepaddle==VERSION"]'),
        ("pyproject.toml", '[tool.poetry.dependencies]\npaddlepaddle = "^VERSION"'),
        ("pyproject.toml", '[tool.poetry.dependencies]\npaddlepaddle = "VERSION"'),
        ("pyproject.toml", '[tool.poetry.dependencies]\npaddlepaddle = "~1.7 || ~VERSION"'),
        ("pyproject.toml", '[tool.poetry.dependencies]\npaddlepaddle = ">=1.6 <=VERSION"'),
        ("pyproject.toml", '[tool.poetry.group.a.dependencies]\n"paddlepaddle-gpu" = {version = "~VERSION"}'),
        ("pyproject.toml", '[tool.poetry.dependencies]\npaddlepaddle = [{version = "1.7"}, {version = "VERSION"}]'),
        ("pyproject.toml", '[project]\n[tool.poetry.dependencies.paddlepaddle]\nversion = "^VERSION"'),
        ("Pipfile", '[packages]\npaddlepaddle = "==VERSION"\npaddlepaddle-gpu = "*"'),
        ("environment.yml", "dependencies:\n  - paddle::paddlepaddle=VERSION=py37_0"),
        ("conda/meta.yaml", "run:\n  - paddlepaddle VERSION"),
        ("setup.cfg", "install_requires =\n    paddlepaddle<=VERSION"),
        ("setup.py", "setup(\n    install_requires=['paddlepaddle==VERSION'])"),
        ("docker/Dockerfile.gpu", "# An image\nFROM paddlepaddle/paddle:VERSION-gpu-cuda10.0-cudnn7"),
        ("scripts/install.sh", "set -e\npip install paddlepaddle==VERSION"),
    ],
)
def test_each_notation_is_understood(tmp_path, name, template, version, excludes_target):
    files = {name: template.replace("VERSION", version)}
    assert find_pins(tmp_path, files) == ([(name, None, 2)] if excludes_target else [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32", "gbk"])
def test_each_encoding_is_read(tmp_path, encoding):
    files = {"requirements.txt": "# 依赖\r\npaddlepaddle==1.8.5\r\n".encode(encoding)}
    assert find_pins(tmp_path, files) == [("requirements.txt", None, 2)]


@pytest.mark.parametrize("path", [".", "src", "src/app.py"])
def test_a_project_without_paddle_code_gets_the_note(tmp_path, path):
    pin = "paddlepaddle==1.8.5"
    files = {"src/app.py": "import LAC\n", "requirements.txt": pin, "vendor/requirements.txt": pin}
    assert find_pins(tmp_path, files, "--exclude=vendor", path) == [("requirements.txt", None, 1)]
