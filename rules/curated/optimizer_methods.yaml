# clear_gradients, apply_gradients and state_dict are unchanged, and the schedules' helpers keep epoch() and set_dict().

- old: fluid.optimizer.Optimizer.minimize(self, loss, startup_program=None, parameter_list=None, no_grad_set=None)
  receiver: optimizer
  why: parameter_list is now parameters, and counts in dygraph mode too, where 1.8 ignored it.
  variants:
  - when: given(parameter_list) and site.traced and site.static and not uses('trainable')
    new: self.minimize(loss, parameters=parameter_list)
    example: |
      loss = fluid.layers.mean(fluid.layers.fc(fed(4, 3), 2))
      fluid.optimizer.SGD(0.1).minimize(loss, parameter_list=['fc_0.b_0'])
      fluid.default_main_program().all_parameters()
  # Only the optimizer can tell code for 1.6, which obeyed the list, from code for 1.8.
  - when: given(parameter_list) and site.dynamic and era == '1.x'
    drop: [startup_program, no_grad_set]
    new: helpers.minimize(self, loss, parameter_list=parameter_list)
    example: |
      net = filled(fluid.dygraph.Linear(3, 2))
      optimizer = fluid.optimizer.SGD(0.1, net.parameters())
      loss = fluid.layers.mean(net(const(array(4, 3))))
      loss.backward()
      optimizer.minimize(loss, parameter_list=[net.bias])
      net
  - when: given(parameter_list) and site.traced and era >= '2.0'
    new: self.minimize(loss, startup_program=startup_program, parameters=parameter_list, no_grad_set=no_grad_set)
    unverified: Needs Paddle 2.0 to 2.4.
  - when: given(parameter_list) and (era == '1.x' or site.static)
    new: helpers.minimize(self, loss, startup_program=startup_program, parameter_list=parameter_list, no_grad_set=no_grad_set)
    example: |
      loss = fluid.layers.mean(fluid.layers.fc(fluid.layers.fc(fed(4, 3), 2), 2))
      fluid.optimizer.SGD(0.1).minimize(loss, parameter_list=['fc_0.w_0', 'fc_1.w_0'], no_grad_set={'fc_0.b_0'})
      fluid.default_main_program().all_parameters()

- old: fluid.optimizer.Optimizer.minimize(self, loss, startup_program=None, parameter_list=None, no_grad_set=None, grad_clip=None)
  release: '1.7'
  receiver: optimizer
  when: given(grad_clip)
  drop: [loss, startup_program, parameter_list, no_grad_set]
  review: The grad_clip parameter of minimize() was removed in 1.8; pass the clip to the optimizer's constructor as grad_clip=.

- old: fluid.optimizer.Optimizer.backward(self, loss, startup_program=None, parameter_list=None, no_grad_set=None, callbacks=None)
  receiver: optimizer
  why: parameter_list is now parameters, and counts in dygraph mode too, where 1.8 ignored it.
  variants:
  - when: given(parameter_list) and site.traced and site.static and not uses('trainable')
    new: self.backward(loss, parameters=parameter_list)
    example: |
      loss = fluid.layers.mean(fluid.layers.fc(fed(4, 3), 2))
      fluid.optimizer.SGD(0.1).backward(loss, parameter_list=['fc_0.w_0'])
  - when: given(parameter_list) and (site.traced or era == '1.x')
    new: helpers.optimizer_backward(self, loss, startup_program=startup_program, parameter_list=parameter_list, no_grad_set=no_grad_set, callbacks=callbacks)
    example: |
      net = filled(fluid.dygraph.Linear(3, 2))
      loss = fluid.layers.mean(net(const(array(4, 3))))
      loss.backward()
      [gradient for _, gradient in fluid.optimizer.SGD(0.1, net.parameters()).backward(loss, parameter_list=[net.bias])]

- old: fluid.optimizer.Optimizer.apply_optimize(self, loss, startup_program, params_grads)
  receiver: optimizer
  why: It is now private.
  new: helpers.apply_optimize(self, loss, startup_program, params_grads)
  example: |
    loss = fluid.layers.mean(fluid.layers.fc(fed(4, 3), 2))
    optimizer = fluid.optimizer.SGD(0.1)
    optimizer.apply_optimize(loss, None, optimizer.backward(loss))
    fluid.default_main_program().all_parameters()

- old: fluid.optimizer.Optimizer.set_dict(self, state_dict)
  receiver: optimizer
  why: It is now set_state_dict.
  when: site.traced
  new: self.set_state_dict(state_dict)
  example: |
    net = filled(fluid.dygraph.Linear(3, 2, 'table', False))
    optimizer = fluid.optimizer.Momentum(0.1, 0.9, net.parameters())
    optimizer.set_dict({'table_velocity_0': array(3, 2)})
    loss = fluid.layers.mean(net(const(array(4, 3))))
    loss.backward()
    optimizer.minimize(loss)
    net

- old: fluid.optimizer.Optimizer.current_step_lr(self)
  receiver: optimizer
  why: It was removed, and get_lr() would advance a 1.x schedule.
  new: helpers.current_step_lr(self)
  example: |
    net = fluid.dygraph.Linear(3, 2)
    optimizer = fluid.optimizer.SGD(fluid.layers.piecewise_decay([1], [0.5, 0.25]), net.parameters())
    [float(optimizer.current_step_lr()) for _ in range(3)]

- old: fluid.optimizer.Optimizer._global_learning_rate(self, program=None)
  receiver: optimizer
  why: The rate had shape [1] and is now 0-D.
  when: era == '1.x' and not site.static and not site.scalar_safe
  new: helpers.global_learning_rate(self, program=program)
  example: |
    net = fluid.dygraph.Linear(3, 2)
    optimizer = fluid.optimizer.SGD(0.5, net.parameters())
    loss = fluid.layers.mean(net(const(array(4, 3))))
    loss.backward()
    optimizer.minimize(loss)
    optimizer._global_learning_rate().numpy()
