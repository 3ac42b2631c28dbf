function: mark_operator_type_tests
order: 145
applies: site.old

tables:
  operator types:
    accessors: type
    receiver words: op ops operator desc
    # The upgraded call appends the same operator as the legacy call, on every target.
    kept: >
      accuracy adagrad adam adamax assign batch_norm cast clip concat conv2d conv2d_transpose depthwise_conv2d dropout
      elementwise_add elementwise_div elementwise_mul elementwise_sub feed fetch fill_constant gaussian_random gelu
      group_norm instance_norm layer_norm leaky_relu lookup_table_v2 momentum pool2d prelu reduce_mean reduce_sum relu
      relu6 reshape2 rmsprop scale sgd sigmoid slice softmax softmax_with_cross_entropy split squeeze2 stack sum swish
      tanh transpose2 uniform_random unsqueeze2
    # Layers such as fc still append it, but the function of that name does not.
    kept in layers: mul

rules:
  operator.type-test:
    why: >-
      Current functions often append other operators than the old ones did: matmul_v2 for matmul, and lookup_table_v2
      for lookup_table. Code that prunes, quantizes or measures a program by operator type then misses them silently.
    example: |
      import paddle.fluid as fluid

      products = [op for op in fluid.default_main_program().global_block().ops if op.type == "matmul"]
