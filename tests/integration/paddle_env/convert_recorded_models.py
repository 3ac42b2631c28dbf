"""Converts each given model of fixtures/saved_models, and prints how it compares with its recorded outputs."""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from conversion import check_converted, convert_model
from conversion.errors import ConversionError

results = {}
for source in map(Path, sys.argv[2:]):
    with tempfile.TemporaryDirectory() as directory:
        for sample_file in source.glob("*.npz"):
            shutil.copy(sample_file, directory)
        try:
            model = next(convert_model.run_step({"source": str(source)}, Path(directory)))
            request = {"model": model, "recorded_count": 2, "sample_file": None}
            *_, results[source.name] = check_converted.run_step(request, Path(directory))
        except ConversionError as error:
            results[source.name] = {"error": str(error)}
Path(sys.argv[1]).write_text(json.dumps(results))
