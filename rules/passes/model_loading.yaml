function: mark_model_loading
order: 141
applies: site.old or site.retargeted

rules:
  model.load:
    why: >-
      A model that an old release saved may hold operators that the target has removed, and then does not load. A model
      at a constant path in the project is inspected. A call is not marked if its own file saves a model. On Paddle 3,
      --convert-model rebuilds the operators, and paddle.jit.load opens the result.
    example: |
      import paddle.fluid as fluid

      def load(directory, executor):
          return fluid.io.load_inference_model(directory, executor)

tables:
  saved models:
    load: fluid.io.load_inference_model paddle.static.load_inference_model
    save: fluid.io.save_inference_model paddle.static.save_inference_model paddle.jit.save fluid.dygraph.jit.save
  saved model words:
    save methods: save_inference_model
    path parameters: dirname path_prefix
    file name parameters: model_filename
    # These are still registered in 2.6, but have no kernel.
    unusable operators: fill pad2d
    program files: /__model__ /model .pdmodel
