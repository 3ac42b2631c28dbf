# The name tables of the value and alias analyses in paddle_upgrade/semantic/, which several passes share.

tables:
  # Their first argument is a sequence of tensors.
  sequence inputs:
    functions: >
      fluid.layers.concat fluid.layers.stack fluid.layers.sums fluid.layers.sum paddle.concat paddle.stack paddle.add_n
  # Results that the `kinds` table does not describe well enough.
  tensor results:
    parameter: fluid.layers.create_parameter paddle.create_parameter
    converted: fluid.dygraph.to_variable paddle.to_tensor
    loader: fluid.io.DataLoader.from_generator fluid.io.PyReader
    # Their 1.x forms set stop_gradient on the result.
    stopped: >
      fluid.layers.zeros fluid.layers.ones fluid.layers.zeros_like fluid.layers.*.fill_constant* fluid.layers.full
      fluid.layers.full_like fluid.layers.range fluid.layers.arange fluid.layers.eye fluid.layers.diag fluid.layers.randn
      fluid.layers.one_hot fluid.one_hot fluid.layers.sequence_mask paddle.zeros paddle.ones paddle.full
      paddle.zeros_like paddle.arange
    # The first argument is a shape or a bound.
    sampled: >
      fluid.layers.uniform_random fluid.layers.gaussian_random fluid.layers.randint fluid.layers.randperm
      fluid.layers.linspace paddle.rand paddle.randn

  # `same` keeps the rank of its first input. A `vector` had one axis, as had a `reduced` result without further arguments.
  exact ranks:
    same: >
      fluid.layers.square fluid.layers.abs fluid.layers.exp fluid.layers.log fluid.layers.sqrt fluid.layers.relu
      fluid.layers.tanh fluid.layers.sigmoid fluid.layers.softmax fluid.layers.dropout fluid.layers.cast
      fluid.layers.scale fluid.layers.pow fluid.layers.clip fluid.layers.slice
    vector: >
      fluid.layers.shape fluid.layers.range fluid.layers.arange fluid.layers.linspace fluid.layers.randperm
      fluid.layers.mean fluid.layers.accuracy
    reduced: fluid.layers.*.reduce_*

  # On the targets, their result shares the memory of the first input. With `identity`, it may be that input itself.
  views:
    view: >
      fluid.layers.reshape fluid.layers.transpose fluid.layers.t fluid.layers.squeeze fluid.layers.unsqueeze
      fluid.layers.flatten fluid.layers.slice fluid.layers.strided_slice paddle.reshape paddle.transpose paddle.t
      paddle.squeeze paddle.unsqueeze paddle.flatten paddle.slice paddle.strided_slice paddle.unbind
    identity: fluid.layers.reshape paddle.reshape
  view methods: {detach: view, astype: identity}

  writing functions:
    first argument: fluid.layers.increment paddle.increment numpy.copyto numpy.random.shuffle
    second argument: fluid.layers.assign paddle.assign
  writing methods:
    receiver: set_value fill
    parameters: minimize step apply_gradients apply_optimize set_dict load_dict set_state_dict
    output keywords: out output
    # Only a file with one of these words is searched for writes to the tensors of another file.
    identifiers: set_value assign increment

  training methods:
    backward: backward
    clear: clear_gradients clear_grad clear_gradient
    step: minimize
    # Only on a receiver that is known to be an optimizer.
    step without loss: step
    read: gradient _grad_ivar
    parameters: parameters named_parameters state_dict
    without forward pass: >
      parameters named_parameters state_dict set_dict load_dict clear_gradients train eval sublayers full_name scale_loss
      apply_collective_grads
    eval: eval
    train: train
    # Their results do not depend on whether gradients were recorded.
    conversions: numpy shape dtype detach

  data parallel classes:
    wrappers: fluid.dygraph.DataParallel
  data parallel members:
    class: DataParallel
    wrapped layer: _layers
    step methods: scale_loss apply_collective_grads

  value attributes:
    parameters: weight bias
    running statistics: _mean _variance
    of layers only: eval parameters clear_gradients sublayers
    of tensors only: numpy backward gradient stop_gradient detach

  # What a method returns, by its name.
  value methods:
    parameter: create_parameter
    parameters: parameters state_dict
    named parameters: named_parameters
    layers: sublayers
    registered: add_sublayer add_parameter
    array: numpy gradient
    number: item
    container: values items get pop
    cast: astype
    detached: detach
    copied: clone copy
    reshaped: reshape
    viewed: transpose squeeze unsqueeze
    flattened: flatten ravel
    reduced: sum mean max min prod

  # The index of the size among the arguments. Without it, these return a number.
  numpy size arguments:
    '0': numpy.random.rand numpy.random.randn numpy.random.random
    '2': numpy.random.randint numpy.random.uniform numpy.random.normal

  # The first set that holds the name wins.
  numpy results:
    scalar: numpy.float32 numpy.float64
    filled: numpy.zeros numpy.ones numpy.empty
    copied: >
      numpy.array numpy.asarray numpy.ascontiguousarray numpy.copy numpy.zeros_like numpy.ones_like numpy.abs
      numpy.round numpy.clip
    vector: numpy.arange numpy.ravel numpy.unique
    int: numpy.random.randint numpy.argwhere numpy.argsort
    float: >
      numpy.random.rand numpy.random.randn numpy.random.random numpy.random.uniform numpy.random.normal numpy.eye
      numpy.linspace
    loaded: numpy.load numpy.loadtxt numpy.genfromtxt numpy.fromfile numpy.frombuffer
    reduced: numpy.sum numpy.mean numpy.max numpy.min numpy.prod
    rearranged: >
      numpy.concatenate numpy.stack numpy.vstack numpy.hstack numpy.reshape numpy.expand_dims numpy.transpose numpy.tile
      numpy.squeeze numpy.pad numpy.repeat
