"""Control flow that Paddle dropped or changed."""

from __future__ import annotations

import contextlib
from typing import Any, Callable, Iterator, Sequence

import paddle


def while_loop(
    cond: Callable[..., Any],
    body: Callable[..., Any],
    loop_vars: Sequence[Any],
    is_test: bool = False,
    name: str | None = None,
) -> Any:
    """A loop that leaves the tensors it starts from unchanged in dynamic mode."""
    if not paddle.in_dynamic_mode():
        return paddle.static.nn.while_loop(cond, body, loop_vars, is_test, name)
    while cond(*loop_vars).item():
        results = body(*loop_vars)
        loop_vars = results if isinstance(results, (list, tuple)) else [results]
    return loop_vars


class IfElse:
    """Sends each row of a batch through one of two branches, and puts the results back in order."""

    def __init__(self, cond: paddle.Tensor, name: str | None = None) -> None:
        mask = paddle.reshape(cond, [-1])
        self._rows = {True: paddle.nonzero(mask), False: paddle.nonzero(paddle.logical_not(mask))}
        self._outputs: dict[bool, list[paddle.Tensor]] = {True: [], False: []}
        self._branch: bool | None = None

    @contextlib.contextmanager
    def _enter_branch(self, branch: bool) -> Iterator[None]:
        self._branch = branch
        try:
            yield
        finally:
            self._branch = None

    def _get_open_branch(self) -> bool:
        if self._branch is None:
            raise ValueError("input() and output() belong inside true_block() or false_block()")
        return self._branch

    def true_block(self) -> contextlib.AbstractContextManager[None]:
        return self._enter_branch(True)

    def false_block(self) -> contextlib.AbstractContextManager[None]:
        return self._enter_branch(False)

    def input(self, x: paddle.Tensor) -> paddle.Tensor:
        if x.lod_level:
            raise NotImplementedError("IfElse no longer supports LoD input; pad them first")
        return paddle.gather(x, self._rows[self._get_open_branch()])

    def output(self, *outs: paddle.Tensor) -> None:
        self._outputs[self._get_open_branch()].extend(outs)

    def __call__(self) -> list[paddle.Tensor]:
        true_outputs, false_outputs = self._outputs[True], self._outputs[False]
        if not (true_outputs and false_outputs):
            return true_outputs or false_outputs
        if len(true_outputs) != len(false_outputs):
            raise ValueError("both branches of IfElse must have the same number of outputs")
        order = paddle.argsort(paddle.concat([self._rows[True], self._rows[False]]), axis=0)
        return [paddle.gather(paddle.concat(list(pair)), order) for pair in zip(true_outputs, false_outputs)]
