- old: fluid.dygraph.guard(place=None)
  why: >-
    Dynamic mode is now the default, but a guard also chose the device and restarted parameter names. It also turned
    functional dropout on again after an eval().
  let:
    is_plain: site.dynamic and not (uses('dropout') and uses('eval'))
  variants:
  - when: is_plain and place is None
    new: paddle.utils.unique_name.guard()
    example: |
      def build():
          with fluid.dygraph.guard():
              return [p.name for p in fluid.dygraph.Linear(2, 2, param_attr='shared').parameters()]
      build(), build()
  - when: is_plain and target >= '3.1' and kind(place) == 'place' and site.with_item
    new: paddle.device.device_guard(place), paddle.utils.unique_name.guard()
    example: |
      def build():
          with fluid.dygraph.guard(fluid.CPUPlace()):
              return [p.name for p in fluid.dygraph.Linear(2, 2, param_attr='shared').parameters()]
      build(), build()
  - new: paddle.base.dygraph.guard
    example: |
      def count_values():
          with fluid.dygraph.guard(fluid.CPUPlace()):
              dropped = fluid.layers.dropout(fluid.layers.ones([200], 'float32'), 0.5)
              fluid.dygraph.Linear(2, 2).eval()
              return len(np.unique(dropped.numpy()))
      count_values(), count_values()

- old: fluid.dygraph.guard(place=None)
  release: 2.x
  applies: era >= '2.0'
  why: From 2.0 on, eval() no longer stopped the recording of gradients.
  new: paddle.base.dygraph.guard
  example: |
    with fluid.dygraph.guard(paddle.CPUPlace()):
        layer = paddle.nn.Linear(2, 2)
        layer.eval()
        stopped = layer(paddle.ones([1, 2])).stop_gradient
    stopped
  same_as: 'False'

- old: fluid.dygraph.enable_dygraph(place=None)
  why: Paddle now starts in dynamic mode, where paddle.disable_static ignores its place.
  variants:
  - when: place is None
    new: paddle.disable_static()
    example: |
      fluid.enable_dygraph()
      fluid.in_dygraph_mode()
  - when: site.dynamic and target >= '3.2' and kind(place) == 'place'
    new: paddle.set_device(place)
    example: |
      fluid.enable_dygraph(fluid.CPUPlace())
      fluid.dygraph.to_variable(array(2))
  - new: helpers.dynamic_mode_on
    example: |
      fluid.enable_dygraph(*[fluid.CPUPlace()])
      fluid.dygraph.to_variable(array(2))

- old: fluid.dygraph.enable_imperative(place=None)
  why: Paddle now starts in dynamic mode, where paddle.disable_static ignores its place.
  variants:
  - when: place is None
    new: paddle.disable_static()
    example: |
      fluid.enable_imperative()
      fluid.in_dygraph_mode()
  - when: site.dynamic and target >= '3.2' and kind(place) == 'place'
    new: paddle.set_device(place)
    example: |
      fluid.enable_imperative(fluid.CPUPlace())
      fluid.dygraph.to_variable(array(2))
  - new: helpers.dynamic_mode_on
    example: |
      fluid.enable_imperative(*[fluid.CPUPlace()])
      fluid.dygraph.to_variable(array(2))

- old: fluid.dygraph.disable_dygraph()
  why: Graphs built afterwards need the 1.x operators and, on Paddle 3.3, the old IR.
  variants:
  - when: era >= '2.0'
    new: paddle.enable_static()
    unverified: The era comes from the project, and 2.0 to 2.4 cannot be installed beside the targets.
  - new: helpers.enable_static
    example: |
      # static
      fluid.enable_dygraph()
      inside = fluid.in_dygraph_mode()
      fluid.disable_dygraph()
      inside, fluid.in_dygraph_mode()

- old: fluid.dygraph.disable_imperative()
  why: Another name for disable_dygraph.
  new: helpers.enable_static
  example: |
    # static
    fluid.enable_imperative()
    fluid.disable_imperative()
    fluid.in_dygraph_mode()

- old: fluid.dygraph.to_variable(value, name=None, zero_copy=None)
  why: paddle.to_tensor cuts a tensor off from its gradients, and copies an array whose memory to_variable shared.
  variants:
  - when: always(kind(value) == 'array') and not zero_copy and not written(value) and not site.memory_written
    new: paddle.to_tensor(value)
    example: fluid.dygraph.to_variable(np.arange(6.0))
  - when: kind(value) == 'tensor'
    new: value
    example: fluid.dygraph.to_variable(fluid.layers.tanh(t(2, 3))) * 2
  - when: variable(value) and not zero_copy and not written(value) and not site.memory_written
    native: The tensor is a copy of the array, where on the CPU it shared its memory.
    new: value if paddle.is_tensor(value) else paddle.to_tensor(value)
    example: '[fluid.dygraph.to_variable(value) * 2 for value in (t(2, 3), array(2, 3))]'
  - new: helpers.to_variable
    example: '[fluid.dygraph.to_variable(value) * 2 for value in (t(2, 3), array(2, 3).T)]'

- old: fluid.dygraph.to_variable(value, name=None, zero_copy=None, dtype=None)
  release: 2.x
  why: From 2.0 on it also took lists and a dtype.
  new: helpers.to_variable
  example: fluid.dygraph.to_variable([1, 2], dtype='float32')
  same_as: paddle.to_tensor([1.0, 2.0])

- old: fluid.dygraph.no_grad(func=None)
  why: paddle.no_grad must be called before it can decorate a function.
  variants:
  - when: site.decorator
    new: paddle.no_grad()
    example: |
      @fluid.dygraph.no_grad
      def doubled(x):
          return x * 2
      doubled(t(2)).stop_gradient
  - when: func is None
    new: paddle.no_grad()
    example: |
      with fluid.dygraph.no_grad():
          doubled = t(2) * 2
      doubled.stop_gradient
  - new: helpers.no_grad
    example: 'fluid.dygraph.no_grad(lambda x: x * 2)(t(2)).stop_gradient'

- old: fluid.dygraph.BackwardStrategy
  why: The class was removed. Its stand-in only holds the flag, since backward() no longer takes one.
  new: helpers.BackwardStrategy
  example: fluid.dygraph.BackwardStrategy().sort_sum_gradient

- old: fluid.dygraph.base._switch_tracer_mode_guard_(is_train=True)
  why: It was the switch behind no_grad.
  new: paddle.set_grad_enabled(is_train)
  example: |
    with fluid.dygraph.base._switch_tracer_mode_guard_(is_train=False):
        doubled = t(2) * 2
    doubled.stop_gradient
