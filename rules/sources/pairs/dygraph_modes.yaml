- old: fluid.in_dygraph_mode
  new: paddle.in_dynamic_mode
  example: fluid.in_dygraph_mode()

- old: fluid.dygraph.enabled
  new: paddle.in_dynamic_mode
  example: fluid.dygraph.enabled()

- old: fluid.core.VarBase
  moved: paddle.Tensor
  example: isinstance(t(2), fluid.core.VarBase), isinstance(array(2), fluid.core.VarBase)

- old: fluid.dygraph.grad
  new: paddle.grad
  why: The strategy was removed; it only chose the order in which gradients were added up.
  drop: [backward_strategy]
  example: |
    x = t(2, 3)
    fluid.dygraph.grad([x * x], [x], create_graph=True, backward_strategy=None)[0] * x
