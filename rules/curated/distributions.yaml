- old: fluid.layers.Normal(loc, scale)
  why: paddle.distribution.Normal gives 0-D results for floats, where these had shape [1].
  differs: Samples come from another random stream. In a graph, 1.8 mixed up the rows of several samples of a batch.
  new: helpers.NormalDistribution
  example: |
    policy = fluid.layers.Normal(t(3), t(3, low=0.5, high=2))
    [policy.entropy(), policy.log_prob(t(3)), policy.kl_divergence(fluid.layers.Normal(0.0, 1.0))]

- old: fluid.layers.Uniform(low, high)
  why: paddle.distribution.Uniform gives 0-D results for floats, where these had shape [1].
  differs: Samples come from another random stream. In a graph, 1.8 mixed up the rows of several samples of a batch.
  new: helpers.UniformDistribution
  example: |
    spread = fluid.layers.Uniform(0.0, 2.0)
    [spread.entropy(), spread.log_prob(const([0.5])), spread.sample([2, 3]).shape]

- old: fluid.layers.Categorical(logits)
  why: Its entropy kept the last axis, which paddle.distribution.Categorical drops.
  new: helpers.Categorical
  example: |
    choice = fluid.layers.Categorical(t(2, 3))
    [choice.entropy(), choice.kl_divergence(fluid.layers.Categorical(t(2, 3)))]

- old: fluid.layers.MultivariateNormalDiag(loc, scale)
  why: Paddle has no such class now.
  new: helpers.MultivariateNormalDiag
  example: |
    first = fluid.layers.MultivariateNormalDiag(t(2), const([[0.4, 0.0], [0.0, 0.5]]))
    second = fluid.layers.MultivariateNormalDiag(t(2), const([[0.3, 0.0], [0.0, 0.9]]))
    [first.entropy(), first.kl_divergence(second)]
