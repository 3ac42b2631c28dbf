- old: fluid.layers.yolov3_loss
  new: paddle.vision.ops.yolo_loss
  example: |
    boxes, labels = const([[[0.3, 0.6, 0.4, 0.2], [0.8, 0.2, 0.1, 0.3]]]), const([[1, 0]], 'int32')
    fluid.layers.yolov3_loss(t(1, 14, 3, 3), boxes, labels, [4, 6, 9, 5, 20, 20], [0, 1], 2, 0.7, 8, const([[0.6, 1.0]]))

- old: fluid.layers.prior_box
  new: paddle.vision.ops.prior_box
  why: The last two arguments changed places.
  example: fluid.layers.prior_box(const(array(1, 1, 2, 3)), const(array(1, 1, 8, 9)), [2.0], [4.0], [2.0], flip=True)

- old: fluid.layers.box_coder
  new: paddle.vision.ops.box_coder
  why: The name and the axis changed places.
  example: |
    priors = const([[0.0, 1.0, 4.0, 6.0], [2.0, 2.0, 9.0, 5.0]])
    fluid.layers.box_coder(priors, [0.1, 0.1, 0.2, 0.2], const(array(2, 3, 4)), 'decode_center_size', False, None, 1)
