function: mark_attribute_conflicts
order: 60
applies: site.old and era == '1.x' and not site.static
hints:
  attributes: &removed >
    _act _num_channels _output_size _is_sparse _scale _shift _dropout_implementation _pool_size _pool_type _pool_stride
    _pool_padding _global_pooling _ceil_mode _exclusive

rules:
  layer.private:
    why: Current layers keep their settings under other names, so reading an old one fails and setting it does nothing.
    example: |
      import paddle.fluid as fluid

      def dilated(channels):
          conv = fluid.dygraph.Conv2D(channels, channels, 3)
          conv._dilation = conv._padding = [2, 2]
          return conv

  attribute.taken:
    why: Layers and tensors have gained attributes. One of the same name in a subclass is refused, or misleads Paddle.
    example: |
      import paddle.fluid as fluid

      class Replay(fluid.dygraph.Layer):
          def __init__(self):
              super().__init__()
              self._buffers = []

tables:
  # Attributes of Tensor that 1.8.5 lacks, by the first release that has them.
  new tensor attributes:
    '2.6': T data grad is_leaf layout ndim offset place size strides
    '3.0': mT
    '3.2': requires_grad
    '3.3': device is_cuda itemsize
  # The same for private attributes of Layer.
  new layer attributes:
    '2.6': _buffers _state_dict_hooks _op_recorder _customized_attrs
  # Private attributes of the layers of 1.8.5 that their successors lack, or have and ignore.
  private layer attributes:
    removed: *removed
    ignored: _padding
  tensor classes:
    eager: fluid.core.VarBase fluid.framework.ParamBase paddle.Tensor
