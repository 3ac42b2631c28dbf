# Conversion to a graph, export and inference in Paddle 2.

- old: jit.to_static(function=None, input_spec=None, build_strategy=None, property=False)
  release: 2.x
  why: From 2.6, the default traces bytecode into partial graphs, which ignore input_spec and have no main_program.
  variants:
  - when: era <= '2.5' and site.decorator
    new: paddle.jit.to_static(full_graph=True)
    source: '2.4'
    example: |
      @paddle.jit.to_static
      def scale(x):
          return x * (2 if paddle.in_dynamic_mode() else 3)

      scale(const(array(2)))
  - when: era <= '2.5' and given(property)
    new: paddle.jit.to_static(function=function, input_spec=input_spec, build_strategy=build_strategy, property=property, full_graph=True)
    source: '2.4'
    example: |
      layer = paddle.jit.to_static(paddle.nn.Linear(2, 1), [paddle.static.InputSpec([None, 2])], property=False)
      layer.forward.main_program.num_blocks
  - when: (era <= '2.5' or era <= '2.6' and target >= '3.0' and given(input_spec)) and not given(property)
    new: paddle.jit.to_static(function=function, input_spec=input_spec, build_strategy=build_strategy, full_graph=True)
    source: '2.4'
    example: |
      layer = paddle.jit.to_static(paddle.nn.Linear(2, 1), input_spec=[paddle.static.InputSpec([None, 2])])
      layer.forward.main_program.num_blocks

- old: jit.save
  release: 2.x
  why: From 3.0, it writes PATH.json instead of PATH.pdmodel. That matters to a program that names the file.
  when: era <= '2.6' and target >= '3.0' and uses('model file name')
  new: helpers.jit_save
  source: '2.6'
  example: |
    import os

    network = filled(paddle.nn.Sequential(paddle.nn.Linear(2, 3), paddle.nn.Sigmoid(), paddle.nn.Linear(3, 1)))
    paddle.jit.save(network, 'export/model', input_spec=[paddle.static.InputSpec([None, 2])])
    sorted(os.listdir('export')), os.path.getsize('export/model.pdmodel') > 0, network(t(1, 2))

- old: jit.load
  release: 2.x
  why: From 3.0, it reads only PATH.json, and not the PATH.pdmodel that Paddle 2 exported.
  when: era <= '2.6' and target >= '3.0'
  new: helpers.jit_load
  source: '2.6'
  example: |
    paddle.jit.save(filled(paddle.nn.Linear(2, 3)), 'model', [paddle.static.InputSpec([None, 2])])  # model.pdmodel
    loaded = paddle.jit.load('model')
    loaded(const(array(4, 2))).numpy(), len(loaded.parameters())

- old: inference.Config(*paths)
  release: 2.x
  why: From 3.0, an export is PATH.json instead of PATH.pdmodel, and enable_memory_optim() makes its predictor fail.
  type: paddle.inference.Config
  when: era <= '2.6' and target >= '3.0'
  new: helpers.InferenceConfig
  source: '2.6'
  example: |
    paddle.jit.save(filled(paddle.nn.Linear(2, 3)), 'model', [paddle.static.InputSpec([None, 2], name='x')])
    config = paddle.inference.Config('model.pd' + 'model', 'model.pdiparams')
    config.enable_memory_optim()
    predictor = paddle.inference.create_predictor(config)
    predictor.get_input_handle('x').copy_from_cpu(array(4, 2))
    predictor.run()
    predictor.get_output_handle(predictor.get_output_names()[0]).copy_to_cpu()
