- old: fluid.layers.topk(input, k, name=None)
  why: No gradient passed through the values.
  differs: Among equal values, other indices may be picked.
  variants:
  - when: site.dynamic or not uses('lod')
    new: paddle.topk(x=input.detach(), k=k, name=name)
    example: fluid.layers.topk(t(2, 5), k=2)
  - new: helpers.topk
    example: fluid.layers.sequence_pool(fluid.layers.topk(fed_lod([2, 3], 4), 2)[0], 'sum')

- old: fluid.layers.argsort(input, axis=-1, descending=False, name=None)
  why: It returned the sorted values and the indices; paddle.argsort returns the indices only.
  differs: Equal values may come in another order.
  new: helpers.argsort
  example: fluid.layers.argsort(t(2, 4), descending=True)

- old: fluid.layers.nonzero(input, as_tuple=False)
  why: The tuple held columns; on Paddle 3.3 it holds vectors.
  variants:
  - new: paddle.nonzero(x=input)
    example: fluid.layers.nonzero(ints(3, 3, high=3))
  - new: helpers.nonzero
    example: fluid.layers.nonzero(ints(3, 3, high=3), as_tuple=True)

- old: fluid.layers.unique(x, dtype='int32')
  why: It kept the order of first appearance and also returned indices; paddle.unique sorts.
  new: helpers.unique
  example: fluid.layers.unique(const([5, 1, 5, 3, 1], 'int64'))

- old: fluid.layers.unique_with_counts(x, dtype='int32')
  why: It kept the order of first appearance; paddle.unique sorts.
  new: helpers.unique_with_counts
  example: fluid.layers.unique_with_counts(const([5, 1, 5, 3, 1], 'int64'), 'int64')

- old: fluid.layers.argsort(input, axis=-1, name=None)
  release: '1.6'
  applies: kind(name) == 'str'
  why: Until 1.6 the name stood where descending is.
  new: helpers.argsort(input=input, axis=axis, name=name)
  example: fluid.layers.argsort(const([3.0, 1.0, 2.0]), 0, 'sorted')
  same_as: "[const([1.0, 2.0, 3.0]), const([1, 2, 0])]"
