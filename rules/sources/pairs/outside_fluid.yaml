- old: incubate.hapi.distributed.DistributedBatchSampler
  new: paddle.io.DistributedBatchSampler
  why: num_replicas and rank now come before shuffle.
  example: |
    from paddle.incubate.hapi.distributed import DistributedBatchSampler

    list(DistributedBatchSampler(range(5), 2, False, True))

- old: distributed.utils.get_logger
  new: paddle.distributed.utils.log_utils.get_logger
  example: |
    from paddle.distributed.utils import get_logger

    get_logger(20, 'example').level
