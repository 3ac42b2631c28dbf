# The API that preceded fluid. It shows no era, so it is marked in any file.

- old: paddle.v2
  any_era: true
  review: paddle.v2 was removed; import paddle for batch, reader and dataset, and rewrite networks with paddle.nn.
- old: paddle.trainer_config_helpers
  any_era: true
  review: This module belongs to the API that preceded fluid and was removed; rewrite the network with paddle.nn.
