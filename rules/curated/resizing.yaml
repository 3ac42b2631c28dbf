- old: fluid.layers.resize_bilinear(input, out_shape=None, scale=None, name=None, actual_shape=None, align_corners=True, align_mode=1, data_format='NCHW')
  why: >-
    The defaults were aligned corners and align_mode=1. A fractional scale only chose the size, whereas scale_factor
    also moves the sampling points.
  variants:
  - when: given(out_shape) and scale is None and data_format == 'NCHW'
    new: F.interpolate(x=input, size=out_shape, mode='bilinear', align_corners=align_corners, align_mode=align_mode, name=name)
    example: fluid.layers.resize_bilinear(t(1, 2, 3, 4), [5, 3])
  - when: out_shape is None and literal(scale) and (align_corners or scale == int(scale)) and data_format == 'NCHW'
    new: F.interpolate(x=input, scale_factor=scale, mode='bilinear', align_corners=align_corners, align_mode=align_mode, name=name)
    example: fluid.layers.resize_bilinear(t(1, 2, 3, 4), scale=2, align_corners=False)
  - new: helpers.resize_bilinear
    example: fluid.layers.resize_bilinear(t(1, 2, 3, 4), scale=1.5, align_corners=False)

- old: fluid.layers.resize_trilinear(input, out_shape=None, scale=None, name=None, actual_shape=None, align_corners=True, align_mode=1, data_format='NCDHW')
  why: >-
    The defaults were aligned corners and align_mode=1. A fractional scale only chose the size, whereas scale_factor
    also moves the sampling points.
  variants:
  - when: given(out_shape) and scale is None and (align_corners or align_mode == 1)
    new: F.interpolate(x=input, size=out_shape, mode='trilinear', align_corners=align_corners, align_mode=align_mode, data_format=data_format, name=name)
    example: fluid.layers.resize_trilinear(t(1, 1, 2, 3, 3), [3, 4, 2])
  - when: out_shape is None and literal(scale) and (align_corners or scale == int(scale))
    new: F.interpolate(x=input, scale_factor=scale, mode='trilinear', align_corners=align_corners, align_mode=align_mode, data_format=data_format, name=name)
    example: fluid.layers.resize_trilinear(t(1, 1, 2, 3, 3), scale=2, align_corners=False)
  - new: helpers.resize_trilinear
    example: fluid.layers.resize_trilinear(t(1, 1, 2, 3, 3), scale=1.5, align_corners=False)

- old: fluid.layers.resize_nearest(input, out_shape=None, scale=None, name=None, actual_shape=None, align_corners=True, data_format='NCHW')
  why: It aligned corners by default, which F.interpolate refuses to do; that makes no difference when doubling.
  variants:
  - when: given(out_shape) and scale is None and not align_corners and data_format == 'NCHW'
    new: F.interpolate(x=input, size=out_shape, mode='nearest', name=name)
    example: fluid.layers.resize_nearest(t(1, 2, 3, 4), [5, 3], align_corners=False)
  - when: out_shape is None and literal(scale) and (scale == 2 or (scale == int(scale) and not align_corners)) and data_format == 'NCHW'
    new: F.interpolate(x=input, scale_factor=scale, mode='nearest', name=name)
    drop: [align_corners]
    example: fluid.layers.resize_nearest(t(1, 2, 3, 4), scale=2.0)
  - new: helpers.resize_nearest
    example: fluid.layers.resize_nearest(t(1, 2, 3, 4), scale=3)

- old: fluid.layers.image_resize(input, out_shape=None, scale=None, name=None, resample='BILINEAR', actual_shape=None, align_corners=True, align_mode=1, data_format='NCHW')
  why: The default mode was bilinear with aligned corners; see resize_bilinear and resize_nearest for the rest.
  variants:
  - when: resample == 'BILINEAR' and given(out_shape) and scale is None and data_format == 'NCHW'
    new: F.interpolate(x=input, size=out_shape, mode='bilinear', align_corners=align_corners, align_mode=align_mode, name=name)
    example: fluid.layers.image_resize(t(1, 2, 3, 4), [5, 3])
  - when: resample == 'BILINEAR' and out_shape is None and literal(scale) and (align_corners or scale == int(scale)) and data_format == 'NCHW'
    new: F.interpolate(x=input, scale_factor=scale, mode='bilinear', align_corners=align_corners, align_mode=align_mode, name=name)
    example: fluid.layers.image_resize(t(1, 2, 3, 4), scale=2, align_corners=False)
  - new: helpers.image_resize
    example: fluid.layers.image_resize(t(1, 2, 3, 4), [5, 3], resample='NEAREST')

- old: fluid.layers.interpolate(input, out_shape=None, scale=None, name=None, resample='BILINEAR', actual_shape=None, align_corners=True, align_mode=1, data_format='NCHW')
  why: The default mode was bilinear with aligned corners; see resize_bilinear and resize_nearest for the rest.
  variants:
  - when: resample == 'BILINEAR' and given(out_shape) and scale is None and data_format == 'NCHW'
    new: F.interpolate(x=input, size=out_shape, mode='bilinear', align_corners=align_corners, align_mode=align_mode, name=name)
    example: fluid.layers.interpolate(t(1, 2, 3, 4), [5, 3])
  - when: resample == 'BILINEAR' and out_shape is None and literal(scale) and (align_corners or scale == int(scale)) and data_format == 'NCHW'
    new: F.interpolate(x=input, scale_factor=scale, mode='bilinear', align_corners=align_corners, align_mode=align_mode, name=name)
    example: fluid.layers.interpolate(t(1, 2, 3, 4), scale=2, align_corners=False)
  - new: helpers.image_resize
    example: fluid.layers.interpolate(t(1, 2, 3, 4), [5, 3], resample='BICUBIC')

- old: fluid.layers.image_resize_short(input, out_short_len, resample='BILINEAR')
  why: Paddle has no such function now.
  new: helpers.image_resize_short
  example: fluid.layers.image_resize_short(t(1, 2, 3, 4), 5)
