- old: fluid.regularizer.WeightDecayRegularizer
  new: paddle.regularizer.WeightDecayRegularizer
  example: |
    class Cubic(fluid.regularizer.WeightDecayRegularizer):
        def __call__(self, param, grad, block):
            return param * param * param

    loss = fluid.layers.mean(fluid.layers.square(fluid.layers.fc(fed(4, 3), 2)))
    fluid.optimizer.SGD(0.1, regularization=Cubic()).minimize(loss)
    fluid.default_main_program().all_parameters()
