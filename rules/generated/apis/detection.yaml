# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: fluid.layers.yolov3_loss(x, gt_box, gt_label, anchors, anchor_mask, class_num, ignore_thresh, downsample_ratio, gt_score=None, use_label_smooth=True, name=None, scale_x_y=1.0)
  why: It became paddle.vision.ops.yolo_loss.
  new: paddle.vision.ops.yolo_loss
  example: |
    boxes, labels = const([[[0.3, 0.6, 0.4, 0.2], [0.8, 0.2, 0.1, 0.3]]]), const([[1, 0]], 'int32')
    fluid.layers.yolov3_loss(t(1, 14, 3, 3), boxes, labels, [4, 6, 9, 5, 20, 20], [0, 1], 2, 0.7, 8, const([[0.6, 1.0]]))

- old: fluid.layers.prior_box(input, image, min_sizes, max_sizes=None, aspect_ratios=[1.0], variance=[0.1, 0.1, 0.2, 0.2], flip=False, clip=False, steps=[0.0, 0.0], offset=0.5, name=None, min_max_aspect_ratios_order=False)
  why: The last two arguments changed places.
  new: paddle.vision.ops.prior_box(input=input, image=image, min_sizes=min_sizes, max_sizes=max_sizes, aspect_ratios=aspect_ratios, variance=variance, flip=flip, clip=clip, steps=steps, offset=offset, name=name, min_max_aspect_ratios_order=min_max_aspect_ratios_order)
  example: fluid.layers.prior_box(const(array(1, 1, 2, 3)), const(array(1, 1, 8, 9)), [2.0], [4.0], [2.0], flip=True)

- old: fluid.layers.box_coder(prior_box, prior_box_var, target_box, code_type='encode_center_size', box_normalized=True, name=None, axis=0)
  why: The name and the axis changed places.
  new: paddle.vision.ops.box_coder(prior_box=prior_box, prior_box_var=prior_box_var, target_box=target_box, code_type=code_type, box_normalized=box_normalized, name=name, axis=axis)
  example: |
    priors = const([[0.0, 1.0, 4.0, 6.0], [2.0, 2.0, 9.0, 5.0]])
    fluid.layers.box_coder(priors, [0.1, 0.1, 0.2, 0.2], const(array(2, 3, 4)), 'decode_center_size', False, None, 1)
