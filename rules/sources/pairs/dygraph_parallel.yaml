- old: fluid.dygraph.ParallelEnv
  new: paddle.distributed.ParallelEnv
  example: fluid.dygraph.ParallelEnv().nranks, fluid.dygraph.parallel.Env().local_rank

- old: fluid.dygraph.parallel.ParallelStrategy
  moved: paddle.distributed.parallel.ParallelStrategy
  example: fluid.dygraph.parallel.ParallelStrategy().nranks
