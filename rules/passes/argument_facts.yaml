# The name tables that the conditions of rules use to classify arguments.

tables:
  # Each call returns a tensor that nothing else holds.
  new tensors:
    always: >
      fluid.layers.transpose fluid.layers.fc fluid.layers.matmul fluid.layers.mul fluid.layers.concat fluid.layers.stack
      fluid.layers.embedding fluid.embedding fluid.layers.slice fluid.layers.gather fluid.layers.expand
      fluid.layers.elementwise_add fluid.layers.elementwise_mul fluid.layers.softmax_with_cross_entropy
      fluid.layers.conv2d fluid.layers.pool2d fluid.layers.layer_norm

  state methods:
    export: state_dict

  mentions:
    no grad: no_grad
    tracer mode: eval_mode

  # A program with one of these texts may run or inspect a sublayer without naming its attribute.
  sublayer access:
    indirect: sublayers( _sub_layers children( .apply( register_forward vars(self self.__dict__ getattr(self
