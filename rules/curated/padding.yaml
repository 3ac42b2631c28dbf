- old: fluid.layers.pad(x, paddings, pad_value=0.0, name=None)
  why: The third argument is now the mode.
  differs: On CPU, 1.8.5 gave a wrong gradient for some sizes, such as 6 padded by 2 on each side.
  new: F.pad(x=x, pad=paddings, value=pad_value, name=name)
  example: fluid.layers.pad(t(2, 3), [0, 1, 2, 0], 0.5)

- old: fluid.layers.pad2d(input, paddings=[0, 0, 0, 0], mode='constant', pad_value=0.0, data_format='NCHW', name=None)
  why: The order was top, bottom, left, right, and now starts with left and right. The mode 'edge' is now 'replicate'.
  variants:
  - when: len(paddings) == 4 and literal(mode) and data_format == 'NCHW'
    new: F.pad(x=input, pad=[paddings[2], paddings[3], paddings[0], paddings[1]], mode='replicate' if mode == 'edge' else mode, value=pad_value, name=name)
    example: fluid.layers.pad2d(t(1, 2, 3, 4), [0, 1, 2, 3], 'edge')
  - new: helpers.pad2d
    example: fluid.layers.pad2d(t(1, 2, 3, 4), const([0, 1, 2, 3], 'int32'), 'reflect')

- old: fluid.layers.pad_constant_like(x, y, pad_value=0.0, name=None)
  why: Paddle has no such function now.
  new: helpers.pad_constant_like
  example: fluid.layers.pad_constant_like(const(array(2, 3, 4)), t(2, 1, 3), 0.5)
