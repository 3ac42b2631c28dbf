- old: fluid.layers.distributions.Distribution
  moved: paddle.distribution.Distribution
  example: |
    class Certain(fluid.layers.distributions.Distribution):
        def entropy(self):
            return 0.0

    Certain().entropy()
