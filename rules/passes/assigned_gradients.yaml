function: let_assign_pass_gradients
order: 77
applies: site.old and era == '1.x' and not site.static

rules:
  gradient.assign:
    why: >-
      assign passed gradients through an output that was only stopped by default, such as a result of to_variable.
      Paddle no longer tells that from an explicit stop_gradient.
    example: |
      import numpy as np
      import paddle.fluid as fluid

      def encode(x):
          state = fluid.dygraph.to_variable(np.zeros([1, 2], "float32"))
          fluid.layers.assign(fluid.dygraph.Linear(2, 2)(x), state)
          return state
