# Names and calls that numpy removed between 1.20 and 2.4.

- old: numpy.complex
  new: complex
- old: numpy.float
  new: float
- old: numpy.int
  new: int
- old: numpy.object
  new: object
- old: numpy.str
  new: str
- old: numpy.unicode
  new: str
- old: numpy.NINF
  new: -np.inf
- old: numpy.NZERO
  new: -0.0
- old: numpy.PZERO
  new: 0.0
- old: numpy.bool
  new: bool
  redefined: true
- old: numpy.long
  new: int
  redefined: true

- old: numpy.float_
  moved: numpy.float64
- old: numpy.complex_
  moved: numpy.complex128
- old: numpy.cfloat
  moved: numpy.complex128
- old: numpy.singlecomplex
  moved: numpy.complex64
- old: numpy.longfloat
  moved: numpy.longdouble
- old: numpy.longcomplex
  moved: numpy.clongdouble
- old: numpy.clongfloat
  moved: numpy.clongdouble
- old: numpy.string_
  moved: numpy.bytes_
- old: numpy.unicode_
  moved: numpy.str_
- old: numpy.bool8
  moved: numpy.bool_
- old: numpy.int0
  moved: numpy.intp
- old: numpy.uint0
  moved: numpy.uintp
- old: numpy.object0
  moved: numpy.object_
- old: numpy.str0
  moved: numpy.str_
- old: numpy.bytes0
  moved: numpy.bytes_
- old: numpy.void0
  moved: numpy.void
- old: numpy.Inf
  moved: numpy.inf
- old: numpy.Infinity
  moved: numpy.inf
- old: numpy.infty
  moved: numpy.inf
- old: numpy.PINF
  moved: numpy.inf
- old: numpy.NaN
  moved: numpy.nan
- old: numpy.NAN
  moved: numpy.nan
- old: numpy.product
  moved: numpy.prod
- old: numpy.cumproduct
  moved: numpy.cumprod
- old: numpy.round_
  moved: numpy.round
- old: numpy.alltrue
  moved: numpy.all
- old: numpy.sometrue
  moved: numpy.any
- old: numpy.mat
  moved: numpy.asmatrix
- old: numpy.AxisError
  moved: numpy.exceptions.AxisError
- old: numpy.ComplexWarning
  moved: numpy.exceptions.ComplexWarning
- old: numpy.VisibleDeprecationWarning
  moved: numpy.exceptions.VisibleDeprecationWarning

# Paddle 2.6 runs with numpy 1, which lacks these successors.
- old: numpy.trapz
  when: target >= '3.0'
  moved: numpy.trapezoid
  example: numpy.trapz([0.1, 0.4, 0.9], [0, 1, 3])
- old: numpy.RankWarning
  when: target >= '3.0'
  moved: numpy.exceptions.RankWarning

- old: numpy.reshape(a, /, *, newshape, order='C')
  new: np.reshape(a, newshape, order=order)
  example: numpy.reshape([1, 2, 3, 4], newshape=(2, 2), order='F')
- old: numpy.fromstring(string, dtype=..., count=-1)
  new: np.frombuffer(string, dtype=dtype, count=count).copy()
  example: numpy.fromstring(b'ab', 'uint8')
- old: numpy.in1d(ar1, ar2, assume_unique=False, invert=False)
  new: np.isin(ar1, ar2, assume_unique=assume_unique, invert=invert).ravel()
  review: numpy.in1d was removed; use numpy.isin, and flatten its result.
  example: numpy.in1d([[1, 2], [3, 4]], [2], invert=True)
- old: numpy.asfarray(a)
  new: np.asarray(a, dtype=float)
  review: numpy.asfarray was removed; use numpy.asarray with a floating-point dtype.
  example: numpy.asfarray(numpy.ones(2, 'float32'))
- old: numpy.asscalar(a)
  new: a.item()
  review: numpy.asscalar was removed; call the item method of the array.
  example: numpy.asscalar(numpy.ones(1))
- old: numpy.alen(a)
  new: len(np.atleast_1d(a))
  review: numpy.alen was removed; use len.
  example: numpy.alen(3)
- old: numpy.msort(a)
  new: np.sort(a, axis=0)
  review: numpy.msort was removed; use numpy.sort with axis=0.
  example: numpy.msort([[3, 1], [2, 4]])
- old: numpy.ndarray.tostring(self, order='C')
  method: true
  new: self.tobytes(order=order)
  example: numpy.ones(2, 'uint8').tostring()
- old: numpy.ndarray.ptp(self, axis=None, out=None, keepdims=False)
  method: true
  new: np.ptp(self, axis=axis, out=out, keepdims=keepdims)
  example: numpy.arange(6).reshape(2, 3).ptp(1)
- old: numpy.ndarray.itemset(self, index, value)
  method: true
  review: ndarray.itemset was removed; assign to array[index], or to array.flat[index] for an integer index.
  example: numpy.ones(2).itemset(0, 2)

- old: numpy.find_common_type
  review: numpy.find_common_type was removed; use numpy.result_type or numpy.promote_types.
- old: numpy.sctypes
  review: numpy.sctypes was removed; list the scalar types, or test with numpy.issubdtype.
- old: numpy.issubsctype
  review: numpy.issubsctype was removed; use numpy.issubdtype.
- old: numpy.obj2sctype
  review: numpy.obj2sctype was removed; use numpy.dtype(value).type.
- old: numpy.cast
  review: numpy.cast was removed; use numpy.asarray(value, dtype=dtype).
- old: numpy.recfromcsv
  review: numpy.recfromcsv was removed; use numpy.genfromtxt with delimiter=',' and names=True.
- old: numpy.lib.pad
  moved: numpy.pad
- old: numpy.loads
  moved: pickle.loads
- old: numpy.math
  moved: math
- old: numpy.warnings
  moved: warnings
