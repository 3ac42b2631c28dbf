# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: fluid.layers.bmm(x, y, name=None)
  why: It became paddle.bmm.
  new: paddle.bmm
  example: fluid.layers.bmm(t(2, 3, 4), t(2, 4, 2))
