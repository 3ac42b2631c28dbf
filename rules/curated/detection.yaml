- old: fluid.layers.yolo_box(x, img_size, anchors, class_num, conf_thresh, downsample_ratio, clip_bbox=True, name=None, scale_x_y=1.0)
  why: A graph now refuses an img_size that is not declared as int32.
  variants:
  - when: uses('int32')
    new: paddle.vision.ops.yolo_box
    example: fluid.layers.yolo_box(const(array(1, 14, 2, 2)), const([[30, 40]], 'int32'), [4, 6, 9, 5], 2, 0.3, 8)
  - new: paddle.vision.ops.yolo_box(x=x, img_size=img_size.astype('int32'), anchors=anchors, class_num=class_num, conf_thresh=conf_thresh, downsample_ratio=downsample_ratio, clip_bbox=clip_bbox, name=name, scale_x_y=scale_x_y)
    example: fluid.layers.yolo_box(const(array(1, 14, 2, 2)), const([[30, 40]], 'intc'), [4, 6, 9, 5], 2, 0.3, 8)

- old: fluid.layers.density_prior_box
  why: Paddle 3 has no such operator.
  new: helpers.density_prior_box
  example: fluid.layers.density_prior_box(const(array(1, 1, 2, 1)), const(array(1, 1, 16, 9)), [2, 1], [3.0, 6.0], [2.0])

- old: fluid.layers.anchor_generator
  why: Only its operator is left.
  new: helpers.anchor_generator
  example: fluid.layers.anchor_generator(const(array(1, 1, 2, 3)), [8, 16], 0.5, stride=[4, 4])

- old: fluid.layers.multi_box_head
  why: Paddle has no such function now.
  new: helpers.multi_box_head
  example: |
    maps = [fed(1, 2, 2, 2), fed(1, 2, 1, 2), fed(1, 2, 1, 1)]
    fluid.layers.multi_box_head(maps, fed(1, 1, 8, 8), 8, 2, [[2.0], [2.0, 3.0], 2.0], min_ratio=20, max_ratio=90)

- old: fluid.layers.iou_similarity
  why: Paddle 3 has no such operator.
  new: helpers.iou_similarity
  example: fluid.layers.iou_similarity(const([[0.0, 1.0, 4.0, 6.0], [5.0, 5.0, 6.0, 7.0]]), const([[2.0, 2.0, 9.0, 5.0]]), False)

- old: fluid.layers.box_clip
  why: Only its operator is left.
  new: helpers.box_clip
  example: |
    boxes = fed_lod([2, 1], 4) * 9
    boxes.stop_gradient = True
    fluid.layers.box_clip(boxes, const([[8.0, 6.0, 1.0], [8.0, 6.0, 2.0]]))

- old: fluid.layers.box_decoder_and_assign
  why: Paddle 3 has no such operator.
  new: helpers.box_decoder_and_assign
  example: |
    priors, variance = const([[0.0, 1.0, 4.0, 6.0], [2.0, 2.0, 9.0, 5.0]]), const([0.1, 0.1, 0.2, 0.2])
    fluid.layers.box_decoder_and_assign(priors, variance, const(array(2, 12)), const([[0.7, 0.1, 0.2], [0.1, 0.6, 0.3]]), 0.1)

- old: fluid.layers.polygon_box_transform
  why: Paddle 3 has no such operator.
  new: helpers.polygon_box_transform
  example: fluid.layers.polygon_box_transform(const(array(2, 4, 2, 3)))

- old: fluid.layers.bipartite_match
  why: Only its operator is left.
  new: helpers.bipartite_match
  example: fluid.layers.bipartite_match(const([[0.1, 0.8, 0.6], [0.4, 0.7, 0.2]]), 'per_prediction', 0.5)

- old: fluid.layers.target_assign
  why: Paddle has no such operator now.
  new: helpers.target_assign
  example: |
    rows = fluid.layers.reshape(fluid.layers.cast(fed_lod([2, 1], 1, high=9), 'int32'), [-1, 1, 1])
    fluid.layers.target_assign(rows, const([[1, -1, 0], [-1, 0, -1]], 'int32'), mismatch_value=7)

- old: fluid.layers.ssd_loss
  why: The operators that matched boxes and mined hard examples were removed.
  differs: Among priors with equal losses, others may count as the hardest.
  new: helpers.ssd_loss
  example: |
    # static
    truths = fluid.layers.lod_reset(const([[0.1, 0.1, 0.5, 0.6], [0.4, 0.5, 0.9, 0.9]]), target_lod=[0, 1, 2])
    labels = fluid.layers.lod_reset(const([[1], [2]], 'int32'), target_lod=[0, 1, 2])
    priors = const([[0.0, 0.0, 0.5, 0.5], [0.5, 0.5, 1.0, 1.0], [0.0, 0.5, 0.5, 1.0]])
    fluid.layers.ssd_loss(fed(2, 3, 4), fed(2, 3, 3), truths, labels, priors, [0.1, 0.1, 0.2, 0.2], neg_pos_ratio=1.0)

- old: fluid.layers.sigmoid_focal_loss
  why: F.sigmoid_focal_loss takes one-hot labels, cannot ignore a row, and sums by default.
  new: helpers.sigmoid_focal_loss
  example: fluid.layers.sigmoid_focal_loss(t(4, 3), const([[0], [3], [-1], [1]], 'int32'), const([2], 'int32'), 1.5)

- old: fluid.layers.multiclass_nms
  why: Only its operator is left.
  new: helpers.multiclass_nms
  example: |
    boxes = const([[[0.0, 0.0, 0.5, 0.5], [0.1, 0.0, 0.5, 0.5], [0.6, 0.6, 0.9, 0.9]]])
    fluid.layers.multiclass_nms(boxes, const([[[0.9, 0.8, 0.1], [0.3, 0.7, 0.6]]]), 0.2, -1, 5, background_label=-1)

- old: fluid.contrib.layers.multiclass_nms2
  why: Its successor counts the detections of each image, where this one set their LoD.
  new: helpers.multiclass_nms2
  example: |
    boxes = const([[[0.0, 0.0, 0.5, 0.5], [0.1, 0.0, 0.5, 0.5], [0.6, 0.6, 0.9, 0.9]]])
    fluid.contrib.multiclass_nms2(boxes, const([[[0.9, 0.8, 0.1], [0.3, 0.7, 0.6]]]), 0.2, -1, 5, return_index=True)

- old: fluid.layers.matrix_nms
  why: paddle.vision.ops.matrix_nms returns a triple that counts the detections of each image, where this set their LoD.
  new: helpers.matrix_nms
  example: |
    boxes = const([[[0.0, 0.0, 0.5, 0.5], [0.1, 0.0, 0.5, 0.5], [0.6, 0.6, 0.9, 0.9]]])
    fluid.layers.matrix_nms(boxes, const([[[0.9, 0.8, 0.1], [0.3, 0.7, 0.6]]]), 0.2, 0.1, -1, 5, True)

- old: fluid.layers.locality_aware_nms
  why: Paddle 3 has no such operator.
  variants:
  - when: target < '3.0'
    new: helpers.locality_aware_nms
    example: |
      # static
      boxes = const([[[0.0, 0.0, 0.5, 0.5], [0.1, 0.0, 0.5, 0.5], [0.6, 0.6, 0.9, 0.9]]])
      fluid.layers.locality_aware_nms(boxes, const([[[0.9, 0.8, 0.4]]]), 0.2, -1, 5)
  - review: Paddle 3 removed the locality_aware_nms operator; use --target 2.6, or fetch the boxes and merge them in numpy.

- old: fluid.layers.detection_output
  why: Paddle has no such function now.
  new: helpers.detection_output
  example: |
    priors = const([[0.0, 0.0, 0.5, 0.5], [0.1, 0.0, 0.5, 0.5], [0.6, 0.6, 0.9, 0.9]])
    fluid.layers.detection_output(const(array(2, 3, 4)), const(array(2, 3, 3)), priors, [0.1, 0.1, 0.2, 0.2])

- old: fluid.layers.retinanet_detection_output
  why: Paddle 3 has no such operator.
  new: helpers.retinanet_detection_output
  example: |
    # static
    anchors = [const([[0.0, 1.0, 4.0, 6.0], [2.0, 2.0, 9.0, 5.0]]), const([[0.0, 0.0, 9.0, 9.0]])]
    deltas = [const(array(1, 2, 4) / 4), const(array(1, 1, 4) / 4)]
    scores = [const([[[0.9, 0.01], [0.3, 0.6]]]), const([[[0.02, 0.5]]])]
    fluid.layers.retinanet_detection_output(deltas, scores, anchors, const([[10.0, 12.0, 1.5]]))

- old: fluid.layers.generate_proposals
  why: paddle.vision.ops.generate_proposals takes no image scale, and so filters small boxes in another way.
  new: helpers.generate_proposals
  example: |
    # static
    scores = const(array(1, 2, 2, 2))
    anchors, variances = fluid.layers.anchor_generator(scores, [6, 9], 1.0, stride=[8, 8])
    fluid.layers.generate_proposals(scores, const(array(1, 8, 2, 2)), const([[16.0, 16.0, 2.0]]), anchors, variances)

- old: fluid.layers.distribute_fpn_proposals(fpn_rois, min_level, max_level, refer_level, refer_scale, name=None)
  why: A box included its last row and column, which now takes pixel_offset, and there is a third result.
  new: paddle.vision.ops.distribute_fpn_proposals(fpn_rois=fpn_rois, min_level=min_level, max_level=max_level, refer_level=refer_level, refer_scale=refer_scale, pixel_offset=True, name=name)[:2]
  example: |
    # static
    rois = const([[0.0, 0.0, 15.0, 15.0], [1.0, 1.0, 5.0, 6.0], [0.0, 0.0, 40.0, 30.0]])
    fluid.layers.distribute_fpn_proposals(fluid.layers.lod_reset(rois, target_lod=[0, 2, 3]), 2, 3, 3, 16)

- old: fluid.layers.collect_fpn_proposals
  why: Only its operator is left.
  new: helpers.collect_fpn_proposals
  example: |
    # static
    def level(width):
        return fluid.layers.lod_reset(const(array(3, width)), target_lod=[0, 2, 3])

    fluid.layers.collect_fpn_proposals([level(4), level(4)], [level(1), level(1)], 2, 3, 5)

- old: fluid.layers.rpn_target_assign
  why: Paddle 3 has no such operator.
  differs: It runs in numpy, so a program that holds it cannot be saved and run in another process.
  new: helpers.rpn_target_assign
  example: |
    anchors = const([[0.0, 1.0, 4.0, 6.0], [2.0, 2.0, 9.0, 5.0], [6.0, 6.0, 9.0, 9.0]])
    truths = fluid.layers.lod_reset(const([[0.0, 0.0, 4.0, 5.0]]), target_lod=[0, 1])
    crowd = fluid.layers.lod_reset(const([[0]], 'int32'), target_lod=[0, 1])
    fluid.layers.rpn_target_assign(fed(1, 3, 4), fed(1, 3, 1), anchors, anchors, truths, crowd, const([[10.0, 12.0, 1.0]]))

- old: fluid.layers.retinanet_target_assign
  why: Paddle 3 has no such operator.
  differs: It runs in numpy, so a program that holds it cannot be saved and run in another process.
  new: helpers.retinanet_target_assign
  example: |
    anchors = const([[0.0, 1.0, 4.0, 6.0], [2.0, 2.0, 9.0, 5.0], [6.0, 6.0, 9.0, 9.0]])
    truths = fluid.layers.lod_reset(const([[0.0, 0.0, 4.0, 5.0]]), target_lod=[0, 1])
    crowd = fluid.layers.lod_reset(const([[0]], 'int32'), target_lod=[0, 1])
    fluid.layers.retinanet_target_assign(
        fed(1, 3, 4), fed(1, 3, 2), anchors, anchors, truths, crowd + 2, crowd, const([[10.0, 12.0, 1.0]]), 2)

- old: fluid.layers.generate_proposal_labels
  why: Paddle 3 has no such operator.
  differs: It runs in numpy, so a program that holds it cannot be saved and run in another process.
  new: helpers.generate_proposal_labels
  example: |
    # static
    rois = fluid.layers.lod_reset(const([[0.0, 1.0, 4.0, 6.0], [6.0, 6.0, 9.0, 9.0]]), target_lod=[0, 2])
    truths = fluid.layers.lod_reset(const([[0.0, 0.0, 4.0, 5.0]]), target_lod=[0, 1])
    crowd = fluid.layers.lod_reset(const([[0]], 'int32'), target_lod=[0, 1])
    fluid.layers.generate_proposal_labels(rois, crowd + 2, crowd, truths, const([[10.0, 12.0, 1.0]]), class_nums=3)

- old: fluid.layers.generate_mask_labels
  why: Paddle 3 has no such operator.
  differs: It runs in numpy, so a program that holds it cannot be saved and run in another process.
  new: helpers.generate_mask_labels
  example: |
    # static
    feed = {}

    def sequence(name, rows, dtype='int32', outer=()):
        feed[name] = fluid.create_lod_tensor(np.array(rows, dtype), [*outer, [len(rows)]], fluid.CPUPlace())
        return fluid.data(name, [-1, len(rows[0])], dtype, 1 + len(outer))

    info, rois = sequence('info', [[9, 9, 1]], 'float32'), sequence('rois', [[0, 0, 8, 8]], 'float32')
    label, crowd = sequence('label', [[1]]), sequence('crowd', [[0]])
    triangle = sequence('triangle', [[0, 0], [8, 1], [2, 7]], 'float32', [[1], [1]])
    outputs = fluid.layers.generate_mask_labels(info, label, crowd, triangle, rois, label, 2, 4)
    fetched = fluid.Executor(fluid.CPUPlace()).run(feed=feed, fetch_list=list(outputs), return_numpy=False)
    [np.array(tensor) for tensor in fetched]

- old: fluid.layers.roi_align(input, rois, pooled_height=1, pooled_width=1, spatial_scale=1.0, sampling_ratio=-1, name=None, rois_lod=None)
  why: Boxes are now shifted by half a pixel unless aligned is false, and images are told apart by counts, not offsets.
  variants:
  - when: site.static and rois_lod is None
    new: paddle.vision.ops.roi_align(x=input, boxes=rois, boxes_num=None, output_size=(pooled_height, pooled_width), spatial_scale=spatial_scale, sampling_ratio=sampling_ratio, aligned=False, name=name)
    example: |
      rois = fluid.layers.lod_reset(const([[0.0, 1.0, 4.0, 6.0], [2.0, 2.0, 9.0, 5.0]]), target_lod=[0, 1, 2])
      fluid.layers.roi_align(fed(2, 1, 4, 5), rois, 2, 3, 0.5)
  - new: helpers.roi_align
    example: |
      rois = const([[0.0, 1.0, 4.0, 6.0], [2.0, 2.0, 9.0, 5.0]])
      fluid.layers.roi_align(t(2, 1, 4, 5), rois, 2, 3, 0.5, 2, rois_lod=const([0, 1, 2], 'int64'))

- old: fluid.layers.roi_align(input, rois, pooled_height=1, pooled_width=1, spatial_scale=1.0, sampling_ratio=-1, rois_num=None, name=None)
  release: 2.x
  applies: era >= '2.0'
  why: Boxes are now shifted by half a pixel unless aligned is false.
  new: paddle.vision.ops.roi_align(x=input, boxes=rois, boxes_num=rois_num, output_size=(pooled_height, pooled_width), spatial_scale=spatial_scale, sampling_ratio=sampling_ratio, aligned=False, name=name)
  example: |
    image, rois = paddle.arange(16.0).reshape([1, 1, 4, 4]), paddle.to_tensor([[0.0, 0.0, 2.0, 2.0]])
    fluid.layers.roi_align(image, rois, rois_num=paddle.to_tensor([1], 'int32'))
  same_as: paddle.full([1, 1, 1, 1], 5.0)

- old: fluid.layers.roi_pool(input, rois, pooled_height=1, pooled_width=1, spatial_scale=1.0, rois_lod=None)
  why: The size is now one argument, and images are told apart by counts, not offsets.
  variants:
  - when: site.static and rois_lod is None
    new: paddle.vision.ops.roi_pool(x=input, boxes=rois, boxes_num=None, output_size=(pooled_height, pooled_width), spatial_scale=spatial_scale)
    example: |
      rois = fluid.layers.lod_reset(const([[0.0, 1.0, 4.0, 6.0], [2.0, 2.0, 9.0, 5.0]]), target_lod=[0, 1, 2])
      fluid.layers.roi_pool(fed(2, 1, 4, 5), rois, 2, 3, 0.5)
  - new: helpers.roi_pool
    example: |
      rois = const([[0.0, 1.0, 4.0, 6.0], [2.0, 2.0, 9.0, 5.0]])
      fluid.layers.roi_pool(t(2, 1, 4, 5), rois, 2, 3, 0.5, const([0, 1, 2], 'int64'))

- old: fluid.layers.roi_pool(input, rois, pooled_height=1, pooled_width=1, spatial_scale=1.0, rois_num=None, name=None)
  release: 2.x
  applies: era >= '2.0'
  why: The size is now one argument. In dygraph mode, 2.x also gave the positions of the maxima.
  variants:
  - when: site.static
    new: paddle.vision.ops.roi_pool(x=input, boxes=rois, boxes_num=rois_num, output_size=(pooled_height, pooled_width), spatial_scale=spatial_scale, name=name)
    example: |
      paddle.enable_static()
      image, rois = paddle.arange(16, dtype='float32').reshape([1, 1, 4, 4]), paddle.assign([[0.0, 0.0, 2.0, 2.0]])
      pooled = fluid.layers.roi_pool(image, rois.astype('float32'), rois_num=paddle.ones([1], 'int32'))
      paddle.static.Executor(paddle.CPUPlace()).run(fetch_list=[pooled])[0]
    same_as: np.full((1, 1, 1, 1), 10, 'float32')
  - review: In dygraph mode, 2.x returned the values and the argmax indices; use paddle.vision.ops.roi_pool, which returns only the values.

- old: fluid.layers.psroi_pool(input, rois, output_channels, spatial_scale, pooled_height, pooled_width, name=None)
  why: The size is now one argument, and the number of channels follows from it.
  new: paddle.vision.ops.psroi_pool(x=input, boxes=rois, boxes_num=None, output_size=(pooled_height, pooled_width), spatial_scale=spatial_scale, name=name)
  drop: [output_channels]
  example: |
    rois = fluid.layers.lod_reset(const([[0.0, 1.0, 4.0, 6.0], [2.0, 2.0, 9.0, 5.0]]), target_lod=[0, 1, 2])
    fluid.layers.psroi_pool(fed(2, 4, 4, 5), rois, 2, 0.5, 2, 1)

- old: fluid.layers.prroi_pool
  why: Paddle has no such operator now.
  new: helpers.prroi_pool
  example: |
    rois = const([[0.3, 1.0, 4.0, 6.5], [2.0, 2.2, 11.0, 5.0]])
    fluid.layers.prroi_pool(t(2, 2, 4, 5), rois, 0.5, 2, 3, const([1, 1], 'int64'))

- old: fluid.layers.deformable_roi_pooling
  why: Paddle 3 has no such operator.
  variants:
  - when: target < '3.0'
    new: helpers.deformable_roi_pooling
    example: |
      rois = fluid.layers.lod_reset(const([[0.0, 1.0, 3.0, 3.0], [1.0, 0.0, 4.0, 2.0]]), target_lod=[0, 1, 2])
      fluid.layers.deformable_roi_pooling(fed(2, 2, 4, 5), rois, fed(2, 2, 2, 2), pooled_height=2, pooled_width=2)
  - review: Paddle 3 removed the deformable_psroi_pooling operator; use --target 2.6, or sample the shifted bins with F.grid_sample.

- old: fluid.layers.roi_perspective_transform
  review: Paddle removed the roi_perspective_transform operator; build each quadrilateral's sampling grid and use F.grid_sample.

- old: fluid.layers.detection.detection_map
  why: Paddle 3 has no such operator.
  differs: It runs in numpy, so a program that holds it cannot be saved and run in another process.
  new: helpers.detection_map
  example: |
    # static
    found = fluid.layers.lod_reset(const([[1, 0.9, 0.6, 0.6, 0.9, 0.9], [1, 0.8, 0.1, 0.1, 0.5, 0.5]]), target_lod=[0, 2])
    truths = fluid.layers.lod_reset(const([[1, 0.1, 0.1, 0.5, 0.6]]), target_lod=[0, 1])
    fluid.layers.detection.detection_map(found, truths, 2)

- old: fluid.metrics.DetectionMAP
  why: Paddle 3 has no detection_map operator.
  differs: It runs in numpy, so a program that holds it cannot be saved and run in another process.
  new: helpers.DetectionMAP
  example: |
    # static
    found = fluid.layers.lod_reset(const([[1, 0.9, 0.6, 0.6, 0.9, 0.9], [1, 0.8, 0.1, 0.1, 0.5, 0.5]]), target_lod=[0, 2])
    truths = fluid.layers.lod_reset(const([[0.1, 0.1, 0.5, 0.6]]), target_lod=[0, 1])
    labels = fluid.layers.lod_reset(const([[1]], 'int32'), target_lod=[0, 1])
    fluid.metrics.DetectionMAP(found, labels, truths, class_num=2, ap_version='11point').get_map_var()

- old: fluid.evaluator.DetectionMAP
  why: Paddle 3 has no detection_map operator.
  differs: It runs in numpy, so a program that holds it cannot be saved and run in another process.
  new: helpers.DetectionMAP
  example: |
    # static
    found = fluid.layers.lod_reset(const([[1, 0.9, 0.6, 0.6, 0.9, 0.9], [1, 0.8, 0.1, 0.1, 0.5, 0.5]]), target_lod=[0, 2])
    truths = fluid.layers.lod_reset(const([[0.1, 0.1, 0.5, 0.6]]), target_lod=[0, 1])
    labels = fluid.layers.lod_reset(const([[1]], 'int32'), target_lod=[0, 1])
    fluid.evaluator.DetectionMAP(found, labels, truths, class_num=2, ap_version='11point').get_map_var()
