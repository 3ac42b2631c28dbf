"""The 1.x interface for several devices in one process, implemented on one device."""

from __future__ import annotations

import enum
import os
from typing import Any

import paddle


class ExecutionStrategy:
    """Accepts the 1.x scheduling options, none of which affects results; the executor now tunes itself."""

    def __init__(self) -> None:
        self.num_threads = 0
        self.use_cuda = True
        self.allow_op_delay = False
        self.num_iteration_per_drop_scope = 100
        self.num_iteration_per_run = 1
        self.use_experimental_executor = True
        self.use_thread_barrier = False


class GradientScaleStrategy(enum.Enum):
    """How the loss gradient was scaled over devices. The first two are the same on one device."""

    CoeffNumDevice = 0
    One = 1
    Customized = 2


def _require_one_device(use_cuda: bool, places: Any, build_strategy: Any) -> None:
    """Raises where 1.x would have trained on several devices."""
    if getattr(build_strategy, "num_trainers", 1) > 1:
        count, remedy = build_strategy.num_trainers, "start one trainer"
    elif places is not None:
        count, remedy = len(places) if isinstance(places, (list, tuple)) else 1, "pass one place in places="
    elif use_cuda:
        count, remedy = len(paddle.static.cuda_places()), "name one GPU in CUDA_VISIBLE_DEVICES"
    else:
        count, remedy = int(os.environ.get("CPU_NUM", "1")), "set CPU_NUM=1"
    if count > 1:
        raise RuntimeError(
            f"Paddle 1.x would have trained on {count} devices here, but a process now drives one; {remedy}, "
            "or port the training to paddle.distributed.launch and fleet"
        )


def with_data_parallel(
    program: Any,
    loss_name: str | None = None,
    build_strategy: Any = None,
    exec_strategy: Any = None,
    share_vars_from: Any = None,
    places: Any = None,
) -> Any:
    """The compiled program itself, which runs on the executor's device. Training on several devices raises."""
    if loss_name is not None:
        # The executor is not known yet; it is assumed to use a GPU if there is one.
        _require_one_device(paddle.device.cuda.device_count() > 0, places, build_strategy)
    return program


class ParallelExecutor:
    """Runs one program on one device, taking `fetch_list` first. Training on several devices raises."""

    device_count = 1

    def __init__(
        self,
        use_cuda: bool,
        loss_name: str | None = None,
        main_program: Any = None,
        share_vars_from: ParallelExecutor | None = None,
        exec_strategy: Any = None,
        build_strategy: Any = None,
        num_trainers: int = 1,
        trainer_id: int = 0,
        scope: Any = None,
    ) -> None:
        if num_trainers != 1:
            raise NotImplementedError("ParallelExecutor cannot join several trainers; use paddle.distributed.fleet")
        if loss_name is not None:
            _require_one_device(use_cuda, None, build_strategy)
        if share_vars_from is not None:
            scope = share_vars_from._scope
        self._scope: Any = paddle.static.global_scope() if scope is None else scope
        self._program = paddle.static.default_main_program() if main_program is None else main_program
        self._executor = paddle.static.Executor(paddle.static.cuda_places()[0] if use_cuda else paddle.CPUPlace())

    def run(self, fetch_list: Any, feed: Any = None, feed_dict: Any = None, return_numpy: bool = True) -> Any:
        return self._executor.run(self._program, feed, fetch_list, scope=self._scope, return_numpy=return_numpy)

    def drop_local_exe_scopes(self) -> None:
        """Temporary variables are now freed after every run."""


def memory_optimize(
    input_program: Any, skip_opt_set: Any = None, print_log: bool = False, level: int = 0, skip_grads: bool = True
) -> None:
    """Does nothing, as on 1.8: the executor frees memory by itself."""
