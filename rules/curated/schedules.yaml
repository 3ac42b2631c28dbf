# A current scheduler stays at its first rate until the training loop calls step(). These advanced by themselves.

- old: fluid.layers.learning_rate_scheduler
  why: A function that is chosen by name at run time must keep its 1.x name and signature.
  members: [
    exponential_decay, natural_exp_decay, inverse_time_decay, polynomial_decay, piecewise_decay, noam_decay,
    cosine_decay, linear_lr_warmup]

- old: fluid.dygraph.learning_rate_scheduler
  why: A class that is chosen by name at run time must keep its 1.x name and signature.
  members: [
    LearningRateDecay, PiecewiseDecay, NaturalExpDecay, ExponentialDecay, InverseTimeDecay, PolynomialDecay, CosineDecay,
    NoamDecay, LinearLrWarmup, StepDecay, MultiStepDecay, LambdaDecay, ReduceLROnPlateau]

- old: fluid.layers.exponential_decay(learning_rate, decay_steps, decay_rate, staircase=False)
  why: It counted training steps by itself, in the graph or in minimize(); a current scheduler waits for step().
  variants:
  - when: site.static
    new: paddle.optimizer.lr.exponential_decay(learning_rate=learning_rate, decay_steps=decay_steps, decay_rate=decay_rate, staircase=staircase)
    example: |
      # static
      fluid.layers.exponential_decay(0.1, 2, 0.5)
  - new: helpers.exponential_decay
    example: |
      schedule = fluid.layers.exponential_decay(0.1, 2, 0.5, True)
      [schedule().numpy() for _ in range(6)]

- old: fluid.layers.natural_exp_decay(learning_rate, decay_steps, decay_rate, staircase=False)
  why: It counted training steps by itself, in the graph or in minimize(); a current scheduler waits for step().
  variants:
  - when: site.static
    new: paddle.optimizer.lr.natural_exp_decay(learning_rate=learning_rate, decay_steps=decay_steps, decay_rate=decay_rate, staircase=staircase)
    example: |
      # static
      fluid.layers.natural_exp_decay(0.1, 2, 0.5)
  - new: helpers.natural_exp_decay
    example: |
      schedule = fluid.layers.natural_exp_decay(0.1, 2, 0.5)
      [schedule().numpy() for _ in range(6)]

- old: fluid.layers.inverse_time_decay(learning_rate, decay_steps, decay_rate, staircase=False)
  why: It counted training steps by itself, in the graph or in minimize(); a current scheduler waits for step().
  variants:
  - when: site.static
    new: paddle.optimizer.lr.inverse_time_decay(learning_rate=learning_rate, decay_steps=decay_steps, decay_rate=decay_rate, staircase=staircase)
    example: |
      # static
      fluid.layers.inverse_time_decay(0.1, 2, 0.5)
  - new: helpers.inverse_time_decay
    example: |
      schedule = fluid.layers.inverse_time_decay(0.1, 2, 0.5)
      [schedule().numpy() for _ in range(6)]

- old: fluid.layers.polynomial_decay(learning_rate, decay_steps, end_learning_rate=0.0001, power=1.0, cycle=False)
  why: It counted training steps by itself, in the graph or in minimize(); a current scheduler waits for step().
  variants:
  - when: site.static
    new: paddle.optimizer.lr.polynomial_decay(learning_rate=learning_rate, decay_steps=decay_steps, end_learning_rate=end_learning_rate, power=power, cycle=cycle)
    example: |
      # static
      fluid.layers.polynomial_decay(0.1, 4)
  - new: helpers.polynomial_decay
    example: |
      schedule = fluid.layers.polynomial_decay(0.1, 3, 0.01, 2.0, True)
      [schedule().numpy() for _ in range(6)]

- old: fluid.layers.piecewise_decay(boundaries, values)
  why: It counted training steps by itself, in the graph or in minimize(); a current scheduler waits for step().
  variants:
  - when: site.static
    new: paddle.optimizer.lr.piecewise_decay(boundaries=boundaries, values=values)
    example: |
      # static
      fluid.layers.piecewise_decay([1, 3], [0.3, 0.2, 0.1])
  - new: helpers.piecewise_decay
    example: |
      schedule = fluid.layers.piecewise_decay([1, 3], [0.3, 0.2, 0.1])
      [schedule().numpy() for _ in range(6)]

- old: fluid.layers.noam_decay(d_model, warmup_steps, learning_rate=1.0)
  why: It counted training steps by itself, in the graph or in minimize(); a current scheduler waits for step().
  variants:
  - when: site.static
    new: paddle.optimizer.lr.noam_decay(d_model=d_model, warmup_steps=warmup_steps, learning_rate=learning_rate)
    example: |
      # static
      fluid.layers.noam_decay(16, 4)
  - new: helpers.noam_decay
    example: |
      schedule = fluid.layers.noam_decay(16, 3, 2.0)
      [schedule().numpy() for _ in range(6)]

- old: fluid.layers.cosine_decay(learning_rate, step_each_epoch, epochs)
  why: It counted training steps by itself, in the graph or in minimize(); a current scheduler waits for step().
  variants:
  - when: site.static
    new: paddle.optimizer.lr.cosine_decay(learning_rate=learning_rate, step_each_epoch=step_each_epoch, epochs=epochs)
    example: |
      # static
      fluid.layers.cosine_decay(0.1, 2, 4)
  - new: helpers.cosine_decay
    example: |
      schedule = fluid.layers.cosine_decay(0.1, 2, 3)
      [schedule().numpy() for _ in range(6)]

- old: fluid.layers.linear_lr_warmup(learning_rate, warmup_steps, start_lr, end_lr)
  why: It counted training steps by itself, in the graph or in minimize(); a current scheduler waits for step().
  variants:
  - when: site.static
    new: paddle.optimizer.lr.linear_lr_warmup(learning_rate=learning_rate, warmup_steps=warmup_steps, start_lr=start_lr, end_lr=end_lr)
    example: |
      # static
      fluid.layers.linear_lr_warmup(0.1, 4, 0.01, 0.1)
  - new: helpers.linear_lr_warmup
    example: |
      schedule = fluid.layers.linear_lr_warmup(fluid.layers.exponential_decay(0.4, 2, 0.5), 3, 0.1, 0.4)
      [schedule().numpy() for _ in range(6)]

- old: fluid.layers.autoincreased_step_counter(counter_name=None, begin=1, step=1)
  why: It is no longer public.
  new: helpers.autoincreased_step_counter
  example: |
    # static
    fluid.layers.autoincreased_step_counter('steps', 5, 2)

- old: fluid.layers.learning_rate_scheduler._decay_step_counter(begin=0)
  why: Schedules written manually share this counter with Paddle's own, and checkpoints hold it.
  new: helpers.decay_step_counter
  example: |
    # static
    fluid.layers.learning_rate_scheduler._decay_step_counter(3)

- old: fluid.dygraph.learning_rate_scheduler.LearningRateDecay(begin=0, step=1, dtype='float32')
  why: In a subclass, step() computed the rate and the optimizer advanced it; in LRScheduler, step() advances.
  new: helpers.LearningRateDecay
  example: |
    class Harmonic(fluid.dygraph.learning_rate_scheduler.LearningRateDecay):
        def step(self):
            return self.create_lr_var(1.0 / self.step_num)

    schedule = Harmonic(begin=2, step=3)
    [schedule().numpy() for _ in range(6)]

- old: fluid.dygraph.PiecewiseDecay(boundaries, values, begin, step=1, dtype='float32')
  why: minimize() advanced it; a current scheduler waits for step().
  new: helpers.PiecewiseDecay
  example: |
    schedule = fluid.dygraph.PiecewiseDecay([2, 5], [0.3, 0.2, 0.1], 1)
    [schedule().numpy() for _ in range(6)]

- old: fluid.dygraph.NaturalExpDecay(learning_rate, decay_steps, decay_rate, staircase=False, begin=0, step=1, dtype='float32')
  why: minimize() advanced it; a current scheduler waits for step().
  new: helpers.NaturalExpDecay
  example: |
    schedule = fluid.dygraph.NaturalExpDecay(0.1, 2, 0.5, True, 1, 2)
    [schedule().numpy() for _ in range(6)]

- old: fluid.dygraph.ExponentialDecay(learning_rate, decay_steps, decay_rate, staircase=False, begin=0, step=1, dtype='float32')
  why: minimize() advanced it; a current scheduler waits for step().
  new: helpers.ExponentialDecay
  example: |
    schedule = fluid.dygraph.ExponentialDecay(0.1, 2, 0.5, begin=3)
    [schedule().numpy() for _ in range(6)]

- old: fluid.dygraph.InverseTimeDecay(learning_rate, decay_steps, decay_rate, staircase=False, begin=0, step=1, dtype='float32')
  why: minimize() advanced it; a current scheduler waits for step().
  new: helpers.InverseTimeDecay
  example: |
    schedule = fluid.dygraph.InverseTimeDecay(0.1, 2, 0.5, True)
    [schedule().numpy() for _ in range(6)]

- old: fluid.dygraph.PolynomialDecay(learning_rate, decay_steps, end_learning_rate=0.0001, power=1.0, cycle=False, begin=0, step=1, dtype='float32')
  why: minimize() advanced it; a current scheduler waits for step().
  new: helpers.PolynomialDecay
  example: |
    schedule = fluid.dygraph.PolynomialDecay(0.1, 4, 0.01, 0.5)
    [schedule().numpy() for _ in range(6)]

- old: fluid.dygraph.CosineDecay(learning_rate, step_each_epoch, epochs, begin=0, step=1, dtype='float32')
  why: minimize() advanced it; a current scheduler waits for step().
  new: helpers.CosineDecay
  example: |
    schedule = fluid.dygraph.CosineDecay(0.1, 2, 4, step=2)
    [schedule().numpy() for _ in range(6)]

- old: fluid.dygraph.NoamDecay(d_model, warmup_steps, begin=1, step=1, dtype='float32', learning_rate=1.0)
  why: minimize() advanced it; a current scheduler waits for step().
  new: helpers.NoamDecay
  example: |
    schedule = fluid.dygraph.NoamDecay(16, 4, 2)
    [schedule().numpy() for _ in range(6)]

- old: fluid.dygraph.LinearLrWarmup(learning_rate, warmup_steps, start_lr, end_lr, begin=1, step=1, dtype='float32')
  why: minimize() advanced it; a current scheduler waits for step().
  new: helpers.LinearLrWarmup
  example: |
    schedule = fluid.dygraph.LinearLrWarmup(0.5, 4, 0.1, 0.3)
    [schedule().numpy() for _ in range(6)]

- old: fluid.dygraph.StepDecay(learning_rate, step_size, decay_rate=0.1)
  why: The current class has no epoch(), and refuses the state that 1.x saved.
  new: helpers.StepDecay
  example: |
    schedule, rates = fluid.dygraph.StepDecay(0.5, 2), []
    for _ in range(5):
        schedule.epoch()
        rates.append(schedule().numpy())
    rates, sorted(schedule.state_dict())

- old: fluid.dygraph.MultiStepDecay(learning_rate, milestones, decay_rate=0.1)
  why: The current class has no epoch(), and refuses the state that 1.x saved.
  new: helpers.MultiStepDecay
  example: |
    schedule, rates = fluid.dygraph.MultiStepDecay(0.5, [1, 4], 0.5), []
    for _ in range(5):
        schedule.epoch()
        rates.append(schedule().numpy())
    rates, sorted(schedule.state_dict())

- old: fluid.dygraph.LambdaDecay(learning_rate, lr_lambda)
  why: The current class has no epoch(), and refuses the state that 1.x saved.
  new: helpers.LambdaDecay
  example: |
    schedule, rates = fluid.dygraph.LambdaDecay(0.5, lambda epoch: 0.8 ** epoch), []
    for _ in range(5):
        schedule.epoch()
        rates.append(schedule().numpy())
    rates, sorted(schedule.state_dict())

- old: fluid.dygraph.ReduceLROnPlateau(learning_rate, mode='min', decay_rate=0.1, patience=10, verbose=False, threshold=0.0001, threshold_mode='rel', cooldown=0, min_lr=0, eps=1e-08, dtype='float32')
  why: ReduceOnPlateau orders its arguments differently, and refuses the state that 1.x saved.
  new: helpers.ReduceLROnPlateau
  example: |
    schedule, rates = fluid.dygraph.ReduceLROnPlateau(1.0, 'max', 0.5, 0, False, 0.1, 'abs', 1, 0.3), []
    for score in [1.0, 1.05, 1.0, 2.0, 2.0, 2.0, 2.0]:
        schedule.step(const([score]))
        rates.append(schedule().numpy())
    rates, sorted(schedule.state_dict())
