# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: complex.transpose(x, perm, name=None)
  why: Complex numbers are now a dtype of ordinary tensors.
  new: paddle.transpose
  example: |
    z = fluid.dygraph.to_variable((array(2, 3) + 1j * array(2, 3)).astype('complex64'))
    paddle.complex.transpose(z, [1, 0]).numpy()
