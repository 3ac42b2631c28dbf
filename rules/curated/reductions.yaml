- old: fluid.layers.mean(x, name=None)
  why: The result had shape [1] and is now 0-D. The second argument is now the axis.
  variants:
  - when: site.scalar_safe
    new: paddle.mean(x=x, name=name)
    example: float(fluid.layers.mean(t(2, 3)))
  - new: paddle.mean(x=x, name=name).reshape([1])
    example: fluid.layers.mean(t(2, 3))

- old: fluid.layers.reduce_sum(input, dim=None, keep_dim=False, name=None)
  why: >
    A result with no axis left had shape [1] and is now 0-D, and sequence boundaries are dropped.
    paddle.sum widens int32 to int64, as fluid did by 2.4, and takes the dtype third.
  let:
    plain: >
      (era >= '2.0' or dtype(input) == 'float' or (dtype(input) != 'int' and not uses('int32')))
      and (dim is None or dim == 0 or site.dynamic or not uses('lod'))
    axis_left: >
      keep_dim
      or (kind(dim) == 'int' and (dim > 0 or dim < -1 or min_rank(input) > 1))
      or (kind(dim) == 'list' and len(dim) > 0 and (min(dim) > 0 or max(dim) < -1 or min_rank(input) > len(dim)))
    reduced: paddle.sum(x=input, axis=dim, keepdim=bool(keep_dim) if literal(keep_dim) else keep_dim, name=name)
  variants:
  - when: plain and (axis_left or site.scalar_safe)
    new: reduced
    example: fluid.layers.reduce_sum(t(2, 3, 2), 1, True)
  - when: plain and dim is None and not keep_dim
    new: reduced.reshape([1])
    example: fluid.layers.reduce_sum(t(2, 3))
  - when: plain
    new: paddle.atleast_1d(reduced)
    example: fluid.layers.reduce_sum(t(3), dim=0)
  - when: era == '1.x' and variable(input) and (dim is None or dim == 0 or site.dynamic or not uses('lod')) and (axis_left or site.scalar_safe)
    new: reduced.astype(input.dtype)
    example: '[fluid.layers.reduce_sum(x, dim=1) for x in (t(2, 3), ints(2, 3, high=3, dtype="int32"))]'
  - when: era == '1.x' and variable(input) and dim is None and not keep_dim
    new: reduced.astype(input.dtype).reshape([1])
    example: '[fluid.layers.reduce_sum(x) for x in (fed(2, 3), fluid.layers.cast(fed_ints(2, 3, high=3), "int32"))]'
  - when: era >= '2.0'
    new: helpers.reduce_sum_2x
    example: |
      [total(const([[2**31 - 1, 1]], 'int32'), 1) for total in [fluid.layers.reduce_sum]]
    same_as: "[const([2**31], 'int64')]"
  - new: helpers.reduce_sum
    example: fluid.layers.reduce_sum(ints(2, 3, high=3, dtype='int32'), dim=1)

- old: fluid.layers.reduce_mean(input, dim=None, keep_dim=False, name=None)
  why: >
    A result with no axis left had shape [1] and is now 0-D, and sequence boundaries are dropped.
    A graph on Paddle 2.6 refuses the mean of integers.
  let:
    plain: dtype(input) != 'int' and (dim is None or dim == 0 or site.dynamic or not uses('lod'))
    axis_left: >
      keep_dim
      or (kind(dim) == 'int' and (dim > 0 or dim < -1 or min_rank(input) > 1))
      or (kind(dim) == 'list' and len(dim) > 0 and (min(dim) > 0 or max(dim) < -1 or min_rank(input) > len(dim)))
    reduced: paddle.mean(x=input, axis=dim, keepdim=bool(keep_dim) if literal(keep_dim) else keep_dim, name=name)
  variants:
  - when: plain and (axis_left or site.scalar_safe)
    new: reduced
    example: fluid.layers.reduce_mean(t(2, 3, 2), 1, True)
  - when: plain and dim is None and not keep_dim
    new: reduced.reshape([1])
    example: fluid.layers.reduce_mean(t(2, 3))
  - when: plain
    new: paddle.atleast_1d(reduced)
    example: fluid.layers.reduce_mean(t(3), dim=0)
  - new: helpers.reduce_mean
    example: fluid.layers.reduce_mean(fluid.layers.cast(fed_ints(2, 3, high=9), 'int64'), dim=1)

- old: fluid.layers.reduce_max(input, dim=None, keep_dim=False, name=None)
  why: >
    A result with no axis left had shape [1] and is now 0-D, and sequence boundaries are dropped.
    On Paddle 3.3 tied elements share the gradient, where each got all of it.
  let:
    plain: (target < '3.0' or dtype(input) == 'int') and (dim is None or dim == 0 or site.dynamic or not uses('lod'))
    axis_left: >
      keep_dim
      or (kind(dim) == 'int' and (dim > 0 or dim < -1 or min_rank(input) > 1))
      or (kind(dim) == 'list' and len(dim) > 0 and (min(dim) > 0 or max(dim) < -1 or min_rank(input) > len(dim)))
    reduced: paddle.max(x=input, axis=dim, keepdim=bool(keep_dim) if literal(keep_dim) else keep_dim, name=name)
  variants:
  - when: plain and (axis_left or site.scalar_safe)
    new: reduced
    example: fluid.layers.reduce_max(fluid.layers.cast(ints(2, 3, 2, high=9), 'int64'), 1, True)
  - when: plain and dim is None and not keep_dim
    new: reduced.reshape([1])
    example: fluid.layers.reduce_max(fluid.layers.cast(ints(2, 3, high=9), 'int64'))
  - when: plain
    new: paddle.atleast_1d(reduced)
    example: fluid.layers.reduce_max(fluid.layers.cast(ints(3, high=9), 'int64'), dim=0)
  - when: (dim is None or dim == 0 or site.dynamic or not uses('lod')) and (axis_left or site.scalar_safe)
    native: On Paddle 3.3 tied elements share the gradient, where each got all of it.
    new: reduced
    example: fluid.layers.reduce_max(t(2, 3), dim=1)
  - when: dim is None or dim == 0 or site.dynamic or not uses('lod')
    native: On Paddle 3.3 tied elements share the gradient, where each got all of it.
    new: paddle.atleast_1d(reduced)
    example: fluid.layers.reduce_max(t(3), dim=0)
  - new: helpers.reduce_max
    example: fluid.layers.reduce_max(fluid.layers.expand(t(2, 3), [1, 2]), dim=1)

- old: fluid.layers.reduce_min(input, dim=None, keep_dim=False, name=None)
  why: >
    A result with no axis left had shape [1] and is now 0-D, and sequence boundaries are dropped.
    On Paddle 3.3 tied elements share the gradient, where each got all of it.
  let:
    plain: (target < '3.0' or dtype(input) == 'int') and (dim is None or dim == 0 or site.dynamic or not uses('lod'))
    axis_left: >
      keep_dim
      or (kind(dim) == 'int' and (dim > 0 or dim < -1 or min_rank(input) > 1))
      or (kind(dim) == 'list' and len(dim) > 0 and (min(dim) > 0 or max(dim) < -1 or min_rank(input) > len(dim)))
    reduced: paddle.min(x=input, axis=dim, keepdim=bool(keep_dim) if literal(keep_dim) else keep_dim, name=name)
  variants:
  - when: plain and (axis_left or site.scalar_safe)
    new: reduced
    example: fluid.layers.reduce_min(fluid.layers.cast(ints(2, 3, 2, high=9), 'int64'), 1, True)
  - when: plain and dim is None and not keep_dim
    new: reduced.reshape([1])
    example: fluid.layers.reduce_min(fluid.layers.cast(ints(2, 3, high=9), 'int64'))
  - when: plain
    new: paddle.atleast_1d(reduced)
    example: fluid.layers.reduce_min(fluid.layers.cast(ints(3, high=9), 'int64'), dim=0)
  - when: (dim is None or dim == 0 or site.dynamic or not uses('lod')) and (axis_left or site.scalar_safe)
    native: On Paddle 3.3 tied elements share the gradient, where each got all of it.
    new: reduced
    example: fluid.layers.reduce_min(t(2, 3), dim=1)
  - when: dim is None or dim == 0 or site.dynamic or not uses('lod')
    native: On Paddle 3.3 tied elements share the gradient, where each got all of it.
    new: paddle.atleast_1d(reduced)
    example: fluid.layers.reduce_min(t(3), dim=0)
  - new: helpers.reduce_min
    example: fluid.layers.reduce_min(fluid.layers.expand(t(2, 3), [1, 2]), dim=1)

- old: fluid.layers.reduce_prod(input, dim=None, keep_dim=False, name=None)
  why: >
    A result with no axis left had shape [1] and is now 0-D, and sequence boundaries are dropped.
  let:
    plain: dim is None or dim == 0 or site.dynamic or not uses('lod')
    axis_left: >
      keep_dim
      or (kind(dim) == 'int' and (dim > 0 or dim < -1 or min_rank(input) > 1))
      or (kind(dim) == 'list' and len(dim) > 0 and (min(dim) > 0 or max(dim) < -1 or min_rank(input) > len(dim)))
    reduced: paddle.prod(x=input, axis=dim, keepdim=bool(keep_dim) if literal(keep_dim) else keep_dim, name=name)
  variants:
  - when: plain and (axis_left or site.scalar_safe)
    new: reduced
    example: fluid.layers.reduce_prod(t(2, 3, 2), 1, True)
  - when: plain and dim is None and not keep_dim
    new: reduced.reshape([1])
    example: fluid.layers.reduce_prod(t(2, 3))
  - when: plain
    new: paddle.atleast_1d(reduced)
    example: fluid.layers.reduce_prod(t(3), dim=0)
  - new: helpers.reduce_prod
    example: fluid.layers.sequence_pool(fluid.layers.reduce_prod(fed_lod([2, 3], 4), 1, True), 'sum')

- old: fluid.layers.reduce_all(input, dim=None, keep_dim=False, name=None)
  why: >
    A result with no axis left had shape [1] and is now 0-D, and sequence boundaries are dropped.
  let:
    plain: dim is None or dim == 0 or site.dynamic or not uses('lod')
    axis_left: >
      keep_dim
      or (kind(dim) == 'int' and (dim > 0 or dim < -1 or min_rank(input) > 1))
      or (kind(dim) == 'list' and len(dim) > 0 and (min(dim) > 0 or max(dim) < -1 or min_rank(input) > len(dim)))
    reduced: paddle.all(x=input, axis=dim, keepdim=bool(keep_dim) if literal(keep_dim) else keep_dim, name=name)
  variants:
  - when: plain and (axis_left or site.scalar_safe)
    new: reduced
    example: fluid.layers.reduce_all(const(array(2, 3, 2) > -1), 1, True)
  - when: plain and dim is None and not keep_dim
    new: reduced.reshape([1])
    example: fluid.layers.reduce_all(const(array(2, 3) > -1))
  - when: plain
    new: paddle.atleast_1d(reduced)
    example: fluid.layers.reduce_all(const(array(3) > -1), dim=0)
  - new: helpers.reduce_all
    example: |
      flags = fluid.layers.reduce_all(fed_lod([2, 3], 2) > 0, 1, True)
      fluid.layers.sequence_pool(fluid.layers.cast(flags, 'float32'), 'sum')

- old: fluid.layers.reduce_any(input, dim=None, keep_dim=False, name=None)
  why: >
    A result with no axis left had shape [1] and is now 0-D, and sequence boundaries are dropped.
  let:
    plain: dim is None or dim == 0 or site.dynamic or not uses('lod')
    axis_left: >
      keep_dim
      or (kind(dim) == 'int' and (dim > 0 or dim < -1 or min_rank(input) > 1))
      or (kind(dim) == 'list' and len(dim) > 0 and (min(dim) > 0 or max(dim) < -1 or min_rank(input) > len(dim)))
    reduced: paddle.any(x=input, axis=dim, keepdim=bool(keep_dim) if literal(keep_dim) else keep_dim, name=name)
  variants:
  - when: plain and (axis_left or site.scalar_safe)
    new: reduced
    example: fluid.layers.reduce_any(const(array(2, 3, 2) > 1), 1, True)
  - when: plain and dim is None and not keep_dim
    new: reduced.reshape([1])
    example: fluid.layers.reduce_any(const(array(2, 3) > 1))
  - when: plain
    new: paddle.atleast_1d(reduced)
    example: fluid.layers.reduce_any(const(array(3) > 1), dim=0)
  - new: helpers.reduce_any
    example: |
      flags = fluid.layers.reduce_any(fed_lod([2, 3], 2) > 0, 1, True)
      fluid.layers.sequence_pool(fluid.layers.cast(flags, 'float32'), 'sum')

- old: fluid.layers.logsumexp(x, dim=None, keepdim=False, out=None, name=None)
  why: A result with no axis left had shape [1] and is now 0-D, and sequence boundaries are dropped.
  differs: Large inputs no longer overflow.
  let:
    plain: dim is None or dim == 0 or site.dynamic or not uses('lod')
    axis_left: >
      keepdim
      or (kind(dim) == 'int' and (dim > 0 or dim < -1 or min_rank(x) > 1))
      or (kind(dim) == 'list' and len(dim) > 0 and (min(dim) > 0 or max(dim) < -1 or min_rank(x) > len(dim)))
    reduced: paddle.logsumexp(x=x, axis=dim, keepdim=keepdim, name=name)
  variants:
  - when: plain and (axis_left or site.scalar_safe)
    new: reduced
    example: fluid.layers.logsumexp(t(2, 3), dim=1)
  - when: plain
    new: paddle.atleast_1d(reduced)
    example: fluid.layers.logsumexp(t(2, 3))
  - new: helpers.logsumexp
    example: fluid.layers.sequence_pool(fluid.layers.logsumexp(fed_lod([2, 3], 4), 1, True), 'sum')

- old: fluid.layers.cumsum(x, axis=None, exclusive=None, reverse=None)
  why: It ran along the last axis by default, where paddle.cumsum flattens. exclusive and reverse were removed, and int32 widens.
  variants:
  - when: not exclusive and not reverse and (dtype(x) == 'float' or (dtype(x) != 'int' and not uses('int32')))
    new: paddle.cumsum(x=x, axis=-1 if axis is None else axis)
    example: fluid.layers.cumsum(t(2, 3))
  - new: helpers.cumsum
    example: fluid.layers.cumsum(ints(2, 3, high=3, dtype='int32'), 1, exclusive=True, reverse=True)
