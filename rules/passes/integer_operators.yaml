function: rewrite_integer_operators
order: 20
# Static mode restores the operators of graph variables at run time.
applies: site.old and era == '1.x' and not site.static

rules:
  operator.integer:
    why: In dygraph mode, /, // and % on an integer tensor gave an integer, rounded toward zero.
    example: |
      import paddle.fluid as fluid

      with fluid.dygraph.guard():
          half = fluid.layers.ones([2], "int64") / 2

tables:
  # Calls that return sizes or indices.
  non-negative results:
    result: fluid.layers.argmax fluid.layers.argmin fluid.layers.shape fluid.layers.size fluid.layers.where
    second result: fluid.layers.topk fluid.layers.argsort
