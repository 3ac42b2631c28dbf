"""The cached search agrees with the exhaustive one."""

import random

import pytest

from paddle_upgrade.core.graph_search import can_reach, find_reachable


@pytest.mark.parametrize("seed", range(20))
def test_can_reach_agrees_with_find_reachable(seed):
    generator = random.Random(seed)
    nodes = list("abcdefghijkl")
    successors = {node: generator.choices(nodes, k=generator.randrange(3)) for node in nodes}
    goals, cache = set(generator.sample(nodes, 2)), {}
    for node in generator.sample(nodes, len(nodes)):
        expected = not goals.isdisjoint(find_reachable([node], successors.get))
        assert can_reach(node, successors.get, goals.__contains__, cache) == expected
