function: rewrite_element_indexing
order: 30
# Static mode restores the indexing of 1.x graph variables at run time.
applies: site.old and era == '1.x' and not site.static
hints:
  attributes: numpy

rules:
  scalar.element:
    why: An item of a vector had shape [1] and is now 0-D, which shows when it is joined, stacked or indexed again.
    example: |
      import paddle.fluid as fluid

      with fluid.dygraph.guard():
          vector = fluid.layers.ones([3], "float32")
          ends = fluid.layers.concat([vector[0], vector[2]])

tables:
  # The shape of their result follows from the rank of the items.
  array builders:
    functions: numpy.array numpy.asarray numpy.stack numpy.concatenate
  joining functions:
    concatenation: fluid.layers.concat paddle.concat
