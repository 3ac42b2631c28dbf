# Categories of API names. A name may be any alias; * matches anything in the name under which the snapshot describes it.
# The current names are listed beside the old ones, so that a project which is half upgraded is read the same way.

# Features of a program, for its mode and for uses() in rules.
uses:
  static: >
    fluid.Executor fluid.ParallelExecutor fluid.CompiledProgram fluid.data fluid.layers.data fluid.program_guard
    fluid.layers.py_reader fluid.backward.append_backward fluid.gradients fluid.layers.While fluid.layers.Switch
    fluid.layers.StaticRNN fluid.layers.DynamicRNN fluid.layers.IfElse
    paddle.enable_static paddle.static.Executor paddle.static.CompiledProgram paddle.static.data
    paddle.static.program_guard paddle.static.append_backward paddle.static.gradients
    paddle.static.nn.control_flow.While paddle.static.nn.control_flow.Switch
    paddle_legacy.enable_static paddle_legacy.use_old_ir
  # These also ran eagerly, but rarely do.
  graph layers: >
    fluid.layers.fc fluid.embedding fluid.layers.embedding fluid.layers.conv2d fluid.layers.conv3d
    fluid.layers.conv2d_transpose fluid.layers.conv3d_transpose fluid.layers.batch_norm fluid.layers.layer_norm
    fluid.layers.group_norm fluid.layers.instance_norm fluid.layers.data_norm fluid.layers.prelu
    fluid.layers.create_parameter fluid.layers.create_global_var fluid.nets.* fluid.layers.dynamic_lstm
    fluid.layers.dynamic_gru fluid.layers.sequence_pool fluid.layers.sequence_conv fluid.Program
    paddle.static.nn.* paddle.static.create_parameter paddle.static.create_global_var paddle.static.Program
  dynamic: >
    fluid.dygraph.guard fluid.enable_dygraph fluid.enable_imperative fluid.dygraph.to_variable fluid.load_dygraph
    fluid.save_dygraph fluid.dygraph.no_grad fluid.dygraph.grad
    paddle.disable_static paddle.to_tensor paddle.no_grad paddle.grad
  layers: >
    fluid.dygraph.Layer fluid.dygraph.nn.* fluid.dygraph.container.* fluid.dygraph.parallel.DataParallel
    fluid.dygraph.FC fluid.FC
    paddle.nn.Layer paddle.nn.Linear paddle.nn.Conv2D paddle.nn.Sequential paddle.nn.Embedding paddle.nn.BatchNorm*
  # Anything that builds a node when the program is in static mode, or works on a program.
  operations: >
    fluid.layers.* fluid.input.* fluid.optimizer.* fluid.default_main_program fluid.default_startup_program
    fluid.BuildStrategy* fluid.io.save* fluid.io.load* fluid.backward.* fluid.evaluator.* fluid.name_scope
    fluid.device_guard fluid.LoDTensorArray fluid.contrib.layers.*
  lod: >
    fluid.layers.sequence_lod.sequence_[cefl]* fluid.layers.sequence_pad fluid.layers.sequence_pool
    fluid.layers.sequence_reshape fluid.layers.sequence_reverse fluid.layers.sequence_scatter
    fluid.layers.sequence_slice fluid.layers.sequence_softmax fluid.layers.sequence_unpad fluid.layers.dynamic_lstm
    fluid.layers.dynamic_lstmp fluid.layers.dynamic_gru fluid.layers.DynamicRNN fluid.layers.lod_reset
    fluid.layers.lod_append fluid.layers.im2sequence fluid.layers.linear_chain_crf fluid.layers.crf_decoding
    fluid.layers.beam_search fluid.layers.row_conv fluid.nets.sequence_conv_pool fluid.create_lod_tensor
    fluid.create_random_int_lodtensor paddle.static.nn.sequence_* fluid.layers.warpctc fluid.layers.ctc_greedy_decoder
    fluid.layers.edit_distance fluid.layers.chunk_eval fluid.layers.*roi_* fluid.layers.ssd_loss fluid.contrib.layers.nn.*
  complex: paddle.complex.* fluid.ComplexVariable paddle_legacy.complex_operands
  plain decoder: fluid.layers.BasicDecoder fluid.layers.Decoder
  affine grid: fluid.layers.affine_grid paddle.nn.functional.affine_grid
  int32: fluid.layers.unique fluid.layers.unique_with_counts
  switch: paddle_legacy.enable_static paddle_legacy.use_old_ir
  own switch: paddle.enable_static
  legacy static mode: paddle_legacy.enable_static

# Features that are a substring anywhere in a file.
mentions:
  int32: int32
  lod: .lod()
  sparse: is_sparse
  regularization: .regularization
  trainable: .trainable
  mode test: in_dygraph_mode
  eval: .eval()
  filter size: ._filter_size
  filter count: ._num_filters
  dropout rate: ._dropout_prob
  model file name: .pdmodel
  FLAGS_retain_grad_for_all_tensor: FLAGS_retain_grad_for_all_tensor
  with_data_parallel: .with_data_parallel(

# The last release that had a method or a flag. Each is also listed under `mentions`.
last releases:
  with_data_parallel: '2.4'
  FLAGS_retain_grad_for_all_tensor: '2.4'

version checks:
  range: paddle.utils.require_version fluid.require_version
  version: paddle.__version__ paddle.version.full_version

# Features that are a regular expression anywhere in a file.
mention patterns:
  default ignore index: '-100(?![\d.])'
  removed flag: FLAGS_(cpu_deterministic|enable_(parallel_graph|rpc_profiler|unused_var_check)|pe_profile_fname|retain_grad_for)

# A module that touches one of these while it is imported must be imported after the switch to static mode.
needs static mode:
  # The first set that holds the name wins.
  independent: >
    fluid.global_scope fluid.Scope fluid.cpu_places fluid.cuda_places fluid.is_compiled_with_cuda fluid.require_version
    fluid.framework.Variable fluid.framework.Parameter fluid.io.is_persistable fluid.io.is_parameter
    paddle.static.global_scope paddle.static.Scope paddle.static.cpu_places paddle.static.cuda_places
    paddle.static.Variable paddle.static.InputSpec
  graph: >
    fluid.layers.* fluid.input.* fluid.data fluid.nets.* fluid.optimizer.* fluid.framework.* fluid.executor.*
    fluid.compiler.* fluid.unique_name.* fluid.io.* fluid.reader.* fluid.layer_helper.* paddle.static.*

# What a call returns; the first category that holds the name wins.
kinds:
  schedule: fluid.dygraph.learning_rate_scheduler.* paddle.optimizer.lr.[A-Z]*
  # Tensors in a graph, and schedules in dygraph mode.
  rate: fluid.layers.learning_rate_scheduler.*
  optimizer: fluid.optimizer.*Optimizer paddle.optimizer.[A-Z]* paddle.incubate.optimizer.*
  regularizer: fluid.regularizer.* paddle.regularizer.*
  clip: fluid.clip.GradientClip* paddle.nn.ClipGradBy*
  initializer: fluid.initializer.* paddle.nn.initializer.*
  param_attr: fluid.param_attr.* paddle.ParamAttr
  place: fluid.CPUPlace fluid.CUDAPlace fluid.CUDAPinnedPlace paddle.CPUPlace paddle.CUDAPlace
  program: >
    fluid.Program fluid.default_main_program fluid.default_startup_program fluid.CompiledProgram
    paddle.static.Program paddle.static.default_main_program paddle.static.default_startup_program
    paddle.static.CompiledProgram
  parallel_env: fluid.dygraph.ParallelEnv paddle.distributed.ParallelEnv
  executor: fluid.Executor fluid.ParallelExecutor paddle.static.Executor
  translator: fluid.dygraph.ProgramTranslator
  predictor: fluid.core.create_paddle_predictor paddle.inference.create_predictor
  lod_tensor: fluid.LoDTensor fluid.Tensor fluid.create_lod_tensor fluid.create_random_int_lodtensor
  layer: >
    fluid.dygraph.Layer fluid.dygraph.nn.* fluid.dygraph.container.* fluid.dygraph.parallel.DataParallel
    fluid.dygraph.FC fluid.FC
    paddle.nn.[A-Z]* paddle.DataParallel
  # Layers whose call returns one float tensor.
  float layer: >
    fluid.dygraph.nn.[A-FH-Z]* fluid.dygraph.GroupNorm paddle.nn.Linear paddle.nn.Conv* paddle.nn.*Norm*
    paddle.nn.Embedding paddle.nn.Dropout* paddle.nn.*Loss
  list: fluid.layers.split fluid.layers.unstack fluid.layers.meshgrid paddle.split paddle.unstack
  unknown: >
    fluid.layers.utils.* fluid.layers.*.[A-Z]* fluid.layers.io.[!d]* fluid.layers.double_buffer fluid.layers.cond
    fluid.layers.case fluid.layers.switch_case fluid.layers.while_loop fluid.layers.create_array
    fluid.layers.array_write fluid.layers.rnn fluid.layers.dynamic_decode fluid.layers.py_func fluid.layers.auc
  tensor: >
    fluid.layers.* fluid.input.* fluid.data fluid.nets.* fluid.dygraph.to_variable
    paddle.to_tensor paddle.nn.functional.* paddle.static.data paddle.static.nn.fc paddle.mean paddle.sum paddle.max
    paddle.min paddle.prod paddle.atleast_1d paddle.reshape paddle.concat paddle.stack paddle.cast paddle.matmul
    paddle.add paddle.subtract paddle.multiply paddle.divide paddle.full paddle.zeros paddle.ones paddle.rand
    paddle.randn paddle.abs paddle.square paddle.sqrt paddle.exp paddle.log paddle.metric.accuracy
  array: >
    numpy.array numpy.asarray numpy.ascontiguousarray numpy.zeros* numpy.ones* numpy.full* numpy.empty* numpy.arange
    numpy.eye numpy.linspace numpy.stack numpy.vstack numpy.hstack numpy.concatenate numpy.expand_dims numpy.tile
    numpy.random.*

# The kind that a method of this name returns; `same` is the receiver's.
method results:
  numpy: array
  full_name: str
  format: str
  astype: same
  reshape: same
  transpose: same
  clone: same
  copy: same
  detach: same
  with_data_parallel: same
  get_tensor: lod_tensor
  global_block: block
  current_block: block

# What runs when an instance of the project's own class is called.
called methods: [__call__, forward]

# How a call names the dtype of its result.
dtype syntax: {keyword: dtype, method: astype, name keyword: name}

# The family of a result's dtype, unless the call names one. `graph inputs` takes a name first, and is float by default.
dtypes:
  graph inputs: fluid.data fluid.layers.data paddle.static.data
  values and indices: fluid.layers.topk fluid.layers.argsort
  int: >
    fluid.layers.argmax fluid.layers.argmin fluid.layers.shape fluid.layers.size fluid.layers.rank fluid.layers.where
    fluid.layers.nonzero fluid.layers.randint fluid.layers.randperm fluid.layers.sampling_id
  bool: >
    fluid.layers.equal fluid.layers.not_equal fluid.layers.*.less_* fluid.layers.*.greater_* fluid.layers.*.logical_*
  float: >
    fluid.layers.loss.* fluid.layers.fc fluid.embedding fluid.layers.embedding fluid.layers.*.conv[23]d*
    fluid.layers.*_norm fluid.layers.*pool[23]d fluid.layers.softmax fluid.layers.log_softmax fluid.layers.sigmoid
    fluid.layers.logsigmoid fluid.layers.tanh fluid.layers.relu fluid.layers.relu6 fluid.layers.leaky_relu
    fluid.layers.elu fluid.layers.gelu fluid.layers.swish fluid.layers.softplus fluid.layers.softsign fluid.layers.exp
    fluid.layers.log fluid.layers.sqrt fluid.layers.rsqrt fluid.layers.sin fluid.layers.cos fluid.layers.floor
    fluid.layers.ceil fluid.layers.round fluid.layers.reciprocal fluid.layers.mean fluid.layers.matmul fluid.layers.mul
    fluid.layers.dropout fluid.layers.cos_sim fluid.layers.l2_normalize fluid.layers.smooth_l1 fluid.layers.log_loss
    fluid.layers.clip fluid.layers.one_hot fluid.one_hot fluid.layers.label_smooth fluid.layers.accuracy
    fluid.layers.*.resize_* fluid.layers.image_resize fluid.layers.sequence_pool fluid.layers.sequence_conv
    fluid.layers.sequence_softmax fluid.layers.dynamic_lstm fluid.layers.dynamic_gru fluid.nets.*
    fluid.layers.learning_rate_scheduler.*
  same: >
    fluid.dygraph.to_variable fluid.layers.assign fluid.layers.reshape fluid.layers.transpose fluid.layers.squeeze
    fluid.layers.unsqueeze fluid.layers.flatten fluid.layers.concat fluid.layers.stack fluid.layers.split
    fluid.layers.slice fluid.layers.expand fluid.layers.gather fluid.layers.gather_nd fluid.layers.abs
    fluid.layers.square fluid.layers.pow fluid.layers.scale fluid.layers.sum fluid.layers.sums fluid.layers.pad
    fluid.layers.pad2d fluid.layers.reverse fluid.layers.cumsum fluid.layers.zeros_like fluid.layers.ones_like
    fluid.layers.reduce_sum fluid.layers.reduce_mean fluid.layers.reduce_max fluid.layers.reduce_min
    fluid.layers.reduce_prod fluid.layers.*.elementwise_[admps]* fluid.layers.elementwise_floordiv

# Calls of the type `tensor` that return a tuple of tensors.
tuple results:
  always: >
    fluid.layers.topk fluid.layers.argsort fluid.layers.unique fluid.layers.unique_with_counts fluid.layers.lstm
    fluid.layers.dynamic_lstm fluid.layers.lstm_unit fluid.layers.gru_unit fluid.layers.sequence_pad

first inputs: [x, input, value]

dtype names:
  float16: float
  float32: float
  float64: float
  int8: int
  int16: int
  int32: int
  int64: int
  uint8: int
  bool: bool

# Calls that may be dropped, repeated or moved, since they only build a value.
pure functions:
  values: >
    fluid.initializer.* fluid.param_attr.* fluid.regularizer.* fluid.clip.GradientClip* fluid.CPUPlace fluid.CUDAPlace
    fluid.dygraph.BackwardStrategy fluid.BuildStrategy fluid.ExecutionStrategy fluid.cpu_places fluid.cuda_places
    fluid.default_main_program fluid.default_startup_program fluid.global_scope paddle.ParamAttr paddle.nn.initializer.*
    paddle.regularizer.* math.* os.path.* numpy.prod numpy.sqrt

pure methods: [format, full_name]

# Functions and methods whose arguments are only used in a message.
logging functions: [print, format, debug, info, warn, warning, error, write]

# What a function does with an argument that had shape [1] and may now be 0-D.
scalar arguments:
  # The result is as much a scalar as the argument.
  propagated: >
    fluid.layers.*.elementwise_* fluid.layers.scale fluid.layers.exp fluid.layers.log fluid.layers.sqrt fluid.layers.abs
    fluid.layers.square fluid.layers.pow fluid.layers.cast fluid.layers.clip fluid.layers.relu fluid.layers.sigmoid
    fluid.layers.tanh fluid.layers.*.logical_* numpy.exp numpy.sqrt numpy.log numpy.array
  # Called with nothing else, it gives the same for both.
  reduced: >
    fluid.layers.mean fluid.layers.reduce_sum fluid.layers.reduce_mean fluid.layers.reduce_max fluid.layers.reduce_min
    fluid.backward.append_backward numpy.mean numpy.sum math.*
  # The shape of the result follows from that of the argument.
  rank-dependent: >
    fluid.layers.concat fluid.layers.stack fluid.layers.gather fluid.layers.unsqueeze fluid.layers.expand paddle.concat
    paddle.stack paddle.unsqueeze

scalar members:
  axis keywords: axis
  propagating methods: numpy astype detach
  rank-independent attributes: backward item name stop_gradient dtype mean sum
  rank-independent methods: backward minimize scale_loss format debug info warning
  # Once static mode is on, a fetched scalar has shape [1] either way.
  fetch methods: run

# Calls that gave shape [1] up to 2.4 and give a 0-D tensor now.
zero-dimensional:
  # When they get one tensor and nothing else.
  full reductions: paddle.mean paddle.sum paddle.max paddle.min paddle.prod paddle.logsumexp paddle.std paddle.var paddle.numel
  # Unless reduction= is passed.
  losses: >
    paddle.nn.functional.cross_entropy paddle.nn.functional.mse_loss paddle.nn.functional.l1_loss
    paddle.nn.functional.nll_loss paddle.nn.functional.binary_cross_entropy paddle.nn.functional.smooth_l1_loss
    paddle.nn.functional.binary_cross_entropy_with_logits paddle.nn.functional.kl_div paddle.nn.*Loss
    paddle.metric.accuracy

# The minimum rank of a call's result. `same` keeps that of its first input; `from shape list` has one axis for each item of its list.
ranks:
  '2': >
    fluid.layers.fc fluid.embedding fluid.layers.embedding fluid.layers.flatten fluid.layers.mul fluid.layers.one_hot
    fluid.layers.sequence_pool fluid.layers.dynamic_lstm fluid.layers.dynamic_gru fluid.layers.cos_sim
  '4': fluid.layers.conv2d fluid.layers.conv2d_transpose fluid.layers.pool2d fluid.layers.adaptive_pool2d
  from shape list: >
    fluid.layers.reshape fluid.layers.transpose fluid.data fluid.layers.data fluid.layers.fill_constant
    fluid.layers.fill_constant_batch_size_like fluid.layers.zeros fluid.layers.ones
  same: >
    fluid.layers.*.elementwise_* fluid.layers.square fluid.layers.abs fluid.layers.exp fluid.layers.log fluid.layers.sqrt
    fluid.layers.relu fluid.layers.tanh fluid.layers.sigmoid fluid.layers.softmax fluid.layers.dropout fluid.layers.cast
    fluid.layers.scale fluid.layers.pow fluid.layers.clip fluid.layers.concat fluid.layers.unsqueeze fluid.layers.expand
    fluid.layers.slice fluid.layers.*_norm fluid.layers.l2_normalize fluid.layers.cross_entropy
    fluid.layers.softmax_with_cross_entropy fluid.layers.sigmoid_cross_entropy_with_logits

# Functions that models replace in order to control Paddle's own code, which the module's successor still calls.
patchable:
  functions: fluid.layers.utils.is_sequence

# Calls that create a leaf of the autograd graph.
leaf tensors:
  created: >
    fluid.dygraph.to_variable
    fluid.layers.*.create_* fluid.layers.*.fill_constant* fluid.layers.*.zeros* fluid.layers.*.ones* paddle.to_tensor

# Of several APIs with one name, the derived helper of that name is for the first of these modules that has it.
helper name priority: [layers, dygraph, '', optimizer, initializer, regularizer, clip, io, nets]
