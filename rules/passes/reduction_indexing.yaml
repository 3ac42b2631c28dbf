function: rewrite_reduction_indexing
order: 110
conditions:
  reductions_had_an_axis: site.old and era >= '2.0' and era <= '2.5'
hints:
  attributes: numpy

rules:
  scalar.index:
    why: A reduction over every axis had shape [1] up to Paddle 2.4. It is now 0-D, and cannot be indexed.
    example: |
      import paddle

      def mean_loss(losses):
          return paddle.mean(losses).numpy()[0]

tables:
  # Tensor methods that return a 0-D tensor when called without arguments.
  reduction methods: [mean, sum, max, min, prod]
