# Running programs.

- old: fluid.CompiledProgram.with_data_parallel(self, loss_name=None, build_strategy=None, exec_strategy=None, share_vars_from=None, places=None)
  receiver: program
  why: A process now drives one device, on which the strategies do not affect results. Training raises where it would have used several.
  differs: Without loss_name, the whole batch runs on one device even if several are set, so a fetched mean has one value instead of one for each device.
  variants:
  - when: loss_name is None and site.discarded
    remove: true
    drop: [self, build_strategy, exec_strategy, share_vars_from, places]
    example: |
      # static
      out = fluid.data('x', [None, 3]) * 2
      compiled = fluid.CompiledProgram(fluid.default_main_program())
      compiled.with_data_parallel()
      fluid.Executor(fluid.CPUPlace()).run(compiled, {'x': array(2, 3)}, [out])
  - when: loss_name is None
    new: self
    drop: [build_strategy, exec_strategy, share_vars_from, places]
    example: |
      # static
      out = fluid.data('x', [None, 3]) * 2
      compiled = fluid.CompiledProgram(fluid.default_main_program()).with_data_parallel()
      fluid.Executor(fluid.CPUPlace()).run(compiled, {'x': array(2, 3)}, [out])
  - when: era >= '2.0' and given(places)
    new: helpers.with_data_parallel(self, loss_name=loss_name, build_strategy=build_strategy, exec_strategy=exec_strategy, share_vars_from=share_vars_from, places=places)
    review: A process now drives one device, so this raises for several places; pass one, or use paddle.distributed.launch and fleet.
    source: '2.4'
    example: |
      paddle.enable_static()
      x = paddle.static.data('x', [None, 3])
      loss = paddle.static.nn.fc(x, 1, weight_attr=paddle.nn.initializer.Constant(0.5)).mean()
      paddle.optimizer.SGD(0.1).minimize(loss)
      exe = paddle.static.Executor(paddle.CPUPlace())
      exe.run(paddle.static.default_startup_program())
      compiled = paddle.static.CompiledProgram(paddle.static.default_main_program())
      compiled = compiled.with_data_parallel(loss_name=loss.name, places=paddle.static.cpu_places(1))
      exe.run(compiled, {'x': np.ones([2, 3], 'float32')}, [loss])[0].item()
  - new: helpers.with_data_parallel(self, loss_name=loss_name, build_strategy=build_strategy, exec_strategy=exec_strategy, share_vars_from=share_vars_from, places=places)
    example: |
      # static
      x = fluid.data('x', [None, 3])
      loss = fluid.layers.reduce_mean(fluid.layers.fc(x, 1, param_attr=fluid.initializer.Constant(0.5)))
      fluid.optimizer.SGD(0.1).minimize(loss)
      exe, feed = fluid.Executor(fluid.CPUPlace()), {'x': array(2, 3)}
      exe.run(fluid.default_startup_program())
      compiled = fluid.CompiledProgram(fluid.default_main_program())
      compiled.with_data_parallel(loss.name, places=fluid.cpu_places(1))
      [exe.run(compiled, feed, [loss]) for _ in range(3)]
  - review: with_data_parallel was removed, and its arguments are unpacked here; name them and upgrade again, or delete the call for one device.

- old: fluid.ParallelExecutor(use_cuda, loss_name=None, main_program=None, share_vars_from=None, exec_strategy=None, build_strategy=None, num_trainers=1, trainer_id=0, scope=None)
  why: The class was removed, and a process now drives one device. Training raises where it would have used several.
  differs: Without loss_name, the whole batch runs on one device even if several are set, so a fetched mean has one value instead of one for each device.
  type: helpers.ParallelExecutor
  variants:
  - when: loss_name is None
    new: helpers.ParallelExecutor
    example: |
      # static
      out = fluid.data('x', [None, 3]) * 2
      fluid.ParallelExecutor(False).run([out.name], {'x': array(2, 3)})
  - new: helpers.ParallelExecutor
    example: |
      # static
      x = fluid.data('x', [None, 3])
      loss = fluid.layers.reduce_mean(fluid.layers.fc(x, 1, param_attr=fluid.initializer.Constant(0.5)))
      fluid.optimizer.SGD(0.1).minimize(loss)
      exe, feed = fluid.Executor(fluid.CPUPlace()), {'x': array(2, 3)}
      exe.run(fluid.default_startup_program())
      trainer = fluid.ParallelExecutor(use_cuda=False, loss_name=loss.name)
      [trainer.run([loss.name], feed=feed) for _ in range(3)], trainer.device_count

- old: fluid.BuildStrategy.GradientScaleStrategy
  why: Paddle 3 removed it. On one device the loss gradient is 1 either way.
  variants:
  - when: target < '3.0'
    new: paddle.static.BuildStrategy.GradientScaleStrategy
    example: |
      # static
      strategy = fluid.BuildStrategy()
      strategy.gradient_scale_strategy = fluid.BuildStrategy.GradientScaleStrategy.One
      strategy.num_trainers
  - new: helpers.GradientScaleStrategy
    example: |
      # static
      fluid.BuildStrategy.GradientScaleStrategy.One == fluid.BuildStrategy.GradientScaleStrategy.CoeffNumDevice

- old: fluid.BuildStrategy.GradientScaleStrategy.Customized
  review: The gradient of the loss can no longer be fed; multiply the loss by the scale instead.

- old: fluid.ExecutionStrategy
  why: Paddle 3 removed it, and nothing reads it on 2.6.
  new: helpers.ExecutionStrategy
  example: |
    # static
    strategy = fluid.ExecutionStrategy()
    strategy.num_threads = 4
    strategy.num_threads, strategy.num_iteration_per_drop_scope

- old: fluid.memory_optimize(input_program, skip_opt_set=None, print_log=False, level=0, skip_grads=True)
  why: It already did nothing on 1.8.5.
  variants:
  - when: site.discarded
    remove: true
    drop: [input_program, skip_opt_set, print_log, level, skip_grads]
    example: |
      out, program = fed(2, 3) * 2, fluid.default_main_program()
      fluid.memory_optimize(program)
      out
  - new: helpers.memory_optimize
    example: |
      # static
      fluid.memory_optimize(fluid.default_main_program())

- old: fluid.release_memory(input_program, skip_opt_set=None)
  why: It already did nothing on 1.8.5.
  variants:
  - when: site.discarded
    remove: true
    drop: [input_program, skip_opt_set]
    example: |
      out, program = fed(2, 3) * 2, fluid.default_main_program()
      fluid.release_memory(program)
      out
  - new: helpers.memory_optimize
    example: |
      # static
      fluid.release_memory(fluid.default_main_program())
