- old: fluid.contrib.layers.partial_concat
  new: paddle.incubate.layers.partial_concat
  example: fluid.contrib.layers.partial_concat([fed(2, 4), fed(2, 4)], 1, 2)

- old: fluid.contrib.layers.partial_sum
  new: paddle.incubate.layers.partial_sum
  example: fluid.contrib.layers.partial_sum([fed(2, 4), fed(2, 4)], 1, 2)

- old: fluid.contrib.layers.shuffle_batch
  new: paddle.incubate.layers.shuffle_batch
  example: fluid.layers.reduce_sum(fluid.contrib.layers.shuffle_batch(fed(4, 2), seed=3), dim=0)

- old: fluid.contrib.layers.tdm_child
  new: paddle.incubate.layers.tdm_child
  example: |
    # static
    tree = np.array([[0, 0, 0, 0, 0], [0, 0, 0, 2, 3], [1, 1, 1, 0, 0], [2, 1, 1, 0, 0]], 'int32')
    attr = fluid.ParamAttr(initializer=fluid.initializer.NumpyArrayInitializer(tree))
    children = fluid.contrib.layers.tdm_child(fluid.data('x', [None, 1], 'int32'), 4, 2, attr)
    exe = fluid.Executor(fluid.CPUPlace())
    exe.run(fluid.default_startup_program())
    exe.run(feed={'x': np.array([[1], [2]], 'int32')}, fetch_list=list(children))

- old: fluid.contrib.layers.tdm_sampler
  new: paddle.incubate.layers.tdm_sampler
  example: |
    # static
    attr = lambda rows: fluid.ParamAttr(initializer=fluid.initializer.NumpyArrayInitializer(np.array(rows, 'int32')))
    x = fluid.data('x', [None, 1], 'int32')
    samples = fluid.contrib.layers.tdm_sampler(x, [1, 0], [2, 2], 2, attr([[1, 3], [2, 4]]), attr([[1], [2], [3], [4]]), output_list=False)
    exe = fluid.Executor(fluid.CPUPlace())
    exe.run(fluid.default_startup_program())
    exe.run(feed={'x': np.array([[0], [1]], 'int32')}, fetch_list=list(samples))

- old: fluid.contrib.layers.rank_attention
  new: paddle.incubate.layers.rank_attention
  unverified: Needs a GPU.

- old: fluid.contrib.layers.search_pyramid_hash
  moved: paddle.incubate.layers.search_pyramid_hash
  why: The layer moved.
  example: |
    # static
    ids = fluid.data('ids', [None, 1], 'int32', lod_level=1)
    attr = fluid.ParamAttr(name='table', initializer=fluid.initializer.NumpyArrayInitializer(array(72, 1)))
    out = fluid.contrib.layers.search_pyramid_hash(ids, 8, 64, 3, 8, 0.0, False, False, 1, 1, 1, 0.1, attr)
    exe = fluid.Executor(fluid.CPUPlace())
    exe.run(fluid.default_startup_program())
    feed = fluid.create_lod_tensor(np.array([[1], [2], [3]], 'int32'), [[3]], fluid.CPUPlace())
    np.array(exe.run(feed={'ids': feed}, fetch_list=[out], return_numpy=False)[0])

- old: fluid.contrib.mixed_precision
  moved: paddle.static.amp
  unverified: Needs a GPU.

- old: fluid.contrib.mixed_precision.AutoMixedPrecisionLists
  new: paddle.static.amp.AutoMixedPrecisionLists
  example: |
    'relu' in fluid.contrib.mixed_precision.AutoMixedPrecisionLists(custom_black_list={'relu'}).black_list
