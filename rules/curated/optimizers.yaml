# A current optimizer is the same unless its rate is a graph variable.

- old: fluid.optimizer
  why: A class that is chosen by name at run time must keep its 1.x name and signature.
  members: [
    SGD, SGDOptimizer, Momentum, MomentumOptimizer, Adagrad, AdagradOptimizer, Adam, AdamOptimizer, Adamax,
    AdamaxOptimizer, RMSProp, RMSPropOptimizer, Adadelta, AdadeltaOptimizer, DecayedAdagrad, DecayedAdagradOptimizer,
    Ftrl, FtrlOptimizer, LarsMomentum, LarsMomentumOptimizer, Lamb, LambOptimizer, Dpsgd, DpsgdOptimizer, Optimizer,
    ModelAverage, ExponentialMovingAverage, LookaheadOptimizer, RecomputeOptimizer]

- old: fluid.optimizer.Optimizer(learning_rate, parameter_list=None, regularization=None, grad_clip=None, name=None)
  why: The keywords changed, a graph variable is refused as the rate, and some methods were removed.
  type: paddle.optimizer.Optimizer
  new: helpers.Optimizer
  example: |
    class SignDescent(fluid.optimizer.Optimizer):
        def _append_optimize_op(self, block, pair):
            fluid.layers.assign(pair[0] - fluid.layers.sign(pair[1]) * self._create_param_lr(pair), pair[0])

    loss = fluid.layers.mean(fluid.layers.square(fluid.layers.fc(fed(4, 3), 2)))
    optimizer = SignDescent(0.1, regularization=fluid.regularizer.L2Decay(0.5))
    optimizer.minimize(loss)
    fluid.default_main_program().all_parameters(), isinstance(optimizer, fluid.optimizer.Optimizer)

- old: fluid.optimizer.SGDOptimizer(learning_rate, parameter_list=None, regularization=None, grad_clip=None, name=None)
  why: The keywords changed, and a graph variable is refused as the rate.
  type: paddle.optimizer.SGD
  variants:
  - when: site.dynamic and parameter_list is None and not uses('mode test')
    new: helpers.SGD
    unverified: Paddle 1.8.5 requires parameter_list in dygraph mode; until 1.7 an optimizer updated every parameter.
  - when: site.dynamic or site.static and parameter_list is None and always(kind(learning_rate) == 'float')
    new: paddle.optimizer.SGD(learning_rate=learning_rate, parameters=parameter_list, weight_decay=regularization, grad_clip=grad_clip, name=name)
    example: |
      net = filled(fluid.dygraph.Linear(3, 2))
      optimizer = fluid.optimizer.SGD(0.1, net.parameters(), fluid.regularizer.L1Decay(0.1))
      for _ in range(5):
          loss = fluid.layers.reduce_mean(fluid.layers.square(net(const(array(4, 3)))))
          loss.backward()
          optimizer.minimize(loss)
          net.clear_gradients()
      net
  - new: helpers.SGD
    example: |
      loss = fluid.layers.mean(fluid.layers.square(fluid.layers.fc(fed(4, 3), 2)))
      fluid.optimizer.SGD(fluid.layers.exponential_decay(0.1, 2, 0.5)).minimize(loss)
      fluid.default_main_program().all_parameters()

- old: fluid.optimizer.SGDOptimizer(learning_rate, parameter_list=None, regularization=None, grad_clip=None, name=None)
  release: 2.x
  applies: era >= '2.0'
  why: The keywords changed, and a graph variable is refused as the rate.
  type: paddle.optimizer.SGD
  variants:
  - when: site.dynamic or kind(learning_rate) in ('float', 'schedule')
    new: paddle.optimizer.SGD(learning_rate=learning_rate, parameters=parameter_list, weight_decay=regularization, grad_clip=grad_clip, name=name)
    example: |
      weight = paddle.create_parameter([2], 'float32', default_initializer=paddle.nn.initializer.Constant(0.5))
      optimizer = fluid.optimizer.SGD(0.1, parameter_list=[weight])
      for _ in range(5):
          loss = (weight * weight).sum()
          loss.backward()
          optimizer.minimize(loss)
      weight.numpy()
    same_as: |
      weight = paddle.create_parameter([2], 'float32', default_initializer=paddle.nn.initializer.Constant(0.5))
      optimizer = paddle.optimizer.SGD(0.1, parameters=[weight])
      for _ in range(5):
          loss = (weight * weight).sum()
          loss.backward()
          optimizer.minimize(loss)
      weight.numpy()
  - new: helpers.build_optimizer(paddle.optimizer.SGD, learning_rate=learning_rate, parameters=parameter_list, weight_decay=regularization, grad_clip=grad_clip, name=name)
    example: |
      paddle.enable_static()
      weight = paddle.static.create_parameter([2], 'float32', default_initializer=paddle.nn.initializer.Constant(0.5))
      fluid.optimizer.SGD(paddle.full([1], 0.1)).minimize(paddle.mean(weight * weight))
      executor = paddle.static.Executor()
      executor.run(paddle.static.default_startup_program())
      [executor.run(fetch_list=[weight]) for _ in range(5)]
    same_as: |
      paddle.enable_static()
      weight = paddle.static.create_parameter([2], 'float32', default_initializer=paddle.nn.initializer.Constant(0.5))
      paddle.optimizer.SGD(0.1).minimize(paddle.mean(weight * weight))
      executor = paddle.static.Executor()
      executor.run(paddle.static.default_startup_program())
      [executor.run(fetch_list=[weight]) for _ in range(5)]

- old: fluid.optimizer.MomentumOptimizer(learning_rate, momentum, parameter_list=None, use_nesterov=False, regularization=None, grad_clip=None, name=None)
  why: The keywords changed, and a graph variable is refused as the rate.
  type: paddle.optimizer.Momentum
  variants:
  - when: site.dynamic and parameter_list is None and not uses('mode test')
    new: helpers.Momentum
    unverified: Paddle 1.8.5 requires parameter_list in dygraph mode; until 1.7 an optimizer updated every parameter.
  # Momentum folds an L2 penalty into its kernel, so the attribute no longer shows or sets it.
  - when: (site.dynamic or site.static and parameter_list is None and always(kind(learning_rate) == 'float')) and not uses('regularization')
    new: paddle.optimizer.Momentum(learning_rate=learning_rate, momentum=momentum, parameters=parameter_list, use_nesterov=use_nesterov, weight_decay=regularization, grad_clip=grad_clip, name=name)
    example: |
      net = filled(fluid.dygraph.Linear(3, 2))
      optimizer = fluid.optimizer.Momentum(0.1, 0.8, net.parameters(), True, fluid.regularizer.L2Decay(0.1))
      for _ in range(5):
          loss = fluid.layers.reduce_mean(fluid.layers.square(net(const(array(4, 3)))))
          loss.backward()
          optimizer.minimize(loss)
          net.clear_gradients()
      net
  - new: helpers.Momentum
    example: |
      loss = fluid.layers.mean(fluid.layers.square(fluid.layers.fc(fed(4, 3), 2)))
      fluid.optimizer.Momentum(fluid.layers.exponential_decay(0.1, 2, 0.5), 0.8).minimize(loss)
      fluid.default_main_program().all_parameters()

- old: fluid.optimizer.MomentumOptimizer(learning_rate, momentum, parameter_list=None, use_nesterov=False, regularization=None, grad_clip=None, name=None)
  release: 2.x
  applies: era >= '2.0'
  why: The keywords changed, and a graph variable is refused as the rate.
  type: paddle.optimizer.Momentum
  variants:
  - when: site.dynamic or kind(learning_rate) in ('float', 'schedule')
    new: paddle.optimizer.Momentum(learning_rate=learning_rate, momentum=momentum, parameters=parameter_list, use_nesterov=use_nesterov, weight_decay=regularization, grad_clip=grad_clip, name=name)
    example: |
      weight = paddle.create_parameter([2], 'float32', default_initializer=paddle.nn.initializer.Constant(0.5))
      optimizer = fluid.optimizer.Momentum(0.1, 0.8, parameter_list=[weight])
      for _ in range(5):
          loss = (weight * weight).sum()
          loss.backward()
          optimizer.minimize(loss)
      weight.numpy()
    same_as: |
      weight = paddle.create_parameter([2], 'float32', default_initializer=paddle.nn.initializer.Constant(0.5))
      optimizer = paddle.optimizer.Momentum(0.1, 0.8, parameters=[weight])
      for _ in range(5):
          loss = (weight * weight).sum()
          loss.backward()
          optimizer.minimize(loss)
      weight.numpy()
  - new: helpers.build_optimizer(paddle.optimizer.Momentum, learning_rate=learning_rate, momentum=momentum, parameters=parameter_list, use_nesterov=use_nesterov, weight_decay=regularization, grad_clip=grad_clip, name=name)
    example: |
      paddle.enable_static()
      weight = paddle.static.create_parameter([2], 'float32', default_initializer=paddle.nn.initializer.Constant(0.5))
      fluid.optimizer.Momentum(paddle.full([1], 0.1), 0.8).minimize(paddle.mean(weight * weight))
      executor = paddle.static.Executor()
      executor.run(paddle.static.default_startup_program())
      [executor.run(fetch_list=[weight]) for _ in range(5)]
    same_as: |
      paddle.enable_static()
      weight = paddle.static.create_parameter([2], 'float32', default_initializer=paddle.nn.initializer.Constant(0.5))
      paddle.optimizer.Momentum(0.1, 0.8).minimize(paddle.mean(weight * weight))
      executor = paddle.static.Executor()
      executor.run(paddle.static.default_startup_program())
      [executor.run(fetch_list=[weight]) for _ in range(5)]

- old: fluid.optimizer.AdagradOptimizer(learning_rate, epsilon=1e-06, parameter_list=None, regularization=None, grad_clip=None, name=None, initial_accumulator_value=0.0)
  why: The keywords changed, and a graph variable is refused as the rate.
  type: paddle.optimizer.Adagrad
  variants:
  - when: site.dynamic and parameter_list is None and not uses('mode test')
    new: helpers.Adagrad
    unverified: Paddle 1.8.5 requires parameter_list in dygraph mode; until 1.7 an optimizer updated every parameter.
  - when: site.dynamic or site.static and parameter_list is None and always(kind(learning_rate) == 'float')
    new: paddle.optimizer.Adagrad(learning_rate=learning_rate, epsilon=epsilon, parameters=parameter_list, weight_decay=regularization, grad_clip=grad_clip, name=name, initial_accumulator_value=initial_accumulator_value)
    example: |
      net = filled(fluid.dygraph.Linear(3, 2))
      optimizer = fluid.optimizer.Adagrad(0.1, 0.01, net.parameters(), initial_accumulator_value=0.5)
      for _ in range(5):
          loss = fluid.layers.reduce_mean(fluid.layers.square(net(const(array(4, 3)))))
          loss.backward()
          optimizer.minimize(loss)
          net.clear_gradients()
      net
  - new: helpers.Adagrad
    example: |
      loss = fluid.layers.mean(fluid.layers.square(fluid.layers.fc(fed(4, 3), 2)))
      fluid.optimizer.Adagrad(fluid.layers.exponential_decay(0.1, 2, 0.5)).minimize(loss)
      fluid.default_main_program().all_parameters()

- old: fluid.optimizer.AdagradOptimizer(learning_rate, epsilon=1e-06, parameter_list=None, regularization=None, grad_clip=None, name=None, initial_accumulator_value=0.0)
  release: 2.x
  applies: era >= '2.0'
  why: The keywords changed, and a graph variable is refused as the rate.
  type: paddle.optimizer.Adagrad
  variants:
  - when: site.dynamic or kind(learning_rate) in ('float', 'schedule')
    new: paddle.optimizer.Adagrad(learning_rate=learning_rate, epsilon=epsilon, parameters=parameter_list, weight_decay=regularization, grad_clip=grad_clip, name=name, initial_accumulator_value=initial_accumulator_value)
    example: |
      weight = paddle.create_parameter([2], 'float32', default_initializer=paddle.nn.initializer.Constant(0.5))
      optimizer = fluid.optimizer.Adagrad(0.1, parameter_list=[weight])
      for _ in range(5):
          loss = (weight * weight).sum()
          loss.backward()
          optimizer.minimize(loss)
      weight.numpy()
    same_as: |
      weight = paddle.create_parameter([2], 'float32', default_initializer=paddle.nn.initializer.Constant(0.5))
      optimizer = paddle.optimizer.Adagrad(0.1, parameters=[weight])
      for _ in range(5):
          loss = (weight * weight).sum()
          loss.backward()
          optimizer.minimize(loss)
      weight.numpy()
  - new: helpers.build_optimizer(paddle.optimizer.Adagrad, learning_rate=learning_rate, epsilon=epsilon, parameters=parameter_list, weight_decay=regularization, grad_clip=grad_clip, name=name, initial_accumulator_value=initial_accumulator_value)
    example: |
      paddle.enable_static()
      weight = paddle.static.create_parameter([2], 'float32', default_initializer=paddle.nn.initializer.Constant(0.5))
      fluid.optimizer.Adagrad(paddle.full([1], 0.1)).minimize(paddle.mean(weight * weight))
      executor = paddle.static.Executor()
      executor.run(paddle.static.default_startup_program())
      [executor.run(fetch_list=[weight]) for _ in range(5)]
    same_as: |
      paddle.enable_static()
      weight = paddle.static.create_parameter([2], 'float32', default_initializer=paddle.nn.initializer.Constant(0.5))
      paddle.optimizer.Adagrad(0.1).minimize(paddle.mean(weight * weight))
      executor = paddle.static.Executor()
      executor.run(paddle.static.default_startup_program())
      [executor.run(fetch_list=[weight]) for _ in range(5)]

- old: fluid.optimizer.AdamaxOptimizer(learning_rate=0.001, beta1=0.9, beta2=0.999, epsilon=1e-08, parameter_list=None, regularization=None, grad_clip=None, name=None)
  why: The keywords changed, and a graph variable is refused as the rate.
  type: paddle.optimizer.Adamax
  variants:
  - when: site.dynamic and parameter_list is None and not uses('mode test')
    new: helpers.Adamax
    unverified: Paddle 1.8.5 requires parameter_list in dygraph mode; until 1.7 an optimizer updated every parameter.
  - when: site.dynamic or site.static and parameter_list is None and always(kind(learning_rate) == 'float')
    new: paddle.optimizer.Adamax(learning_rate=learning_rate, beta1=beta1, beta2=beta2, epsilon=epsilon, parameters=parameter_list, weight_decay=regularization, grad_clip=grad_clip, name=name)
    example: |
      net = filled(fluid.dygraph.Linear(3, 2))
      optimizer = fluid.optimizer.Adamax(0.1, 0.8, 0.9, 0.01, net.parameters())
      for _ in range(5):
          loss = fluid.layers.reduce_mean(fluid.layers.square(net(const(array(4, 3)))))
          loss.backward()
          optimizer.minimize(loss)
          net.clear_gradients()
      net
  - new: helpers.Adamax
    example: |
      loss = fluid.layers.mean(fluid.layers.square(fluid.layers.fc(fed(4, 3), 2)))
      fluid.optimizer.Adamax(fluid.layers.exponential_decay(0.1, 2, 0.5)).minimize(loss)
      fluid.default_main_program().all_parameters()

- old: fluid.optimizer.AdamaxOptimizer(learning_rate=0.001, beta1=0.9, beta2=0.999, epsilon=1e-08, parameter_list=None, regularization=None, grad_clip=None, name=None)
  release: 2.x
  applies: era >= '2.0'
  why: The keywords changed, and a graph variable is refused as the rate.
  type: paddle.optimizer.Adamax
  variants:
  - when: site.dynamic or kind(learning_rate) in ('float', 'schedule')
    new: paddle.optimizer.Adamax(learning_rate=learning_rate, beta1=beta1, beta2=beta2, epsilon=epsilon, parameters=parameter_list, weight_decay=regularization, grad_clip=grad_clip, name=name)
    example: |
      weight = paddle.create_parameter([2], 'float32', default_initializer=paddle.nn.initializer.Constant(0.5))
      optimizer = fluid.optimizer.Adamax(0.1, parameter_list=[weight])
      for _ in range(5):
          loss = (weight * weight).sum()
          loss.backward()
          optimizer.minimize(loss)
      weight.numpy()
    same_as: |
      weight = paddle.create_parameter([2], 'float32', default_initializer=paddle.nn.initializer.Constant(0.5))
      optimizer = paddle.optimizer.Adamax(0.1, parameters=[weight])
      for _ in range(5):
          loss = (weight * weight).sum()
          loss.backward()
          optimizer.minimize(loss)
      weight.numpy()
  - new: helpers.build_optimizer(paddle.optimizer.Adamax, learning_rate=learning_rate, beta1=beta1, beta2=beta2, epsilon=epsilon, parameters=parameter_list, weight_decay=regularization, grad_clip=grad_clip, name=name)
    example: |
      paddle.enable_static()
      weight = paddle.static.create_parameter([2], 'float32', default_initializer=paddle.nn.initializer.Constant(0.5))
      fluid.optimizer.Adamax(paddle.full([1], 0.1)).minimize(paddle.mean(weight * weight))
      executor = paddle.static.Executor()
      executor.run(paddle.static.default_startup_program())
      [executor.run(fetch_list=[weight]) for _ in range(5)]
    same_as: |
      paddle.enable_static()
      weight = paddle.static.create_parameter([2], 'float32', default_initializer=paddle.nn.initializer.Constant(0.5))
      paddle.optimizer.Adamax(0.1).minimize(paddle.mean(weight * weight))
      executor = paddle.static.Executor()
      executor.run(paddle.static.default_startup_program())
      [executor.run(fetch_list=[weight]) for _ in range(5)]

- old: fluid.optimizer.RMSPropOptimizer(learning_rate, rho=0.95, epsilon=1e-06, momentum=0.0, centered=False, parameter_list=None, regularization=None, grad_clip=None, name=None)
  why: The keywords changed, and a graph variable is refused as the rate.
  type: paddle.optimizer.RMSProp
  variants:
  - when: site.dynamic and parameter_list is None and not uses('mode test')
    new: helpers.RMSProp
    unverified: Paddle 1.8.5 requires parameter_list in dygraph mode; until 1.7 an optimizer updated every parameter.
  - when: site.dynamic or site.static and parameter_list is None and always(kind(learning_rate) == 'float')
    new: paddle.optimizer.RMSProp(learning_rate=learning_rate, rho=rho, epsilon=epsilon, momentum=momentum, centered=centered, parameters=parameter_list, weight_decay=regularization, grad_clip=grad_clip, name=name)
    example: |
      net = filled(fluid.dygraph.Linear(3, 2))
      optimizer = fluid.optimizer.RMSProp(0.1, 0.8, 0.01, 0.5, True, net.parameters())
      for _ in range(5):
          loss = fluid.layers.reduce_mean(fluid.layers.square(net(const(array(4, 3)))))
          loss.backward()
          optimizer.minimize(loss)
          net.clear_gradients()
      net
  - new: helpers.RMSProp
    example: |
      loss = fluid.layers.mean(fluid.layers.square(fluid.layers.fc(fed(4, 3), 2)))
      fluid.optimizer.RMSProp(fluid.layers.exponential_decay(0.1, 2, 0.5)).minimize(loss)
      fluid.default_main_program().all_parameters()

- old: fluid.optimizer.RMSPropOptimizer(learning_rate, rho=0.95, epsilon=1e-06, momentum=0.0, centered=False, parameter_list=None, regularization=None, grad_clip=None, name=None)
  release: 2.x
  applies: era >= '2.0'
  why: The keywords changed, and a graph variable is refused as the rate.
  type: paddle.optimizer.RMSProp
  variants:
  - when: site.dynamic or kind(learning_rate) in ('float', 'schedule')
    new: paddle.optimizer.RMSProp(learning_rate=learning_rate, rho=rho, epsilon=epsilon, momentum=momentum, centered=centered, parameters=parameter_list, weight_decay=regularization, grad_clip=grad_clip, name=name)
    example: |
      weight = paddle.create_parameter([2], 'float32', default_initializer=paddle.nn.initializer.Constant(0.5))
      optimizer = fluid.optimizer.RMSProp(0.1, parameter_list=[weight])
      for _ in range(5):
          loss = (weight * weight).sum()
          loss.backward()
          optimizer.minimize(loss)
      weight.numpy()
    same_as: |
      weight = paddle.create_parameter([2], 'float32', default_initializer=paddle.nn.initializer.Constant(0.5))
      optimizer = paddle.optimizer.RMSProp(0.1, parameters=[weight])
      for _ in range(5):
          loss = (weight * weight).sum()
          loss.backward()
          optimizer.minimize(loss)
      weight.numpy()
  - new: helpers.build_optimizer(paddle.optimizer.RMSProp, learning_rate=learning_rate, rho=rho, epsilon=epsilon, momentum=momentum, centered=centered, parameters=parameter_list, weight_decay=regularization, grad_clip=grad_clip, name=name)
    example: |
      paddle.enable_static()
      weight = paddle.static.create_parameter([2], 'float32', default_initializer=paddle.nn.initializer.Constant(0.5))
      fluid.optimizer.RMSProp(paddle.full([1], 0.1)).minimize(paddle.mean(weight * weight))
      executor = paddle.static.Executor()
      executor.run(paddle.static.default_startup_program())
      [executor.run(fetch_list=[weight]) for _ in range(5)]
    same_as: |
      paddle.enable_static()
      weight = paddle.static.create_parameter([2], 'float32', default_initializer=paddle.nn.initializer.Constant(0.5))
      paddle.optimizer.RMSProp(0.1).minimize(paddle.mean(weight * weight))
      executor = paddle.static.Executor()
      executor.run(paddle.static.default_startup_program())
      [executor.run(fetch_list=[weight]) for _ in range(5)]

- old: fluid.optimizer.AdamOptimizer(learning_rate=0.001, beta1=0.9, beta2=0.999, epsilon=1e-08, parameter_list=None, regularization=None, grad_clip=None, name=None, lazy_mode=False)
  why: Epsilon is now added after the bias correction, so small gradients take larger steps, even at its default.
  type: paddle.optimizer.Adam
  variants:
  - when: site.dynamic and parameter_list is None and not uses('mode test')
    new: helpers.Adam
    unverified: Paddle 1.8.5 requires parameter_list in dygraph mode; until 1.7 an optimizer updated every parameter.
  - when: site.dynamic or site.static and parameter_list is None and always(kind(learning_rate) == 'float')
    native: >-
      Adam adds epsilon after the bias correction, so gradients near epsilon take larger steps early in training. On the
      CPU, the correction of a sparse gradient may be one step apart.
    new: paddle.optimizer.Adam(learning_rate=learning_rate, beta1=beta1, beta2=beta2, epsilon=epsilon, parameters=parameter_list, weight_decay=regularization, grad_clip=grad_clip, name=name, lazy_mode=lazy_mode)
    example: |
      net = filled(fluid.dygraph.Linear(3, 2))
      optimizer = fluid.optimizer.Adam(0.1, parameter_list=net.parameters())
      for _ in range(5):
          loss = fluid.layers.reduce_mean(fluid.layers.square(net(const(array(4, 3)))))
          loss.backward()
          optimizer.minimize(loss)
          net.clear_gradients()
      net
  - new: helpers.Adam
    example: |
      net = filled(fluid.dygraph.Linear(3, 2))
      optimizer = fluid.optimizer.Adam(0.1, 0.8, 0.9, 0.01, net.parameters())
      for _ in range(5):
          loss = fluid.layers.reduce_mean(fluid.layers.square(net(const(array(4, 3)))))
          loss.backward()
          optimizer.minimize(loss)
          net.clear_gradients()
      net

- old: fluid.optimizer.AdamOptimizer(learning_rate=0.001, beta1=0.9, beta2=0.999, epsilon=1e-08, parameter_list=None, regularization=None, grad_clip=None, name=None, lazy_mode=False)
  release: 2.x
  applies: era >= '2.0'
  why: The keywords changed, and a graph variable is refused as the rate.
  type: paddle.optimizer.Adam
  variants:
  - when: site.dynamic or kind(learning_rate) in ('float', 'schedule')
    new: paddle.optimizer.Adam(learning_rate=learning_rate, beta1=beta1, beta2=beta2, epsilon=epsilon, parameters=parameter_list, weight_decay=regularization, grad_clip=grad_clip, name=name, lazy_mode=lazy_mode)
    example: |
      weight = paddle.create_parameter([2], 'float32', default_initializer=paddle.nn.initializer.Constant(0.5))
      optimizer = fluid.optimizer.Adam(0.1, parameter_list=[weight])
      for _ in range(5):
          loss = (weight * weight).sum()
          loss.backward()
          optimizer.minimize(loss)
      weight.numpy()
    same_as: |
      weight = paddle.create_parameter([2], 'float32', default_initializer=paddle.nn.initializer.Constant(0.5))
      optimizer = paddle.optimizer.Adam(0.1, parameters=[weight])
      for _ in range(5):
          loss = (weight * weight).sum()
          loss.backward()
          optimizer.minimize(loss)
      weight.numpy()
  - new: helpers.build_optimizer(paddle.optimizer.Adam, learning_rate=learning_rate, beta1=beta1, beta2=beta2, epsilon=epsilon, parameters=parameter_list, weight_decay=regularization, grad_clip=grad_clip, name=name, lazy_mode=lazy_mode)
    example: |
      paddle.enable_static()
      weight = paddle.static.create_parameter([2], 'float32', default_initializer=paddle.nn.initializer.Constant(0.5))
      fluid.optimizer.Adam(paddle.full([1], 0.1)).minimize(paddle.mean(weight * weight))
      executor = paddle.static.Executor()
      executor.run(paddle.static.default_startup_program())
      [executor.run(fetch_list=[weight]) for _ in range(5)]
    same_as: |
      paddle.enable_static()
      weight = paddle.static.create_parameter([2], 'float32', default_initializer=paddle.nn.initializer.Constant(0.5))
      paddle.optimizer.Adam(0.1).minimize(paddle.mean(weight * weight))
      executor = paddle.static.Executor()
      executor.run(paddle.static.default_startup_program())
      [executor.run(fetch_list=[weight]) for _ in range(5)]

- old: fluid.optimizer.AdadeltaOptimizer(learning_rate, epsilon=1e-06, rho=0.95, parameter_list=None, regularization=None, grad_clip=None, name=None)
  why: It ignored its rate and stepped with the already updated average of squared steps.
  variants:
  - when: era >= '2.0'
    new: helpers.Adadelta
    review: This uses the 1.8 update rule and overwrites gradients in backward(), which may differ from 2.x; compare the losses.
    unverified: Needs Paddle 2.0 to 2.4.
  - new: helpers.Adadelta
    example: |
      net = filled(fluid.dygraph.Linear(3, 2))
      optimizer = fluid.optimizer.Adadelta(0.1, 0.01, 0.8, net.parameters())
      for _ in range(5):
          loss = fluid.layers.reduce_mean(fluid.layers.square(net(const(array(4, 3)))))
          loss.backward()
          optimizer.minimize(loss)
          net.clear_gradients()
      net

- old: fluid.optimizer.DecayedAdagradOptimizer(learning_rate, decay=0.95, epsilon=1e-06, parameter_list=None, regularization=None, grad_clip=None, name=None)
  why: Paddle has no such optimizer now; RMSProp adds epsilon under the root.
  variants:
  - when: era >= '2.0'
    new: helpers.DecayedAdagrad
    review: This uses the 1.8 update rule and overwrites gradients in backward(), which may differ from 2.x; compare the losses.
    unverified: Needs Paddle 2.0 to 2.4.
  - new: helpers.DecayedAdagrad
    example: |
      net = filled(fluid.dygraph.Linear(3, 2))
      optimizer = fluid.optimizer.DecayedAdagrad(0.1, 0.8, 0.01, net.parameters())
      for _ in range(5):
          loss = fluid.layers.reduce_mean(fluid.layers.square(net(const(array(4, 3)))))
          loss.backward()
          optimizer.minimize(loss)
          net.clear_gradients()
      net

- old: fluid.optimizer.FtrlOptimizer(learning_rate, l1=0.0, l2=0.0, lr_power=-0.5, parameter_list=None, regularization=None, grad_clip=None, name=None)
  why: Paddle has no such optimizer now.
  variants:
  - when: era >= '2.0'
    new: helpers.Ftrl
    review: This uses the 1.8 update rule and overwrites gradients in backward(), which may differ from 2.x; compare the losses.
    unverified: Needs Paddle 2.0 to 2.4.
  - new: helpers.Ftrl
    example: |
      net = filled(fluid.dygraph.Linear(3, 2))
      optimizer = fluid.optimizer.Ftrl(0.1, 0.05, 0.2, parameter_list=net.parameters())
      for _ in range(5):
          loss = fluid.layers.reduce_mean(fluid.layers.square(net(const(array(4, 3)))))
          loss.backward()
          optimizer.minimize(loss)
          net.clear_gradients()
      net

- old: fluid.optimizer.LarsMomentumOptimizer(learning_rate, momentum, lars_coeff=0.001, lars_weight_decay=0.0005, parameter_list=None, regularization=None, grad_clip=None, name=None)
  why: Paddle has no public optimizer of this kind now.
  variants:
  - when: era >= '2.0'
    new: helpers.LarsMomentum
    review: This uses the 1.8 update rule and overwrites gradients in backward(), which may differ from 2.x; compare the losses.
    unverified: Needs Paddle 2.0 to 2.4.
  - new: helpers.LarsMomentum
    example: |
      net = filled(fluid.dygraph.Linear(3, 2))
      optimizer = fluid.optimizer.LarsMomentum(0.1, 0.9, 0.5, 0.1, net.parameters())
      for _ in range(5):
          loss = fluid.layers.reduce_mean(fluid.layers.square(net(const(array(4, 3)))))
          loss.backward()
          optimizer.minimize(loss)
          net.clear_gradients()
      net

- old: fluid.optimizer.LambOptimizer(learning_rate=0.001, lamb_weight_decay=0.01, beta1=0.9, beta2=0.999, epsilon=1e-06, parameter_list=None, regularization=None, grad_clip=None, exclude_from_weight_decay_fn=None, name=None)
  why: paddle.optimizer.Lamb corrects the bias of its moments, which 1.x did not.
  variants:
  - when: era >= '2.0'
    new: helpers.Lamb
    review: This uses the 1.8 update rule and overwrites gradients in backward(), which may differ from 2.x; compare the losses.
    unverified: Needs Paddle 2.0 to 2.4.
  - new: helpers.Lamb
    example: |
      net = filled(fluid.dygraph.Linear(3, 2))
      optimizer = fluid.optimizer.Lamb(0.1, parameter_list=net.parameters(), exclude_from_weight_decay_fn=lambda p: len(p.shape) == 1)
      for _ in range(5):
          loss = fluid.layers.reduce_mean(fluid.layers.square(net(const(array(4, 3)))))
          loss.backward()
          optimizer.minimize(loss)
          net.clear_gradients()
      net

- old: fluid.optimizer.DpsgdOptimizer(learning_rate=0.001, clip=0.9, batch_size=0.999, sigma=1e-08, parameter_list=None)
  why: Paddle has no such optimizer now.
  variants:
  - when: era >= '2.0'
    new: helpers.Dpsgd
    review: This uses the 1.8 update rule and overwrites gradients in backward(), which may differ from 2.x; compare the losses.
    unverified: Needs Paddle 2.0 to 2.4.
  - new: helpers.Dpsgd
    example: |
      net = filled(fluid.dygraph.Linear(3, 2))
      optimizer = fluid.optimizer.Dpsgd(0.1, 0.5, parameter_list=net.parameters())
      for _ in range(5):
          loss = fluid.layers.reduce_mean(fluid.layers.square(net(const(array(4, 3)))))
          loss.backward()
          optimizer.minimize(loss)
          net.clear_gradients()
      net

- old: fluid.optimizer.DGCMomentumOptimizer
  review: Gradient compression is now an option of fleet; use paddle.optimizer.Momentum with DistributedStrategy().dgc = True.

- old: fluid.optimizer.PipelineOptimizer
  review: Pipelines with cut_list were removed; assign the stages with paddle.static.device_guard and set fleet's strategy.pipeline.

- old: fluid.optimizer.ExponentialMovingAverage(decay=0.999, thres_steps=None, name=None)
  why: apply() stored the bias-corrected averages, which changed later ones, and thres_steps now fails.
  variants:
  - when: era >= '2.0' and thres_steps is None
    new: paddle.static.ExponentialMovingAverage(decay=decay, name=name)
    unverified: Needs a static program of Paddle 2.0 to 2.4.
  - new: helpers.ExponentialMovingAverage
    example: |
      loss = fluid.layers.mean(fluid.layers.square(fluid.layers.fc(fed(4, 3), 2)))
      fluid.optimizer.SGD(0.1).minimize(loss)
      fluid.optimizer.ExponentialMovingAverage(0.5).update()
      fluid.default_main_program().global_block().var('fc_0.w_0_ema_0')

- old: fluid.optimizer.ModelAverage(average_window_rate, min_average_window=10000, max_average_window=10000, regularization=None, name=None)
  why: paddle.incubate.ModelAverage has other arguments and variables, and also accumulates in test programs.
  new: helpers.ModelAverage
  example: |
    loss = fluid.layers.mean(fluid.layers.square(fluid.layers.fc(fed(4, 3), 2)))
    fluid.optimizer.SGD(0.1).minimize(loss)
    fluid.optimizer.ModelAverage(0.5, 2, 4)
    fluid.default_main_program().global_block().var('fc_0.w_0_sum_1_0')

- old: fluid.optimizer.LookaheadOptimizer(inner_optimizer, alpha=0.5, k=5)
  why: paddle.incubate.LookAhead starts its slow weights one step later, and stores them under other names.
  new: helpers.LookaheadOptimizer
  example: |
    loss = fluid.layers.mean(fluid.layers.square(fluid.layers.fc(fed(4, 3), 2)))
    fluid.optimizer.LookaheadOptimizer(fluid.optimizer.SGD(0.1), k=2).minimize(loss)
    fluid.default_main_program().all_parameters()

- old: fluid.optimizer.RecomputeOptimizer(optimizer)
  why: It is no longer public, and wants its checkpoints in a list.
  new: helpers.RecomputeOptimizer
  example: |
    hidden = fluid.layers.fc(fed(4, 3), 3, act='tanh')
    loss = fluid.layers.mean(fluid.layers.fc(hidden, 2, act='tanh'))
    optimizer = fluid.optimizer.RecomputeOptimizer(fluid.optimizer.SGD(0.1))
    optimizer._set_checkpoints([hidden])
    optimizer.minimize(loss)
    fluid.default_main_program().all_parameters()
