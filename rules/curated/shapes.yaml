- old: fluid.layers.reshape(x, shape, actual_shape=None, act=None, inplace=False, name=None)
  why: paddle.reshape has no act. In a graph, inplace reshaped the input itself, and actual_shape overrode shape.
  variants:
  - when: act in ACT and (site.dynamic or (actual_shape is None and (not inplace or temporary(x))))
    new: ACT[act](paddle.reshape(x=x, shape=shape, name=name))
    example: fluid.layers.reshape(t(2, 3, 4), [0, -1], act='relu', inplace=True)
  - new: helpers.reshape
    example: |
      x = fluid.layers.tanh(fed(2, 6))
      fluid.layers.reshape(x, [0, 2, 3], inplace=True), x

- old: fluid.layers.flatten(x, axis=1, name=None)
  why: It always gave a matrix; paddle.flatten merges a range of axes, by default all of them.
  variants:
  - when: axis == 1 and min_rank(x) > 1
    new: paddle.flatten(x=x, start_axis=axis, name=name)
    example: fluid.layers.flatten(fluid.layers.reshape(t(12), [2, 3, 2]))
  - new: helpers.flatten
    example: fluid.layers.flatten(t(2, 3, 4), axis=2)

- old: fluid.layers.concat(input, axis=0, name=None)
  why: input is now x, and must be a list.
  variants:
  - when: kind(input) != 'tensor' or site.static
    new: paddle.concat(x=input, axis=axis, name=name)
    example: fluid.layers.concat(input=[t(2, 3), t(2, 1)], axis=1)
  - new: helpers.concat
    example: fluid.layers.concat(fluid.layers.assign(array(3)))

- old: fluid.layers.stack(x, axis=0)
  why: It took a lone tensor as a list of one, and None as axis 0.
  variants:
  - when: kind(axis) != 'none' and always(kind(x) == 'list')
    new: paddle.stack(x=x, axis=axis)
    example: fluid.layers.stack([t(2, 3), t(2, 3)], axis=-1)
  - new: helpers.stack
    example: fluid.layers.stack(fed(2, 3), 1)

- old: fluid.layers.unstack(x, axis=0, num=None)
  why: In dygraph mode, backward() crashes unless every piece from paddle.unstack is used.
  variants:
  - when: site.static or dtype(x) == 'int'
    new: paddle.unstack(x=x, axis=axis, num=num)
    example: fluid.layers.unstack(fed(2, 3, 2), axis=1)
  - new: helpers.unstack
    example: fluid.layers.unstack(t(2, 3), 1)[0]

- old: fluid.layers.expand(x, expand_times, name=None)
  why: It took repeat counts, as paddle.tile does; paddle.expand takes a shape. In a graph, booleans must now stop gradients.
  variants:
  - when: dtype(x) == 'bool' and not site.dynamic
    new: paddle.tile(x=x.detach(), repeat_times=expand_times, name=name)
    example: fluid.layers.expand(fluid.layers.cast(fed(2, 3), 'bool'), [1, 2])
  - new: paddle.tile(x=x, repeat_times=expand_times, name=name)
    example: fluid.layers.expand(t(2, 3), expand_times=[2, 3])

- old: fluid.layers.expand_as(x, target_tensor, name=None)
  why: It repeated any axis a whole number of times; paddle.expand_as only stretches axes of size 1.
  new: helpers.expand_as
  example: fluid.layers.expand_as(t(2, 3), const(array(4, 6)))

- old: fluid.layers.slice(input, axes, starts, ends)
  why: A negative axis now counts from the end.
  variants:
  - when: era == '1.x' and min(axes) < 0
    new: paddle.slice(input=input, axes=axes, starts=starts, ends=ends)
    review: 1.8.5 did not slice a negative axis, and paddle.slice does; check that slicing it is intended.
    example: fluid.layers.slice(t(2, 3), [-1], [0], [3])
  - new: paddle.slice
    example: fluid.layers.slice(t(2, 5), axes=[1], starts=[-3], ends=[100])

- old: fluid.layers.strided_slice(input, axes, starts, ends, strides)
  why: With a negative stride, an end of -1 ran through the first element.
  variants:
  - when: min(strides) > 0
    new: paddle.strided_slice(x=input, axes=axes, starts=starts, ends=ends, strides=strides)
    example: fluid.layers.strided_slice(t(2, 6), [1], [1], [6], [2])
  - new: helpers.strided_slice
    example: fluid.layers.strided_slice(t(2, 6), [1], [4], [-1], [-2])

- old: fluid.layers.crop(x, shape=None, offsets=None, name=None)
  why: A tensor given as shape lent its shape; paddle.crop reads its values.
  variants:
  - when: kind(shape) == 'list'
    new: paddle.crop(x=x, shape=shape, offsets=offsets, name=name)
    example: fluid.layers.crop(t(3, 4), [2, 2], [1, 0])
  - new: helpers.crop
    example: fluid.layers.crop(t(3, 4), const(array(2, 3)))

- old: fluid.layers.crop_tensor(x, shape=None, offsets=None, name=None)
  why: A graph on Paddle 3 forgets sizes that later layers need, if any size is -1 or a tensor.
  variants:
  - when: site.dynamic
    new: paddle.crop
    example: fluid.layers.crop_tensor(t(3, 4), [-1, 2], [0, 1])
  - new: helpers.crop_tensor
    example: |
      part = fluid.layers.crop_tensor(fed(2, 3, 5), [-1, -1, 3], [0, 1, 0])
      fluid.layers.fc(part, 2)

- old: fluid.layers.shape(input)
  why: The result was int32; in dygraph mode on Paddle 3.3 it is int64.
  variants:
  - when: site.static
    new: paddle.shape(input=input)
    example: fluid.layers.shape(fed(2, 3))
  - new: paddle.shape(input=input).astype('int32')
    example: fluid.layers.shape(t(2, 3))

- old: fluid.layers.size(input)
  why: The result had shape [1].
  variants:
  - when: site.scalar_safe
    new: paddle.numel(x=input)
    example: int(fluid.layers.size(t(2, 3)))
  - new: paddle.numel(x=input).reshape([1])
    example: fluid.layers.size(t(2, 3))
