# The compiled operators that take attributes as name, value pairs. One with a rule of its own was compared.

- old: fluid.core.ops
  why: These private entry points moved, and their inputs and outputs change between releases.
  new: paddle._legacy_C_ops
  review: The inputs and outputs of private operators change between releases; check this call, or use the public function.
  example: fluid.core.ops.sigmoid(t(2, 3))

- old: fluid.core.ops.matrix_nms
  why: The operator has had a third result, the count of boxes, since Paddle 2.0.
  when: era >= '2.0'
  release: 2.x
  new: paddle._legacy_C_ops.matrix_nms
  example: |
    boxes = const([[0, 0, 2, 2], [1, 1, 3, 3]], 'float32')
    kept, _, count = fluid.core.ops.matrix_nms(boxes[None], const([[[0, 0], [0.5, 0]]], 'float32'), 'background_label', 0, 'score_threshold', 0.01, 'nms_top_k', 5, 'keep_top_k', 5)
    [kept, count]
  same_as: |
    [const([[1, 0.5, 0, 0, 2, 2]], 'float32'), const([1], 'int32')]

- old: fluid.core.ops.batch_norm
  why: The operator gained an input, the momentum, and a sixth result.
  variants:
  - when: era >= '2.0'
    new: helpers.batch_norm_operator
    unverified: Needs Paddle 2.0 to 2.4; the other variant calls the same helper.
  - new: helpers.batch_norm_operator_of_1x
    example: |
      mean, variance = const(array(2)), const(abs(array(2)))
      out, _, _, _, _ = fluid.core.ops.batch_norm(t(2, 2, 2, 2), t(2), t(2), mean, variance, mean, variance, 'momentum', 0.8)
      [out, mean, variance]

- old: fluid.core.ops.lookup_table_v2
  review: The private operator has no dygraph kernel now; use paddle.nn.functional.embedding(ids, weight, padding_idx).

- old: _C_ops.final_state_batch_norm
  release: 2.x
  review: This private entry point lost its prefix and changed its arguments; use paddle.nn.functional.batch_norm.

- old: _C_ops.final_state_layer_norm
  release: 2.x
  review: This private entry point lost its prefix and changed its arguments; use paddle.nn.functional.layer_norm.

- old: fluid.core.ops.iou_similarity(x, y, attribute, box_normalized, /)
  release: 2.x
  why: Paddle 3 removed the operator.
  when: attribute == 'box_normalized'
  new: helpers.iou_similarity(x, y, box_normalized)
  example: |
    boxes = const([[0, 0, 2, 2], [0, 0, 2, 4]], 'float32')
    fluid.core.ops.iou_similarity(boxes, boxes, 'box_normalized', True)
  same_as: const([[1, 0.5], [0.5, 1]], 'float32')

- old: fluid.core.ops.sync_batch_norm
  release: 2.x
  review: This private operator exists only in GPU builds, with other arguments; use paddle.nn.SyncBatchNorm.
