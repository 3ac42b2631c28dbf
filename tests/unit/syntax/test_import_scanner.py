"""Imports are found in every form, and only where the syntax tree has them."""

import ast
import random

import pytest

from paddle_upgrade.syntax.import_scanner import list_imported_modules, scan_imports

IMPORT_FORMS = [
    "import os; import net",
    "try: import net\nexcept ImportError: raise",
    "if True: import net",
    "from net \\\n    import name",
    "from . import (  # networks (static)\nnet,\n)",
    "\fimport net",
    "lazy import net",
    "def load():\n    match 1:\n        case 1:\n            import net",
    "try:\n    import net\nfinally:\n    pass",
]
OTHER_STATEMENTS = ['"""\nimport text\nvalue\n"""', "# import comment", "important = [\nx]", "@f\ndef g(): pass"]


def scan_names(text):
    return [module.name for module in scan_imports(text).modules]


@pytest.mark.parametrize(
    "statement", [*IMPORT_FORMS, "importlib.import_module('net')", "x = __import__('net')", "import net\nprint 'a'"]
)
def test_import_is_found(statement):
    assert "net" in scan_names(f"{statement}\nvalue = 1\n")


def test_prefix_gives_the_imports_of_the_whole_tree():
    generator = random.Random(11)
    for _ in range(300):
        text = "\n".join(generator.choices(IMPORT_FORMS + OTHER_STATEMENTS * 3, k=6))
        statements = [node for node in ast.walk(ast.parse(text)) if isinstance(node, (ast.Import, ast.ImportFrom))]
        expected = [module for statement in statements for module in list_imported_modules(statement)]
        assert sorted(scan_imports(text).modules) == sorted(expected), text


def test_search_path_entries_are_in_source_order():
    text = "import sys\n# sys.path.append('no')\nsys.path.insert(0, os.path.join(\n    here, '..', 'lib'))\n"
    assert scan_imports(text).search_path_entries == [["..", "lib"]]


def test_dynamically_imported_module_joins_its_entry_script(upgrade):
    network = "import paddle.fluid as fluid\n\ndef run():\n    fluid.Executor(None).run()\n"
    result = upgrade({"net.py": network, "main.py": "import importlib\nm = importlib.import_module('net')\nm.run()\n"})
    assert "enable_static(" in result.main
