- old: fluid.layers.bmm
  new: paddle.bmm
  example: fluid.layers.bmm(t(2, 3, 4), t(2, 4, 2))
