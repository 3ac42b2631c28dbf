function: rewrite_program_seeds
# It drops the calls that return the default programs.
order: -4
applies: site.old and not site.static and (uses('dynamic') or site.dynamic and uses('layers'))

rules:
  random.seed:
    why: The random_seed of the default programs seeded initializers and dropout in dygraph mode; paddle.seed does so now.
    example: |
      import paddle.fluid as fluid

      with fluid.dygraph.guard():
          fluid.default_startup_program().random_seed = 1
          fluid.default_main_program().random_seed = 1

tables:
  program seeds:
    attribute: random_seed
  mentions:
    numpy seed: .random.seed(
