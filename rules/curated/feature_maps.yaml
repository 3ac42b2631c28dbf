- old: fluid.layers.lrn(input, n=5, k=1.0, alpha=0.0001, beta=0.75, name=None, data_format='NCHW')
  why: alpha scaled the sum of squares and now scales their mean. In a graph, the new function needs a known image size.
  variants:
  - when: site.dynamic
    new: F.local_response_norm(x=input, size=n, alpha=alpha * n, beta=beta, k=k, data_format=data_format, name=name)
    example: fluid.layers.lrn(t(1, 6, 2, 2), 3, 2.0, 0.5)
  - new: helpers.lrn
    example: fluid.layers.lrn(fed(1, 6, 2, 2), 3, 2.0, 0.5)

- old: fluid.layers.affine_channel(x, scale=None, bias=None, data_layout='NCHW', name=None, act=None)
  why: Paddle has no such function now.
  new: helpers.affine_channel
  example: fluid.layers.affine_channel(t(2, 3, 2, 2), t(3), t(3), act='relu')

- old: fluid.layers.affine_grid(theta, out_shape, name=None)
  why: In a graph, a tensor given as out_shape now declares a grid with five axes.
  variants:
  - when: site.dynamic or kind(out_shape) == 'list'
    new: F.affine_grid(theta=theta, out_shape=out_shape, name=name)
    example: fluid.layers.affine_grid(t(2, 2, 3), [2, 1, 3, 4])
  - new: helpers.affine_grid
    example: |
      grid = fluid.layers.affine_grid(fed(2, 2, 3), fluid.layers.shape(fed(2, 1, 3, 4)))
      grid, list(grid.shape)

- old: fluid.layers.grid_sampler(x, grid, name=None)
  why: A graph does not know the sizes of an affine grid, and used to take them from x.
  variants:
  - when: site.dynamic or not uses('affine grid')
    new: F.grid_sample(x=x, grid=grid, name=name)
    example: fluid.layers.grid_sampler(t(1, 2, 3, 4), t(1, 3, 4, 2, low=-1.3, high=1.3))
  - new: helpers.grid_sampler
    example: |
      grid = fluid.layers.affine_grid(fed(2, 2, 3), [2, 1, 3, 4])
      fluid.layers.fc(fluid.layers.grid_sampler(fed(2, 1, 3, 4), grid), 2)

- old: fluid.layers.shuffle_channel(x, group, name=None)
  why: Its gradient was shuffled in the same direction as its values, where F.channel_shuffle undoes the shuffle.
  new: helpers.shuffle_channel
  example: fluid.layers.shuffle_channel(t(1, 6, 2, 2), group=2)

- old: fluid.layers.temporal_shift(x, seg_num, shift_ratio=0.25, name=None)
  new: F.temporal_shift(x=x, seg_num=seg_num, shift_ratio=shift_ratio, name=name)
  example: fluid.layers.temporal_shift(t(6, 4, 1, 2), 3)

- old: fluid.layers.space_to_depth(x, blocksize, name=None)
  why: F.pixel_unshuffle gives the same shape with the values in another order.
  new: helpers.space_to_depth
  example: fluid.layers.space_to_depth(t(2, 8, 2, 4), 2)

- old: fluid.layers.fsp_matrix(x, y)
  why: Paddle has no such function now.
  new: helpers.fsp_matrix
  example: fluid.layers.fsp_matrix(t(2, 3, 2, 2), t(2, 4, 2, 2))

- old: fluid.layers.similarity_focus(input, axis, indexes, name=None)
  why: Paddle has no such function now.
  differs: Among equal values, another one may be picked.
  new: helpers.similarity_focus
  example: fluid.layers.similarity_focus(const(array(2, 3, 2, 4)), 1, [0, 2])

- old: fluid.layers.random_crop(x, shape, seed=None)
  why: Paddle has no such function now. The offsets followed the seed argument, or numpy's seed without it.
  differs: The offsets come from another random stream.
  variants:
  - when: seed is None and not uses('numpy seed')
    new: helpers.random_crop
    example: fluid.layers.random_crop(const(array(2, 3, 4, 5)), [3, 2]).shape
  - new: helpers.random_crop
    review: The crop offsets no longer follow this seed or numpy's; call paddle.seed() at start-up for a repeatable run.
    example: fluid.layers.random_crop(const(array(2, 3, 4, 5)), [3, 2], seed=1).shape

- old: fluid.layers.add_position_encoding(input, alpha, beta, name=None)
  why: Paddle has no such function now.
  new: helpers.add_position_encoding
  example: fluid.layers.add_position_encoding(t(2, 3, 6), 0.5, 2.0)

- old: fluid.layers.continuous_value_model(input, cvm, use_cvm=True)
  why: Paddle has no such function now.
  new: helpers.continuous_value_model
  example: fluid.layers.continuous_value_model(t(3, 4, low=0.5, high=3), const(array(3, 2)))
