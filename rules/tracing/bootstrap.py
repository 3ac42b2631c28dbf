"""`python bootstrap.py CONFIG` loads this package under a private name, which no module of a project can shadow."""

import importlib
import importlib.util
import os
import sys

_PACKAGE_NAME = "_paddle_upgrade_tracing"

if __name__ == "__main__":
    del sys.path[0]
    spec = importlib.util.spec_from_file_location(_PACKAGE_NAME, os.path.join(os.path.dirname(__file__), "__init__.py"))
    assert spec is not None
    sys.modules[_PACKAGE_NAME] = importlib.util.module_from_spec(spec)
    importlib.import_module(f"{_PACKAGE_NAME}.runner").run_traced_script(sys.argv[1])
