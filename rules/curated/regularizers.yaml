- old: fluid.regularizer
  why: A class that is chosen by name at run time must keep its 1.x name and keyword.
  members: [L1Decay, L1DecayRegularizer, L2Decay, L2DecayRegularizer]

- old: fluid.regularizer.L1DecayRegularizer(regularization_coeff=0.0)
  why: regularization_coeff is now coeff.
  type: paddle.regularizer.L1Decay
  variants:
  - new: paddle.regularizer.L1Decay(coeff=regularization_coeff)
    example: |
      loss = fluid.layers.mean(fluid.layers.square(fluid.layers.fc(fed(4, 3), 2)))
      fluid.optimizer.SGD(0.1, regularization=fluid.regularizer.L1Decay(regularization_coeff=0.5)).minimize(loss)
      fluid.default_main_program().all_parameters()
  - new: helpers.L1Decay
    example: |
      options = {'regularization_coeff': 0.5}
      loss = fluid.layers.mean(fluid.layers.square(fluid.layers.fc(fed(4, 3), 2)))
      fluid.optimizer.SGD(0.1, regularization=fluid.regularizer.L1Decay(**options)).minimize(loss)
      fluid.default_main_program().all_parameters()

- old: fluid.regularizer.L2DecayRegularizer(regularization_coeff=0.0)
  why: regularization_coeff is now coeff.
  type: paddle.regularizer.L2Decay
  variants:
  - new: paddle.regularizer.L2Decay(coeff=regularization_coeff)
    example: |
      loss = fluid.layers.mean(fluid.layers.square(fluid.layers.fc(fed(4, 3), 2)))
      fluid.optimizer.SGD(0.1, regularization=fluid.regularizer.L2Decay(regularization_coeff=0.5)).minimize(loss)
      fluid.default_main_program().all_parameters()
  - new: helpers.L2Decay
    example: |
      options = {'regularization_coeff': 0.5}
      loss = fluid.layers.mean(fluid.layers.square(fluid.layers.fc(fed(4, 3), 2)))
      fluid.optimizer.SGD(0.1, regularization=fluid.regularizer.L2Decay(**options)).minimize(loss)
      fluid.default_main_program().all_parameters()

- old: fluid.regularizer.append_regularization_ops(parameters_and_grads, regularization=None)
  why: It is now a method of optimizers.
  new: helpers.append_regularization_ops
  example: |
    pairs = fluid.backward.append_backward(fluid.layers.mean(fluid.layers.fc(fed(4, 3), 2)))
    [gradient for _, gradient in fluid.regularizer.append_regularization_ops(pairs, fluid.regularizer.L2Decay(0.5))]
