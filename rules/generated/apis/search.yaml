# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: fluid.layers.argmax(x, axis=0)
  why: It worked along axis 0 by default; paddle.argmax flattens first.
  new: paddle.argmax(x=x, axis=axis)
  example: fluid.layers.argmax(t(3, 4))

- old: fluid.layers.where(condition)
  why: It gave a matrix of coordinates, as paddle.nonzero does.
  new: paddle.nonzero(x=condition)
  example: fluid.layers.where(const([[True, False], [True, True]]))
