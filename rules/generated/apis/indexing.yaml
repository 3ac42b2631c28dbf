# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: fluid.layers.gather_nd(input, index, name=None)
  why: It became paddle.gather_nd; input is now x.
  new: paddle.gather_nd(x=input, index=index, name=name)
  example: fluid.layers.gather_nd(input=t(2, 3, 2), index=const([[1, 2], [0, 1], [1, 2]], 'int32'))

- old: fluid.layers.scatter_nd_add(ref, index, updates, name=None)
  why: It became paddle.scatter_nd_add; ref is now x.
  new: paddle.scatter_nd_add(x=ref, index=index, updates=updates, name=name)
  example: fluid.layers.scatter_nd_add(ref=t(3, 2), index=const([[2], [2]], 'int64'), updates=t(2, 2))

- old: fluid.layers.scatter_nd(index, updates, shape, name=None)
  why: It became paddle.scatter_nd.
  new: paddle.scatter_nd
  example: fluid.layers.scatter_nd(const([[2], [0]], 'int64'), const(array(2, 2)), [4, 2])

- old: fluid.layers.index_sample(x, index)
  why: It became paddle.index_sample.
  new: paddle.index_sample
  example: fluid.layers.index_sample(t(2, 3), ints(2, 4, high=3))

- old: fluid.layers.multiplex(inputs, index)
  why: It became paddle.multiplex.
  new: paddle.multiplex
  example: fluid.layers.multiplex([t(3, 2), t(3, 2)], ints(3, 1, high=2, dtype='int32'))

- old: fluid.layers.shard_index(input, index_num, nshards, shard_id, ignore_value=-1)
  why: It became paddle.shard_index.
  new: paddle.shard_index
  example: fluid.layers.shard_index(ints(6, 1, high=20), 20, 2, 1)
