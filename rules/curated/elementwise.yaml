- old: fluid.layers.elementwise_add(x, y, axis=-1, act=None, name=None)
  why: paddle.add has no act, and always lines up trailing axes.
  variants:
  - when: axis == -1 and act in ACT
    new: ACT[act](paddle.add(x=x, y=y, name=name))
    example: fluid.layers.elementwise_add(t(2, 3), t(3), act='leaky_relu')
  - new: helpers.elementwise_add
    example: fluid.layers.elementwise_add(t(2, 3, 3), t(3), axis=1)

- old: fluid.layers.elementwise_sub(x, y, axis=-1, act=None, name=None)
  why: paddle.subtract has no act, and always lines up trailing axes.
  variants:
  - when: axis == -1 and act in ACT
    new: ACT[act](paddle.subtract(x=x, y=y, name=name))
    example: fluid.layers.elementwise_sub(t(2, 3), t(3), act='leaky_relu')
  - new: helpers.elementwise_sub
    example: fluid.layers.elementwise_sub(t(2, 3, 3), t(3), axis=1)

- old: fluid.layers.elementwise_mul(x, y, axis=-1, act=None, name=None)
  why: paddle.multiply has no act, and always lines up trailing axes.
  variants:
  - when: axis == -1 and act in ACT
    new: ACT[act](paddle.multiply(x=x, y=y, name=name))
    example: fluid.layers.elementwise_mul(t(2, 3), t(3), act='leaky_relu')
  - new: helpers.elementwise_mul
    example: fluid.layers.elementwise_mul(t(2, 3, 3), t(3), axis=1)

- old: fluid.layers.elementwise_max(x, y, axis=-1, act=None, name=None)
  why: paddle.maximum has no act, and always lines up trailing axes.
  differs: On Paddle 3.3, equal operands share the gradient.
  variants:
  - when: axis == -1 and act in ACT
    new: ACT[act](paddle.maximum(x=x, y=y, name=name))
    example: fluid.layers.elementwise_max(t(2, 3), t(3), act='leaky_relu')
  - new: helpers.elementwise_max
    example: fluid.layers.elementwise_max(t(2, 3, 3), t(3), axis=1)

- old: fluid.layers.elementwise_min(x, y, axis=-1, act=None, name=None)
  why: paddle.minimum has no act, and always lines up trailing axes.
  differs: On Paddle 3.3, equal operands share the gradient.
  variants:
  - when: axis == -1 and act in ACT
    new: ACT[act](paddle.minimum(x=x, y=y, name=name))
    example: fluid.layers.elementwise_min(t(2, 3), t(3), act='leaky_relu')
  - new: helpers.elementwise_min
    example: fluid.layers.elementwise_min(t(2, 3, 3), t(3), axis=1)

- old: fluid.layers.elementwise_div(x, y, axis=-1, act=None, name=None)
  why: paddle.divide has no act, always lines up trailing axes, and in dygraph mode on Paddle 3.3 turns integers into floats.
  variants:
  - when: axis == -1 and act in ACT and (site.static or dtype(x) == 'float' or dtype(y) == 'float')
    new: ACT[act](paddle.divide(x=x, y=y, name=name))
    example: fluid.layers.elementwise_div(t(2, 3), fluid.layers.exp(t(3)))
  - new: helpers.elementwise_div
    example: fluid.layers.elementwise_div(const([7, -7], 'int64'), const([2, 2], 'int64'))

- old: fluid.layers.elementwise_pow(x, y, axis=-1, act=None, name=None)
  why: paddle.pow has no act, and always lines up trailing axes. When x had fewer axes than y, 1.8.5 swapped the two.
  differs: With swapped operands, the gradient is that of the result; 1.8.5 gave that of the unswapped power.
  new: helpers.elementwise_pow
  example: fluid.layers.elementwise_pow(t(2, 3, low=0.5), t(2), axis=0)

- old: fluid.layers.elementwise_pow(x, y, axis=-1, act=None, name=None)
  release: 2.x
  applies: era >= '2.0' and axis == -1 and act in ACT
  why: It ran the same operator as paddle.pow.
  differs: Paddle 2.4 swapped the base and the exponent when the exponent had more axes.
  new: ACT[act](paddle.pow(x=x, y=y, name=name))
  example: fluid.layers.elementwise_pow(paddle.to_tensor([2.0]), paddle.to_tensor([[1.0, 3.0]]))
  same_as: paddle.pow(paddle.to_tensor([2.0]), paddle.to_tensor([[1.0, 3.0]]))

- old: fluid.layers.elementwise_mod(x, y, axis=-1, act=None, name=None)
  why: The remainder of integers had the sign of x, and now has that of y. When x had fewer axes than y, 1.8.5 swapped the two.
  new: helpers.elementwise_mod
  example: fluid.layers.elementwise_mod(const([7, -7, 7], 'int64'), const([2, 2, -2], 'int64'))

- old: fluid.layers.elementwise_mod(x, y, axis=-1, act=None, name=None)
  release: 2.x
  applies: era >= '2.0' and axis == -1 and act in ACT
  why: It ran the same operator as paddle.remainder.
  new: ACT[act](paddle.remainder(x=x, y=y, name=name))
  example: fluid.layers.elementwise_mod(paddle.to_tensor([7, -7]), paddle.to_tensor([2, 2]))
  same_as: paddle.remainder(paddle.to_tensor([7, -7]), paddle.to_tensor([2, 2]))

- old: fluid.layers.elementwise_floordiv(x, y, axis=-1, act=None, name=None)
  why: It rounded toward zero; paddle.floor_divide rounds down. When x had fewer axes than y, 1.8.5 swapped the two.
  new: helpers.elementwise_floordiv
  example: fluid.layers.elementwise_floordiv(const([7, -7, 7], 'int64'), const([2, 2, -2], 'int64'))

- old: fluid.layers.sums(input, out=None)
  why: paddle.add_n has no out.
  variants:
  - new: paddle.add_n(inputs=input)
    example: fluid.layers.sums(input=[t(2, 3), t(2, 3)])
  - when: site.static
    new: paddle.assign(paddle.add_n(inputs=input), out)
    example: |
      # static
      total = fluid.layers.ones([2], 'float32')
      fluid.layers.sums([total, fluid.layers.assign(array(2))], out=total)
      total
  - new: helpers.assign(paddle.add_n(inputs=input), out)
    example: |
      total = const(array(2))
      fluid.layers.sums([const(array(2)), const(array(2))], out=total)
      total

- old: fluid.layers.addcmul(input, tensor1, tensor2, value=1.0, out=None, name=None)
  why: Paddle has no such function now.
  variants:
  - new: paddle.add(input, paddle.multiply(tensor1, tensor2) * value)
    drop: [name]
    example: fluid.layers.addcmul(t(2, 3), t(2, 3), t(3), 0.5)
  - new: helpers.assign(paddle.add(input, paddle.multiply(tensor1, tensor2) * value), out)
    drop: [name]
    example: |
      out = const(array(2))
      fluid.layers.addcmul(const(array(2)), const(array(2)), const(array(2)), out=out)
      out

- old: fluid.layers.scale(x, scale=1.0, bias=0.0, bias_after_scale=True, act=None, name=None)
  why: act was applied in a graph, with its 1.x constants, and ignored in dygraph mode.
  let:
    scaled: paddle.scale(x=x, scale=scale, bias=bias, bias_after_scale=bias_after_scale, name=name)
  variants:
  - when: act is None or site.dynamic
    new: scaled
    example: fluid.layers.scale(t(2, 3), 2.0, -1.0, False, act='relu')
  - when: site.static and act in ACT
    new: ACT[act](scaled)
    example: fluid.layers.scale(fed(2, 3), 2.0, act='leaky_relu')
  - new: helpers.scale
    example: |
      x = fed(2, 3)
      [fluid.layers.scale(x, 2.0, act=act) for act in (None, 'hard_sigmoid')]

- old: fluid.layers.pow(x, factor=1.0, name=None)
  why: factor is now y, has no default, and takes a gradient if it is a tensor.
  variants:
  - when: kind(factor) == 'tensor'
    new: paddle.pow(x=x, y=factor.detach(), name=name)
    example: fluid.layers.pow(t(2, 3, low=0.5), fluid.layers.exp(t(1, high=0)))
  - new: paddle.pow(x=x, y=factor, name=name)
    example: fluid.layers.pow(t(2, 3, low=0.5), factor=2.5), fluid.layers.pow(t(2))

- old: fluid.layers.clip(x, min, max, name=None)
  differs: On Paddle 3.3, a value that lies exactly on a bound gets a gradient.
  new: paddle.clip
  example: fluid.layers.clip(t(3, 4), min=-0.5, max=1.0)

- old: fluid.layers.clamp(input, min=None, max=None, output=None, name=None)
  why: Without min, the lower bound was 0.
  differs: On Paddle 3.3, a value that lies exactly on a bound gets a gradient.
  let:
    clipped: paddle.clip(x=input, min=0.0 if min is None else min, max=max, name=name)
  variants:
  - new: clipped
    example: fluid.layers.clamp(t(3, 4), max=1.0)
  - new: helpers.assign(clipped, output)
    example: |
      out = const(array(4))
      fluid.layers.clamp(const(array(4)), -0.5, 0.5, out)
      out

- old: fluid.layers.abs(x, name=None)
  why: paddle.abs drops sequence boundaries.
  variants:
  - when: site.dynamic or not uses('lod')
    new: paddle.abs
    example: fluid.layers.abs(t(2, 3))
  - new: helpers.absolute
    example: fluid.layers.sequence_pool(fluid.layers.abs(fed_lod([2, 3], 4)), 'sum')

- old: fluid.layers.sign(x)
  why: It took an array too.
  variants:
  - when: kind(x) == 'array'
    new: paddle.sign(x=paddle.assign(x))
    example: fluid.layers.sign(np.array([-2.0, 0.0, 3.0], 'float32'))
  - new: paddle.sign
    example: fluid.layers.sign(t(2, 3))

- old: fluid.layers.round(x, name=None)
  why: Halves went away from zero; on Paddle 3.3 they go to the even neighbour.
  differs: On the CPU, 1.8.5 sent halves to the even neighbour within each full block of eight elements.
  new: helpers.round_half_away
  example: fluid.layers.round(const([0.5, 1.5, 2.5, -0.5, -2.7], 'float32'))

- old: fluid.layers.log1p(x, out=None, name=None)
  why: out was removed; it was written in graphs only.
  variants:
  - when: out is None or site.dynamic
    new: paddle.log1p(x=x, name=name)
    example: fluid.layers.log1p(t(2, 3, low=0))
  - new: helpers.assign(paddle.log1p(x), None if paddle.in_dynamic_mode() else out)
    drop: [name]
    example: |
      # static
      out = fluid.layers.zeros([2], 'float32')
      fluid.layers.log1p(fluid.layers.ones([2], 'float32'), out)
      out
