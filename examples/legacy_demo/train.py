"""Fits a line with Paddle 1.8. Once upgraded, it prints the same losses on Paddle 2.6 and 3.3."""

import numpy as np
import paddle.fluid as fluid
from paddle.fluid.dygraph import Linear, to_variable


class Regressor(fluid.dygraph.Layer):
    def __init__(self):
        super(Regressor, self).__init__()
        self.line = Linear(2, 1, param_attr=fluid.initializer.Constant(-0.5))

    def forward(self, left, right):
        features = fluid.layers.concat(input=[left, right], axis=1)
        return self.line(fluid.layers.leaky_relu(features))


def main():
    data = np.random.RandomState(0).randn(2, 16, 1).astype("float32")
    with fluid.dygraph.guard():
        left, right = to_variable(data[0]), to_variable(data[1])
        goal = 2 * left - right
        model = Regressor()
        optimizer = fluid.optimizer.SGD(learning_rate=0.1, parameter_list=model.parameters())
        for step in range(5):
            loss = fluid.layers.reduce_mean(fluid.layers.square(model(left, right) - goal))
            loss.backward()
            optimizer.minimize(loss)
            model.clear_gradients()
            print("step %d: loss %.3f" % (step, loss.numpy()[0]))


if __name__ == "__main__":
    main()
