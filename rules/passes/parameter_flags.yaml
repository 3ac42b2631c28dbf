function: separate_parameter_flags
order: 78
applies: site.old and era == '1.x' and not site.static
hints:
  attributes: trainable stop_gradient

rules:
  parameter.flags:
    why: >-
      trainable alone decided whether an optimizer stepped a parameter, and stop_gradient alone whether it got a
      gradient. Setting one now sets both. Where the program can tell, the parameter gets two flags again.
    example: |
      import paddle.fluid as fluid

      def measure_sensitivity(x):
          layer = fluid.dygraph.Linear(2, 1)
          layer.weight.trainable = False
          layer(x).backward()
          return layer.weight.gradient()
