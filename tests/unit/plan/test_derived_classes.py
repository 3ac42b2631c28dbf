import ast


def test_a_class_that_a_factory_builds_can_be_subclassed(upgrade):
    source = "import paddle.fluid as fluid\n\nclass AdamW(fluid.optimizer.AdamOptimizer):\n    pass\n"
    upgraded = upgrade(source, era="2.x")
    (subclass,) = (node for node in ast.parse(upgraded.main).body if isinstance(node, ast.ClassDef))
    assert f"class {subclass.bases[0].attr}(paddle.optimizer.Adam):" in upgraded["paddle_legacy.py"]
