- old: complex.elementwise_add(x, y, axis=-1, name=None)
  why: Complex numbers are now a dtype of ordinary tensors, and both operands need it.
  new: paddle.add(*helpers.complex_operands(x, y, axis))
  drop: [name]
  example: |
    z = fluid.dygraph.to_variable((array(2, 3) + 1j * array(2, 3)).astype('complex64'))
    paddle.complex.elementwise_add(z, const(array(2)), axis=0).numpy()

- old: complex.elementwise_sub(x, y, axis=-1, name=None)
  why: Complex numbers are now a dtype of ordinary tensors, and both operands need it.
  new: paddle.subtract(*helpers.complex_operands(x, y, axis))
  drop: [name]
  example: |
    z = fluid.dygraph.to_variable((array(2, 3) + 1j * array(2, 3)).astype('complex64'))
    paddle.complex.elementwise_sub(z, const(array(2)), axis=0).numpy()

- old: complex.elementwise_mul(x, y, axis=-1, name=None)
  why: Complex numbers are now a dtype of ordinary tensors, and both operands need it.
  new: paddle.multiply(*helpers.complex_operands(x, y, axis))
  drop: [name]
  example: |
    z = fluid.dygraph.to_variable((array(2, 3) + 1j * array(2, 3)).astype('complex64'))
    paddle.complex.elementwise_mul(z, const(array(2)), axis=0).numpy()

- old: complex.elementwise_div(x, y, axis=-1, name=None)
  why: Complex numbers are now a dtype of ordinary tensors, and both operands need it.
  new: paddle.divide(*helpers.complex_operands(x, y, axis))
  drop: [name]
  example: |
    z = fluid.dygraph.to_variable((array(2, 3) + 1j * array(2, 3)).astype('complex64'))
    paddle.complex.elementwise_div(z, const(array(2)), axis=0).numpy()

- old: complex.kron(x, y, name=None)
  why: Complex numbers are now a dtype of ordinary tensors.
  new: paddle.kron(*helpers.complex_operands(x, y))
  drop: [name]
  example: |
    z = fluid.dygraph.to_variable((array(2, 3) + 1j * array(2, 3)).astype('complex64'))
    paddle.complex.kron(z, const(array(2, 2))).numpy()

- old: complex.matmul(x, y, transpose_x=False, transpose_y=False, alpha=1.0, name=None)
  why: Complex numbers are now a dtype of ordinary tensors.
  new: helpers.matmul(*helpers.complex_operands(x, y), transpose_x, transpose_y, alpha)
  drop: [name]
  example: |
    z = fluid.dygraph.to_variable((array(2, 3) + 1j * array(2, 3)).astype('complex64'))
    paddle.complex.matmul(z, z, transpose_y=True, alpha=0.5).numpy()

- old: complex.sum(input, dim=None, keep_dim=False, name=None)
  why: Complex numbers are now a dtype of ordinary tensors.
  new: paddle.atleast_1d(paddle.sum(x=input, axis=dim, keepdim=keep_dim, name=name))
  example: |
    z = fluid.dygraph.to_variable((array(2, 3) + 1j * array(2, 3)).astype('complex64'))
    paddle.complex.sum(z, dim=1).numpy()

- old: complex.trace(input, offset=0, dim1=0, dim2=1, name=None)
  why: Complex numbers are now a dtype of ordinary tensors.
  new: paddle.atleast_1d(paddle.trace(x=input, offset=offset, axis1=dim1, axis2=dim2, name=name))
  example: |
    z = fluid.dygraph.to_variable((array(2, 3) + 1j * array(2, 3)).astype('complex64'))
    paddle.complex.trace(z, offset=1).numpy()

- old: complex.reshape(x, shape, inplace=False, name=None)
  why: Complex numbers are now a dtype of ordinary tensors.
  new: paddle.reshape_(x=x, shape=shape) if inplace else paddle.reshape(x=x, shape=shape)
  drop: [name]
  example: |
    z = fluid.dygraph.to_variable((array(2, 3) + 1j * array(2, 3)).astype('complex64'))
    paddle.complex.reshape(z, [3, -1]).numpy()

- old: fluid.ComplexVariable(real, imag)
  why: Complex numbers are now a dtype of ordinary tensors.
  variants:
  - when: given(real)
    new: paddle.complex(real=real, imag=imag)
    example: |
      z = fluid.ComplexVariable(const(array(2, 3)), const(array(2, 3)))
      z.numpy(), z.shape
  - review: There is no class for complex tensors; build one with paddle.complex, and test with paddle.is_complex.

- old: fluid.ComplexVariable.real
  receiver: tensor
  why: It was an attribute, and is now a method.
  when: uses('complex') and era == '1.x'
  new: helpers.real_part(self)
  example: |
    z = fluid.ComplexVariable(const(array(2)), const(array(2)))
    z.real, z.numpy().real

- old: fluid.ComplexVariable.imag
  receiver: tensor
  why: It was an attribute, and is now a method.
  when: uses('complex') and era == '1.x'
  new: helpers.imaginary_part(self)
  example: |
    z = fluid.ComplexVariable(const(array(2)), const(array(2)))
    z.imag, z.numpy().imag
