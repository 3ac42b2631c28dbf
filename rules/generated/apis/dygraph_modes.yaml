# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: fluid.in_dygraph_mode()
  why: It became paddle.in_dynamic_mode.
  new: paddle.in_dynamic_mode
  example: fluid.in_dygraph_mode()

- old: fluid.dygraph.enabled()
  why: It became paddle.in_dynamic_mode.
  new: paddle.in_dynamic_mode
  example: fluid.dygraph.enabled()

- old: fluid.core.VarBase
  new: paddle.Tensor
  example: isinstance(t(2), fluid.core.VarBase), isinstance(array(2), fluid.core.VarBase)

- old: fluid.dygraph.grad(outputs, inputs, grad_outputs=None, retain_graph=None, create_graph=False, only_inputs=True, allow_unused=False, no_grad_vars=None, backward_strategy=None)
  why: The strategy was removed; it only chose the order in which gradients were added up.
  new: paddle.grad(outputs=outputs, inputs=inputs, grad_outputs=grad_outputs, retain_graph=retain_graph, create_graph=create_graph, only_inputs=only_inputs, allow_unused=allow_unused, no_grad_vars=no_grad_vars)
  drop:
  - backward_strategy
  example: |
    x = t(2, 3)
    fluid.dygraph.grad([x * x], [x], create_graph=True, backward_strategy=None)[0] * x
