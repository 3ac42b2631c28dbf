"""Reachability in a directed graph whose nodes are strings."""

from collections.abc import Callable, Iterable

type Successors = Callable[[str], Iterable[str]]


def find_reachable(start_nodes: Iterable[str], get_successors: Successors) -> set[str]:
    """The result includes `start_nodes`."""
    visited = set(start_nodes)
    worklist = list(visited)
    while worklist:
        new_nodes = [node for node in get_successors(worklist.pop()) if node not in visited]
        visited.update(new_nodes)
        worklist += new_nodes
    return visited


def can_reach(start: str, get_successors: Successors, is_goal: Callable[[str], bool], cache: dict[str, bool]) -> bool:
    """Stops at the nearest goal, and stores the result for every node that the search decides in `cache`."""
    if start in cache:
        return cache[start]
    predecessors: dict[str, str | None] = {start: None}
    queue = [start]
    for node in queue:
        if cache.get(node) or is_goal(node):
            path_node: str | None = node
            while path_node is not None:
                cache[path_node] = True
                path_node = predecessors[path_node]
            return True
        for successor in get_successors(node):
            if successor not in predecessors and cache.get(successor, True):
                predecessors[successor] = node
                queue.append(successor)
    cache.update(dict.fromkeys(queue, False))
    return False
