# Names that code for Paddle 2.0 to 2.5 uses, and that 2.6 lacks. Those that share a rule are in rules/aliases.yaml.

- old: is_compiled_with_npu()
  release: 2.x
  why: The NPU became a custom device, which a plug-in provides.
  new: paddle.is_compiled_with_custom_device('npu')
  example: paddle.is_compiled_with_npu()
  same_as: False

- old: NPUPlace(dev_id)
  release: 2.x
  why: The NPU became a custom device, which a plug-in provides.
  type: paddle.CustomPlace
  new: paddle.CustomPlace('npu', dev_id)
  unverified: Needs that device.

- old: static.npu_places
  release: 2.x
  review: The NPU became a custom device; list paddle.CustomPlace('npu', index) for each one.

- old: is_compiled_with_mlu()
  release: 2.x
  why: The MLU became a custom device, which a plug-in provides.
  new: paddle.is_compiled_with_custom_device('mlu')
  example: paddle.is_compiled_with_mlu()
  same_as: False

- old: MLUPlace(dev_id)
  release: 2.x
  why: The MLU became a custom device, which a plug-in provides.
  type: paddle.CustomPlace
  new: paddle.CustomPlace('mlu', dev_id)
  unverified: Needs that device.

- old: static.mlu_places
  release: 2.x
  review: The MLU became a custom device; list paddle.CustomPlace('mlu', index) for each one.

- old: fluid.framework._in_legacy_dygraph()
  release: 2.x
  why: The older of the two dygraph engines was removed.
  new: False
  example: fluid.framework._in_legacy_dygraph()
  same_as: False

- old: fluid.framework._in_eager_without_dygraph_check()
  release: 2.x
  why: The older of the two dygraph engines was removed.
  new: True
  example: fluid.framework._in_eager_without_dygraph_check()
  same_as: True

- old: fluid.framework._test_eager_guard
  release: 2.x
  review: Eager mode is the only dygraph engine now; delete this guard and keep its body.

- old: fluid.framework._enable_legacy_dygraph
  release: 2.x
  review: The older dygraph engine was removed; delete this call, and check the code that needed it.

- old: fluid.dygraph.base.program_desc_tracing_guard
  review: Paddle no longer records dygraph calls as a program; convert the layer with paddle.jit.to_static.

- old: fluid.dygraph.base._switch_declarative_mode_guard_
  release: 2.x
  review: This private switch was renamed in each release; convert the layer with paddle.jit.to_static.

- old: utils.Profiler
  release: 2.x
  review: This profiler was removed; use paddle.profiler.Profiler, with a scheduler for the range of batches.

- old: utils.ProfilerOptions
  release: 2.x
  review: This profiler was removed; use paddle.profiler.Profiler, with a scheduler for the range of batches.

- old: utils.get_profiler
  release: 2.x
  review: This profiler was removed; use paddle.profiler.Profiler, with a scheduler for the range of batches.

- old: distributed.all_gather(tensor_list, tensor, group=None, *, use_calc_stream=True)
  release: 2.x
  why: use_calc_stream became sync_op.
  when: given(use_calc_stream)
  new: paddle.distributed.all_gather(tensor_list=tensor_list, tensor=tensor, group=group, sync_op=use_calc_stream)
  unverified: Needs several processes.

- old: distributed.all_reduce(tensor, op=0, group=None, *, use_calc_stream=True)
  release: 2.x
  why: use_calc_stream became sync_op.
  when: given(use_calc_stream)
  new: paddle.distributed.all_reduce(tensor=tensor, op=op, group=group, sync_op=use_calc_stream)
  unverified: Needs several processes.

- old: distributed.alltoall(in_tensor_list, out_tensor_list, group=None, *, use_calc_stream=True)
  release: '2.2'
  applies: given(use_calc_stream)
  why: use_calc_stream became sync_op, and Paddle 3 takes the output first.
  new: paddle.distributed.alltoall(in_tensor_list=in_tensor_list, out_tensor_list=out_tensor_list, group=group, sync_op=use_calc_stream)
  unverified: Needs several processes.

- old: distributed.broadcast(tensor, src, group=None, *, use_calc_stream=True)
  release: 2.x
  why: use_calc_stream became sync_op.
  when: given(use_calc_stream)
  new: paddle.distributed.broadcast(tensor=tensor, src=src, group=group, sync_op=use_calc_stream)
  unverified: Needs several processes.

- old: distributed.recv(tensor, src=0, group=None, *, use_calc_stream=True)
  release: 2.x
  why: use_calc_stream became sync_op.
  when: given(use_calc_stream)
  new: paddle.distributed.recv(tensor=tensor, src=src, group=group, sync_op=use_calc_stream)
  unverified: Needs several processes.

- old: distributed.reduce(tensor, dst, op=0, group=None, *, use_calc_stream=True)
  release: 2.x
  why: use_calc_stream became sync_op.
  when: given(use_calc_stream)
  new: paddle.distributed.reduce(tensor=tensor, dst=dst, op=op, group=group, sync_op=use_calc_stream)
  unverified: Needs several processes.

- old: distributed.scatter(tensor, tensor_list=None, src=0, group=None, *, use_calc_stream=True)
  release: 2.x
  why: use_calc_stream became sync_op.
  when: given(use_calc_stream)
  new: paddle.distributed.scatter(tensor=tensor, tensor_list=tensor_list, src=src, group=group, sync_op=use_calc_stream)
  unverified: Needs several processes.

- old: distributed.send(tensor, dst=0, group=None, *, use_calc_stream=True)
  release: 2.x
  why: use_calc_stream became sync_op.
  when: given(use_calc_stream)
  new: paddle.distributed.send(tensor=tensor, dst=dst, group=group, sync_op=use_calc_stream)
  unverified: Needs several processes.

- old: distributed.fleet.fleet.worker_index
  release: 2.x
  when: site.old
  new: paddle.distributed.fleet.worker_index
  unverified: Needs a started fleet.

- old: distributed.fleet.fleet.worker_num
  release: 2.x
  when: site.old
  new: paddle.distributed.fleet.worker_num
  unverified: Needs a started fleet.

# Positional calls of early 2.x. An entry applies where the kind of an argument rules out the later signatures.

- old: optimizer.AdamW(learning_rate, beta1, beta2, epsilon, parameters, weight_decay, apply_decay_param_fun, grad_clip, /, lazy_mode=False, multi_precision=False, name=None)
  release: '2.1'
  applies: kind(grad_clip) == 'clip'
  why: From 2.2 on, lr_ratio came before apply_decay_param_fun and grad_clip.
  new: paddle.optimizer.AdamW(learning_rate=learning_rate, beta1=beta1, beta2=beta2, epsilon=epsilon, parameters=parameters, weight_decay=weight_decay, apply_decay_param_fun=apply_decay_param_fun, grad_clip=grad_clip, lazy_mode=lazy_mode, multi_precision=multi_precision, name=name)
  example: |
    layer = filled(paddle.nn.Linear(3, 2))
    adam = paddle.optimizer.AdamW(0.1, 0.9, 0.99, 0.1, layer.parameters(), 0.5, lambda name: False, paddle.nn.ClipGradByValue(0.1))
    layer(const(array(2, 3))).sum().backward()
    adam.step()
    layer
  same_as: |
    layer = filled(paddle.nn.Linear(3, 2))
    adam = paddle.optimizer.AdamW(0.1, 0.9, 0.99, 0.1, layer.parameters(), 0.5, apply_decay_param_fun=lambda name: False, grad_clip=paddle.nn.ClipGradByValue(0.1))
    layer(const(array(2, 3))).sum().backward()
    adam.step()
    layer

- old: optimizer.AdamW(learning_rate, beta1, beta2, epsilon, parameters, weight_decay, apply_decay_param_fun, grad_clip, lazy_mode, /, multi_precision=False, name=None)
  release: '2.1'
  applies: kind(lazy_mode) == 'bool'
  why: From 2.2 on, grad_clip stood where lazy_mode had been.
  new: paddle.optimizer.AdamW(learning_rate=learning_rate, beta1=beta1, beta2=beta2, epsilon=epsilon, parameters=parameters, weight_decay=weight_decay, apply_decay_param_fun=apply_decay_param_fun, grad_clip=grad_clip, lazy_mode=lazy_mode, multi_precision=multi_precision, name=name)
  example: |
    layer = filled(paddle.nn.Linear(3, 2))
    adam = paddle.optimizer.AdamW(0.1, 0.9, 0.99, 0.1, layer.parameters(), 0.5, lambda name: False, None, False)
    layer(const(array(2, 3))).sum().backward()
    adam.step()
    layer
  same_as: |
    layer = filled(paddle.nn.Linear(3, 2))
    adam = paddle.optimizer.AdamW(0.1, 0.9, 0.99, 0.1, layer.parameters(), 0.5, apply_decay_param_fun=lambda name: False)
    layer(const(array(2, 3))).sum().backward()
    adam.step()
    layer

- old: optimizer.AdamW(learning_rate, beta1, beta2, epsilon, parameters, weight_decay, lr_ratio, /, *, grad_clip=None, lazy_mode=False, multi_precision=False, name=None)
  release: '2.1'
  applies: site.old and kind(lr_ratio) == 'function'
  why: From 2.2 on, lr_ratio stood where apply_decay_param_fun had been, and both are functions.
  new: paddle.optimizer.AdamW(learning_rate=learning_rate, beta1=beta1, beta2=beta2, epsilon=epsilon, parameters=parameters, weight_decay=weight_decay, lr_ratio=lr_ratio, grad_clip=grad_clip, lazy_mode=lazy_mode, multi_precision=multi_precision, name=name)
  review: Before Paddle 2.2 the seventh argument was apply_decay_param_fun; use that keyword for lr_ratio if the function takes a name.
  unverified: Paddle 2.6 takes lr_ratio only on a GPU.

- old: io.DataLoader(dataset, feed_list, places, return_list, batch_sampler, batch_size, shuffle, drop_last, collate_fn, num_workers, use_buffer_reader, use_shared_memory, /, timeout=0, worker_init_fn=None, persistent_workers=False)
  release: '2.2'
  applies: kind(use_shared_memory) == 'bool'
  why: From 2.3 on, prefetch_factor stood where use_shared_memory had been.
  new: paddle.io.DataLoader(dataset=dataset, feed_list=feed_list, places=places, return_list=return_list, batch_sampler=batch_sampler, batch_size=batch_size, shuffle=shuffle, drop_last=drop_last, collate_fn=collate_fn, num_workers=num_workers, use_buffer_reader=use_buffer_reader, use_shared_memory=use_shared_memory, timeout=timeout, worker_init_fn=worker_init_fn, persistent_workers=persistent_workers)
  example: |
    rows = paddle.io.TensorDataset([const(array(4, 2))])
    loader = paddle.io.DataLoader(rows, None, None, True, None, 2, False, False, None, 0, True, False, 7)
    loader.prefetch_factor, loader.timeout
  same_as: 2, 7

- old: fluid.io.DataLoader(dataset, feed_list, places, return_list, batch_sampler, batch_size, shuffle, drop_last, collate_fn, num_workers, use_buffer_reader, use_shared_memory, /, timeout=0, worker_init_fn=None, persistent_workers=False)
  release: '2.2'
  applies: era >= '2.0' and kind(use_shared_memory) == 'bool'
  why: From 2.3 on, prefetch_factor stood where use_shared_memory had been.
  new: paddle.io.DataLoader(dataset=dataset, feed_list=feed_list, places=places, return_list=return_list, batch_sampler=batch_sampler, batch_size=batch_size, shuffle=shuffle, drop_last=drop_last, collate_fn=collate_fn, num_workers=num_workers, use_buffer_reader=use_buffer_reader, use_shared_memory=use_shared_memory, timeout=timeout, worker_init_fn=worker_init_fn, persistent_workers=persistent_workers)
  example: |
    rows = paddle.io.TensorDataset([const(array(4, 2))])
    loader = fluid.io.DataLoader(rows, None, None, True, None, 2, False, False, None, 0, True, False, 7)
    loader.prefetch_factor, loader.timeout
  same_as: 2, 7
