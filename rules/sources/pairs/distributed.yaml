- old: fluid.incubate.fleet.base.role_maker
  moved: paddle.incubate.distributed.fleet.role_maker
  example: |
    from paddle.fluid.incubate.fleet.base import role_maker

    role = role_maker.UserDefinedRoleMaker(1, role_maker.Role.WORKER, 2, ['server'])
    [role.is_worker(), role.worker_index()]

- old: fluid.incubate.fleet.base.fleet_base
  moved: paddle.incubate.distributed.fleet.base
  unverified: Needs several processes.

- old: fluid.incubate.fleet.base.mode
  moved: paddle.incubate.distributed.fleet.base
  unverified: Needs several processes.

- old: fluid.incubate.fleet.utils.utils
  moved: paddle.incubate.distributed.fleet.utils
  unverified: Inspects the dumps of a parameter server.

- old: fluid.incubate.fleet.collective
  moved: paddle.incubate.distributed.fleet.collective
  unverified: Needs several processes.

- old: fluid.incubate.fleet.parameter_server.distribute_transpiler
  moved: paddle.incubate.distributed.fleet.parameter_server.distribute_transpiler
  unverified: Needs several processes.

- old: fluid.incubate.fleet.parameter_server.pslib
  moved: paddle.incubate.distributed.fleet.parameter_server.pslib
  unverified: Needs several processes.

- old: fluid.incubate.fleet.parameter_server.pslib.fleet
  moved: paddle.incubate.distributed.fleet.parameter_server.pslib.fleet
  unverified: Needs several processes.

- old: fluid.incubate.fleet.parameter_server.distribute_transpiler.distributed_strategy
  moved: paddle.incubate.distributed.fleet.parameter_server.distribute_transpiler.distributed_strategy
  unverified: Needs several processes.

- old: fluid.DistributeTranspilerConfig
  moved: paddle.distributed.transpiler.DistributeTranspilerConfig
  example: |
    config = fluid.DistributeTranspilerConfig()
    [config.slice_var_up, config.min_block_size, config.mode]

- old: fluid.transpiler.HashName
  moved: paddle.incubate.distributed.fleet.parameter_server.ir.ps_dispatcher.HashName
  example: fluid.transpiler.HashName(['a', 'b']).eps

- old: fluid.transpiler.RoundRobin
  moved: paddle.incubate.distributed.fleet.parameter_server.ir.ps_dispatcher.RoundRobin
  example: fluid.transpiler.RoundRobin(['a', 'b']).eps

- old: fluid.distribute_lookup_table
  moved: paddle.distributed.distribute_lookup_table
  example: |
    # static
    fluid.distribute_lookup_table.find_distributed_lookup_table(fluid.default_main_program())

- old: fluid.incubate.fleet.parameter_server.distribute_transpiler.fleet
  moved: paddle.incubate.distributed.fleet.parameter_server.distribute_transpiler.fleet
  unverified: Needs several processes.

- old: fluid.incubate.fleet.utils.fleet_util
  moved: paddle.incubate.distributed.fleet.fleet_util
  unverified: Needs several processes.
