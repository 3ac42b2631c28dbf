function: reorder_stop_gradient
order: 80
applies: site.old and era == '1.x' and not site.static
hints:
  attributes: stop_gradient

rules:
  gradient.late-stop:
    why: >-
      1.x read stop_gradient during backward(). Paddle now reads it when the tensor is used, so the assignment moves
      before the first use, or a helper blocks the gradient of the earlier uses.
    example: |
      import paddle.fluid as fluid

      def gated(array):
          x = fluid.dygraph.Linear(2, 2)(fluid.dygraph.to_variable(array))
          gate = fluid.layers.sigmoid(x)
          result = x * gate
          gate.stop_gradient = True
          return result

tables:
  gradient stopping:
    flag: stop_gradient
    trainable flag: trainable
  # They pass no gradient to their label.
  classification losses:
    losses: >
      fluid.layers.cross_entropy fluid.layers.softmax_with_cross_entropy fluid.layers.sigmoid_cross_entropy_with_logits
      fluid.layers.accuracy
  uses:
    regularizer: fluid.regularizer.*
  mentions:
    gradient read: .gradient()
