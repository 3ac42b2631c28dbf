function: mark_signature_mismatches
order: 150
applies: site.old and site.has_legacy_names

rules:
  call.arguments:
    why: In a file with old names, a call that no rule rewrites is marked if the target's function refuses its arguments.
    example: |
      import paddle
      import paddle.fluid as fluid

      def thinned(x):
          return paddle.nn.functional.dropout(fluid.layers.relu(x), chance=0.1)

tables:
  # Keywords that targets accept as aliases of other parameters without showing them in signatures, by first release.
  keyword aliases:
    '3.2': input other dim dims tensor tensors size exponent mat2 index src out device requires_grad
