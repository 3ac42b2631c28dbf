# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: fluid.layers.relu(x, name=None)
  why: It became paddle.nn.functional.relu.
  new: F.relu
  example: fluid.layers.relu(t(2, 3))

- old: fluid.layers.sigmoid(x, name=None)
  why: It became paddle.nn.functional.sigmoid.
  new: F.sigmoid
  example: fluid.layers.sigmoid(t(2, 3))

- old: fluid.layers.logsigmoid(x, name=None)
  why: It became paddle.nn.functional.log_sigmoid.
  new: F.log_sigmoid
  example: fluid.layers.logsigmoid(t(2, 3))

- old: fluid.layers.tanh_shrink(x, name=None)
  why: It became paddle.nn.functional.tanhshrink.
  new: F.tanhshrink
  example: fluid.layers.tanh_shrink(t(2, 3))

- old: fluid.layers.softsign(x, name=None)
  why: It became paddle.nn.functional.softsign.
  new: F.softsign
  example: fluid.layers.softsign(t(2, 3))

- old: fluid.layers.elu(x, alpha=1.0, name=None)
  why: It became paddle.nn.functional.elu.
  new: F.elu
  example: fluid.layers.elu(t(2, 3), 0.3)

- old: fluid.layers.gelu(x, approximate=False)
  why: It became paddle.nn.functional.gelu.
  new: F.gelu
  example: fluid.layers.gelu(t(2, 3), True)

- old: fluid.layers.stanh(x, scale_a=0.67, scale_b=1.7159, name=None)
  why: It became paddle.stanh.
  new: paddle.stanh
  example: fluid.layers.stanh(t(2, 3), scale_b=2.0)

- old: fluid.layers.softmax(input, use_cudnn=False, name=None, axis=-1)
  why: The second argument is now the axis.
  new: F.softmax(x=input, name=name, axis=axis)
  drop:
  - use_cudnn
  example: fluid.layers.softmax(t(2, 3, 4), False, axis=1)

- old: fluid.layers.brelu(x, t_min=0.0, t_max=24.0, name=None)
  why: F.hardtanh is the same function with other default bounds.
  new: F.hardtanh(x=x, min=t_min, max=t_max, name=name)
  example: fluid.layers.brelu(t(3, 4, low=-30, high=40))

- old: fluid.layers.hard_sigmoid(x, slope=0.2, offset=0.5, name=None)
  why: The default slope was 0.2 and is now 1/6.
  new: F.hardsigmoid(x=x, slope=slope, offset=offset, name=name)
  example: fluid.layers.hard_sigmoid(t(3, 4, low=-4, high=4))

- old: fluid.layers.swish(x, beta=1.0, name=None)
  why: beta never reached the operator, so it had no effect.
  new: F.swish(x=x, name=name)
  drop:
  - beta
  example: fluid.layers.swish(t(2, 3), beta=2.0)

- old: fluid.layers.maxout(x, groups, name=None, axis=1)
  why: The name and the axis changed places.
  new: F.maxout(x=x, groups=groups, name=name, axis=axis)
  example: fluid.layers.maxout(t(1, 2, 2, 4), 2, None, 3)
