# The name tables of the value analysis for code of Paddle 2 and later, in paddle_upgrade/semantic/later_results.py.

tables:
  # The modules whose functions are looked up by their last name, as the methods of a tensor are.
  operation modules:
    modules: >
      paddle paddle.tensor paddle.linalg paddle.nn.functional paddle.metric paddle.static
      paddle.tensor.math paddle.tensor.manipulation paddle.tensor.creation paddle.tensor.search paddle.tensor.logic
    # Every function of these returns a tensor, even if `operation shapes` lacks it.
    tensor modules: paddle.nn.functional paddle.static.nn

  # How the shape of the result follows from the arguments.
  operation shapes:
    reduction: >
      sum mean max min prod amax amin all any argmax argmin logsumexp std var median nanmean nansum count_nonzero norm
    scalar: numel dist allclose equal_all is_empty accuracy trace npair_loss dice_loss
    loss: >
      cross_entropy mse_loss l1_loss nll_loss binary_cross_entropy binary_cross_entropy_with_logits smooth_l1_loss kl_div
      ctc_loss margin_ranking_loss sigmoid_focal_loss hinge_embedding_loss cosine_embedding_loss soft_margin_loss
      multi_label_soft_margin_loss triplet_margin_loss triplet_margin_with_distance_loss
    unary: >
      abs exp log log2 log10 log1p sqrt rsqrt square sin cos tan tanh atan floor ceil round trunc sign neg reciprocal
      sigmoid relu softplus clip scale clone cpu cuda detach cast astype isnan isinf isfinite logical_not zeros_like
      ones_like full_like
    binary: >
      add subtract multiply divide maximum minimum pow mod remainder floor_divide logical_and logical_or logical_xor
      equal not_equal less_than less_equal greater_than greater_equal
    same rank: >
      softmax log_softmax dropout normalize cumsum flip roll sort argsort tril triu transpose t moveaxis slice
      strided_slice index_select index_sample scatter concat gather
    added axis: unsqueeze stack one_hot embedding
    from shape: zeros ones full empty rand randn uniform reshape expand broadcast_to data
    vector: shape arange linspace randperm masked_select
    flattened: flatten
    parts: split chunk
    rows: unbind unstack
    values and indices: topk
    product: matmul inner
    one axis removed: cosine_similarity pairwise_distance
    two axes removed: det cond matrix_rank
    conversion: to_tensor
    any: >
      squeeze tile mm bmm dot einsum where nonzero gather_nd expand_as eye randint normal multinomial diagonal
      repeat_interleave take_along_axis add_n assign

  # The dtype of the result, unless the call names one. Any other operation keeps that of its first input.
  operation dtypes:
    int64: argmax argmin argsort nonzero numel count_nonzero randint randperm multinomial arange matrix_rank
    bool: >
      all any allclose equal_all is_empty isnan isinf isfinite logical_not logical_and logical_or logical_xor equal
      not_equal less_than less_equal greater_than greater_equal
    float32: zeros ones full empty rand randn uniform normal eye linspace one_hot embedding accuracy data
    size: shape
    unknown: cast astype where einsum assign
    # Only float tensors have these.
    float: >
      mean std var norm exp log sqrt rsqrt sin cos tanh sigmoid relu softmax log_softmax dropout normalize matmul mm bmm
      cosine_similarity pairwise_distance det cond

  operation members:
    # On the targets, their result shares the memory of the first input.
    views: >
      reshape flatten squeeze unsqueeze detach transpose t moveaxis slice strided_slice unbind diagonal
    # Their first argument is not a tensor.
    factories: >
      zeros ones full empty rand randn uniform normal eye linspace arange randint randperm data to_tensor einsum assign
      concat stack add_n
    # A numpy array, a string or a container has none of these methods.
    tensor methods: >
      numpy backward detach stop_gradient unsqueeze cast abs exp sqrt square tile expand expand_as numel cpu cuda matmul
      unbind chunk topk pow
    # A string has these too.
    string methods: split
    dtype-preserving methods: reshape flatten squeeze unsqueeze transpose detach clone abs tile expand
    scalar steps: train_batch eval_batch
    fetching methods: run
    # A callable that cannot be traced is assumed to reduce if its name contains one of these.
    loss words: loss criterion
