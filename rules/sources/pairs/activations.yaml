- old: fluid.layers.relu
  example: fluid.layers.relu(t(2, 3))

- old: fluid.layers.sigmoid
  new: paddle.nn.functional.sigmoid
  example: fluid.layers.sigmoid(t(2, 3))

- old: fluid.layers.logsigmoid
  example: fluid.layers.logsigmoid(t(2, 3))

- old: fluid.layers.tanh_shrink
  example: fluid.layers.tanh_shrink(t(2, 3))

- old: fluid.layers.softsign
  example: fluid.layers.softsign(t(2, 3))

- old: fluid.layers.elu
  example: fluid.layers.elu(t(2, 3), 0.3)

- old: fluid.layers.gelu
  example: fluid.layers.gelu(t(2, 3), True)

- old: fluid.layers.stanh
  new: paddle.stanh
  example: fluid.layers.stanh(t(2, 3), scale_b=2.0)

- old: fluid.layers.softmax
  new: paddle.nn.functional.softmax
  renamed: {input: x}
  why: The second argument is now the axis.
  drop: [use_cudnn]
  example: fluid.layers.softmax(t(2, 3, 4), False, axis=1)

- old: fluid.layers.brelu
  new: paddle.nn.functional.hardtanh
  renamed: {t_min: min, t_max: max}
  why: F.hardtanh is the same function with other default bounds.
  example: fluid.layers.brelu(t(3, 4, low=-30, high=40))

- old: fluid.layers.hard_sigmoid
  new: paddle.nn.functional.hardsigmoid
  why: The default slope was 0.2 and is now 1/6.
  example: fluid.layers.hard_sigmoid(t(3, 4, low=-4, high=4))

- old: fluid.layers.swish
  new: paddle.nn.functional.swish
  why: beta never reached the operator, so it had no effect.
  drop: [beta]
  example: fluid.layers.swish(t(2, 3), beta=2.0)

- old: fluid.layers.maxout
  new: paddle.nn.functional.maxout
  why: The name and the axis changed places.
  example: fluid.layers.maxout(t(1, 2, 2, 4), 2, None, 3)
