# Tensor functions and methods of Paddle 2 whose values or shapes changed later.

- old: round(x, name=None)
  release: 2.x
  why: From 3.1, halves go to the even neighbour instead of away from zero.
  when: era <= '2.6' and target >= '3.1' and dtype(x) != 'int'
  new: helpers.round_half_away
  source: '2.6'
  example: paddle.round(const([0.5, -2.5, 1.4, 0.49999997]))

- old: Tensor.round(self, name=None)
  release: 2.x
  receiver: tensor
  why: From 3.1, halves go to the even neighbour instead of away from zero.
  when: era <= '2.6' and target >= '3.1' and site.traced and dtype(self) != 'int'
  drop: [name]
  new: helpers.round_half_away(self)
  source: '2.6'
  example: paddle.to_tensor([0.5, -2.5, 1.4]).round()

- old: Tensor.round_(self, name=None)
  release: 2.x
  receiver: tensor
  why: From 3.1, halves go to the even neighbour instead of away from zero.
  when: era <= '2.6' and target >= '3.1'
  review: From Paddle 3.1, round_() moves halves to the even neighbour instead of away from zero; check whether halves occur here.

- old: std(x, axis=None, unbiased=True, keepdim=False, name=None)
  release: 2.x
  why: From 3.1, the unbiased estimate from one sample is NaN instead of 0.
  let:
    is_changed: era <= '2.6' and target >= '3.1' and possibly(unbiased)
  variants:
  - when: is_changed and unbiased is True and kind(axis) == 'int'
    new: paddle.std(x=x, axis=axis, unbiased=x.shape[axis] != 1, keepdim=keepdim, name=name)
    source: '2.6'
    example: |
      one, several = const(array(1, 3)), t(2, 3)
      paddle.std(one, axis=0), paddle.std(several, 0, keepdim=True)
  - when: is_changed
    new: helpers.std
    source: '2.6'
    example: paddle.std(const([1.5])), paddle.std(const(array(2, 1, 1)), [1, 2]), paddle.std(t(2, 3), axis=(0, 1))

- old: var(x, axis=None, unbiased=True, keepdim=False, name=None)
  release: 2.x
  why: From 3.1, the unbiased estimate from one sample is NaN instead of 0.
  let:
    is_changed: era <= '2.6' and target >= '3.1' and possibly(unbiased)
  variants:
  - when: is_changed and unbiased is True and kind(axis) == 'int'
    new: paddle.var(x=x, axis=axis, unbiased=x.shape[axis] != 1, keepdim=keepdim, name=name)
    source: '2.6'
    example: |
      one, several = const(array(1, 3)), t(2, 3)
      paddle.var(one, axis=0), paddle.var(several, 0, keepdim=True)
  - when: is_changed
    new: helpers.var
    source: '2.6'
    example: paddle.var(const([1.5])), paddle.var(t(2, 3))

- old: Tensor.std(self, axis=None, unbiased=True, keepdim=False, name=None)
  release: 2.x
  receiver: tensor
  why: From 3.1, the unbiased estimate from one sample is NaN instead of 0.
  let:
    is_changed: era <= '2.6' and target >= '3.1' and site.traced
  variants:
  - when: is_changed and not given(unbiased) and kind(axis) == 'int' and not given(keepdim)
    drop: [name]
    new: self.std(axis=axis, unbiased=self.shape[axis] != 1)
    source: '2.6'
    example: |
      rows = paddle.to_tensor([[1.0, 3.0]])
      rows.std(axis=0), rows.std(1)
  - when: is_changed and (unbiased is True or kind(unbiased) == 'bool' and possibly(unbiased))
    drop: [name]
    new: helpers.std(self, axis=axis, unbiased=unbiased, keepdim=keepdim)
    source: '2.6'
    example: paddle.to_tensor([1.0]).std(), paddle.to_tensor([[1.0, 3.0]]).std(1, keepdim=True)

- old: Tensor.var(self, axis=None, unbiased=True, keepdim=False, name=None)
  release: 2.x
  receiver: tensor
  why: From 3.1, the unbiased estimate from one sample is NaN instead of 0.
  let:
    is_changed: era <= '2.6' and target >= '3.1' and site.traced
  variants:
  - when: is_changed and not given(unbiased) and kind(axis) == 'int' and not given(keepdim)
    drop: [name]
    new: self.var(axis=axis, unbiased=self.shape[axis] != 1)
    source: '2.6'
    example: |
      rows = paddle.to_tensor([[1.0, 3.0]])
      rows.var(axis=0), rows.var(1)
  - when: is_changed and (unbiased is True or kind(unbiased) == 'bool' and possibly(unbiased))
    drop: [name]
    new: helpers.var(self, axis=axis, unbiased=unbiased, keepdim=keepdim)
    source: '2.6'
    example: paddle.to_tensor([1.0]).var(), paddle.to_tensor([[1.0, 3.0]]).var(1, keepdim=True)

- old: linalg.norm(x, p='fro', axis=None, keepdim=False, name=None)
  release: 2.x
  why: Over two axes, a number p gives the induced matrix norm from 3.0, and so does the default from 3.2. It was entrywise.
  let:
    has_two_axes: era <= '2.6' and kind(axis) == 'list' and possibly(len(axis) == 2)
  variants:
  - when: has_two_axes and len(axis) == 2 and (target >= '3.0' and p == 2 or target >= '3.2' and not given(p))
    new: paddle.linalg.norm(x=x, p='fro', axis=axis, keepdim=keepdim, name=name)
    source: '2.6'
    example: paddle.norm(t(2, 3, 4), 2, [1, 2]), paddle.linalg.norm(t(2, 3, 4), axis=[0, 1], keepdim=True)
  - when: has_two_axes and target >= '3.0' and (possibly(p != 'fro') or target >= '3.2' and not given(p))
    new: helpers.entrywise_norm
    source: '2.6'
    example: |
      [paddle.norm(t(2, 3, 4), p=p, axis=[1, 2], keepdim=p == 1) for p in (1, 2, 3, float('inf'), -float('inf'), 'fro')]

- old: Tensor.norm(self, p='fro', axis=None, keepdim=False, name=None)
  release: 2.x
  receiver: tensor
  why: Over two axes, a number p gives the induced matrix norm from 3.0, and so does the default from 3.2. It was entrywise.
  when: >
    era <= '2.6' and kind(axis) == 'list' and possibly(len(axis) == 2)
    and (target >= '3.0' and possibly(p != 'fro') or target >= '3.2' and not given(p))
  drop: [name]
  new: helpers.entrywise_norm(self, p=p, axis=axis, keepdim=keepdim)
  source: '2.6'
  example: t(2, 3, 4).norm(1, [1, 2]), t(2, 3, 4).norm(axis=(0, 1))

- old: divide(x, y, name=None)
  release: 2.x
  why: From 3.0, the quotient of integers is a float. It was an integer, rounded toward zero.
  when: era <= '2.6' and target >= '3.0' and (dtype(x) == 'int' or dtype(y) == 'int')
  drop: [name]
  new: helpers.integer_divide(x, y)
  source: '2.6'
  example: paddle.divide(const([7, -7]), paddle.full([1], 2, 'int64'))

- old: Tensor.divide(self, y, name=None)
  release: 2.x
  receiver: tensor
  why: From 3.0, the quotient of integers is a float. It was an integer, rounded toward zero.
  when: era <= '2.6' and target >= '3.0' and kind(y) == 'tensor' and (dtype(self) == 'int' or dtype(y) == 'int')
  drop: [name]
  new: helpers.integer_divide(self, y)
  source: '2.6'
  example: const([7, -7]).divide(paddle.full([1], 2, 'int64'))

- old: floor_divide(x, y, name=None)
  release: 2.x
  why: Up to 2.4, the quotient was rounded toward zero.
  when: era <= '2.4'
  drop: [name]
  new: helpers.integer_divide(x, y)
  source: '2.4'
  example: paddle.floor_divide(const([7, -7]), const([2, 2]))

- old: Tensor.floor_divide(self, y, name=None)
  release: 2.x
  receiver: tensor
  why: Up to 2.4, the quotient was rounded toward zero.
  when: era <= '2.4'
  drop: [name]
  new: helpers.integer_divide(self, y)
  source: '2.4'
  example: const([7, -7]).floor_divide(const([2, 2]))

- old: remainder(x, y, name=None)
  release: 2.x
  why: Before 3.0, no gradient passed through it.
  when: era <= '2.6' and target >= '3.0' and dtype(x) == 'float' and site.dynamic
  new: paddle.remainder(x=x, y=y, name=name).detach()
  source: '2.6'
  example: |
    angles = t(3).astype('float32')
    paddle.remainder(angles, const([0.7])) * angles

- old: nanmedian(x, axis=None, keepdim=True, name=None)
  release: 2.x
  why: Up to 2.4, keepdim was True by default.
  when: era <= '2.4' and not given(keepdim)
  new: paddle.nanmedian(x=x, axis=axis, keepdim=True, name=name)
  source: '2.4'
  example: paddle.nanmedian(const(array(3, 3)), axis=1)

- old: Tensor.nanmedian(self, axis=None, keepdim=True, name=None)
  release: 2.x
  receiver: tensor
  why: Up to 2.4, keepdim was True by default.
  when: era <= '2.4' and not given(keepdim)
  drop: [name]
  new: self.nanmedian(axis=axis, keepdim=True)
  source: '2.4'
  example: const(array(3, 3)).nanmedian(1)

- old: dot(x, y, name=None)
  release: 2.x
  why: Up to 2.4, the result kept the last axis, with size 1.
  when: era <= '2.4' and (min_rank(x) >= 2 or not site.scalar_safe)
  new: paddle.dot(x=x, y=y, name=name).unsqueeze(-1)
  source: '2.4'
  example: paddle.dot(t(2, 3), t(2, 3)), paddle.dot(t(3), t(3))

- old: Tensor.dot(self, y, name=None)
  release: 2.x
  receiver: tensor
  why: Up to 2.4, the result kept the last axis, with size 1.
  when: era <= '2.4' and (site.traced or kind(y) == 'tensor') and (min_rank(y) >= 2 or not site.scalar_safe)
  drop: [name]
  new: paddle.dot(self, y).unsqueeze(-1)
  source: '2.4'
  example: paddle.to_tensor([[1.0, 2.0], [3.0, 4.0]]).dot(t(2, 2))

- old: argmax(x, axis=None, keepdim=False, dtype='int64', name=None)
  release: 2.x
  why: Up to 2.4, the result had shape [1] without an axis, whatever keepdim was.
  when: era <= '2.4' and axis is None and possibly(keepdim)
  new: paddle.argmax(x=x, dtype=dtype, name=name).reshape([1])
  source: '2.4'
  example: paddle.argmax(t(2, 3), keepdim=True)

- old: argmin(x, axis=None, keepdim=False, dtype='int64', name=None)
  release: 2.x
  why: Up to 2.4, the result had shape [1] without an axis, whatever keepdim was.
  when: era <= '2.4' and axis is None and possibly(keepdim)
  new: paddle.argmin(x=x, dtype=dtype, name=name).reshape([1])
  source: '2.4'
  example: paddle.argmin(t(2, 3), keepdim=True)

- old: Tensor.argmax(self, axis=None, keepdim=False, dtype='int64', name=None)
  release: 2.x
  receiver: tensor
  why: Up to 2.4, the result had shape [1] without an axis, whatever keepdim was.
  when: era <= '2.4' and axis is None and keepdim is True
  drop: [name]
  new: paddle.argmax(self, dtype=dtype).reshape([1])
  source: '2.4'
  example: t(2, 3).argmax(keepdim=True)

- old: Tensor.argmin(self, axis=None, keepdim=False, dtype='int64', name=None)
  release: 2.x
  receiver: tensor
  why: Up to 2.4, the result had shape [1] without an axis, whatever keepdim was.
  when: era <= '2.4' and axis is None and keepdim is True
  drop: [name]
  new: paddle.argmin(self, dtype=dtype).reshape([1])
  source: '2.4'
  example: t(2, 3).argmin(keepdim=True)

- old: linalg.slogdet(x, name=None)
  release: 2.x
  why: Up to 2.4, the result for one matrix had shape [2, 1].
  when: era <= '2.4'
  new: helpers.slogdet
  source: '2.4'
  example: paddle.linalg.slogdet(t(3, 3)), paddle.linalg.slogdet(t(4, 3, 3))

- old: diff(x, n=1, axis=-1, prepend=None, append=None, name=None)
  release: 2.x
  why: Up to 2.5, n was ignored.
  when: era <= '2.5' and possibly(n != 1)
  new: paddle.diff(x=x, axis=axis, prepend=prepend, append=append, name=name)
  source: '2.4'
  example: paddle.diff(t(5), n=2)

- old: nonzero(x, as_tuple=False)
  release: 2.x
  why: From 3.1, each tensor of the tuple has shape [N] instead of [N, 1].
  when: era <= '2.6' and target >= '3.1' and possibly(as_tuple)
  new: helpers.nonzero_2x
  source: '2.6'
  example: paddle.nonzero(t(2, 3) > 0, as_tuple=True), paddle.nonzero(const([0, 2, 1]), True), paddle.nonzero(const([0]), True)

- old: Tensor.nonzero(self, as_tuple=False)
  release: 2.x
  receiver: tensor
  why: From 3.1, each tensor of the tuple has shape [N] instead of [N, 1].
  when: era <= '2.6' and target >= '3.1' and possibly(as_tuple)
  new: helpers.nonzero_2x(self, as_tuple=as_tuple)
  source: '2.6'
  example: const([0, 2, 1]).nonzero(as_tuple=True)

- old: where(condition, x=None, y=None, name=None)
  release: 2.x
  why: From 3.1, indices have shape [N] instead of [N, 1]. From 3.2, a Python float no longer makes the result float64.
  let:
    has_float: kind(x) == 'float' or kind(y) == 'float'
  variants:
  - when: era <= '2.6' and target >= '3.1' and x is None and y is None
    drop: [name]
    new: helpers.nonzero_2x(condition, as_tuple=True)
    source: '2.6'
    example: paddle.where(t(2, 3) > 0)
  # Before 2.6, a float beside a float32 tensor raised.
  - when: era <= '2.6' and target >= '3.2' and has_float and (kind(x) == kind(y) or era >= '2.6')
    new: paddle.where(condition=condition, x=x, y=y, name=name).astype('float64')
    source: '2.6'
    example: paddle.where(t(4) > 0, 1.0, 0.25), paddle.where(t(4) > 0, t(4), 0.0)

- old: fft.fftshift(x, axes=None, name=None)
  release: 2.x
  why: With numpy 2.4, Paddle 3.3 raises if there is one axis to shift.
  when: era <= '2.6' and target >= '3.3' and not (kind(axes) == 'list' and len(axes) > 1)
  new: helpers.fftshift
  source: '2.6'
  example: paddle.fft.fftshift(t(5)), paddle.fft.fftshift(t(3, 4)), paddle.fft.fftshift(t(3, 4), axes=-1)

- old: fft.ifftshift(x, axes=None, name=None)
  release: 2.x
  why: With numpy 2.4, Paddle 3.3 raises if there is one axis to shift.
  when: era <= '2.6' and target >= '3.3' and not (kind(axes) == 'list' and len(axes) > 1)
  new: helpers.ifftshift
  source: '2.6'
  example: paddle.fft.ifftshift(t(5)), paddle.fft.ifftshift(t(3, 4)), paddle.fft.ifftshift(t(3, 4), axes=[0])

- old: normal(mean=0.0, std=1.0, shape=None, name=None)
  release: 2.x
  why: With numpy 2.4, Paddle 3.3 raises if mean and std are tensors with one axis.
  when: era <= '2.6' and target >= '3.3' and kind(mean) == 'tensor' and kind(std) == 'tensor' and min_rank(mean) < 2
  drop: [shape, name]
  new: helpers.sample_normal(mean, std)
  source: '2.6'
  example: paddle.normal(paddle.to_tensor([1.0, 2.0]), paddle.zeros([2]))

- old: Tensor.uniform_(self, min=-1.0, max=1.0, seed=0, name=None)
  release: 2.x
  receiver: tensor
  why: From 3.3, the default of min is 0 instead of -1.
  when: era <= '2.6' and target >= '3.3' and site.traced and not given(min) and not given(seed)
  drop: [name]
  new: self.uniform_(min=-1.0, max=max)
  source: '2.6'
  example: bool(paddle.zeros([200]).uniform_().min() < 0)

- old: Tensor.cumprod(self, dim, dtype, /, name=None)
  release: 2.x
  receiver: tensor
  why: Paddle 3.3 takes dtype only as a keyword.
  when: era <= '2.6' and target >= '3.3' and site.traced
  drop: [name]
  new: self.cumprod(dim, dtype=dtype)
  source: '2.6'
  example: paddle.to_tensor([1.5, 2.0]).cumprod(0, 'float64')

- old: Tensor.vsplit(self, num_or_sections, name=None)
  release: 2.x
  receiver: tensor
  why: A list gave the sizes of the parts, and from 3.0 gives the indices to cut at, under another name.
  when: era <= '2.6' and target >= '3.0'
  drop: [name]
  new: paddle.split(self, num_or_sections=num_or_sections, axis=0)
  source: '2.6'
  example: t(6, 2).vsplit([1, 2, 3])
