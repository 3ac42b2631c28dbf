"""Every form of logical line is rewritten, and the text around the edit is preserved."""

import ast

import libcst
import pytest

from paddle_upgrade.core import findings
from paddle_upgrade.rewrite import line_parser

HEADER = "import paddle\n"
LEGACY_NAME, CURRENT_NAME = "paddle.fluid.layers.concat", "paddle.concat"
MARKER = "# TODO(paddle-upgrade)"
LINE_FORMS = [
    "if a:\n    pass\nelif NAME(a):  # comment\n    pass\n",
    "if (a and\n        NAME(a)):\n\n    # comment\n    pass\n",
    "if a: pass\nelse: b = NAME(a); c = 1;\n",
    "for b in NAME(a), a,: pass\nelse: NAME(a)\n",
    "while a: \\\n  NAME(a)\n",
    "try: NAME(a)\nexcept (A, NAME(a)) : NAME(a)\nexcept B  : NAME(a)\nelse: NAME(a)\nfinally: NAME(a)\n",
    "try:\n    pass\nexcept* NAME(a) as b:\n    pass\n",
    "with (NAME(a) as b,\n      c):\n    pass\n",
    "@decorate(NAME(a))\n# comment\n@(\n  other)\nasync def g(b=NAME(a), *, c=NAME(a)):\n    pass\n",
    "class C(Base, option=NAME(a)): pass\n",
    "match NAME(a):\n    # comment\n    case (\n        1\n    ) if NAME(a):\n        NAME(a)\n    case _: NAME(a)\n",
    "b = [1,\n  2]; c = NAME(a); d = '''\n  text'''\n",
    "b = 1; \\\nc = NAME(a)\n",
    "b = NAME(a) \\\n\nc = 1\n",
    "b = c[NAME(a):, NAME(a)]\n",
    "b = f'({NAME(a)!r:>{NAME(a)}}, # text'\n",
    "b = t'({NAME(a)}'\n",
    "b = [*NAME(c) for c in a if NAME(c)]\n",
    "b = {**NAME(a), '键': (NAME(a))}\n",
    "b = NAME(a)" + " + a" * 1900 + "\n",
    "b = [NAME(a)" + ", a + a" * 1900 + "]\n",
    "b = (NAME(a), " + "'text' " * 1900 + ")\n",
]


def indent_code(code, indent):
    return "".join(indent + line if line.strip() else line for line in code.splitlines(True))


@pytest.mark.parametrize("indent", ["", "  ", "\t"])
@pytest.mark.parametrize("code", LINE_FORMS, ids=range(len(LINE_FORMS)))
def test_only_the_name_changes(upgrade, code, indent):
    source = HEADER + ("def f(a):\n" if indent else "") + indent_code(code, indent)
    result = upgrade(source.replace("NAME", LEGACY_NAME)).main
    assert result.replace("paddle_legacy.enable_static()\n", "").endswith(
        source.removeprefix(HEADER).replace("NAME", CURRENT_NAME)
    )


@pytest.mark.parametrize(
    ("original", "expected"),
    [
        ("if a: pass\nelif NAME: pass\n", "if a: pass\nMARKER\nelif NAME: pass\n"),
        ("if a: pass\nelse: NAME\n", "if a: pass\nMARKER\nelse: NAME\n"),
        ("b = [1,\n     2]; NAME\n", "MARKER\nb = [1,\n     2]; NAME\n"),
        (
            "match a:\n  case 1:\n    NAME\n  case 2: pass\n",
            "match a:\n  case 1:\n    MARKER\n    NAME\n  case 2: pass\n",
        ),
    ],
)
def test_marker_precedes_the_logical_line(upgrade, original, expected):
    name = "paddle.fluid.layers.unheard_of(a)"
    lines = upgrade(f"{HEADER}def f(a):\n{indent_code(original, '    ')}".replace("NAME", name)).main.splitlines(True)
    lines = [line.partition(MARKER)[0] + "MARKER\n" if MARKER in line else line for line in lines[2:]]
    assert "".join(lines) == indent_code(expected, "    ").replace("NAME", name)


@pytest.mark.parametrize(
    "code",
    [
        "try:\n    pass\nexcept (KeyError, NAME):\n    pass\n",
        "try:\n    pass\nexcept (NAME, KeyError,) as error:\n    pass\n",
        "isinstance(a, (KeyError, (NAME)))\n",
        "ERRORS = NAME, KeyError\n",
    ],
)
def test_tuple_of_classes_is_flattened(upgrade, code):
    result = upgrade(
        f"{HEADER}def f(a):\n{indent_code(code, '    ')}".replace("NAME", "paddle.fluid.core.EnforceNotMet")
    )
    (classes,) = [node for node in ast.walk(ast.parse(result.main)) if isinstance(node, ast.Tuple)]
    assert {"KeyError", "ValueError", "paddle.base.core.EnforceNotMet"} <= set(map(ast.unparse, classes.elts))


def test_compound_import_splits_a_shared_line(upgrade):
    source = "import os; import paddle.fluid as fluid  # comment\ndef f(a):\n    return fluid.layers.softmax(*a)\n"
    result = upgrade({"library/module.py": source})
    fallback = "try:\n    from . import paddle_legacy\nexcept (ImportError, ValueError):\n    import paddle_legacy\n"
    assert result["library/module.py"].startswith("import os\n" + fallback.replace("try:", "try:  # comment"))


@pytest.mark.parametrize(
    "code", ["NAME" + " + a" * 2001, "[1, (NAME" + " or a" * 1100 + ")" + " or a" * 1100 + "]"], ids=["flat", "nested"]
)
def test_chain_that_would_crash_libcst_is_rejected(upgrade, code):
    result = upgrade(f"{HEADER}b = {code}\n".replace("NAME", LEGACY_NAME))
    (error,) = result.filter_findings(findings.ERROR)
    assert (error.line, error.message) == (2, "this statement has more than 2000 chained or nested operands; split it")


def test_statement_that_libcst_rejects_fails_only_its_file(upgrade, monkeypatch):
    parse_module = libcst.parse_module

    def reject_statement(source):
        return parse_module(source.replace("unsupported", "$"))

    monkeypatch.setattr(line_parser.cst, "parse_module", reject_statement)
    source = f"{HEADER}\nunsupported = {LEGACY_NAME}\n"
    result = upgrade({"main.py": source, "other.py": f"{HEADER}def f(a):\n    return {LEGACY_NAME}(a)\n"})
    (error,) = result.filter_findings(findings.ERROR)
    assert (error.line, error.message.partition(";")[0]) == (3, "libcst cannot parse this statement")
    assert result.main == source
    assert CURRENT_NAME in result["other.py"]
