- old: fluid.layers.label_smooth
  new: paddle.nn.functional.label_smooth
  why: dtype was removed; the result always had the dtype of the label.
  drop: [dtype]
  example: fluid.layers.label_smooth(const([[0.0, 1.0], [1.0, 0.0]]), epsilon=0.2, dtype='float32')
