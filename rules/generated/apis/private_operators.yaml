# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: fluid.core.ops.argsort
  new: paddle._legacy_C_ops.argsort
  example: list(fluid.core.ops.argsort(const(array(5)), 'axis', 0, 'descending', True))

- old: fluid.core.ops.conv2d
  new: paddle._legacy_C_ops.conv2d
  example: fluid.core.ops.conv2d(t(1, 2, 4, 4), t(3, 2, 2, 2), 'strides', [2, 1], 'paddings', [0, 1], 'use_cudnn', False)

- old: fluid.core.ops.depthwise_conv2d
  new: paddle._legacy_C_ops.depthwise_conv2d
  example: fluid.core.ops.depthwise_conv2d(t(1, 2, 4, 4), t(2, 1, 2, 2), 'groups', 2)

- old: fluid.core.ops.elementwise_add
  new: paddle._legacy_C_ops.elementwise_add
  example: fluid.core.ops.elementwise_add(t(2, 3), t(2), 'axis', 0)

- old: fluid.core.ops.instance_norm
  new: paddle._legacy_C_ops.instance_norm
  example: fluid.core.ops.instance_norm(t(2, 3, 2, 2), t(3), t(3), 'epsilon', 1e-5)[0]

- old: fluid.core.ops.layer_norm
  new: paddle._legacy_C_ops.layer_norm
  example: fluid.core.ops.layer_norm(t(2, 3), t(3), t(3), 'epsilon', 1e-5, 'begin_norm_axis', 1)[0]

- old: fluid.core.ops.matmul
  new: paddle._legacy_C_ops.matmul
  example: |
    out = fluid.framework._varbase_creator(dtype='float32')
    fluid.core.ops.matmul(t(2, 3), t(2, 3), out, 'transpose_Y', True, 'alpha', 2.0)
    out

- old: fluid.core.ops.pool2d
  new: paddle._legacy_C_ops.pool2d
  example: fluid.core.ops.pool2d(t(1, 1, 4, 4), 'pooling_type', 'max', 'ksize', [2, 2])

- old: fluid.core.ops.prior_box
  new: paddle._legacy_C_ops.prior_box
  example: list(fluid.core.ops.prior_box(const(array(1, 1, 2, 2)), const(array(1, 3, 4, 4)), 'min_sizes', [2.0], 'aspect_ratios', [1.0], 'variances', [0.1] * 4))

- old: fluid.core.ops.relu
  new: paddle._legacy_C_ops.relu
  example: fluid.core.ops.relu(t(2, 3))

- old: fluid.core.ops.scatter
  new: paddle._legacy_C_ops.scatter
  example: fluid.core.ops.scatter(const(array(3, 2)), const([1], 'int32'), const(array(1, 2)), 'overwrite', False)

- old: fluid.core.ops.softmax
  new: paddle._legacy_C_ops.softmax
  example: fluid.core.ops.softmax(t(2, 3), 'axis', 0)

- old: fluid.core.ops.yolo_box
  new: paddle._legacy_C_ops.yolo_box
  example: list(fluid.core.ops.yolo_box(const(array(1, 6, 2, 2)), const([[8, 8]], 'int32'), 'anchors', [2, 2], 'class_num', 1, 'downsample_ratio', 4, 'conf_thresh', 0.01))

- old: fluid.core.ops.bipartite_match
  new: paddle._legacy_C_ops.bipartite_match
  example: list(fluid.core.ops.bipartite_match(const(abs(array(2, 3))), 'match_type', 'bipartite'))

- old: fluid.core.ops.box_coder
  release: 2.x
  new: paddle._legacy_C_ops.box_coder
  example: |
    boxes = const([[0, 0, 2, 2], [1, 1, 3, 3]], 'float32')
    fluid.core.ops.box_coder(boxes, const(np.ones((2, 4), 'float32')), boxes, 'code_type', 'encode_center_size')
  same_as: |
    boxes = const([[0, 0, 2, 2], [1, 1, 3, 3]], 'float32')
    paddle.vision.ops.box_coder(boxes, [1.0] * 4, boxes)

- old: fluid.core.ops.roi_align
  release: 2.x
  new: paddle._legacy_C_ops.roi_align
  example: |
    boxes = const([[0, 0, 2, 2], [1, 1, 3, 3]], 'float32')
    fluid.core.ops.roi_align(t(1, 1, 4, 4), boxes, const([2], 'int32'), 'pooled_height', 2, 'pooled_width', 2, 'aligned', True)
  same_as: |
    boxes = const([[0, 0, 2, 2], [1, 1, 3, 3]], 'float32')
    paddle.vision.ops.roi_align(t(1, 1, 4, 4), boxes, const([2], 'int32'), 2)

- old: fluid.core.ops.roi_pool
  release: 2.x
  new: paddle._legacy_C_ops.roi_pool
  example: |
    boxes = const([[0, 0, 2, 2], [1, 1, 3, 3]], 'float32')
    pooled, _ = fluid.core.ops.roi_pool(t(1, 1, 4, 4), boxes, const([2], 'int32'), 'pooled_height', 2, 'pooled_width', 2)
    pooled
  same_as: |
    boxes = const([[0, 0, 2, 2], [1, 1, 3, 3]], 'float32')
    paddle.vision.ops.roi_pool(t(1, 1, 4, 4), boxes, const([2], 'int32'), 2)

- old: fluid.core.ops.distribute_fpn_proposals
  release: 2.x
  new: paddle._legacy_C_ops.distribute_fpn_proposals
  example: |
    boxes = const([[0, 0, 2, 2], [1, 1, 3, 3]], 'float32')
    list(fluid.core.ops.distribute_fpn_proposals(boxes, const([2], 'int32'), 2, 2, 'min_level', 2, 'max_level', 3, 'refer_level', 3, 'refer_scale', 3, 'pixel_offset', False))
  same_as: |
    boxes = const([[0, 0, 2, 2], [1, 1, 3, 3]], 'float32')
    list(paddle.vision.ops.distribute_fpn_proposals(boxes, 2, 3, 3, 3, rois_num=const([2], 'int32')))

- old: fluid.core.ops.collect_fpn_proposals
  release: 2.x
  new: paddle._legacy_C_ops.collect_fpn_proposals
  example: |
    boxes = const([[0, 0, 2, 2], [1, 1, 3, 3]], 'float32')
    list(fluid.core.ops.collect_fpn_proposals([boxes], [const([[0.1], [0.9]], 'float32')], [const([2], 'int32')], 'post_nms_topN', 1))
  same_as: |
    [const([[1, 1, 3, 3]], 'float32'), const([1], 'int32')]

- old: fluid.core.ops.multiclass_nms3
  release: 2.x
  new: paddle._legacy_C_ops.multiclass_nms3
  example: |
    boxes = const([[0, 0, 2, 2], [1, 1, 3, 3]], 'float32')
    kept, _, count = fluid.core.ops.multiclass_nms3(boxes[None], const([[[0, 0], [0.5, 0]]], 'float32'), None, 'background_label', 0, 'score_threshold', 0.01, 'nms_top_k', 5, 'keep_top_k', 5)
    [kept, count]
  same_as: |
    [const([[1, 0.5, 0, 0, 2, 2]], 'float32'), const([1], 'int32')]

- old: fluid.core.ops.generate_proposals_v2
  release: 2.x
  new: paddle._legacy_C_ops.generate_proposals_v2
  example: |
    scores, deltas, size = const([[[[0.5]]]], 'float32'), paddle.zeros([1, 4, 1, 1]), const([[8, 8]], 'float32')
    anchors = const([[[[1, 1, 5, 5]]]], 'float32')
    list(fluid.core.ops.generate_proposals_v2(scores, deltas, size, anchors, paddle.ones([1, 1, 1, 4]), 'pre_nms_topN', 4, 'post_nms_topN', 4, 'nms_thresh', 0.5, 'min_size', 0.1, 'eta', 1.0))
  same_as: |
    [const([[1, 1, 5, 5]], 'float32'), const([[0.5]], 'float32'), const([1], 'int32')]

- old: fluid.core.ops.segment_pool
  release: 2.x
  new: paddle._legacy_C_ops.segment_pool
  example: |
    pooled, _ = fluid.core.ops.segment_pool(t(3, 2), const([0, 0, 1], 'int32'), 'pooltype', 'SUM')
    pooled
  same_as: paddle.geometric.segment_sum(t(3, 2), const([0, 0, 1], 'int32'))
