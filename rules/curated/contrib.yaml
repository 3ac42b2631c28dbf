- old: fluid.contrib
  review: fluid.contrib was removed, and this part has no successor; copy the required code from Paddle 1.8 into the project.

- old: fluid.contrib.memory_usage(program, batch_size)
  why: Paddle removed the estimate.
  differs: The figure follows the upgraded graph, which may have other intermediate results.
  new: helpers.memory_usage
  example: |
    # static
    fluid.layers.relu(fluid.data('x', [None, 300]))
    [fluid.contrib.memory_usage(fluid.default_main_program(), size) for size in (1, 1000)]

- old: fluid.contrib.model_stat
  review: Paddle removed this summary of programs; use paddle.flops or paddle.summary.

- old: fluid.contrib.op_frequence
  review: Paddle removed these statistics; count op.type over program.global_block().ops.

- old: fluid.contrib.decoder
  review: These decoders require DynamicRNN and were removed; use paddle.nn.BeamSearchDecoder with paddle.nn.dynamic_decode.

- old: fluid.contrib.utils.lookup_table_utils
  review: Distributed lookup tables of the transpiler were removed; use paddle.static.nn.sparse_embedding with paddle.distributed.fleet.

- old: fluid.contrib.utils.hdfs_utils
  review: The methods of the HDFS client have changed; port this code to paddle.distributed.fleet.utils.HDFSClient.

- old: fluid.incubate.fleet.utils.hdfs
  review: The methods of the HDFS client have changed; port this code to paddle.distributed.fleet.utils.HDFSClient.

- old: fluid.contrib.layers.ctr_metric_bundle(input, label)
  differs: The fourth sum, q, has shape [1, 1] once it has been updated.
  new: paddle.static.ctr_metric_bundle
  example: |
    [fluid.layers.reshape(total, [1]) for total in fluid.contrib.layers.ctr_metric_bundle(fed(4, 1), fed(4, 1))]

- old: fluid.contrib.layers.index_sample(x, index)
  release: '1.7'
  new: paddle.index_sample
  example: fluid.contrib.layers.index_sample(paddle.to_tensor([[1.0, 2.0]]), paddle.to_tensor([[1]]))
  same_as: paddle.to_tensor([[2.0]])

- old: fluid.contrib.layers.fused_elemwise_activation(x, y, functor_list, axis=-1, scale=0.0, save_intermediate_out=True)
  why: The wrapper of the fused operator was removed.
  new: helpers.fused_elemwise_activation
  example: |
    pairs = [['elementwise_add', 'relu'], ['relu', 'elementwise_add'], 'scale,elementwise_add', ['elementwise_mul', 'scale']]
    x, y = fed(2, 3), fed(2, 3)
    [fluid.contrib.layers.fused_elemwise_activation(x, y, pair, scale=0.5) for pair in pairs]

- old: fluid.contrib.layers.tree_conv
  review: Paddle removed the tree_conv operator; write the layer with gather and matmul.

- old: fluid.contrib.mixed_precision.decorate
  why: The decorator moved.
  differs: Paddle's lists of float16 operators have changed, so other operators may round to float16.
  new: paddle.static.amp.decorate
  example: |
    # static
    loss = fluid.layers.mean(fluid.layers.fc(fluid.data('x', [None, 3]), 2))
    optimizer = fluid.contrib.mixed_precision.decorate(fluid.optimizer.SGD(0.1), None, 8.0)
    _, gradients = optimizer.minimize(loss)
    fluid.Executor(fluid.CPUPlace()).run(fluid.default_startup_program())
    scaling = fluid.global_scope().find_var(optimizer.get_loss_scaling().name)
    [sorted(parameter.name for parameter, _ in gradients), np.array(scaling.get_tensor())]

- old: fluid.contrib.quantize
  review: QuantizeTranspiler was removed; use paddle.static.quantization.quant_aware and convert.

- old: fluid.contrib.slim
  review: The compression framework was removed from Paddle; port this code to the PaddleSlim package.

- old: fluid.contrib.extend_with_decoupled_weight_decay(base_optimizer)
  why: The function was removed, and paddle.optimizer.AdamW multiplies the decay by the learning rate.
  new: helpers.extend_with_decoupled_weight_decay
  example: |
    # static
    out = fluid.layers.fc(fluid.data('x', [None, 3]), 2, param_attr=fluid.initializer.Constant(0.5))
    AdamW = fluid.contrib.extend_with_decoupled_weight_decay(fluid.optimizer.Adam)
    AdamW(0.2, lambda name: 'w_' in name, learning_rate=0.1).minimize(fluid.layers.mean(out * out))
    exe = fluid.Executor(fluid.CPUPlace())
    exe.run(fluid.default_startup_program())
    [exe.run(feed={'x': array(2, 3)}, fetch_list=[out]) for _ in range(5)]

- old: fluid.contrib.optimizer.Momentum(learning_rate, momentum, parameter_list=None, use_nesterov=False, regularization=None, grad_clip=None, multi_precision=False, rescale_grad=1.0, name=None)
  release: 2.x
  why: It became paddle.optimizer.Momentum, with other parameter names.
  type: paddle.optimizer.Momentum
  new: paddle.optimizer.Momentum(learning_rate=learning_rate, momentum=momentum, parameters=parameter_list, use_nesterov=use_nesterov, weight_decay=regularization, grad_clip=grad_clip, multi_precision=multi_precision, rescale_grad=rescale_grad, name=name)
  example: fluid.contrib.optimizer.Momentum(0.1, 0.9, parameter_list=paddle.nn.Linear(2, 2).parameters()).get_lr()
  same_as: paddle.optimizer.Momentum(0.1, 0.9, paddle.nn.Linear(2, 2).parameters()).get_lr()

- old: fluid.contrib.trainer
  release: '1.7'
  review: Trainer and its events were removed; write the loop with an Executor, or use paddle.Model.fit.

- old: fluid.contrib.inferencer
  release: '1.7'
  review: Inferencer was removed; build the program, load its parameters and run it with an Executor.

- old: fluid.layers.filter_by_instag
  review: The filter_by_instag operator was removed; build a mask from the tags, and select rows with paddle.nonzero and paddle.gather.
