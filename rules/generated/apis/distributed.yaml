# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: fluid.incubate.fleet.base.role_maker
  new: paddle.incubate.distributed.fleet.role_maker
  example: |
    from paddle.fluid.incubate.fleet.base import role_maker

    role = role_maker.UserDefinedRoleMaker(1, role_maker.Role.WORKER, 2, ['server'])
    [role.is_worker(), role.worker_index()]

- old: fluid.incubate.fleet.base.fleet_base
  new: paddle.incubate.distributed.fleet.base
  unverified: Needs several processes.

- old: fluid.incubate.fleet.base.mode
  new: paddle.incubate.distributed.fleet.base
  unverified: Needs several processes.

- old: fluid.incubate.fleet.utils.utils
  new: paddle.incubate.distributed.fleet.utils
  unverified: Inspects the dumps of a parameter server.

- old: fluid.incubate.fleet.collective
  new: paddle.incubate.distributed.fleet.collective
  unverified: Needs several processes.

- old: fluid.incubate.fleet.parameter_server.distribute_transpiler
  new: paddle.incubate.distributed.fleet.parameter_server.distribute_transpiler
  unverified: Needs several processes.

- old: fluid.incubate.fleet.parameter_server.pslib
  new: paddle.incubate.distributed.fleet.parameter_server.pslib
  unverified: Needs several processes.

- old: fluid.incubate.fleet.parameter_server.pslib.fleet
  new: paddle.incubate.distributed.fleet.parameter_server.pslib.fleet
  unverified: Needs several processes.

- old: fluid.incubate.fleet.parameter_server.distribute_transpiler.distributed_strategy
  new: paddle.incubate.distributed.fleet.parameter_server.distribute_transpiler.distributed_strategy
  unverified: Needs several processes.

- old: fluid.DistributeTranspilerConfig
  new: paddle.distributed.transpiler.DistributeTranspilerConfig
  example: |
    config = fluid.DistributeTranspilerConfig()
    [config.slice_var_up, config.min_block_size, config.mode]

- old: fluid.transpiler.HashName
  new: paddle.incubate.distributed.fleet.parameter_server.ir.ps_dispatcher.HashName
  example: fluid.transpiler.HashName(['a', 'b']).eps

- old: fluid.transpiler.RoundRobin
  new: paddle.incubate.distributed.fleet.parameter_server.ir.ps_dispatcher.RoundRobin
  example: fluid.transpiler.RoundRobin(['a', 'b']).eps

- old: fluid.distribute_lookup_table
  new: paddle.distributed.distribute_lookup_table
  example: |
    # static
    fluid.distribute_lookup_table.find_distributed_lookup_table(fluid.default_main_program())

- old: fluid.incubate.fleet.parameter_server.distribute_transpiler.fleet
  new: paddle.incubate.distributed.fleet.parameter_server.distribute_transpiler.fleet
  unverified: Needs several processes.

- old: fluid.incubate.fleet.utils.fleet_util
  new: paddle.incubate.distributed.fleet.fleet_util
  unverified: Needs several processes.
