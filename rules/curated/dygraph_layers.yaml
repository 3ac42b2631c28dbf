- old: fluid.dygraph.Layer(name_scope=None, dtype=...)
  new: paddle.nn.Layer
  example: |
    class ScaleShift(fluid.dygraph.Layer):
        def __init__(self):
            super().__init__()
            self.gain = self.create_parameter([3])
            self.shift = self.create_parameter([3], None, 'float32', True)
        def forward(self, x):
            return x * self.gain + self.shift
    layer = filled(ScaleShift())
    layer, layer(t(2, 3))

- old: fluid.dygraph.ParameterList(parameters=None)
  why: On Paddle 3, assigning to an item copies values into the old parameter instead of replacing it.
  type: paddle.nn.ParameterList
  new: helpers.ParameterList
  example: |
    layer = fluid.dygraph.Linear(3, 2)
    parameters = fluid.dygraph.ParameterList([layer.weight] * 2)
    parameters[1] = layer.bias
    filled(parameters)

- old: fluid.dygraph.Linear(input_dim, output_dim, param_attr=None, bias_attr=None, act=None, dtype='float32')
  why: paddle.nn.Linear has no act or dtype, and wrapping it in a Sequential would change the checkpoint keys.
  type: paddle.nn.Linear
  variants:
  - new: paddle.nn.Linear(in_features=input_dim, out_features=output_dim, weight_attr=param_attr, bias_attr=bias_attr)
    example: |
      layer = filled(fluid.dygraph.Linear(3, 2, bias_attr=False))
      layer, layer(t(2, 4, 3))
  - when: act in ACT and site.only_called
    new: paddle.nn.Linear(in_features=input_dim, out_features=output_dim, weight_attr=param_attr, bias_attr=bias_attr)
    each_call: ACT[act](output)
    example: |
      class Head(fluid.dygraph.Layer):
          def __init__(self):
              super().__init__()
              self.fc = fluid.dygraph.Linear(3, 3, act='leaky_relu')
          def forward(self, x):
              return self.fc(self.fc(x) * 2)
      layer = filled(Head())
      layer, layer(t(4, 3))
  - new: helpers.Linear
    example: |
      layer = filled(fluid.dygraph.Linear(3, 2, act='leaky_relu'))
      layer, layer(t(4, 3))

- old: fluid.dygraph.BilinearTensorProduct(input1_dim, input2_dim, output_dim, name=None, act=None, param_attr=None, bias_attr=None, dtype='float32')
  why: paddle.nn.Bilinear has no act, and gives its parameters other names, which optimizer checkpoints hold.
  new: helpers.BilinearTensorProduct
  example: |
    layer = filled(fluid.dygraph.BilinearTensorProduct(3, 2, 4, None, 'sigmoid'))
    layer, layer(t(2, 3), t(2, 2))

- old: fluid.dygraph.Embedding(size, is_sparse=False, is_distributed=False, padding_idx=None, param_attr=None, dtype='float32')
  why: size is now two arguments, dtype was removed, and padding_idx now erases that row of the table.
  type: paddle.nn.Embedding
  variants:
  - new: paddle.nn.Embedding(size[0], size[1], sparse=is_sparse, weight_attr=param_attr)
    example: |
      layer = filled(fluid.dygraph.Embedding(size=[5, 3], param_attr='table'))
      layer, layer(ints(4, 1, high=5))
  - native: The row of padding_idx starts as zeros in the table. Its output was zeros already.
    new: paddle.nn.Embedding(size[0], size[1], padding_idx=padding_idx, sparse=is_sparse, weight_attr=param_attr)
    example: filled(fluid.dygraph.Embedding([3, 2], padding_idx=-1))(const([0, 2, 1], 'int64'))
  - new: helpers.Embedding
    example: |
      layer = fluid.dygraph.Embedding([3, 2], padding_idx=-1, param_attr=fluid.initializer.Constant(0.5))
      layer, layer(const([0, 2, 1], 'int64'))

- old: fluid.dygraph.Conv2D(num_channels, num_filters, filter_size, stride=1, padding=0, dilation=1, groups=None, param_attr=None, bias_attr=None, use_cudnn=True, act=None, dtype='float32')
  why: The arguments and private attributes were renamed, groups may no longer be None, and act, dtype and use_cudnn were removed.
  type: paddle.nn.Conv2D
  let:
    group_count: groups if kind(groups) == 'int' else groups or 1
  variants:
  - when: not uses('filter size') and not uses('filter count')
    drop: [use_cudnn]
    new: paddle.nn.Conv2D(in_channels=num_channels, out_channels=num_filters, kernel_size=filter_size, stride=stride, padding=padding, dilation=dilation, groups=group_count, weight_attr=param_attr, bias_attr=bias_attr)
    example: |
      layer = filled(fluid.dygraph.Conv2D(2, 4, [3, 2], 2, 1, 1, 2, 'filters', use_cudnn=False))
      layer, layer(t(1, 2, 5, 5))
  - when: act in ACT and not uses('filter size') and not uses('filter count') and site.only_called
    drop: [use_cudnn]
    new: paddle.nn.Conv2D(in_channels=num_channels, out_channels=num_filters, kernel_size=filter_size, stride=stride, padding=padding, dilation=dilation, groups=group_count, weight_attr=param_attr, bias_attr=bias_attr)
    each_call: ACT[act](output)
    example: |
      class Stem(fluid.dygraph.Layer):
          def __init__(self):
              super().__init__()
              self.conv = fluid.dygraph.Conv2D(2, 3, 2, act='tanh')
          def forward(self, x):
              return self.conv(x)
      layer = filled(Stem())
      layer, layer(t(1, 2, 4, 4))
  - new: helpers.Conv2D
    example: |
      layer = filled(fluid.dygraph.Conv2D(2, 3, 3, padding=1, act='relu'))
      layer, layer(t(1, 2, 4, 4))

- old: fluid.dygraph.Conv3D(num_channels, num_filters, filter_size, stride=1, padding=0, dilation=1, groups=None, param_attr=None, bias_attr=None, use_cudnn=True, act=None, dtype='float32')
  why: The arguments and private attributes were renamed, groups may no longer be None, and act, dtype and use_cudnn were removed.
  type: paddle.nn.Conv3D
  let:
    group_count: groups if kind(groups) == 'int' else groups or 1
  variants:
  - when: not uses('filter size') and not uses('filter count')
    drop: [use_cudnn]
    new: paddle.nn.Conv3D(in_channels=num_channels, out_channels=num_filters, kernel_size=filter_size, stride=stride, padding=padding, dilation=dilation, groups=group_count, weight_attr=param_attr, bias_attr=bias_attr)
    example: |
      layer = filled(fluid.dygraph.Conv3D(2, 2, 2, 2, 1))
      layer, layer(t(1, 2, 3, 3, 3))
  - when: act in ACT and not uses('filter size') and not uses('filter count') and site.only_called
    drop: [use_cudnn]
    new: paddle.nn.Conv3D(in_channels=num_channels, out_channels=num_filters, kernel_size=filter_size, stride=stride, padding=padding, dilation=dilation, groups=group_count, weight_attr=param_attr, bias_attr=bias_attr)
    each_call: ACT[act](output)
    example: |
      class Stem(fluid.dygraph.Layer):
          def __init__(self):
              super().__init__()
              self.conv = fluid.dygraph.Conv3D(2, 3, 2, act='tanh')
          def forward(self, x):
              return self.conv(x)
      layer = filled(Stem())
      layer, layer(t(1, 2, 3, 3, 3))
  - new: helpers.Conv3D
    example: |
      layer = filled(fluid.dygraph.Conv3D(2, 2, 2, act='tanh'))
      layer, layer(t(1, 2, 3, 3, 3))

- old: fluid.dygraph.Conv2DTranspose(num_channels, num_filters, filter_size, output_size=None, padding=0, stride=1, dilation=1, groups=None, param_attr=None, bias_attr=None, use_cudnn=True, act=None, dtype='float32')
  why: stride now comes before padding, output_size moved to the call, and act, dtype and use_cudnn were removed.
  type: paddle.nn.Conv2DTranspose
  let:
    group_count: groups if kind(groups) == 'int' else groups or 1
  variants:
  - when: not uses('filter size') and not uses('filter count')
    drop: [use_cudnn]
    new: paddle.nn.Conv2DTranspose(in_channels=num_channels, out_channels=num_filters, kernel_size=filter_size, stride=stride, padding=padding, dilation=dilation, groups=group_count, weight_attr=param_attr, bias_attr=bias_attr)
    example: |
      layer = filled(fluid.dygraph.Conv2DTranspose(2, 3, 3, None, 1, 2))
      layer, layer(t(1, 2, 3, 3))
  - new: helpers.Conv2DTranspose
    example: |
      layer = filled(fluid.dygraph.Conv2DTranspose(2, 1, 3, output_size=6, stride=2, padding=1))
      layer, layer(t(1, 2, 3, 3))

- old: fluid.dygraph.Conv3DTranspose(num_channels, num_filters, filter_size, padding=0, stride=1, dilation=1, groups=None, param_attr=None, bias_attr=None, use_cudnn=True, act=None, dtype='float32')
  why: stride now comes before padding, act was removed, and without bias_attr 1.8 owned a bias that it never added.
  type: paddle.nn.Conv3DTranspose
  let:
    group_count: groups if kind(groups) == 'int' else groups or 1
  variants:
  - when: bias_attr is False
    drop: [use_cudnn]
    new: paddle.nn.Conv3DTranspose(in_channels=num_channels, out_channels=num_filters, kernel_size=filter_size, stride=stride, padding=padding, dilation=dilation, groups=group_count, weight_attr=param_attr, bias_attr=bias_attr)
    example: |
      layer = filled(fluid.dygraph.Conv3DTranspose(2, 1, 3, 1, 2, bias_attr=False))
      layer, layer(t(1, 2, 2, 2, 2))
  - new: helpers.Conv3DTranspose
    example: |
      layer = filled(fluid.dygraph.Conv3DTranspose(2, 1, 2))
      layer, layer(t(1, 2, 2, 2, 2))

- old: fluid.dygraph.Pool2D(pool_size=-1, pool_type='max', pool_stride=1, pool_padding=0, global_pooling=False, use_cudnn=True, ceil_mode=False, exclusive=True)
  why: Each kind of pooling is now a class, whose stride defaults to the window size and not to 1.
  type: (paddle.nn.MaxPool2D, paddle.nn.AvgPool2D, paddle.nn.AdaptiveMaxPool2D, paddle.nn.AdaptiveAvgPool2D, helpers.Pool2D)
  variants:
  - when: global_pooling and pool_type == 'avg'
    drop: [pool_size, pool_stride, pool_padding, use_cudnn, ceil_mode, exclusive]
    new: paddle.nn.AdaptiveAvgPool2D(1)
    example: fluid.dygraph.Pool2D(7, 'avg', pool_padding=1, global_pooling=True)(t(2, 2, 3, 4))
  - when: global_pooling and pool_type == 'max'
    drop: [pool_size, pool_stride, pool_padding, use_cudnn, ceil_mode, exclusive]
    new: paddle.nn.AdaptiveMaxPool2D(1)
    example: fluid.dygraph.Pool2D(global_pooling=True)(t(2, 2, 3, 4))
  - when: not global_pooling and pool_type == 'max'
    drop: [use_cudnn, exclusive]
    new: paddle.nn.MaxPool2D(kernel_size=pool_size, stride=pool_stride, padding=pool_padding, ceil_mode=ceil_mode)
    example: fluid.dygraph.Pool2D(2)(t(1, 2, 4, 4)), fluid.dygraph.Pool2D(3, 'max', 2, 1, ceil_mode=True)(t(1, 1, 6, 6))
  - when: not global_pooling and pool_type == 'avg' and (exclusive or not ceil_mode and pool_padding == 0)
    drop: [use_cudnn]
    new: paddle.nn.AvgPool2D(kernel_size=pool_size, stride=pool_stride, padding=pool_padding, ceil_mode=ceil_mode)
    example: fluid.dygraph.Pool2D(3, 'avg', 2, 1, ceil_mode=True)(t(1, 2, 6, 6))
  - new: helpers.Pool2D
    example: fluid.dygraph.Pool2D(2, 'avg', 2, ceil_mode=True, exclusive=False)(t(1, 1, 5, 5))

- old: fluid.dygraph.BatchNorm(num_channels, act=None, is_test=False, momentum=0.9, epsilon=1e-05, param_attr=None, bias_attr=None, dtype='float32', data_layout='NCHW', in_place=False, moving_mean_name=None, moving_variance_name=None, do_model_average_for_mean_and_var=True, use_global_stats=False, trainable_statistics=False)
  why: Paddle 3.3 obeys is_test in dynamic mode and crashes on some act names, and use_global_stats no longer freezes the bias.
  type: paddle.nn.BatchNorm
  let:
    act_works: always(act in (None, 'relu', 'relu6', 'sigmoid', 'tanh'))
  variants:
  - when: act_works and (site.dynamic or not is_test) and not use_global_stats
    new: paddle.nn.BatchNorm(num_channels=num_channels, act=act, momentum=momentum, epsilon=epsilon, param_attr=param_attr, bias_attr=bias_attr, dtype=dtype, data_layout=data_layout, in_place=in_place, moving_mean_name=moving_mean_name, moving_variance_name=moving_variance_name, do_model_average_for_mean_and_var=do_model_average_for_mean_and_var, trainable_statistics=trainable_statistics)
    example: |
      layers = [
          fluid.dygraph.BatchNorm(2, 'relu', momentum=0.5),
          fluid.dygraph.BatchNorm(2, act='relu6', param_attr=fluid.initializer.Constant(8.0)),
          fluid.dygraph.BatchNorm(2, act='sigmoid', moving_mean_name='running'),
          fluid.dygraph.BatchNorm(2, act='tanh', is_test=True),
      ]
      [layer(t(3, 2, 2, 2)) for layer in layers], layers
  - new: helpers.BatchNorm
    example: |
      layer = fluid.dygraph.BatchNorm(2, act='leaky_relu', is_test=True)
      layer(t(4, 2)), layer

- old: fluid.dygraph.LayerNorm(normalized_shape, scale=True, shift=True, epsilon=1e-05, param_attr=None, bias_attr=None, act=None, dtype='float32')
  why: scale and shift became attrs of False, and act and dtype were removed.
  type: paddle.nn.LayerNorm
  variants:
  - when: literal(scale) and literal(shift)
    new: paddle.nn.LayerNorm(normalized_shape=normalized_shape, epsilon=epsilon, weight_attr=param_attr if scale else False, bias_attr=bias_attr if shift else False)
    example: |
      layer = filled(fluid.dygraph.LayerNorm([2, 3], True, False, 0.001))
      layer, layer(t(2, 2, 3))
  - new: helpers.LayerNorm
    example: |
      layer = filled(fluid.dygraph.LayerNorm(3, scale=False, act='relu'))
      layer, layer(t(2, 2, 3))

- old: fluid.dygraph.GroupNorm(channels, groups, epsilon=1e-05, param_attr=None, bias_attr=None, act=None, data_layout='NCHW', dtype='float32')
  why: groups now comes first, act was removed, and 1.8 made a weight or bias only when its attr was given.
  type: paddle.nn.GroupNorm
  new: helpers.GroupNorm
  example: |
    layer = filled(fluid.dygraph.GroupNorm(4, 2, param_attr=fluid.ParamAttr()))
    layer, layer(t(2, 4, 2, 2))

- old: fluid.dygraph.InstanceNorm(num_channels, epsilon=1e-05, param_attr=None, bias_attr=None, dtype='float32')
  why: Each rank now has its own class, which gives the parameters other names.
  new: helpers.InstanceNorm
  example: |
    layer = filled(fluid.dygraph.InstanceNorm(2))
    layer, layer(t(2, 2, 3)), layer(t(2, 2, 3, 2))

- old: fluid.dygraph.SpectralNorm(weight_shape, dim=0, power_iters=1, eps=1e-12, dtype='float32')
  new: paddle.nn.SpectralNorm
  example: |
    layer = fluid.dygraph.SpectralNorm([2, 3, 2], dim=1, power_iters=2)
    layer.weight_u.set_value(array(3))
    layer.weight_v.set_value(array(4))
    layer(t(2, 3, 2)), layer

- old: fluid.dygraph.Dropout(p=0.5, seed=None, dropout_implementation='downgrade_in_infer', is_test=False)
  why: It scaled at inference by default and now scales in training; seed and is_test were removed.
  type: paddle.nn.Dropout
  variants:
  - when: site.dynamic and literal(dropout_implementation) and not uses('dropout rate') and not (literal(p) and p == 0)
    drop: [is_test]
    new: paddle.nn.Dropout(p=p, mode=dropout_implementation.replace('downgrade', 'downscale'))
    example: |
      layer = fluid.dygraph.Dropout(0.25, is_test=True)
      kept = np.unique(layer(const(np.ones((20, 20), 'float32'))).numpy())
      layer.training = False
      kept, layer(t(2, 3)).numpy()
  - new: helpers.Dropout
    example: |
      layer, x = fluid.dygraph.Dropout(0.5, 7, 'upscale_in_train'), const(np.ones((20, 20), 'float32'))
      np.unique(layer(x).numpy()), (layer(x).numpy() == layer(x).numpy()).all()

- old: fluid.dygraph.PRelu(mode, channel=None, input_shape=None, param_attr=None, dtype='float32')
  why: paddle.nn.PReLU starts at 0.25 and not 1, stores its slopes under another key and shape, and has no element mode.
  new: helpers.PRelu
  example: |
    layer = filled(fluid.dygraph.PRelu('channel', channel=3))
    layer, layer(t(2, 3, 2, 2))

- old: fluid.dygraph.GRUUnit(size, param_attr=None, bias_attr=None, activation='tanh', gate_activation='sigmoid', origin_mode=False, dtype='float32')
  why: paddle.nn.GRUCell projects its own input, has other weights and returns other values.
  new: helpers.GRUUnit
  example: |
    layer = filled(fluid.dygraph.GRUUnit(6))
    layer, layer(t(3, 6), t(3, 2))[0]

- old: fluid.dygraph.NCE(num_total_classes, dim, sample_weight=None, param_attr=None, bias_attr=None, num_neg_samples=None, sampler='uniform', custom_dist=None, seed=0, is_sparse=False, dtype='float32')
  why: Paddle no longer has this layer.
  differs: The negative classes come from the same distribution, but another random stream.
  new: helpers.NCE
  example: |
    layer = filled(fluid.dygraph.NCE(2, 3, bias_attr=fluid.ParamAttr(), sampler='log_uniform'))
    layer, layer(t(4, 3), ints(4, 1, high=2))

- old: fluid.dygraph.MSELoss(reduction='mean')
  why: The sum or mean had shape [1]; it is now 0-D.
  type: paddle.nn.MSELoss
  variants:
  - when: reduction == 'none'
    new: paddle.nn.MSELoss(reduction=reduction)
    example: fluid.dygraph.MSELoss('none')(t(2, 3), t(3))
  - new: helpers.MSELoss
    example: fluid.dygraph.MSELoss()(t(2, 3), t(2, 3))

- old: fluid.dygraph.L1Loss(reduction='mean')
  why: The sum or mean had shape [1]; it is now 0-D.
  type: paddle.nn.L1Loss
  variants:
  - when: reduction == 'none'
    new: paddle.nn.L1Loss(reduction=reduction)
    example: fluid.dygraph.L1Loss('none')(t(2, 3), t(3))
  - new: helpers.L1Loss
    example: fluid.dygraph.L1Loss('sum')(t(2, 3), t(2, 3))

- old: fluid.dygraph.BCELoss(weight=None, reduction='mean')
  why: The sum or mean had shape [1]; it is now 0-D.
  type: paddle.nn.BCELoss
  variants:
  - when: reduction == 'none'
    new: paddle.nn.BCELoss(weight=weight, reduction=reduction)
    example: fluid.dygraph.BCELoss(reduction='none')(t(2, 2, low=0.1, high=0.9), const([[0, 1], [1, 1]], 'float32'))
  - new: helpers.BCELoss
    example: fluid.dygraph.BCELoss(const([1, 3], 'float32'))(t(2, 2, low=0.1, high=0.9), const([[0, 1], [1, 1]], 'float32'))

- old: fluid.dygraph.NLLLoss(weight=None, reduction='mean', ignore_index=-100)
  why: reduction and ignore_index changed places, and the sum or mean had shape [1].
  type: paddle.nn.NLLLoss
  new: helpers.NLLLoss
  example: fluid.dygraph.NLLLoss(None, 'sum', 0)(t(4, 3), ints(4, high=3))

- old: fluid.dygraph.TreeConv
  review: Paddle removed the tree_conv operator; write the layer with gather and matmul.

- old: fluid.dygraph.nn.RowConv
  review: This layer only built graphs and was removed; call paddle.static.nn.row_conv.

- old: fluid.dygraph.nn.SequenceConv
  review: This layer only built graphs and was removed; call paddle.static.nn.sequence_conv.

- old: fluid.dygraph.Flatten(start_axis=1, stop_axis=-1)
  release: 2.x
  new: paddle.nn.Flatten
  example: fluid.dygraph.Flatten()(paddle.ones([2, 3, 2]))
  same_as: paddle.ones([2, 6])

- old: fluid.dygraph.Pool2D(pool_size=-1, pool_type='max', pool_stride=1, pool_padding=0, global_pooling=False, use_cudnn=True, ceil_mode=False, exclusive=True, data_format='NCHW')
  release: 2.x
  why: From 2.0 on it also took a data_format.
  new: helpers.Pool2D
  example: fluid.dygraph.Pool2D(2, data_format='NHWC')(paddle.ones([1, 3, 3, 4]))
  same_as: paddle.ones([1, 2, 2, 4])
