- old: fluid.layers.gather_tree
  new: paddle.nn.functional.gather_tree
  example: fluid.layers.gather_tree(ints(3, 2, 2, high=9), ints(3, 2, 2, high=2))
