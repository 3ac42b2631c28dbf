# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: fluid.layers.sum(x)
  why: It adds tensors to each other. Paddle's own list pairs it with paddle.sum, which reduces one tensor.
  new: paddle.add_n(inputs=x)
  example: fluid.layers.sum([t(2, 3), t(2, 3)]), fluid.layers.sum(t(2, 3))
