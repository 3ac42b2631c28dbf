# Functions of fluid that Paddle 2.0 to 2.4 added or changed. `release` is the first one with the change.
# Each entry for a name of 1.8.5 says when it applies, so every other call keeps the rule for 1.8.5.

- old: fluid.layers.Print(input, first_n=-1, message=None, summarize=20, print_tensor_name=True, print_tensor_type=True, print_tensor_shape=True, print_tensor_layout=True, print_tensor_lod=True, print_phase='both')
  release: '2.0'
  applies: era >= '2.0' and given(print_tensor_layout)
  new: paddle.static.Print
  example: |
    paddle.enable_static()
    shown = fluid.layers.Print(paddle.ones([1]), -1, None, 20, True, True, True, False)
    [shown.op.attr(name) for name in ('print_tensor_layout', 'print_tensor_lod')]
  same_as: '[False, True]'

- old: fluid.layers.is_empty(x, name=None)
  release: '2.0'
  applies: given(name) and (era >= '2.0' or kind(name) == 'str')
  why: From 2.0 on, a name stood where the output had been.
  new: paddle.is_empty(x=x, name=name).reshape([1])
  example: fluid.layers.is_empty(paddle.ones([2, 3]), 'empty')
  same_as: paddle.to_tensor([False])

- old: fluid.layers.prelu(x, mode, param_attr=None, data_format='NCHW', name=None)
  release: '2.2'
  applies: given(data_format) and (data_format in ('NC', 'NCL', 'NCHW', 'NCDHW', 'NLC', 'NHWC', 'NDHWC') or era >= '2.0' and not literal(data_format))
  why: From 2.2 on, data_format stood where the name had been.
  variants:
  - when: data_format == 'NCHW'
    new: helpers.prelu(x=x, mode=mode, param_attr=param_attr, name=name)
    example: fluid.layers.prelu(paddle.full([1, 2, 1, 3], -4.0), 'channel', None, 'NCHW')
    same_as: paddle.full([1, 2, 1, 3], -1.0)
  - when: site.static and literal(data_format)
    new: paddle.static.nn.prelu
    example: |
      paddle.enable_static()
      fluid.layers.prelu(paddle.static.data('x', [1, 2, 1, 3]), 'channel', None, 'NHWC')
      list(paddle.static.default_main_program().all_parameters()[0].shape)
    same_as: '[1, 1, 1, 3]'
  - review: This is the 2.2 signature, with data_format before name; use paddle.nn.PReLU or paddle.static.nn.prelu.

- old: fluid.layers.softplus(x, beta=1.0, threshold=20.0, name=None)
  release: '2.4'
  applies: given(threshold) or kind(beta) in ('int', 'float') and given(beta)
  new: F.softplus
  example: fluid.layers.softplus(t(2, 3), 2.0)
  same_as: paddle.nn.functional.softplus(t(2, 3), beta=2.0)

- old: fluid.layers.temporal_shift(x, seg_num, shift_ratio=0.25, name=None, data_format='NCHW')
  release: '2.1'
  applies: given(data_format)
  new: F.temporal_shift
  example: fluid.layers.temporal_shift(t(2, 2, 2, 4), 2, data_format='NHWC')
  same_as: paddle.nn.functional.temporal_shift(t(2, 2, 2, 4), 2, data_format='NHWC')

- old: fluid.layers.pool2d(input, pool_size=-1, pool_type='max', pool_stride=1, pool_padding=0, global_pooling=False, use_cudnn=True, ceil_mode=False, name=None, exclusive=True, data_format='NCHW')
  release: '2.0'
  applies: era >= '2.0' and pool_type == 'avg' and ceil_mode and not exclusive and not global_pooling
  why: From 2.0 on, an average no longer counted the cells that ceil_mode adds beyond the padding.
  drop: [use_cudnn, pool_type, global_pooling]
  new: F.avg_pool2d(x=input, kernel_size=pool_size, stride=pool_stride, padding=pool_padding, ceil_mode=ceil_mode, exclusive=exclusive, data_format=data_format, name=name)
  example: fluid.layers.pool2d(paddle.ones([1, 1, 3, 3]), 2, 'avg', 2, ceil_mode=True, exclusive=False)
  same_as: paddle.ones([1, 1, 2, 2])

- old: fluid.layers.pool3d(input, pool_size=-1, pool_type='max', pool_stride=1, pool_padding=0, global_pooling=False, use_cudnn=True, ceil_mode=False, name=None, exclusive=True, data_format='NCDHW')
  release: '2.0'
  applies: era >= '2.0' and pool_type == 'avg' and ceil_mode and not exclusive and not global_pooling
  why: From 2.0 on, an average no longer counted the cells that ceil_mode adds beyond the padding.
  drop: [use_cudnn, pool_type, global_pooling]
  new: F.avg_pool3d(x=input, kernel_size=pool_size, stride=pool_stride, padding=pool_padding, ceil_mode=ceil_mode, exclusive=exclusive, data_format=data_format, name=name)
  example: fluid.layers.pool3d(paddle.ones([1, 1, 3, 3, 3]), 2, 'avg', 2, ceil_mode=True, exclusive=False)
  same_as: paddle.ones([1, 1, 2, 2, 2])

- old: fluid.dygraph.Pool2D(pool_size=-1, pool_type='max', pool_stride=1, pool_padding=0, global_pooling=False, use_cudnn=True, ceil_mode=False, exclusive=True, data_format='NCHW')
  release: '2.0'
  applies: era >= '2.0' and pool_type == 'avg' and ceil_mode and not exclusive and not global_pooling
  why: From 2.0 on, an average no longer counted the cells that ceil_mode adds beyond the padding.
  drop: [use_cudnn, pool_type, global_pooling]
  new: paddle.nn.AvgPool2D(kernel_size=pool_size, stride=pool_stride, padding=pool_padding, ceil_mode=ceil_mode, exclusive=exclusive, data_format=data_format)
  example: fluid.dygraph.Pool2D(2, 'avg', 2, ceil_mode=True, exclusive=False)(paddle.ones([1, 1, 3, 3]))
  same_as: paddle.ones([1, 1, 2, 2])

- old: fluid.layers.yolo_box(x, img_size, anchors, class_num, conf_thresh, downsample_ratio, clip_bbox=True, name=None, scale_x_y=1.0, iou_aware=False, iou_aware_factor=0.5)
  release: '2.2'
  applies: given(iou_aware) or given(iou_aware_factor)
  new: paddle.vision.ops.yolo_box
  example: fluid.layers.yolo_box(const(array(1, 16, 2, 2)), const([[30, 40]], 'int32'), [4, 6, 9, 5], 2, 0.3, 8, iou_aware=True)
  same_as: paddle.vision.ops.yolo_box(const(array(1, 16, 2, 2)), const([[30, 40]], 'int32'), [4, 6, 9, 5], 2, 0.3, 8, iou_aware=True)

- old: fluid.layers.generate_proposals(scores, bbox_deltas, im_info, anchors, variances, pre_nms_top_n=6000, post_nms_top_n=1000, nms_thresh=0.5, min_size=0.1, eta=1.0, return_rois_num=False, name=None)
  release: '2.0'
  applies: era >= '2.0'
  why: From 2.0 on, return_rois_num came before the name and gave counts. 2.4 ran another operator.
  variants:
  - when: not return_rois_num
    new: helpers.generate_proposals(scores=scores, bbox_deltas=bbox_deltas, im_info=im_info, anchors=anchors, variances=variances, pre_nms_top_n=pre_nms_top_n, post_nms_top_n=post_nms_top_n, nms_thresh=nms_thresh, min_size=min_size, eta=eta, name=name)
    review: This returns the boxes of Paddle 2.3 and earlier; if the code ran on 2.4, use paddle.vision.ops.generate_proposals.
    unverified: Needs Paddle 2.0 to 2.3.
  - review: Since 2.0 the third result is the box count of each image; use paddle.vision.ops.generate_proposals, which takes no image scale.

- old: fluid.layers.distribute_fpn_proposals(fpn_rois, min_level, max_level, refer_level, refer_scale, rois_num=None, name=None)
  release: '2.0'
  applies: era >= '2.0'
  why: From 2.0 on it took rois_num before the name, and then gave a third result.
  variants:
  - when: rois_num is None
    new: paddle.vision.ops.distribute_fpn_proposals(fpn_rois=fpn_rois, min_level=min_level, max_level=max_level, refer_level=refer_level, refer_scale=refer_scale, pixel_offset=True, name=name)[:2]
    review: A box included its last row and column until Paddle 2.3; pass pixel_offset=False if this ran on 2.4.
    unverified: Needs Paddle 2.0 to 2.3.
  - new: paddle.vision.ops.distribute_fpn_proposals(fpn_rois=fpn_rois, min_level=min_level, max_level=max_level, refer_level=refer_level, refer_scale=refer_scale, pixel_offset=True, rois_num=rois_num, name=name)
    review: A box included its last row and column until Paddle 2.3; pass pixel_offset=False if this ran on 2.4.
    example: |
      boxes = const([[0, 0, 15, 15], [1, 1, 5, 6]], 'float32')
      fluid.layers.distribute_fpn_proposals(boxes, 2, 3, 3, 16, const([2], 'int32'))[2]
    same_as: "[const([1], 'int32'), const([1], 'int32')]"

- old: fluid.layers.collect_fpn_proposals(multi_rois, multi_scores, min_level, max_level, post_nms_top_n, rois_num_per_level=None, name=None)
  release: '2.0'
  applies: given(rois_num_per_level) and kind(rois_num_per_level) not in ('str', 'none')
  review: With rois_num_per_level it also returned each image's box count; concatenate the levels, then apply paddle.topk to each image.

- old: fluid.layers.linear_lr_warmup(learning_rate, warmup_steps, start_lr, end_lr)
  release: '2.0'
  applies: era >= '2.0' and not site.static
  why: From 2.0 on, the rate rose from start_lr in dygraph mode too, and no longer from zero.
  new: helpers.linear_lr_warmup_2x
  example: |
    weight = paddle.nn.Linear(1, 1, paddle.nn.initializer.Constant(0.0)).weight
    rate = fluid.layers.linear_lr_warmup(fluid.layers.piecewise_decay([4], [0.5, 0.25]), 4, 0.1, 0.3)
    optimizer, seen = fluid.optimizer.SGD(rate, [weight]), []
    for _ in range(5):
        loss = -weight.sum()
        loss.backward()
        optimizer.minimize(loss)
        weight.clear_gradient()
        seen.append(weight.item())
    seen
  same_as: '[0.15, 0.35, 0.6, 1.1, 1.35]'

- old: fluid.dygraph.LinearLrWarmup(learning_rate, warmup_steps, start_lr, end_lr, begin=1, step=1, dtype='float32')
  release: '2.0'
  applies: era >= '2.0'
  why: From 2.0 on, the rate rose from start_lr, and no longer from zero.
  type: helpers.LinearLrWarmup
  new: helpers.LinearLrWarmup2x
  example: |
    schedule = fluid.dygraph.LinearLrWarmup(0.5, 4, 0.1, 0.3)
    [float(schedule()) for _ in range(5)]
  same_as: '[0.15, 0.2, 0.25, 0.5, 0.5]'

- old: fluid.layers.assign(input, output=None)
  release: '2.0'
  applies: era >= '2.0' and given(output) and kind(output) != 'none' and not site.static
  why: In dygraph mode a reshape shared memory with its source. A transpose or slice did not, and does now.
  new: helpers.assign_2x
  example: |
    class Memory(paddle.nn.Layer):
        def __init__(self):
            super().__init__()
            self.state = paddle.zeros([2, 2])
            self.flat = self.state.reshape([4])

        def forward(self, value):
            fluid.layers.assign(value, self.state.detach())
            return self.state, self.flat

    state = paddle.zeros([2, 2])
    flat, turned, row = fluid.layers.reshape(state, [4]), state.transpose([1, 0]), state[0]
    fluid.layers.assign(paddle.ones([2, 2]), state)
    fluid.layers.assign(paddle.full([4], 2.0), flat)
    [x.tolist() for x in (state, flat, turned, row, *Memory()(paddle.ones([2, 2])))]
  same_as: '[[[2.0] * 2] * 2, [2.0] * 4, [[0.0] * 2] * 2, [0.0] * 2, [[1.0] * 2] * 2, [1.0] * 4]'

- old: fluid.layers.increment(x, value=1.0, in_place=True)
  release: '2.0'
  applies: era >= '2.0' and not site.static
  why: In dygraph mode a reshape shared memory with its source, and 2.4 ignored in_place.
  variants:
  - when: in_place
    new: helpers.increment_2x
    example: |
      counts = paddle.zeros([2])
      step = counts[:1]
      before = fluid.layers.reshape(step, [1, 1])
      fluid.layers.increment(step)
      [x.tolist() for x in (counts, step, before)]
    same_as: '[[0.0, 0.0], [1.0], [[1.0]]]'
  - new: helpers.increment_2x
    review: In dygraph mode Paddle 2.4 ignored in_place=False and changed x, unlike 2.3; remove the argument if the code relied on that.
    example: |
      step = paddle.zeros([1])
      fluid.layers.increment(step, in_place=False).tolist()
    same_as: '[1.0]'

- old: fluid.layers.pow(x, factor=1.0, name=None)
  release: '2.4'
  applies: era >= '2.0' and kind(factor) == 'tensor' and not site.static
  why: In dygraph mode, 2.4 ignored a factor that was a tensor.
  new: paddle.pow(x=x, y=factor.detach(), name=name)
  review: In dygraph mode Paddle 2.4 ignored a tensor as the factor and returned x, unlike 2.3; use x alone if weights were trained that way.
  unverified: It gives the result of Paddle 2.3 and earlier, as the marker says.

- old: fluid.layers.equal(x, y, cond=None, name=None)
  release: '2.4'
  applies: era >= '2.0' and given(cond) and kind(cond) != 'none' and not site.static
  why: In dygraph mode, 2.4 did not write the result into cond.
  new: helpers.assign_2x(paddle.equal(x=x, y=y, name=name), cond)
  review: In dygraph mode Paddle 2.4 did not modify cond, unlike 2.3; remove the assignment if the code relied on that.
  example: fluid.layers.equal(const([1, 2, 3]), const([2, 2, 2]), const([False] * 3))
  same_as: const([1, 2, 3]) == 2

- old: fluid.layers.greater_than(x, y, cond=None, name=None)
  release: '2.4'
  applies: era >= '2.0' and given(cond) and kind(cond) != 'none' and not site.static
  why: In dygraph mode, 2.4 did not write the result into cond.
  new: helpers.assign_2x(paddle.greater_than(x=x, y=y, name=name), cond)
  review: In dygraph mode Paddle 2.4 did not modify cond, unlike 2.3; remove the assignment if the code relied on that.
  example: fluid.layers.greater_than(const([1, 2, 3]), const([2, 2, 2]), const([False] * 3))
  same_as: const([1, 2, 3]) > 2

- old: fluid.layers.logical_and(x, y, out=None, name=None)
  release: '2.0'
  applies: era >= '2.0' and given(out) and kind(out) != 'none' and not site.static
  why: From 2.0 on, out was written only in a graph.
  new: helpers.assign_in_graph(paddle.logical_and(x=x, y=y, name=name), out)
  example: |
    flag = const([False] * 3)
    fluid.layers.logical_and(const([True, True, False]), const([True, False, False]), out=flag).tolist(), flag.tolist()
  same_as: '[True, False, False], [False] * 3'

- old: fluid.layers.logical_or(x, y, out=None, name=None)
  release: '2.0'
  applies: era >= '2.0' and given(out) and kind(out) != 'none' and not site.static
  why: From 2.0 on, out was written only in a graph.
  new: helpers.assign_in_graph(paddle.logical_or(x=x, y=y, name=name), out)
  example: |
    flag = const([False] * 3)
    fluid.layers.logical_or(const([True, True, False]), const([True, False, False]), out=flag).tolist(), flag.tolist()
  same_as: '[True, True, False], [False] * 3'

- old: fluid.layers.logical_xor(x, y, out=None, name=None)
  release: '2.0'
  applies: era >= '2.0' and given(out) and kind(out) != 'none' and not site.static
  why: From 2.0 on, out was written only in a graph.
  new: helpers.assign_in_graph(paddle.logical_xor(x=x, y=y, name=name), out)
  example: |
    flag = const([False] * 3)
    fluid.layers.logical_xor(const([True, True, False]), const([True, False, False]), out=flag).tolist(), flag.tolist()
  same_as: '[False, True, False], [False] * 3'

- old: fluid.layers.logical_not(x, out=None, name=None)
  release: '2.0'
  applies: era >= '2.0' and given(out) and kind(out) != 'none' and not site.static
  why: From 2.0 on, out was written only in a graph.
  new: helpers.assign_in_graph(paddle.logical_not(x=x, name=name), out)
  example: |
    flag = const([False] * 3)
    fluid.layers.logical_not(const([True, True, False]), out=flag).tolist(), flag.tolist()
  same_as: '[False, False, True], [False] * 3'

- old: fluid.io.default_collate_fn(batch)
  release: '2.1'
  applies: era >= '2.0'
  why: From 2.1 on, a batch of single fields was no longer wrapped in a list.
  new: paddle.io.dataloader.collate.default_collate_fn
  example: fluid.io.default_collate_fn([array(2), array(2)])
  same_as: np.stack([array(2), array(2)])

- old: fluid.optimizer.SGDOptimizer(learning_rate, parameter_list=None, regularization=None, grad_clip=None, multi_precision=False, name=None)
  release: '2.3'
  applies: given(multi_precision) and kind(multi_precision) == 'bool'
  why: From 2.3 on, multi_precision stood where the name had been.
  type: paddle.optimizer.SGD
  new: helpers.build_optimizer(paddle.optimizer.SGD, learning_rate=learning_rate, parameters=parameter_list, weight_decay=regularization, grad_clip=grad_clip, multi_precision=multi_precision, name=name)
  example: fluid.optimizer.SGD(0.1, paddle.nn.Linear(2, 2).parameters(), None, None, True)._multi_precision
  same_as: 'True'

- old: fluid.clip.GradientClipByGlobalNorm(clip_norm, group_name='default_group', auto_skip_clip=False)
  release: '2.3'
  applies: given(auto_skip_clip) and kind(auto_skip_clip) == 'bool'
  new: paddle.nn.ClipGradByGlobalNorm
  example: fluid.clip.GradientClipByGlobalNorm(1.0, 'all', True).auto_skip_clip
  same_as: 'True'

- old: fluid.initializer.MSRA(uniform=True, fan_in=None, seed=0, negative_slope=0, nonlinearity='relu')
  release: '2.3'
  applies: given(negative_slope) or given(nonlinearity)
  new: paddle.nn.initializer.MSRAInitializer
  example: |
    start = fluid.initializer.MSRA(fan_in=3, negative_slope=7, nonlinearity='leaky_relu')
    round(float(paddle.nn.Linear(100, 100, start).weight.max()), 2)
  same_as: '0.2'

- old: fluid.WeightNormParamAttr(dim=None, name=None, initializer=None, learning_rate=1.0, regularizer=None, trainable=True, do_model_average=False, need_clip=True)
  release: '2.0'
  applies: given(need_clip)
  new: paddle.static.WeightNormParamAttr
  example: fluid.WeightNormParamAttr(need_clip=False).need_clip
  same_as: 'False'

- old: fluid.dygraph.declarative(function=None, input_spec=None, build_strategy=None)
  release: '2.0'
  applies: given(input_spec) or given(build_strategy)
  why: Paddle 2.6 traces bytecode unless full_graph is set.
  new: paddle.jit.to_static(function=function, input_spec=input_spec, build_strategy=build_strategy, full_graph=True)
  example: |
    @fluid.dygraph.declarative(input_spec=[paddle.static.InputSpec([None, 3])])
    def doubled(x):
        return x * 2

    doubled(const(array(2, 3)))
  same_as: const(array(2, 3)) * 2

- old: fluid.io.save_inference_model(dirname, feeded_var_names, target_vars, executor, main_program=None, model_filename=None, params_filename=None, export_for_deployment=True, program_only=False, clip_extra=True)
  release: '2.2'
  applies: given(clip_extra)
  why: clip_extra only left out attributes that inference does not read.
  drop: [clip_extra]
  new: helpers.save_inference_model(dirname=dirname, feeded_var_names=feeded_var_names, target_vars=target_vars, executor=executor, main_program=main_program, model_filename=model_filename, params_filename=params_filename, export_for_deployment=export_for_deployment, program_only=program_only)
  example: |
    import os
    import tempfile

    paddle.enable_static()
    out = paddle.static.nn.fc(paddle.static.data('x', [None, 3]), 2)
    exe = paddle.static.Executor(paddle.CPUPlace())
    exe.run(paddle.static.default_startup_program())
    with tempfile.TemporaryDirectory() as directory:
        fluid.io.save_inference_model(directory, ['x'], [out], exe, clip_extra=False)
        files = sorted(os.listdir(directory))
    files
  same_as: "['__model__', 'fc_0.b_0', 'fc_0.w_0']"

# These took a name from 2.0 on.

- old: fluid.layers.fill_constant(shape, dtype, value, force_cpu=False, out=None, name=None)
  release: '2.0'
  applies: given(name) and out is None
  why: A name was added, and force_cpu only chose where the values lived.
  drop: [force_cpu]
  new: paddle.full(shape=shape, fill_value=value, dtype=dtype, name=name)
  example: fluid.layers.fill_constant([2], 'int64', 3, name='threes')
  same_as: paddle.to_tensor([3, 3])

- old: fluid.layers.zeros(shape, dtype, force_cpu=False, name=None)
  release: '2.0'
  applies: given(name)
  why: A name was added, and force_cpu only chose where the values lived.
  drop: [force_cpu]
  new: paddle.zeros(shape=shape, dtype=dtype, name=name)
  example: fluid.layers.zeros([2], 'int64', name='empty')
  same_as: paddle.to_tensor([0, 0])

- old: fluid.layers.range(start, end, step, dtype, name=None)
  release: '2.0'
  applies: given(name)
  new: paddle.arange(start=start, end=end, step=step, dtype=dtype, name=name)
  example: fluid.layers.range(1, 6, 2, 'int64', 'odd')
  same_as: paddle.to_tensor([1, 3, 5])

- old: fluid.layers.stack(x, axis=0, name=None)
  release: '2.0'
  applies: given(name)
  new: paddle.stack(x=x, axis=axis or 0, name=name)
  example: fluid.layers.stack([t(2), t(2)], 1, name='pairs')
  same_as: paddle.stack([t(2), t(2)], 1)

- old: fluid.layers.uniform_random(shape, dtype='float32', min=-1.0, max=1.0, seed=0, name=None)
  release: '2.0'
  applies: given(name)
  differs: The values come from another random stream, even with a seed.
  new: paddle.uniform(shape=shape, dtype=dtype, min=min, max=max, seed=seed, name=name)
  example: round(float(fluid.layers.uniform_random([5000], name='noise').min()), 1)
  same_as: '-1.0'

- old: fluid.layers.gaussian_random(shape, mean=0.0, std=1.0, seed=0, dtype='float32', name=None)
  release: '2.0'
  applies: given(name)
  why: paddle.normal takes no seed and no dtype.
  differs: The values come from another random stream, even with a seed.
  drop: [name]
  new: helpers.gaussian_random(shape=shape, mean=mean, std=std, seed=seed, dtype=dtype)
  example: fluid.layers.gaussian_random([2], 3.0, 1e-9, name='noise')
  same_as: paddle.full([2], 3.0)

# 1.8.5 lacks these.

- old: fluid.layers.unbind(input, axis=0)
  release: '2.0'
  new: paddle.unbind
  example: |
    paddle.enable_static()
    [list(part.shape) for part in fluid.layers.unbind(paddle.ones([2, 3]), 1)]
  same_as: '[[2], [2], [2]]'

- old: fluid.initializer.set_global_initializer(weight_init, bias_init=None)
  release: '2.0'
  new: paddle.nn.initializer.set_global_initializer
  example: |
    fluid.initializer.set_global_initializer(paddle.nn.initializer.Constant(0.5))
    paddle.nn.Linear(2, 2).weight.numpy()
  same_as: np.full((2, 2), 0.5, 'float32')

- old: fluid.dygraph.not_to_static(func=None)
  release: '2.0'
  new: paddle.jit.not_to_static
  example: |
    fluid.dygraph.not_to_static(lambda: 3)()
  same_as: '3'

- old: fluid.layers.cosh(x, name=None)
  release: '2.0'
  new: paddle.cosh
  example: fluid.layers.cosh(t(2, 3))
  same_as: paddle.cosh(t(2, 3))

- old: fluid.layers.sinh(x, name=None)
  release: '2.0'
  new: paddle.sinh
  example: fluid.layers.sinh(t(2, 3))
  same_as: paddle.sinh(t(2, 3))

- old: fluid.layers.tan(x, name=None)
  release: '2.1'
  new: paddle.tan
  example: fluid.layers.tan(t(2, 3, low=-1, high=1))
  same_as: paddle.tan(t(2, 3, low=-1, high=1))

- old: fluid.layers.silu(x, name=None)
  release: '2.1'
  new: F.silu
  example: fluid.layers.silu(t(2, 3))
  same_as: paddle.nn.functional.silu(t(2, 3))

- old: fluid.layers.expm1(x, name=None)
  release: '2.2'
  new: paddle.expm1
  example: fluid.layers.expm1(t(2, 3))
  same_as: paddle.expm1(t(2, 3))
