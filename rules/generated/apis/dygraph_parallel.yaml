# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: fluid.dygraph.ParallelEnv()
  why: It became paddle.distributed.ParallelEnv.
  new: paddle.distributed.ParallelEnv
  example: fluid.dygraph.ParallelEnv().nranks, fluid.dygraph.parallel.Env().local_rank

- old: fluid.dygraph.parallel.ParallelStrategy
  new: paddle.distributed.parallel.ParallelStrategy
  example: fluid.dygraph.parallel.ParallelStrategy().nranks
