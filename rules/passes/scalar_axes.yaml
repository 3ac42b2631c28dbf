function: restore_scalar_axes
order: 115
applies: site.old and era >= '2.0' and possibly(era <= '2.5')
conditions:
  reductions_had_an_axis: era <= '2.4'
  elements_had_an_axis: era <= '2.5'
  possibly_reductions_had_an_axis: possibly(era <= '2.4')
  possibly_elements_had_an_axis: possibly(era <= '2.5')

rules:
  scalar.axis:
    why: >-
      A full reduction, a reduced loss and to_tensor of a number had shape [1] up to Paddle 2.4, and an item of a vector
      up to 2.5. They are now 0-D, and get the axis back where they are joined, stacked, indexed, batched or stored.

tables:
  axis uses:
    concatenation: concat
    stacking: stack
    array concatenation: concatenate
    array stacking: stack array
    first input: unsqueeze embedding one_hot shape squeeze split chunk transpose matmul unbind unstack slice
    index: gather index_select
    attributes: shape ndim tolist
    registering methods: register_buffer
    layers: paddle.nn.Embedding paddle.nn.Linear
    datasets: paddle.io.TensorDataset
