- old: fluid.layers.dropout(x, dropout_prob, is_test=False, seed=None, name=None, dropout_implementation='downgrade_in_infer')
  why: >-
    The default scaling changed. In dygraph mode is_test was ignored: one process-wide switch decided, which any
    layer's eval() and no_grad turned off. A seed gave the same mask on every call.
  differs: The random masks are not those of 1.8.
  let:
    mode: "'downscale_in_infer' if dropout_implementation == 'downgrade_in_infer' else dropout_implementation"
  variants:
  - when: site.static and seed is None and literal(dropout_implementation)
    new: F.dropout(x=x, p=dropout_prob, training=not is_test, mode=mode, name=name)
    example: fluid.layers.dropout(fed(2, 3), 0.25, is_test=True)
  - when: site.dynamic and seed is None and literal(dropout_implementation) and site.in_layer and not uses('tracer mode')
    native: Dropout follows train() and eval() of its own layer, where it followed the last such call on any layer.
    drop: [is_test]
    new: F.dropout(x=x, p=dropout_prob, training=(self.training and paddle.is_grad_enabled()) if uses('no grad') else self.training, mode=mode, name=name)
    example: |
      class Noise(fluid.dygraph.Layer):
          def forward(self, x):
              return fluid.layers.dropout(x, 0.25, is_test=True)
      layer, x = Noise(), const(np.ones((20, 20), 'float32'))
      in_training = np.unique(layer(x).numpy())
      layer.eval()
      in_evaluation = np.unique(layer(x).numpy())
      layer.train()
      in_training, in_evaluation
  - new: helpers.dropout
    example: |
      with fluid.dygraph.no_grad():
          kept = fluid.layers.dropout(const([[1.0, 2.0]]), 0.25, is_test=False)
      kept

- old: fluid.layers.dropout(x, dropout_prob, is_test=None, seed=None, name=None, dropout_implementation='downgrade_in_infer')
  release: 2.x
  applies: era >= '2.0'
  why: From 2.0 on, is_test was obeyed in dygraph mode too, and no_grad left dropout on.
  let:
    mode: "'downscale_in_infer' if dropout_implementation == 'downgrade_in_infer' else dropout_implementation"
  variants:
  - when: (site.static or kind(is_test) == 'bool') and seed is None and literal(dropout_implementation)
    new: F.dropout(x=x, p=dropout_prob, training=not is_test, mode=mode, name=name)
    example: fluid.layers.dropout(paddle.ones([2, 3]), 0.25, is_test=True)
    same_as: paddle.full([2, 3], 0.75)
  - new: helpers.dropout_2x
    example: |
      with paddle.no_grad():
          dropped = fluid.layers.dropout(paddle.ones([1000]), 0.25)
      np.unique(dropped.numpy())
    same_as: np.array([0, 1], 'float32')
