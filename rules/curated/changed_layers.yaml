# Layers, losses and training utilities of Paddle 2 whose behaviour changed later.

- old: nn.BatchNorm1D(num_features, momentum=0.9, epsilon=1e-05, weight_attr=None, bias_attr=None, data_format='NCL', use_global_stats=None, name=None)
  release: 2.x
  why: Up to 2.5, an attribute of False gave a constant parameter, which checkpoints hold. Later the parameter is None.
  let:
    frozen: paddle.ParamAttr(learning_rate=0.0, trainable=False)
  when: era <= '2.5' and 'bool' in (kind(weight_attr), kind(bias_attr))
  new: paddle.nn.BatchNorm1D(num_features=num_features, momentum=momentum, epsilon=epsilon, weight_attr=frozen if weight_attr is False else weight_attr, bias_attr=frozen if bias_attr is False else bias_attr, data_format=data_format, use_global_stats=use_global_stats, name=name)
  source: '2.4'
  example: |
    layer = paddle.nn.BatchNorm1D(2, weight_attr=False, bias_attr=False)
    layer(t(3, 2, 2)), list(layer.state_dict()), layer.weight.stop_gradient, layer.bias.stop_gradient

- old: nn.BatchNorm2D(num_features, momentum=0.9, epsilon=1e-05, weight_attr=None, bias_attr=None, data_format='NCHW', use_global_stats=None, name=None)
  release: 2.x
  why: Up to 2.5, an attribute of False gave a constant parameter, which checkpoints hold. Later the parameter is None.
  let:
    frozen: paddle.ParamAttr(learning_rate=0.0, trainable=False)
  when: era <= '2.5' and 'bool' in (kind(weight_attr), kind(bias_attr))
  new: paddle.nn.BatchNorm2D(num_features=num_features, momentum=momentum, epsilon=epsilon, weight_attr=frozen if weight_attr is False else weight_attr, bias_attr=frozen if bias_attr is False else bias_attr, data_format=data_format, use_global_stats=use_global_stats, name=name)
  source: '2.4'
  example: |
    layer = paddle.nn.BatchNorm2D(2, weight_attr=False, bias_attr=False)
    layer(t(3, 2, 2, 2)), list(layer.state_dict()), layer.weight.stop_gradient, layer.bias.stop_gradient

- old: nn.BatchNorm3D(num_features, momentum=0.9, epsilon=1e-05, weight_attr=None, bias_attr=None, data_format='NCDHW', use_global_stats=None, name=None)
  release: 2.x
  why: Up to 2.5, an attribute of False gave a constant parameter, which checkpoints hold. Later the parameter is None.
  let:
    frozen: paddle.ParamAttr(learning_rate=0.0, trainable=False)
  when: era <= '2.5' and 'bool' in (kind(weight_attr), kind(bias_attr))
  new: paddle.nn.BatchNorm3D(num_features=num_features, momentum=momentum, epsilon=epsilon, weight_attr=frozen if weight_attr is False else weight_attr, bias_attr=frozen if bias_attr is False else bias_attr, data_format=data_format, use_global_stats=use_global_stats, name=name)
  source: '2.4'
  example: |
    layer = paddle.nn.BatchNorm3D(2, weight_attr=False, bias_attr=False)
    layer(t(3, 2, 2, 1, 2)), list(layer.state_dict()), layer.weight.stop_gradient, layer.bias.stop_gradient

- old: nn.SyncBatchNorm(num_features, momentum=0.9, epsilon=1e-05, weight_attr=None, bias_attr=None, data_format='NCHW', name=None)
  release: 2.x
  why: Up to 2.5, an attribute of False gave a constant parameter, which checkpoints hold. Later the parameter is None.
  let:
    frozen: paddle.ParamAttr(learning_rate=0.0, trainable=False)
  when: era <= '2.5' and 'bool' in (kind(weight_attr), kind(bias_attr))
  new: paddle.nn.SyncBatchNorm(num_features=num_features, momentum=momentum, epsilon=epsilon, weight_attr=frozen if weight_attr is False else weight_attr, bias_attr=frozen if bias_attr is False else bias_attr, data_format=data_format, name=name)
  source: '2.4'
  example: |
    layer = paddle.nn.SyncBatchNorm(2, bias_attr=False)
    layer.state_dict(), layer.weight.stop_gradient, layer.bias.stop_gradient

- old: nn.GroupNorm(num_groups, num_channels, epsilon=1e-05, weight_attr=None, bias_attr=None, data_format='NCHW', name=None)
  release: '2.6'
  why: Up to 3.2, an attribute of False gave a constant parameter, which checkpoints hold. Later the parameter is None.
  let:
    frozen: paddle.ParamAttr(learning_rate=0.0, trainable=False)
  applies: era <= '2.6' and target >= '3.3' and 'bool' in (kind(weight_attr), kind(bias_attr))
  new: paddle.nn.GroupNorm(num_groups=num_groups, num_channels=num_channels, epsilon=epsilon, weight_attr=frozen if weight_attr is False else weight_attr, bias_attr=frozen if bias_attr is False else bias_attr, data_format=data_format, name=name)
  source: '2.6'
  example: |
    layer = paddle.nn.GroupNorm(1, 2, 1e-3, weight_attr=False)
    layer(t(3, 2, 2, 2)), layer.state_dict(), layer.weight.stop_gradient, layer.bias.stop_gradient

- old: nn.BatchNorm(num_channels, act=None, is_test=False, momentum=0.9, epsilon=1e-05, param_attr=None, bias_attr=None, dtype='float32', data_layout='NCHW', in_place=False, moving_mean_name=None, moving_variance_name=None, do_model_average_for_mean_and_var=True, use_global_stats=False, trainable_statistics=False)
  release: 2.x
  why: Before 3.0, is_test had no effect in dynamic mode.
  when: era <= '2.6' and target >= '3.0' and site.dynamic and possibly(is_test)
  new: paddle.nn.BatchNorm(num_channels=num_channels, act=act, momentum=momentum, epsilon=epsilon, param_attr=param_attr, bias_attr=bias_attr, dtype=dtype, data_layout=data_layout, in_place=in_place, moving_mean_name=moving_mean_name, moving_variance_name=moving_variance_name, do_model_average_for_mean_and_var=do_model_average_for_mean_and_var, use_global_stats=use_global_stats, trainable_statistics=trainable_statistics)
  source: '2.6'
  example: paddle.nn.BatchNorm(2, is_test=True)(t(3, 2, 2, 2))

- old: nn.functional.cross_entropy(input, label, weight=None, ignore_index=-100, reduction='mean', soft_label=False, axis=-1, use_softmax=True, label_smoothing=0.0, name=None)
  release: 2.x
  why: >
    With a negative ignore_index, 2.5 and 2.6 divide the sum by the number of labels that are not ignored, and 2.4 and 3
    by the number of all labels. Up to 2.3, only an ignore_index of -100 did the latter.
  let:
    may_ignore: >
      possibly(reduction == 'mean') and possibly(weight is None) and possibly(not soft_label)
      and (given(ignore_index) and possibly(ignore_index < 0) or not given(ignore_index) and uses('default ignore index'))
  variants:
  - when: may_ignore and target >= '3.0' and (era >= '2.5' and era <= '2.6' or era <= '2.3' and ignore_index != -100)
    new: helpers.cross_entropy_over_kept_labels
    source: '2.6'
    example: |
      labels = const([0, -100, 2, 1])
      [
          paddle.nn.functional.cross_entropy(t(4, 3), labels),
          paddle.nn.functional.cross_entropy(t(4, 3), const([[-1], [-1], [2], [0]]), ignore_index=-1),
          paddle.nn.functional.cross_entropy(t(1, 3), const([-1]), ignore_index=-1),
      ]
  - when: may_ignore and target < '3.0' and (era == '2.4' or era <= '2.4' and ignore_index == -100)
    new: helpers.cross_entropy_over_all_labels
    source: '2.4'
    example: paddle.nn.functional.cross_entropy(t(4, 3), const([0, -1, 2, -1]), ignore_index=-1).reshape([1])

- old: nn.CrossEntropyLoss(weight=None, ignore_index=-100, reduction='mean', soft_label=False, axis=-1, use_softmax=True, label_smoothing=0.0, name=None)
  release: 2.x
  why: >
    With a negative ignore_index, 2.5 and 2.6 divide the sum by the number of labels that are not ignored, and 2.4 and 3
    by the number of all labels. Up to 2.3, only an ignore_index of -100 did the latter.
  let:
    may_ignore: >
      possibly(reduction == 'mean') and possibly(weight is None) and possibly(not soft_label)
      and (given(ignore_index) and possibly(ignore_index < 0) or not given(ignore_index) and uses('default ignore index'))
  variants:
  - when: may_ignore and target >= '3.0' and (era >= '2.5' and era <= '2.6' or era <= '2.3' and ignore_index != -100)
    new: helpers.CrossEntropyOverKeptLabels
    source: '2.6'
    example: paddle.nn.CrossEntropyLoss(ignore_index=-1)(t(4, 3), const([0, -1, 2, -1]))
  - when: may_ignore and target < '3.0' and (era == '2.4' or era <= '2.4' and ignore_index == -100)
    new: helpers.CrossEntropyOverAllLabels
    source: '2.4'
    example: paddle.nn.CrossEntropyLoss(ignore_index=-1)(t(4, 3), const([0, -1, 2, -1])).reshape([1])

- old: nn.functional.binary_cross_entropy_with_logits(logit, label, weight=None, reduction='mean', pos_weight=None, name=None)
  release: 2.x
  why: >-
    In Paddle 3 the gradient is wrong where a logit is exactly 0. Also, pos_weight has three formulas: that of 2.6 differs
    for all labels, and that of 3 from the one up to 2.5 for soft labels.
  variants:
  - when: era <= '2.5' and possibly(pos_weight is not None)
    new: helpers.bce_with_logits_2_5
    source: '2.4'
    example: |
      labels = const([[1.0, 0.0], [0.3, 1.0]])
      paddle.nn.functional.binary_cross_entropy_with_logits(t(2, 2), labels, const([0.5, 2.0]), 'none', const([3.0, 2.0]))
  - when: era == '2.6' and target >= '3.0' and possibly(pos_weight is not None)
    new: helpers.bce_with_logits_2_6
    source: '2.6'
    example: |
      labels = const([[1.0, 0.0], [0.3, 1.0], [1.0, 1.0]])
      paddle.nn.functional.binary_cross_entropy_with_logits(t(3, 2), labels, const([0.5, 2.0]), pos_weight=const([3.0, 2.0]))
  - when: era <= '2.6' and target >= '3.0' and pos_weight is None
    new: helpers.bce_with_logits_2_6
    source: '2.6'
    example: |
      logits = t(2, 2)
      paddle.nn.functional.binary_cross_entropy_with_logits(logits - logits.detach(), const([[1.0, 0.0], [0.3, 1.0]]))

- old: nn.BCEWithLogitsLoss(weight=None, reduction='mean', pos_weight=None, name=None)
  release: 2.x
  why: >-
    In Paddle 3 the gradient is wrong where a logit is exactly 0. Also, pos_weight has three formulas: that of 2.6 differs
    for all labels, and that of 3 from the one up to 2.5 for soft labels.
  variants:
  - when: era <= '2.5' and given(pos_weight) and possibly(pos_weight is not None)
    new: helpers.BCEWithLogitsLoss25
    source: '2.4'
    example: paddle.nn.BCEWithLogitsLoss(pos_weight=const([3.0, 2.0]))(t(2, 2), const([[1.0, 0.0], [0.3, 1.0]])).reshape([1])
  - when: era == '2.6' and target >= '3.0' and given(pos_weight) and possibly(pos_weight is not None)
    new: helpers.BCEWithLogitsLoss26
    source: '2.6'
    example: paddle.nn.BCEWithLogitsLoss(None, 'none', const([3.0, 2.0]))(t(2, 2), const([[1.0, 1.0], [0.3, 0.0]]))
  - when: era <= '2.6' and target >= '3.0' and pos_weight is None
    new: helpers.BCEWithLogitsLoss26
    source: '2.6'
    example: |
      logits = t(2, 2)
      paddle.nn.BCEWithLogitsLoss()(logits - logits.detach(), const([[1.0, 0.0], [0.3, 1.0]]))

- old: nn.functional.sigmoid_focal_loss(logit, label, normalizer=None, alpha=0.25, gamma=2.0, reduction='sum', name=None)
  release: 2.x
  why: In Paddle 3 the gradient is wrong where a logit is exactly 0. With numpy 2.4, Paddle 3.3 raises for a logit with one axis.
  when: era <= '2.6' and target >= '3.0'
  new: helpers.sigmoid_focal_loss_2x
  source: '2.6'
  example: |
    [
        paddle.nn.functional.sigmoid_focal_loss(t(3), const([0.0, 1.0, 1.0]), reduction=reduction)
        for reduction in ('mean', 'none')
    ]

- old: optimizer.Adadelta
  release: 2.x
  why: Up to 2.4, learning_rate had no effect. A rate of 1 gives steps of about the old size, though not the same ones.
  when: era <= '2.4'
  review: Up to Paddle 2.4, Adadelta ignored learning_rate, and now it scales the update; pass learning_rate=1.0 for similar steps.

- old: amp.GradScaler(enable=True, init_loss_scaling=32768.0, incr_ratio=2.0, decr_ratio=0.5, incr_every_n_steps=1000, decr_every_n_nan_or_inf=2, use_dynamic_loss_scaling=True)
  release: 2.x
  why: Paddle 2.5 changed the defaults of init_loss_scaling, incr_every_n_steps and decr_every_n_nan_or_inf.
  when: era <= '2.4' and not (given(init_loss_scaling) and given(incr_every_n_steps) and given(decr_every_n_nan_or_inf))
  new: paddle.amp.GradScaler(enable=enable, init_loss_scaling=init_loss_scaling, incr_ratio=incr_ratio, decr_ratio=decr_ratio, incr_every_n_steps=incr_every_n_steps, decr_every_n_nan_or_inf=decr_every_n_nan_or_inf, use_dynamic_loss_scaling=use_dynamic_loss_scaling)
  unverified: Without a GPU the scaler disables itself.

- old: amp.decorate(models, optimizers, level, master_weight, /, save_dtype=None)
  release: 2.x
  why: From 2.5, dtype stands where master_weight was.
  when: era <= '2.4' and given(master_weight)
  new: paddle.amp.decorate(models=models, optimizers=optimizers, level=level, master_weight=master_weight, save_dtype=save_dtype)
  source: '2.4'
  example: paddle.amp.decorate(filled(paddle.nn.Linear(2, 2)), None, 'O1', True).state_dict()

- old: nn.weight_norm
  release: 2.x
  new: paddle.nn.utils.weight_norm
  source: '2.4'
  example: paddle.nn.weight_norm(filled(paddle.nn.Linear(2, 3)))(t(1, 2))

- old: nn.remove_weight_norm
  release: 2.x
  new: paddle.nn.utils.remove_weight_norm
  source: '2.4'
  example: paddle.nn.remove_weight_norm(paddle.nn.utils.weight_norm(filled(paddle.nn.Linear(2, 3)))).weight

- old: nn.diag_embed
  release: 2.x
  new: paddle.diag_embed
  source: '2.4'
  example: paddle.nn.diag_embed(const(array(3)))

- old: framework.is_grad_enabled
  release: 2.x
  new: paddle.is_grad_enabled
  source: '2.4'
  example: paddle.framework.is_grad_enabled()

- old: framework.set_grad_enabled
  release: 2.x
  new: paddle.set_grad_enabled
  source: '2.4'
  example: |
    with paddle.framework.set_grad_enabled(False):
        doubled = t(2) * 2
    doubled.stop_gradient

- old: flops(net, input_size, custom_ops=None, print_detail=False)
  release: 2.x
  why: With numpy 2.4, Paddle 3 raises when it converts its own counters to integers.
  when: era <= '2.6' and target >= '3.0'
  new: helpers.flops
  source: '2.4'
  example: |
    network = paddle.nn.Sequential(paddle.nn.Conv2D(3, 4, 3), paddle.nn.BatchNorm2D(4), paddle.nn.Linear(6, 2))
    paddle.flops(network, [1, 3, 8, 8], print_detail=True)

- old: set_flags(flags)
  release: 2.x
  why: paddle.set_flags rejects the flags that were removed.
  when: era <= '2.6' and uses('removed flag')
  new: helpers.set_flags
  source: '2.4'
  example: |
    paddle.set_flags({'FLAGS_retain_grad_for_all_tensor': True, 'FLAGS_cpu_deterministic': True})
    inputs = paddle.to_tensor([1.0, 2.0], stop_gradient=False)
    hidden = inputs * 3
    (hidden * hidden).sum().backward()
    hidden.grad.numpy()

- old: get_flags(flags)
  release: 2.x
  why: paddle.get_flags rejects the flags that were removed.
  when: era <= '2.6' and uses('removed flag')
  new: helpers.get_flags
  source: '2.4'
  example: paddle.get_flags(['FLAGS_retain_grad_for_all_tensor', 'FLAGS_check_nan_inf'])

- old: nn.LayerNorm(normalized_shape, epsilon=1e-05, weight_attr=None, bias_attr=None, name=None)
  release: '2.4'
  why: From 2.5, an epsilon above 0.001 raises.
  applies: era <= '2.4' and epsilon > 0.001
  review: Paddle now refuses an epsilon above 0.001; normalize with paddle.mean and paddle.var in a layer of your own.

- old: nn.functional.layer_norm(x, normalized_shape, weight=None, bias=None, epsilon=1e-05, name=None)
  release: 2.x
  why: From 2.5, an epsilon above 0.001 raises.
  when: era <= '2.4' and epsilon > 0.001
  review: Paddle now refuses an epsilon above 0.001; normalize with paddle.mean and paddle.var instead.

- old: nn.functional.scaled_dot_product_attention
  release: 2.x
  why: In 2.5 this name stood for flash_attention, which has other parameters and returns a tuple.
  when: era == '2.5'
  review: In Paddle 2.5 this was flash_attention, which takes other arguments and returns a tuple; call that function instead.

- old: Tensor.requires_grad
  release: 2.x
  receiver: tensor
  why: Before 3.2, it was an ordinary attribute, which had no effect on gradients.
  when: era >= '2.0' and era <= '2.6' and target >= '3.2'
  review: Setting requires_grad had no effect, and from Paddle 3.2 it switches the gradient; delete it to train as before.

- old: nn.initializer.XavierNormal(fan_in=None, fan_out=None, name=None)
  release: 2.x
  why: In Paddle 3, a fan of 0 gives weights of 0.
  when: era <= '2.6' and site.old and target >= '3.0' and (fan_in == 0 or fan_out == 0)
  new: paddle.nn.initializer.XavierNormal(fan_in=1e-12 if fan_in == 0 else fan_in, fan_out=1e-12 if fan_out == 0 else fan_out, name=name)
  source: '2.6'
  example: |
    w = paddle.nn.Linear(200, 100, paddle.nn.initializer.XavierNormal(fan_in=0)).weight.numpy()
    abs(w.std() / 0.1414 - 1) < 0.03

- old: nn.initializer.XavierUniform(fan_in=None, fan_out=None, name=None)
  release: 2.x
  why: In Paddle 3, a fan of 0 gives weights of 0.
  when: era <= '2.6' and site.old and target >= '3.0' and (fan_in == 0 or fan_out == 0)
  new: paddle.nn.initializer.XavierUniform(fan_in=1e-12 if fan_in == 0 else fan_in, fan_out=1e-12 if fan_out == 0 else fan_out, name=name)
  source: '2.6'
  example: |
    w = paddle.nn.Linear(200, 100, paddle.nn.initializer.XavierUniform(fan_in=0)).weight.numpy()
    abs(w.std() / 0.1414 - 1) < 0.03
