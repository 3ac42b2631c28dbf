# The optional patches of rules/helpers/patches/, and the code that needs each. A patch goes into paddle_legacy.py if
# the file holds the patch that it extends, and one of its regular expressions matches:
#   any_code    the upgraded program, or a helper that the program uses
#   user_code   the upgraded program
# If the patch has `requires`, one of those expressions must also match the upgraded program.
# Start each expression with a literal, which keeps the search fast. A bridged function also lists the public functions
# and layers of Paddle that call it.

# Such a program may load any code, so it gets every patch.
computed_imports: ['import_module\(', '__import__\(', 'load_source\(', 'spec_from_file_location\(', 'runpy\.']

patches:
  _bridge_activations:
    # `activate` looks a function up by a name that the program passes, perhaps from a file of its own.
    any_code: [gelu, GELU, softplus, Softplus, 'paddle\.distribution', 'Transformer[DE(]', 'getattr\([\w.]*(F|functional|nn|paddle),']
  _bridge_arg_reductions:
    any_code: ['arg(max|min)\b', 'metric\.Accuracy', AdaptiveLogSoftmax]
    user_code: ['getattr\(paddle,']
  _bridge_diagonal:
    any_code: [diagonal, 'paddle\.distribution']
    user_code: ['getattr\(paddle,']
  _bridge_grid_sample:
    any_code: [grid_sample]
  _bridge_index_put:
    # Item assignment to a graph variable also needs it; only code for 2.x and converted dygraph code can do that.
    any_code: [index_put, index_fill, 'paddle\.(std|var|gcd|lcm)\b', matrix_exp, 'paddle\.distribution', 'def _build_graph\(']
    user_code: [use_old_ir, static_graph_2x, 'getattr\(paddle,', AdaptiveLogSoftmax, adaptive_log_softmax]
  _bridge_isclose:
    any_code: [isclose]
    user_code: ['getattr\(paddle,']
  _bridge_logsumexp:
    any_code: [logsumexp]
    user_code: ['getattr\(paddle,']
  _bridge_median:
    any_code: ['median(?<!np\.median)']
    user_code: ['getattr\(paddle,']
  _bridge_normalize:
    any_code: ['F\.normalize', 'functional\.normalize', 'functional import', spectral_norm, weight_norm]
  _bridge_roll:
    any_code: ['roll\b', fftshift, fftfreq]
    user_code: ['getattr\(paddle,']
  _bridge_round:
    any_code: ['\.round\b(?<!np\.round)', 'paddle import .*round', quantile, corrcoef, 'linalg\.cov', 'nn\.quant']
    user_code: ['getattr\(paddle,']
  _bridge_triangles:
    any_code: ['tri[lu]', subsequent_mask, flash_att, 'F\.scaled_dot_product', pdist, 'paddle\.distribution']
    user_code: ['getattr\(paddle,']
  _patch_build_strategy:
    user_code: [enable_sequential_execution, gradient_scale_strategy, is_distribution, remove_unnecessary_lock, 'setattr\(']
  _patch_empty_reshape:
    user_code: [reshape]
  _patch_fc_second_derivative:
    user_code: &gradients ['gradients\((?<!clear_gradients\()(?<!apply_gradients\()', calc_gradient]
  _patch_soft_relu:
    user_code: [soft_relu, 'act(ivation)?\s*=\s*(?![\s"'']|None\b)']

  _patch_convolution_lod:
    user_code: ['sequence_(?!mask|len)', dynamic_lstm, dynamic_gru, DynamicRNN, crf, ctc, lod_reset, '\.lod\(', row_conv]
    requires: [conv2d\b, conv3d\b, Conv2D, Conv3D, img_conv]
  _patch_convolution_second_derivative:
    user_code: *gradients
  _patch_device_feeds:
    user_code: [CompiledProgram, ParallelExecutor, with_data_parallel, feed_parallel, multi_devices, decorate_reader, _places\(]
  _patch_dropout_result:
    any_code: [dropout]
  _patch_empty_arrays:
    any_code: [array_write, create_array, LoDTensorArray, TENSOR_ARRAY, dynamic_decode]
    user_code: [load_inference_model, parse_from_string, deserialize_program, 'nn\.(Bi|Simple)?(RNN|LSTM|GRU)\(']
  _patch_executor_run:
    user_code: [Executor, '\.run\b']
  _patch_gradient_flow:
    any_code: [array_write, while_loop, 'While\(']
    user_code:
    - assign
    - increment
    - append_op
    - 'out=(?<!\wout=)'
    - '\.(cond|case|switch_case|Switch|IfElse)\b'
    - 'import .*\b(cond|case|switch_case|Switch)\b'
    - '\.stop_gradient\s*=\s*(?!\s|True\b)'
    - '\.trainable\b'
    - 'gradients\((?<!clear_gradients\()(?<!apply_gradients\()'
    - calc_gradient
  _patch_integer_mean:
    any_code: ['paddle\.mean\b']
  _patch_lod_fetch:
    user_code: ['lod(?!_level=0)', LoD, 'sequence_(?!mask|len)', roi, proposal, nms, detection_output]
  _patch_unfreezing:
    user_code: ['\.trainable\b', "['\"]trainable['\"]"]
  _patch_weight_normalization:
    user_code: [WeightNormParamAttr]
