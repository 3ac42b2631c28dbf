- old: fluid.layers.equal(x, y, cond=None)
  why: The result can no longer be written into cond.
  differs: On Paddle 3.3, floats that are less than 1e-8 apart no longer count as equal.
  variants:
  - new: paddle.equal(x=x, y=y)
    example: fluid.layers.equal(ints(3, 4, high=3), ints(3, 4, high=3))
  - when: site.static
    new: paddle.assign(paddle.equal(x=x, y=y), cond)
    example: |
      # static
      x, y, flag = fed_ints(6, 1, high=3), fed_ints(6, 1, high=3), fluid.layers.zeros([6, 1], 'bool')
      fluid.layers.equal(x, y, cond=flag)
      flag
  - new: helpers.assign(paddle.equal(x=x, y=y), cond)
    example: |
      x, y, flag = const([1, 2, 3]), const([2, 2, 2]), const([False] * 3)
      fluid.layers.equal(x, y, cond=flag)
      flag

- old: fluid.layers.not_equal(x, y, cond=None)
  why: The result can no longer be written into cond.
  differs: On Paddle 3.3, floats that are less than 1e-8 apart no longer count as equal.
  variants:
  - new: paddle.not_equal(x=x, y=y)
    example: fluid.layers.not_equal(ints(3, 4, high=3), ints(3, 4, high=3))
  - when: site.static
    new: paddle.assign(paddle.not_equal(x=x, y=y), cond)
    example: |
      # static
      x, y, flag = fed_ints(6, 1, high=3), fed_ints(6, 1, high=3), fluid.layers.zeros([6, 1], 'bool')
      fluid.layers.not_equal(x, y, cond=flag)
      flag
  - new: helpers.assign(paddle.not_equal(x=x, y=y), cond)
    example: |
      x, y, flag = const([1, 2, 3]), const([2, 2, 2]), const([False] * 3)
      fluid.layers.not_equal(x, y, cond=flag)
      flag

- old: fluid.layers.less_than(x, y, force_cpu=None, cond=None)
  why: The result can no longer be written into cond.
  variants:
  - new: paddle.less_than(x=x, y=y)
    drop: [force_cpu]
    example: fluid.layers.less_than(ints(3, 4, high=3), ints(3, 4, high=3))
  - when: site.static
    new: paddle.assign(paddle.less_than(x=x, y=y), cond)
    drop: [force_cpu]
    example: |
      # static
      x, y, flag = fed_ints(6, 1, high=3), fed_ints(6, 1, high=3), fluid.layers.zeros([6, 1], 'bool')
      fluid.layers.less_than(x, y, cond=flag)
      flag
  - new: helpers.assign(paddle.less_than(x=x, y=y), cond)
    drop: [force_cpu]
    example: |
      x, y, flag = const([1, 2, 3]), const([2, 2, 2]), const([False] * 3)
      fluid.layers.less_than(x, y, cond=flag)
      flag

- old: fluid.layers.less_equal(x, y, cond=None)
  why: The result can no longer be written into cond.
  variants:
  - new: paddle.less_equal(x=x, y=y)
    example: fluid.layers.less_equal(ints(3, 4, high=3), ints(3, 4, high=3))
  - when: site.static
    new: paddle.assign(paddle.less_equal(x=x, y=y), cond)
    example: |
      # static
      x, y, flag = fed_ints(6, 1, high=3), fed_ints(6, 1, high=3), fluid.layers.zeros([6, 1], 'bool')
      fluid.layers.less_equal(x, y, cond=flag)
      flag
  - new: helpers.assign(paddle.less_equal(x=x, y=y), cond)
    example: |
      x, y, flag = const([1, 2, 3]), const([2, 2, 2]), const([False] * 3)
      fluid.layers.less_equal(x, y, cond=flag)
      flag

- old: fluid.layers.greater_than(x, y, cond=None)
  why: The result can no longer be written into cond.
  variants:
  - new: paddle.greater_than(x=x, y=y)
    example: fluid.layers.greater_than(ints(3, 4, high=3), ints(3, 4, high=3))
  - when: site.static
    new: paddle.assign(paddle.greater_than(x=x, y=y), cond)
    example: |
      # static
      x, y, flag = fed_ints(6, 1, high=3), fed_ints(6, 1, high=3), fluid.layers.zeros([6, 1], 'bool')
      fluid.layers.greater_than(x, y, cond=flag)
      flag
  - new: helpers.assign(paddle.greater_than(x=x, y=y), cond)
    example: |
      x, y, flag = const([1, 2, 3]), const([2, 2, 2]), const([False] * 3)
      fluid.layers.greater_than(x, y, cond=flag)
      flag

- old: fluid.layers.greater_equal(x, y, cond=None)
  why: The result can no longer be written into cond.
  variants:
  - new: paddle.greater_equal(x=x, y=y)
    example: fluid.layers.greater_equal(ints(3, 4, high=3), ints(3, 4, high=3))
  - when: site.static
    new: paddle.assign(paddle.greater_equal(x=x, y=y), cond)
    example: |
      # static
      x, y, flag = fed_ints(6, 1, high=3), fed_ints(6, 1, high=3), fluid.layers.zeros([6, 1], 'bool')
      fluid.layers.greater_equal(x, y, cond=flag)
      flag
  - new: helpers.assign(paddle.greater_equal(x=x, y=y), cond)
    example: |
      x, y, flag = const([1, 2, 3]), const([2, 2, 2]), const([False] * 3)
      fluid.layers.greater_equal(x, y, cond=flag)
      flag

- old: fluid.layers.logical_and(x, y, out=None, name=None)
  why: In dygraph mode, Paddle 2.6 takes out and does not write it.
  variants:
  - new: paddle.logical_and(x=x, y=y, name=name)
    example: fluid.layers.logical_and(const([True, True, False]), const([True, False, False]))
  - when: site.static
    new: paddle.assign(paddle.logical_and(x=x, y=y, name=name), out)
    example: |
      # static
      x, y, flag = fed(6, 1) > 0, fed(6, 1) > 0, fluid.layers.zeros([6, 1], 'bool')
      fluid.layers.logical_and(x, y, out=flag)
      flag
  - new: helpers.assign(paddle.logical_and(x=x, y=y, name=name), out)
    example: |
      x, y, flag = const([True, True, False]), const([True, False, False]), const([False] * 3)
      fluid.layers.logical_and(x, y, out=flag)
      flag

- old: fluid.layers.logical_or(x, y, out=None, name=None)
  why: In dygraph mode, Paddle 2.6 takes out and does not write it.
  variants:
  - new: paddle.logical_or(x=x, y=y, name=name)
    example: fluid.layers.logical_or(const([True, True, False]), const([True, False, False]))
  - when: site.static
    new: paddle.assign(paddle.logical_or(x=x, y=y, name=name), out)
    example: |
      # static
      x, y, flag = fed(6, 1) > 0, fed(6, 1) > 0, fluid.layers.zeros([6, 1], 'bool')
      fluid.layers.logical_or(x, y, out=flag)
      flag
  - new: helpers.assign(paddle.logical_or(x=x, y=y, name=name), out)
    example: |
      x, y, flag = const([True, True, False]), const([True, False, False]), const([False] * 3)
      fluid.layers.logical_or(x, y, out=flag)
      flag

- old: fluid.layers.logical_xor(x, y, out=None, name=None)
  why: In dygraph mode, Paddle 2.6 takes out and does not write it.
  variants:
  - new: paddle.logical_xor(x=x, y=y, name=name)
    example: fluid.layers.logical_xor(const([True, True, False]), const([True, False, False]))
  - when: site.static
    new: paddle.assign(paddle.logical_xor(x=x, y=y, name=name), out)
    example: |
      # static
      x, y, flag = fed(6, 1) > 0, fed(6, 1) > 0, fluid.layers.zeros([6, 1], 'bool')
      fluid.layers.logical_xor(x, y, out=flag)
      flag
  - new: helpers.assign(paddle.logical_xor(x=x, y=y, name=name), out)
    example: |
      x, y, flag = const([True, True, False]), const([True, False, False]), const([False] * 3)
      fluid.layers.logical_xor(x, y, out=flag)
      flag

- old: fluid.layers.logical_not(x, out=None, name=None)
  why: In dygraph mode, Paddle 2.6 takes out and does not write it.
  variants:
  - new: paddle.logical_not(x=x, name=name)
    example: fluid.layers.logical_not(const([True, False]))
  - when: site.static
    new: paddle.assign(paddle.logical_not(x=x, name=name), out)
    example: |
      # static
      x, flag = fed(6, 1) > 0, fluid.layers.zeros([6, 1], 'bool')
      fluid.layers.logical_not(x, out=flag)
      flag
  - new: helpers.assign(paddle.logical_not(x=x, name=name), out)
    example: |
      x, flag = const([True, False]), const([False] * 2)
      fluid.layers.logical_not(x, out=flag)
      flag

- old: fluid.layers.allclose(input, other, rtol=1e-05, atol=1e-08, equal_nan=False, name=None)
  why: The result had shape [1].
  variants:
  - when: site.scalar_safe
    new: paddle.allclose(x=input, y=other, rtol=rtol, atol=atol, equal_nan=equal_nan, name=name)
    example: int(fluid.layers.allclose(t(2, 3), t(2, 3), atol=5.0))
  - new: paddle.allclose(x=input, y=other, rtol=rtol, atol=atol, equal_nan=equal_nan, name=name).reshape([1])
    example: fluid.layers.allclose(t(2, 3), t(2, 3), atol=5.0)

- old: fluid.layers.isfinite(x)
  why: It gave one answer, of shape [1]; paddle.isfinite gives one for each element.
  variants:
  - when: site.scalar_safe
    new: paddle.isfinite(x=x).all()
    example: int(fluid.layers.isfinite(const([1.0, np.inf], 'float32')))
  - new: paddle.isfinite(x=x).all().reshape([1])
    example: fluid.layers.isfinite(const([1.0, np.inf], 'float32'))

- old: fluid.layers.has_inf(x)
  why: It gave one answer, of shape [1]; paddle.isinf gives one for each element.
  variants:
  - when: site.scalar_safe
    new: paddle.isinf(x=x).any()
    example: int(fluid.layers.has_inf(const([1.0, np.inf], 'float32')))
  - new: paddle.isinf(x=x).any().reshape([1])
    example: fluid.layers.has_inf(const([1.0, np.inf], 'float32'))

- old: fluid.layers.has_nan(x)
  why: It gave one answer, of shape [1]; paddle.isnan gives one for each element.
  variants:
  - when: site.scalar_safe
    new: paddle.isnan(x=x).any()
    example: int(fluid.layers.has_nan(const([1.0, np.nan], 'float32')))
  - new: paddle.isnan(x=x).any().reshape([1])
    example: fluid.layers.has_nan(const([1.0, np.nan], 'float32'))

- old: fluid.layers.is_empty(x, cond=None)
  why: The result had shape [1], and can no longer be written into cond.
  variants:
  - when: site.scalar_safe
    new: paddle.is_empty(x=x)
    example: int(fluid.layers.is_empty(t(2, 3)))
  - new: paddle.is_empty(x=x).reshape([1])
    example: fluid.layers.is_empty(t(2, 3))
  - new: helpers.assign(paddle.is_empty(x=x).reshape([1]), cond)
    example: |
      flag = const([True])
      fluid.layers.is_empty(t(2, 3), flag)
      flag
