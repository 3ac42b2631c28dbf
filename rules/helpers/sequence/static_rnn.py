"""StaticRNN, built on the while operator since Paddle dropped the ones that it used."""

from __future__ import annotations

import contextlib
from typing import Any, Iterator, Sequence

import paddle

from ..base.dynamic_shapes import _fill_batch
from .lod_layout import _get_row_count, _strip_lod
from .step_loops import _join_steps, _StepLoop, _unwrap_single_output


class StaticRNN:
    """The 1.x StaticRNN: the `step()` block runs once for each item along the first axis of its inputs."""

    def __init__(self, name: str | None = None) -> None:
        self.seq_len = -1
        self.outputs: list[paddle.Tensor] = []
        self._sources: dict[str, paddle.Tensor] = {}
        self._collected: list[tuple[paddle.Tensor, Sequence[int]]] = []

    @contextlib.contextmanager
    def step(self) -> Iterator[None]:
        self._loop = _StepLoop()
        with self._loop.enter_body():
            yield
            if not self._sources:
                raise ValueError("StaticRNN needs a step_input")
        self.outputs = [_join_steps(values, [self.seq_len, *shape], stack=True) for values, shape in self._collected]

    def step_input(self, x: paddle.Tensor) -> paddle.Tensor:
        source = self._get_outer_variable(x)
        if not self._sources:
            self.seq_len = x.shape[0]
            with self._loop.enter_outer_block():
                steps = _get_row_count(source)
            self._loop.continue_if(paddle.less_than(self._loop.next_index, steps))
        item = paddle.gather(source, self._loop.index)
        # 1.x had no 0-D tensors, so the items of a vector keep shape [1].
        if len(x.shape) > 1:
            item = paddle.squeeze(item, 0)
        item = _strip_lod(item)
        self._sources[item.name] = source
        return item

    def memory(
        self,
        init: paddle.Tensor | None = None,
        shape: Sequence[int] | None = None,
        batch_ref: paddle.Tensor | None = None,
        init_value: float = 0.0,
        init_batch_dim_idx: int = 0,
        ref_batch_dim_idx: int = 1,
    ) -> paddle.Tensor:
        if init is not None:
            return self._loop.add_state(init)
        if shape is None or batch_ref is None:
            raise ValueError("a memory needs init, or shape and batch_ref")
        reference = self._get_outer_variable(batch_ref)
        with self._loop.enter_outer_block():
            init = _fill_batch(reference, ref_batch_dim_idx, shape, init_value, reference.dtype, init_batch_dim_idx)
        return self._loop.add_state(init)

    def update_memory(self, mem: paddle.Tensor, var: paddle.Tensor) -> None:
        self._loop.update_state(mem, var)

    def step_output(self, o: paddle.Tensor) -> None:
        self._collected.append((self._loop.collect_output(o), o.shape))

    def output(self, *outputs: paddle.Tensor) -> None:
        for output_tensor in outputs:
            self.step_output(output_tensor)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return _unwrap_single_output(self.outputs)

    def _get_outer_variable(self, x: paddle.Tensor) -> paddle.Tensor:
        """`x` as the enclosing block sees it: there, a step input refers to its whole sequence."""
        return self._sources[x.name] if x.name in self._sources else self._loop.hoist_variable(x)
