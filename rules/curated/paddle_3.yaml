# Calls that are right on Paddle 2.6 and not on 3.3. A `/` makes a rule fit only calls that pass so many positionals.

- old: nn.Conv1D(in_channels, out_channels, kernel_size, stride, padding, dilation, groups, padding_mode, /, weight_attr=None, bias_attr=None, data_format='NCL')
  release: 2.x
  why: Paddle 3.2 takes only keywords after groups.
  when: target >= '3.2' and given(padding_mode)
  new: paddle.nn.Conv1D(in_channels=in_channels, out_channels=out_channels, kernel_size=kernel_size, stride=stride, padding=padding, dilation=dilation, groups=groups, padding_mode=padding_mode, weight_attr=weight_attr, bias_attr=bias_attr, data_format=data_format)
  example: filled(paddle.nn.Conv1D(2, 2, 3, 1, 1, 1, 1, 'reflect', None, False))(t(1, 2, 6))
  same_as: filled(paddle.nn.Conv1D(2, 2, 3, 1, 1, 1, 1, 'reflect', None, False))(t(1, 2, 6))

- old: nn.Conv2D(in_channels, out_channels, kernel_size, stride, padding, dilation, groups, padding_mode, /, weight_attr=None, bias_attr=None, data_format='NCHW')
  release: 2.x
  why: Paddle 3.2 takes only keywords after groups.
  when: target >= '3.2' and given(padding_mode)
  new: paddle.nn.Conv2D(in_channels=in_channels, out_channels=out_channels, kernel_size=kernel_size, stride=stride, padding=padding, dilation=dilation, groups=groups, padding_mode=padding_mode, weight_attr=weight_attr, bias_attr=bias_attr, data_format=data_format)
  example: filled(paddle.nn.Conv2D(2, 2, 3, 1, 1, 1, 1, 'reflect', None, False))(t(1, 2, 4, 4))
  same_as: filled(paddle.nn.Conv2D(2, 2, 3, 1, 1, 1, 1, 'reflect', None, False))(t(1, 2, 4, 4))

- old: nn.Conv3D(in_channels, out_channels, kernel_size, stride, padding, dilation, groups, padding_mode, /, weight_attr=None, bias_attr=None, data_format='NCDHW')
  release: 2.x
  why: Paddle 3.2 takes only keywords after groups.
  when: target >= '3.2' and given(padding_mode)
  new: paddle.nn.Conv3D(in_channels=in_channels, out_channels=out_channels, kernel_size=kernel_size, stride=stride, padding=padding, dilation=dilation, groups=groups, padding_mode=padding_mode, weight_attr=weight_attr, bias_attr=bias_attr, data_format=data_format)
  example: filled(paddle.nn.Conv3D(2, 2, 3, 1, 1, 1, 1, 'reflect', None, False))(t(1, 2, 4, 4, 4))
  same_as: filled(paddle.nn.Conv3D(2, 2, 3, 1, 1, 1, 1, 'reflect', None, False))(t(1, 2, 4, 4, 4))

- old: nn.GroupNorm(num_groups, num_channels, epsilon, weight_attr, /, bias_attr=None, data_format='NCHW', name=None)
  release: 2.x
  why: Paddle 3.3 takes only keywords after epsilon.
  when: target >= '3.3' and given(weight_attr)
  new: paddle.nn.GroupNorm(num_groups=num_groups, num_channels=num_channels, epsilon=epsilon, weight_attr=weight_attr, bias_attr=bias_attr, data_format=data_format, name=name)
  example: filled(paddle.nn.GroupNorm(1, 2, 1e-3, paddle.ParamAttr(learning_rate=0.5)))(t(1, 2, 4, 4))
  same_as: filled(paddle.nn.GroupNorm(1, 2, 1e-3, paddle.ParamAttr(learning_rate=0.5)))(t(1, 2, 4, 4))

- old: nn.LayerNorm(normalized_shape, epsilon, weight_attr, /, bias_attr=None, name=None)
  release: 2.x
  why: Paddle 3.3 takes only keywords after epsilon.
  when: target >= '3.3' and given(weight_attr)
  new: paddle.nn.LayerNorm(normalized_shape=normalized_shape, epsilon=epsilon, weight_attr=weight_attr, bias_attr=bias_attr, name=name)
  example: filled(paddle.nn.LayerNorm(3, 1e-3, None, False))(t(2, 3))
  same_as: filled(paddle.nn.LayerNorm(3, 1e-3, None, False))(t(2, 3))

- old: nn.Embedding(num_embeddings, embedding_dim, padding_idx, sparse, /, weight_attr=None, name=None)
  release: 2.x
  why: Paddle 3 has max_norm where sparse was.
  when: target >= '3.0' and (site.predates_later_targets or kind(sparse) == 'bool')
  new: paddle.nn.Embedding(num_embeddings=num_embeddings, embedding_dim=embedding_dim, padding_idx=padding_idx, sparse=sparse, weight_attr=weight_attr, name=name)
  example: filled(paddle.nn.Embedding(4, 3, 0, False))(ints(5, high=4))
  same_as: filled(paddle.nn.Embedding(4, 3, 0, False))(ints(5, high=4))

- old: nn.functional.embedding(x, weight, padding_idx, sparse, /, name=None)
  release: 2.x
  why: Paddle 3 has max_norm where sparse was.
  when: target >= '3.0' and (site.predates_later_targets or kind(sparse) == 'bool')
  new: F.embedding(x=x, weight=weight, padding_idx=padding_idx, sparse=sparse, name=name)
  example: paddle.nn.functional.embedding(ints(5, high=4), t(4, 3), 0, False)
  same_as: paddle.nn.functional.embedding(ints(5, high=4), t(4, 3), 0, False)

- old: nn.Dropout(p, axis, /, mode='upscale_in_train', name=None)
  release: 2.x
  why: Paddle 3.3 has inplace where axis was.
  when: target >= '3.3' and site.predates_later_targets and kind(axis) != 'bool'
  new: paddle.nn.Dropout(p=p, axis=axis, mode=mode, name=name)
  example: |
    layer = paddle.nn.Dropout(0.25, None, 'downscale_in_infer')
    layer.eval()
    layer(t(2, 3))
  same_as: |
    layer = paddle.nn.Dropout(0.25, None, 'downscale_in_infer')
    layer.eval()
    layer(t(2, 3))

- old: nn.functional.dropout(x, p, axis, training, mode, /, name=None)
  release: 2.x
  why: Paddle 3.3 has inplace where mode was.
  when: target >= '3.3' and (kind(mode) == 'str' or site.predates_later_targets and kind(mode) != 'bool')
  new: F.dropout(x=x, p=p, axis=axis, training=training, mode=mode, name=name)
  example: paddle.nn.functional.dropout(t(2, 3), 0.25, None, False, 'downscale_in_infer')
  same_as: paddle.nn.functional.dropout(t(2, 3), 0.25, None, False, 'downscale_in_infer')

- old: optimizer.AdamW(learning_rate, beta1, beta2, epsilon, parameters, weight_decay, lr_ratio, /, apply_decay_param_fun=None, grad_clip=None, lazy_mode=False, multi_precision=False, name=None)
  release: 2.x
  why: Paddle 3 has use_lowprecision_moment where lr_ratio was.
  when: target >= '3.0' and site.predates_later_targets and kind(lr_ratio) != 'bool'
  new: paddle.optimizer.AdamW(learning_rate=learning_rate, beta1=beta1, beta2=beta2, epsilon=epsilon, parameters=parameters, weight_decay=weight_decay, lr_ratio=lr_ratio, apply_decay_param_fun=apply_decay_param_fun, grad_clip=grad_clip, lazy_mode=lazy_mode, multi_precision=multi_precision, name=name)
  example: |
    layer = filled(paddle.nn.Linear(3, 2))
    adam = paddle.optimizer.AdamW(0.1, 0.9, 0.99, 1e-8, layer.parameters(), 0.5, None, lambda name: False)
    layer(const(array(2, 3))).sum().backward()
    adam.step()
    layer
  same_as: |
    layer = filled(paddle.nn.Linear(3, 2))
    adam = paddle.optimizer.AdamW(0.1, 0.9, 0.99, 1e-8, layer.parameters(), 0.5, None, lambda name: False)
    layer(const(array(2, 3))).sum().backward()
    adam.step()
    layer

- old: io.DataLoader(dataset, feed_list, places, return_list, batch_sampler, batch_size, shuffle, drop_last, collate_fn, num_workers, use_buffer_reader, prefetch_factor, /, use_shared_memory=True, timeout=0, worker_init_fn=None, persistent_workers=False)
  release: 2.x
  why: Paddle 3.3 has reader_buffer_size where prefetch_factor was.
  when: target >= '3.3' and site.predates_later_targets and given(prefetch_factor)
  new: paddle.io.DataLoader(dataset=dataset, feed_list=feed_list, places=places, return_list=return_list, batch_sampler=batch_sampler, batch_size=batch_size, shuffle=shuffle, drop_last=drop_last, collate_fn=collate_fn, num_workers=num_workers, use_buffer_reader=use_buffer_reader, prefetch_factor=prefetch_factor, use_shared_memory=use_shared_memory, timeout=timeout, worker_init_fn=worker_init_fn, persistent_workers=persistent_workers)
  example: |
    rows = paddle.io.TensorDataset([const(array(4, 2))])
    paddle.io.DataLoader(rows, None, None, True, None, 2, False, False, None, 0, True, 5).prefetch_factor
  same_as: |
    rows = paddle.io.TensorDataset([const(array(4, 2))])
    paddle.io.DataLoader(rows, None, None, True, None, 2, False, False, None, 0, True, 5).prefetch_factor

- old: cumprod(x, dim, dtype, /, name=None)
  release: 2.x
  why: Paddle 3.3 takes dtype only as a keyword.
  when: target >= '3.3' and given(dtype)
  new: paddle.cumprod(x=x, dim=dim, dtype=dtype, name=name)
  example: paddle.cumprod(const(array(2, 3)), 1, 'float64')
  same_as: paddle.cumprod(const(array(2, 3)), 1, 'float64')

- old: logical_and(x, y, out, /, name=None)
  release: 2.x
  why: Paddle 3.3 has name where out was.
  when: target >= '3.3' and site.predates_later_targets and kind(out) not in ('str', 'none')
  new: paddle.logical_and(x=x, y=y, out=out, name=name)
  example: paddle.logical_and(const([True, False], 'bool'), const([True, True], 'bool'), paddle.zeros([2], 'bool'))
  same_as: paddle.logical_and(const([True, False], 'bool'), const([True, True], 'bool'), paddle.zeros([2], 'bool'))

- old: logical_or(x, y, out, /, name=None)
  release: 2.x
  why: Paddle 3.3 has name where out was.
  when: target >= '3.3' and site.predates_later_targets and kind(out) not in ('str', 'none')
  new: paddle.logical_or(x=x, y=y, out=out, name=name)
  example: paddle.logical_or(const([True, False], 'bool'), const([True, True], 'bool'), paddle.zeros([2], 'bool'))
  same_as: paddle.logical_or(const([True, False], 'bool'), const([True, True], 'bool'), paddle.zeros([2], 'bool'))

- old: logical_xor(x, y, out, /, name=None)
  release: 2.x
  why: Paddle 3.3 has name where out was.
  when: target >= '3.3' and site.predates_later_targets and kind(out) not in ('str', 'none')
  new: paddle.logical_xor(x=x, y=y, out=out, name=name)
  example: paddle.logical_xor(const([True, False], 'bool'), const([True, True], 'bool'), paddle.zeros([2], 'bool'))
  same_as: paddle.logical_xor(const([True, False], 'bool'), const([True, True], 'bool'), paddle.zeros([2], 'bool'))

- old: logical_not(x, out, /, name=None)
  release: 2.x
  why: Paddle 3.3 has name where out was.
  when: target >= '3.3' and site.predates_later_targets and kind(out) not in ('str', 'none')
  new: paddle.logical_not(x=x, out=out, name=name)
  example: paddle.logical_not(const([True, False], 'bool'), paddle.zeros([2], 'bool'))
  same_as: paddle.logical_not(const([True, False], 'bool'), paddle.zeros([2], 'bool'))

- old: uniform(shape, dtype=None, min=-1.0, max=1.0, seed=0, name=None)
  release: 2.x
  why: The default of min was -1, and is 0 on Paddle 3.3.
  when: target >= '3.3' and site.predates_later_targets and not given(min)
  new: paddle.uniform(shape=shape, dtype=dtype, min=min, max=max, seed=seed, name=name)
  example: bool(paddle.uniform([200]).min() < 0)
  same_as: bool(paddle.uniform([200]).min() < 0)

- old: vsplit(x, num_or_sections, name=None)
  release: 2.x
  why: A list gave the sizes of the parts, and on Paddle 3 gives the places to cut.
  when: target >= '3.0' and (site.predates_later_targets and kind(num_or_sections) != 'int' or era <= '2.6')
  new: paddle.split(x=x, num_or_sections=num_or_sections, axis=0, name=name)
  example: paddle.vsplit(t(6, 2), [1, 2, 3])
  same_as: paddle.vsplit(t(6, 2), [1, 2, 3])

- old: distributed.alltoall(in_tensor_list, out_tensor_list, /, group=None, sync_op=True)
  release: 2.x
  why: Paddle 3 takes the output first.
  when: target >= '3.0' and site.predates_later_targets and given(in_tensor_list)
  new: paddle.distributed.alltoall(in_tensor_list=in_tensor_list, out_tensor_list=out_tensor_list, group=group, sync_op=sync_op)
  unverified: Needs several processes.

- old: distributed.alltoall_single(in_tensor, out_tensor, /, in_split_sizes=None, out_split_sizes=None, group=None, sync_op=True)
  release: 2.x
  why: Paddle 3 takes the output first.
  when: target >= '3.0' and site.predates_later_targets and given(in_tensor)
  new: paddle.distributed.alltoall_single(in_tensor=in_tensor, out_tensor=out_tensor, in_split_sizes=in_split_sizes, out_split_sizes=out_split_sizes, group=group, sync_op=sync_op)
  unverified: Needs several processes.

- old: device.Event(device, enable_timing=False, blocking=False, interprocess=False)
  release: 2.x
  why: Paddle 3.3 removed the first parameter, device.
  when: target >= '3.3' and kind(device) in ('str', 'place', 'none')
  review: Paddle 3.3 creates an event on the current device; call paddle.set_device first, and drop the device argument.

- old: incubate.nn.FusedEcMoe
  release: 2.x
  why: Paddle 3 removed the fused expert-choice layer.
  when: target >= '3.0'
  review: Paddle 3 removed the fused expert-choice layer; write it with paddle.topk and paddle.bmm, or use --target 2.6.

- old: incubate.nn.functional.fused_ec_moe
  release: 2.x
  why: Paddle 3 removed the fused expert-choice layer.
  when: target >= '3.0'
  review: Paddle 3 removed the fused expert-choice layer; write it with paddle.topk and paddle.bmm, or use --target 2.6.
