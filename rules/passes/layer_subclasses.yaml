function: rewrite_layer_subclasses
order: 50
applies: site.old and era == '1.x'
conditions:
  repeats_build: target < '3.0'

rules:
  layer.attributes:
    why: >-
      A tensor stored on a layer now becomes a buffer, which rejects any other value and needs super().__init__() first.
      And a sublayer or parameter is hidden by a method of the same name that Layer has gained, such as apply. A class
      decorator undoes these.
    example: |
      import paddle.fluid as fluid

      class Meter(fluid.dygraph.Layer):
          def reset(self):
              self.total = 0

          def forward(self, x):
              self.total += x

  layer.build-once:
    why: Paddle 2.6 calls _build_once on every call of a layer until _built is set, and so reinitializes the weights each time.

  layer.override:
    why: A parent layer now sets the modes of its sublayers and collects their state itself, so their overrides do not run.
    example: |
      import paddle.fluid as fluid

      class Cached(fluid.dygraph.Layer):
          def train(self):
              super().train()
              self.cache = None

tables:
  layer members:
    attribute decorator: plain_attributes
    registration methods: add_sublayer add_parameter
    # Public members that Layer has gained since 1.8.5, on any target.
    new members: >
      add_module apply astype bfloat16 buffers children cpu create_tensor cuda double extra_repr float float16 full
      get_buffer get_parameter get_sublayer half modules to type xpu zero_grad
    build method: _build_once
    built flag: _built
    # A parent layer called these on each of its sublayers.
    skipped overrides: train eval state_dict
    mode names: train eval training super sublayers isinstance in_dygraph_mode in_dynamic_mode
