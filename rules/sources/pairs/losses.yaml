- old: fluid.layers.square_error_cost
  new: paddle.nn.functional.square_error_cost
  example: fluid.layers.square_error_cost(t(2, 3), t(2, 3))

- old: fluid.layers.log_loss
  new: paddle.nn.functional.log_loss
  example: fluid.layers.log_loss(t(2, 1, low=0.1, high=0.9), const([[0.0], [1.0]]))
