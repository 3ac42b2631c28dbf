# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: fluid.layers.addmm(input, x, y, alpha=1.0, beta=1.0, name=None)
  why: It became paddle.addmm.
  new: paddle.addmm(input=input, x=x, y=y, alpha=alpha, beta=beta, name=name)
  example: fluid.layers.addmm(t(2, 2), t(2, 3), t(3, 2), alpha=2.0, beta=0.5)

- old: fluid.layers.squeeze(input, axes, name=None)
  why: It became paddle.squeeze; input is now x; axes is now axis.
  new: paddle.squeeze(x=input, axis=axes, name=name)
  example: fluid.layers.squeeze(input=t(1, 3, 1), axes=[0])

- old: fluid.layers.acos(x, name=None)
  why: It became paddle.acos.
  new: paddle.acos
  example: fluid.layers.acos(x=t(2, 3, low=0.1, high=0.9))

- old: fluid.layers.asin(x, name=None)
  why: It became paddle.asin.
  new: paddle.asin
  example: fluid.layers.asin(x=t(2, 3, low=0.1, high=0.9))

- old: fluid.layers.atan(x, name=None)
  why: It became paddle.atan.
  new: paddle.atan
  example: fluid.layers.atan(x=t(2, 3, low=0.1, high=0.9))

- old: fluid.layers.ceil(x, name=None)
  why: It became paddle.ceil.
  new: paddle.ceil
  example: fluid.layers.ceil(x=t(2, 3, low=0.1, high=0.9))

- old: fluid.layers.cos(x, name=None)
  why: It became paddle.cos.
  new: paddle.cos
  example: fluid.layers.cos(x=t(2, 3, low=0.1, high=0.9))

- old: fluid.layers.exp(x, name=None)
  why: It became paddle.exp.
  new: paddle.exp
  example: fluid.layers.exp(x=t(2, 3, low=0.1, high=0.9))

- old: fluid.layers.floor(x, name=None)
  why: It became paddle.floor.
  new: paddle.floor
  example: fluid.layers.floor(x=t(2, 3, low=0.1, high=0.9))

- old: fluid.layers.elementwise_equal(x, y, name=None)
  why: It became paddle.equal.
  new: paddle.equal
  example: fluid.layers.elementwise_equal(x=t(2, 3, low=0.1, high=0.9), y=t(2, 3, low=0.1, high=0.9))

- old: fluid.layers.index_select(input, index, dim=0)
  why: It became paddle.index_select; input is now x; dim is now axis.
  new: paddle.index_select(x=input, index=index, axis=dim)
  example: fluid.layers.index_select(input=t(2, 3, low=0.1, high=0.9), index=const([1, 0], 'int64'))

- old: fluid.layers.log(x, name=None)
  why: It became paddle.log.
  new: paddle.log
  example: fluid.layers.log(x=t(2, 3, low=0.1, high=0.9))

- old: fluid.layers.unsqueeze(input, axes, name=None)
  why: It became paddle.unsqueeze; input is now x; axes is now axis.
  new: paddle.unsqueeze(x=input, axis=axes, name=name)
  example: fluid.layers.unsqueeze(input=t(2, 3, low=0.1, high=0.9), axes=[0])

- old: fluid.layers.erf(x)
  why: It became paddle.erf.
  new: paddle.erf
  example: fluid.layers.erf(x=t(2, 3, low=0.1, high=0.9))

- old: fluid.layers.reciprocal(x, name=None)
  why: It became paddle.reciprocal.
  new: paddle.reciprocal
  example: fluid.layers.reciprocal(x=t(2, 3, low=0.1, high=0.9))

- old: fluid.layers.rsqrt(x, name=None)
  why: It became paddle.rsqrt.
  new: paddle.rsqrt
  example: fluid.layers.rsqrt(x=t(2, 3, low=0.1, high=0.9))

- old: fluid.layers.sin(x, name=None)
  why: It became paddle.sin.
  new: paddle.sin
  example: fluid.layers.sin(x=t(2, 3, low=0.1, high=0.9))

- old: fluid.layers.sqrt(x, name=None)
  why: It became paddle.sqrt.
  new: paddle.sqrt
  example: fluid.layers.sqrt(x=t(2, 3, low=0.1, high=0.9))

- old: fluid.layers.square(x, name=None)
  why: It became paddle.square.
  new: paddle.square
  example: fluid.layers.square(x=t(2, 3, low=0.1, high=0.9))

- old: fluid.layers.tanh(x, name=None)
  why: It became paddle.tanh.
  new: paddle.tanh
  example: fluid.layers.tanh(x=t(2, 3, low=0.1, high=0.9))

- old: fluid.layers.argmin(x, axis=0)
  why: It became paddle.argmin.
  new: paddle.argmin(x=x, axis=axis)
  example: fluid.layers.argmin(x=t(2, 3, low=0.1, high=0.9))

- old: fluid.layers.linspace(start, stop, num, dtype)
  why: It became paddle.linspace.
  new: paddle.linspace(start=start, stop=stop, num=num, dtype=dtype)
  example: fluid.layers.linspace(start=0, stop=1, num=5, dtype='float32')
