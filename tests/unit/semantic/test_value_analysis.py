"""The value analysis finds what may flow into an expression, whatever the order of the queries."""

import ast
import random

import pytest
from support.analysis import get_probed_expression, load_project

from paddle_upgrade.semantic.abstract_values import DTYPES, Trait, broadcast_ranks, get_rank_bit, shift_ranks

HEADER = """\
import numpy as np
import paddle.fluid as fluid
from paddle.fluid import layers
from paddle.fluid.dygraph import Layer, Linear, to_variable
integers = to_variable(np.array([1, 2], 'int64'))
floats = to_variable(np.ones((2, 3), 'float32'))
"""


def infer_probed_value(directory, source, **other_sources):
    sources = {f"{name}.py": text for name, text in other_sources.items()}
    project, module = load_project(directory, {"main.py": HEADER + source, **sources})
    return project.values.infer_value(module, get_probed_expression(module))


@pytest.mark.parametrize(
    ("source", "expected_dtype"),
    [
        ("probe(integers * 2)", Trait.INTEGER),
        ("probe(layers.reduce_sum(integers))", Trait.INTEGER),
        ("probe(integers.astype('float32'))", Trait.FLOAT),
        ("probe(layers.topk(floats, 1)[1])", Trait.INTEGER),
        ("values, indices = layers.topk(floats, 1)\nprobe(values)", Trait.FLOAT),
        ("batch = {'a': integers, 'b': floats}\nprobe(batch['b'])", Trait.FLOAT),
        (
            "batch = {'a': integers, 'b': floats}\nfor key, item in batch.items():\n    probe(item)",
            Trait.INTEGER | Trait.FLOAT,
        ),
        ("items = []\nitems.append(integers)\nprobe([item for item in items][0])", Trait.INTEGER),
        ("for index, (a, b) in enumerate(zip([floats], [integers])):\n    probe(b)", Trait.INTEGER),
        ("def f(x):\n    probe(x)\nf(integers)", Trait.INTEGER),
        ("def f():\n    yield floats, integers\nfor x, y in f():\n    probe(y)", Trait.INTEGER),
        ("class Net(Layer):\n    def forward(self, x):\n        probe(x)\nnet = Net()\nnet(integers)", Trait.INTEGER),
        ("class A:\n    def __init__(self, x):\n        self.x = x\nprobe(A(integers).x)", Trait.INTEGER),
        ("total = 0\nfor _ in range(3):\n    total += floats\nprobe(total)", Trait.FLOAT),
        ("x = integers\nx = layers.cast(x, 'float32')\nprobe(x)", Trait.FLOAT),
        ("probe(Linear(3, 2)(floats))", Trait.FLOAT),
        ("def f(mask):\n    probe(layers.reduce_sum(mask))", Trait.UNKNOWN_DTYPE),
        ("def f(mask):\n    probe(layers.reduce_sum(mask) * floats)", Trait.FLOAT),
    ],
)
def test_dtype_of_tensor(tmp_path, source, expected_dtype):
    value = infer_probed_value(tmp_path, source)
    assert value.may_be(Trait.TENSOR)
    assert value.traits & DTYPES == expected_dtype


def test_argument_flows_through_another_file(tmp_path):
    library = "import paddle\ndef first(pair):\n    return pair[0]\n"
    value = infer_probed_value(tmp_path, "from library import first\nprobe(first((integers, floats)))", library=library)
    assert value.traits & DTYPES == Trait.INTEGER


@pytest.mark.parametrize(
    ("expression", "expected_rank"),
    [("integers", 1), ("floats[0]", 1), ("floats[0, 1]", 0), ("floats[:, 1] * 2", 1), ("floats.numpy()", 2)],
)
def test_rank(tmp_path, expression, expected_rank):
    assert infer_probed_value(tmp_path, f"probe({expression})").ranks == get_rank_bit(expected_rank)


def test_long_assignment_chain_does_not_overflow_the_stack(tmp_path):
    chain = "".join(f"x{index + 1} = x{index} + 1\n" for index in range(2000))
    assert infer_probed_value(tmp_path, f"x0 = integers\n{chain}probe(x2000)").may_be(Trait.INTEGER)


def test_recursive_container_terminates(tmp_path):
    source = "tree = integers\nfor _ in range(3):\n    tree = [tree, {'child': tree}]\nprobe(tree[0])"
    assert infer_probed_value(tmp_path, source).may_be(Trait.INTEGER)


@pytest.mark.parametrize("seed", range(8))
def test_results_do_not_depend_on_query_order(tmp_path, seed):
    generator = random.Random(seed)
    templates = ["{} + {}", "[{}, {}]", "{}[0] * {}", "merge({}, {})", "{} if flag else {}", "layers.concat([{}, {}])"]
    names = ["integers", "floats", "a", "b", "c", "2.0"]
    lines = []
    for _ in range(12):
        expression = generator.choice(templates).format(generator.choice(names[:5]), generator.choice(names))
        lines.append(f"    {generator.choice('abc')} = {expression}\n")
    source = f"{HEADER}def merge(x, y):\n    return x if flag else y\na = b = c = 0\nwhile flag:\n{''.join(lines)}"

    def infer_all_values(order_seed):
        project, module = load_project(tmp_path, {"main.py": source})
        nodes = list(enumerate(node for node in ast.walk(module.tree) if isinstance(node, ast.Name)))
        random.Random(order_seed).shuffle(nodes)
        return {index: project.values.infer_value(module, node)[:2] for index, node in nodes}

    assert infer_all_values(1) == infer_all_values(2)


def test_rank_arithmetic_matches_sets_of_ranks():
    generator = random.Random(0)
    for _ in range(200):
        first, second = (generator.sample(range(5), generator.randint(1, 3)) for _ in range(2))
        first_mask, second_mask = (sum(map(get_rank_bit, ranks)) for ranks in (first, second))
        assert broadcast_ranks(first_mask, second_mask) == sum({get_rank_bit(max(a, b)) for a in first for b in second})
        assert shift_ranks(first_mask, -2) == sum({get_rank_bit(max(rank - 2, 0)) for rank in first})
