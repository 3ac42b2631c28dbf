"""`--python` and a large wheel beside the same work on the plain tree, and `--convert-model` beside Paddle's import."""

import io
import sys
import zipfile
from pathlib import Path

from installer.records import Hash, RecordEntry
from installer.utils import copyfileobj_with_hashing

from paddle_upgrade.rule_loader.package_names import DEFAULT_TARGET, TARGET_RELEASES
from tools.benchmark.harness import SCRIPTS_DIRECTORY, Benchmark, Job, make_upgrade_job, print_memory
from tools.environments import get_paddle_python

_COMMAND = SCRIPTS_DIRECTORY / "paddle-upgrade"
_MODEL_DIRECTORY = Path(__file__).resolve().parents[3] / "fixtures" / "saved_models" / "images"
_DATA_SIZE = 256 << 20


def _build_wheel(files: dict[str, bytes]) -> bytes:
    metadata = {"corpus-1.dist-info/METADATA": b"Name: corpus\nVersion: 1\n", "corpus-1.dist-info/WHEEL": b""}
    buffer, rows = io.BytesIO(), ["corpus-1.dist-info/RECORD,,"]
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (files | metadata).items():
            archive.writestr(name, content)
            digest, size = copyfileobj_with_hashing(io.BytesIO(content), io.BytesIO(), "sha256")
            rows.append(",".join(RecordEntry(name, Hash("sha256", digest), size).to_row()))
        archive.writestr("corpus-1.dist-info/RECORD", "\n".join(rows))
    return buffer.getvalue()


def run_part(benchmark: Benchmark) -> None:
    package = {f"corpus/{path}": source for path, source in benchmark.sources.items()} | {
        "corpus/__init__.py": b"import paddle\n"
    }
    site_packages = f".venv/lib/python{sys.version_info.major}.{sys.version_info.minor}/site-packages"
    project = {f"{site_packages}/{path}": source for path, source in package.items()}
    project |= {"app.py": b"import corpus\n", ".venv/pyvenv.cfg": b""}
    script = 'mkdir .venv/bin && ln -s "$1" .venv/bin/python && exec "$0" --check --python .venv .'
    check_job = Job(
        project, ("sh", "-c", script, _COMMAND, Path(sys.executable).resolve()), lambda run: b"cannot run" in run.output
    )
    benchmark.compare_jobs(
        "--python / --check of the dependency", check_job, make_upgrade_job(package, "--check", "."), 1.5
    )

    wheel = {"corpus-1-py3-none-any.whl": _build_wheel(package | {"corpus/weights.bin": bytes(_DATA_SIZE)})}
    wheel_job = Job(wheel, (_COMMAND, *wheel, "--wheel-dir", "wheels"), lambda run: b"Wrote wheels" in run.output)
    megabytes = benchmark.compare_jobs(
        "wheel with 256 MB of data / its sources", wheel_job, make_upgrade_job(package, "."), 1.75
    )
    print_memory("wheel with 256 MB of data", megabytes, 500)

    python = get_paddle_python(TARGET_RELEASES[DEFAULT_TARGET])
    arguments = "--convert-model", _MODEL_DIRECTORY, "--output", "model", "--new-python", python
    convert_job = Job({}, (_COMMAND, *arguments), lambda run: b"Wrote model.json" in run.output)
    import_job = Job({}, (python, "-c", "import paddle; print('imported')"), lambda run: b"imported" in run.output)
    benchmark.compare_jobs("--convert-model / import paddle", convert_job, import_job, 4)
