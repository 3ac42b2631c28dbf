# The quantization passes of fluid.contrib.slim.

- old: fluid.contrib.slim.quantization
  why: The passes moved; their defaults, rounding and lists of operators have changed.
  new: paddle.static.quantization
  review: Quantization now has different defaults and operator lists; check the arguments and the accuracy of the result.
  unverified: Quantized results differ from those of 1.8.

- old: fluid.contrib.slim.quantization.QuantizationTransformPass(scope=None, place=None, weight_bits=8, activation_bits=8, activation_quantize_type='abs_max', weight_quantize_type='abs_max', window_size=10000, moving_rate=0.9, skip_pattern=['skip_quant'], quantizable_op_type=['conv2d', 'depthwise_conv2d', 'mul'], weight_quantize_func=None, act_quantize_func=None, weight_preprocess_func=None, act_preprocess_func=None, optimizer_func=None, executor=None)
  why: The pass moved. Stored scales have other names, and channel-wise weights now include those of mul.
  type: paddle.static.quantization.QuantizationTransformPass
  variants:
  - when: activation_quantize_type == 'abs_max' and weight_quantize_type == 'abs_max'
    new: paddle.static.quantization.QuantizationTransformPass
    example: |
      # static
      from paddle.fluid.contrib.slim import quantization

      out = fluid.layers.fc(fluid.data('x', [None, 3]), 2, param_attr=fluid.initializer.NumpyArrayInitializer(array(3, 2)))
      scope, place = fluid.global_scope(), fluid.CPUPlace()
      exe = fluid.Executor(place)
      exe.run(fluid.default_startup_program())
      graph = fluid.framework.IrGraph(fluid.core.Graph(fluid.default_main_program().desc), for_test=True)
      quantization.QuantizationTransformPass(scope, place).apply(graph)
      exe.run(graph.to_program(), {'x': array(2, 3)}, [out.name])
  - new: paddle.static.quantization.QuantizationTransformPass
    review: Scales are now saved as NAME@scale, not NAME.scale, and channel-wise weights include mul; rename old checkpoint keys and check the accuracy.
    example: |
      # static
      from paddle.fluid.contrib.slim import quantization

      out = fluid.layers.fc(fluid.data('x', [None, 3]), 2, param_attr=fluid.initializer.NumpyArrayInitializer(array(3, 2)))
      scope, place = fluid.global_scope(), fluid.CPUPlace()
      exe = fluid.Executor(place)
      exe.run(fluid.default_startup_program())
      graph = fluid.framework.IrGraph(fluid.core.Graph(fluid.default_main_program().desc), for_test=True)
      quantization.QuantizationTransformPass(scope, place, activation_quantize_type='moving_average_abs_max').apply(graph)
      sorted(node.name() for node in graph.all_op_nodes())

- old: fluid.contrib.slim.quantization.QuantizationFreezePass(scope, place, weight_bits=8, activation_bits=8, weight_quantize_type='abs_max', quantizable_op_type=None)
  why: The pass moved, has new parameters before weight_bits, and restores scales in another way.
  type: paddle.static.quantization.QuantizationFreezePass
  variants:
  - when: era >= '2.0'
    new: paddle.static.quantization.QuantizationFreezePass
    review: Frozen graphs now give slightly different results; check the accuracy of the quantized model.
    unverified: Needs Paddle 2.0 to 2.4.
  - new: paddle.static.quantization.QuantizationFreezePass(scope=scope, place=place, weight_bits=weight_bits, activation_bits=activation_bits, weight_quantize_type=weight_quantize_type, quantizable_op_type=quantizable_op_type)
    review: Frozen graphs now give slightly different results; check the accuracy of the quantized model.
    example: |
      # static
      from paddle.fluid.contrib.slim import quantization

      out = fluid.layers.fc(fluid.data('x', [None, 3]), 2, param_attr=fluid.initializer.NumpyArrayInitializer(array(3, 2)))
      scope, place = fluid.global_scope(), fluid.CPUPlace()
      exe = fluid.Executor(place)
      exe.run(fluid.default_startup_program())
      graph = fluid.framework.IrGraph(fluid.core.Graph(fluid.default_main_program().desc), for_test=True)
      quantization.QuantizationTransformPass(scope, place).apply(graph)
      quantization.QuantizationFreezePass(scope, place, 8).apply(graph)
      sorted(node.name() for node in graph.all_op_nodes())

- old: fluid.contrib.slim.quantization.AddQuantDequantPass
  why: The pass moved, and stored scales have other names.
  type: paddle.static.quantization.AddQuantDequantPass
  new: paddle.static.quantization.AddQuantDequantPass
  review: Scales are now saved as NAME@scale, not NAME.scale, and is_full_quantized was removed; rename old checkpoint keys.
  unverified: The names of the scales differ from those of 1.8.

- old: fluid.contrib.slim.quantization.OutScaleForTrainingPass
  why: The pass moved, and stored scales have other names.
  type: paddle.static.quantization.OutScaleForTrainingPass
  new: paddle.static.quantization.OutScaleForTrainingPass
  review: Scales are now saved as NAME@scale, not NAME.scale, and more operators get one; rename old checkpoint keys.
  unverified: The names of the scales differ from those of 1.8.

- old: fluid.contrib.slim.quantization.PostTrainingQuantization
  why: The class moved, reads its samples from a loader, and saves in the current layout.
  type: paddle.static.quantization.PostTrainingQuantization
  new: paddle.static.quantization.PostTrainingQuantization
  review: It now requires data_loader, takes keywords after executor, and saves model.pdmodel; port the arguments and check the accuracy.
  unverified: Quantized results differ from those of 1.8.

- old: fluid.contrib.slim.quantization.QuantizationTransformPass._supported_quantizable_op_type
  why: The list became the keys of a table.
  differs: More operators can be quantized now.
  new: list(paddle.static.quantization.quant_config.SUPPORT_WEIGHT_QUANTIZATION_OP_DICT)
  example: |
    from paddle.fluid.contrib.slim.quantization import QuantizationTransformPass

    [name in QuantizationTransformPass._supported_quantizable_op_type for name in ('conv2d', 'softmax', 'sgd')]

- old: fluid.contrib.slim.quantization.AddQuantDequantPass._supported_quantizable_op_type
  why: The list became the keys of a table.
  differs: More operators can be quantized now.
  new: list(paddle.static.quantization.quant_config.SUPPORT_ACT_QUANTIZATION_OP_DICT)
  example: |
    from paddle.fluid.contrib.slim.quantization import AddQuantDequantPass

    [name in AddQuantDequantPass._supported_quantizable_op_type for name in ('conv2d', 'softmax', 'sgd')]

- old: fluid.contrib.slim.quantization.quantization_pass._out_scale_op_list
  why: The list became the keys of a table.
  differs: More operators can be quantized now.
  new: list(paddle.static.quantization.quant_config.SUPPORT_QUANTIZATION_OP_DICT)
  example: |
    from paddle.fluid.contrib.slim.quantization import quantization_pass

    [name in quantization_pass._out_scale_op_list for name in ('conv2d', 'softmax', 'sgd')]

- old: fluid.contrib.slim.quantization.utils._weight_supported_quantizable_op_type
  release: 2.x
  why: The list became the keys of a table.
  differs: More operators can be quantized now.
  new: list(paddle.static.quantization.quant_config.SUPPORT_WEIGHT_QUANTIZATION_OP_DICT)
  example: |
    from paddle.fluid.contrib.slim.quantization import utils

    [name in utils._weight_supported_quantizable_op_type for name in ('conv2d', 'softmax', 'sgd')]
  same_as: |
    [name in list(paddle.static.quantization.quant_config.SUPPORT_WEIGHT_QUANTIZATION_OP_DICT) for name in ('conv2d', 'softmax', 'sgd')]

- old: fluid.contrib.slim.quantization.utils._act_supported_quantizable_op_type
  release: 2.x
  why: The list became the keys of a table.
  differs: More operators can be quantized now.
  new: list(paddle.static.quantization.quant_config.SUPPORT_ACT_QUANTIZATION_OP_DICT)
  example: |
    from paddle.fluid.contrib.slim.quantization import utils

    [name in utils._act_supported_quantizable_op_type for name in ('conv2d', 'softmax', 'sgd')]
  same_as: |
    [name in list(paddle.static.quantization.quant_config.SUPPORT_ACT_QUANTIZATION_OP_DICT) for name in ('conv2d', 'softmax', 'sgd')]

- old: fluid.contrib.slim.quantization.utils._out_scale_op_list
  release: 2.x
  why: The list became the keys of a table.
  differs: More operators can be quantized now.
  new: list(paddle.static.quantization.quant_config.SUPPORT_QUANTIZATION_OP_DICT)
  example: |
    from paddle.fluid.contrib.slim.quantization import utils

    [name in utils._out_scale_op_list for name in ('conv2d', 'softmax', 'sgd')]
  same_as: |
    [name in list(paddle.static.quantization.quant_config.SUPPORT_QUANTIZATION_OP_DICT) for name in ('conv2d', 'softmax', 'sgd')]

- old: fluid.contrib.slim.quantization.WeightQuantization
  why: The class moved, and writes models in the current layout.
  new: paddle.static.quantization.WeightQuantization
  review: It now writes PREFIX.pdmodel and PREFIX.pdiparams; check the file names and the accuracy of the result.
  unverified: The files differ from those of 1.8.

- old: fluid.contrib.slim.quantization.MKLDNNPostTrainingQuantStrategy
  review: The compression strategies were removed; use paddle.static.quantization.PostTrainingQuantization.

- old: fluid.contrib.slim.quantization.QuantizationStrategy
  review: The compression strategies were removed; use paddle.static.quantization.quant_aware and convert.

- old: fluid.contrib.slim.quantization.QatInt8MkldnnPass
  review: This pass was renamed and rewritten; use paddle.static.quantization.QuantInt8MkldnnPass, and check the accuracy.

- old: fluid.contrib.slim.quantization.Qat2Int8MkldnnPass
  review: This pass was renamed and rewritten; use paddle.static.quantization.Quant2Int8MkldnnPass, and check the accuracy.
