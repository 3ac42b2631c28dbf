"""Training one model in several processes."""

from __future__ import annotations

import os
from typing import Any, Callable, Iterable, Iterator

import paddle


class DataParallel(paddle.DataParallel):
    """Data parallelism that, as in 1.x, allows parameters without a gradient. The strategy comes from the launcher."""

    def __init__(self, layers: paddle.nn.Layer, strategy: Any = None) -> None:
        super().__init__(layers, find_unused_parameters=True)


class ManualDataParallel(paddle.DataParallel):
    """The 1.x wrapper: `apply_collective_grads` sums the gradients of all ranks, however the loss was computed."""

    def __init__(self, layers: paddle.nn.Layer, strategy: Any = None) -> None:
        # The base class would reduce gradients during backward(), but only after a call of its own `forward`.
        paddle.nn.Layer.__init__(self, layers.full_name() + "_data_parallel")
        self._layers = layers

    def forward(self, *inputs: Any, **kwargs: Any) -> Any:
        return self._layers(*inputs, **kwargs)

    def scale_loss(self, loss: paddle.Tensor) -> paddle.Tensor:
        return loss / paddle.distributed.get_world_size()

    def apply_collective_grads(self) -> None:
        if paddle.distributed.get_world_size() > 1:
            for parameter in self._layers.parameters():
                if parameter.trainable and parameter.grad is not None:
                    paddle.distributed.all_reduce(parameter.grad)


def distributed_batch_reader(batch_reader: Callable[[], Iterable[Any]]) -> Callable[[], Iterator[Any]]:
    """Give this trainer its batch of each round; as in 1.x, an incomplete last round is dropped."""
    trainer_count = int(os.environ.get("PADDLE_TRAINERS_NUM", "1"))
    rank = int(os.environ.get("PADDLE_TRAINER_ID", "0"))
    if rank >= trainer_count:
        raise ValueError(f"PADDLE_TRAINER_ID is {rank}, but PADDLE_TRAINERS_NUM is {trainer_count}")
    rounds = paddle.batch(batch_reader, trainer_count, drop_last=True)
    return lambda: (batches[rank] for batches in rounds())
