function: mark_tensor_conditions
order: 90
applies: site.old and era == '1.x' and site.dynamic

rules:
  tensor.truth:
    why: The truth of a tensor is that of its one value. A test for an optional argument fails on a batch, and skips a 0.
    example: |
      import paddle.fluid as fluid

      class Head(fluid.dygraph.Layer):
          def forward(self, x, label=None):
              if label:
                  return fluid.layers.cross_entropy(input=x, label=label)
              return x

tables:
  # Keywords of Paddle functions that accept only tensors.
  tensor keywords: [x, input, value, y, label]
