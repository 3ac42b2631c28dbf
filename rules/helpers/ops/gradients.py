"""What backward() did in 1.x dygraph mode, for the tensors that a caller names."""

from __future__ import annotations

import contextlib
import weakref
from typing import Any, Iterator

import paddle


@contextlib.contextmanager
def replace_gradients(*owners: Any) -> Iterator[None]:
    """Let backward() replace, not add to, the gradients that it reaches in these layers, optimizers and tensors."""
    with contextlib.ExitStack() as stack:
        for tensor in _list_owned_tensors(owners):
            if tensor.is_leaf and not tensor.stop_gradient:
                # The hook runs once for each backward(), after all uses of the tensor have been summed.
                hook = tensor.register_hook(lambda _, tensor=tensor: tensor.clear_gradient())
                stack.callback(hook.remove)
        yield


def _list_owned_tensors(owner: Any) -> list[paddle.Tensor]:
    if paddle.is_tensor(owner):
        return [owner]
    if isinstance(owner, paddle.nn.Layer):
        return list(owner.parameters())
    if isinstance(owner, paddle.optimizer.Optimizer):
        return list(owner._parameter_list)
    if not isinstance(owner, (list, tuple)):
        # The project's own wrapper holds its optimizers or layers as attributes.
        attributes = getattr(owner, "__dict__", {}).values()
        owner = [value for value in attributes if isinstance(value, (paddle.nn.Layer, paddle.optimizer.Optimizer))]
    return [tensor for item in owner for tensor in _list_owned_tensors(item)]


def stop_earlier_uses(x: Any) -> None:
    """Let `x.stop_gradient`, as it is during backward(), also apply to the operations that have used `x` already."""
    if not isinstance(x, paddle.Tensor) or x.stop_gradient:
        return
    reference = weakref.ref(x)

    def block_gradient(gradient: paddle.Tensor) -> paddle.Tensor | None:
        tensor = reference()
        is_stopped = tensor is None or tensor.stop_gradient
        return (
            paddle.zeros_like(gradient) if is_stopped and gradient._is_initialized() and gradient.is_dense() else None
        )

    # A parameter outlives its backward pass, and needs the hook only once.
    if not getattr(x, "_stops_earlier_uses", False):
        x.register_hook(block_gradient)
    if isinstance(x, paddle.base.framework.Parameter):
        x._stops_earlier_uses = True


def copy_tensor(value: Any) -> Any:
    """Clone a tensor, so that it no longer shares memory with its base. Other values are returned as they are."""
    return value.clone() if paddle.is_tensor(value) else value
