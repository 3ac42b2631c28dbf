# The arguments of generated probes, as Python source. paddle_env/probe_inputs.py defines `sample` and `tensor`.

# The first tensor of a call, by input class.
tensors:
  float: ['sample([3])', 'sample([3, 3])', 'sample([2, 3, 4])', 'sample([2, 4, 4, 6])', 'sample([3, 3], "float64")', 'sample([3, 3], low=0.1, high=0.9)']
  0-d: ['sample([])']
  one-element: ['sample([1])', 'sample([1, 3])', 'sample([3, 1])']
  empty: ['sample([0, 3])']
  int64: ['sample([3, 3], "int64")', 'sample([3], "int64", 0, 3)']
  int32: ['sample([3, 3], "int32")']
  narrow: ['sample([3, 3], "float16")', 'sample([3, 3], "int16")', 'sample([3, 3], "int8")', 'sample([3, 3], "uint8")']
  bool: ['sample([3, 3], "bool")']
  complex: ['sample([3, 3], "complex64")']
  ties: ['tensor([[0.0, 0.5, 0.5], [-2.5, 1.0, 1.0], [2.5, -1.0, 6.0]])']
  non-finite: ['tensor([[nan, 1.5, inf], [0.3, -inf, 2.0], [-1.2, nan, 0.7]])']

# Each ordered pair of these is a probe of a function of two tensors.
mixed dtypes: [float32, float64, int64, int32, bool]
broadcast shapes: [[[2, 3, 4], [4]], [[3], [2, 3]], [[2, 3], [1]], [[2, 1], [1, 3]], [[2, 3], [2]]]
scalars: ['2', '-3', '0.5', '2.0', 'True']

# Parameters that take a second tensor like the first.
tensor parameters: [y, label, other, vec, vec2, x2, test_x]

# Values for parameters without a default, other than tensors like the first.
required:
  axis: '0'
  shape: '[-1]'
  dtype: '"float32"'
  k: '2'
  n: '2'
  q: '0.3'
  index: 'tensor([1, 0], "int64")'
  kernel_size: '2'
  output_size: '2'
  num_classes: '4'
  num_or_sections: '1'
  chunks: '1'
  repeats: '2'
  repeat_times: '[2]'
  shifts: '1'
  fill_value: '2.5'
  value: '2.5'

# Values to try for optional parameters. A Boolean default is always inverted, and a float default halved.
options:
  activation: ['"gelu"']
  align_mode: ['1']
  axis: ['0', '1', '-1', '[0, 1]', '[1, 2]', '[]', 'None']
  bias_attr: ['False']
  data_format: ['"NHWC"', '"NLC"', '"NDHWC"']
  diagonal: ['1', '-1']
  dilation: ['2']
  dim: ['0', '-1']
  direction: ['"bidirect"']
  divisor_override: ['3']
  dtype: ['"float64"', '"int32"']
  eps: ['0.1']
  epsilon: ['0.1']
  grad_clip: ['paddle.nn.ClipGradByGlobalNorm(0.1)', 'paddle.nn.ClipGradByNorm(0.1)', 'paddle.nn.ClipGradByValue(0.1)']
  ignore_index: ['0', '1']
  initial_accumulator_value: ['0.1']
  label_smoothing: ['0.1']
  last_epoch: ['3']
  margin: ['0.3']
  max: ['1', '1.5']
  min: ['-1', '-1.5']
  mode: ['"nearest"', '"bilinear"', '"bicubic"', '"area"', '"reflect"', '"replicate"', '"circular"', '"downscale_in_infer"', '"complete"', '"r"']
  momentum: ['0.5']
  norm: ['"ortho"']
  offset: ['1', '-1']
  output_padding: ['1']
  p: ['0', '1', '2', '3', 'inf', '-inf', '"fro"']
  padding: ['1', '"SAME"']
  padding_idx: ['0', '-1']
  padding_mode: ['"reflect"', '"border"', '"reflection"', '"circular"']
  reduce: ['"add"', '"mul"']
  reduction: ['"none"', '"sum"', '"mean"']
  stride: ['1', '2']
  use_global_stats: ['True', 'False']
  weight_attr: ['False']
  weight_decay: ['0.1', 'paddle.regularizer.L1Decay(0.1)']

binary operators: ['+', '-', '*', '/', '//', '%', '**', '@', '&', '|', '^', '==', '!=', '<', '<=', '>', '>=']
# `{}` stands for each tensor of `tensors`.
unary operators: ['-{}', '~{}', 'abs({})', 'bool({})', 'int({})', 'float({})', 'len({})', 'list({})', 'np.array({})', '[4, 5, 6, 7][{}]', 'format({}, ".2f")']

# Each is read from, and assigned to in, a tensor of rank 1 and one of rank 3.
indices:
  integer: ['0', '-1', '0, 1', '0, 1, 2', 'np.int64(1)']
  slice: ['1:', ':', '::2', '::-1', '0:1', '2:1', ':, 0', '..., 0', '..., 1:', 'None', ':, None', '0, ...']
  list: ['[0, 1]', '[1]', '[0, 1], [1, 2]', ':, [0, 2]', '[0, 1], :, [1, 2]', '0, [1, 2]', '0, :, [1, 2]', '[True, False, True]', 'range(2)']
  nested-list: ['[[0, 1], [1, 2]]']
  array: ['np.array([0, 1])', 'np.array([1])', 'np.array([[0, 1], [1, 2]])', 'np.array([True, False, True])']
  tensor: ['tensor([1, 0], "int64")', 'tensor([[1, 0], [2, 2]], "int64")', ':, tensor([1, 0], "int64")', 'tensor([1, 0], "int64"), tensor([1, 2], "int64")']
  one-element-tensor: ['tensor([1], "int64")', ':, tensor([1], "int64")', 'tensor([1], "int64"), tensor([2], "int64")', 'tensor([1], "int64"):']
  mask: ['tensor([True, False, True], "bool")', 'tensor([False, False, False], "bool")', 'x > 0', 'x > 9']
