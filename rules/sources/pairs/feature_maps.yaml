- old: fluid.layers.pixel_shuffle
  example: fluid.layers.pixel_shuffle(t(1, 8, 2, 3), 2)

- old: fluid.layers.unfold
  new: paddle.nn.functional.unfold
  example: fluid.layers.unfold(t(1, 2, 4, 4), [2, 3], 2, [1, 0, 0, 1])
