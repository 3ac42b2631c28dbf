# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: incubate.hapi.distributed.DistributedBatchSampler(dataset, batch_size, shuffle=False, drop_last=False)
  why: num_replicas and rank now come before shuffle.
  new: paddle.io.DistributedBatchSampler(dataset=dataset, batch_size=batch_size, shuffle=shuffle, drop_last=drop_last)
  example: |
    from paddle.incubate.hapi.distributed import DistributedBatchSampler

    list(DistributedBatchSampler(range(5), 2, False, True))

- old: distributed.utils.get_logger(log_level, name='root')
  why: It became paddle.distributed.utils.log_utils.get_logger.
  new: paddle.distributed.utils.log_utils.get_logger
  example: |
    from paddle.distributed.utils import get_logger

    get_logger(20, 'example').level
