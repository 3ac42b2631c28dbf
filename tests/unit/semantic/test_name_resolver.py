"""Names are resolved as Python resolves them."""

import pytest

from paddle_upgrade.core import findings
from paddle_upgrade.syntax.parsed_source import ParsedSource


@pytest.mark.parametrize(
    ("imports", "name"),
    [
        ("import paddle", "paddle.fluid.layers.concat"),
        ("import paddle.fluid", "paddle.fluid.layers.concat"),
        ("import paddle.fluid as fluid", "fluid.layers.tensor.concat"),
        ("from paddle import fluid as pf", "pf.layers.concat"),
        ("import paddle.fluid.layers as L", "L.concat"),
        ("from paddle.fluid.layers import concat as join", "join"),
        ("from paddle.fluid.layers import *", "concat"),
        ("from paddle.fluid import *", "layers.concat"),
        ("import paddle.fluid as fluid\nL = fluid.layers", "L.concat"),
        ("import paddle.fluid as fluid", "getattr(fluid.layers, 'concat')"),
        ("import paddle.base as fluid", "fluid.layers.concat"),
    ],
)
def test_every_spelling_gives_the_same_code(upgrade, imports, name):
    result = upgrade(f"{imports}\ndef f(a):\n    return {name}(input=a, axis=1)\n")
    assert result.main == "import paddle\ndef f(a):\n    return paddle.concat(x=a, axis=1)\n"


@pytest.mark.parametrize(
    "use",
    [
        "def f(layers):\n    return layers.relu(1)",
        "def f():\n    layers = object()\n    return layers.relu(1)",
        "x = [layers.relu(1) for layers in ()]",
        "f = lambda layers: layers.relu(1)",
        "layers = object()\nx = layers.relu",
        "x = other.layers.relu",
        "x = 'layers.relu(1)'  # layers.relu(2)",
        "def f():\n    try:\n        pass\n    except OSError as layers:\n        layers.relu()",
    ],
)
def test_shadowed_names_strings_and_comments_stay(upgrade, use):
    assert upgrade(f"from paddle.fluid import layers\n{use}\n").main == f"{use}\n"


def test_names_that_another_module_passes_on(upgrade):
    result = upgrade(
        {
            "backend.py": "import paddle.fluid as fluid\nfrom paddle.fluid.layers import concat\nSIZE = 1\n",
            "main.py": "from backend import SIZE, concat\ndef f(a):\n    return concat(input=a)\n",
            "star.py": "from backend import *\ndef f(a):\n    return fluid.layers.concat(a)\n",
            "dotted.py": "import backend\ndef f(a):\n    return backend.fluid.layers.concat(a)\n",
        }
    )
    assert result["backend.py"] == "SIZE = 1\n"
    assert result.main == "from backend import SIZE\nimport paddle\ndef f(a):\n    return paddle.concat(x=a)\n"
    assert result["star.py"] == "from backend import *\nimport paddle\ndef f(a):\n    return paddle.concat(a)\n"
    assert result["dotted.py"] == "import backend\nimport paddle\ndef f(a):\n    return paddle.concat(a)\n"


def test_a_module_kept_on_self(upgrade):
    result = upgrade("""
        import paddle.fluid as fluid
        class Net:
            def __init__(self):
                self.ops = fluid.layers
            def run(self, a):
                return self.ops.concat(input=a)
        """)
    assert "        pass\n" in result.main
    assert "return paddle.concat(x=a)" in result.main


def test_a_function_as_a_value_keeps_its_old_parameters(upgrade):
    result = upgrade("import paddle.fluid as fluid\ndef f(g=fluid.layers.concat, h=fluid.layers.relu): ...\n")
    assert "g=paddle_legacy.concat, h=F.relu" in result.main
    assert "def concat(input" in result["paddle_legacy.py"]


def test_a_users_own_method_of_a_legacy_name_stays(upgrade):
    result = upgrade("""
        import paddle.fluid as fluid
        class Base(fluid.dygraph.Layer): ...
        class Net(Base): ...
        class Table(fluid.dygraph.Layer):
            def sublayers(self, deep): ...
        def f(anything):
            return Net().sublayers(True), Table().sublayers(True), anything.sublayers(True)
        """)
    assert "return Net().sublayers(), Table().sublayers(True), anything.sublayers(True)" in result.main


def test_hasattr_keeps_its_answer_and_eval_is_marked(upgrade):
    result = upgrade("""
        import paddle.fluid as fluid
        def f(name):
            if hasattr(fluid.layers, 'relu') and not hasattr(fluid, 'nothing'):
                return eval('fluid.layers.' + name)
        """)
    assert "if True and not False:" in result.main
    assert [finding.rule for finding in result.filter_findings(findings.REVIEW)] == ["fluid.eval"]


def test_dotted_paths_in_strings_follow_their_helper_or_are_marked(upgrade):
    result = upgrade("""
        import paddle.fluid as fluid
        OPERATOR = 'paddle.fluid.layers.matrix_nms'
        print('paddle.fluid.layers')
        patch('paddle.fluid.layers.pool2d')
        """)
    assert 'OPERATOR = paddle_legacy.matrix_nms.__module__ + ".matrix_nms"' in result.main.replace("'", '"')
    assert [finding.rule for finding in result.filter_findings(findings.REVIEW)] == ["fluid.eval"]


@pytest.mark.parametrize(
    "code",
    [
        "import paddle.fluid as fluid\nL, D = fluid.layers, fluid.dygraph\ndef f(a):\n    return L.concat(input=a)",
        "import paddle.fluid as fluid\ndef f(a):\n    return getattr(fluid.layers, 'concat', None)(input=a)",
        "class A:\n    import paddle.fluid.layers as L\n    def f(self, a):\n        return self.L.concat(input=a)",
        "def load():\n    global L\n    import paddle.fluid.layers as L\ndef f(a):\n    return L.concat(input=a)",
        "from paddle import fluid\ndef f(a):\n    return fluid.layers.concat(input=a)\nf(1)\ndel fluid",
        "try:\n    from paddle.fluid.layers import concat\nexcept ImportError:\n    from paddle import concat\n"
        "def f(a):\n    return concat(input=a)",
    ],
)
def test_roundabout_names_leave_nothing_undefined(upgrade, code):
    result = upgrade(code + "\n")
    assert "return paddle.concat(x=a)" in result.main
    assert "fluid" not in result.main
    assert ParsedSource(result.main).module_scope.bindings["paddle"]


@pytest.mark.parametrize(
    ("use", "advice"),
    [
        ("fluid.layers.relu = a", "patches fluid"),
        ("return fluid.layers.__dict__[a]", "at run time"),
    ],
)
def test_uses_that_no_rename_can_keep_are_marked(upgrade, use, advice):
    result = upgrade(f"import paddle.fluid as fluid\ndef f(a):\n    {use}\n")
    assert [advice in finding.message for finding in result.filter_findings(findings.REVIEW)] == [True]
    assert "import paddle.fluid" not in result.main


def test_compared_class_has_the_spelling_of_its_constructor(upgrade):
    result = upgrade(
        "import paddle.fluid as fluid\nIS_SAME = type(fluid.dygraph.Linear(1, 2)) == fluid.dygraph.Linear\n"
    )
    assert "type(paddle_legacy.Linear(1, 2)) == paddle_legacy.Linear" in result.main
