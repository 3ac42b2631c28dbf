- old: complex.transpose
  new: paddle.transpose
  why: Complex numbers are now a dtype of ordinary tensors.
  example: |
    z = fluid.dygraph.to_variable((array(2, 3) + 1j * array(2, 3)).astype('complex64'))
    paddle.complex.transpose(z, [1, 0]).numpy()
