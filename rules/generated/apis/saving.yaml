# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: fluid.io.save_vars(executor, dirname, main_program=None, vars=None, predicate=None, filename=None)
  why: It became paddle.static.save_vars.
  new: paddle.static.save_vars
  example: |
    # static
    import os
    import tempfile

    x = fluid.data('x', [None, 3])
    out = fluid.layers.fc(x, 2, param_attr=fluid.initializer.Constant(0.5))
    exe = fluid.Executor(fluid.CPUPlace())
    exe.run(fluid.default_startup_program())
    program = fluid.default_main_program()
    with tempfile.TemporaryDirectory() as directory:
        fluid.io.save_vars(exe, directory, predicate=lambda var: var.name.endswith('b_0'))
        result = sorted(os.listdir(directory))
    result

- old: fluid.io.load_vars(executor, dirname, main_program=None, vars=None, predicate=None, filename=None)
  why: It became paddle.static.load_vars.
  new: paddle.static.load_vars
  example: |
    # static
    import os
    import tempfile

    x = fluid.data('x', [None, 3])
    out = fluid.layers.fc(x, 2, param_attr=fluid.initializer.Constant(0.5))
    exe = fluid.Executor(fluid.CPUPlace())
    exe.run(fluid.default_startup_program())
    program = fluid.default_main_program()
    with tempfile.TemporaryDirectory() as directory:
        fluid.io.save_params(exe, directory)
        with fluid.scope_guard(fluid.Scope()):
            fluid.io.load_vars(exe, directory, vars=program.all_parameters())
            result = exe.run(feed={'x': array(2, 3)}, fetch_list=[out])
    result

- old: fluid.io.save_persistables(executor, dirname, main_program=None, filename=None)
  why: It became paddle.distributed.io.save_persistables.
  new: paddle.distributed.io.save_persistables
  example: |
    # static
    import os
    import tempfile

    x = fluid.data('x', [None, 3])
    out = fluid.layers.fc(x, 2, param_attr=fluid.initializer.Constant(0.5))
    exe = fluid.Executor(fluid.CPUPlace())
    exe.run(fluid.default_startup_program())
    program = fluid.default_main_program()
    with tempfile.TemporaryDirectory() as directory:
        fluid.io.save_persistables(exe, directory)
        result = sorted(os.listdir(directory))
    result

- old: fluid.io.load_persistables(executor, dirname, main_program=None, filename=None)
  why: It became paddle.distributed.io.load_persistables.
  new: paddle.distributed.io.load_persistables
  example: |
    # static
    import os
    import tempfile

    x = fluid.data('x', [None, 3])
    out = fluid.layers.fc(x, 2, param_attr=fluid.initializer.Constant(0.5))
    exe = fluid.Executor(fluid.CPUPlace())
    exe.run(fluid.default_startup_program())
    program = fluid.default_main_program()
    with tempfile.TemporaryDirectory() as directory:
        fluid.io.save_persistables(exe, directory)
        with fluid.scope_guard(fluid.Scope()):
            fluid.io.load_persistables(exe, directory, main_program=program)
            result = exe.run(feed={'x': array(2, 3)}, fetch_list=[out])
    result

- old: fluid.save(program, model_path)
  why: It became paddle.static.save.
  new: paddle.static.save
  example: |
    # static
    import os
    import tempfile

    x = fluid.data('x', [None, 3])
    out = fluid.layers.fc(x, 2, param_attr=fluid.initializer.Constant(0.5))
    exe = fluid.Executor(fluid.CPUPlace())
    exe.run(fluid.default_startup_program())
    program = fluid.default_main_program()
    with tempfile.TemporaryDirectory() as directory:
        fluid.save(program, directory + '/model')
        result = sorted(os.listdir(directory))
    result

- old: fluid.load_program_state(model_path, var_list=None)
  why: It became paddle.static.load_program_state.
  new: paddle.static.load_program_state
  example: |
    # static
    import os
    import tempfile

    x = fluid.data('x', [None, 3])
    out = fluid.layers.fc(x, 2, param_attr=fluid.initializer.Constant(0.5))
    exe = fluid.Executor(fluid.CPUPlace())
    exe.run(fluid.default_startup_program())
    program = fluid.default_main_program()
    with tempfile.TemporaryDirectory() as directory:
        fluid.io.save_params(exe, directory)
        result = fluid.load_program_state(directory)
    result

- old: fluid.io.is_parameter(var)
  why: It became paddle.framework.is_parameter.
  new: paddle.framework.is_parameter
  example: |
    # static
    fluid.layers.fc(fluid.data('x', [None, 3]), 2)
    program = fluid.default_main_program()
    sorted(var.name for var in filter(fluid.io.is_parameter, program.list_vars()))

- old: fluid.io.is_persistable(var)
  why: It became paddle.static.is_persistable.
  new: paddle.static.is_persistable
  example: |
    # static
    fluid.layers.fc(fluid.data('x', [None, 3]), 2)
    program = fluid.default_main_program()
    sorted(var.name for var in filter(fluid.io.is_persistable, program.list_vars()))

- old: fluid.io.is_belong_to_optimizer(var)
  why: It became paddle.framework.is_belong_to_optimizer.
  new: paddle.framework.is_belong_to_optimizer
  example: |
    # static
    fluid.layers.fc(fluid.data('x', [None, 3]), 2)
    program = fluid.default_main_program()
    fluid.layers.create_global_var([1], 0.0, 'float32', persistable=True, name='steps')
    [var.name for var in program.list_vars() if fluid.io.is_belong_to_optimizer(var)]

- old: fluid.io.get_program_persistable_vars(program)
  why: It became paddle.static.io.get_program_persistable_vars.
  new: paddle.static.io.get_program_persistable_vars
  example: |
    # static
    fluid.layers.fc(fluid.data('x', [None, 3]), 2)
    program = fluid.default_main_program()
    [var.name for var in fluid.io.get_program_persistable_vars(program)]

- old: fluid.io.prepend_feed_ops(inference_program, feed_target_names, feed_holder_name='feed')
  why: It became paddle.static.io.prepend_feed_ops.
  new: paddle.static.io.prepend_feed_ops
  example: |
    # static
    fluid.layers.fc(fluid.data('x', [None, 3]), 2)
    program = fluid.default_main_program()
    fluid.io.prepend_feed_ops(program, ['x'])
    program.global_block().ops[0].type

- old: fluid.io.append_fetch_ops(inference_program, fetch_target_names, fetch_holder_name='fetch')
  why: It became paddle.static.io.append_fetch_ops.
  new: paddle.static.io.append_fetch_ops
  example: |
    # static
    fluid.layers.fc(fluid.data('x', [None, 3]), 2)
    program = fluid.default_main_program()
    fluid.io.append_fetch_ops(program, ['x'])
    program.global_block().ops[-1].type

- old: fluid.core.AnalysisConfig.Precision
  new: paddle.inference.PrecisionType
  example: int(fluid.core.AnalysisConfig.Precision.Half)

- old: fluid.io._clone_var_in_block_(block, var)
  why: It became paddle.framework.io_utils._clone_var_in_block_.
  new: paddle.framework.io_utils._clone_var_in_block_
  example: |
    # static
    twin = fluid.io._clone_var_in_block_(fluid.Program().global_block(), fluid.data('x', [2, 3]))
    [twin.name, twin.persistable, list(twin.shape)]
