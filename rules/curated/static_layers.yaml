# Graph inputs, the layer functions that create their own parameters, and fluid.nets.
- old: fluid.data(name, shape, dtype='float32', lod_level=0)
  new: paddle.static.data(name=name, shape=shape, dtype=dtype, lod_level=lod_level)
  example: |
    # static
    [(x.name, x.shape, x.lod_level) for x in (fluid.data('x', [None, 3]), fluid.data('y', [-1, 1], 'int64', 1))]

- old: fluid.layers.data(name, shape, append_batch_size=True, dtype='float32', lod_level=0, type=..., stop_gradient=True)
  why: paddle.static.data adds no batch axis, and rejects a feed whose shape or dtype is not the declared one.
  new: helpers.data
  example: |
    # static
    [x.shape for x in (fluid.layers.data('a', [3]), fluid.layers.data('b', [3], False), fluid.layers.data('c', [3, None]))]

- old: fluid.layers.fc(input, size, num_flatten_dims=1, param_attr=None, bias_attr=None, act=None, name=None)
  why: Three parameters have new names, and paddle.static.nn.fc refuses to run in dynamic mode.
  variants:
  - when: site.static
    new: paddle.static.nn.fc(x=input, size=size, num_flatten_dims=num_flatten_dims, weight_attr=param_attr, bias_attr=bias_attr, activation=act, name=name)
    example: fluid.layers.fc(input=[fed(2, 3, 2), fed(2, 3, 4)], size=4, num_flatten_dims=2, act='tanh')
  - new: helpers.fc
    example: fluid.layers.fc(t(2, 3, 2), 4, param_attr=fluid.initializer.Constant(0.1), act='leaky_relu')

- old: fluid.embedding(input, size, is_sparse=False, is_distributed=False, padding_idx=None, param_attr=None, dtype='float32')
  why: paddle.static.nn.embedding refuses to run in dynamic mode.
  variants:
  - when: site.static
    new: paddle.static.nn.embedding
    example: fluid.embedding(fed_ints(4, 1, high=5), [5, 3], padding_idx=-1)
  - new: helpers.embedding_v2
    example: fluid.embedding(ints(4, 2, high=3), [3, 2], padding_idx=-1, param_attr=fluid.initializer.Constant(0.5))

- old: fluid.layers.embedding(input, size, is_sparse=False, is_distributed=False, padding_idx=None, param_attr=None, dtype='float32')
  why: The current function keeps the ids' last axis of 1, and refuses to run in dynamic mode.
  variants:
  - when: site.static
    new: paddle.static.nn.embedding(input=input, size=size, is_sparse=is_sparse, is_distributed=is_distributed, padding_idx=padding_idx, param_attr=param_attr, dtype=dtype).squeeze(-2)
    example: fluid.layers.sequence_pool(fluid.layers.embedding(fed_lod([2, 3], 1, high=5), [5, 3], is_sparse=True), 'sum')
  - new: helpers.embedding
    example: fluid.layers.embedding(ints(4, 1, high=3), [3, 2], padding_idx=0, param_attr=fluid.initializer.Constant(0.5))

- old: fluid.layers.conv2d(input, num_filters, filter_size, stride=1, padding=0, dilation=1, groups=None, param_attr=None, bias_attr=None, use_cudnn=True, act=None, name=None, data_format='NCHW')
  why: In dynamic mode the current function knows only some of the activations.
  variants:
  - when: site.static or act is None
    new: paddle.static.nn.conv2d
    example: fluid.layers.conv2d(fed(2, 4, 5, 5), 4, 3, stride=2, padding='SAME', groups=2, act='relu')
  - new: helpers.activate(paddle.static.nn.conv2d(input=input, num_filters=num_filters, filter_size=filter_size, stride=stride, padding=padding, dilation=dilation, groups=groups, param_attr=param_attr, bias_attr=bias_attr, use_cudnn=use_cudnn, name=name, data_format=data_format), act)
    example: fluid.layers.conv2d(t(1, 2, 4, 4), 3, 2, param_attr=fluid.initializer.Constant(0.1), groups=1, act='leaky_relu')

- old: fluid.layers.conv3d(input, num_filters, filter_size, stride=1, padding=0, dilation=1, groups=None, param_attr=None, bias_attr=None, use_cudnn=True, act=None, name=None, data_format='NCDHW')
  why: In dynamic mode the current function knows only some of the activations.
  variants:
  - when: site.static or act is None
    new: paddle.static.nn.conv3d
    example: fluid.layers.conv3d(fed(1, 2, 3, 4, 4), 2, 2, padding=[1, 0, 1], bias_attr=False, act='relu')
  - new: helpers.activate(paddle.static.nn.conv3d(input=input, num_filters=num_filters, filter_size=filter_size, stride=stride, padding=padding, dilation=dilation, groups=groups, param_attr=param_attr, bias_attr=bias_attr, use_cudnn=use_cudnn, name=name, data_format=data_format), act)
    example: fluid.layers.conv3d(t(1, 2, 3, 3, 3), 2, 2, groups=1, bias_attr=False, param_attr=fluid.initializer.Constant(0.1), act='leaky_relu')

- old: fluid.layers.conv2d_transpose(input, num_filters, output_size=None, filter_size=None, padding=0, stride=1, dilation=1, groups=None, param_attr=None, bias_attr=None, use_cudnn=True, act=None, name=None, data_format='NCHW')
  why: In dynamic mode the current function knows only some of the activations.
  variants:
  - when: site.static or act is None
    new: paddle.static.nn.conv2d_transpose
    example: fluid.layers.conv2d_transpose(fed(2, 2, 3, 3), 3, output_size=[7, 7], stride=2, padding=1, act='tanh')
  - new: helpers.activate(paddle.static.nn.conv2d_transpose(input=input, num_filters=num_filters, output_size=output_size, filter_size=filter_size, padding=padding, stride=stride, dilation=dilation, groups=groups, param_attr=param_attr, bias_attr=bias_attr, use_cudnn=use_cudnn, name=name, data_format=data_format), act)
    example: fluid.layers.conv2d_transpose(t(1, 2, 3, 3), 3, filter_size=2, param_attr=fluid.initializer.Constant(0.1), act='leaky_relu')

- old: fluid.layers.conv3d_transpose(input, num_filters, output_size=None, filter_size=None, padding=0, stride=1, dilation=1, groups=None, param_attr=None, bias_attr=None, use_cudnn=True, act=None, name=None, data_format='NCDHW')
  why: In dynamic mode the current function knows only some of the activations.
  variants:
  - when: site.static or act is None
    new: paddle.static.nn.conv3d_transpose
    example: fluid.layers.conv3d_transpose(fed(1, 2, 2, 3, 3), 2, filter_size=2, stride=2, bias_attr=False)
  - new: helpers.activate(paddle.static.nn.conv3d_transpose(input=input, num_filters=num_filters, output_size=output_size, filter_size=filter_size, padding=padding, stride=stride, dilation=dilation, groups=groups, param_attr=param_attr, bias_attr=bias_attr, use_cudnn=use_cudnn, name=name, data_format=data_format), act)
    example: fluid.layers.conv3d_transpose(t(1, 2, 2, 2, 2), 2, filter_size=2, bias_attr=False, param_attr=fluid.initializer.Constant(0.1), act='leaky_relu')

- old: fluid.layers.bilinear_tensor_product(x, y, size, act=None, name=None, param_attr=None, bias_attr=None)
  why: In dynamic mode the current function knows only some of the activations.
  variants:
  - when: site.static or act is None
    new: paddle.static.nn.bilinear_tensor_product
    example: fluid.layers.bilinear_tensor_product(fed(2, 3), fed(2, 4), 2, act='tanh')
  - new: helpers.activate(paddle.static.nn.bilinear_tensor_product(x=x, y=y, size=size, name=name, param_attr=param_attr, bias_attr=bias_attr), act)
    example: fluid.layers.bilinear_tensor_product(t(2, 3), t(2, 4), 2, param_attr=fluid.initializer.Constant(0.1), act='leaky_relu')

- old: fluid.layers.batch_norm(input, act=None, is_test=False, momentum=0.9, epsilon=1e-05, param_attr=None, bias_attr=None, data_layout='NCHW', in_place=False, name=None, moving_mean_name=None, moving_variance_name=None, do_model_average_for_mean_and_var=True, use_global_stats=False)
  why: 1.8.5 ignored a tensor given as momentum and Paddle 3 obeys it. In dynamic mode only some activations are known.
  variants:
  - when: (site.static or act is None) and kind(momentum) in ('float', 'int')
    new: paddle.static.nn.batch_norm
    example: fluid.layers.batch_norm(fed(4, 3, 2, 2), act='relu', momentum=0.5)
  - new: helpers.batch_norm
    example: fluid.layers.batch_norm(t(4, 3), act='leaky_relu')

- old: fluid.layers.inplace_abn(input, act=None, is_test=False, momentum=0.9, epsilon=1e-05, param_attr=None, bias_attr=None, data_layout='NCHW', name=None, moving_mean_name=None, moving_variance_name=None, do_model_average_for_mean_and_var=True, use_global_stats=False, act_alpha=1.0)
  why: The operator was removed; batch norm and the activation compute the same, and the input then refers to the result.
  new: helpers.inplace_abn
  example: |
    features = fluid.layers.scale(fed(4, 3, 2, 2))
    fluid.layers.inplace_abn(features, act='leaky_relu', act_alpha=0.2) + features

- old: fluid.layers.layer_norm
  new: paddle.static.nn.layer_norm
  example: fluid.layers.layer_norm(fed(2, 3, 4), begin_norm_axis=2, act='tanh')

- old: fluid.layers.group_norm(input, groups, epsilon=1e-05, param_attr=None, bias_attr=None, act=None, data_layout='NCHW', name=None)
  why: paddle.static.nn.group_norm fails in dynamic mode.
  variants:
  - when: site.static
    new: paddle.static.nn.group_norm
    example: fluid.layers.group_norm(fed(2, 4, 2, 3), 2, param_attr='scale', bias_attr='shift', act='tanh')
  - new: helpers.group_norm
    example: fluid.layers.group_norm(t(2, 4, 2, 3), 2, act='tanh')

- old: fluid.layers.instance_norm(input, epsilon=1e-05, param_attr=None, bias_attr=None, name=None)
  why: The current function creates no scale and bias unless both attributes are given, and fails in dynamic mode.
  variants:
  - when: site.static and param_attr is None and bias_attr is None
    new: paddle.static.nn.instance_norm(input=input, epsilon=epsilon, param_attr=paddle.ParamAttr(), bias_attr=paddle.ParamAttr(), name=name)
    example: fluid.layers.instance_norm(fed(2, 3, 2, 3))
  - new: helpers.instance_norm
    example: fluid.layers.instance_norm(fed(2, 3, 2, 3), param_attr='scale')

- old: fluid.layers.data_norm(input, act=None, epsilon=1e-05, param_attr=None, data_layout='NCHW', in_place=False, name=None, moving_mean_name=None, moving_variance_name=None, do_model_average_for_mean_and_var=True, slot_dim=-1, sync_stats=False, summary_decay_rate=0.9999999, enable_scale_and_shift=False)
  why: Paddle 3 removed the data_norm operator.
  variants:
  - when: target < '3.0'
    new: paddle.static.nn.data_norm
    example: fluid.layers.data_norm(fed(4, 3), name='stats')
  - review: Paddle 3 removed the data_norm operator; use --target 2.6, or replace it with batch_norm and retrain.

- old: fluid.layers.spectral_norm
  new: paddle.static.nn.spectral_norm
  example: |
    weight = fluid.layers.create_parameter([3, 4], 'float32')
    fluid.layers.matmul(fed(2, 3), fluid.layers.spectral_norm(weight, dim=1, power_iters=2))

- old: fluid.layers.prelu(x, mode, param_attr=None, name=None)
  why: data_format now comes before name, and paddle.static.nn.prelu refuses to run in dynamic mode.
  variants:
  - when: site.static
    new: paddle.static.nn.prelu(x=x, mode=mode, param_attr=param_attr, name=name)
    example: fluid.layers.prelu(fed(2, 3, 2, 2), 'channel', None, 'slope')
  - new: helpers.prelu
    example: fluid.layers.prelu(t(2, 3, 2, 2), 'element')

- old: fluid.layers.deformable_conv(input, offset, mask, num_filters, filter_size, stride=1, padding=0, dilation=1, groups=None, deformable_groups=None, im2col_step=None, param_attr=None, bias_attr=None, modulated=True, name=None)
  why: deform_conv2d has no `modulated` but looks whether there is a mask, and refuses to run in dynamic mode.
  variants:
  - when: site.static and modulated == True
    new: paddle.static.nn.deform_conv2d(x=input, offset=offset, mask=mask, num_filters=num_filters, filter_size=filter_size, stride=stride, padding=padding, dilation=dilation, groups=groups, deformable_groups=deformable_groups, im2col_step=im2col_step, weight_attr=param_attr, bias_attr=bias_attr, name=name)
    example: fluid.layers.deformable_conv(fed(1, 2, 4, 4), fed(1, 8, 3, 3), fed(1, 4, 3, 3), 3, 2, groups=1, deformable_groups=1, im2col_step=1)
  - new: paddle.static.nn.common.deformable_conv
    example: fluid.layers.deformable_conv(fed(1, 2, 4, 4), fed(1, 8, 3, 3), None, 3, 2, groups=1, deformable_groups=1, im2col_step=1, modulated=False)

- old: fluid.layers.nce
  new: paddle.static.nn.nce
  example: fluid.layers.nce(fed(4, 3), fed_ints(4, 1, high=6), 6, num_neg_samples=2, seed=3)

- old: fluid.layers.hsigmoid
  why: F.hsigmoid_loss takes its weight and bias as arguments.
  new: helpers.hsigmoid
  example: fluid.layers.hsigmoid(fed(4, 3), fed_ints(4, 1, high=6), 6)

- old: fluid.layers.center_loss
  why: Paddle removed the center_loss operator.
  new: helpers.center_loss
  example: fluid.layers.center_loss(fed(4, 3), fed_ints(4, 1, high=2), 3, 0.5, fluid.ParamAttr(name='centers'))

- old: fluid.layers.create_parameter
  new: paddle.create_parameter
  example: fed(2, 3) * fluid.layers.create_parameter([3], 'float32') + fluid.layers.create_parameter([3], 'float32', is_bias=True)

- old: fluid.layers.create_global_var
  new: paddle.static.create_global_var
  example: fed(2, 3) + fluid.layers.create_global_var([3], 1.5, 'float32', persistable=True, name='offset')

- old: fluid.layers.create_tensor
  new: paddle.tensor.create_tensor
  example: |
    out = fluid.layers.create_tensor('float32')
    fluid.layers.assign(fed(2, 3), out)
    out

- old: fluid.nets.simple_img_conv_pool
  why: fluid.nets was removed.
  new: helpers.simple_img_conv_pool
  example: fluid.nets.simple_img_conv_pool(fed(2, 1, 6, 6), 2, 3, 2, 2, pool_type='avg', act='relu')

- old: fluid.nets.img_conv_group
  why: fluid.nets was removed.
  new: helpers.img_conv_group
  example: fluid.nets.img_conv_group(fed(2, 1, 4, 4), [2, 3], 2, conv_act='tanh', conv_with_batchnorm=[True, False])

- old: fluid.nets.sequence_conv_pool(input, num_filters, filter_size, param_attr=None, act='sigmoid', pool_type='max', bias_attr=None)
  why: fluid.nets was removed.
  new: paddle.static.nn.sequence_pool(paddle.static.nn.sequence_conv(input=input, num_filters=num_filters, filter_size=filter_size, param_attr=param_attr, bias_attr=bias_attr, act=act), pool_type=pool_type)
  example: fluid.nets.sequence_conv_pool(input=fed_lod([2, 3], 4), num_filters=2, filter_size=3, act='tanh', pool_type='sqrt')

- old: fluid.nets.glu(input, dim=-1)
  new: F.glu(x=input, axis=dim)
  example: fluid.nets.glu(fed(2, 4, 3), dim=1)

- old: fluid.nets.scaled_dot_product_attention
  why: The current function of this name takes heads that are already split, and creates no projections.
  new: helpers.scaled_dot_product_attention
  example: |
    queries, keys, values = fed(2, 3, 4), fed(2, 5, 4), fed(2, 5, 6)
    [fluid.nets.scaled_dot_product_attention(queries, keys, values, heads) for heads in (1, 2)]

- old: fluid.layers.fc(input, size, num_flatten_dims=1, param_attr=None, bias_attr=None, act=None, is_test=False, name=None)
  release: '1.5'
  why: is_test had no effect on a fully connected layer.
  drop: [is_test]
  new: helpers.fc(input=input, size=size, num_flatten_dims=num_flatten_dims, param_attr=param_attr, bias_attr=bias_attr, act=act, name=name)
  unverified: Paddle 1.8.5 no longer took is_test; the first entry tests the same helper.
