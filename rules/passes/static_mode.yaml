function: enable_static_mode
order: 1000
applies: site.old or site.retargeted
conditions:
  starts_in_static_mode: era == '1.x'
  needs_bridge: target >= '3.0'

rules:
  mode.static:
    why: >-
      Paddle 1.x started in static mode, and later releases start in dynamic mode. A script that builds graphs now turns
      static mode on, with the operators that graph variables had. A library of layers gets a note for its caller.
    example: |
      import paddle.fluid as fluid

      executor = fluid.Executor(fluid.CPUPlace())
      executor.run(fluid.default_startup_program())

  mode.bridge:
    why: >-
      The new IR of Paddle 3 cannot run many old graphs, and misreads shared parameters and old checkpoints. Upgraded
      scripts use the old IR through a bridge in paddle_legacy.py. The bridge uses private API, so pin your Paddle release.
