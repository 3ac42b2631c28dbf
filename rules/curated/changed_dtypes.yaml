# Functions and methods of Paddle 2 whose result later got another dtype.

- old: arange(start=0, end=None, step=1, dtype=None, name=None)
  release: 2.x
  why: Up to 2.4, the default dtype was int64 also for float arguments.
  let:
    has_float: kind(start) == 'float' or kind(end) == 'float' or kind(step) == 'float'
  when: era <= '2.4' and dtype is None and (has_float or 'float' in (dtype(start), dtype(end), dtype(step)))
  new: paddle.arange(start=start, end=end, step=step, dtype='int64', name=name)
  source: '2.4'
  example: paddle.arange(5 / 2), paddle.arange(0.5, 4), paddle.arange(0, 5, 1.5)

- old: full(shape, fill_value, dtype=None, name=None)
  release: 2.x
  why: From 3.0, a Boolean fill_value makes the default dtype bool instead of float32.
  when: era <= '2.6' and target >= '3.0' and dtype is None and kind(fill_value) == 'bool'
  new: paddle.full(shape=shape, fill_value=fill_value, dtype='float32', name=name)
  source: '2.6'
  example: paddle.full([2], True)

- old: assign(x, output=None)
  release: 2.x
  why: Before 3.0, float64 data that was no tensor became float32.
  let:
    may_be_data: kind(x) in ('array', 'list', 'float') or kind(x) == 'unknown' and output is None
  when: era <= '2.6' and target >= '3.0' and may_be_data and dtype(x) not in ('int', 'bool')
  new: helpers.assign_as_float32
  source: '2.6'
  example: paddle.assign(np.ones(2)), paddle.assign([1.5, 2]), paddle.assign([1, 2]), paddle.assign(1.5), paddle.assign(t(2))

- old: cumsum(x, axis=None, dtype=None, name=None)
  release: 2.x
  why: From 3.2, the sums of int32 are int64.
  let:
    may_be_int32: era <= '2.6' and target >= '3.2' and dtype is None and dtype(x) != 'float' and uses('int32')
  variants:
  - when: may_be_int32
    new: paddle.cumsum(x=x, axis=axis, dtype=x.dtype, name=name)
    source: '2.6'
    example: |
      lengths = const([3, 1, 4], 'int32')
      paddle.cumsum(lengths)
  - when: may_be_int32
    drop: [name]
    new: helpers.cumsum_in_dtype(x, axis=axis)
    source: '2.6'
    example: paddle.cumsum(const([[3, 1, 4]], 'int32'), 1)

- old: Tensor.cumsum(self, axis=None, dtype=None, name=None)
  release: 2.x
  receiver: tensor
  why: From 3.2, the sums of int32 are int64.
  when: era <= '2.6' and target >= '3.2' and site.traced and dtype is None and dtype(self) != 'float' and uses('int32')
  drop: [name]
  new: helpers.cumsum_in_dtype(self, axis=axis)
  source: '2.6'
  example: paddle.to_tensor([3, 1, 4], 'int32').cumsum()

- old: clip(x, min=None, max=None, name=None)
  release: 2.x
  why: From 3.2, a float bound makes the result of integers a float. The bound was truncated.
  when: era <= '2.6' and target >= '3.2' and dtype(x) == 'int' and 'float' in (kind(min), kind(max))
  new: paddle.clip(x=x, min=int(min) if kind(min) == 'float' else min, max=int(max) if kind(max) == 'float' else max, name=name)
  source: '2.6'
  example: |
    width = 4
    paddle.clip(paddle.to_tensor([-2, 1, 7], 'int64'), -1.5, width - 1.0)

- old: Tensor.clip(self, min=None, max=None, name=None)
  release: 2.x
  receiver: tensor
  why: From 3.2, a float bound makes the result of integers a float. The bound was truncated.
  when: era <= '2.6' and target >= '3.2' and site.traced and dtype(self) == 'int' and 'float' in (kind(min), kind(max))
  drop: [name]
  new: paddle.clip(self, min=int(min) if kind(min) == 'float' else min, max=int(max) if kind(max) == 'float' else max)
  source: '2.6'
  example: paddle.to_tensor([-2, 1, 7], 'int64').clip(max=2.5)

- old: exp(x, name=None)
  release: 2.x
  why: Up to 2.5, the result for integers was truncated to their dtype.
  when: era <= '2.5' and dtype(x) == 'int'
  drop: [name]
  new: helpers.integer_exp(x)
  source: '2.4'
  example: paddle.exp(paddle.to_tensor([-1, 1, 17], 'int64'))

- old: Tensor.exp(self, name=None)
  release: 2.x
  receiver: tensor
  why: Up to 2.5, the result for integers was truncated to their dtype.
  when: era <= '2.5' and site.traced and dtype(self) == 'int'
  drop: [name]
  new: helpers.integer_exp(self)
  source: '2.4'
  example: paddle.to_tensor([-1, 1, 3], 'int32').exp()

- old: nanmean(x, axis=None, keepdim=False, name=None)
  release: 2.x
  why: Before 3.0, the mean of int64 was truncated to that dtype.
  when: era <= '2.6' and target >= '3.0' and dtype(x) == 'int'
  new: paddle.nanmean(x=x, axis=axis, keepdim=keepdim, name=name).astype('int64')
  source: '2.6'
  example: paddle.nanmean(paddle.to_tensor([[1, 2], [-4, -1]], 'int64'), 1)

- old: Tensor.nanmean(self, axis=None, keepdim=False, name=None)
  release: 2.x
  receiver: tensor
  why: Before 3.0, the mean of int64 was truncated to that dtype.
  when: era <= '2.6' and target >= '3.0' and site.traced and dtype(self) == 'int'
  drop: [name]
  new: paddle.nanmean(self, axis=axis, keepdim=keepdim).astype('int64')
  source: '2.6'
  example: paddle.to_tensor([[1, 2], [-4, -1]], 'int64').nanmean(1)

- old: quantile(x, q, axis=None, keepdim=False)
  release: 2.x
  why: Before 3.0, the result was float64, and integers were accepted.
  when: era <= '2.6' and target >= '3.0'
  new: paddle.quantile(x=x.astype('float64'), q=q, axis=axis, keepdim=keepdim)
  source: '2.6'
  example: paddle.quantile(t(3, 4), 0.3, 1), paddle.quantile(const([1, 5, 2]), [0.3, 0.9])

- old: nanquantile(x, q, axis=None, keepdim=False)
  release: 2.x
  why: Before 3.0, the result was float64, and integers were accepted.
  when: era <= '2.6' and target >= '3.0'
  new: paddle.nanquantile(x=x.astype('float64'), q=q, axis=axis, keepdim=keepdim)
  source: '2.6'
  example: paddle.nanquantile(const([1.0, float('nan'), 2.0]), 0.3)

- old: Tensor.quantile(self, q, axis=None, keepdim=False)
  release: 2.x
  receiver: tensor
  why: Before 3.0, the result was float64, and integers were accepted.
  when: era <= '2.6' and target >= '3.0' and site.traced
  new: paddle.quantile(self.astype('float64'), q=q, axis=axis, keepdim=keepdim)
  source: '2.6'
  example: paddle.to_tensor([1.0, 5.0, 2.0]).quantile(0.3)

- old: Tensor.nanquantile(self, q, axis=None, keepdim=False)
  release: 2.x
  receiver: tensor
  why: Before 3.0, the result was float64, and integers were accepted.
  when: era <= '2.6' and target >= '3.0'
  new: paddle.nanquantile(self.astype('float64'), q=q, axis=axis, keepdim=keepdim)
  source: '2.6'
  example: const([1.0, float('nan'), 2.0]).nanquantile(0.3)

- old: linalg.matrix_rank(x, tol=None, hermitian=False, name=None)
  release: 2.x
  why: From 3.1, the result is int64 instead of int32.
  when: era <= '2.6' and target >= '3.1'
  new: paddle.linalg.matrix_rank(x=x, tol=tol, hermitian=hermitian, name=name).astype('int32')
  source: '2.6'
  example: paddle.linalg.matrix_rank(const(array(2, 3, 3)))

- old: fft.fftfreq(n, d=1.0, dtype=None, name=None)
  release: 2.x
  why: Before 3.3, dtype was ignored.
  when: era <= '2.6' and target >= '3.3' and possibly(dtype is not None)
  new: paddle.fft.fftfreq(n=n, d=d, name=name)
  source: '2.6'
  example: paddle.fft.fftfreq(5, 0.5, 'float64')

- old: fft.rfftfreq(n, d=1.0, dtype=None, name=None)
  release: 2.x
  why: Before 3.3, dtype was ignored.
  when: era <= '2.6' and target >= '3.3' and possibly(dtype is not None)
  new: paddle.fft.rfftfreq(n=n, d=d, name=name)
  source: '2.6'
  example: paddle.fft.rfftfreq(5, 0.5, 'float64')

- old: base.core.VarDesc.VarType.BOOL
  release: 2.x
  why: From 3.0, the dtype of a tensor no longer equals a VarType.
  when: era <= '2.6' and target >= '3.0'
  new: paddle.bool
  source: '2.6'
  example: paddle.bool == paddle.framework.core.VarDesc.VarType.BOOL

- old: base.core.VarDesc.VarType.UINT8
  release: 2.x
  why: From 3.0, the dtype of a tensor no longer equals a VarType.
  when: era <= '2.6' and target >= '3.0'
  new: paddle.uint8
  source: '2.6'
  example: paddle.uint8 == paddle.framework.core.VarDesc.VarType.UINT8

- old: base.core.VarDesc.VarType.INT8
  release: 2.x
  why: From 3.0, the dtype of a tensor no longer equals a VarType.
  when: era <= '2.6' and target >= '3.0'
  new: paddle.int8
  source: '2.6'
  example: paddle.int8 == paddle.framework.core.VarDesc.VarType.INT8

- old: base.core.VarDesc.VarType.INT16
  release: 2.x
  why: From 3.0, the dtype of a tensor no longer equals a VarType.
  when: era <= '2.6' and target >= '3.0'
  new: paddle.int16
  source: '2.6'
  example: paddle.int16 == paddle.framework.core.VarDesc.VarType.INT16

- old: base.core.VarDesc.VarType.INT32
  release: 2.x
  why: From 3.0, the dtype of a tensor no longer equals a VarType.
  when: era <= '2.6' and target >= '3.0'
  new: paddle.int32
  source: '2.6'
  example: paddle.int32 == paddle.framework.core.VarDesc.VarType.INT32

- old: base.core.VarDesc.VarType.INT64
  release: 2.x
  why: From 3.0, the dtype of a tensor no longer equals a VarType.
  when: era <= '2.6' and target >= '3.0'
  new: paddle.int64
  source: '2.6'
  example: paddle.int64 == paddle.framework.core.VarDesc.VarType.INT64

- old: base.core.VarDesc.VarType.BF16
  release: 2.x
  why: From 3.0, the dtype of a tensor no longer equals a VarType.
  when: era <= '2.6' and target >= '3.0'
  new: paddle.bfloat16
  source: '2.6'
  example: paddle.bfloat16 == paddle.framework.core.VarDesc.VarType.BF16

- old: base.core.VarDesc.VarType.FP16
  release: 2.x
  why: From 3.0, the dtype of a tensor no longer equals a VarType.
  when: era <= '2.6' and target >= '3.0'
  new: paddle.float16
  source: '2.6'
  example: paddle.float16 == paddle.framework.core.VarDesc.VarType.FP16

- old: base.core.VarDesc.VarType.FP32
  release: 2.x
  why: From 3.0, the dtype of a tensor no longer equals a VarType.
  when: era <= '2.6' and target >= '3.0'
  new: paddle.float32
  source: '2.6'
  example: paddle.float32 == paddle.framework.core.VarDesc.VarType.FP32

- old: base.core.VarDesc.VarType.FP64
  release: 2.x
  why: From 3.0, the dtype of a tensor no longer equals a VarType.
  when: era <= '2.6' and target >= '3.0'
  new: paddle.float64
  source: '2.6'
  example: paddle.float64 == paddle.framework.core.VarDesc.VarType.FP64

- old: base.core.VarDesc.VarType.COMPLEX64
  release: 2.x
  why: From 3.0, the dtype of a tensor no longer equals a VarType.
  when: era <= '2.6' and target >= '3.0'
  new: paddle.complex64
  source: '2.6'
  example: paddle.complex64 == paddle.framework.core.VarDesc.VarType.COMPLEX64

- old: base.core.VarDesc.VarType.COMPLEX128
  release: 2.x
  why: From 3.0, the dtype of a tensor no longer equals a VarType.
  when: era <= '2.6' and target >= '3.0'
  new: paddle.complex128
  source: '2.6'
  example: paddle.complex128 == paddle.framework.core.VarDesc.VarType.COMPLEX128
