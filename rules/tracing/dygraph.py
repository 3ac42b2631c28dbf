"""Traces dygraph mode: parameters, layer calls, backward passes and optimizer steps."""

from __future__ import annotations

import sys
from typing import Any

import numpy as np

from .paddle_api import (
    get_base,
    get_eager_tensor_classes,
    get_storage,
    is_dynamic_mode,
    read_tensor,
    wrap_attribute,
    write_tensor,
)
from .parameters import Declaration, ParameterTracker, TrackedParameter
from .recorder import Recorder

_STEP_METHODS = ("step", "minimize", "apply_gradients", "apply_optimize", "_apply_optimize")


def _read_sparse_gradient(gradient: Any, shape: Any) -> Any:
    selected_rows = gradient.value().get_selected_rows()
    rows = read_tensor(selected_rows.get_tensor())
    if rows is None:
        return None
    dense = np.zeros(shape, rows.dtype)
    np.add.at(dense, list(selected_rows.rows()), rows)
    return dense


def _is_sparse(gradient: Any) -> bool:
    if hasattr(gradient, "is_selected_rows"):
        return bool(gradient.is_selected_rows())
    return bool(gradient.type == get_base().core.VarDesc.VarType.SELECTED_ROWS)


class DygraphTracer:
    def __init__(self, recorder: Recorder, tracker: ParameterTracker) -> None:
        self._recorder = recorder
        self._tracker = tracker
        # By id(), since a tensor is not hashable on every release. Holding an object keeps its id from being reused.
        self._parameters: dict[int, tuple[Any, TrackedParameter]] = {}
        self._layer_locations: dict[int, dict[str, Any]] = {}
        self._called_layers: dict[int, Any] = {}
        self._is_in_step = False

    def install(self) -> None:
        base, paddle = get_base(), sys.modules["paddle"]
        layer_class = getattr(base.dygraph, "Layer", None) or paddle.nn.Layer
        wrap_attribute(layer_class, "__init__", self._create_layer)
        wrap_attribute(layer_class, "__call__", self._call_layer)
        for tensor_class in get_eager_tensor_classes():
            if hasattr(tensor_class, "backward"):
                wrap_attribute(tensor_class, "backward", self._run_backward)
        modules: list[Any] = [getattr(base, "optimizer", None), getattr(paddle, "optimizer", None)]
        for optimizer_class in {module.Optimizer for module in modules if hasattr(module, "Optimizer")}:
            self._wrap_step_methods(optimizer_class)
            optimizer_class.__init_subclass__ = classmethod(lambda subclass: self._wrap_step_methods(subclass))
        self._recorder.before_finish.append(self._record_final_state)

    def add_parameter(self, tensor: Any, declaration: Declaration, is_copy: bool = False) -> None:
        parameter = self._tracker.add_parameter(tensor.name, lambda: get_storage(tensor), declaration, False, is_copy)
        if parameter:
            self._parameters[id(tensor)] = tensor, parameter

    def _get_tracked_parameters(self) -> list[TrackedParameter]:
        return [parameter for _, parameter in self._parameters.values()]

    def _create_layer(self, original: Any, layer: Any, *args: Any, **kwargs: Any) -> None:
        """The project's own layer classes need no location: their statements are traced."""
        forward_code = getattr(type(layer).forward, "__code__", None)
        is_own_class = forward_code and self._recorder.instrumenter.is_instrumented(forward_code.co_filename)
        self._layer_locations[id(layer)] = {} if is_own_class else self._recorder.get_location()
        original(layer, *args, **kwargs)

    def _call_layer(*args: Any, **kwargs: Any) -> Any:
        self, original, layer, *inputs = args  # Unnamed, since `kwargs` has the keywords of any forward().
        if id(layer) not in self._called_layers and self._recorder.is_active() and is_dynamic_mode():
            self._called_layers.update({id(sublayer): sublayer for sublayer in [layer, *layer.sublayers()]})
            self._record_checkpoint_keys(layer)
        self._recorder.note_layer_call(self._layer_locations.get(id(layer)))
        return original(layer, *inputs, **kwargs)

    def _record_checkpoint_keys(self, layer: Any) -> None:
        for key, tensor in layer.named_parameters():
            if not isinstance(tensor, get_eager_tensor_classes()):
                continue
            if id(tensor) not in self._parameters:  # From copy.deepcopy() or a saved model.
                self.add_parameter(tensor, self._tracker.create_declaration(None), is_copy=True)
            _, parameter = self._parameters.get(id(tensor), (None, None))
            if parameter and not parameter.is_used:
                self._tracker.mark_used(parameter)
                self._recorder.write_event("key", id=parameter.id, key=key)

    def _run_backward(self, original: Any, loss: Any, *args: Any, **kwargs: Any) -> Any:
        if self._recorder.is_active():
            self._recorder.record_loss(loss.numpy(), self._recorder.get_location())
        return original(loss, *args, **kwargs)

    def _wrap_step_methods(self, optimizer_class: Any) -> None:
        """Subclasses override them, and an override need not call that of its base class."""
        for name in filter(vars(optimizer_class).__contains__, _STEP_METHODS):
            wrap_attribute(optimizer_class, name, self._run_step)
        for subclass in optimizer_class.__subclasses__():
            self._wrap_step_methods(subclass)

    def _run_step(self, original: Any, optimizer: Any, *args: Any, **kwargs: Any) -> Any:
        if self._is_in_step or not is_dynamic_mode() or not self._recorder.is_active():
            return original(optimizer, *args, **kwargs)
        self._tracker.record_changes("state", self._get_tracked_parameters())
        self._exchange_gradients(self._find_optimized_tensors(optimizer))
        self._is_in_step = True
        try:
            result = original(optimizer, *args, **kwargs)
        finally:
            self._is_in_step = False
        self._tracker.record_changes("update", self._get_tracked_parameters())
        self._recorder.end_step()
        return result

    def _find_optimized_tensors(self, optimizer: Any) -> list[Any]:
        """A wrapper without a parameter list is taken to optimize all parameters."""
        tensors: list[Any] = []
        for item in vars(optimizer).get("_parameter_list") or ():
            tensors.extend(item["params"] if isinstance(item, dict) else [item])
        return tensors or [tensor for tensor, _ in self._parameters.values()]

    def _exchange_gradients(self, tensors: list[Any]) -> None:
        """Goes from the last parameter to the first, as the backward pass does."""
        location, selected_ids = self._recorder.get_location(), set(map(id, tensors))
        for tensor, parameter in reversed(list(self._parameters.values())):
            gradient = tensor._grad_ivar() if id(tensor) in selected_ids else None
            if gradient is None:
                continue
            is_sparse = _is_sparse(gradient)
            value = _read_sparse_gradient(gradient, tensor.shape) if is_sparse else read_tensor(get_storage(gradient))
            if value is None:
                continue
            replacement = self._tracker.exchange_gradient(parameter, value, location)
            if replacement is not None and not is_sparse:
                write_tensor(get_storage(gradient), replacement)

    def _record_final_state(self) -> None:
        self._tracker.record_changes("state", self._get_tracked_parameters())
        if self._recorder.step == 1:  # Without an optimizer, no step has recorded the gradients.
            self._exchange_gradients([tensor for tensor, _ in self._parameters.values()])
