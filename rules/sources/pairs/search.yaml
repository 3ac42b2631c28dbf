- old: fluid.layers.argmax
  new: paddle.argmax
  why: It worked along axis 0 by default; paddle.argmax flattens first.
  example: fluid.layers.argmax(t(3, 4))

- old: fluid.layers.where
  new: paddle.nonzero
  renamed: {condition: x}
  why: It gave a matrix of coordinates, as paddle.nonzero does.
  example: fluid.layers.where(const([[True, False], [True, True]]))
