"""A method call whose arguments are unpacked cannot be bound to its rule."""

SOURCE = "import paddle.fluid as fluid\nfluid.enable_dygraph()\nlayer = fluid.dygraph.Linear(2, 2)\nlayer.{}\n"


def test_changed_method_with_unpacked_arguments_is_marked(upgrade):
    [review] = upgrade(SOURCE.format("set_dict(*arguments)")).filter_findings("review")
    assert review.rule == "method.set_dict"


def test_unchanged_method_with_unpacked_arguments_is_not_marked(upgrade):
    assert upgrade(SOURCE.format("forward(*arguments)")).filter_findings("review") == []
