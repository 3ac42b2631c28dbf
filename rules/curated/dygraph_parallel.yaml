- old: fluid.dygraph.ParallelEnv.dev_id
  receiver: parallel_env
  why: A CPU build of Paddle now has no device id.
  when: site.traced
  new: getattr(self, 'device_id', 0)
  example: fluid.dygraph.ParallelEnv().dev_id

- old: fluid.dygraph.prepare_context(strategy=None)
  why: init_parallel_env reads the launcher's environment variables, and takes no strategy.
  variants:
  - new: paddle.distributed.init_parallel_env()
    example: fluid.dygraph.prepare_context()
  - review: A strategy can no longer be passed; start the script with paddle.distributed.launch and call init_parallel_env().

- old: fluid.dygraph.DataParallel(layers, strategy)
  why: >-
    paddle.DataParallel averages gradients during backward(), but only those of a loss that comes from its own forward.
    The strategy now comes from the environment, and parameters without a gradient are an error unless looked for.
  differs: With several processes, paddle.DataParallel also copies the initial weights of the first to the others.
  type: paddle.DataParallel
  variants:
  - when: site.forward_synchronized
    drop: [strategy]
    new: paddle.DataParallel(layers, find_unused_parameters=True)
    example: |
      strategy = fluid.dygraph.parallel.ParallelStrategy()
      net = filled(fluid.dygraph.DataParallel(fluid.dygraph.Linear(3, 2), strategy))
      output = net.scale_loss(net(t(2, 3)))
      net.apply_collective_grads()
      net, output
  - when: site.forward_synchronized
    new: helpers.DataParallel
    example: |
      net = filled(fluid.dygraph.DataParallel(fluid.dygraph.Linear(3, 2), fluid.dygraph.parallel.ParallelStrategy()))
      output = net.scale_loss(net(t(2, 3)))
      net.apply_collective_grads()
      net, output
  - new: helpers.ManualDataParallel
    example: |
      layer = filled(fluid.dygraph.Linear(3, 2))
      net = fluid.dygraph.DataParallel(layer, fluid.dygraph.parallel.ParallelStrategy())
      output = net.scale_loss(layer(t(2, 3)))
      net.apply_collective_grads()
      net, output

- old: fluid.dygraph.DataParallel(layers, strategy=None, comm_buffer_size=25, last_comm_buffer_size=1, find_unused_parameters=False, group=None)
  release: 2.x
  new: paddle.DataParallel
  example: list(fluid.dygraph.DataParallel(paddle.nn.Linear(3, 2)).state_dict())
  same_as: list(paddle.DataParallel(paddle.nn.Linear(3, 2)).state_dict())
