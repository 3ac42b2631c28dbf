"""The steps of a beam search that the user's own loop runs over LoD tensors."""

from __future__ import annotations

import paddle

from ..base.operators import _declare_dtype, _run_op


def beam_search(
    pre_ids: paddle.Tensor,
    pre_scores: paddle.Tensor,
    ids: paddle.Tensor | None,
    scores: paddle.Tensor,
    beam_size: int,
    end_id: int,
    level: int = 0,
    is_accumulated: bool = True,
    name: str | None = None,
    return_parent_idx: bool = False,
) -> tuple[paddle.Tensor, ...]:
    """One step of beam search over candidates that are grouped by LoD."""
    if ids is None:  # Paddle 3 requires `ids`.
        ids = paddle.cumsum(paddle.ones_like(scores, "int64"), -1) - 1
    outputs = _run_op(
        "beam_search",
        {"pre_ids": pre_ids, "pre_scores": pre_scores, "ids": ids, "scores": scores},
        {"selected_ids": pre_ids.dtype, "selected_scores": pre_scores.dtype, "parent_idx": "int32"},
        {"level": level, "beam_size": beam_size, "end_id": end_id, "is_accumulated": is_accumulated},
    )
    selected = outputs["selected_ids"], outputs["selected_scores"]
    return (*selected, _declare_dtype(outputs["parent_idx"], "int32")) if return_parent_idx else selected


def beam_search_decode(
    ids: paddle.Tensor, scores: paddle.Tensor, beam_size: int, end_id: int, name: str | None = None
) -> tuple[paddle.Tensor, paddle.Tensor]:
    """The whole hypotheses and their scores, traced back through the arrays of `beam_search` results."""
    outputs = _run_op(
        "beam_search_decode",
        {"Ids": ids, "Scores": scores},
        {"SentenceIds": ids.dtype, "SentenceScores": scores.dtype},
        {"beam_size": beam_size, "end_id": end_id},
    )
    return outputs["SentenceIds"], outputs["SentenceScores"]
