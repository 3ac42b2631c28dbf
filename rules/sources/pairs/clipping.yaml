- old: fluid.clip.BaseErrorClipAttr
  new: paddle.nn.clip.BaseErrorClipAttr
  example: isinstance(fluid.clip.ErrorClipByValue(1.0), fluid.clip.BaseErrorClipAttr)

- old: fluid.clip.error_clip_callback
  new: paddle.nn.clip.error_clip_callback
  example: |
    hidden = fluid.layers.fc(fed(4, 3), 2)
    hidden._set_error_clip(fluid.clip.ErrorClipByValue(0.01))
    loss = fluid.layers.mean(fluid.layers.square(hidden))
    [gradient for _, gradient in fluid.backward.append_backward(loss, callbacks=[fluid.clip.error_clip_callback])]
