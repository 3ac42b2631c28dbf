# Listed APIs that need only an example.
- old: fluid.layers.addmm
  example: fluid.layers.addmm(t(2, 2), t(2, 3), t(3, 2), alpha=2.0, beta=0.5)

- old: fluid.layers.squeeze
  example: fluid.layers.squeeze(input=t(1, 3, 1), axes=[0])
