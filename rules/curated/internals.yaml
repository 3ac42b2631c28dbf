- old: fluid.core.VarDesc.VarType
  why: On Paddle 3 the dtype of a tensor is of another class.
  type: (paddle.dtype, paddle.base.core.VarDesc.VarType)
  new: paddle.base.core.VarDesc.VarType
  example: |
    [isinstance(t(2).dtype, fluid.core.VarDesc.VarType), int(fluid.core.VarDesc.VarType.LOD_TENSOR)]

- old: fluid.core.EnforceNotMet
  why: Paddle's checks now raise built-in exceptions.
  new: (ValueError, RuntimeError, IndexError, OSError, MemoryError, paddle.base.core.EnforceNotMet)
  example: |
    try:
        fluid.layers.reshape(t(2, 3), [4])
        failed = False
    except fluid.core.EnforceNotMet:
        failed = True
    failed

- old: fluid.core.save_op_compatible_info(program_desc)
  why: Paddle no longer reads this table from a saved program.
  variants:
  - when: site.discarded
    drop: [program_desc]
    remove: true
    example: |
      # static
      fluid.core.save_op_compatible_info(fluid.default_main_program().desc)
      fluid.default_main_program().num_blocks

- old: fluid.core.load_op_library
  review: Operators built for 1.x cannot be loaded; port the source to PD_BUILD_OP and build it with paddle.utils.cpp_extension.load.

- old: fluid.layers.utils.map_structure(func, *structure)
  new: paddle.utils.map_structure
  example: |
    fluid.layers.utils.map_structure(lambda a, b: a + b, [1, {'k': 2}], [3, {'k': 4}])

- old: fluid.layers.layer_function_generator
  review: These generators of 1.x operator wrappers and docs were removed; write the function manually, and delete doc decorators.

- old: fluid.layers.device.get_places
  review: The get_places operator was removed; use paddle.static.cpu_places or paddle.static.cuda_places.

- old: fluid.dygraph_utils._append_activation_in_dygraph(input, act=None, use_cudnn=None, use_mkldnn=None)
  why: The current function reaches only the activations that kept a legacy operator.
  variants:
  - when: act in ACT
    new: ACT[act](input)
    drop: [use_cudnn, use_mkldnn]
    example: fluid.dygraph_utils._append_activation_in_dygraph(t(2, 3), 'leaky_relu')
  - new: helpers.activate(input, act)
    drop: [use_cudnn, use_mkldnn]
    example: |
      [fluid.dygraph_utils._append_activation_in_dygraph(t(2, 3), act) for act in ('tanh', None)]

- old: fluid.dygraph_utils._append_bias_in_dygraph(input, bias=None, axis=1)
  why: The function was removed.
  new: helpers.append_bias
  example: |
    [fluid.dygraph_utils._append_bias_in_dygraph(t(2, 3, 3), bias) for bias in (t(3), None)]

- old: fluid.dygraph_utils._append_bias_in_dygraph(input, bias=None, axis=1, use_mkldnn=False)
  release: 2.x
  why: The function was removed.
  new: helpers.append_bias(input, bias, axis)
  drop: [use_mkldnn]
  example: fluid.dygraph_utils._append_bias_in_dygraph(t(2, 3), t(3), use_mkldnn=False)
  same_as: t(2, 3) + t(3)

- old: fluid.annotations.deprecated(since, instead, extra_message='')
  why: The decorator moved and takes its arguments in another order.
  differs: The notice is a warning, not a line on standard error.
  new: paddle.utils.deprecated(since=since, reason='Use {} instead. {}'.format(instead, extra_message))
  example: |
    from paddle.fluid.annotations import deprecated

    @deprecated('1.0', 'twice')
    def double(x):
        """Doubles x."""
        return 2 * x

    double(3)

- old: fluid.debugger
  review: Paddle removed these program printers and drawers; use print(program), or open the saved model in VisualDL.

- old: fluid.net_drawer
  review: Paddle removed these program printers and drawers; use print(program), or open the saved model in VisualDL.

- old: fluid.graphviz
  review: Paddle removed these program printers and drawers; use print(program), or open the saved model in VisualDL.

- old: fluid.op
  review: The factory of standalone operators was removed; append the operator to a program and run that with an Executor.

- old: fluid.profiler.profiler(state, sorted_key=None, profile_path='/tmp/profile', tracer_option='Default')
  why: paddle.profiler has another interface and writes other reports.
  new: helpers.profiler
  example: |
    with fluid.profiler.profiler('CPU', 'total', ''):
        running = fluid.core.is_profiler_enabled()
    [running, fluid.core.is_profiler_enabled()]

- old: fluid.profiler.start_profiler(state, tracer_option='Default')
  why: paddle.profiler has another interface and writes other reports.
  new: helpers.start_profiler
  example: |
    fluid.profiler.start_profiler('CPU', 'OpDetail')
    running = fluid.core.is_profiler_enabled()
    fluid.profiler.stop_profiler(profile_path='')
    running

- old: fluid.profiler.stop_profiler(sorted_key=None, profile_path='/tmp/profile')
  why: paddle.profiler has another interface and writes other reports.
  new: helpers.stop_profiler
  example: |
    fluid.profiler.start_profiler('CPU')
    fluid.profiler.stop_profiler('calls', '')
    fluid.core.is_profiler_enabled()

- old: fluid.profiler.reset_profiler()
  why: paddle.profiler has another interface and writes other reports.
  new: helpers.reset_profiler
  example: |
    with fluid.profiler.profiler('CPU', profile_path=''):
        fluid.profiler.reset_profiler()
        running = fluid.core.is_profiler_enabled()
    running

- old: fluid.profiler.cuda_profiler
  review: Paddle removed the nvprof hooks; use paddle.profiler.Profiler, or run the script under Nsight Systems.

- old: fluid.Program.parse_from_string(binary_str)
  why: On Paddle 3 the method exists only after the switch to the old IR.
  new: paddle.static.deserialize_program(binary_str)
  example: |
    # static
    fluid.layers.relu(fluid.data('x', [None, 3]))
    program = fluid.Program.parse_from_string(fluid.default_main_program().desc.serialize_to_string())
    [op.type for op in program.global_block().ops]

- old: fluid.dygraph.varbase_patch_methods.monkey_patch_varbase
  review: Paddle adds the tensor methods on import; delete this call.

- old: fluid.layers.math_op_patch.monkey_patch_variable
  review: Paddle adds the operators of variables on import; delete this call.
