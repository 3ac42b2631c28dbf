# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: fluid.dygraph.no_grad_
  release: '2.0'
  new: paddle.no_grad
  example: |
    with fluid.dygraph.no_grad_():
        stopped = paddle.nn.Linear(2, 2)(paddle.ones([1, 2])).stop_gradient
    stopped
  same_as: 'True'
