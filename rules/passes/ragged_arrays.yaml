function: rewrite_ragged_arrays
order: 121
applies: site.old
hints:
  functions: {may_build_ragged_array: numpy}

rules:
  numpy.ragged:
    why: Since numpy 1.24, an array of rows with different shapes requires dtype=object, which used to be inferred.
    example: |
      import numpy as np
      import paddle.fluid as fluid

      def make_batch(labels):
          return np.array([(np.zeros(3), 1) for _ in labels])

tables:
  ragged arrays:
    constructors: numpy.array numpy.asarray
    # They return at least one axis, unless the shape is an empty tuple.
    sequence functions: numpy.zeros numpy.ones numpy.empty numpy.full numpy.arange numpy.concatenate numpy.stack
    batch readers: paddle.batch paddle.fluid.io.batch
