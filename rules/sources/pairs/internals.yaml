- old: fluid.core
  moved: paddle.base.core
  why: The compiled core moved to paddle.base, and has no public form.
  example: |
    [fluid.core.grad_var_suffix(), int(fluid.core.op_proto_and_checker_maker.OpRole.Backward)]

- old: fluid.core.VarDesc.VarType.BOOL
  moved: paddle.bool
  why: On Paddle 3 the dtype of a tensor no longer equals a VarType.
  example: const(np.ones(2, 'bool')).dtype == fluid.core.VarDesc.VarType.BOOL

- old: fluid.core.VarDesc.VarType.UINT8
  moved: paddle.uint8
  why: On Paddle 3 the dtype of a tensor no longer equals a VarType.
  example: const(np.ones(2, 'uint8')).dtype == fluid.core.VarDesc.VarType.UINT8

- old: fluid.core.VarDesc.VarType.INT8
  moved: paddle.int8
  why: On Paddle 3 the dtype of a tensor no longer equals a VarType.
  example: const(np.ones(2, 'int8')).dtype == fluid.core.VarDesc.VarType.INT8

- old: fluid.core.VarDesc.VarType.INT16
  moved: paddle.int16
  why: On Paddle 3 the dtype of a tensor no longer equals a VarType.
  example: const(np.ones(2, 'int16')).dtype == fluid.core.VarDesc.VarType.INT16

- old: fluid.core.VarDesc.VarType.INT32
  moved: paddle.int32
  why: On Paddle 3 the dtype of a tensor no longer equals a VarType.
  example: const(np.ones(2, 'int32')).dtype == fluid.core.VarDesc.VarType.INT32

- old: fluid.core.VarDesc.VarType.INT64
  moved: paddle.int64
  why: On Paddle 3 the dtype of a tensor no longer equals a VarType.
  example: const(np.ones(2, 'int64')).dtype == fluid.core.VarDesc.VarType.INT64

- old: fluid.core.VarDesc.VarType.FP16
  moved: paddle.float16
  why: On Paddle 3 the dtype of a tensor no longer equals a VarType.
  example: const(np.ones(2, 'float16')).dtype == fluid.core.VarDesc.VarType.FP16

- old: fluid.core.VarDesc.VarType.FP32
  moved: paddle.float32
  why: On Paddle 3 the dtype of a tensor no longer equals a VarType.
  example: const(np.ones(2, 'float32')).dtype == fluid.core.VarDesc.VarType.FP32

- old: fluid.core.VarDesc.VarType.FP64
  moved: paddle.float64
  why: On Paddle 3 the dtype of a tensor no longer equals a VarType.
  example: const(np.ones(2, 'float64')).dtype == fluid.core.VarDesc.VarType.FP64

- old: fluid.core.VarDesc.VarType.BF16
  moved: paddle.bfloat16
  release: 2.x
  why: On Paddle 3 the dtype of a tensor no longer equals a VarType.
  example: paddle.ones([1]).astype('bfloat16').dtype == fluid.core.VarDesc.VarType.BF16
  same_as: paddle.ones([1]).astype('bfloat16').dtype == paddle.bfloat16

- old: fluid.core.VarDesc.VarType.COMPLEX64
  moved: paddle.complex64
  release: 2.x
  why: On Paddle 3 the dtype of a tensor no longer equals a VarType.
  example: paddle.ones([1]).astype('complex64').dtype == fluid.core.VarDesc.VarType.COMPLEX64
  same_as: paddle.ones([1]).astype('complex64').dtype == paddle.complex64

- old: fluid.core.VarDesc.VarType.COMPLEX128
  moved: paddle.complex128
  release: 2.x
  why: On Paddle 3 the dtype of a tensor no longer equals a VarType.
  example: paddle.ones([1]).astype('complex128').dtype == fluid.core.VarDesc.VarType.COMPLEX128
  same_as: paddle.ones([1]).astype('complex128').dtype == paddle.complex128

- old: fluid.layers.utils.flatten
  new: paddle.utils.flatten
  example: |
    fluid.layers.utils.flatten([1, {'b': 2, 'a': (3, 4)}])

- old: fluid.layers.utils.pack_sequence_as
  new: paddle.utils.pack_sequence_as
  example: |
    fluid.layers.utils.pack_sequence_as([0, {'k': 0}], [5, 6])

- old: fluid.layers.utils.is_sequence
  new: paddle.utils.is_sequence
  example: fluid.layers.utils.is_sequence({})

- old: fluid.layers.utils.assert_same_structure
  new: paddle.utils.assert_same_structure
  example: fluid.layers.utils.assert_same_structure([1, [2]], [3, [4]])

- old: fluid.layers.utils.convert_to_list
  new: paddle.utils.convert_to_list
  example: fluid.layers.utils.convert_to_list(3, 2, 'size')

- old: fluid.layers.utils.hold_mutable_vars
  new: paddle.utils.hold_mutable_vars
  example: fluid.layers.utils.hold_mutable_vars([[1], 2])

- old: fluid.layers.utils.copy_mutable_vars
  new: paddle.utils.copy_mutable_vars
  example: fluid.layers.utils.copy_mutable_vars([[1], 2])

- old: fluid.layers.utils._is_symmetric_padding
  new: paddle.utils._is_symmetric_padding
  example: fluid.layers.utils._is_symmetric_padding([1, 1, 2, 3], 2)

- old: fluid.layers.utils._contain_var
  new: paddle.utils._contain_var
  example: fluid.layers.utils._contain_var([1, 2])

- old: fluid.layers.utils
  moved: paddle.utils.layers_utils
  example: |
    fluid.layers.utils._sorted({'b': 1, 'a': 2})

- old: fluid.data_feeder
  moved: paddle.base.data_feeder
  why: The argument checks have no public form.
  example: |
    x = t(2)
    fluid.data_feeder.check_variable_and_dtype(x, 'x', ['float32'], 'scale')
    fluid.data_feeder.convert_dtype(x.dtype)

- old: fluid.wrapped_decorator
  moved: paddle.base.wrapped_decorator
  example: |
    fluid.wrapped_decorator.wrap_decorator(lambda f: lambda x: -f(x))(lambda x: x + 1)(2)

- old: fluid.log_helper
  moved: paddle.base.log_helper
  example: fluid.log_helper.get_logger('example', 20).level

- old: fluid.proto
  moved: paddle.base.proto
  example: |
    from paddle.fluid.proto import framework_pb2

    framework_pb2.VarType.TensorDesc(dims=[2, 3]).dims[1]

- old: fluid.multiprocess_utils
  moved: paddle.base.multiprocess_utils
  example: len(fluid.multiprocess_utils.multiprocess_queue_set)

- old: fluid.trainer_desc
  moved: paddle.base.trainer_desc
  example: fluid.trainer_desc.MultiTrainer().proto_desc.debug

- old: fluid.trainer_factory
  moved: paddle.base.trainer_factory
  example: type(fluid.trainer_factory.TrainerFactory()._create_trainer()).__name__

- old: fluid.device_worker
  moved: paddle.base.device_worker
  example: fluid.device_worker.Hogwild()._infer

- old: fluid.install_check.run_check
  new: paddle.utils.run_check
  why: The check moved, and prints other messages.
  unverified: Runs on every device of the machine, and only prints.

- old: fluid.wrapped_decorator.signature_safe_contextmanager
  moved: paddle.base.wrapped_decorator.signature_safe_contextmanager
  example: |
    @fluid.wrapped_decorator.signature_safe_contextmanager
    def answer():
        yield 42

    with answer() as value:
        pass
    value

- old: fluid.layer_helper_base
  moved: paddle.base.layer_helper_base
  example: fluid.layer_helper_base.LayerHelperBase('name', 'kind').layer_type

- old: fluid.dygraph.tracer.Tracer
  moved: paddle.base.dygraph.Tracer
  example: isinstance(fluid.framework._dygraph_tracer(), fluid.dygraph.tracer.Tracer)
