- old: fluid.layers.fill_constant(shape, dtype, value, force_cpu=False, out=None)
  why: paddle.full takes the value before the dtype, and has no out on Paddle 2.6.
  differs: An infinite or NaN value is kept; 1.8.5 filled the tensor with zeros.
  variants:
  - when: out is None and kind(value) != 'array'
    new: paddle.full(shape=shape, fill_value=value, dtype=dtype)
    drop: [force_cpu]
    example: fluid.layers.fill_constant([2, 1], 'int64', 3, force_cpu=True)
  - new: helpers.fill_constant
    example: |
      out = const([1.0, 2.0], 'float32')
      fluid.layers.fill_constant([3], 'float32', 0.5, out=out)
      out

- old: fluid.layers.fill_constant_batch_size_like(input, shape, dtype, value, input_dim_idx=0, output_dim_idx=0, force_cpu=False)
  why: No current function copies one size from another tensor, or counts a sequence as one row.
  differs: An infinite or NaN value is kept; 1.8.5 filled the tensor with zeros.
  variants:
  - when: site.dynamic and output_dim_idx == 0
    new: paddle.full([input.shape[input_dim_idx], *shape[1:]], value, dtype)
    drop: [force_cpu]
    example: fluid.layers.fill_constant_batch_size_like(t(2, 3), [-1, 4], 'int64', 7, input_dim_idx=1)
  - new: helpers.fill_constant_batch_size_like
    example: fluid.layers.fill_constant_batch_size_like(fed_lod([2, 3], 4), [-1, 2], 'float32', 0.5)

- old: fluid.layers.full(shape, fill_value, out=None, dtype=None, device=None, stop_gradient=True, name=None)
  why: The dtype is now the third argument, and follows the value when it is left out.
  variants:
  - new: paddle.full(shape=shape, fill_value=fill_value, dtype=dtype or 'float32', name=name)
    example: fluid.layers.full([2], True)
  - new: helpers.fill_constant(shape, dtype or 'float32', fill_value, out=out)
    drop: [device, stop_gradient, name]
    example: |
      out = const([1, 2], 'int64')
      fluid.layers.full([2], 7, out, 'int64')
      out

- old: fluid.layers.zeros(shape, dtype, force_cpu=False)
  why: force_cpu was removed; Paddle copies a tensor to where an operator needs it.
  new: paddle.zeros(shape=shape, dtype=dtype)
  drop: [force_cpu]
  example: fluid.layers.zeros([2, 3], 'int64', True)

- old: fluid.layers.zeros_like(x, out=None)
  why: The second argument is now the dtype.
  variants:
  - new: paddle.zeros_like(x=x)
    example: fluid.layers.zeros_like(t(2, 3))
  - new: helpers.with_output(paddle.zeros_like(x), out, stop_gradient=True)
    example: |
      out = const([1.0, 2.0], 'float32')
      fluid.layers.zeros_like(t(2), out)
      out

- old: fluid.layers.ones_like(x, out=None)
  why: The second argument is now the dtype.
  variants:
  - new: paddle.ones_like(x=x)
    example: fluid.layers.ones_like(ints(2, 3, high=3))
  - new: helpers.assign(paddle.ones_like(x), out)
    example: |
      out = const([3.0, 2.0], 'float32')
      fluid.layers.ones_like(const(array(2)), out)
      out

- old: fluid.layers.full_like(input, fill_value, out=None, dtype=None, device=None, stop_gradient=True, name=None)
  why: The dtype is now the third argument; out, device and stop_gradient were removed.
  variants:
  - new: paddle.full_like(x=input, fill_value=fill_value, dtype=dtype, name=name)
    drop: [device]
    example: fluid.layers.full_like(t(2, 3), 2.0, dtype='int32')
  - new: helpers.with_output(paddle.full_like(input, fill_value, dtype), out, stop_gradient=stop_gradient)
    drop: [device, name]
    example: |
      out = const([3.0, 2.0], 'float32')
      fluid.layers.full_like(t(2), 0.5, out)
      out

- old: fluid.layers.range(start, end, step, dtype)
  new: paddle.arange(start=start, end=end, step=step, dtype=dtype)
  example: fluid.layers.range(1, const([8], 'int64'), 2, 'int32')

- old: fluid.layers.arange(start, end, step=1, dtype=None, name=None)
  why: The result was float32 by default, even for integer bounds, unless start was a tensor.
  variants:
  - when: kind(start) == 'tensor'
    new: paddle.arange(start=start, end=end, step=step, dtype=start.dtype, name=name)
    drop: [dtype]
    example: |
      one = fluid.layers.ones([1], 'int32')
      fluid.layers.arange(one, const([4], 'int32'), one)
  - new: paddle.arange(start=start, end=end, step=step, dtype=dtype or 'float32', name=name)
    example: fluid.layers.arange(0, 5)

- old: fluid.layers.eye(num_rows, num_columns=None, batch_shape=None, dtype='float32')
  why: paddle.eye has no batch_shape, and takes the dtype third.
  variants:
  - new: paddle.eye(num_rows=num_rows, num_columns=num_columns, dtype=dtype)
    example: fluid.layers.eye(2, 3, dtype='int32')
  - new: helpers.eye
    example: fluid.layers.eye(2, batch_shape=[3, 1])

- old: fluid.layers.diag(diagonal)
  why: It took an array too, and passed no gradient.
  variants:
  - when: kind(diagonal) == 'tensor'
    new: paddle.diag(x=diagonal.detach())
    example: fluid.layers.diag(fluid.layers.exp(t(3)))
  - new: helpers.diag
    example: fluid.layers.diag(np.array([1, 2, 3], 'int32'))

- old: fluid.layers.meshgrid(input, name=None)
  why: paddle.meshgrid takes the tensors by position only.
  new: paddle.meshgrid(input)
  drop: [name]
  example: fluid.layers.meshgrid(input=[ints(2, high=3), ints(3, high=3)])

- old: fluid.layers.assign(input, output=None)
  why: In dygraph mode a reshape, transpose or slice now shares memory with its source, so writing one would change both.
  variants:
  - when: output is None or site.static
    new: paddle.assign(x=input, output=output)
    example: fluid.layers.assign(input=np.array([[1, 2], [3, 4]], 'int32'))
  - new: helpers.assign
    example: |
      state = const(array(2, 3))
      before = fluid.layers.reshape(state, [6])
      fluid.layers.assign(const(array(2, 3)), state)
      before, state

- old: fluid.layers.increment(x, value=1.0, in_place=True)
  why: paddle.increment always writes its input, and in dygraph mode also the reshapes and slices made from it.
  variants:
  - when: in_place and site.static
    new: paddle.increment(x=x, value=value)
    example: |
      # static
      step = fluid.layers.zeros([1], 'int64')
      fluid.layers.increment(step, 2)
      step
  - when: not in_place and dtype(x) == 'int'
    new: paddle.scale(x=x, bias=value)
    example: |
      step = fluid.layers.zeros([1], 'int64')
      fluid.layers.increment(step, in_place=False), step
  - new: helpers.increment
    example: |
      step = const([1.0], 'float32')
      before = fluid.layers.reshape(step, [1, 1])
      fluid.layers.increment(step)
      before, step
