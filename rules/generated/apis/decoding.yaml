# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: fluid.layers.gather_tree(ids, parents)
  why: It became paddle.nn.functional.gather_tree.
  new: F.gather_tree
  example: fluid.layers.gather_tree(ints(3, 2, 2, high=9), ints(3, 2, 2, high=2))
