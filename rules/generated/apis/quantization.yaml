# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: fluid.contrib.slim.quantization.ConvertToInt8Pass
  new: paddle.static.quantization.ConvertToInt8Pass
  example: |
    # static
    from paddle.fluid.contrib.slim import quantization

    out = fluid.layers.fc(fluid.data('x', [None, 3]), 2, param_attr=fluid.initializer.NumpyArrayInitializer(array(3, 2)))
    scope, place = fluid.global_scope(), fluid.CPUPlace()
    exe = fluid.Executor(place)
    exe.run(fluid.default_startup_program())
    graph = fluid.framework.IrGraph(fluid.core.Graph(fluid.default_main_program().desc), for_test=True)
    quantization.QuantizationTransformPass(scope, place).apply(graph)
    quantization.QuantizationFreezePass(scope, place).apply(graph)
    quantization.ConvertToInt8Pass(scope, place).apply(graph)
    np.array(scope.find_var('fc_0.w_0.int8').get_tensor()).dtype.name

- old: fluid.contrib.slim.quantization.TransformForMobilePass
  new: paddle.static.quantization.TransformForMobilePass
  example: |
    # static
    from paddle.fluid.contrib.slim import quantization

    out = fluid.layers.fc(fluid.data('x', [None, 3]), 2, param_attr=fluid.initializer.NumpyArrayInitializer(array(3, 2)))
    scope, place = fluid.global_scope(), fluid.CPUPlace()
    exe = fluid.Executor(place)
    exe.run(fluid.default_startup_program())
    graph = fluid.framework.IrGraph(fluid.core.Graph(fluid.default_main_program().desc), for_test=True)
    quantization.QuantizationTransformPass(scope, place).apply(graph)
    quantization.TransformForMobilePass().apply(graph)
    sorted(node.name() for node in graph.all_op_nodes())

- old: fluid.contrib.slim.quantization.OutScaleForInferencePass
  why: The pass moved. It reads the scales of OutScaleForTrainingPass, which is marked.
  new: paddle.static.quantization.OutScaleForInferencePass
  unverified: The names of the scales differ from those of 1.8.

- old: fluid.contrib.slim.quantization.utils
  release: 2.x
  new: paddle.static.quantization.utils
  example: |
    from paddle.fluid.contrib.slim.quantization import utils

    utils.quant_tensor(array(2, 3), 2.0)
  same_as: paddle.static.quantization.utils.quant_tensor(array(2, 3), 2.0)

- old: fluid.contrib.slim.quantization.QuantWeightPass
  release: 2.x
  new: paddle.static.quantization.QuantWeightPass
  unverified: Needs a quantized program of Paddle 2.3 or 2.4.

- old: fluid.contrib.slim.quantization.QuantizationTransformPassV2
  release: 2.x
  new: paddle.static.quantization.QuantizationTransformPassV2
  unverified: Needs a quantized program of Paddle 2.3 or 2.4.

- old: fluid.contrib.slim.quantization.AddQuantDequantPassV2
  release: 2.x
  new: paddle.static.quantization.AddQuantDequantPassV2
  unverified: Needs a quantized program of Paddle 2.3 or 2.4.

- old: fluid.contrib.slim.quantization.ReplaceFakeQuantDequantPass
  release: 2.x
  new: paddle.static.quantization.ReplaceFakeQuantDequantPass
  unverified: Needs a quantized program of Paddle 2.3 or 2.4.

- old: fluid.contrib.slim.quantization.ImperativeQuantAware
  release: 2.x
  new: paddle.quantization.ImperativeQuantAware
  example: |
    from paddle.fluid.contrib.slim.quantization import ImperativeQuantAware

    ImperativeQuantAware.__name__
  same_as: paddle.quantization.ImperativeQuantAware.__name__

- old: fluid.contrib.slim.quantization.ImperativePTQ
  release: 2.x
  new: paddle.quantization.ImperativePTQ
  example: |
    from paddle.fluid.contrib.slim.quantization import ImperativePTQ

    ImperativePTQ.__name__
  same_as: paddle.quantization.ImperativePTQ.__name__

- old: fluid.contrib.slim.quantization.PTQConfig
  release: 2.x
  new: paddle.quantization.PTQConfig
  example: |
    from paddle.fluid.contrib.slim.quantization import PTQConfig

    PTQConfig.__name__
  same_as: paddle.quantization.PTQConfig.__name__

- old: fluid.contrib.slim.quantization.SUPPORT_ACT_QUANTIZERS
  release: 2.x
  new: paddle.quantization.SUPPORT_ACT_QUANTIZERS
  example: |
    from paddle.fluid.contrib.slim.quantization import SUPPORT_ACT_QUANTIZERS

    len(SUPPORT_ACT_QUANTIZERS)
  same_as: len(paddle.quantization.SUPPORT_ACT_QUANTIZERS)

- old: fluid.contrib.slim.quantization.SUPPORT_WT_QUANTIZERS
  release: 2.x
  new: paddle.quantization.SUPPORT_WT_QUANTIZERS
  example: |
    from paddle.fluid.contrib.slim.quantization import SUPPORT_WT_QUANTIZERS

    len(SUPPORT_WT_QUANTIZERS)
  same_as: len(paddle.quantization.SUPPORT_WT_QUANTIZERS)

- old: fluid.contrib.slim.quantization.AbsmaxQuantizer
  release: 2.x
  new: paddle.quantization.AbsmaxQuantizer
  example: |
    from paddle.fluid.contrib.slim.quantization import AbsmaxQuantizer

    AbsmaxQuantizer.__name__
  same_as: paddle.quantization.AbsmaxQuantizer.__name__

- old: fluid.contrib.slim.quantization.PerChannelAbsmaxQuantizer
  release: 2.x
  new: paddle.quantization.PerChannelAbsmaxQuantizer
  example: |
    from paddle.fluid.contrib.slim.quantization import PerChannelAbsmaxQuantizer

    PerChannelAbsmaxQuantizer.__name__
  same_as: paddle.quantization.PerChannelAbsmaxQuantizer.__name__

- old: fluid.contrib.slim.quantization.HistQuantizer
  release: 2.x
  new: paddle.quantization.HistQuantizer
  example: |
    from paddle.fluid.contrib.slim.quantization import HistQuantizer

    HistQuantizer.__name__
  same_as: paddle.quantization.HistQuantizer.__name__

- old: fluid.contrib.slim.quantization.KLQuantizer
  release: 2.x
  new: paddle.quantization.KLQuantizer
  example: |
    from paddle.fluid.contrib.slim.quantization import KLQuantizer

    KLQuantizer.__name__
  same_as: paddle.quantization.KLQuantizer.__name__
