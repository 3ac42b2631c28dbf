# The contrib layers for matching texts.
- old: fluid.contrib.layers.fused_embedding_seq_pool
  why: Paddle 3 removed the operator.
  new: helpers.fused_embedding_seq_pool
  example: fluid.contrib.layers.fused_embedding_seq_pool(fed_lod([2, 3], 1, high=5), [5, 3], padding_idx=1)

- old: fluid.contrib.layers.match_matrix_tensor
  why: The operator has no function any more.
  new: helpers.match_matrix_tensor
  example: fluid.contrib.layers.match_matrix_tensor(fed_lod([2, 3], 2), fed_lod([3, 1], 2), channel_num=2, act='tanh')[0]

- old: fluid.contrib.layers.var_conv_2d
  why: Paddle 3 removed the operator.
  new: helpers.var_conv_2d
  example: |
    rows, columns = fed_lod([2, 3], 2), fed_lod([3, 1], 2)
    matches, _ = fluid.contrib.layers.match_matrix_tensor(rows, columns, 2)
    fluid.contrib.layers.var_conv_2d(matches, rows, columns, 2, 3, filter_size=[3, 2], stride=[2, 1], act='tanh')

- old: fluid.contrib.layers.sequence_topk_avg_pooling
  why: Paddle removed the operator.
  new: helpers.sequence_topk_avg_pooling
  example: |
    rows, columns = fed_lod([2, 3], 2), fed_lod([3, 1], 2)
    matches, _ = fluid.contrib.layers.match_matrix_tensor(rows, columns, 2)
    fluid.contrib.layers.sequence_topk_avg_pooling(matches, rows, columns, topks=[1, 2], channel_num=2)
