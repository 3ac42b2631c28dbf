- old: fluid.layers.sequence_softmax
  moved: paddle.static.nn.sequence_softmax
  example: fluid.layers.sequence_softmax(fed_lod([2, 3], 1))

- old: fluid.layers.sequence_pool
  moved: paddle.static.nn.sequence_pool
  example: |
    x = fed_lod([2, 0, 3], 4)
    [fluid.layers.sequence_pool(x, kind, pad_value=0.5) for kind in ('average', 'sum', 'sqrt', 'max')]

- old: fluid.layers.sequence_first_step
  moved: paddle.static.nn.sequence_first_step
  example: fluid.layers.sequence_first_step(fed_lod([2, 3], 4))

- old: fluid.layers.sequence_last_step
  moved: paddle.static.nn.sequence_last_step
  example: fluid.layers.sequence_last_step(input=fed_lod([2, 3], 4))

- old: fluid.layers.sequence_expand
  moved: paddle.static.nn.sequence_expand
  example: fluid.layers.sequence_expand(x=fed(2, 3), y=fed_lod([2, 3], 1, high=2), ref_level=0)

- old: fluid.layers.row_conv
  moved: paddle.static.nn.row_conv
  example: fluid.layers.row_conv(fed_lod([2, 3], 4), future_context_size=2, act='tanh')

- old: fluid.layers.sequence_mask
  new: paddle.nn.functional.sequence_mask
  example: |
    lengths = const([1, 3, 0], 'int64')
    fluid.layers.sequence_mask(lengths), fluid.layers.sequence_mask(lengths, maxlen=4, dtype='float32')
