function: retain_intermediate_gradients
order: 70
applies: site.old and not site.static
conditions:
  flag_retained_all: era <= '2.4' and uses('FLAGS_retain_grad_for_all_tensor')
  clips_in_place: target >= '3.0' and uses('global norm clipping')
hints:
  attributes: gradient

rules:
  gradient.intermediate:
    why: gradient() of a tensor that an operation made is now None, unless retain_grads() was called before backward().
    example: |
      import paddle.fluid as fluid

      def saliency(x):
          features = fluid.layers.tanh(x)
          fluid.layers.square(features).backward()
          return features.gradient()

  gradient.clipped:
    why: Paddle 3 clips by global norm in place, so gradient() after the optimizer step returns the clipped values.

tables:
  uses:
    global norm clipping: fluid.clip.GradientClipByGlobalNorm paddle.nn.ClipGradByGlobalNorm
  gradient retention:
    read method: gradient
    read attribute: grad
    retain method: retain_grads
    # A container whose source text has one of these holds parameters, which always retain their gradients.
    parameter substrings: param weight state_dict
