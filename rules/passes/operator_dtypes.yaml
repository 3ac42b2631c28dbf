function: restore_operator_dtypes
order: 38
applies: site.old and era >= '2.0' and (target >= '3.0' or possibly(era <= '2.5'))
conditions:
  mixed_dtypes_raise: target >= '3.0'
  masks_stayed_boolean: era == '2.6' and target >= '3.0'
  sum_kept_width: era <= '2.5'
  possibly_sum_kept_width: possibly(era <= '2.5')
  division_truncated: era <= '2.4'
  possibly_division_truncated: possibly(era <= '2.4')

rules:
  operator.dtype:
    why: >-
      In Paddle 2, an operator cast its right tensor to the dtype of the left one. Paddle 3 raises for most mixed
      dtypes, and float32 with float64 gives float64 from 2.6. The cast is written out where the dtypes may differ.
  operator.truncation:
    why: Up to Paddle 2.4, // on integer tensors rounded toward zero. It is rewritten where an operand may be negative.
