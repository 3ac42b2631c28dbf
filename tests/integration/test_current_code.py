"""Code written for Paddle 3 gets no false findings, even if a few old names are left in it."""

import pytest

INDEXED = "import paddle\n\ndef first(x):\n    return paddle.mean(x)[0], paddle.optimizer.Unreleased\n"


@pytest.mark.parametrize(
    "source",
    [
        "from paddle.common_ops_import import LayerHelper, convert_dtype\nLayerHelper(convert_dtype('int32'))\n",
        "from paddle.base import core\ncore.nvprof_nvtx_push('step')\ncore.get_cuda_device_count()\n",
        "import paddle\npaddle.base.core.ProcessGroupNCCL.create(paddle.base.libpaddle.NCCLConfig)\n",
        "from paddle.distributed.fleet import fleet\nfleet.worker_index()\n",
    ],
)
def test_names_that_paddle_3_has_are_left_alone(upgrade, source):
    assert upgrade(source).findings == []


def test_only_the_fallback_to_fluid_goes(upgrade):
    start = "try:\n    from paddle.base import core\nexcept ImportError:\n"
    rest = "IS_DENSE = hasattr(core.VarDesc.VarType, 'DENSE_TENSOR')\n" + INDEXED
    result = upgrade(start + "    from paddle.fluid import core\n" + rest)
    assert [finding.rule for finding in result.findings] == ["fluid.import"]
    assert result.main.startswith(start)
    assert result.main.endswith(rest)


@pytest.mark.parametrize(("new_files", "is_current"), [(1, False), (2, True)])
def test_a_leftover_does_not_make_a_project_old_if_more_files_need_paddle_3(upgrade, new_files, is_current):
    new = {f"new_{n}.py": "import paddle\nimport main\npaddle.msort\n" for n in range(new_files)}
    result = upgrade({**new, "main.py": INDEXED + "\ndef join(x):\n    return paddle.fluid.layers.concat(x)\n"})
    assert "paddle.concat(x)" in result.main
    assert result.main.startswith(INDEXED) == is_current


def test_a_subclass_of_a_current_layer_is_left_alone(upgrade):
    source = "import paddle\n\nclass Head(paddle.nn.Layer):\n    def __init__(self):\n        super().__init__()\n"
    assert upgrade(source).findings == []


AMBIGUOUS_CALLS = [
    "paddle.logical_not(x, value)",
    "paddle.logical_and(x, x, value)",
    "paddle.uniform([2])",
    "paddle.vsplit(x, value)",
    "paddle.nn.Dropout(0.5, value)",
    "paddle.nn.Embedding(4, 3, None, value)",
    "paddle.distributed.alltoall(x, value)",
]


@pytest.mark.parametrize("call", AMBIGUOUS_CALLS)
def test_call_that_runs_on_the_target_is_not_edited_without_a_legacy_name(upgrade, call):
    assert upgrade(f"import paddle\n\ndef run(x, value):\n    return {call}\n").findings == []


@pytest.mark.parametrize("call", AMBIGUOUS_CALLS)
def test_the_same_call_is_edited_in_a_program_with_legacy_names(upgrade, call):
    header = "import paddle\n\npaddle.seed(0)\npaddle.fluid.CPUPlace()\n"
    assert call not in upgrade(f"{header}\ndef run(x, value):\n    return {call}\n").main
