# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.
paddle.argmax: fluid.layers.argmax
paddle.nn.LogSoftmax: fluid.layers.log_softmax
paddle.fluid.layers.L1Loss: fluid.dygraph.L1Loss
paddle.fluid.dygraph.VarBase.backward: fluid.core.VarBase.backward
paddle.scatter: fluid.layers.scatter
paddle.imperative.grad: fluid.dygraph.grad
paddle.optimizer.Optimizer.set_dict: fluid.optimizer.Optimizer.set_dict
paddle.io.DataLoader: fluid.io.DataLoader
