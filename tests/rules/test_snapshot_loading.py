"""Each snapshot takes megabytes, so more targets must not make a run read more of them."""

import subprocess
import sys

PROGRAM = """
import sys
from pathlib import Path
from paddle_upgrade.core.settings import Settings
from paddle_upgrade.pipeline.runner import run_pipeline

sys.addaudithook(lambda event, args: event == "open" and str(args[0]).endswith(".tsv") and print(Path(args[0]).stem))
run_pipeline([sys.argv[1]], Settings("3.1", jobs=1))
"""


def test_a_run_reads_only_the_legacy_snapshot_its_target_and_the_bounding_targets(tmp_path):
    source = "import paddle\nimport paddle.fluid as fluid\ny = fluid.layers.concat([x, x])\npaddle.NPUPlace(0)\n"
    (tmp_path / "main.py").write_text(source)
    process = subprocess.run([sys.executable, "-c", PROGRAM, tmp_path], capture_output=True, text=True, check=True)
    assert sorted(process.stdout.split()) == ["1.8.5", "2.6.2", "3.1.1", "3.3.1"]
