"""`python run_untraced.py SCRIPT OUTPUT` runs a driver on Paddle 1.8 with fixed seeds, and saves what it records."""

from __future__ import annotations

import importlib
import os
import random
import runpy
import sys
from typing import Any

import numpy as np
import paddle.fluid as fluid


def main() -> None:
    script, output_path = sys.argv[1:]
    sys.argv, sys.path[0] = [script], os.getcwd()
    support: Any = importlib.import_module("model_support")
    convert_value, values = support.record_value, []
    support.record_value = lambda value: values.append(convert_value(value))
    fluid.Program.random_seed = property(lambda program: 1, lambda program, seed: None)
    random.seed(0)
    np.random.seed(0)
    runpy.run_path(script, run_name="__main__")
    np.savez(output_path, *values)


if __name__ == "__main__":
    main()
