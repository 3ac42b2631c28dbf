# What turns the example of a rule into a whole program.

# An example is static if this matches, `later` if it has `same_as` or `source`, and dynamic otherwise.
static pattern: '\A# static|\bfed(_ints|_lod)?\('

legacy imports: |
  import numpy as np
  import paddle
  import paddle.fluid as fluid
current imports: |
  import numpy as np
  import paddle
# The parity tests define the inputs in this module, with seeded values.
test import: from example_support import *

modes:
  dynamic:
    title: dygraph mode
    statement: fluid.enable_dygraph()
  static:
    title: static mode
    statement: fluid.Executor(fluid.CPUPlace())
  later:
    title: Paddle 2
    statement: paddle.seed(0)  # It came with 2.0, so it settles the era.

# The inputs as --explain and the reference show them: a descriptive name, and its definition as legacy code. `static`
# replaces `code` in static mode.
inputs:
  array:
    name: random_array
    code: |
      def random_array(*shape, low=-2.0, high=2.0):
          return np.random.uniform(low, high, shape).astype('float32')
  const:
    name: make_tensor
    code: |
      def make_tensor(values, dtype=None):
          is_float_list = not isinstance(values, np.ndarray) and np.array(values).dtype.kind == 'f'
          return fluid.dygraph.to_variable(np.array(values, dtype or ('float32' if is_float_list else None)))
    static: |
      def make_tensor(values, dtype=None):
          is_float_list = not isinstance(values, np.ndarray) and np.array(values).dtype.kind == 'f'
          array = np.array(values, dtype or ('float32' if is_float_list else None))
          return fluid.data(fluid.unique_name.generate('input'), array.shape, array.dtype.name)
  t:
    name: random_tensor
    code: |
      def random_tensor(*shape, low=-2.0, high=2.0):
          tensor = fluid.layers.uniform_random(shape, min=float(low), max=float(high))
          tensor.stop_gradient = False
          return tensor
  ints:
    name: random_integers
    code: |
      def random_integers(*shape, high, low=0, dtype='int64'):
          return fluid.layers.randint(low, high, shape=list(shape), dtype=dtype)
  filled:
    name: randomize_parameters
    code: |
      def randomize_parameters(layer):
          for parameter in layer.parameters():
              parameter.set_value(np.random.rand(*parameter.shape).astype(parameter.numpy().dtype))
          return layer
  fed:
    name: float_input
    code: |
      def float_input(*shape, low=None, high=None):
          variable = fluid.data(fluid.unique_name.generate('input'), [-1, *shape[1:]], 'float32')
          variable.stop_gradient = False
          return variable
  fed_ints:
    name: integer_input
    code: |
      def integer_input(*shape, high, low=0, dtype='int64'):
          return fluid.data(fluid.unique_name.generate('input'), [-1, *shape[1:]], dtype)
  fed_lod:
    name: sequence_input
    code: |
      def sequence_input(lengths, *shape, high=None):
          dtype = 'int64' if high else 'float32'
          return fluid.data(fluid.unique_name.generate('input'), [-1, *shape], dtype, lod_level=1)
