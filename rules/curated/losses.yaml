- old: fluid.layers.cross_entropy(input, label, soft_label=False, ignore_index=-100)
  why: It took probabilities and gave a loss for each row. F.cross_entropy applies softmax and averages by default.
  variants:
  - when: soft_label
    new: F.cross_entropy(input=input, label=label, soft_label=True, reduction='none', use_softmax=False)
    drop: [ignore_index]
    example: fluid.layers.cross_entropy(t(2, 3, low=0.1, high=0.9), const([[0.2, 0.3, 0.5], [1.0, 0.0, 0.0]]), True, 1)
  - new: F.cross_entropy(input=input, label=label, soft_label=soft_label, ignore_index=ignore_index, reduction='none', use_softmax=False)
    example: fluid.layers.cross_entropy(t(6, 3, low=0.1, high=0.9), ints(6, 1, high=3), ignore_index=1)

- old: fluid.layers.softmax_with_cross_entropy(logits, label, soft_label=False, ignore_index=-100, numeric_stable_mode=True, return_softmax=False, axis=-1)
  why: >-
    The function of this name is deprecated, and needed only for return_softmax. In 1.8, rows with the ignored label
    still got a gradient, and an ignored label that was no class made the gradient kernel write outside its row.
  differs: Rows labelled -100, the default ignore_index, get no gradient; 1.8 wrote theirs out of bounds.
  let:
    same_gradient: ignore_index == -100 or era >= '2.0'
  variants:
  - when: same_gradient and not return_softmax
    new: F.cross_entropy(input=logits, label=label, soft_label=soft_label, ignore_index=ignore_index, axis=axis, reduction='none')
    drop: [numeric_stable_mode]
    example: fluid.layers.softmax_with_cross_entropy(t(2, 3, 4), ints(2, 1, 4, high=3), axis=1)
  - when: same_gradient
    new: F.softmax_with_cross_entropy(logits=logits, label=label, soft_label=soft_label, ignore_index=ignore_index, numeric_stable_mode=numeric_stable_mode, return_softmax=return_softmax, axis=axis)
    example: |
      loss, softmax = fluid.layers.softmax_with_cross_entropy(t(4, 3), ints(4, 1, high=3), return_softmax=True)
      [loss, softmax.numpy()]
  - when: soft_label or ignore_index in (0, 1)
    new: helpers.softmax_with_cross_entropy
    example: fluid.layers.softmax_with_cross_entropy(t(6, 3), ints(6, 1, high=3), ignore_index=0)
  - new: helpers.softmax_with_cross_entropy
    review: If ignore_index is not a class, 1.8 gave ignored rows an incorrect gradient, which is now zero; check that training still converges.
    example: fluid.layers.softmax_with_cross_entropy(t(6, 3), ints(6, 1, high=3), ignore_index=2)

- old: fluid.layers.sigmoid_cross_entropy_with_logits(x, label, ignore_index=-100, name=None, normalize=False)
  why: >-
    F.binary_cross_entropy_with_logits averages by default, always ignores -100, and cannot normalize. In Paddle 3 its
    gradient is wrong where a logit is exactly 0, as after zero initial weights.
  variants:
  - when: ignore_index == -100 and not normalize and target < '3.0'
    new: F.binary_cross_entropy_with_logits(logit=x, label=label, reduction='none', name=name)
    example: fluid.layers.sigmoid_cross_entropy_with_logits(t(2, 2), const([[0.0, 1.0], [-100.0, 0.3]]))
  - new: helpers.sigmoid_cross_entropy_with_logits
    example: |
      logits = t(2, 2)
      [
          fluid.layers.sigmoid_cross_entropy_with_logits(logits, const([[0.0, 1.0], [-1.0, 0.3]]), -1, normalize=True),
          fluid.layers.sigmoid_cross_entropy_with_logits(logits - logits.detach(), const([[0.0, 1.0], [1.0, 0.3]])),
      ]

- old: fluid.layers.mse_loss(input, label)
  why: The result had shape [1] and is now 0-D.
  variants:
  - when: site.scalar_safe
    new: F.mse_loss(input=input, label=label)
    example: float(fluid.layers.mse_loss(t(2, 3), t(2, 3)))
  - new: F.mse_loss(input=input, label=label).reshape([1])
    example: fluid.layers.mse_loss(t(2, 3), t(2, 3))

- old: fluid.layers.kldiv_loss(x, target, reduction='mean', name=None)
  why: A reduced result had shape [1] and is now 0-D.
  variants:
  - when: site.scalar_safe or reduction == 'none'
    new: F.kl_div(input=x, label=target, reduction=reduction, name=name)
    example: fluid.layers.kldiv_loss(t(2, 2), const([[0.0, 1.0], [0.3, 0.7]]), 'none')
  - new: paddle.atleast_1d(F.kl_div(input=x, label=target, reduction=reduction, name=name))
    example: fluid.layers.kldiv_loss(t(2, 2), const([[0.0, 1.0], [0.3, 0.7]]), 'batchmean')

- old: fluid.layers.dice_loss(input, label, epsilon=1e-05, name=None)
  why: The result had shape [1] and is now 0-D.
  variants:
  - when: site.scalar_safe
    new: F.dice_loss(input=input, label=label, epsilon=epsilon, name=name)
    example: float(fluid.layers.dice_loss(t(2, 4, 3, low=0.1, high=0.9), ints(2, 4, 1, high=3)))
  - new: F.dice_loss(input=input, label=label, epsilon=epsilon, name=name).reshape([1])
    example: fluid.layers.dice_loss(t(2, 4, 3, low=0.1, high=0.9), ints(2, 4, 1, high=3), 0.1)

- old: fluid.layers.npair_loss(anchor, positive, labels, l2_reg=0.002)
  why: The result had shape [1] and is now 0-D.
  variants:
  - when: site.scalar_safe
    new: F.npair_loss(anchor=anchor, positive=positive, labels=labels, l2_reg=l2_reg)
    example: float(fluid.layers.npair_loss(t(3, 4), t(3, 4), const([0.0, 1.0, 0.0])))
  - new: F.npair_loss(anchor=anchor, positive=positive, labels=labels, l2_reg=l2_reg).reshape([1])
    example: fluid.layers.npair_loss(t(3, 4), t(3, 4), const([0.0, 1.0, 0.0]), 0.1)

- old: fluid.layers.huber_loss(input, label, delta)
  why: F.smooth_l1_loss is the Huber loss, and averages by default.
  new: F.smooth_l1_loss(input=input, label=label, delta=delta, reduction='none')
  example: fluid.layers.huber_loss(t(5, 1), t(5, 1), 0.7)

- old: fluid.layers.smooth_l1(x, y, inside_weight=None, outside_weight=None, sigma=None)
  why: It summed over each sample and took weights, and sigma is not the delta of F.smooth_l1_loss.
  variants:
  - when: sigma in (None, 1)
    new: F.smooth_l1_loss(x, y, reduction='none').flatten(1).sum(1, keepdim=True)
    example: fluid.layers.smooth_l1(t(2, 3, 2), t(2, 3, 2)), fluid.layers.smooth_l1(t(3, 1), t(3, 1), sigma=1.0)
  - new: helpers.smooth_l1
    example: fluid.layers.smooth_l1(t(2, 3, 2), t(2, 3, 2), const(array(2, 3, 2)), const(array(2, 3, 2)), 0.8)

- old: fluid.layers.rank_loss(label, left, right, name=None)
  why: It is the binary cross entropy of the difference between the scores.
  new: helpers.sigmoid_cross_entropy_with_logits(left - right, label, name=name)
  example: |
    label, left, right = const([[0.0], [0.5], [1.0]]), t(3, 1), t(3, 1)
    [fluid.layers.rank_loss(label, left, right), fluid.layers.rank_loss(label, left, left.detach())]

- old: fluid.layers.margin_rank_loss(label, left, right, margin=0.1, name=None)
  why: The label now comes last, the default margin is 0, and the result is averaged by default.
  new: F.margin_ranking_loss(input=left, other=right, label=label, margin=margin, reduction='none', name=name)
  example: |
    label, left, right = const([[1.0], [-1.0], [1.0]]), t(3, 1), t(3, 1)
    fluid.layers.margin_rank_loss(label, left, right)

- old: fluid.layers.bpr_loss(input, label, name=None)
  why: Paddle has no such function now.
  new: helpers.bpr_loss
  example: fluid.layers.bpr_loss(t(3, 4), ints(3, 1, high=4))

- old: fluid.layers.teacher_student_sigmoid_loss(input, label, soft_max_up_bound=15.0, soft_max_lower_bound=-15.0)
  why: Paddle has no such function now.
  new: helpers.teacher_student_sigmoid_loss
  example: fluid.layers.teacher_student_sigmoid_loss(t(4, 1), const([[-2.0], [-1.0], [0.3], [1.6]]))

- old: fluid.layers.sampled_softmax_with_cross_entropy(logits, label, num_samples, num_true=1, remove_accidental_hits=True, use_customized_samples=False, customized_samples=None, customized_probabilities=None, seed=0)
  why: Paddle has no such function now.
  differs: The classes are drawn from the same distribution, but from another random stream.
  new: helpers.sampled_softmax_with_cross_entropy
  example: |
    fluid.layers.sampled_softmax_with_cross_entropy(
        t(2, 5), const([[1], [4]], 'int64'), 2, use_customized_samples=True,
        customized_samples=const([[1, 1, 3], [4, 1, 3]], 'int64'),
        customized_probabilities=const([[0.2, 0.2, 0.5], [0.1, 0.2, 0.5]]))
