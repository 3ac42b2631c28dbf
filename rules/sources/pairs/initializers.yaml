- old: fluid.initializer.Initializer
  new: paddle.nn.initializer.Initializer
  example: isinstance(fluid.initializer.Xavier(), fluid.initializer.Initializer)

- old: fluid.initializer.Bilinear
  new: paddle.nn.initializer.Bilinear
  example: fluid.dygraph.Conv2DTranspose(2, 1, 4, param_attr=fluid.initializer.Bilinear())
