- old: fluid.layers
  why: A function that is chosen by name at run time must keep its 1.x name and constants.
  members: [
    abs, acos, asin, atan, brelu, ceil, cos, elu, erf, exp, floor, gelu, hard_shrink, hard_sigmoid, hard_swish,
    leaky_relu, log, log1p, log_softmax, logsigmoid, mish, reciprocal, relu, relu6, round, rsqrt, selu, sigmoid, sign,
    sin, soft_relu, softmax, softplus, softshrink, softsign, sqrt, square, stanh, swish, tanh, tanh_shrink,
    thresholded_relu]
  review: Only activations and unary math of fluid.layers can be looked up at run time; reference any other function directly.

- old: fluid.layers.softplus(x, name=None)
  why: Paddle's own list pairs it with softshrink, which is another function.
  new: F.softplus(x=x, name=name)
  example: fluid.layers.softplus(t(2, 3, low=-30, high=30))

- old: fluid.layers.log_softmax(input, axis=None, dtype=None, name=None)
  why: The axis can no longer be None.
  new: F.log_softmax(x=input, axis=-1 if axis is None else axis, dtype=dtype, name=name)
  example: fluid.layers.log_softmax(t(2, 3), None, 'float64')

- old: fluid.layers.leaky_relu(x, alpha=0.02, name=None)
  why: The default slope was 0.02 and is now 0.01. A slope above 1 applied to positive inputs.
  differs: The gradient at exactly 0 is 1, where it was the slope.
  variants:
  - when: era >= '2.0' or always(0 <= alpha <= 1 and kind(alpha) == 'float') or 0 <= alpha <= 1
    new: F.leaky_relu(x=x, negative_slope=alpha, name=name)
    example: fluid.layers.leaky_relu(t(2, 3))
  - new: helpers.leaky_relu
    example: fluid.layers.leaky_relu(t(2, 3), alpha=1.5)

- old: fluid.layers.relu6(x, threshold=6.0, name=None)
  why: F.relu6 has no threshold.
  variants:
  - when: threshold == 6
    new: F.relu6(x=x, name=name)
    example: fluid.layers.relu6(t(3, 4, low=-9, high=9))
  - new: F.hardtanh(x=x, min=0.0, max=threshold, name=name)
    example: fluid.layers.relu6(t(3, 4), 1.0)

- old: fluid.layers.soft_relu(x, threshold=40.0, name=None)
  why: The threshold clipped the input; that of F.softplus switches to a straight line.
  variants:
  - when: threshold >= 15
    new: F.softplus(paddle.clip(x, -threshold, threshold), name=name)
    example: fluid.layers.soft_relu(t(3, 4, low=-30, high=30), 15.0)
  - new: helpers.soft_relu
    example: fluid.layers.soft_relu(t(3, 4), 1.0)

- old: fluid.layers.hard_swish(x, threshold=6.0, scale=6.0, offset=3.0, name=None)
  why: F.hardswish has fixed constants.
  variants:
  - when: threshold == 6 and scale == 6 and offset == 3
    new: F.hardswish(x=x, name=name)
    example: fluid.layers.hard_swish(t(3, 4, low=-5, high=5))
  - new: helpers.hard_swish
    example: fluid.layers.hard_swish(t(3, 4, low=-5, high=5), 4.0, 5.0, 2.0)

- old: fluid.layers.mish(x, threshold=20, name=None)
  why: F.mish has a fixed threshold of 20.
  variants:
  - when: threshold == 20
    new: F.mish(x=x, name=name)
    example: fluid.layers.mish(t(2, 3))
  - new: helpers.mish
    example: fluid.layers.mish(t(3, 4), 1.0)

- old: fluid.layers.selu(x, scale=None, alpha=None, name=None)
  why: F.selu refuses None, and a scale of 1 or less.
  variants:
  - when: scale is None and alpha is None
    new: F.selu(x=x, name=name)
    example: fluid.layers.selu(t(2, 3))
  - new: helpers.selu
    example: fluid.layers.selu(t(2, 3), 0.5)

- old: fluid.layers.softshrink(x, alpha=None)
  why: alpha is now called threshold, and cannot be None.
  new: F.softshrink(x=x, threshold=0.5 if alpha is None else alpha)
  example: fluid.layers.softshrink(t(3, 4), alpha=0.8)

- old: fluid.layers.hard_shrink(x, threshold=None)
  why: The threshold can no longer be None.
  new: F.hardshrink(x=x, threshold=0.5 if threshold is None else threshold)
  example: fluid.layers.hard_shrink(t(3, 4))

- old: fluid.layers.thresholded_relu(x, threshold=None)
  why: The threshold can no longer be None.
  new: F.thresholded_relu(x=x, threshold=1.0 if threshold is None else threshold)
  example: fluid.layers.thresholded_relu(t(3, 4), 0.4)
