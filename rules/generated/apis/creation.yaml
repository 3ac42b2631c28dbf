# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: fluid.layers.ones(shape, dtype, force_cpu=False)
  why: force_cpu was removed; Paddle copies a tensor to where an operator needs it.
  new: paddle.ones(shape=shape, dtype=dtype)
  drop:
  - force_cpu
  example: fluid.layers.ones([2, 3], 'float64', True)

- old: fluid.layers.diag_embed(input, offset=0, dim1=-2, dim2=-1)
  why: It became paddle.diag_embed.
  new: paddle.diag_embed
  example: fluid.layers.diag_embed(const(array(2, 3)), 1, 0, 2)

- old: fluid.layers.tril(input, diagonal=0, name=None)
  why: It became paddle.tril; input is now x.
  new: paddle.tril(x=input, diagonal=diagonal, name=name)
  example: fluid.layers.tril(input=t(3, 4), diagonal=-1)

- old: fluid.layers.triu(input, diagonal=0, name=None)
  why: It became paddle.triu; input is now x.
  new: paddle.triu(x=input, diagonal=diagonal, name=name)
  example: fluid.layers.triu(t(3, 4), 1)

- old: fluid.layers.cast(x, dtype)
  why: It became paddle.cast.
  new: paddle.cast
  example: fluid.layers.cast(const(array(2, 3)), 'int32')
