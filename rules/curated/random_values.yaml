- old: fluid.layers.uniform_random(shape, dtype='float32', min=-1.0, max=1.0, seed=0)
  why: It drew from -1 to 1 by default; paddle.rand starts at 0, and so does paddle.uniform on Paddle 3.3.
  differs: The values come from another random stream, even with a seed.
  new: paddle.uniform(shape=shape, dtype=dtype, min=min, max=max, seed=seed)
  example: |
    draws = fluid.layers.uniform_random([50, 100]).numpy()
    draws.shape, str(draws.dtype), draws.min().round(1), draws.max().round(1)

- old: fluid.layers.gaussian_random(shape, mean=0.0, std=1.0, seed=0, dtype='float32')
  why: paddle.normal takes the shape last, and has no seed or dtype.
  differs: The values come from another random stream, even with a seed.
  variants:
  - new: paddle.normal(mean=mean, std=std, shape=shape)
    example: |
      draws = fluid.layers.gaussian_random([50, 100], 5.0, 2.0).numpy()
      draws.shape, str(draws.dtype), draws.mean().round(), draws.std().round()
  - new: helpers.gaussian_random
    example: |
      first, second = (fluid.layers.gaussian_random([4], seed=3, dtype='float64').numpy() for _ in range(2))
      str(first.dtype), first == second

- old: fluid.layers.uniform_random_batch_size_like(input, shape, dtype='float32', input_dim_idx=0, output_dim_idx=0, min=-1.0, max=1.0, seed=0)
  why: No current function copies one size from another tensor.
  differs: The values come from another random stream, even with a seed.
  new: helpers.uniform_random_batch_size_like
  example: fluid.layers.floor(fluid.layers.uniform_random_batch_size_like(fed(3, 2), [-1, 4], min=2.1, max=2.9))

- old: fluid.layers.gaussian_random_batch_size_like(input, shape, input_dim_idx=0, output_dim_idx=0, mean=0.0, std=1.0, seed=0, dtype='float32')
  why: No current function copies one size from another tensor.
  differs: The values come from another random stream, even with a seed.
  new: helpers.gaussian_random_batch_size_like
  example: fluid.layers.floor(fluid.layers.gaussian_random_batch_size_like(fed(3, 2), [-1, 4], mean=2.5, std=0.01))

- old: fluid.layers.randn(shape, out=None, dtype=None, device=None, stop_gradient=True, name=None)
  why: The dtype is now the second argument; out, device and stop_gradient were removed.
  differs: The values come from another random stream, even with a seed.
  variants:
  # Each call drew its seed from numpy. 0 would mean no seed.
  - when: uses('numpy seed') and out is None and stop_gradient
    new: helpers.gaussian_random(shape, seed=np.random.randint(1, 101), dtype=dtype or 'float32')
    drop: [device, name]
    example: |
      def draw():
          np.random.seed(7)
          return fluid.layers.randn([4]).numpy(), np.random.rand()
      first, second = draw(), draw()
      bool((first[0] == second[0]).all()), first[1]
  - when: uses('numpy seed')
    new: helpers.with_output(helpers.gaussian_random(shape, seed=np.random.randint(1, 101), dtype=dtype or 'float32'), out, stop_gradient=stop_gradient)
    drop: [device, name]
    example: |
      np.random.seed(7)
      fluid.layers.randn([4], stop_gradient=False).stop_gradient, np.random.rand()
  - new: paddle.randn(shape=shape, dtype=dtype, name=name)
    drop: [device]
    example: |
      draws = fluid.layers.randn([50, 100], dtype='float64').numpy()
      draws.shape, str(draws.dtype), draws.std().round()
  - new: helpers.with_output(paddle.randn(shape, dtype), out, stop_gradient=stop_gradient)
    drop: [device, name]
    example: fluid.layers.randn([2, 3], stop_gradient=False).stop_gradient

- old: fluid.layers.randint(low, high=None, shape=None, out=None, dtype=None, device=None, stop_gradient=False, seed=0, name=None)
  why: The dtype is now the fourth argument; out, device, stop_gradient and seed were removed.
  differs: The values come from another random stream, even with a seed.
  variants:
  - when: kind(shape) in ('list', 'none')
    new: paddle.randint(low=low, high=high, shape=[1] if shape is None else shape, dtype=dtype, name=name)
    drop: [device, stop_gradient]
    example: np.unique(fluid.layers.randint(-2, 3, [500], dtype='int32').numpy())
  - new: helpers.randint
    example: np.unique(fluid.layers.randint(4, shape=[500], seed=1).numpy())

- old: fluid.layers.randperm(n, out=None, dtype='int64', device=None, stop_gradient=True, seed=0)
  why: The dtype is now the second argument; out, device, stop_gradient and seed were removed.
  differs: The values come from another random stream, even with a seed.
  variants:
  - new: paddle.randperm(n=n, dtype=dtype)
    drop: [device, stop_gradient]
    example: np.sort(fluid.layers.randperm(5, dtype='int32').numpy())
  - new: helpers.randperm
    example: np.sort(fluid.layers.randperm(5, seed=2).numpy())

- old: fluid.layers.sampling_id(x, min=0.0, max=1.0, seed=0, dtype='float32')
  why: paddle.multinomial gives a column, and scales rows that do not add up to 1.
  differs: The values come from another random stream, even with a seed.
  new: helpers.sampling_id
  example: fluid.layers.sampling_id(const([[0, 1, 0], [0, 0, 0], [1, 0, 0]], 'float32'))
