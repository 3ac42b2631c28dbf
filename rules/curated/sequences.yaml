# Operations on LoD sequences.
- old: fluid.layers.sequence_conv
  new: paddle.static.nn.sequence_conv
  example: fluid.layers.sequence_conv(fed_lod([2, 3], 4), 3, filter_size=2, padding_start=0, act='tanh')

- old: fluid.layers.sequence_pad
  why: Paddle 3 removed the operator.
  new: helpers.sequence_pad
  example: fluid.layers.sequence_pad(fed_lod([2, 3], 4), fluid.layers.fill_constant([1], 'float32', 0.5), maxlen=4)

- old: fluid.layers.sequence_unpad
  why: Paddle 3 removed the operator.
  new: helpers.sequence_unpad
  example: fluid.layers.sequence_unpad(fed(2, 3, 4), fluid.layers.reshape(fed_ints(2, 1, high=3), [-1]) + 1)

- old: fluid.layers.sequence_reverse
  why: Paddle 3 removed the operator.
  new: helpers.sequence_reverse
  example: fluid.layers.sequence_reverse(fed_lod([2, 3], 4))

- old: fluid.layers.sequence_reshape
  why: Paddle 3 removed the operator.
  new: helpers.sequence_reshape
  example: fluid.layers.sequence_reshape(fed_lod([2, 3], 4), new_dim=2)

- old: fluid.layers.sequence_concat
  why: Paddle 3 removed the operator.
  new: helpers.sequence_concat
  example: fluid.layers.sequence_concat([fed_lod([2, 3], 4), fed_lod([1, 2], 4)])

- old: fluid.layers.sequence_expand_as
  why: Paddle 3 removed the operator.
  new: helpers.sequence_expand_as
  example: fluid.layers.sequence_expand_as(fed(2, 3), fed_lod([2, 3], 1, high=2))

- old: fluid.layers.sequence_slice
  why: Paddle 3 removed the operator.
  new: helpers.sequence_slice
  example: |
    ones = fluid.layers.fill_constant([2, 1], 'int64', 1)
    fluid.layers.sequence_slice(fed_lod([2, 3], 4), offset=ones, length=ones)

- old: fluid.layers.sequence_scatter
  why: Paddle 3 removed the operator.
  new: helpers.sequence_scatter
  example: fluid.layers.sequence_scatter(fed(2, 4), fed_lod([2, 3], 1, high=4), fed_lod([2, 3], 1))

- old: fluid.layers.sequence_enumerate
  why: Paddle 3 removed the operator.
  new: helpers.sequence_enumerate
  example: fluid.layers.sequence_enumerate(fed_lod([2, 3], 1, high=9), win_size=2, pad_value=7)

- old: fluid.layers.lod_reset
  why: The operator has no function any more.
  new: helpers.lod_reset
  example: |
    x = fed_lod([2, 3], 4)
    [fluid.layers.sequence_pool(y, 'sum') for y in (fluid.layers.lod_reset(x, target_lod=[0, 1, 5]), fluid.layers.lod_reset(x, fed_lod([4, 1], 1, high=2)))]

- old: fluid.layers.lod_append
  why: The operator has no function any more.
  new: helpers.lod_append
  example: fluid.layers.sequence_pool(fluid.layers.lod_append(fed_lod([1, 2], 4), [0, 1, 2, 3]), 'sum')

- old: fluid.layers.im2sequence
  why: The operator has no function any more.
  new: helpers.im2sequence
  example: fluid.layers.im2sequence(fed(2, 2, 3, 4), filter_size=[3, 2], stride=[1, 2], padding=[0, 1])

- old: fluid.layers.reorder_lod_tensor_by_rank
  review: Paddle 3 has no rank tables; step over the sequences with DynamicRNN, which is upgraded.

- old: fluid.layers.control_flow.lod_rank_table
  review: Paddle 3 has no rank tables; step over the sequences with DynamicRNN, which is upgraded.

- old: fluid.layers.control_flow.lod_tensor_to_array
  review: Paddle 3 has no rank tables; step over the sequences with DynamicRNN, which is upgraded.

- old: fluid.layers.control_flow.array_to_lod_tensor
  review: Paddle 3 has no rank tables; step over the sequences with DynamicRNN, which is upgraded.

- old: fluid.layers.control_flow.max_sequence_len
  review: Paddle 3 has no rank tables; step over the sequences with DynamicRNN, which is upgraded.

- old: fluid.layers.control_flow.shrink_memory
  review: Paddle 3 has no rank tables; step over the sequences with DynamicRNN, which is upgraded.

- old: fluid.layers.control_flow.split_lod_tensor
  review: Paddle 3 removed the operator; select the rows with paddle.nonzero and paddle.gather.

- old: fluid.layers.control_flow.merge_lod_tensor
  review: Paddle 3 removed the operator; select the rows with paddle.nonzero and paddle.gather.
