# The facts in PaddlePaddle's "Paddle 2.0beta Upgraded API List" (Paddle wiki, 14 September 2020), row for row.
# Its errors are kept: curated rules correct them. `python -m tools.generate.rules` reads this file.
#
#   old      the source name as the list spells it, less stray spaces
#   new      the names that it is paired with
#   renamed  arguments that the row renames
#   dropped  arguments that the row removes
#   meant    our addition: the 1.8.5 API that a source name missing from 1.8.5 stands for

- old: paddle.fluid.layers.zeros
  new: [paddle.zeros]
  renamed: {input: x}
  dropped: [device, out]
- old: paddle.fluid.layers.zeros_like
  new: [paddle.zeros_like]
  dropped: [alpha]
- old: paddle.fluid.layers.ones
  new: [paddle.ones]
  renamed: {input: x}
  dropped: [device, out]
- old: paddle.fluid.layers.ones_like
  new: [paddle.ones_like]
- old: paddle.fluid.layers.arange
  new: [paddle.arange]
- old: paddle.fluid.layers.linspace
  new: [paddle.linspace]
  dropped: [out, device]
- old: paddle.fluid.layers.eye
  new: [paddle.eye]
  dropped: [out, stop_gradient]
- old: paddle.fluid.layers.full
  new: [paddle.full]
  dropped: [out, device, stop_gradient]
- old: paddle.fluid.layers.full_like
  new: [paddle.full_like]
  dropped: [out, device, stop_gradient]
- old: paddle.fluid.layers.concat
  new: [paddle.concat]
  renamed: {input: x}
- old: paddle.fluid.layers.gather
  new: [paddle.gather, paddle.gather_nd]
  renamed: {input: x}
- old: paddle.fluid.layers.index_select
  new: [paddle.index_select]
  renamed: {input: x, dim: axis}
- old: paddle.fluid.layers.reshape
  new: [paddle.reshape]
  dropped: [actual_shape, act, inplace]
- old: paddle.fluid.layers.split
  new: [paddle.split]
  renamed: {input: x, dim: axis}
- old: paddle.fluid.layers.squeeze
  new: [paddle.squeeze]
  renamed: {input: x, axes: axis}
  dropped: [out]
- old: paddle.fluid.layers.stack
  new: [paddle.stack]
- old: paddle.fluid.layers.unsqueeze
  new: [paddle.unsqueeze]
  renamed: {input: x, axes: axis}
- old: paddle.fluid.layers.uniform_random
  new: [paddle.rand]
- old: paddle.fluid.layers.randint
  new: [paddle.randint]
- old: paddle.fluid.layers.randn
  new: [paddle.randn]
- old: paddle.fluid.layers.randperm
  new: [paddle.randperm]
- old: paddle.fluid.dygraph.no_grad
  new: [paddle.no_grad]
- old: paddle.fluid.layers.abs
  new: [paddle.abs]
- old: paddle.fluid.layers.acos
  new: [paddle.acos]
- old: paddle.fluid.layers.elementwise_add
  new: [paddle.add]
  dropped: [alpha]
- old: paddle.fluid.layers.asin
  new: [paddle.asin]
- old: paddle.fluid.layers.atan
  new: [paddle.atan]
- old: paddle.fluid.layers.ceil
  new: [paddle.ceil]
- old: paddle.fluid.layers.clamp
  new: [paddle.clip]
- old: paddle.fluid.layers.cos
  new: [paddle.cos]
- old: paddle.fluid.layers.erf
  new: [paddle.erf]
- old: paddle.fluid.layers.exp
  new: [paddle.exp]
- old: paddle.fluid.layers.floor
  new: [paddle.floor]
- old: paddle.fluid.layers.log
  new: [paddle.log]
- old: paddle.fluid.layers.log1p
  new: [paddle.log1p]
  dropped: [out]
- old: paddle.fluid.layers.logical_and
  new: [paddle.logical_and]
- old: paddle.fluid.layers.logical_not
  new: [paddle.logical_not]
- old: paddle.fluid.layers.logical_or
  new: [paddle.logical_or]
- old: paddle.fluid.layers.logical_xor
  new: [paddle.logical_xor]
- old: paddle.fluid.layers.elementwise_mul
  new: [paddle.multiply]
- old: paddle.fluid.layers.elementwise_pow
  new: [paddle.pow]
- old: paddle.fluid.layers.reciprocal
  new: [paddle.reciprocal]
- old: paddle.fluid.layers.round
  new: [paddle.round]
- old: paddle.fluid.layers.rsqrt
  new: [paddle.rsqrt]
- old: paddle.fluid.layers.sigmoid
  new: [paddle.sigmoid]
- old: paddle.fluid.layers.sign
  new: [paddle.sign]
- old: paddle.fluid.layers.sin
  new: [paddle.sin]
- old: paddle.fluid.layers.sqrt
  new: [paddle.sqrt]
- old: paddle.fluid.layers.square
  new: [paddle.square]
- old: paddle.fluid.layers.tanh
  new: [paddle.tanh]
  renamed: {input: x}
  dropped: [out]
- old: paddle.argmax
  new: [paddle.argmax]
  meant: fluid.layers.argmax
- old: paddle.fluid.layers.argmin
  new: [paddle.argmin]
- old: paddle.fluid.layers.logsumexp
  new: [paddle.logsumexp]
- old: paddle.fluid.layers.mean
  new: [paddle.mean]
  renamed: {input: x, dim: axis, keep_dim: keepdim}
- old: paddle.tensor.linalg.norm
  new: [paddle.norm]
- old: paddle.fluid.layers.reduce_prod
  new: [paddle.prod]
  renamed: {input: x, dim: axis, keep_dim: keepdim}
- old: paddle.fluid.layers.sum
  new: [paddle.sum]
  renamed: {input: x, dim: axis, keep_dim: keepdim}
- old: paddle.fluid.layers.unique
  new: [paddle.unique]
- old: paddle.fluid.layers.allclose
  new: [paddle.allclose]
  renamed: {input: x, other: y}
- old: paddle.fluid.layers.argsort
  new: [paddle.argsort]
  renamed: {input: x}
- old: paddle.fluid.layers.elementwise_equal
  new: [paddle.equal]
  dropped: [cond]
- old: paddle.fluid.layers.elementwise_equal
  new: [paddle.equal_all]
- old: paddle.fluid.layers.greater_equal
  new: [paddle.greater_equal]
  dropped: [cond]
- old: paddle.fluid.layers.greater_than
  new: [paddle.greater_than]
  dropped: [cond]
- old: paddle.fluid.layers.isfinite
  new: [paddle.isfinite]
- old: paddle.fluid.layers.less_equal
  new: [paddle.less_equal]
  dropped: [cond]
- old: paddle.fluid.layers.less_than
  new: [paddle.less_than]
  dropped: [cond]
- old: paddle.fluid.layers.elementwise_max
  new: [paddle.max, paddle.maximum]
- old: paddle.fluid.layers.elementwise_min
  new: [paddle.min, paddle.minimum]
- old: paddle.fluid.layers.not_equal
  new: [paddle.not_equal]
  dropped: [cond]
- old: paddle.fluid.layers.cross
  new: [paddle.cross]
  renamed: {input: x, other: y, dim: axis}
- old: paddle.fluid.layers.cumsum
  new: [paddle.cumsum]
- old: paddle.fluid.layers.diag
  new: [paddle.diag]
- old: paddle.fluid.layers.flatten
  new: [paddle.flatten]
- old: paddle.fluid.layers.flip
  new: [paddle.flip]
- old: paddle.fluid.layers.roll
  new: [paddle.roll]
- old: paddle.fluid.layers.trace
  new: [paddle.trace]
- old: paddle.fluid.layers.addmm
  new: [paddle.addmm]
- old: paddle.fluid.layers.dot
  new: [paddle.dot]
- old: paddle.fluid.layers.matmul
  new: [paddle.matmul]
  dropped: [alpha]
- old: paddle.fluid.dygraph.Conv2D
  new: [paddle.nn.Conv2d]
  renamed: {param_attr: weight_attr}
  dropped: [use_cudnn]
- old: paddle.fluid.dygraph.Conv3D
  new: [paddle.nn.Conv3d]
  renamed: {param_attr: weight_attr}
  dropped: [use_cudnn]
- old: paddle.fluid.dygraph.Conv2DTranspose
  new: [paddle.nn.ConvTranspose2d]
  renamed: {param_attr: weight_attr}
  dropped: [use_cudnn]
- old: paddle.fluid.dygraph.Conv3DTranspose
  new: [paddle.nn.ConvTranspose3d]
  renamed: {param_attr: weight_attr}
  dropped: [use_cudnn]
- old: paddle.fluid.layers.leaky_relu
  new: [paddle.nn.LeakyReLU]
- old: paddle.fluid.dygraph.PRelu
  new: [paddle.nn.PReLU]
- old: paddle.nn.LogSoftmax
  new: [paddle.nn.LogSoftmax]
  meant: fluid.layers.log_softmax
- old: paddle.fluid.dygraph.GroupNorm
  new: [paddle.nn.GroupNorm]
  renamed: {channels: num_channels, groups: num_groups, data_layout: data_format}
  dropped: [act, dtype]
- old: paddle.fluid.dygraph.LayerNorm
  new: [paddle.nn.LayerNorm]
- old: paddle.fluid.layers.RNNCell
  new: [paddle.nn.SimpleRNNCell]
- old: paddle.fluid.layers.LSTMCell
  new: [paddle.nn.LSTMCell]
- old: paddle.fluid.layers.GRUCell
  new: [paddle.nn.GRUCell]
- old: paddle.fluid.dygraph.Linear
  new: [paddle.nn.Linear]
  renamed: {input_dim: in_features, output_dim: out_features, param_attr: weight_attr}
  dropped: [dtype]
- old: paddle.fluid.dygraph.BilinearTensorProduct
  new: [paddle.nn.Bilinear]
  dropped: [act, dtype]
- old: paddle.fluid.dygraph.Dropout
  new: [paddle.nn.Dropout]
- old: paddle.fluid.dygraph.Embedding
  new: [paddle.nn.Embedding]
  dropped: [is_distributed, dtype]
- old: paddle.fluid.layers.L1Loss
  new: [paddle.nn.loss.L1Loss]
  meant: fluid.dygraph.L1Loss
- old: paddle.fluid.dygraph.MSELoss
  new: [paddle.nn.loss.MSELoss]
- old: paddle.fluid.dygraph.NLLLoss
  new: [paddle.nn.loss.NLLLoss]
- old: paddle.fluid.dygraph.BCELoss
  new: [paddle.nn.BCELoss]
- old: paddle.fluid.layers.conv2d
  new: [paddle.nn.functional.conv2d]
  renamed: {param_attr: weight_attr}
  dropped: [use_cudnn, act, dtype]
- old: paddle.fluid.layers.conv3d
  new: [paddle.nn.functional.conv3d]
  renamed: {param_attr: weight_attr}
  dropped: [use_cudnn, act, dtype]
- old: paddle.fluid.layers.conv2d_transpose
  new: [paddle.nn.functional.conv_transpose2d]
  renamed: {param_attr: weight_attr}
  dropped: [use_cudnn, act, dtype]
- old: paddle.fluid.layers.conv3d_transpose
  new: [paddle.nn.functional.conv_transpose3d]
  renamed: {param_attr: weight_attr}
  dropped: [use_cudnn, act, dtype]
- old: paddle.fluid.layers.relu
  new: [paddle.nn.functional.relu]
- old: paddle.fluid.layers.relu6
  new: [paddle.nn.functional.relu6]
  renamed: {input: x}
- old: paddle.fluid.layers.elu
  new: [paddle.nn.functional.elu]
- old: paddle.fluid.layers.selu
  new: [paddle.nn.functional.selu]
- old: paddle.fluid.layers.leaky_relu
  new: [paddle.nn.functional.leaky_relu]
  renamed: {alpha: negative_slope}
- old: paddle.fluid.layers.prelu
  new: [paddle.nn.functional.prelu]
  dropped: [param_attr, mode]
- old: paddle.fluid.layers.gelu
  new: [paddle.nn.functional.gelu]
- old: paddle.fluid.layers.logsigmoid
  new: [paddle.nn.functional.log_sigmoid]
- old: paddle.fluid.layers.hard_shrink
  new: [paddle.nn.functional.hardshrink]
- old: paddle.fluid.layers.tanh_shrink
  new: [paddle.nn.functional.tanhshrink]
- old: paddle.fluid.layers.softsign
  new: [paddle.nn.functional.softsign]
  renamed: {input: x}
- old: paddle.fluid.layers.softplus
  new: [paddle.nn.functional.softshrink]
- old: paddle.fluid.layers.softmax
  new: [paddle.nn.functional.softmax]
  dropped: [use_cudnn]
- old: paddle.fluid.layers.softshrink
  new: [paddle.nn.functional.softshrink]
  renamed: {alpha: threshold}
- old: paddle.fluid.layers.log_softmax
  new: [paddle.nn.functional.log_softmax]
- old: paddle.fluid.layers.batch_norm
  new: [paddle.nn.functional.batch_norm]
- old: paddle.fluid.layers.instance_norm
  new: [paddle.nn.functional.instance_norm]
- old: paddle.fluid.layers.layer_norm
  new: [e.nn.functional.layer_norm]
- old: paddle.fluid.layers.nn.dropout
  new: [paddle.nn.functional.dropout]
- old: paddle.fluid.embedding
  new: [paddle.nn.functional.embedding]
  renamed: {input: x, is_sparse: sparse}
  dropped: [is_distributed]
- old: paddle.fluid.input.one_hot
  new: [paddle.nn.functional.one_hot]
  renamed: {input: x, depth: num_classes}
  dropped: [allow_out_of_range]
- old: paddle.fluid.layers.cos_sim
  new: [paddle.nn.functional.cosine_similarity]
- old: paddle.fluid.layers.cross_entropy
  new: [paddle.nn.functional.cross_entropy]
- old: paddle.fluid.layers.warpctc
  new: [paddle.nn.functional.ctc_loss]
- old: paddle.fluid.layers.kldiv_loss
  new: [paddle.nn.functional.kl_div]
  renamed: {x: input, target: label}
- old: paddle.fluid.layers.mse_loss
  new: [paddle.nn.functional.mse_loss]
- old: paddle.fluid.layers.margin_rank_loss
  new: [paddle.nn.functional.margin_ranking_loss]
- old: paddle.fluid.layers.pixel_shuffle
  new: [paddle.nn.functional.pixel_shuffle]
- old: paddle.fluid.layers.pad
  new: [paddle.nn.functional.pad]
- old: paddle.fluid.layers.interpolate
  new: [paddle.nn.functional.interpolate]
  renamed: {input: x}
- old: paddle.fluid.layers.grid_sampler
  new: [paddle.nn.functional.grid_sample]
- old: paddle.fluid.layers.affine_grid
  new: [paddle.nn.functional.affine_grid]
- old: paddle.fluid.dygraph.VarBase.backward
  new: [paddle.Tensor.backward]
  dropped: [backward_strategy]
  meant: fluid.core.VarBase.backward
- old: paddle.fluid.layers.rank
  new: [paddle.Tensor.dim]
- old: paddle.fluid.layers.expand
  new: [paddle.expand, paddle.broadcast_to]
  renamed: {expand_times: shape}
- old: paddle.fluid.layers.expand_as
  new: [paddle.tensor.expand_as]
  renamed: {target_tensor: y}
- old: paddle.scatter
  new: [paddle.scatter]
  meant: fluid.layers.scatter
- old: paddle.imperative.grad
  new: [paddle.grad]
  dropped: [backward_strategy]
  meant: fluid.dygraph.grad
- old: paddle.fluid.layers.Normal
  new: [paddle.distribution.Normal]
- old: paddle.fluid.layers.Uniform
  new: [paddle.distribution.Uniform]
- old: paddle.optimizer.Optimizer.set_dict
  new: [paddle.optimizer.Optimizer.set_state_dict]
  meant: fluid.optimizer.Optimizer.set_dict
- old: paddle.fluid.optimizer.AdamOptimizer
  new: [paddle.optimizer.Adam]
- old: paddle.fluid.optimizer.AdamaxOptimizer
  new: [paddle.optimizer.Adamax]
- old: paddle.fluid.optimizer.RMSPropOptimizer
  new: [paddle.optimizer.RMSProp]
- old: paddle.fluid.optimizer.SGDOptimizer
  new: [paddle.optimizer.SGD, paddle.optimizer.Momentum]
- old: paddle.fluid.dygraph.learning_rate_scheduler.LambdaDecay
  new: [paddle.optimizer.lr_scheduler.LambdaLR]
- old: paddle.fluid.dygraph.learning_rate_scheduler.StepDecay
  new: [paddle.optimizer.lr_scheduler.StepLR]
  renamed: {decay_rate: gamma}
- old: paddle.fluid.dygraph.learning_rate_scheduler.MultiStepDecay
  new: [paddle.optimizer.lr_scheduler.MultiStepLR]
  renamed: {decay_rate: gamma}
- old: paddle.fluid.dygraph.learning_rate_scheduler.CosineDecay
  new: [paddle.optimizer.lr_scheduler.CosineAnnealingLR]
- old: paddle.fluid.dygraph.learning_rate_scheduler.ReduceLROnPlateau
  new: [paddle.optimizer.lr_scheduler.ReduceLROnPlateau]
- old: paddle.io.DataLoader
  new: [paddle.io.DataLoader]
  meant: fluid.io.DataLoader
