function: rewrite_scalar_conversions
order: 100
applies: target >= '3.0' and (site.old or site.retargeted)
hints:
  attributes: numpy
  functions: {may_convert_an_array: numpy}

rules:
  scalar.item:
    why: With the numpy of Paddle 3, float() and "%f" refuse an array of shape [1].
    example: |
      import paddle.fluid as fluid

      with fluid.dygraph.guard():
          one = fluid.layers.ones([1], "float32")
          print("%f" % one.numpy())

tables:
  numpy shape keywords: [axis, size, keepdims]
  # Calls whose result may be an array of one element, by the number of arguments from which that is so.
  numpy array results:
    '1': >
      numpy.array numpy.asarray numpy.zeros numpy.ones numpy.full numpy.empty numpy.concatenate numpy.hstack numpy.reshape
      numpy.argwhere numpy.flatnonzero numpy.frombuffer numpy.unique numpy.random.rand numpy.random.randn
      numpy.random.random
    '2': numpy.random.choice numpy.argmax numpy.argmin numpy.mean numpy.sum numpy.max numpy.min
    '3': numpy.random.randint numpy.random.uniform numpy.random.normal
    tuple of arrays: numpy.where numpy.nonzero
  # Called with at most three arguments, these become 0-D where no use depends on the rank.
  scalar metrics:
    metrics: fluid.layers.accuracy
