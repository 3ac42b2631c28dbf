function: keep_shapes_lists
order: 125
applies: site.old and era >= '2.0' and target >= '3.3'

rules:
  tensor.shape:
    why: Tensor.shape was a list. From Paddle 3.3 it is a paddle.Size, which fails an exact type test and is formatted differently.
