# Positional calls written before 1.8, which later releases would bind to other parameters.
# An entry applies only where the kind of an argument rules out the signature of 1.8.5.

- old: fluid.layers.sequence_conv(input, num_filters, filter_size, filter_stride, padding, bias_attr, /, param_attr=None, act=None, name=None)
  release: '1.5'
  applies: kind(bias_attr) in ('bool', 'str', 'param_attr', 'initializer')
  why: From 1.6 on, padding_start stood where bias_attr had been.
  new: paddle.static.nn.sequence_conv(input=input, num_filters=num_filters, filter_size=filter_size, filter_stride=filter_stride, bias_attr=bias_attr, param_attr=param_attr, act=act, name=name)
  drop: [padding]
  example: |
    paddle.enable_static()
    fluid.layers.sequence_conv(paddle.static.data('x', [None, 4], lod_level=1), 2, 3, 1, None, 'bias', 'filter')
    [(weight.name, list(weight.shape)) for weight in paddle.static.default_main_program().all_parameters()]
  same_as: "[('filter', [12, 2]), ('bias', [2])]"

- old: fluid.layers.sequence_conv(input, num_filters, filter_size, filter_stride, padding, bias_attr, param_attr, act, /, name=None)
  release: '1.5'
  applies: kind(act) == 'str' and act in ACT
  why: From 1.6 on, param_attr stood where act had been.
  new: paddle.static.nn.sequence_conv(input=input, num_filters=num_filters, filter_size=filter_size, filter_stride=filter_stride, bias_attr=bias_attr, param_attr=param_attr, act=act, name=name)
  drop: [padding]
  example: |
    paddle.enable_static()
    fluid.layers.sequence_conv(paddle.static.data('x', [None, 4], lod_level=1), 2, 3, 1, None, None, None, 'tanh').op.type
  same_as: "'tanh'"

- old: fluid.optimizer.SGDOptimizer(learning_rate, regularization, /, name=None)
  release: '1.6'
  applies: kind(regularization) == 'regularizer'
  why: From 1.7 on, parameter_list stood where regularization had been.
  variants:
  - when: site.dynamic
    new: helpers.SGD(learning_rate=learning_rate, regularization=regularization, name=name)
    review: This is the 1.6 signature, and since 1.7 a dygraph optimizer needs its parameters; add parameter_list=model.parameters().
    unverified: It runs only after the marker is followed.
  - new: helpers.SGD(learning_rate=learning_rate, regularization=regularization, name=name)
    example: |
      paddle.enable_static()
      fluid.optimizer.SGD(0.1, fluid.regularizer.L1Decay(0.5)).regularization._coeff
    same_as: "0.5"

- old: fluid.optimizer.SGDOptimizer(learning_rate, parameter_list, regularization, name, /)
  release: '1.7'
  applies: kind(name) == 'str'
  why: From 1.8 on, grad_clip stood where the name had been.
  new: helpers.SGD(learning_rate=learning_rate, parameter_list=parameter_list, regularization=regularization, name=name)
  example: |
    fluid.optimizer.SGD(0.1, paddle.nn.Linear(2, 2).parameters(), None, 'main')._name
  same_as: "'main'"

- old: fluid.optimizer.MomentumOptimizer(learning_rate, momentum, use_nesterov, /, regularization=None, name=None)
  release: '1.6'
  applies: kind(use_nesterov) == 'bool'
  why: From 1.7 on, parameter_list stood where use_nesterov had been.
  variants:
  - when: site.dynamic
    new: helpers.Momentum(learning_rate=learning_rate, momentum=momentum, use_nesterov=use_nesterov, regularization=regularization, name=name)
    review: This is the 1.6 signature, and since 1.7 a dygraph optimizer needs its parameters; add parameter_list=model.parameters().
    unverified: It runs only after the marker is followed.
  - new: helpers.Momentum(learning_rate=learning_rate, momentum=momentum, use_nesterov=use_nesterov, regularization=regularization, name=name)
    example: |
      paddle.enable_static()
      fluid.optimizer.Momentum(0.1, 0.9, True)._use_nesterov
    same_as: "True"

- old: fluid.optimizer.MomentumOptimizer(learning_rate, momentum, parameter_list, use_nesterov, regularization, name, /)
  release: '1.7'
  applies: kind(name) == 'str'
  why: From 1.8 on, grad_clip stood where the name had been.
  new: helpers.Momentum(learning_rate=learning_rate, momentum=momentum, parameter_list=parameter_list, use_nesterov=use_nesterov, regularization=regularization, name=name)
  example: |
    fluid.optimizer.Momentum(0.1, 0.9, paddle.nn.Linear(2, 2).parameters(), False, None, 'main')._name
  same_as: "'main'"

- old: fluid.optimizer.AdagradOptimizer(learning_rate, epsilon, regularization, /, name=None, initial_accumulator_value=0.0)
  release: '1.6'
  applies: kind(regularization) == 'regularizer'
  why: From 1.7 on, parameter_list stood where regularization had been.
  variants:
  - when: site.dynamic
    new: helpers.Adagrad(learning_rate=learning_rate, epsilon=epsilon, regularization=regularization, name=name, initial_accumulator_value=initial_accumulator_value)
    review: This is the 1.6 signature, and since 1.7 a dygraph optimizer needs its parameters; add parameter_list=model.parameters().
    unverified: It runs only after the marker is followed.
  - new: helpers.Adagrad(learning_rate=learning_rate, epsilon=epsilon, regularization=regularization, name=name, initial_accumulator_value=initial_accumulator_value)
    example: |
      paddle.enable_static()
      fluid.optimizer.Adagrad(0.1, 1e-6, fluid.regularizer.L1Decay(0.5)).regularization._coeff
    same_as: "0.5"

- old: fluid.optimizer.AdagradOptimizer(learning_rate, epsilon, parameter_list, regularization, name, /, initial_accumulator_value=0.0)
  release: '1.7'
  applies: kind(name) == 'str'
  why: From 1.8 on, grad_clip stood where the name had been.
  new: helpers.Adagrad(learning_rate=learning_rate, epsilon=epsilon, parameter_list=parameter_list, regularization=regularization, name=name, initial_accumulator_value=initial_accumulator_value)
  example: |
    fluid.optimizer.Adagrad(0.1, 1e-6, paddle.nn.Linear(2, 2).parameters(), None, 'main')._name
  same_as: "'main'"

- old: fluid.optimizer.AdagradOptimizer(learning_rate, epsilon, parameter_list, regularization, name, initial_accumulator_value, /)
  release: '1.7'
  applies: kind(initial_accumulator_value) in ('int', 'float')
  why: From 1.8 on, the name stood where initial_accumulator_value had been.
  new: helpers.Adagrad(learning_rate=learning_rate, epsilon=epsilon, parameter_list=parameter_list, regularization=regularization, name=name, initial_accumulator_value=initial_accumulator_value)
  example: |
    fluid.optimizer.Adagrad(0.1, 1e-6, paddle.nn.Linear(2, 2).parameters(), None, None, 0.5).initial_accumulator_value
  same_as: "0.5"

- old: fluid.optimizer.AdamOptimizer(learning_rate, beta1, beta2, epsilon, regularization, /, name=None, lazy_mode=False)
  release: '1.6'
  applies: kind(regularization) == 'regularizer'
  why: From 1.7 on, parameter_list stood where regularization had been.
  variants:
  - when: site.dynamic
    new: helpers.Adam(learning_rate=learning_rate, beta1=beta1, beta2=beta2, epsilon=epsilon, regularization=regularization, name=name, lazy_mode=lazy_mode)
    review: This is the 1.6 signature, and since 1.7 a dygraph optimizer needs its parameters; add parameter_list=model.parameters().
    unverified: It runs only after the marker is followed.
  - new: helpers.Adam(learning_rate=learning_rate, beta1=beta1, beta2=beta2, epsilon=epsilon, regularization=regularization, name=name, lazy_mode=lazy_mode)
    example: |
      paddle.enable_static()
      fluid.optimizer.Adam(0.1, 0.9, 0.99, 1e-8, fluid.regularizer.L1Decay(0.5)).regularization._coeff
    same_as: "0.5"

- old: fluid.optimizer.AdamOptimizer(learning_rate, beta1, beta2, epsilon, parameter_list, regularization, name, /, lazy_mode=False)
  release: '1.7'
  applies: kind(name) == 'str'
  why: From 1.8 on, grad_clip stood where the name had been.
  new: helpers.Adam(learning_rate=learning_rate, beta1=beta1, beta2=beta2, epsilon=epsilon, parameter_list=parameter_list, regularization=regularization, name=name, lazy_mode=lazy_mode)
  example: |
    fluid.optimizer.Adam(0.1, 0.9, 0.99, 1e-8, paddle.nn.Linear(2, 2).parameters(), None, 'main')._name
  same_as: "'main'"

- old: fluid.optimizer.AdamOptimizer(learning_rate, beta1, beta2, epsilon, parameter_list, regularization, name, lazy_mode, /)
  release: '1.7'
  applies: kind(lazy_mode) == 'bool'
  why: From 1.8 on, the name stood where lazy_mode had been.
  new: helpers.Adam(learning_rate=learning_rate, beta1=beta1, beta2=beta2, epsilon=epsilon, parameter_list=parameter_list, regularization=regularization, name=name, lazy_mode=lazy_mode)
  example: |
    fluid.optimizer.Adam(0.1, 0.9, 0.99, 1e-8, paddle.nn.Linear(2, 2).parameters(), None, None, True)._lazy_mode
  same_as: "True"

- old: fluid.optimizer.AdamaxOptimizer(learning_rate, beta1, beta2, epsilon, regularization, /, name=None)
  release: '1.6'
  applies: kind(regularization) == 'regularizer'
  why: From 1.7 on, parameter_list stood where regularization had been.
  variants:
  - when: site.dynamic
    new: helpers.Adamax(learning_rate=learning_rate, beta1=beta1, beta2=beta2, epsilon=epsilon, regularization=regularization, name=name)
    review: This is the 1.6 signature, and since 1.7 a dygraph optimizer needs its parameters; add parameter_list=model.parameters().
    unverified: It runs only after the marker is followed.
  - new: helpers.Adamax(learning_rate=learning_rate, beta1=beta1, beta2=beta2, epsilon=epsilon, regularization=regularization, name=name)
    example: |
      paddle.enable_static()
      fluid.optimizer.Adamax(0.1, 0.9, 0.99, 1e-8, fluid.regularizer.L1Decay(0.5)).regularization._coeff
    same_as: "0.5"

- old: fluid.optimizer.AdamaxOptimizer(learning_rate, beta1, beta2, epsilon, parameter_list, regularization, name, /)
  release: '1.7'
  applies: kind(name) == 'str'
  why: From 1.8 on, grad_clip stood where the name had been.
  new: helpers.Adamax(learning_rate=learning_rate, beta1=beta1, beta2=beta2, epsilon=epsilon, parameter_list=parameter_list, regularization=regularization, name=name)
  example: |
    fluid.optimizer.Adamax(0.1, 0.9, 0.99, 1e-8, paddle.nn.Linear(2, 2).parameters(), None, 'main')._name
  same_as: "'main'"

- old: fluid.optimizer.RMSPropOptimizer(learning_rate, rho, epsilon, momentum, centered, regularization, /, name=None)
  release: '1.6'
  applies: kind(regularization) == 'regularizer'
  why: From 1.7 on, parameter_list stood where regularization had been.
  variants:
  - when: site.dynamic
    new: helpers.RMSProp(learning_rate=learning_rate, rho=rho, epsilon=epsilon, momentum=momentum, centered=centered, regularization=regularization, name=name)
    review: This is the 1.6 signature, and since 1.7 a dygraph optimizer needs its parameters; add parameter_list=model.parameters().
    unverified: It runs only after the marker is followed.
  - new: helpers.RMSProp(learning_rate=learning_rate, rho=rho, epsilon=epsilon, momentum=momentum, centered=centered, regularization=regularization, name=name)
    example: |
      paddle.enable_static()
      fluid.optimizer.RMSProp(0.1, 0.9, 1e-6, 0.0, False, fluid.regularizer.L1Decay(0.5)).regularization._coeff
    same_as: "0.5"

- old: fluid.optimizer.RMSPropOptimizer(learning_rate, rho, epsilon, momentum, centered, parameter_list, regularization, name, /)
  release: '1.7'
  applies: kind(name) == 'str'
  why: From 1.8 on, grad_clip stood where the name had been.
  new: helpers.RMSProp(learning_rate=learning_rate, rho=rho, epsilon=epsilon, momentum=momentum, centered=centered, parameter_list=parameter_list, regularization=regularization, name=name)
  example: |
    fluid.optimizer.RMSProp(0.1, 0.9, 1e-6, 0.0, False, paddle.nn.Linear(2, 2).parameters(), None, 'main')._name
  same_as: "'main'"

- old: fluid.optimizer.AdadeltaOptimizer(learning_rate, epsilon, rho, regularization, /, name=None)
  release: '1.6'
  applies: kind(regularization) == 'regularizer'
  why: From 1.7 on, parameter_list stood where regularization had been.
  variants:
  - when: site.dynamic
    new: helpers.Adadelta(learning_rate=learning_rate, epsilon=epsilon, rho=rho, regularization=regularization, name=name)
    review: This is the 1.6 signature, and since 1.7 a dygraph optimizer needs its parameters; add parameter_list=model.parameters().
    unverified: It runs only after the marker is followed.
  - new: helpers.Adadelta(learning_rate=learning_rate, epsilon=epsilon, rho=rho, regularization=regularization, name=name)
    example: |
      paddle.enable_static()
      fluid.optimizer.Adadelta(0.1, 1e-6, 0.9, fluid.regularizer.L1Decay(0.5)).regularization._coeff
    same_as: "0.5"

- old: fluid.optimizer.AdadeltaOptimizer(learning_rate, epsilon, rho, parameter_list, regularization, name, /)
  release: '1.7'
  applies: kind(name) == 'str'
  why: From 1.8 on, grad_clip stood where the name had been.
  new: helpers.Adadelta(learning_rate=learning_rate, epsilon=epsilon, rho=rho, parameter_list=parameter_list, regularization=regularization, name=name)
  example: |
    fluid.optimizer.Adadelta(0.1, 1e-6, 0.9, paddle.nn.Linear(2, 2).parameters(), None, 'main')._name
  same_as: "'main'"

- old: fluid.optimizer.DecayedAdagradOptimizer(learning_rate, decay, epsilon, regularization, /, name=None)
  release: '1.6'
  applies: kind(regularization) == 'regularizer'
  why: From 1.7 on, parameter_list stood where regularization had been.
  variants:
  - when: site.dynamic
    new: helpers.DecayedAdagrad(learning_rate=learning_rate, decay=decay, epsilon=epsilon, regularization=regularization, name=name)
    review: This is the 1.6 signature, and since 1.7 a dygraph optimizer needs its parameters; add parameter_list=model.parameters().
    unverified: It runs only after the marker is followed.
  - new: helpers.DecayedAdagrad(learning_rate=learning_rate, decay=decay, epsilon=epsilon, regularization=regularization, name=name)
    example: |
      paddle.enable_static()
      fluid.optimizer.DecayedAdagrad(0.1, 0.9, 1e-6, fluid.regularizer.L1Decay(0.5)).regularization._coeff
    same_as: "0.5"

- old: fluid.optimizer.DecayedAdagradOptimizer(learning_rate, decay, epsilon, parameter_list, regularization, name, /)
  release: '1.7'
  applies: kind(name) == 'str'
  why: From 1.8 on, grad_clip stood where the name had been.
  new: helpers.DecayedAdagrad(learning_rate=learning_rate, decay=decay, epsilon=epsilon, parameter_list=parameter_list, regularization=regularization, name=name)
  example: |
    fluid.optimizer.DecayedAdagrad(0.1, 0.9, 1e-6, paddle.nn.Linear(2, 2).parameters(), None, 'main')._name
  same_as: "'main'"

- old: fluid.optimizer.FtrlOptimizer(learning_rate, l1, l2, lr_power, regularization, /, name=None)
  release: '1.6'
  applies: kind(regularization) == 'regularizer'
  why: From 1.7 on, parameter_list stood where regularization had been.
  variants:
  - when: site.dynamic
    new: helpers.Ftrl(learning_rate=learning_rate, l1=l1, l2=l2, lr_power=lr_power, regularization=regularization, name=name)
    review: This is the 1.6 signature, and since 1.7 a dygraph optimizer needs its parameters; add parameter_list=model.parameters().
    unverified: It runs only after the marker is followed.
  - new: helpers.Ftrl(learning_rate=learning_rate, l1=l1, l2=l2, lr_power=lr_power, regularization=regularization, name=name)
    example: |
      paddle.enable_static()
      fluid.optimizer.Ftrl(0.1, 0.0, 0.0, -0.5, fluid.regularizer.L1Decay(0.5)).regularization._coeff
    same_as: "0.5"

- old: fluid.optimizer.FtrlOptimizer(learning_rate, l1, l2, lr_power, parameter_list, regularization, name, /)
  release: '1.7'
  applies: kind(name) == 'str'
  why: From 1.8 on, grad_clip stood where the name had been.
  new: helpers.Ftrl(learning_rate=learning_rate, l1=l1, l2=l2, lr_power=lr_power, parameter_list=parameter_list, regularization=regularization, name=name)
  example: |
    fluid.optimizer.Ftrl(0.1, 0.0, 0.0, -0.5, paddle.nn.Linear(2, 2).parameters(), None, 'main')._name
  same_as: "'main'"

- old: fluid.optimizer.LarsMomentumOptimizer(learning_rate, momentum, lars_coeff, lars_weight_decay, regularization, /, name=None)
  release: '1.6'
  applies: kind(regularization) == 'regularizer'
  why: From 1.7 on, parameter_list stood where regularization had been.
  variants:
  - when: site.dynamic
    new: helpers.LarsMomentum(learning_rate=learning_rate, momentum=momentum, lars_coeff=lars_coeff, lars_weight_decay=lars_weight_decay, regularization=regularization, name=name)
    review: This is the 1.6 signature, and since 1.7 a dygraph optimizer needs its parameters; add parameter_list=model.parameters().
    unverified: It runs only after the marker is followed.
  - new: helpers.LarsMomentum(learning_rate=learning_rate, momentum=momentum, lars_coeff=lars_coeff, lars_weight_decay=lars_weight_decay, regularization=regularization, name=name)
    example: |
      paddle.enable_static()
      fluid.optimizer.LarsMomentum(0.1, 0.9, 0.001, 0.0005, fluid.regularizer.L1Decay(0.5)).regularization._coeff
    same_as: "0.5"

- old: fluid.optimizer.LarsMomentumOptimizer(learning_rate, momentum, lars_coeff, lars_weight_decay, parameter_list, regularization, name, /)
  release: '1.7'
  applies: kind(name) == 'str'
  why: From 1.8 on, grad_clip stood where the name had been.
  new: helpers.LarsMomentum(learning_rate=learning_rate, momentum=momentum, lars_coeff=lars_coeff, lars_weight_decay=lars_weight_decay, parameter_list=parameter_list, regularization=regularization, name=name)
  example: |
    fluid.optimizer.LarsMomentum(0.1, 0.9, 0.001, 0.0005, paddle.nn.Linear(2, 2).parameters(), None, 'main')._name
  same_as: "'main'"

- old: fluid.optimizer.LambOptimizer(learning_rate, lamb_weight_decay, beta1, beta2, epsilon, regularization, /, exclude_from_weight_decay_fn=None, name=None)
  release: '1.6'
  applies: kind(regularization) == 'regularizer'
  why: From 1.7 on, parameter_list stood where regularization had been.
  variants:
  - when: site.dynamic
    new: helpers.Lamb(learning_rate=learning_rate, lamb_weight_decay=lamb_weight_decay, beta1=beta1, beta2=beta2, epsilon=epsilon, regularization=regularization, exclude_from_weight_decay_fn=exclude_from_weight_decay_fn, name=name)
    review: This is the 1.6 signature, and since 1.7 a dygraph optimizer needs its parameters; add parameter_list=model.parameters().
    unverified: It runs only after the marker is followed.
  - new: helpers.Lamb(learning_rate=learning_rate, lamb_weight_decay=lamb_weight_decay, beta1=beta1, beta2=beta2, epsilon=epsilon, regularization=regularization, exclude_from_weight_decay_fn=exclude_from_weight_decay_fn, name=name)
    example: |
      paddle.enable_static()
      fluid.optimizer.Lamb(0.1, 0.01, 0.9, 0.99, 1e-6, fluid.regularizer.L1Decay(0.5)).regularization._coeff
    same_as: "0.5"

- old: fluid.optimizer.LambOptimizer(learning_rate, lamb_weight_decay, beta1, beta2, epsilon, parameter_list, regularization, exclude_from_weight_decay_fn, /, name=None)
  release: '1.7'
  applies: kind(exclude_from_weight_decay_fn) == 'function'
  why: From 1.8 on, grad_clip stood where exclude_from_weight_decay_fn had been.
  new: helpers.Lamb(learning_rate=learning_rate, lamb_weight_decay=lamb_weight_decay, beta1=beta1, beta2=beta2, epsilon=epsilon, parameter_list=parameter_list, regularization=regularization, exclude_from_weight_decay_fn=exclude_from_weight_decay_fn, name=name)
  example: |
    fluid.optimizer.Lamb(0.1, 0.01, 0.9, 0.99, 1e-6, paddle.nn.Linear(2, 2).parameters(), None, lambda weight: True)._grad_clip is None
  same_as: "True"

- old: fluid.optimizer.LambOptimizer(learning_rate, lamb_weight_decay, beta1, beta2, epsilon, parameter_list, regularization, exclude_from_weight_decay_fn, name, /)
  release: '1.7'
  applies: kind(name) == 'str'
  why: From 1.8 on, exclude_from_weight_decay_fn stood where the name had been.
  new: helpers.Lamb(learning_rate=learning_rate, lamb_weight_decay=lamb_weight_decay, beta1=beta1, beta2=beta2, epsilon=epsilon, parameter_list=parameter_list, regularization=regularization, exclude_from_weight_decay_fn=exclude_from_weight_decay_fn, name=name)
  example: |
    fluid.optimizer.Lamb(0.1, 0.01, 0.9, 0.99, 1e-6, paddle.nn.Linear(2, 2).parameters(), None, None, 'main')._name
  same_as: "'main'"
