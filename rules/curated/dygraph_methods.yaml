- old: fluid.dygraph.Layer.set_dict(self, stat_dict, include_sublayers=True, use_structured_name=True)
  receiver: layer
  why: It raised on a missing key or a wrong shape; now it warns and leaves that parameter untrained.
  variants:
  - when: era == '1.x' and site.traced
    native: A missing key or a wrong shape gives a warning and leaves that parameter as it is, where it raised an error.
    drop: [include_sublayers]
    new: self.set_state_dict(stat_dict, use_structured_name=use_structured_name) if given(use_structured_name) else self.set_state_dict(stat_dict)
    example: |
      layer = fluid.dygraph.Linear(3, 2)
      layer.set_dict({'weight': array(3, 2), 'bias': array(2)})
      layer
  - when: era == '1.x'
    drop: [include_sublayers]
    new: helpers.load_state(self, stat_dict, use_structured_name=use_structured_name)
    example: |
      layer = fluid.dygraph.Linear(3, 2)
      layer.set_dict({'weight': array(3, 2), 'bias': array(2)})
      try:
          layer.set_dict({'bias': array(2)})
          refused = False
      except RuntimeError:
          refused = True
      layer, refused

- old: fluid.dygraph.Layer.load_dict(self, stat_dict, include_sublayers=True, use_structured_name=True)
  receiver: layer
  why: It raised on a missing key or a wrong shape; now it warns and leaves that parameter untrained.
  variants:
  - when: era == '1.x' and site.traced
    native: A missing key or a wrong shape gives a warning and leaves that parameter as it is, where it raised an error.
    drop: [include_sublayers]
    new: self.set_state_dict(stat_dict, use_structured_name=use_structured_name) if given(use_structured_name) else self.set_state_dict(stat_dict)
    example: |
      layer = fluid.dygraph.Linear(3, 2)
      layer.load_dict({'weight': array(3, 2), 'bias': array(2)})
      layer
  - when: era == '1.x'
    drop: [include_sublayers]
    new: helpers.load_state(self, stat_dict, use_structured_name=use_structured_name)
    example: |
      layer = fluid.dygraph.Linear(3, 2, 'table', False)
      layer.load_dict({'table': array(3, 2)}, False, False)
      layer

- old: fluid.dygraph.Layer.sublayers(self, include_sublayers=True)
  receiver: layer
  why: The argument now means include_self. In 1.8, False gave an empty list.
  variants:
  - when: era == '1.x' and given(include_sublayers) and include_sublayers
    new: self.sublayers()
    example: len(fluid.dygraph.Sequential(fluid.dygraph.Sequential(fluid.dygraph.Linear(2, 2))).sublayers(True))
  - when: era == '1.x' and given(include_sublayers)
    new: self.sublayers() if include_sublayers else []
    example: |
      net = fluid.dygraph.Sequential(fluid.dygraph.Linear(2, 2))
      [len(net.sublayers(deep)) for deep in (True, False)], net.sublayers(include_sublayers=False)

- old: fluid.dygraph.Layer.named_sublayers(self, prefix='', include_sublayers=True, include_self=False, layers_set=None)
  receiver: layer
  why: include_sublayers was removed, so include_self is now second.
  variants:
  - when: era == '1.x' and given(include_sublayers) and include_sublayers and not include_self
    new: self.named_sublayers(prefix=prefix)
    example: |
      net = fluid.dygraph.Sequential(fluid.dygraph.Sequential(fluid.dygraph.Linear(2, 2)))
      [name for name, _ in net.named_sublayers('net', True)]
  - when: era == '1.x' and given(include_sublayers)
    new: helpers.sublayers_by_name(self, prefix=prefix, include_sublayers=include_sublayers, include_self=include_self, layers_set=layers_set)
    example: |
      net = fluid.dygraph.Sequential(fluid.dygraph.Linear(2, 2))
      [[name for name, _ in net.named_sublayers('net', deep, True)] for deep in (True, False)]

- old: fluid.dygraph.Layer.sublayers(self, *, include_sublayers)
  release: '2.0'
  applies: era >= '2.0'
  receiver: layer
  why: 2.1 replaced include_sublayers with include_self. In 2.0, False gave an empty list.
  when: given(include_sublayers)
  new: self.sublayers() if include_sublayers else []
  example: |
    net = paddle.nn.Sequential(fluid.dygraph.Linear(2, 2))
    [len(net.sublayers(include_sublayers=deep)) for deep in (True, False)]
  same_as: '[1, 0]'

- old: fluid.dygraph.Layer.named_sublayers(self, prefix='', *, include_sublayers, include_self=False, layers_set=None)
  release: '2.0'
  applies: era >= '2.0'
  receiver: layer
  why: 2.1 removed include_sublayers.
  when: given(include_sublayers)
  new: helpers.sublayers_by_name(self, prefix=prefix, include_sublayers=include_sublayers, include_self=include_self, layers_set=layers_set)
  example: |
    net = paddle.nn.Sequential(fluid.dygraph.Linear(2, 2))
    [[name for name, _ in net.named_sublayers('net', include_sublayers=deep, include_self=True)] for deep in (True, False)]
  same_as: "[['net', 'net.0'], ['net']]"

- old: fluid.dygraph.Layer.named_sublayers(self, prefix, include_sublayers, /, include_self, layers_set=None)
  release: '2.0'
  applies: era >= '2.0' and kind(include_self) == 'bool'
  receiver: layer
  why: 2.1 removed include_sublayers, so include_self is now second.
  when: given(include_sublayers)
  new: helpers.sublayers_by_name(self, prefix=prefix, include_sublayers=include_sublayers, include_self=include_self, layers_set=layers_set)
  example: |
    net = paddle.nn.Sequential(fluid.dygraph.Linear(2, 2))
    [name for name, _ in net.named_sublayers('net', True, False)]
  same_as: "['net.0']"

- old: fluid.dygraph.Layer.create_variable(self, name=None, persistable=None, dtype=None, type=...)
  receiver: layer
  why: It is deprecated in favour of create_tensor, and neither takes a type.
  variants:
  - when: site.traced and not given(type)
    new: self.create_tensor(name=name, persistable=persistable, dtype=dtype)
    example: |
      layer = fluid.dygraph.Linear(2, 2)
      layer.create_variable('cache', True, 'float32').name
  - when: site.traced
    review: create_variable no longer takes a type; call create_tensor for a dense tensor, or use a Python list for an array.

- old: fluid.dygraph.Layer.add_parameter(self, name, parameter)
  receiver: layer
  why: A name may no longer hold a dot, but checkpoints have it in their keys.
  when: literal(name) and name.count('.') > 0
  new: helpers.register_parameter(self, name, parameter)
  example: |
    layer = fluid.dygraph.Linear(2, 2)
    layer.add_parameter('gate.w', layer.create_parameter([2]))
    filled(layer)

- old: fluid.dygraph.DataParallel.scale_loss(self, loss)
  receiver: layer
  why: paddle.DataParallel averages the gradients itself.
  differs: With several processes, the loss that is printed is no longer divided by their number.
  when: era == '2.x' or site.forward_synchronized
  new: loss
  example: |
    net = fluid.dygraph.DataParallel(fluid.dygraph.Linear(2, 2), fluid.dygraph.parallel.ParallelStrategy())
    net.apply_collective_grads()
    net.scale_loss(t(1))

- old: fluid.dygraph.DataParallel.apply_collective_grads(self)
  receiver: layer
  why: paddle.DataParallel exchanges the gradients during backward().
  when: era == '2.x' or site.forward_synchronized
  remove: true
  example: |
    net = filled(fluid.dygraph.DataParallel(fluid.dygraph.Linear(2, 2), fluid.dygraph.parallel.ParallelStrategy()))
    net.apply_collective_grads()
    net.scale_loss(net(t(3, 2)))

- old: fluid.core.VarBase.backward(self, backward_strategy=None, retain_graph=False)
  receiver: tensor
  why: The first argument is now the gradient of the tensor. The strategy only chose the order of a sum.
  variants:
  - when: era == '1.x' and given(backward_strategy) and site.traced and not retain_graph
    new: self.backward()
    example: |
      x = fluid.dygraph.to_variable(array(3))
      x.stop_gradient = False
      (x * x).backward(fluid.dygraph.BackwardStrategy())
      x.gradient()
  - when: era == '1.x' and given(backward_strategy)
    new: helpers.run_backward(self, backward_strategy, retain_graph=retain_graph)
    example: |
      x = fluid.dygraph.to_variable(array(3))
      x.stop_gradient = False
      (x * x).backward(fluid.dygraph.BackwardStrategy(), True)
      x.gradient()

- old: fluid.dygraph.layer_object_helper.LayerObjectHelper.append_op(self, type=None, inputs=None, outputs=None, attrs=None, stop_gradient=None)
  receiver: layer_helper
  why: Paddle 3.3 has no linear_chain_crf operator, and running chunk_eval by name loses its F1 score.
  when: not site.static and type in ('linear_chain_crf', 'chunk_eval')
  new: helpers.run_tagging_operator(type=type, inputs=inputs, outputs=outputs, attrs=attrs)
  example: |
    layer = filled(fluid.dygraph.Linear(5, 3))
    cost, *scratch = [layer._helper.create_variable_for_type_inference('float32') for _ in range(4)]
    layer._helper.append_op(
        type='linear_chain_crf',
        inputs={'Emission': [t(2, 4, 3)], 'Transition': layer.weight, 'Label': [ints(2, 4, high=3)], 'Length': [const([4, 2], 'int64')]},
        outputs={'Alpha': [scratch[0]], 'EmissionExps': [scratch[1]], 'TransitionExps': scratch[2], 'LogLikelihood': cost},
    )
    cost

- old: fluid.dygraph.layer_object_helper.LayerObjectHelper.append_activation(self, input_var, act=None, use_cudnn=None, use_mkl_dnn=None)
  receiver: layer_helper
  why: Several activations were renamed or changed their constants, and Paddle 3.3 crashes on some.
  when: site.dynamic and given(act)
  drop: [use_cudnn, use_mkl_dnn]
  new: helpers.activate(input_var, act)
  example: |
    layer = fluid.dygraph.Linear(2, 2)
    layer._helper.append_activation(t(2, 3), act='leaky_relu')
