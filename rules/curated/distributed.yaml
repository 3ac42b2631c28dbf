- old: fluid.incubate.fleet
  review: This part of the 1.x fleet was removed; port the job to paddle.distributed.fleet.

- old: fluid.incubate.fleet.collective.fleet.init
  why: The 1.x fleet moved. Its start is marked, once for each job.
  new: paddle.incubate.distributed.fleet.collective.fleet.init
  review: The 1.x fleet is unmaintained and its upgrade is untested; test this job, or port it to paddle.distributed.fleet.
  unverified: Needs several processes.

- old: fluid.incubate.fleet.parameter_server.distribute_transpiler.fleet.init
  why: The 1.x fleet moved. Its start is marked, once for each job.
  new: paddle.incubate.distributed.fleet.parameter_server.distribute_transpiler.fleet.init
  review: The parameter server was rewritten and needs a Paddle built with it; test this job, or port it to paddle.distributed.fleet.
  unverified: Needs several processes.

- old: fluid.incubate.fleet.parameter_server.pslib.fleet._fleet_ptr
  why: The 1.x fleet moved, and this handle to its compiled server is private.
  new: paddle.incubate.distributed.fleet.parameter_server.pslib.fleet._fleet_ptr
  review: The methods of this private handle were not compared with those of 1.x; check the call against your build of Paddle.
  unverified: Needs several processes.

- old: fluid.incubate.fleet.parameter_server.pslib.fleet.init
  why: The 1.x fleet moved. Its start is marked, once for each job.
  new: paddle.incubate.distributed.fleet.parameter_server.pslib.fleet.init
  review: The parameter server was rewritten and needs a Paddle built with it; test this job, or port it to paddle.distributed.fleet.
  unverified: Needs several processes.

- old: fluid.DistributeTranspiler
  why: The class moved, but what it writes needs the gRPC operators or, for nccl2, several trainers in ParallelExecutor.
  new: paddle.distributed.transpiler.DistributeTranspiler
  review: Transpiled jobs require gRPC operators or ParallelExecutor, which were removed; port the job to paddle.distributed.fleet.
  unverified: Needs several processes.

- old: fluid.transpiler.collective
  why: The passes moved; Paddle 3 replaced the collective operators that they insert.
  new: paddle.distributed.transpiler.collective
  review: These passes are unmaintained and their upgrade is untested; test this job, or port it to paddle.distributed.fleet.
  unverified: Needs several processes.

- old: fluid.transpiler
  review: This part of fluid.transpiler was removed; port distributed training to paddle.distributed.fleet, or delete the call.

- old: fluid.transpiler.InferenceTranspiler
  release: 1.x
  review: InferenceTranspiler was removed; delete the call, and run the saved model with paddle.inference, which fuses operators itself.

- old: fluid.transpiler.details.program_utils.program_to_code
  review: program_to_code was removed; use print(program), which prints an equivalent listing.

- old: fluid.communicator
  review: The gRPC communicator was removed; paddle.distributed.fleet starts its own in init_worker.

- old: fluid.distributed
  review: The Downpour parameter server was removed; port the job to paddle.distributed.fleet.

- old: fluid.layers.collective
  review: These private wrappers were removed; use paddle.distributed.all_reduce, all_gather or broadcast after init_parallel_env.

- old: fluid.incubate.fleet.base.role_maker.MPISymetricRoleMaker
  why: The class moved, and Paddle 3 corrected its spelling.
  variants:
  - when: target < '3.0'
    new: paddle.incubate.distributed.fleet.role_maker.MPISymetricRoleMaker
    unverified: Needs MPI.
  - new: paddle.incubate.distributed.fleet.role_maker.MPISymmetricRoleMaker
    unverified: Needs MPI.
