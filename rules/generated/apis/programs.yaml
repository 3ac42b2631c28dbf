# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: fluid.Program
  new: paddle.static.Program
  example: |
    # static
    program = fluid.Program()
    program.random_seed = 7
    program.clone().random_seed, program.num_blocks

- old: fluid.program_guard
  new: paddle.static.program_guard
  example: |
    # static
    main = fluid.Program()
    with fluid.program_guard(main, fluid.Program()):
        fluid.layers.fc(fluid.data('x', [None, 3]), 2)
    [parameter.name for parameter in main.all_parameters()]

- old: fluid.default_main_program
  new: paddle.static.default_main_program
  example: |
    # static
    fluid.data('x', [None, 3])
    [variable.name for variable in fluid.default_main_program().list_vars()]

- old: fluid.default_startup_program
  new: paddle.static.default_startup_program
  example: |
    # static
    fluid.layers.fc(fluid.data('x', [None, 3]), 2)
    sorted(fluid.default_startup_program().global_block().vars)

- old: fluid.name_scope
  new: paddle.static.name_scope
  example: |
    # static
    with fluid.name_scope('encoder'):
        out = fluid.layers.fc(fed(2, 3), 2)
    out

- old: fluid.device_guard
  new: paddle.static.device_guard
  example: |
    # static
    with fluid.device_guard('cpu'):
        out = fluid.layers.fc(fed(2, 3), 2)
    out, out.op.attr('op_device')

- old: fluid.framework.Parameter
  new: paddle.static.Parameter
  example: |
    # static
    [isinstance(value, fluid.framework.Parameter) for value in (fluid.layers.create_parameter([2], 'float32'), fluid.data('x', [2]))]

- old: fluid.framework.Operator
  new: paddle.static.Operator
  example: |
    # static
    isinstance(fluid.layers.scale(fluid.data('x', [2])).op, fluid.framework.Operator)

- old: fluid.framework.Block
  new: paddle.framework.Block
  example: |
    # static
    isinstance(fluid.Program().global_block(), fluid.framework.Block)

- old: fluid.framework
  new: paddle.base.framework
  example: |
    # static
    fluid.data('x', [2])
    fluid.framework._get_var('x').shape, fluid.framework.grad_var_name('x')

- old: fluid.unique_name
  new: paddle.utils.unique_name
  example: |
    # static
    [names.generate('block') for names in (fluid.unique_name, fluid.unique_name)]

- old: fluid.unique_name.generate
  new: paddle.utils.unique_name.generate
  example: |
    # static
    fluid.unique_name.generate('fc'), fluid.layers.fc(fed(2, 3), 2)

- old: fluid.unique_name.guard
  new: paddle.utils.unique_name.guard
  example: |
    # static
    for prefix in (None, None, 'teacher_'):
        with fluid.unique_name.guard(prefix):
            fluid.layers.create_parameter([2], 'float32')
    sorted(parameter.name for parameter in fluid.default_main_program().all_parameters())

- old: fluid.unique_name.switch
  new: paddle.utils.unique_name.switch
  example: |
    # static
    first = fluid.unique_name.generate('block')
    fluid.unique_name.switch()
    first, fluid.unique_name.generate('block')

- old: fluid.unique_name.UniqueNameGenerator
  new: paddle.base.unique_name.UniqueNameGenerator
  example: |
    # static
    fluid.unique_name.UniqueNameGenerator('teacher_')('fc')

- old: fluid.unique_name.generator
  new: paddle.base.unique_name.generator
  example: |
    # static
    fluid.unique_name.generate('block')
    fluid.unique_name.generator.ids['block']

- old: fluid.Scope
  new: paddle.static.Scope
  example: |
    # static
    scope = fluid.Scope()
    scope.var('w').get_tensor().set(array(2), fluid.CPUPlace())
    np.array(scope.find_var('w').get_tensor()), scope.find_var('absent')

- old: fluid.global_scope
  new: paddle.static.global_scope
  example: |
    # static
    fluid.global_scope().var('w').get_tensor().set(array(2), fluid.CPUPlace())
    np.array(fluid.global_scope().find_var('w').get_tensor())

- old: fluid.scope_guard
  new: paddle.static.scope_guard
  example: |
    # static
    scope = fluid.Scope()
    with fluid.scope_guard(scope):
        inside = fluid.global_scope() is scope
    inside, fluid.global_scope() is scope

- old: fluid.default_scope_funcs
  new: paddle.base.default_scope_funcs
  example: |
    # static
    from paddle.fluid.default_scope_funcs import find_var, var
    var('w')
    find_var('w') is None, find_var('absent') is None

- old: fluid.backward.append_backward
  new: paddle.static.append_backward
  example: |
    # static
    pairs = fluid.backward.append_backward(fluid.layers.reduce_mean(fluid.layers.fc(fed_ints(2, 3, high=4).astype('float32'), 2)))
    [(parameter.name, gradient) for parameter, gradient in pairs]

- old: fluid.gradients
  new: paddle.static.gradients
  example: |
    # static
    x = fed_ints(2, 3, high=4).astype('float32') * 0.5
    fluid.gradients(x * x, x)

- old: fluid.backward
  new: paddle.base.backward
  example: |
    # static
    fluid.backward._append_grad_suffix_('w')
