- old: fluid.layers.ones
  why: force_cpu was removed; Paddle copies a tensor to where an operator needs it.
  drop: [force_cpu]
  example: fluid.layers.ones([2, 3], 'float64', True)

- old: fluid.layers.diag_embed
  new: paddle.diag_embed
  example: fluid.layers.diag_embed(const(array(2, 3)), 1, 0, 2)

- old: fluid.layers.tril
  new: paddle.tril
  renamed: {input: x}
  example: fluid.layers.tril(input=t(3, 4), diagonal=-1)

- old: fluid.layers.triu
  new: paddle.triu
  renamed: {input: x}
  example: fluid.layers.triu(t(3, 4), 1)

- old: fluid.layers.cast
  new: paddle.cast
  example: fluid.layers.cast(const(array(2, 3)), 'int32')
