- old: fluid.dygraph.no_grad_
  moved: paddle.no_grad
  release: '2.0'
  example: |
    with fluid.dygraph.no_grad_():
        stopped = paddle.nn.Linear(2, 2)(paddle.ones([1, 2])).stop_gradient
    stopped
  same_as: 'True'
