- old: fluid.ParamAttr(name=None, initializer=None, learning_rate=1.0, regularizer=None, trainable=True, do_model_average=True)
  new: paddle.ParamAttr
  example: fluid.dygraph.Linear(2, 3, fluid.ParamAttr('table', fluid.initializer.Constant(0.5), trainable=False))

- old: fluid.ParamAttr(name=None, initializer=None, learning_rate=1.0, regularizer=None, trainable=True, do_model_average=True, need_clip=True)
  release: 2.x
  new: paddle.ParamAttr
  example: fluid.ParamAttr(need_clip=False).need_clip
  same_as: paddle.ParamAttr(need_clip=False).need_clip

- old: fluid.ParamAttr(name=None, initializer=None, learning_rate=1.0, regularizer=None, trainable=True, gradient_clip=None, do_model_average=True)
  release: '1.7'
  review: gradient_clip was removed in 1.8; use paddle.ParamAttr, and pass grad_clip= to the optimizer.

- old: fluid.WeightNormParamAttr(dim=None, name=None, initializer=None, learning_rate=1.0, regularizer=None, trainable=True, do_model_average=False)
  new: paddle.static.WeightNormParamAttr
  example: fluid.layers.fc(fed(2, 3), 4, param_attr=fluid.WeightNormParamAttr(dim=1, name='normed'))

- old: fluid.initializer
  why: The classes were renamed, so a lookup by name needs the 1.x names.
  members: [Constant, ConstantInitializer, Uniform, UniformInitializer, Normal, NormalInitializer, TruncatedNormal,
    TruncatedNormalInitializer, Xavier, XavierInitializer, MSRA, MSRAInitializer, Bilinear, BilinearInitializer,
    NumpyArrayInitializer]

- old: fluid.initializer.Constant(value=0.0, force_cpu=False)
  why: Constant no longer takes force_cpu.
  variants:
  - new: paddle.nn.initializer.Constant(value=value)
    example: fluid.dygraph.Linear(2, 3, fluid.initializer.Constant(0.5))
  - new: paddle.nn.initializer.ConstantInitializer
    example: fluid.dygraph.Linear(2, 3, fluid.initializer.Constant(0.5, force_cpu=True))

- old: fluid.initializer.Uniform(low=-1.0, high=1.0, seed=0, diag_num=0, diag_step=0, diag_val=1.0)
  why: Uniform no longer takes a seed or a diagonal.
  type: paddle.nn.initializer.UniformInitializer
  variants:
  - new: paddle.nn.initializer.Uniform(low=low, high=high)
    example: |
      w = fluid.dygraph.Linear(200, 100, fluid.initializer.Uniform(low=1.0, high=2.0)).weight.numpy()
      abs(w.mean() - 1.5) < 0.05 * 0.289, abs(w.std() / 0.289 - 1) < 0.03, abs(w - 1.5).max() < 2.3 * 0.289
  - new: paddle.nn.initializer.UniformInitializer(low=low, high=high, seed=seed)
    example: |
      a, b = [fluid.dygraph.Linear(4, 4, fluid.initializer.Uniform(seed=3)).weight.numpy() for _ in range(2)]
      (a == b).all(), a.std() > 0
  - new: helpers.UniformInitializer
    example: fluid.dygraph.Linear(3, 3, fluid.initializer.Uniform(diag_num=2, diag_step=3, diag_val=5.0)).weight.numpy() == 5

- old: fluid.initializer.Normal(loc=0.0, scale=1.0, seed=0)
  why: loc and scale are now mean and std, and Normal no longer takes a seed.
  variants:
  - new: paddle.nn.initializer.Normal(mean=loc, std=scale)
    example: |
      w = fluid.dygraph.Linear(200, 100, fluid.initializer.Normal(loc=1.0, scale=0.1)).weight.numpy()
      abs(w.mean() - 1) < 0.05 * 0.1, abs(w.std() / 0.1 - 1) < 0.03, abs(w - 1).max() < 2.3 * 0.1
  - new: paddle.nn.initializer.NormalInitializer
    example: |
      a, b = [fluid.dygraph.Linear(4, 4, fluid.initializer.Normal(seed=3)).weight.numpy() for _ in range(2)]
      (a == b).all(), a.std() > 0

- old: fluid.initializer.TruncatedNormal(loc=0.0, scale=1.0, seed=0)
  why: It cut at two standard deviations. Paddle 3.3 cuts at -2 and 2 unless given bounds, which 2.6 does not take.
  type: paddle.nn.initializer.TruncatedNormalInitializer
  variants:
  - when: target >= '3.0' and loc == 0
    new: paddle.nn.initializer.TruncatedNormal(std=scale, a=-2 * scale, b=2 * scale)
    example: |
      w = fluid.dygraph.Linear(200, 100, fluid.initializer.TruncatedNormal(scale=0.02)).weight.numpy()
      abs(w.mean()) < 0.05 * 0.0176, abs(w.std() / 0.0176 - 1) < 0.03, abs(w).max() < 2.3 * 0.0176
  - new: helpers.TruncatedNormal
    example: |
      w = fluid.dygraph.Linear(200, 100, fluid.initializer.TruncatedNormal(1.0, 0.1)).weight.numpy()
      abs(w.mean() - 1) < 0.05 * 0.088, abs(w.std() / 0.088 - 1) < 0.03, abs(w - 1).max() < 2.3 * 0.088

- old: fluid.initializer.Xavier(uniform=True, fan_in=None, fan_out=None, seed=0)
  why: Each value of uniform is now a class, which takes no seed. In Paddle 3, a fan of 0 gives weights of 0.
  variants:
  - when: target >= '3.0' and (fan_in == 0 or fan_out == 0)
    new: >-
      (paddle.nn.initializer.XavierUniform if uniform else paddle.nn.initializer.XavierNormal)(
      fan_in=1e-12 if fan_in == 0 else fan_in, fan_out=1e-12 if fan_out == 0 else fan_out)
    example: |
      w = fluid.dygraph.Linear(200, 100, fluid.initializer.Xavier(uniform=False, fan_in=0)).weight.numpy()
      abs(w.std() / 0.1414 - 1) < 0.03
  - when: uniform
    new: paddle.nn.initializer.XavierUniform(fan_in=fan_in, fan_out=fan_out)
    example: |
      w = fluid.dygraph.Linear(200, 100, fluid.initializer.Xavier()).weight.numpy()
      abs(w.mean()) < 0.05 * 0.0816, abs(w.std() / 0.0816 - 1) < 0.03, abs(w).max() < 2.3 * 0.0816
  - when: not uniform
    new: paddle.nn.initializer.XavierNormal(fan_in=fan_in, fan_out=fan_out)
    example: |
      w = fluid.dygraph.Linear(200, 100, fluid.initializer.Xavier(False, 20, 30)).weight.numpy()
      abs(w.mean()) < 0.05 * 0.2, abs(w.std() / 0.2 - 1) < 0.03, abs(w).max() < 2.3 * 0.2
  - new: paddle.nn.initializer.XavierInitializer
    example: |
      a, b = [fluid.dygraph.Linear(4, 4, fluid.initializer.Xavier(seed=3)).weight.numpy() for _ in range(2)]
      (a == b).all(), a.std() > 0

- old: fluid.initializer.MSRA(uniform=True, fan_in=None, seed=0)
  why: Each value of uniform is now a class named after Kaiming He, which takes no seed.
  variants:
  - when: uniform
    new: paddle.nn.initializer.KaimingUniform(fan_in=fan_in)
    example: |
      w = fluid.dygraph.Linear(200, 100, fluid.initializer.MSRA()).weight.numpy()
      abs(w.mean()) < 0.05 * 0.1, abs(w.std() / 0.1 - 1) < 0.03, abs(w).max() < 2.3 * 0.1
  - when: not uniform
    new: paddle.nn.initializer.KaimingNormal(fan_in=fan_in)
    example: |
      w = fluid.dygraph.Linear(200, 100, fluid.initializer.MSRA(uniform=False, fan_in=50)).weight.numpy()
      abs(w.mean()) < 0.05 * 0.2, abs(w.std() / 0.2 - 1) < 0.03, abs(w).max() < 2.3 * 0.2
  - new: paddle.nn.initializer.MSRAInitializer
    example: |
      a, b = [fluid.dygraph.Linear(4, 4, fluid.initializer.MSRA(seed=3)).weight.numpy() for _ in range(2)]
      (a == b).all(), a.std() > 0

- old: fluid.initializer.NumpyArrayInitializer(value)
  type: paddle.nn.initializer.NumpyArrayInitializer
  new: paddle.nn.initializer.Assign
  example: fluid.dygraph.Linear(2, 3, fluid.initializer.NumpyArrayInitializer(np.arange(6.0).reshape(2, 3)))

- old: fluid.initializer.init_on_cpu()
  release: '1.7'
  why: The block only chose where variables were first filled.
  new: helpers.init_on_cpu
  unverified: Paddle 1.8.5 no longer had it.

- old: fluid.initializer.force_init_on_cpu()
  release: '1.7'
  why: It told whether the code ran inside init_on_cpu, which no longer has an effect.
  new: 'False'
  unverified: Paddle 1.8.5 no longer had it.
