function: mark_temporary_names
order: 160
applies: site.old

rules:
  graph.temporary:
    why: >-
      Paddle numbers a graph's intermediate results as it builds them. Current functions take other steps than the old
      ones, so a name with such a number in it may belong to another variable now.
    example: |
      import paddle.fluid as fluid
      hidden = fluid.layers.fc(fluid.data('x', [None, 3]), 2, act='relu')
      fetch_list = ['fc_0.tmp_1']
