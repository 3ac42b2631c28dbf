# Programs, their parts, names, scopes and gradients.

- old: fluid.Variable
  why: On Paddle 3 the graph variables of code that stays on PIR are of another class.
  type: paddle.static.Variable if era == '1.x' else (paddle.static.Variable, paddle.pir.Value)
  new: paddle.static.Variable
  example: |
    # static
    [isinstance(value, fluid.Variable) for value in (fluid.data('x', [2]), np.ones(2))]

- old: fluid.load_op_library
  review: Operator libraries built for 1.x do not load; port the operator to paddle.utils.cpp_extension.

- old: fluid.layer_helper.LayerHelper
  why: In dynamic mode append_activation knows only some of the 1.x activations.
  type: paddle.base.layer_helper.LayerHelper
  variants:
  - when: site.static or era >= '2.0'
    new: paddle.base.layer_helper.LayerHelper
    example: |
      from paddle.fluid.layer_helper import LayerHelper
      helper = LayerHelper('dense', act='tanh')
      helper.append_activation(helper.append_bias_op(fed(2, 3)))
  - new: helpers.LayerHelper
    example: |
      from paddle.fluid.layer_helper import LayerHelper
      [LayerHelper('dense', act=act).append_activation(t(2, 3)) for act in (None, 'leaky_relu', 'soft_relu', 'swish')]

- old: fluid.require_version(min_version, max_version=None)
  why: An upper limit from the 1.x era rejects every current release.
  variants:
  - when: max_version is None
    new: paddle.utils.require_version
    example: fluid.require_version('1.6.0')
  - new: paddle.utils.require_version(min_version=min_version)
    drop: [max_version]
    review: The upper limit on Paddle's version was dropped, since it predates the upgrade; set a new one if it is needed.
    example: fluid.require_version('1.6.0', '1.9')

- old: fluid.set_flags(flags)
  why: paddle.set_flags rejects the flags that were removed.
  new: helpers.set_flags
  example: |
    fluid.set_flags({'FLAGS_cpu_deterministic': True, 'FLAGS_eager_delete_tensor_gb': 0.0})
    fluid.get_flags(['FLAGS_cpu_deterministic', 'FLAGS_eager_delete_tensor_gb'])

- old: fluid.get_flags(flags)
  why: paddle.get_flags rejects the flags that were removed.
  new: helpers.get_flags
  example: fluid.get_flags('FLAGS_enable_parallel_graph'), fluid.get_flags(['FLAGS_check_nan_inf'])
