- old: fluid.dygraph.save_dygraph(state_dict, model_path)
  why: paddle.save adds no suffix, so the optimizer's state would overwrite the model's.
  variants:
  - when: always(state_of(state_dict) == 'layer')
    new: paddle.save(state_dict, model_path + '.pdparams')
    example: |
      import pickle, tempfile
      layer = fluid.dygraph.Linear(3, 2)
      filled(layer)
      with tempfile.TemporaryDirectory() as directory:
          fluid.save_dygraph(layer.state_dict(), directory + '/new/model')
          with open(directory + '/new/model.pdparams', 'rb') as file:
              saved = pickle.load(file)
      saved
  - new: helpers.save_dygraph
    example: |
      import os, pickle, tempfile
      with tempfile.TemporaryDirectory() as directory:
          fluid.save_dygraph(filled(fluid.dygraph.Linear(3, 2)).state_dict(), directory + '/new/model')
          with open(directory + '/new/model.pdparams', 'rb') as file:
              saved = pickle.load(file)
      saved

- old: fluid.dygraph.load_dygraph(model_path, keep_name_table=False)
  why: paddle.load reads one file into tensors; this read two files under one prefix into arrays.
  let:
    # Only the later targets require a Python that has str.removesuffix.
    file_path: >
      model_path.removesuffix('.pdparams') + '.pdparams' if target >= '3.1'
      else model_path if model_path.endswith('.pdparams') else model_path + '.pdparams'
  variants:
  - when: site.first_item_only or site.discarded
    native: A missing checkpoint raises ValueError and not RuntimeError, and its path may not end in .pdopt.
    new: (paddle.load(file_path, return_numpy=True), None)
    example: |
      import tempfile
      with tempfile.TemporaryDirectory() as directory:
          prefix = directory + '/model'
          fluid.save_dygraph(filled(fluid.dygraph.Linear(3, 2)).state_dict(), prefix)
          loaded, _ = fluid.load_dygraph(prefix)
          again = fluid.load_dygraph(prefix + '.pdparams')[0]
      loaded, again
  - new: helpers.load_dygraph
    example: |
      import tempfile
      with tempfile.TemporaryDirectory() as directory:
          fluid.save_dygraph(filled(fluid.dygraph.Linear(3, 2)).state_dict(), directory + '/model')
          loaded = fluid.load_dygraph(directory + '/model.pdparams')
      loaded

- old: fluid.dygraph.declarative(func)
  why: It took arrays and returned lists. The helper runs the function eagerly, since Paddle's converter is another one now.
  differs: No graph is run, so Python side effects happen on every call, and batch norm and dropout follow eval().
  variants:
  - when: era >= '2.0' and site.decorator
    new: paddle.jit.to_static(full_graph=True)
    unverified: The era comes from the project, and 2.0 to 2.4 cannot be installed beside the targets.
  - new: helpers.declarative
    example: |
      @fluid.dygraph.declarative
      def pair(x):
          return x * 2, x + 1
      result = pair(array(2, 3))
      isinstance(result, list), result

- old: fluid.dygraph.dygraph_to_static_func(func)
  why: Paddle no longer has a decorator that converts control flow only while a graph is being built.
  new: helpers.dygraph_to_static_func
  example: |
    # static
    @fluid.dygraph.dygraph_to_static_func
    def away_from_zero(x):
        if fluid.layers.mean(x) > 0:
            y = x + 1
        else:
            y = x - 1
        return y
    away_from_zero(fluid.layers.fill_constant([2], 'float32', -3))

- old: fluid.dygraph.ProgramTranslator()
  why: paddle.jit keeps only its switch, as enable_to_static.
  new: helpers.ProgramTranslator
  example: |
    def doubled(x):
        return x * 2
    fluid.dygraph.ProgramTranslator().get_output(doubled, array(2, 3))

- old: fluid.dygraph.ProgramTranslator.get_program_cache(self)
  receiver: translator
  review: There is no shared cache of programs now; use the concrete_program of a function from paddle.jit.to_static.

- old: fluid.dygraph.TracedLayer
  why: Paddle no longer traces. The helper runs the layer itself, and converts it with paddle.jit to export it.
  differs: Python control flow is decided on every call, and not fixed by the traced inputs.
  new: helpers.TracedLayer
  example: |
    out, traced = fluid.dygraph.TracedLayer.trace(filled(fluid.dygraph.Linear(3, 2)), [const(array(2, 3))])
    traced.save_inference_model('model')
    out, traced([const(array(4, 3))])

- old: fluid.dygraph.dygraph_to_static
  review: The internals of the converter were rewritten; use paddle.jit.to_static, or look in paddle.jit.dy2static.

- old: fluid.dygraph.StaticModelRunner
  review: This class was removed; use paddle.jit.load(directory, model_filename=..., params_filename=...) with --target 2.6, and check the keys.

- old: fluid.dygraph.profiler
  review: The gperf hooks were removed; use paddle.profiler.Profiler.
