- old: fluid.layers.sum
  new: paddle.add_n
  renamed: {x: inputs}
  why: It adds tensors to each other. Paddle's own list pairs it with paddle.sum, which reduces one tensor.
  example: fluid.layers.sum([t(2, 3), t(2, 3)]), fluid.layers.sum(t(2, 3))
