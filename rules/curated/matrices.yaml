- old: fluid.layers.matmul(x, y, transpose_x=False, transpose_y=False, alpha=1.0, name=None)
  why: >
    paddle.matmul has no alpha, never transposes a vector, gives a 0-D result for two vectors, and on Paddle 2.6 drops
    sequence boundaries.
  let:
    vectors: min_rank(x) < 2 and min_rank(y) < 2 and ((transpose_x and transpose_y) or min_rank(x) == min_rank(y) == 1)
    plain: (site.dynamic or not uses('lod')) and not vectors
    product: paddle.matmul(x=x, y=y, transpose_x=transpose_x, transpose_y=transpose_y, name=name)
  variants:
  - when: plain and alpha == 1
    new: product
    example: fluid.layers.matmul(t(2, 3, 4), t(2, 5, 4), transpose_y=True)
  - when: plain
    new: product * alpha
    example: fluid.layers.matmul(t(2, 3), t(3, 4), alpha=0.5) ** 2
  - new: helpers.matmul
    example: fluid.layers.matmul(t(3), t(2), True, True)

- old: fluid.layers.mul(x, y, x_num_col_dims=1, y_num_col_dims=1, name=None)
  why: It is the matrix product of the flattened operands, not paddle.multiply.
  new: helpers.mul
  example: fluid.layers.mul(t(2, 3, 4), t(4, 2), x_num_col_dims=2)

- old: fluid.layers.dot(x, y, name=None)
  why: The result kept a last axis of size 1.
  new: paddle.dot(x=x, y=y, name=name).unsqueeze(-1)
  example: fluid.layers.dot(t(2, 3), t(2, 3)), fluid.layers.dot(t(3), t(3))

- old: fluid.layers.cross(input, other, dim=None)
  why: A dim of 0, like None, meant the first axis of size 3.
  variants:
  - when: not dim
    new: paddle.cross(x=input, y=other)
    example: fluid.layers.cross(t(2, 3), t(2, 3), 0)
  - new: paddle.cross(x=input, y=other, axis=dim or 9)
    example: fluid.layers.cross(t(3, 3), t(3, 3), dim=1)

- old: fluid.layers.kron(x, y, out=None, name=None)
  why: out was removed; it was written in graphs only.
  variants:
  - when: out is None or site.dynamic
    new: paddle.kron(x=x, y=y, name=name)
    example: fluid.layers.kron(t(2, 2), t(2, 3))
  - new: helpers.assign(paddle.kron(x, y), None if paddle.in_dynamic_mode() else out)
    drop: [name]
    example: |
      # static
      out = fluid.layers.zeros([4, 2], 'float32')
      fluid.layers.kron(fluid.layers.assign(array(2, 2)), fluid.layers.assign(array(2, 1)), out)
      out

- old: fluid.layers.trace(input, offset=0, dim1=0, dim2=1, out=None, name=None)
  why: The trace of a matrix had shape [1].
  let:
    total: paddle.trace(x=input, offset=offset, axis1=dim1, axis2=dim2, name=name)
  variants:
  - when: site.scalar_safe or min_rank(input) > 2
    new: total
    example: float(fluid.layers.trace(t(3, 3)))
  - new: paddle.atleast_1d(total)
    example: fluid.layers.trace(t(3, 3), offset=1)
  - new: helpers.assign(paddle.atleast_1d(total), out)
    example: |
      out = const([0.0], 'float32')
      fluid.layers.trace(const(array(3, 3)), out=out)
      out

- old: fluid.layers.dist(x, y, p=2)
  why: The result had shape [1].
  variants:
  - when: site.scalar_safe
    new: paddle.dist(x=x, y=y, p=p)
    example: float(fluid.layers.dist(t(2, 3), t(3)))
  - new: paddle.dist(x=x, y=y, p=p).reshape([1])
    example: fluid.layers.dist(t(2, 3), t(2, 3), 1)

- old: fluid.layers.l2_normalize(x, axis, epsilon=1e-12, name=None)
  why: epsilon was added under the root; F.normalize uses it as a lower bound, and takes p second.
  variants:
  - when: literal(epsilon) and kind(axis) == 'int' and (axis == 0 or min_rank(x) > 1)
    native: The square root of epsilon is a lower bound of the norm, where epsilon was added under the root.
    new: F.normalize(x=x, axis=axis, epsilon=epsilon ** 0.5, name=name)
    example: fluid.layers.l2_normalize(t(2, 3), 0)
  - new: helpers.l2_normalize
    example: fluid.layers.l2_normalize(t(2, 3), 0, 0.1)

- old: fluid.layers.cos_sim(X, Y)
  why: It flattened each row, and gave a column; F.cosine_similarity does neither.
  new: helpers.cos_sim
  example: |
    tiny = fluid.layers.cos_sim(t(3, 2, low=1e-5, high=4e-5), t(3, 2, low=1e-5, high=4e-5))
    fluid.layers.cos_sim(t(3, 2, 2), t(1, 2, 2)), tiny

- old: fluid.layers.clip_by_norm(x, max_norm, name=None)
  why: Paddle has no public function for it.
  new: helpers.clip_by_norm
  example: fluid.layers.clip_by_norm(const(array(2, 3)), 1.0)

- old: tensor.linalg.norm(x=None, p='fro', axis=None, keepdim=False, name=None, *, input=None)
  release: 2.0-alpha
  why: Both targets still have it. Only its first argument, once called input, changed its name.
  when: given(input)
  new: paddle.linalg.norm(x=input, p=p, axis=axis, keepdim=keepdim, name=name)
  example: paddle.tensor.linalg.norm(input=paddle.to_tensor([[3.0, 4.0]]), p=2, axis=1)
  same_as: paddle.linalg.norm(paddle.to_tensor([[3.0, 4.0]]), p=2, axis=1)
