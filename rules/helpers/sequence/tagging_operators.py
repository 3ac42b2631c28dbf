"""The tagging operators that dygraph layers ran by name, since 1.x had no layer for them."""

from __future__ import annotations

from typing import Any

import paddle

from .chunks import _CHUNK_OUTPUTS, chunk_eval
from .crf import _compute_crf_loss


def run_tagging_operator(type: str, inputs: dict[str, Any], outputs: dict[str, Any], attrs: Any = None) -> None:
    """Fill `outputs` as `append_op` did for linear_chain_crf and chunk_eval, except for the CRF's scratch values."""

    def unwrap_slot(slot: Any) -> Any:
        return slot[0] if isinstance(slot, (list, tuple)) else slot

    tensors = {name: unwrap_slot(slot) for name, slot in inputs.items()}
    if type == "linear_chain_crf":
        loss = _compute_crf_loss(tensors["Emission"], tensors["Transition"], tensors["Label"], tensors.get("Length"))
        results = {"LogLikelihood": loss}
    else:
        scores = chunk_eval(tensors["Inference"], tensors["Label"], seq_length=tensors.get("SeqLength"), **attrs)
        results = dict(zip(_CHUNK_OUTPUTS, scores))
    for name, result in results.items():
        if paddle.in_dynamic_mode():
            unwrap_slot(outputs[name]).reconstruct_from_(result, False)
        else:
            paddle.assign(result, unwrap_slot(outputs[name]))
