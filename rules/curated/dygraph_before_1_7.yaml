# Until 1.6 every layer took a name_scope first, and most sized their weights from their first input.

- old: fluid.dygraph.Conv2D(name_scope, *args, **kwargs)
  release: '1.6'
  applies: kind(name_scope) == 'str'
  why: It took a name_scope first, and its input channels from its first input.
  new: helpers.ScopedConv2D
  example: |
    x = paddle.sin(paddle.arange(100, dtype='float32')).reshape([1, 4, 5, 5])
    half = fluid.initializer.Constant(0.5)
    fluid.dygraph.Conv2D('net', 2, [3, 2], 2, 1, groups=2, param_attr=half, act='tanh')(x)
  same_as: |
    x = paddle.sin(paddle.arange(100, dtype='float32')).reshape([1, 4, 5, 5])
    half = paddle.nn.initializer.Constant(0.5)
    paddle.tanh(paddle.nn.Conv2D(4, 2, [3, 2], 2, 1, groups=2, weight_attr=half)(x))

- old: fluid.dygraph.Conv3D(name_scope, *args, **kwargs)
  release: '1.6'
  applies: kind(name_scope) == 'str'
  why: It took a name_scope first, and its input channels from its first input.
  new: helpers.ScopedConv3D
  example: |
    x = paddle.sin(paddle.arange(54, dtype='float32')).reshape([1, 2, 3, 3, 3])
    half = fluid.initializer.Constant(0.5)
    fluid.dygraph.Conv3D('net', 2, 2, param_attr=half, bias_attr=half)(x)
  same_as: |
    x = paddle.sin(paddle.arange(54, dtype='float32')).reshape([1, 2, 3, 3, 3])
    half = paddle.nn.initializer.Constant(0.5)
    paddle.nn.Conv3D(2, 2, 2, weight_attr=half, bias_attr=half)(x)

- old: fluid.dygraph.Conv2DTranspose(name_scope, *args, **kwargs)
  release: '1.6'
  applies: kind(name_scope) == 'str'
  why: It took a name_scope first, and its input channels from its first input.
  new: helpers.ScopedConv2DTranspose
  example: |
    x = paddle.sin(paddle.arange(18, dtype='float32')).reshape([1, 2, 3, 3])
    half = fluid.initializer.Constant(0.5)
    fluid.dygraph.Conv2DTranspose('net', 3, 6, None, 1, 2, param_attr=half)(x)
  same_as: |
    x = paddle.sin(paddle.arange(18, dtype='float32')).reshape([1, 2, 3, 3])
    half = paddle.nn.initializer.Constant(0.5)
    paddle.nn.Conv2DTranspose(2, 3, 4, 2, 1, weight_attr=half)(x)

- old: fluid.dygraph.Conv3DTranspose(name_scope, *args, **kwargs)
  release: '1.6'
  applies: kind(name_scope) == 'str'
  why: It took a name_scope first, and its input channels from its first input.
  new: helpers.ScopedConv3DTranspose
  example: |
    x = paddle.sin(paddle.arange(16, dtype='float32')).reshape([1, 2, 2, 2, 2])
    half = fluid.initializer.Constant(0.5)
    fluid.dygraph.Conv3DTranspose('net', 1, filter_size=2, param_attr=half)(x)
  same_as: |
    x = paddle.sin(paddle.arange(16, dtype='float32')).reshape([1, 2, 2, 2, 2])
    half = paddle.nn.initializer.Constant(0.5)
    paddle.nn.Conv3DTranspose(2, 1, 2, weight_attr=half)(x)

- old: fluid.dygraph.BatchNorm(name_scope, *args, **kwargs)
  release: '1.6'
  applies: kind(name_scope) == 'str'
  why: It took a name_scope first, and obeyed is_test while training.
  new: helpers.ScopedBatchNorm
  example: |
    x = paddle.sin(paddle.arange(24, dtype='float32')).reshape([3, 2, 2, 2])
    half = fluid.initializer.Constant(0.5)
    [fluid.dygraph.BatchNorm('net', 2, 'relu', is_test, param_attr=half)(x) for is_test in (False, True)]
  same_as: |
    x = paddle.sin(paddle.arange(24, dtype='float32')).reshape([3, 2, 2, 2])
    half = paddle.nn.initializer.Constant(0.5)
    [paddle.nn.BatchNorm2D(2, weight_attr=half, use_global_stats=is_test)(x).clip(0) for is_test in (False, True)]

- old: fluid.dygraph.Embedding(name_scope, *args, **kwargs)
  release: '1.6'
  applies: kind(name_scope) == 'str'
  why: It took a name_scope first, and dropped the last axis of the ids.
  new: helpers.ScopedEmbedding
  example: |
    half = fluid.initializer.Constant(0.5)
    fluid.dygraph.Embedding('net', [3, 2], padding_idx=-1, param_attr=half)(paddle.to_tensor([[0], [2]]))
  same_as: |
    paddle.to_tensor([[0.5, 0.5], [0.0, 0.0]])

- old: fluid.dygraph.LayerNorm(name_scope, *args, **kwargs)
  release: '1.6'
  applies: kind(name_scope) == 'str'
  why: It took a name_scope first, and its shape from its first input.
  new: helpers.ScopedLayerNorm
  example: |
    x = paddle.sin(paddle.arange(12, dtype='float32')).reshape([2, 2, 3])
    half = fluid.initializer.Constant(0.5)
    fluid.dygraph.LayerNorm('net', shift=False, begin_norm_axis=2, param_attr=half)(x)
  same_as: |
    x = paddle.sin(paddle.arange(12, dtype='float32')).reshape([2, 2, 3])
    half = paddle.nn.initializer.Constant(0.5)
    paddle.nn.LayerNorm(3, weight_attr=half)(x)

- old: fluid.dygraph.GroupNorm(name_scope, *args, **kwargs)
  release: '1.6'
  applies: kind(name_scope) == 'str'
  why: It took a name_scope first, and its channels from its first input.
  new: helpers.ScopedGroupNorm
  example: |
    x = paddle.sin(paddle.arange(16, dtype='float32')).reshape([1, 4, 2, 2])
    half = fluid.initializer.Constant(0.5)
    fluid.dygraph.GroupNorm('net', 2, param_attr=half)(x)
  same_as: |
    x = paddle.sin(paddle.arange(16, dtype='float32')).reshape([1, 4, 2, 2])
    half = paddle.nn.initializer.Constant(0.5)
    paddle.nn.GroupNorm(2, 4, weight_attr=half)(x)

- old: fluid.dygraph.SpectralNorm(name_scope, *args, **kwargs)
  release: '1.6'
  applies: kind(name_scope) == 'str'
  review: This is the 1.6 layer, which inferred its shape; use paddle.nn.SpectralNorm(weight_shape, ...).

- old: fluid.dygraph.BilinearTensorProduct(name_scope, *args, **kwargs)
  release: '1.6'
  applies: kind(name_scope) == 'str'
  why: It took a name_scope first, and its input sizes from its first input.
  new: helpers.ScopedBilinearTensorProduct
  example: |
    x = paddle.sin(paddle.arange(6, dtype='float32')).reshape([2, 3])
    half = fluid.initializer.Constant(0.5)
    fluid.dygraph.BilinearTensorProduct('net', 2, param_attr=half)(x, x[:, :2])
  same_as: |
    x = paddle.sin(paddle.arange(6, dtype='float32')).reshape([2, 3])
    half = paddle.nn.initializer.Constant(0.5)
    paddle.nn.Bilinear(3, 2, 2, half)(x, x[:, :2])

- old: fluid.dygraph.GRUUnit(name_scope, *args, **kwargs)
  release: '1.6'
  applies: kind(name_scope) == 'str'
  why: It took a name_scope first.
  new: helpers.ScopedGRUUnit
  example: |
    x = paddle.sin(paddle.arange(3, dtype='float32')).reshape([1, 3])
    half = fluid.initializer.Constant(0.5)
    fluid.dygraph.GRUUnit('net', 3, half, activation='identity', gate_activation='identity')(x, x[:, 1:2])[0]
  same_as: |
    x = paddle.sin(paddle.arange(3, dtype='float32')).reshape([1, 3])
    half = paddle.nn.initializer.Constant(0.5)
    hidden = x[:, 1:2]
    update, reset = x[:, :1] + hidden / 2, x[:, 1:2] + hidden / 2
    hidden + update * (x[:, 2:] + reset * hidden / 2 - hidden)

- old: fluid.dygraph.NCE(name_scope, *args, **kwargs)
  release: '1.6'
  applies: kind(name_scope) == 'str'
  review: This is the 1.6 layer, which inferred dim; remove the name_scope, pass dim after the number of classes, and upgrade again.

- old: fluid.dygraph.PRelu(name_scope, mode, param_attr=None)
  release: '1.6'
  applies: kind(mode) == 'str'
  why: It took a name_scope first, and its shape from its first input.
  new: helpers.ScopedPRelu
  example: |
    x = paddle.sin(paddle.arange(8, dtype='float32')).reshape([1, 2, 2, 2])
    half = fluid.initializer.Constant(0.5)
    fluid.dygraph.PRelu('net', 'channel', half)(x)
  same_as: |
    x = paddle.sin(paddle.arange(8, dtype='float32')).reshape([1, 2, 2, 2])
    half = paddle.nn.initializer.Constant(0.5)
    paddle.nn.PReLU(2, weight_attr=half)(x)

- old: fluid.dygraph.Pool2D(name_scope, pool_size=-1, pool_type='max', pool_stride=1, pool_padding=0, global_pooling=False, use_cudnn=True, ceil_mode=False, exclusive=True, dtype=...)
  release: '1.6'
  applies: kind(name_scope) == 'str'
  why: The name_scope named no parameter here, so it can go.
  drop: [name_scope, use_cudnn, dtype]
  new: helpers.Pool2D(pool_size=pool_size, pool_type=pool_type, pool_stride=pool_stride, pool_padding=pool_padding, global_pooling=global_pooling, ceil_mode=ceil_mode, exclusive=exclusive)
  unverified: Paddle 1.6 cannot be installed beside 1.8.5.

- old: fluid.dygraph.FC
  release: '1.6'
  why: It was removed in 1.7. It flattened its input, and took the input size from its first call.
  new: helpers.FC
  example: |
    x = paddle.sin(paddle.arange(12, dtype='float32')).reshape([2, 3, 2])
    half = fluid.initializer.Constant(0.5)
    fluid.dygraph.FC('net', 4, param_attr=half, act='relu')(x)
  same_as: |
    x = paddle.sin(paddle.arange(12, dtype='float32')).reshape([2, 3, 2])
    half = paddle.nn.initializer.Constant(0.5)
    paddle.nn.Linear(6, 4, half)(x.flatten(1)).clip(0)

- old: fluid.dygraph.nn.FC
  release: '1.6'
  why: It was removed in 1.7. It flattened its input, and took the input size from its first call.
  new: helpers.FC
  example: |
    x = paddle.sin(paddle.arange(12, dtype='float32')).reshape([2, 3, 2])
    half = fluid.initializer.Constant(0.5)
    fluid.dygraph.nn.FC('net', 4, param_attr=half, act='relu')(x)
  same_as: |
    x = paddle.sin(paddle.arange(12, dtype='float32')).reshape([2, 3, 2])
    half = paddle.nn.initializer.Constant(0.5)
    paddle.nn.Linear(6, 4, half)(x.flatten(1)).clip(0)

- old: fluid.dygraph.save_persistables
  release: '1.5'
  review: This function was removed in 1.6; call paddle.save(layer.state_dict(), path), and likewise for each optimizer.

- old: fluid.dygraph.checkpoint.save_persistables
  release: '1.5'
  review: This function was removed in 1.6; call paddle.save(layer.state_dict(), path), and likewise for each optimizer.

- old: fluid.dygraph.load_persistables
  release: '1.5'
  review: This function was removed in 1.6; read each file with paddle.load, rename the keys to those of state_dict(), and call set_state_dict.

- old: fluid.dygraph.checkpoint.load_persistables
  release: '1.5'
  review: This function was removed in 1.6; read each file with paddle.load, rename the keys to those of state_dict(), and call set_state_dict.

- old: fluid.FC
  release: '1.6'
  why: It was removed in 1.7. It flattened its input, and took the input size from its first call.
  new: helpers.FC
  example: |
    x = paddle.sin(paddle.arange(12, dtype='float32')).reshape([2, 3, 2])
    half = fluid.initializer.Constant(0.5)
    fluid.FC('net', 4, param_attr=half, act='relu')(x)
  same_as: |
    x = paddle.sin(paddle.arange(12, dtype='float32')).reshape([2, 3, 2])
    half = paddle.nn.initializer.Constant(0.5)
    paddle.nn.Linear(6, 4, half)(x.flatten(1)).clip(0)
