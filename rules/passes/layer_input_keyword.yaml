function: rewrite_layer_input_keywords
order: 40
applies: site.old

rules:
  layer.input:
    why: Convolution, pooling and embedding layers now name their argument x, so it is passed by position.
    example: |
      import paddle.fluid as fluid

      def halve(image):
          pool = fluid.dygraph.Pool2D(2, 'max', 2)
          return pool(input=image)

tables:
  layer input keyword: input
