function: rewrite_patches
order: -15
applies: site.old

rules:
  patch.target:
    why: A mock.patch names its target in a string, which is renamed as the code is, or else marked.
  patch.guard:
    why: >-
      A patch of Tensor under `if not hasattr(...)` is skipped once Paddle has a method of that name, whose meaning may
      differ. The test is replaced with its result on the source release.

tables:
  patching functions:
    names: patch object setattr
  # The public attributes of Tensor that 2.4 lacks, by the first release that has them.
  new tensor methods:
    '2.5': >
      cdist create_parameter create_tensor cumulative_trapezoid data_ptr expm1 frexp i0 i0e i1 i1e index_put index_put_
      ldexp logaddexp multiply_ nan_to_num nextafter polar polygamma sigmoid sigmoid_ trapezoid unflatten vander vsplit
    '2.6': >
      abs_ acos_ acosh_ addmm_ as_strided asin_ asinh_ atan2 atan_ atanh_ atleast_1d atleast_2d atleast_3d bitwise_and_
      bitwise_not_ bitwise_or_ bitwise_xor_ cast_ cauchy_ coalesce combinations contiguous cos_ cosh_ cummax cummin
      cumprod_ cumsum_ data detach_ diag diag_embed diagflat diagonal_scatter digamma_ dist_attr divide_ equal_
      floor_divide_ floor_mod_ frac_ gcd_ geometric_ get_strides grad_ grad_fn greater_equal_ greater_than_
      householder_product hypot hypot_ i0_ index_fill index_fill_ is_contiguous is_dist istft lcm_ ldexp_ less_equal_
      less_than_ lgamma_ log10_ log1p_ log2_ log_ logical_and_ logical_not_ logical_or_ logical_xor_ logit_ masked_fill
      masked_fill_ mod_ multigammaln multigammaln_ multinomial nan_to_num_ neg_ normal_ not_equal_ num_shard offset
      pca_lowrank pinv placements polygamma_ pow_ process_mesh renorm renorm_ select_scatter sin_ sinh_ stft strides t_
      tan tan_ to top_p_sampling transpose_ tril tril_ triu triu_ trunc_ unfold view view_as where_
    '3.0': >
      apply apply_ baddbmm baddbmm_ bernoulli_ bitwise_invert bitwise_invert_ bitwise_left_shift bitwise_left_shift_
      bitwise_right_shift bitwise_right_shift_ block_diag cholesky_inverse copysign copysign_ dense_dim dsplit gammainc
      gammainc_ gammaincc gammaincc_ gammaln gammaln_ histogram_bin_edges histogramdd hsplit is_coalesced isin isneginf
      isposinf isreal less less_ log_normal_ mT masked_scatter masked_scatter_ matrix_transpose negative ormqr reduce_as
      resize_ set_ signbit sinc sinc_ slice_scatter sparse_dim square_ svd_lowrank tensor_split
    '3.1': >
      set_tensor
    '3.2': >
      argwhere bfloat16 bool broadcast_shapes byte cdouble cfloat char complex128 complex64 div div_ double float
      float16 float32 float64 half int int16 int32 int64 int8 long msort mul mul_ narrow new_empty new_full new_ones
      new_zeros permute ravel repeat requires_grad scatter_add scatter_add_ scatter_reduce short softmax swapaxes
      swapdims take_along_dim true_divide type_as uint8 view_as_complex view_as_real
    '3.3': >
      clamp clamp_ device eq ge get_device greater gt is_cuda itemsize le lt ne random_ requires_grad_ slogdet
      split_with_sizes stride sub sub_
