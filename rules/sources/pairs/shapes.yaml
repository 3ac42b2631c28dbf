- old: fluid.layers.transpose
  new: paddle.transpose
  example: fluid.layers.transpose(t(2, 3, 4), perm=[2, 0, 1])

- old: fluid.layers.t
  new: paddle.t
  example: fluid.layers.t(t(2, 3))

- old: fluid.layers.split
  why: It cut the last axis by default; paddle.split cuts the first.
  example: fluid.layers.split(t(4, 6), 2)

- old: fluid.layers.reverse
  new: paddle.flip
  example: fluid.layers.reverse(t(2, 3), axis=1)

- old: fluid.layers.flip
  new: paddle.flip
  renamed: {input: x, dims: axis}
  example: fluid.layers.flip(t(2, 3), dims=[0, -1])

- old: fluid.layers.roll
  new: paddle.roll
  renamed: {input: x, dims: axis}
  example: fluid.layers.roll(t(2, 3), 1, dims=1)

- old: fluid.layers.rank
  new: paddle.rank
  why: Paddle's own list pairs it with Tensor.dim, which gives an int and not a tensor.
  example: fluid.layers.rank(t(2, 3))
