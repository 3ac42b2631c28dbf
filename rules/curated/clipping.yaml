- old: fluid.clip
  why: A class that is chosen by name at run time must keep its 1.x name and signature.
  members: [GradientClipByValue, GradientClipByNorm, GradientClipByGlobalNorm, ErrorClipByValue, set_gradient_clip]

- old: fluid.clip.GradientClipByValue(max, min=None, need_clip=None)
  why: The class was renamed, and need_clip is now an attribute of each parameter. A sparse gradient crashes it.
  type: paddle.nn.ClipGradByValue
  variants:
  - when: not uses('sparse')
    new: paddle.nn.ClipGradByValue(max=max, min=min)
    example: |
      loss = fluid.layers.mean(fluid.layers.square(fluid.layers.fc(fed(4, 3), 2)))
      fluid.optimizer.SGD(0.5, grad_clip=fluid.clip.GradientClipByValue(0.2, -0.1)).minimize(loss)
      fluid.default_main_program().all_parameters()
  - new: helpers.GradientClipByValue
    example: |
      clip = fluid.clip.GradientClipByValue(0.2, -0.1, need_clip=lambda p: len(p.shape) == 2)
      loss = fluid.layers.mean(fluid.layers.square(fluid.layers.fc(fed(4, 3), 2)))
      fluid.optimizer.SGD(0.5, grad_clip=clip).minimize(loss)
      fluid.default_main_program().all_parameters()

- old: fluid.clip.GradientClipByNorm(clip_norm, need_clip=None)
  why: The class was renamed, and need_clip is now an attribute of each parameter.
  type: paddle.nn.ClipGradByNorm
  variants:
  - new: paddle.nn.ClipGradByNorm(clip_norm=clip_norm)
    example: |
      loss = fluid.layers.mean(fluid.layers.square(fluid.layers.fc(fed(4, 3), 2)))
      fluid.optimizer.SGD(0.5, grad_clip=fluid.clip.GradientClipByNorm(clip_norm=0.1)).minimize(loss)
      fluid.default_main_program().all_parameters()
  - new: helpers.GradientClipByNorm
    example: |
      clip = fluid.clip.GradientClipByNorm(clip_norm=0.1, need_clip=lambda p: len(p.shape) == 2)
      loss = fluid.layers.mean(fluid.layers.square(fluid.layers.fc(fed(4, 3), 2)))
      fluid.optimizer.SGD(0.5, grad_clip=clip).minimize(loss)
      fluid.default_main_program().all_parameters()

- old: fluid.clip.GradientClipByGlobalNorm(clip_norm, group_name='default_group', need_clip=None)
  why: The class was renamed, and need_clip is now an attribute of each parameter.
  type: paddle.nn.ClipGradByGlobalNorm
  variants:
  - new: paddle.nn.ClipGradByGlobalNorm(clip_norm=clip_norm, group_name=group_name)
    example: |
      loss = fluid.layers.mean(fluid.layers.square(fluid.layers.fc(fed(4, 3), 2)))
      fluid.optimizer.SGD(0.5, grad_clip=fluid.clip.GradientClipByGlobalNorm(0.1)).minimize(loss)
      fluid.default_main_program().all_parameters()
  - new: helpers.GradientClipByGlobalNorm
    example: |
      clip = fluid.clip.GradientClipByGlobalNorm(0.1, need_clip=lambda p: len(p.shape) == 2)
      loss = fluid.layers.mean(fluid.layers.square(fluid.layers.fc(fed(4, 3), 2)))
      fluid.optimizer.SGD(0.5, grad_clip=clip).minimize(loss)
      fluid.default_main_program().all_parameters()

- old: fluid.clip.GradientClipBase(need_clip=None)
  why: It is no longer public, and takes no need_clip.
  type: paddle.nn.clip.ClipGradBase
  new: helpers.GradientClipBase
  example: |
    class Halve(fluid.clip.GradientClipBase):
        def _static_clip(self, pairs):
            return [(parameter, gradient * 0.5) for parameter, gradient in pairs]

    loss = fluid.layers.mean(fluid.layers.square(fluid.layers.fc(fed(4, 3), 2)))
    fluid.optimizer.SGD(0.5, grad_clip=Halve()).minimize(loss)
    fluid.default_main_program().all_parameters()

- old: fluid.clip.set_gradient_clip(clip, param_list=None, program=None)
  why: It is no longer public; a clip is now given to the optimizer.
  new: helpers.set_gradient_clip
  example: |
    loss = fluid.layers.mean(fluid.layers.square(fluid.layers.fc(fed(4, 3), 2)))
    fluid.clip.set_gradient_clip(fluid.clip.GradientClipByGlobalNorm(0.1))
    fluid.optimizer.SGD(0.5).minimize(loss)
    fluid.default_main_program().all_parameters()

- old: fluid.clip.append_gradient_clip_ops(param_grads)
  why: It is no longer public.
  new: helpers.append_gradient_clip_ops
  example: |
    loss = fluid.layers.mean(fluid.layers.fc(fed(4, 3), 2))
    fluid.clip.set_gradient_clip(fluid.clip.GradientClipByNorm(0.1))
    [gradient for _, gradient in fluid.clip.append_gradient_clip_ops(fluid.backward.append_backward(loss))]

- old: fluid.clip.ErrorClipByValue(max, min=None)
  why: It is no longer public.
  new: helpers.ErrorClipByValue
  example: |
    hidden = fluid.layers.fc(fed(4, 3), 2)
    hidden._set_error_clip(fluid.clip.ErrorClipByValue(0.01))
    fluid.optimizer.SGD(0.5).minimize(fluid.layers.mean(fluid.layers.square(hidden)))
    fluid.default_main_program().all_parameters()

- old: fluid.dygraph_grad_clip.GradClipByValue
  release: '1.7'
  review: The grad_clip parameter of minimize() was removed in 1.8; pass paddle.nn.ClipGradByValue to the optimizer's constructor as grad_clip=.

- old: fluid.dygraph_grad_clip.GradClipByNorm
  release: '1.7'
  review: The grad_clip parameter of minimize() was removed in 1.8; pass paddle.nn.ClipGradByNorm to the optimizer's constructor as grad_clip=.

- old: fluid.dygraph_grad_clip.GradClipByGlobalNorm
  release: '1.7'
  review: The grad_clip parameter of minimize() was removed in 1.8; pass paddle.nn.ClipGradByGlobalNorm to the optimizer's constructor as grad_clip=.
