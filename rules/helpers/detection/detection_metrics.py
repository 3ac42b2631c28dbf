"""The mean average precision of detections. Paddle 3 has no operator for it, so it runs in numpy."""

from __future__ import annotations

from typing import Any, Sequence

import numpy as np
import paddle

from ..base.numpy_ops import _append_numpy_op, _concatenate_with_lod, _split_by_lod
from .box_arrays import _compute_box_overlaps


def detection_map(
    detect_res: paddle.Tensor,
    label: paddle.Tensor,
    class_num: int,
    background_label: int = 0,
    overlap_threshold: float = 0.3,
    evaluate_difficult: bool = True,
    has_state: paddle.Tensor | None = None,
    input_states: Sequence[paddle.Tensor] | None = None,
    out_states: Sequence[paddle.Tensor] | None = None,
    ap_version: str = "integral",
) -> paddle.Tensor:
    """The mAP of a batch, and of earlier ones if `has_state` is set; as in 1.x, `background_label` has no effect."""

    def evaluate_batch(detections: Any, true_boxes: Any, is_resumed: Any = None, *state: Any) -> list[Any]:
        counts, hits = np.zeros((class_num, 1), "int32"), [np.zeros((0, 2), "float32")] * class_num
        if is_resumed is not None and np.array(is_resumed).item():
            counts, hits = np.array(state[0]), _split_by_lod(state[1])
        detected = _split_by_lod(detections) if detections.shape()[1] == 6 else []
        for image, objects in enumerate(_split_by_lod(true_boxes)):
            is_counted = (objects[:, 1] == 0) | (evaluate_difficult or objects.shape[1] == 5)
            for class_index in range(class_num):
                is_class = objects[:, 0] == class_index
                counts[class_index] += is_counted[is_class].sum()
                if detected:
                    rows = detected[image][detected[image][:, 0] == class_index]
                    matches = _match_detections(rows, objects[is_class, -4:], is_counted[is_class], overlap_threshold)
                    hits[class_index] = np.vstack([hits[class_index], matches])
        precisions = [
            _compute_average_precision(rows, count, ap_version) for rows, (count,) in zip(hits, counts) if count
        ]
        mean = np.array([np.mean(precisions or 0)], "float32")
        misses = [rows * [1, -1] + [0, 1] for rows in hits]
        return [mean, counts, _concatenate_with_lod(hits, "float32"), _concatenate_with_lod(misses, "float32")]

    inputs = [detect_res, label, *([has_state, *input_states] if has_state is not None and input_states else [])]
    states = out_states or [("int32", [class_num, 1], 0), ("float32", [-1, 2], 1), ("float32", [-1, 2], 1)]
    return _append_numpy_op(evaluate_batch, inputs, [("float32", [1], 0), *states])[0]


class DetectionMAP:
    """Graph variables for the mAP of the current batch, and of all batches since `reset`."""

    def __init__(
        self,
        input: paddle.Tensor,
        gt_label: paddle.Tensor,
        gt_box: paddle.Tensor,
        gt_difficult: paddle.Tensor | None = None,
        class_num: Any = None,
        background_label: int = 0,
        overlap_threshold: float = 0.5,
        evaluate_difficult: bool = True,
        ap_version: str = "integral",
    ) -> None:
        columns = [column for column in (gt_label, gt_difficult, gt_box) if column is not None]
        label = paddle.concat([paddle.cast(column, gt_box.dtype) for column in columns], axis=1)
        prefix = paddle.utils.unique_name.generate("map_eval")

        def state(suffix: str, shape: list[int], dtype: str) -> paddle.Tensor:
            name = f"{paddle.utils.unique_name.generate(prefix)}_{suffix}"
            return paddle.static.create_global_var(shape, 0, dtype, persistable=True, name=name)

        states = [
            state("accum_pos_count", [class_num, 1], "int32"),
            state("accum_true_pos", [1, 2], "float32"),
            state("accum_false_pos", [1, 2], "float32"),
        ]
        self.has_state = state("has_state", [1], "int32")
        arguments = (input, label, class_num, background_label, overlap_threshold, evaluate_difficult)
        self.cur_map = detection_map(*arguments, ap_version=ap_version)
        self.accum_map = detection_map(*arguments, self.has_state, states, states, ap_version)
        paddle.assign(paddle.ones([1], "int32"), self.has_state)

    def get_map_var(self) -> tuple[paddle.Tensor, paddle.Tensor]:
        return self.cur_map, self.accum_map

    def reset(self, executor: Any, reset_program: Any = None) -> None:
        program = paddle.static.Program() if reset_program is None else reset_program
        with paddle.static.program_guard(program):
            flag = program.current_block().create_var(
                name=self.has_state.name, shape=[1], dtype="int32", persistable=True
            )
            paddle.assign(paddle.zeros([1], "int32"), flag)
        executor.run(program)


def _match_detections(detections: Any, true_boxes: Any, is_counted: Any, threshold: float) -> Any:
    """A row of score and hit for each detection of one class, except those of a box that does not count."""
    detections = detections[np.argsort(-detections[:, 1], kind="stable")]
    matched_indices, rows = set(), []
    for score, overlaps in zip(
        detections[:, 1], _compute_box_overlaps(detections[:, 2:].clip(0, 1), true_boxes, pixel=0)
    ):
        if overlaps.max(initial=-1) <= threshold:
            rows.append((score, False))
        elif is_counted[overlaps.argmax()]:
            rows.append((score, overlaps.argmax() not in matched_indices))
            matched_indices.add(overlaps.argmax())
    return np.array(rows, "float32").reshape(-1, 2)


def _compute_average_precision(rows: Any, positives: int, version: str) -> float:
    detected = rows[np.argsort(-rows[:, 0], kind="stable"), 1].cumsum()
    precision = detected / np.arange(1, len(detected) + 1)
    recall = (detected / positives).astype("float32").astype("float64")  # 1.x compared it with tenths in this way.
    if version == "11point":
        return float(np.mean([precision[recall >= tenths / 10].max(initial=0) for tenths in range(11)]))
    return float(np.sum(precision * np.diff(recall, prepend=0)))
