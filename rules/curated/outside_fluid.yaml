# Names of Paddle 1.8 that were not under paddle.fluid.

- old: compat.to_text(obj, encoding='utf-8', inplace=False)
  why: Paddle dropped Python 2, and these functions with it.
  new: helpers.to_text
  example: |
    import paddle.compat as cpt

    [cpt.to_text(b'a'), cpt.to_text([b'a', 'b', 1.5]), cpt.to_text({b'k': b'v'}), cpt.to_text([b'c'], inplace=True)]

- old: compat.to_bytes(obj, encoding='utf-8', inplace=False)
  why: Paddle dropped Python 2, and these functions with it.
  new: helpers.to_bytes
  example: |
    import paddle.compat as cpt

    repr([cpt.to_bytes('a'), cpt.to_bytes({'a'}), cpt.to_bytes(['a', b'b', None], inplace=True)])

- old: compat.round(x, d=0)
  why: Paddle dropped Python 2, and these functions with it. The built-in round takes halves to the even neighbour.
  new: helpers.python2_round
  example: |
    import paddle.compat as cpt

    [cpt.round(2.5), cpt.round(-0.5), cpt.round(0), cpt.round(1.25, 1)]

- old: compat.floor_division(x, y)
  why: Paddle dropped Python 2, and these functions with it.
  new: x // y
  example: |
    import paddle.compat as cpt

    cpt.floor_division(-7, 2)

- old: compat.get_exception_message(exc)
  why: Paddle dropped Python 2, and these functions with it.
  new: str(exc)
  example: |
    import paddle.compat as cpt

    cpt.get_exception_message(ValueError('bad'))

- old: compat.long_type
  why: Paddle dropped Python 2, and these functions with it.
  new: int
  example: |
    import paddle.compat as cpt

    cpt.long_type(2.5)

- old: complex.tensor
  review: ComplexVariable was removed; build complex tensors with paddle.complex(real, imag) and use the ordinary functions on them.

- old: complex.helper
  review: ComplexVariable was removed; test ordinary tensors with paddle.is_complex.

- old: utils.plot
  review: Paddle removed its plotting code; draw the curves with matplotlib or VisualDL.

- old: utils.plotcurve
  review: Paddle removed its plotting code; draw the curves with matplotlib or VisualDL.

- old: utils.preprocess_img
  review: Paddle removed its batch-file builders; read the images with paddle.vision.datasets.DatasetFolder.

- old: utils.preprocess_util
  review: Paddle removed its batch-file builders; read the images with paddle.vision.datasets.DatasetFolder.

- old: distributed.launch_ps
  review: The parameter-server launcher was removed; start the job with python -m paddle.distributed.launch.

- old: distributed.fs_wrapper
  review: These file systems moved and changed their methods; use LocalFS or HDFSClient of paddle.distributed.fleet.utils.

- old: incubate.hapi.vision
  review: The transforms moved and take RGB where these took BGR; use paddle.vision.transforms and check the channel order.
