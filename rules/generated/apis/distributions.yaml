# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: fluid.layers.distributions.Distribution
  new: paddle.distribution.Distribution
  example: |
    class Certain(fluid.layers.distributions.Distribution):
        def entropy(self):
            return 0.0

    Certain().entropy()
