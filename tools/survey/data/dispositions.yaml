# How each row of differences.tsv is handled. The first entry whose regular expressions match its API, aspect and input
# class holds; an omitted expression matches everything. An entry has one of these keys:
#   rule, marker   the id of the rule that rewrites or marks it; `own` is the rule that is named after the API
#   reason         why it needs neither
#   open           what is not handled

# Outside the promise, or not a difference between releases.

- apis: CUDAPinnedPlace|device.cuda.Event|(device.)?is_compiled_with_cuda|static.cuda_places|version.cud(a|nn)
  reason: The installed 2.4 and 2.5 are GPU builds, and the others are CPU builds.
- apis: (Tensor.)?multinomial|bernoulli|poisson|randint|empty(_like)?|(nn|nn.functional|_C_ops).\w*[dD]ropout\w*
  aspects: value|gradient
  reason: The values are random or uninitialized, and outside the promise.
- apis: >
    (Tensor.|_C_ops.)?(clip|max|min|maximum|minimum|median|nanmedian|logaddexp|pow)|x \*\* y|linalg.(cond|norm)|
    nn.(MultiMargin|TripletMargin)Loss|nn.functional.triplet_margin_loss
  aspects: gradient
  inputs: ties|example|p=|keywords|positions
  reason: The choice of subgradient at a tie, a bound or a kink is outside the promise.
- apis: nn.functional.(hardshrink|grid_sample)
  inputs: ties
  reason: The value exactly on a threshold, or halfway between two pixels, is a tie and outside the promise.
- apis: (Tensor.|_C_ops.)?(amax|amin|max|min|maximum|minimum|angle|unique|logaddexp|median)|nn.functional.normalize
  inputs: non-finite
  reason: An old release lost a NaN or miscomputed beside it, which is a bug and outside the promise.
- apis: (Tensor.|_C_ops.)?(digamma_?|lgamma|logit)|nn.functional.gelu
  reason: The input is a pole, infinite or outside the domain, and no release gives a finite value.
- apis: (Tensor.)?(add|subtract|multiply|divide|floor_divide|floor_mod|mod|remainder|hypot|bitwise_(and|or|xor))_
  inputs: mixed(-floats)?
  reason: The old release reinterpreted the memory of one dtype as another, which is a bug and outside the promise.
- apis: (Tensor.)?(gather|trapezoid|cumulative_trapezoid|put_along_axis)
  aspects: gradient
  reason: The old gradient on a CPU was wrong, which is a bug and outside the promise.
- apis: (Tensor.)?(heaviside|pow|atan2|nextafter)|x \*\* y|nn.functional.cosine_similarity
  inputs: broadcast
  reason: The old release broadcast these operands wrongly, which is a bug and outside the promise.
- apis: (Tensor.)?gather
  inputs: (int64 )?axis=
  reason: A negative axis gave a wrong shape or raised before 3.0, which is a bug and outside the promise.
- apis: nn.PoissonNLLLoss|nn.functional.poisson_nll_loss
  inputs: full=
  reason: Paddle 2.5 gave NaN, which is a bug and outside the promise.
- apis: >
    (Tensor.)?(gather|topk)|all|any|logsumexp|as_strided|nn.HSigmoidLoss|(nn.functional|_C_ops).hsigmoid_loss|
    nn.functional.conv1d|nn.CosineSimilarity|nn.functional.cosine_similarity
  aspects: exception|gradient
  inputs: 0-d|one-element|axis=|offset=|example|bias_attr=|is_sparse=|dilation=|keywords|positions
  reason: The probe is invalid (an index, axis, label or kernel out of range), and the old release did not check it.
- apis: (Tensor.)?(gcd|lcm)_?
  inputs: float
  reason: The function is defined for integers only.
- apis: sparse.(nn.Softmax|nn.functional.softmax)|jit.ignore_module
  inputs: program
  reason: The example fails in code around the API, on a mixed-dtype operator or on an import of astor.
- apis: >
    (Tensor.)?(histogram|var|stft|dim|ndimension)|signal.stft|nn.(Upsample|InstanceNorm[13]D)|
    nn.functional.(interpolate|upsample|pad)|profiler.RecordEvent
  inputs: signature
  reason: The signature is spelled differently, and calls that ran before mean the same.

# Open, though the API has a rule for other inputs.

- apis: nn.functional.(binary_cross_entropy_with_logits|sigmoid_focal_loss)
  aspects: gradient
  inputs: ties
  open: From 3.0, the gradient at a logit of exactly 0 is wrong, which is a bug of the new release.
- apis: nn.functional.cross_entropy
  inputs: ignore_index=
  open: With soft labels, 2.5 and 2.6 left the probabilities that equal ignore_index out of the count.
- apis: _C_ops.batch_norm
  aspects: dtype
  open: From 3.1, the reserve space that the operator returns has another dtype.

# Rules for named APIs.

- apis: Tensor.round_|optimizer.Adadelta
  aspects: value
  marker: own
- apis: (Tensor.)?(round|nonzero|floor_divide|divide|clip|exp|nanmean|nanmedian|argmax|argmin|dot)|diff|arange|linalg.slogdet
  aspects: value|shape|dtype|default
  inputs: (?!empty).*
  rule: own
- apis: (Tensor.)?(std|var)
  aspects: value
  rule: own
- apis: (Tensor.)?cumsum
  inputs: int32
  rule: own
- apis: (Tensor.)?(nan)?quantile|assign|full|where|fft.(r?fftfreq|i?fftshift)|linalg.matrix_rank|(Tensor.)?uniform_?|normal|flops
  aspects: dtype|shape|exception|value|default
  inputs: (?!empty).*
  rule: own
- apis: (Tensor|linalg).norm
  aspects: value|exception|default
  inputs: (?!empty).*
  rule: own
- apis: remainder|mod|floor_mod
  aspects: gradient
  rule: own
- apis: nn.(BatchNorm([123]D)?|GroupNorm|CrossEntropyLoss|BCEWithLogitsLoss)|nn.functional.(cross_entropy|binary_cross_entropy_with_logits|sigmoid_focal_loss)
  aspects: value|gradient|exception
  inputs: (?!empty).*
  rule: own
- apis: Tensor.dtype
  inputs: name
  rule: dtype.name
- apis: jit.(save|to_static)|inference.Config|set_flags|amp.(GradScaler|decorate)|_C_ops.(argsort|dropout|layer_norm)|(Tensor.)?vsplit
  aspects: (?!0-d).*
  rule: own
- apis: >
    _C_ops.(adadelta_|adam_|adamax_|adamw_|addmm|argm..|batch_norm|bilinear_tensor_product|brelu|conv2d|crop_tensor|cumprod|
    dot|floor_divide|gaussian_random|generate_proposals_v2|graph_send_\w+|hard_\w+|hierarchical_sigmoid|histogram|
    huber_loss|kldiv_loss|lamb_|max_pool.d_with_index|nanmedian|prior_box|put_along_axis|reduce_prod|repeat_interleave\w*|
    round|segment_pool|sigmoid_cross_entropy_with_logits|size|soft_shrink|thresholded_relu|top_k|tril_triu|
    truncated_gaussian_random|uniform_random|where_index|yolov3_loss)
  aspects: (?!0-d).*
  marker: own
- apis: >
    (Tensor.)?cumprod|logical_\w+|nn.(Conv[123]D|Dropout|Embedding|GroupNorm|LayerNorm)|nn.functional.(dropout|embedding)|
    io.DataLoader|optimizer.AdamW|distributed.alltoall(_single)?
  inputs: signature|positions
  rule: own
- apis: >
    NPUPlace|device.(MLUPlace|is_compiled_with_(mlu|npu))|jit.(ProgramTranslator|TracedLayer)|
    static.(ExecutionStrategy|ParallelExecutor|exponential_decay|sparsity.\w+)|
    static.nn.(StaticRNN|crf_decoding|multi_box_head|sequence_(concat|enumerate|expand_as|pad|reshape|reverse|scatter|slice|unpad))
  aspects: exception
  inputs: signature|example
  rule: own
- apis: device.Event|incubate.nn.(FusedEcMoe|functional.fused_ec_moe)|static.(mlu|npu)_places|static.nn.data_norm|nn.functional.scaled_dot_product_attention
  aspects: (?!position).*
  inputs: signature
  marker: own
- apis: nn.Layer
  inputs: attributes
  marker: method.requires_grad
- apis: device.Event
  marker: own
- apis: nn.(LayerNorm|functional.layer_norm)
  inputs: epsilon=
  marker: own
- apis: Tensor.dtype
  inputs: var-type
  rule: paddle.base.core.VarDesc.VarType.FP32

# Dataflow and operators.

- apis: (Tensor.)?(dot|nanmedian)
  aspects: 0-d
  inputs: float
  rule: own
- apis: >
    _C_ops.*|(Tensor.|linalg.)?(tensordot|lu|numpy)|list\(x\)|nn.(CosineSimilarity|functional.cosine_similarity)
  aspects: 0-d
  open: A result of shape [1] is now 0-D, and the dataflow analysis does not know this function.
- aspects: 0-d
  inputs: program|slice
  open: A variable of the example, or an index with an ellipsis, is now 0-D. The examples were not upgraded and run again.
- aspects: 0-d
  rule: scalar.axis
- apis: nn.Layer
  inputs: scalar-state
  rule: scalar.axis
- apis: (Tensor.)?(T|t|diagonal|moveaxis|slice|strided_slice|transpose|astype|unbind)|x\[index\]
  aspects: aliasing
  rule: tensor.view
- apis: (?!.*_$).*
  aspects: aliasing
  inputs: (?!0-d).*
  open: A copy is now a view, and the dataflow analysis does not know this function.
- apis: x [^ ]+ y
  aspects: dtype|exception
  inputs: mixed(-floats)?
  rule: operator.dtype
- apis: x // y
  aspects: value
  rule: operator.truncation
- apis: x [^ ]+ y
  inputs: .*bool.*
  open: From 3.0, a Boolean tensor is promoted beside a Python number, which was cast to bool before.
- apis: x\[index\]( = y)?
  aspects: shape|value
  inputs: nested-list|one-element-tensor
  rule: tensor.index
- apis: x\[index\] = y
  inputs: chained
  marker: tensor.view
- apis: x\[index\]
  aspects: shape
  open: A numpy index of shape [1] keeps the axis from 2.6, and a mask that selects nothing gives another shape.
- apis: \[4, 5, 6, 7\]\[x\]|(float|int)\(x\)
  rule: scalar.item
- apis: shape
  aspects: dtype
  rule: tensor.sizes
- apis: Tensor.shape
  rule: tensor.shape
- inputs: program
  aspects: exception|type
  apis: static.*|incubate.(asp|autograd|identity).*|jit.ProgramTranslator|optimizer.lr.LambdaDecay|shape|utils.require_version
  open: The example uses fluid or a static graph of the old IR. It was not upgraded and run again.

# Open.

- inputs: empty
  open: An empty tensor raises, or gives another shape or dtype. Most of these are on 2.6 and 3.0 only.
- apis: (Tensor.)?diff
  inputs: one-element
  open: An empty result has no gradient on 2.6.
- apis: x\[index\] = y
  aspects: gradient
  open: Overwritten elements get no gradient from 2.6, as they should. From 3.1, an assigned tensor of shape [1] gets none either.
- apis: reshape|zeros|expand|tile|(_C_ops.)?strided_slice|geometric.send_ue?_recv|incubate.graph_send_recv|optimizer.Adamax
  aspects: exception
  open: With numpy 2.4, a tensor of shape [1] is refused as a size or a number.
- apis: (Tensor.)?(divide|exp)_
  open: The in-place form turns integers into floats, or raises.
- apis: (Tensor.)?(floor_mod|mod|remainder)_?|x % y
  aspects: gradient
  open: The remainder of floats had no gradient before 3.0. Only the functions have a rule.
- apis: >
    (Tensor.|linalg.)?(cdist|hypot|cov|corrcoef|var)|audio.functional.\w+|
    nn.functional.(multi_label_soft_margin_loss|poisson_nll_loss)
  inputs: mixed.*|int.*|dtype=
  open: A function that is written with operators refuses or promotes integers and mixed dtypes.
- apis: (Tensor.)?cumsum
  inputs: narrow
  open: The sums of integers narrower than int32 are int64 from 3.2.
- apis: to_tensor
  inputs: numpy-scalar
  open: A numpy scalar keeps its dtype from 2.5; it became int64 or float32.
- apis: (Tensor.)?(flatten|reshape|nanmedian)
  inputs: 0-d
  open: A 0-D input is copied instead of shared, or gets a gradient.
- apis: (Tensor|linalg).(lstsq|qr)
  open: lstsq gives another rank dtype and residual shape from 3.1, and qr with mode "r" crashes on 2.6.
- apis: nn.functional.(log_sigmoid|multi_label_soft_margin_loss)
  inputs: complex
  open: Some complex inputs give other values on 3.3.
- apis: Tensor.(data|dist_attr|dtype)|nn.Layer
  open: Tensor.data is detached from 3.1, dist_attr was removed, int(dtype) changed, and some Layer methods return a value.
- apis: _C_ops.\w+
  open: A private operator without a rule gives other results or raises.
- inputs: signature
  open: A rarely used parameter was moved or renamed, or has another default.
- apis: vision.ops.generate_proposals|incubate.graph_khop_sampler|index_put_|nn.ParameterList|sparse.deg2rad
  open: The probe raises, crashes or gives another shape, for a cause that was not examined.
