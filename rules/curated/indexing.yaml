- old: fluid.layers.gather(input, index, overwrite=True)
  why: >
    The third argument is now the axis. With overwrite, a row that was read several times got the gradient of its last
    use only; now the gradients add up.
  variants:
  - when: not overwrite or dtype(input) == 'int'
    new: paddle.gather(x=input, index=index)
    example: fluid.layers.gather(t(3, 2), const([2, 0, 2], 'int64'), False)
  - native: A row that is read several times gets the sum of its gradients, where it got that of its last use.
    drop: [overwrite]
    new: paddle.gather(x=input, index=index)
    example: fluid.layers.gather(t(4, 2), const([2, 0], 'int64'))
  - new: helpers.gather
    example: fluid.layers.gather(t(3, 2), const([2, 0, 2], 'int64'))

- old: fluid.layers.scatter(input, index, updates, name=None, overwrite=True)
  why: name and overwrite changed places, and the replaced rows of input no longer get a gradient.
  variants:
  - when: dtype(input) == 'int'
    new: paddle.scatter(x=input, index=index, updates=updates, overwrite=overwrite, name=name)
    example: fluid.layers.scatter(fluid.layers.ones([3, 2], 'int64'), const([2, 0], 'int64'), ints(2, 2, high=3), None, True)
  - new: helpers.scatter
    example: fluid.layers.scatter(t(3, 2), const([2, 2], 'int64'), t(2, 2), overwrite=False)

- old: fluid.layers.hash(input, hash_size, num_hash=1, name=None)
  why: Paddle keeps the operator, but has no function for it.
  new: helpers.hash_rows
  unverified: On 1.8.5 every call fails in its own argument check.
