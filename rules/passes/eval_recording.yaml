function: disable_gradients_after_eval
# It may replace a no_grad, which then needs no rule.
order: -5
applies: site.old and era == '1.x' and not site.static
hints:
  attributes: eval

rules:
  gradient.eval:
    why: >-
      Any layer's eval() stopped the recording of all gradients until any layer's train(). Where a tensor that was
      computed in between lives on, the computation now runs under paddle.no_grad().
    example: |
      import paddle.fluid as fluid

      def compute_error(teacher, student, x):
          teacher.eval()
          target = teacher(x)
          student.train()
          return fluid.layers.square(student(x) - target)

tables:
  uses:
    dropout: fluid.layers.dropout
  # Both restored the switch on exit.
  mode scopes:
    guard: fluid.dygraph.guard
    no_grad: fluid.dygraph.no_grad paddle.no_grad
