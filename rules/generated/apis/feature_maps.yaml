# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: fluid.layers.pixel_shuffle(x, upscale_factor)
  why: It became paddle.nn.functional.pixel_shuffle.
  new: F.pixel_shuffle
  example: fluid.layers.pixel_shuffle(t(1, 8, 2, 3), 2)

- old: fluid.layers.unfold(x, kernel_sizes, strides=1, paddings=0, dilations=1, name=None)
  why: It became paddle.nn.functional.unfold.
  new: F.unfold
  example: fluid.layers.unfold(t(1, 2, 4, 4), [2, 3], 2, [1, 0, 0, 1])
