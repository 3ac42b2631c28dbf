"""The chunk counts that tagging is scored by."""

from __future__ import annotations

import itertools
from typing import Sequence

import paddle

from ..base.operators import _run_op

_CHUNK_OUTPUTS = ("Precision", "Recall", "F1-Score", "NumInferChunks", "NumLabelChunks", "NumCorrectChunks")


def chunk_eval(
    input: paddle.Tensor,
    label: paddle.Tensor,
    chunk_scheme: str,
    num_chunk_types: int,
    excluded_chunk_types: Sequence[int] | None = None,
    seq_length: paddle.Tensor | None = None,
) -> tuple[paddle.Tensor, ...]:
    """Precision, recall and F1 over chunks, then the numbers of inferred, labelled and correct chunks."""
    attrs = {
        "num_chunk_types": num_chunk_types,
        "chunk_scheme": chunk_scheme,
        "excluded_chunk_types": list(excluded_chunk_types or ()),
    }
    if paddle.in_dynamic_mode():  # The tracer loses the output whose name has a hyphen.
        return tuple(paddle._legacy_C_ops.chunk_eval(input, label, seq_length, *itertools.chain(*attrs.items())))
    inputs = {"Inference": input, "Label": label, "SeqLength": seq_length}
    outputs = {slot: "int64" if slot.startswith("Num") else "float32" for slot in _CHUNK_OUTPUTS}
    return tuple(_run_op("chunk_eval", inputs, outputs, attrs).values())
