function: share_written_arrays
# It takes the place of the rule for to_variable.
order: -3
applies: site.old and era == '1.x' and not site.static

rules:
  tensor.shared-array:
    why: On the CPU, to_variable shared the memory of its array, so assign or set_value on the tensor also wrote the array.
    example: |
      import paddle.fluid as fluid

      def fill(array, value):
          fluid.layers.assign(value, fluid.dygraph.to_variable(array))

tables:
  array wrappers:
    functions: fluid.dygraph.to_variable
