function: copy_shared_results
# Before element_indexing, which may wrap the same nodes in a function that returns no tensor.
order: 25
applies: site.old and era == '1.x' and not site.static
hints:
  attributes: detach

rules:
  tensor.copy:
    why: >-
      A reshape, transpose, slice or detach() was a copy, and now shares the memory of its input. It gets clone() where
      an optimizer, set_value, assign or a write to the array changes either side while the result is in use.
    example: |
      import paddle.fluid as fluid

      def measure_step(model, optimizer, loss):
          previous = model.weight.detach()
          optimizer.minimize(loss)
          return fluid.layers.abs(model.weight - previous)

tables:
  # With a rate of 0, they now return their input.
  dropout layers:
    layers: fluid.dygraph.Dropout
