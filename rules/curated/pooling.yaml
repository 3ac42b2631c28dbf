- old: fluid.layers.pool2d(input, pool_size=-1, pool_type='max', pool_stride=1, pool_padding=0, global_pooling=False, use_cudnn=True, ceil_mode=False, name=None, exclusive=True, data_format='NCHW')
  why: >-
    Each type has its own function, whose default stride is the window and not 1. An inclusive average no longer
    counts the part of a window that overhangs the padding.
  variants:
  - when: global_pooling and pool_type == 'avg'
    new: F.adaptive_avg_pool2d(x=input, output_size=1, data_format=data_format, name=name)
    drop: [pool_size, pool_stride, pool_padding, use_cudnn, ceil_mode, exclusive]
    example: fluid.layers.pool2d(t(1, 2, 5, 6), 7, 'avg', global_pooling=True)
  - when: global_pooling and pool_type == 'max' and data_format == 'NCHW'
    new: F.adaptive_max_pool2d(x=input, output_size=1, name=name)
    drop: [pool_size, pool_stride, pool_padding, use_cudnn, ceil_mode, exclusive]
    example: fluid.layers.pool2d(t(1, 2, 5, 6), global_pooling=True)
  - when: not global_pooling and pool_type == 'max'
    new: F.max_pool2d(x=input, kernel_size=pool_size, stride=pool_stride, padding=pool_padding, ceil_mode=ceil_mode, data_format=data_format, name=name)
    drop: [use_cudnn, exclusive]
    example: fluid.layers.pool2d(t(1, 2, 5, 6), pool_size=3, pool_padding='SAME')
  - when: not global_pooling and pool_type == 'avg' and (exclusive or (not ceil_mode and kind(pool_padding) == 'int'))
    new: F.avg_pool2d(x=input, kernel_size=pool_size, stride=pool_stride, padding=pool_padding, ceil_mode=ceil_mode, exclusive=exclusive, data_format=data_format, name=name)
    drop: [use_cudnn]
    example: fluid.layers.pool2d(t(1, 5, 6, 2), 3, 'avg', 2, 1, ceil_mode=True, data_format='NHWC')
  - new: helpers.pool2d
    example: fluid.layers.pool2d(t(1, 2, 5, 6), 3, 'avg', 2, ceil_mode=True, exclusive=False)

- old: fluid.layers.adaptive_pool2d(input, pool_size, pool_type='max', require_index=False, name=None)
  why: Each type has its own function.
  variants:
  - when: pool_type == 'avg'
    new: F.adaptive_avg_pool2d(x=input, output_size=pool_size, name=name)
    example: fluid.layers.adaptive_pool2d(t(1, 2, 5, 6), 3, 'avg')
  - when: pool_type == 'max'
    new: F.adaptive_max_pool2d(x=input, output_size=pool_size, return_mask=require_index, name=name)
    example: fluid.layers.adaptive_pool2d(t(1, 2, 5, 6), 2, require_index=True)
  - new: helpers.adaptive_pool2d
    example: |
      [fluid.layers.adaptive_pool2d(t(1, 2, 5, 6), 2, kind) for kind in ('max', 'avg')]

- old: fluid.layers.pool3d(input, pool_size=-1, pool_type='max', pool_stride=1, pool_padding=0, global_pooling=False, use_cudnn=True, ceil_mode=False, name=None, exclusive=True, data_format='NCDHW')
  why: >-
    Each type has its own function, whose default stride is the window and not 1. An inclusive average no longer
    counts the part of a window that overhangs the padding.
  variants:
  - when: global_pooling and pool_type == 'avg'
    new: F.adaptive_avg_pool3d(x=input, output_size=1, data_format=data_format, name=name)
    drop: [pool_size, pool_stride, pool_padding, use_cudnn, ceil_mode, exclusive]
    example: fluid.layers.pool3d(t(1, 2, 3, 4, 4), 7, 'avg', global_pooling=True)
  - when: global_pooling and pool_type == 'max' and data_format == 'NCDHW'
    new: F.adaptive_max_pool3d(x=input, output_size=1, name=name)
    drop: [pool_size, pool_stride, pool_padding, use_cudnn, ceil_mode, exclusive]
    example: fluid.layers.pool3d(t(1, 2, 3, 4, 4), global_pooling=True)
  - when: not global_pooling and pool_type == 'max'
    new: F.max_pool3d(x=input, kernel_size=pool_size, stride=pool_stride, padding=pool_padding, ceil_mode=ceil_mode, data_format=data_format, name=name)
    drop: [use_cudnn, exclusive]
    example: fluid.layers.pool3d(t(1, 2, 3, 4, 4), pool_size=3, pool_padding='SAME')
  - when: not global_pooling and pool_type == 'avg' and (exclusive or (not ceil_mode and kind(pool_padding) == 'int'))
    new: F.avg_pool3d(x=input, kernel_size=pool_size, stride=pool_stride, padding=pool_padding, ceil_mode=ceil_mode, exclusive=exclusive, data_format=data_format, name=name)
    drop: [use_cudnn]
    example: fluid.layers.pool3d(t(1, 3, 4, 4, 2), 3, 'avg', 2, 1, ceil_mode=True, data_format='NDHWC')
  - new: helpers.pool3d
    example: fluid.layers.pool3d(t(1, 2, 3, 4, 4), 3, 'avg', 2, ceil_mode=True, exclusive=False)

- old: fluid.layers.adaptive_pool3d(input, pool_size, pool_type='max', require_index=False, name=None)
  why: Each type has its own function.
  variants:
  - when: pool_type == 'avg'
    new: F.adaptive_avg_pool3d(x=input, output_size=pool_size, name=name)
    example: fluid.layers.adaptive_pool3d(t(1, 2, 3, 4, 4), 3, 'avg')
  - when: pool_type == 'max'
    new: F.adaptive_max_pool3d(x=input, output_size=pool_size, return_mask=require_index, name=name)
    example: fluid.layers.adaptive_pool3d(t(1, 2, 3, 4, 4), 2, require_index=True)
  - new: helpers.adaptive_pool3d
    example: |
      [fluid.layers.adaptive_pool3d(t(1, 2, 3, 4, 4), 2, kind) for kind in ('max', 'avg')]
