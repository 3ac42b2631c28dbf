- old: fluid.Executor
  moved: paddle.static.Executor
  example: |
    # static
    out = fluid.data('x', [None, 3]) * 2
    fluid.Executor(fluid.CPUPlace()).run(feed={'x': array(2, 3)}, fetch_list=[out])

- old: fluid.executor
  moved: paddle.base.executor
  example: |
    # static
    fluid.global_scope().var('w').get_tensor().set(array(2), fluid.CPUPlace())
    fluid.executor._fetch_var('w')

- old: fluid.CompiledProgram
  moved: paddle.static.CompiledProgram
  example: |
    # static
    out = fluid.data('x', [None, 3]) * 2
    fluid.Executor(fluid.CPUPlace()).run(fluid.CompiledProgram(fluid.default_main_program()), {'x': array(2, 3)}, [out])

- old: fluid.BuildStrategy
  moved: paddle.static.BuildStrategy
  example: |
    # static
    strategy = fluid.BuildStrategy()
    strategy.enable_sequential_execution = True
    strategy.reduce_strategy = fluid.BuildStrategy.ReduceStrategy.Reduce
    strategy.enable_inplace = False
    strategy.enable_inplace
