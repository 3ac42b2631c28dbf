"""Deleted lines leave no extra blank lines, and do not change how Python reads the start of the file."""

import json

import pytest
from support.command_line import notebook

IMPORT = "import paddle.fluid\n"


@pytest.mark.parametrize(
    ("original", "expected"),
    [
        (f"import os\n\n{IMPORT}\n\nx = 1\n", "import os\n\n\nx = 1\n"),
        (f"import os\n\n\n{IMPORT}\n{IMPORT}{IMPORT}\nx = 1\n", "import os\n\n\nx = 1\n"),
        (f"import os\n{IMPORT}\n\nx = 1\n", "import os\n\n\nx = 1\n"),
        (f"import os\n\n{IMPORT}import re\n", "import os\n\nimport re\n"),
        (f"{IMPORT}\nimport os\n", "import os\n"),
        (f"import os\n\n{IMPORT}", "import os\n"),
    ],
)
def test_blank_lines_are_collapsed(upgrade, original, expected):
    assert upgrade(original).main == expected


def test_blank_lines_of_other_cells_are_kept(upgrade):
    result = upgrade({"main.ipynb": notebook("import os\n\n", f"{IMPORT}\nx = 1\n\n{IMPORT}", "\ny = 2")})
    cells = ["".join(cell["source"]) for cell in json.loads(result["main.ipynb"])["cells"]]
    assert cells == ["import os\n\n", "x = 1\n", "\ny = 2"]


@pytest.mark.parametrize(
    ("original", "expected"),
    [
        (f"#!/bin/python\n{IMPORT}# coding: latin-1\n", "#!/bin/python\n\n# coding: latin-1\n"),
        (f"{IMPORT}# coding: latin-1\n", "\n\n# coding: latin-1\n"),
        (f"{IMPORT}# comment\n# coding: unknown\n", "\n# comment\n# coding: unknown\n"),
        ("import paddle.fluid  # coding: latin-1\n", "\n\n# coding: latin-1\n"),
        (f"{IMPORT}#!/bin/python\n", "\n#!/bin/python\n"),
        (f"{IMPORT}# coding: utf-8\n", "# coding: utf-8\n"),
        (f"# coding: latin-1\n{IMPORT}", "# coding: latin-1\n"),
        (f"\n# coding: latin-1\n{IMPORT}", "\n# coding: latin-1\n"),
    ],
)
def test_shebang_and_encoding_are_unchanged(upgrade, original, expected):
    assert upgrade({"main.py": f"{original}x = 'é'\n".encode()}).main == f"{expected}x = 'é'\n"
