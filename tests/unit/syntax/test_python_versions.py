"""Python 2 is refused by name, and the syntax of recent versions is upgraded."""

import pytest

FLUID = "import paddle.fluid as fluid\n"


@pytest.mark.parametrize(
    "statement",
    [
        "print 'loss'",
        "exec code",
        "raise ValueError, 'text'",
        "mode = 0755",
        "size = 1L",
        "text = ur'a'",
        "f = lambda (a, b): a",
        "differs = a <> b",
        "try: pass\nexcept IOError, error: pass",
        "try: pass\nexcept (IOError, KeyError), e: pass",
    ],
)
def test_python_2_file_is_named_with_converter(upgrade, statement):
    source = f"{FLUID}{statement}\n"
    result = upgrade(source)
    [error] = result.filter_findings("error")
    assert error.message.startswith("Python 2 code")
    assert "lib2to3" in error.message
    assert result.main == source


@pytest.mark.parametrize("classes", ["IOError, KeyError", "IOError, timeout", "(IOError, errors)"])
def test_tuple_of_exception_classes_is_not_python_2(upgrade, classes):
    result = upgrade(f"{FLUID}from socket import timeout\ntry: fluid.layers.exp(x)\nexcept {classes}: pass\n")
    assert "paddle.exp(x)" in result.main


@pytest.mark.parametrize(
    "template",
    [
        "def f[T: {}](x: T): pass",
        "class C[T = {}]: pass",
        "def f[T: ({}, int)](): pass",
        "type Batch = list[{}]",
        "def f(rows): return [*row for row in rows if isinstance(row, {})]",
        "def f(rows): return {{**row for row in rows if isinstance(row, {})}}",
    ],
)
def test_reference_in_recent_syntax_is_upgraded(upgrade, template):
    result = upgrade(FLUID + template.format("fluid.Executor") + "\n")
    assert "fluid" not in result.main
    assert "Executor" in result.main


def test_type_parameter_hides_module_alias(upgrade):
    assert "paddle.nn.functional.relu(x)" in upgrade(FLUID + "def f[F](x): return fluid.layers.relu(x)\n").main
