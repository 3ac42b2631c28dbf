- old: fluid.layers.one_hot(input, depth, allow_out_of_range=False)
  why: It replaced the trailing axis of size 1, whereas F.one_hot adds an axis and refuses ids that are out of range.
  variants:
  - when: not allow_out_of_range
    new: F.one_hot(x=input.squeeze(-1), num_classes=depth)
    example: fluid.layers.one_hot(ints(2, 3, 1, high=4), 4)
  - new: helpers.one_hot
    example: fluid.layers.one_hot(ints(6, 1, low=-1, high=5), 3, True)

- old: fluid.one_hot(input, depth, allow_out_of_range=False)
  why: F.one_hot refuses ids that are out of range.
  variants:
  - when: not allow_out_of_range
    new: F.one_hot(x=input, num_classes=depth)
    example: fluid.one_hot(ints(3, 1, high=4), depth=4)
  - new: helpers.one_hot_v2
    example: fluid.one_hot(ints(6, low=-1, high=5), 3, True)

- old: fluid.layers.accuracy(input, label, k=1, correct=None, total=None)
  why: The result and the counts had shape [1] and are now 0-D.
  differs: Among equal scores, other classes may count as the top k.
  variants:
  - when: site.scalar_safe
    new: paddle.metric.accuracy(input=input, label=label, k=k)
    example: float(fluid.layers.accuracy(const(array(6, 3)), ints(6, 1, high=3)))
  - new: paddle.metric.accuracy(input=input, label=label, k=k).reshape([1])
    example: fluid.layers.accuracy(const(array(6, 3)), ints(6, 1, high=3), k=2)
  - new: helpers.accuracy
    example: |
      total = fluid.layers.create_tensor('int64')
      [fluid.layers.accuracy(fed(6, 3), fed_ints(6, 1, high=3), total=total), total]

- old: fluid.layers.mean_iou(input, label, num_classes)
  why: Paddle has no such function now.
  new: helpers.mean_iou
  example: fluid.layers.mean_iou(ints(3, 4, high=3, dtype='int32'), ints(3, 4, high=3, dtype='int32'), 4)
