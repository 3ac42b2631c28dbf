# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: fluid.layers.transpose(x, perm, name=None)
  why: It became paddle.transpose.
  new: paddle.transpose
  example: fluid.layers.transpose(t(2, 3, 4), perm=[2, 0, 1])

- old: fluid.layers.t(input, name=None)
  why: It became paddle.t.
  new: paddle.t
  example: fluid.layers.t(t(2, 3))

- old: fluid.layers.split(input, num_or_sections, dim=-1, name=None)
  why: It cut the last axis by default; paddle.split cuts the first.
  new: paddle.split(x=input, num_or_sections=num_or_sections, axis=dim, name=name)
  example: fluid.layers.split(t(4, 6), 2)

- old: fluid.layers.reverse(x, axis)
  why: It became paddle.flip.
  new: paddle.flip
  example: fluid.layers.reverse(t(2, 3), axis=1)

- old: fluid.layers.flip(input, dims, name=None)
  why: It became paddle.flip; input is now x; dims is now axis.
  new: paddle.flip(x=input, axis=dims, name=name)
  example: fluid.layers.flip(t(2, 3), dims=[0, -1])

- old: fluid.layers.roll(input, shifts, dims=None)
  why: It became paddle.roll; input is now x; dims is now axis.
  new: paddle.roll(x=input, shifts=shifts, axis=dims)
  example: fluid.layers.roll(t(2, 3), 1, dims=1)

- old: fluid.layers.rank(input)
  why: Paddle's own list pairs it with Tensor.dim, which gives an int and not a tensor.
  new: paddle.rank
  example: fluid.layers.rank(t(2, 3))
