- old: fluid.io.save_params(executor, dirname, main_program=None, filename=None)
  why: save_params was removed; it was save_vars for the parameters.
  new: paddle.static.save_vars(executor, dirname, main_program=main_program, predicate=paddle.framework.is_parameter, filename=filename)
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
        fluid.io.save_params(exe, directory, program)
        result = sorted(os.listdir(directory))
    result

- old: fluid.io.load_params(executor, dirname, main_program=None, filename=None)
  why: load_params was removed; it was load_vars for the parameters.
  new: paddle.static.load_vars(executor, dirname, main_program=main_program, predicate=paddle.framework.is_parameter, filename=filename)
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
        fluid.io.save_params(exe, directory, filename='all')
        with fluid.scope_guard(fluid.Scope()):
            fluid.io.load_params(exe, directory, program, 'all')
            result = exe.run(feed={'x': array(2, 3)}, fetch_list=[out])
    result

- old: fluid.load(program, model_path, executor=None, var_list=None)
  why: From a directory, 1.x loaded every variable that had a file, whatever var_list said.
  variants:
  - when: not given(var_list) or era >= '2.0'
    new: paddle.static.load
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
          with fluid.scope_guard(fluid.Scope()):
              fluid.load(program, directory + '/model', exe)
              result = exe.run(feed={'x': array(2, 3)}, fetch_list=[out])
      result
  - new: helpers.load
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
              fluid.load(program, directory, exe, var_list=program.all_parameters()[:1])
              result = exe.run(feed={'x': array(2, 3)}, fetch_list=[out])
      result

- old: fluid.set_program_state(program, state_dict)
  why: paddle.static.set_program_state rejects the learning rate of an older checkpoint, which has shape [1].
  new: helpers.set_program_state
  example: |
    # static
    import os
    import tempfile

    x = fluid.data('x', [None, 3])
    out = fluid.layers.fc(x, 2, param_attr=fluid.initializer.Constant(0.5))
    exe = fluid.Executor(fluid.CPUPlace())
    exe.run(fluid.default_startup_program())
    program = fluid.default_main_program()
    fluid.set_program_state(program, {'fc_0.b_0': array(2)})
    exe.run(feed={'x': array(2, 3)}, fetch_list=[out])

- old: fluid.io.get_program_parameter(program)
  why: The function was removed; the program lists its parameters itself.
  new: program.all_parameters()
  example: |
    # static
    fluid.layers.fc(fluid.data('x', [None, 3]), 2)
    program = fluid.default_main_program()
    [var.name for var in fluid.io.get_program_parameter(program)]

- old: fluid.io.get_parameter_value(para, executor)
  why: The function was removed.
  new: helpers.get_parameter_value
  example: |
    # static
    x = fluid.data('x', [None, 3])
    out = fluid.layers.fc(x, 2, param_attr=fluid.initializer.Constant(0.5))
    exe = fluid.Executor(fluid.CPUPlace())
    exe.run(fluid.default_startup_program())
    program = fluid.default_main_program()
    fluid.io.get_parameter_value(program.all_parameters()[0], exe)

- old: fluid.io.get_parameter_value_by_name(name, executor, program=None)
  why: The function was removed.
  new: helpers.get_parameter_value_by_name
  example: |
    # static
    x = fluid.data('x', [None, 3])
    out = fluid.layers.fc(x, 2, param_attr=fluid.initializer.Constant(0.5))
    exe = fluid.Executor(fluid.CPUPlace())
    exe.run(fluid.default_startup_program())
    program = fluid.default_main_program()
    fluid.io.get_parameter_value_by_name('fc_0.w_0', exe)

- old: fluid.io.save_inference_model(dirname, feeded_var_names, target_vars, executor, main_program=None, model_filename=None, params_filename=None, export_for_deployment=True, program_only=False)
  why: paddle.static.save_inference_model takes variables, not names, and writes files with a prefix, not a directory.
  new: helpers.save_inference_model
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
        names = fluid.io.save_inference_model(directory, ['x'], [out], exe)
        result = [names, sorted(os.listdir(directory))]
    result

- old: fluid.io.load_inference_model(dirname, executor, model_filename=None, params_filename=None, pserver_endpoints=None)
  why: paddle.static.load_inference_model looks for files with a prefix, and makes the scalars of a 1.x model 0-D.
  new: helpers.load_inference_model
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
        fluid.io.save_inference_model(directory, 'x', out, exe)
        model, names, outputs = fluid.io.load_inference_model(directory, exe)
        result = exe.run(model, feed={names[0]: array(2, 3)}, fetch_list=outputs)
    result

- old: fluid.core.AnalysisConfig
  why: paddle.inference.Config turns oneDNN on by default, which miscomputes an unfused 1.x fc layer over images.
  type: paddle.inference.Config
  variants:
  - when: era >= '2.0'
    new: paddle.inference.Config
    example: fluid.core.AnalysisConfig(__file__, __file__).use_gpu()
    same_as: paddle.inference.Config(__file__, __file__).use_gpu()
  - new: helpers.AnalysisConfig
    example: |
      # static
      import tempfile

      attr = lambda *shape: fluid.initializer.NumpyArrayInitializer(array(*shape))
      maps = fluid.layers.conv2d(fluid.data('x', [None, 1, 4, 4]), 2, 3, param_attr=attr(2, 1, 3, 3))
      out = fluid.layers.fc(maps, 3, param_attr=attr(8, 3), bias_attr=False)
      exe = fluid.Executor(fluid.CPUPlace())
      exe.run(fluid.default_startup_program())
      with tempfile.TemporaryDirectory() as directory:
          fluid.io.save_inference_model(directory, ['x'], [out], exe)
          config = fluid.core.AnalysisConfig(directory)
          predictor = fluid.core.create_paddle_predictor(config)
      [config.mkldnn_enabled(), predictor.run([fluid.core.PaddleTensor(array(2, 1, 4, 4))])[0].as_ndarray()]

- old: fluid.core.create_paddle_predictor(config)
  why: paddle.inference.create_predictor has other method names, takes no PaddleTensor, and returns 0-D scalars.
  new: helpers.create_paddle_predictor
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
        fluid.io.save_inference_model(directory, ['x'], [out], exe)
        predictor = fluid.core.create_paddle_predictor(fluid.core.AnalysisConfig(directory))
        result = predictor.run([fluid.core.PaddleTensor(array(2, 3))])[0].as_ndarray()
    result

- old: fluid.core.AnalysisConfig.enable_lite_engine
  receiver: predictor
  when: target >= '3.0'
  review: Paddle 3 removed the Lite engine; delete the call, or use --target 2.6.

- old: fluid.core.AnalysisConfig.lite_engine_enabled
  receiver: predictor
  when: target >= '3.0'
  review: Paddle 3 removed the Lite engine; use False, or --target 2.6.

- old: fluid.core.AnalysisConfig.enable_quantizer
  receiver: predictor
  when: target >= '3.0'
  review: Paddle 3 removed the MKL-DNN quantizer; quantize the model beforehand with paddle.static.quantization, or use --target 2.6.

- old: fluid.core.AnalysisConfig.quantizer_config
  receiver: predictor
  when: target >= '3.0'
  review: Paddle 3 removed the MKL-DNN quantizer; quantize the model beforehand with paddle.static.quantization, or use --target 2.6.

- old: fluid.core.AnalysisPredictor.mkldnn_quantize
  receiver: predictor
  when: target >= '3.0'
  review: Paddle 3 removed the MKL-DNN quantizer; quantize the model beforehand with paddle.static.quantization, or use --target 2.6.

- old: fluid.core.AnalysisPredictor.SaveOptimModel
  receiver: predictor
  when: target >= '3.0'
  review: Paddle 3 removed SaveOptimModel; call enable_save_optim_model(True) on the config.

- old: fluid.core.AnalysisConfig.enable_mkldnn
  receiver: predictor
  when: era == '1.x'
  review: With oneDNN, Paddle now miscomputes some fc layers over images; compare the predictions with and without this call.
