"""Arguments are bound by the legacy signature, and their style and layout are preserved."""

import textwrap

import pytest

from paddle_upgrade.core import findings

HEADER = "import paddle\nimport paddle.nn.functional as F\n"


@pytest.fixture
def rewrite_body(upgrade):
    def upgrade_body(code):
        indented = textwrap.indent(textwrap.dedent(code).strip("\n"), "    ")
        result = upgrade(f"{HEADER}from paddle.fluid import layers\ndef f(a, b):\n{indented}\n")
        return textwrap.dedent(result.main.partition("def f(a, b):\n")[2]).rstrip("\n")

    return upgrade_body


@pytest.mark.parametrize(
    ("original", "expected"),
    [
        ("layers.concat(input=a, axis=1)", "paddle.concat(x=a, axis=1)"),
        ("layers.concat(a, 1)", "paddle.concat(a, 1)"),
        ("layers.concat(axis=b(), input=a())", "paddle.concat(axis=b(), x=a())"),
        ("layers.softmax(a, True, None, 1)", "F.softmax(a, name=None, axis=1)"),
        ("layers.leaky_relu(a)", "F.leaky_relu(a, negative_slope=0.02)"),
        ("layers.softmax(a, use_cudnn=b)", "F.softmax(a)"),
        ("layers.softmax(a, use_cudnn=b())", "paddle_legacy.softmax(a, use_cudnn=b())"),
        ("layers.softmax(*a, **b)", "paddle_legacy.softmax(*a, **b)"),
        ("layers.relu(*a)", "F.relu(*a)"),
        ("layers.concat(input=[layers.relu(x=a), b(input=a)])", "paddle.concat(x=[F.relu(x=a), b(input=a)])"),
        ("layers.concat(x for x in a)", "paddle.concat((x for x in a))"),
        ("layers.concat((a := b))", "paddle.concat((a := b))"),
        ("x = f'{layers.softmax(input=a)!r:>5}'", "x = f'{F.softmax(x=a)!r:>5}'"),
        ("x = '层' + str(layers.softmax(input='层'))", "x = '层' + str(F.softmax(x='层'))"),
        ("x = 2 ** paddle.compat.floor_division(a + 1, -b)", "x = 2 ** ((a + 1) // -b)"),
        ("x = paddle.compat.floor_division(a if b else 1, b * 2).real", "x = ((a if b else 1) // (b * 2)).real"),
        ("x = [paddle.compat.floor_division(a, b)]", "x = [a // b]"),
        ("if layers.relu(a): x = layers.relu(b); y = 1", "if F.relu(a): x = F.relu(b); y = 1"),
    ],
)
def test_single_line_call(rewrite_body, original, expected):
    assert rewrite_body(original) == expected


@pytest.mark.parametrize(
    ("original", "expected"),
    [
        (
            """
            x = layers.softmax(input=a,
                               axis=b(1,
                                      2))
            """,
            """
            x = F.softmax(x=a,
                          axis=b(1,
                                 2))
            """,
        ),
        (
            """
            x = layers.softmax(  # first
                input=a,  # second
                # third
                use_cudnn=False,  # fourth
                axis=0  # last
            )
            """,
            """
            x = F.softmax(  # first
                x=a,  # second
                # third
                # fourth
                axis=0  # last
            )
            """,
        ),
        (
            """
            x = layers.softmax(
                a,
                use_cudnn=True,
            )
            """,
            """
            x = F.softmax(
                a,
            )
            """,
        ),
        (
            """
            x = paddle.compat.floor_division(a  # why
                                             + 1, b)
            """,
            """
            x = (a  # why
                 + 1) // b
            """,
        ),
        (
            """
            x = paddle.compat.floor_division(a,  # why
                                             b)
            """,
            """
            # why
            x = a // b
            """,
        ),
        (
            '''
            x = layers.concat(b("""text
                                stays"""),
                              1)
            y = layers.relu(b("""text
                            stays"""))
            ''',
            '''
            x = paddle.concat(b("""text
                                stays"""),
                              1)
            y = F.relu(b("""text
                            stays"""))
            ''',
        ),
        (
            """
            a_long_name_of_a_result = layers.hard_sigmoid(layers.leaky_relu(a), name=b)
            """,
            """
            a_long_name_of_a_result = F.hardsigmoid(
                F.leaky_relu(a, negative_slope=0.02), name=b, slope=0.2)
            """,
        ),
    ],
)
def test_multiline_layout(rewrite_body, original, expected):
    assert rewrite_body(original) == textwrap.dedent(expected).strip("\n")


@pytest.mark.parametrize(
    ("call", "kind"),
    [
        ("relu(a)", findings.RENAMED),
        ("concat(input=a)", findings.ARGUMENT_RENAMED),
        ("softmax(a, use_cudnn=True)", findings.ARGUMENT_DROPPED),
        ("softmax(**a)", findings.HELPER),
        ("softmax(a, colour=1)", findings.REVIEW),
        ("no_such_layer(a)", findings.REVIEW),
    ],
)
def test_finding_kind(upgrade, call, kind):
    result = upgrade(f"import paddle\ndef f(a):\n    return paddle.fluid.layers.{call}\n")
    assert [(finding.kind, finding.line, finding.column) for finding in result.findings] == [(kind, 3, 12)]
