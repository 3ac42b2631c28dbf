# Spellings of Paddle 2.0-beta. Those that were fluid objects are in rules/aliases.yaml.

- old: manual_seed
  release: 2.0-beta
  why: Paddle 2.0 renamed it; 3.3 accepts both spellings.
  when: target < '3.3'
  new: paddle.seed
  example: |
    paddle.manual_seed(7)
    first = paddle.rand([3])
    paddle.manual_seed(7)
    bool((first == paddle.rand([3])).all())
  same_as: |
    paddle.seed(7)
    first = paddle.rand([3])
    paddle.seed(7)
    bool((first == paddle.rand([3])).all())

- old: sigmoid
  release: 2.0-beta
  why: Paddle's list for the beta has this name, but only Paddle 3 ships it.
  when: target < '3.2'
  new: F.sigmoid
  example: paddle.sigmoid(t(2, 3))
  same_as: paddle.nn.functional.sigmoid(t(2, 3))

- old: nn.UpsamplingBilinear2d
  release: 2.0-beta
  why: Paddle 2.0 renamed it; 3.3 accepts both spellings.
  when: target < '3.3'
  new: paddle.nn.UpsamplingBilinear2D
  example: paddle.nn.UpsamplingBilinear2d(size=[6, 5])(t(1, 2, 4, 4))
  same_as: paddle.nn.UpsamplingBilinear2D(size=[6, 5])(t(1, 2, 4, 4))

- old: nn.UpsamplingNearest2d
  release: 2.0-beta
  why: Paddle 2.0 renamed it; 3.3 accepts both spellings.
  when: target < '3.3'
  new: paddle.nn.UpsamplingNearest2D
  example: paddle.nn.UpsamplingNearest2d(size=[6, 5])(t(1, 2, 4, 4))
  same_as: paddle.nn.UpsamplingNearest2D(size=[6, 5])(t(1, 2, 4, 4))

- old: nn.ZeroPad2d
  release: 2.0-beta
  why: Paddle 2.0 renamed it; 3.3 accepts both spellings.
  when: target < '3.3'
  new: paddle.nn.ZeroPad2D
  example: paddle.nn.ZeroPad2d([1, 0, 2, 1])(t(1, 2, 4, 4))
  same_as: paddle.nn.ZeroPad2D([1, 0, 2, 1])(t(1, 2, 4, 4))

- old: nn.Conv1d(in_channels, out_channels, kernel_size, stride=1, padding=0, dilation=1, groups=1, padding_mode='zeros', weight_attr=None, bias_attr=None, data_format='NCL')
  release: 2.0-beta
  why: Paddle 2.0 renamed it; 3.3 accepts both spellings, but only keywords after groups.
  variants:
  - when: given(padding_mode) and site.fits_oldest_target
    new: paddle.nn.Conv1D(in_channels=in_channels, out_channels=out_channels, kernel_size=kernel_size, stride=stride, padding=padding, dilation=dilation, groups=groups, padding_mode=padding_mode, weight_attr=weight_attr, bias_attr=bias_attr, data_format=data_format)
    example: filled(paddle.nn.Conv1d(2, 2, 3, 1, 1, 1, 1, 'reflect'))(t(1, 2, 6))
    same_as: filled(paddle.nn.Conv1D(2, 2, 3, padding=1, padding_mode='reflect'))(t(1, 2, 6))
  - when: target < '3.2'
    new: paddle.nn.Conv1D
    example: filled(paddle.nn.Conv1d(2, 2, 3))(t(1, 2, 6))
    same_as: filled(paddle.nn.Conv1D(2, 2, 3))(t(1, 2, 6))

- old: nn.Conv2d(in_channels, out_channels, kernel_size, stride=1, padding=0, dilation=1, groups=1, padding_mode='zeros', weight_attr=None, bias_attr=None, data_format='NCHW')
  release: 2.0-beta
  why: Paddle 2.0 renamed it; 3.3 accepts both spellings, but only keywords after groups.
  variants:
  - when: given(padding_mode) and site.fits_oldest_target
    new: paddle.nn.Conv2D(in_channels=in_channels, out_channels=out_channels, kernel_size=kernel_size, stride=stride, padding=padding, dilation=dilation, groups=groups, padding_mode=padding_mode, weight_attr=weight_attr, bias_attr=bias_attr, data_format=data_format)
    example: filled(paddle.nn.Conv2d(2, 2, 3, 1, 1, 1, 1, 'reflect'))(t(1, 2, 4, 4))
    same_as: filled(paddle.nn.Conv2D(2, 2, 3, padding=1, padding_mode='reflect'))(t(1, 2, 4, 4))
  - when: target < '3.2'
    new: paddle.nn.Conv2D
    example: filled(paddle.nn.Conv2d(2, 2, 3))(t(1, 2, 4, 4))
    same_as: filled(paddle.nn.Conv2D(2, 2, 3))(t(1, 2, 4, 4))

- old: nn.Conv3d(in_channels, out_channels, kernel_size, stride=1, padding=0, dilation=1, groups=1, padding_mode='zeros', weight_attr=None, bias_attr=None, data_format='NCDHW')
  release: 2.0-beta
  why: Paddle 2.0 renamed it; 3.3 accepts both spellings, but only keywords after groups.
  variants:
  - when: given(padding_mode) and site.fits_oldest_target
    new: paddle.nn.Conv3D(in_channels=in_channels, out_channels=out_channels, kernel_size=kernel_size, stride=stride, padding=padding, dilation=dilation, groups=groups, padding_mode=padding_mode, weight_attr=weight_attr, bias_attr=bias_attr, data_format=data_format)
    example: filled(paddle.nn.Conv3d(2, 2, 3, 1, 1, 1, 1, 'reflect'))(t(1, 2, 4, 4, 4))
    same_as: filled(paddle.nn.Conv3D(2, 2, 3, padding=1, padding_mode='reflect'))(t(1, 2, 4, 4, 4))
  - when: target < '3.2'
    new: paddle.nn.Conv3D
    example: filled(paddle.nn.Conv3d(2, 2, 3))(t(1, 2, 4, 4, 4))
    same_as: filled(paddle.nn.Conv3D(2, 2, 3))(t(1, 2, 4, 4, 4))

- old: nn.functional.conv_transpose1d(x, weight, bias=None, stride=1, padding=0, output_padding=0, groups=1, dilation=1, output_size=None, data_format='NCL', name=None)
  release: 2.0-beta
  why: Paddle 2.0 renamed it.
  new: F.conv1d_transpose(x=x, weight=weight, bias=bias, stride=stride, padding=padding, output_padding=output_padding, groups=groups, dilation=dilation, output_size=output_size, data_format=data_format, name=name)
  example: paddle.nn.functional.conv_transpose1d(t(1, 2, 6), t(2, 1, 2), stride=2, groups=2)
  same_as: paddle.nn.functional.conv1d_transpose(t(1, 2, 6), t(2, 1, 2), stride=2, groups=2)

- old: nn.functional.conv_transpose2d(x, weight, bias=None, stride=1, padding=0, output_padding=0, dilation=1, groups=1, output_size=None, data_format='NCHW', name=None)
  release: 2.0-beta
  why: Paddle 2.0 renamed it.
  new: F.conv2d_transpose(x=x, weight=weight, bias=bias, stride=stride, padding=padding, output_padding=output_padding, groups=groups, dilation=dilation, output_size=output_size, data_format=data_format, name=name)
  example: paddle.nn.functional.conv_transpose2d(t(1, 2, 4, 4), t(2, 1, 2, 2), None, 2, 0, 0, 1, 2)
  same_as: paddle.nn.functional.conv2d_transpose(t(1, 2, 4, 4), t(2, 1, 2, 2), stride=2, groups=2)

- old: nn.functional.conv_transpose3d(x, weight, bias=None, stride=1, padding=0, output_padding=0, groups=1, dilation=1, output_size=None, data_format='NCDHW', name=None)
  release: 2.0-beta
  why: Paddle 2.0 renamed it.
  new: F.conv3d_transpose(x=x, weight=weight, bias=bias, stride=stride, padding=padding, output_padding=output_padding, groups=groups, dilation=dilation, output_size=output_size, data_format=data_format, name=name)
  example: paddle.nn.functional.conv_transpose3d(t(1, 2, 4, 4, 4), t(2, 1, 2, 2, 2), None, 2, 0, 0, 2, 1)
  same_as: paddle.nn.functional.conv3d_transpose(t(1, 2, 4, 4, 4), t(2, 1, 2, 2, 2), stride=2, groups=2)

- old: nn.AvgPool1d(kernel_size, stride=None, padding=0, count_include_pad=True, ceil_mode=False, name=None)
  release: 2.0-beta
  why: count_include_pad became its opposite, exclusive, and padding is now left out by default.
  type: paddle.nn.AvgPool1D
  new: paddle.nn.AvgPool1D(kernel_size=kernel_size, stride=stride, padding=padding, exclusive=not count_include_pad, ceil_mode=ceil_mode, name=name)
  example: paddle.nn.AvgPool1d(3, 2, 1)(t(1, 2, 6))
  same_as: paddle.nn.AvgPool1D(3, 2, 1, exclusive=False)(t(1, 2, 6))

- old: nn.functional.avg_pool1d(x, kernel_size, stride=None, padding=0, *, count_include_pad=True, ceil_mode=False, name=None)
  release: 2.0-beta
  why: count_include_pad became its opposite, exclusive. A call without it cannot be told from current code.
  when: given(count_include_pad)
  new: F.avg_pool1d(x=x, kernel_size=kernel_size, stride=stride, padding=padding, exclusive=not count_include_pad, ceil_mode=ceil_mode, name=name)
  example: paddle.nn.functional.avg_pool1d(t(1, 2, 6), 3, 2, 1, count_include_pad=True)
  same_as: paddle.nn.functional.avg_pool1d(t(1, 2, 6), 3, 2, 1, exclusive=False)

- old: nn.AvgPool2d(kernel_size, stride=None, padding=0, ceil_mode=False, count_include_pad=True, divisor_override=None, data_format='NCHW', name=None)
  release: 2.0-beta
  why: count_include_pad became its opposite, exclusive, and padding is now left out by default.
  type: paddle.nn.AvgPool2D
  new: paddle.nn.AvgPool2D(kernel_size=kernel_size, stride=stride, padding=padding, ceil_mode=ceil_mode, exclusive=not count_include_pad, divisor_override=divisor_override, data_format=data_format, name=name)
  example: paddle.nn.AvgPool2d(3, 2, 1)(t(1, 2, 4, 4))
  same_as: paddle.nn.AvgPool2D(3, 2, 1, exclusive=False)(t(1, 2, 4, 4))

- old: nn.functional.avg_pool2d(x, kernel_size, stride=None, padding=0, ceil_mode=False, *, count_include_pad=True, divisor_override=None, data_format='NCHW', name=None)
  release: 2.0-beta
  why: count_include_pad became its opposite, exclusive. A call without it cannot be told from current code.
  when: given(count_include_pad)
  new: F.avg_pool2d(x=x, kernel_size=kernel_size, stride=stride, padding=padding, ceil_mode=ceil_mode, exclusive=not count_include_pad, divisor_override=divisor_override, data_format=data_format, name=name)
  example: paddle.nn.functional.avg_pool2d(t(1, 2, 4, 4), 3, 2, 1, count_include_pad=True)
  same_as: paddle.nn.functional.avg_pool2d(t(1, 2, 4, 4), 3, 2, 1, exclusive=False)

- old: nn.AvgPool3d(kernel_size, stride, padding=0, ceil_mode=False, count_include_pad=True, divisor_override=None, data_format='NCDHW', name=None)
  release: 2.0-beta
  why: count_include_pad became its opposite, exclusive, and padding is now left out by default.
  type: paddle.nn.AvgPool3D
  new: paddle.nn.AvgPool3D(kernel_size=kernel_size, stride=stride, padding=padding, ceil_mode=ceil_mode, exclusive=not count_include_pad, divisor_override=divisor_override, data_format=data_format, name=name)
  example: paddle.nn.AvgPool3d(3, 2, 1)(t(1, 2, 4, 4, 4))
  same_as: paddle.nn.AvgPool3D(3, 2, 1, exclusive=False)(t(1, 2, 4, 4, 4))

- old: nn.functional.avg_pool3d(x, kernel_size, stride=None, padding=0, ceil_mode=False, *, count_include_pad=True, divisor_override=None, data_format='NCDHW', name=None)
  release: 2.0-beta
  why: count_include_pad became its opposite, exclusive. A call without it cannot be told from current code.
  when: given(count_include_pad)
  new: F.avg_pool3d(x=x, kernel_size=kernel_size, stride=stride, padding=padding, ceil_mode=ceil_mode, exclusive=not count_include_pad, divisor_override=divisor_override, data_format=data_format, name=name)
  example: paddle.nn.functional.avg_pool3d(t(1, 2, 4, 4, 4), 3, 2, 1, count_include_pad=True)
  same_as: paddle.nn.functional.avg_pool3d(t(1, 2, 4, 4, 4), 3, 2, 1, exclusive=False)

- old: nn.MaxPool1d(kernel_size, stride=None, padding=0, return_indices=False, ceil_mode=False, name=None)
  release: 2.0-beta
  why: return_indices became return_mask.
  type: paddle.nn.MaxPool1D
  new: paddle.nn.MaxPool1D(kernel_size=kernel_size, stride=stride, padding=padding, return_mask=return_indices, ceil_mode=ceil_mode, name=name)
  example: list(paddle.nn.MaxPool1d(2, return_indices=True)(t(1, 2, 6)))
  same_as: list(paddle.nn.MaxPool1D(2, return_mask=True)(t(1, 2, 6)))

- old: nn.functional.max_pool1d(x, kernel_size, stride=None, padding=0, *, return_indices=False, ceil_mode=False, name=None)
  release: 2.0-beta
  why: return_indices became return_mask.
  when: given(return_indices)
  new: F.max_pool1d(x=x, kernel_size=kernel_size, stride=stride, padding=padding, return_mask=return_indices, ceil_mode=ceil_mode, name=name)
  example: list(paddle.nn.functional.max_pool1d(t(1, 2, 6), 2, return_indices=True))
  same_as: list(paddle.nn.functional.max_pool1d(t(1, 2, 6), 2, return_mask=True))

- old: nn.MaxPool2d(kernel_size, stride=None, padding=0, return_indices=False, ceil_mode=False, data_format='NCHW', name=None)
  release: 2.0-beta
  why: return_indices became return_mask.
  type: paddle.nn.MaxPool2D
  new: paddle.nn.MaxPool2D(kernel_size=kernel_size, stride=stride, padding=padding, return_mask=return_indices, ceil_mode=ceil_mode, data_format=data_format, name=name)
  example: list(paddle.nn.MaxPool2d(2, return_indices=True)(t(1, 2, 4, 4)))
  same_as: list(paddle.nn.MaxPool2D(2, return_mask=True)(t(1, 2, 4, 4)))

- old: nn.functional.max_pool2d(x, kernel_size, stride=None, padding=0, *, return_indices=False, ceil_mode=False, data_format='NCHW', name=None)
  release: 2.0-beta
  why: return_indices became return_mask.
  when: given(return_indices)
  new: F.max_pool2d(x=x, kernel_size=kernel_size, stride=stride, padding=padding, return_mask=return_indices, ceil_mode=ceil_mode, data_format=data_format, name=name)
  example: list(paddle.nn.functional.max_pool2d(t(1, 2, 4, 4), 2, return_indices=True))
  same_as: list(paddle.nn.functional.max_pool2d(t(1, 2, 4, 4), 2, return_mask=True))

- old: nn.MaxPool3d(kernel_size, stride, padding, return_indices=False, ceil_mode=False, data_format='NCDHW', name=None)
  release: 2.0-beta
  why: return_indices became return_mask.
  type: paddle.nn.MaxPool3D
  new: paddle.nn.MaxPool3D(kernel_size=kernel_size, stride=stride, padding=padding, return_mask=return_indices, ceil_mode=ceil_mode, data_format=data_format, name=name)
  example: list(paddle.nn.MaxPool3d(2, 2, 0, return_indices=True)(t(1, 2, 4, 4, 4)))
  same_as: list(paddle.nn.MaxPool3D(2, return_mask=True)(t(1, 2, 4, 4, 4)))

- old: nn.functional.max_pool3d(x, kernel_size, stride=None, padding=0, *, return_indices=False, ceil_mode=False, data_format='NCDHW', name=None)
  release: 2.0-beta
  why: return_indices became return_mask.
  when: given(return_indices)
  new: F.max_pool3d(x=x, kernel_size=kernel_size, stride=stride, padding=padding, return_mask=return_indices, ceil_mode=ceil_mode, data_format=data_format, name=name)
  example: list(paddle.nn.functional.max_pool3d(t(1, 2, 4, 4, 4), 2, return_indices=True))
  same_as: list(paddle.nn.functional.max_pool3d(t(1, 2, 4, 4, 4), 2, return_mask=True))

- old: nn.AdaptiveAvgPool1d
  release: 2.0-beta
  why: Paddle 2.0 renamed it; 3.3 accepts both spellings.
  when: target < '3.3'
  new: paddle.nn.AdaptiveAvgPool1D
  example: paddle.nn.AdaptiveAvgPool1d(2)(t(1, 2, 6))
  same_as: paddle.nn.AdaptiveAvgPool1D(2)(t(1, 2, 6))

- old: nn.AdaptiveMaxPool1d(output_size, return_indices=False, name=None)
  release: 2.0-beta
  why: return_indices became return_mask; 3.3 accepts both spellings.
  variants:
  - when: target < '3.3' and given(return_indices)
    new: paddle.nn.AdaptiveMaxPool1D(output_size=output_size, return_mask=return_indices, name=name)
    example: list(paddle.nn.AdaptiveMaxPool1d(2, return_indices=True)(t(1, 2, 6)))
    same_as: list(paddle.nn.AdaptiveMaxPool1D(2, return_mask=True)(t(1, 2, 6)))
  - when: target < '3.3'
    new: paddle.nn.AdaptiveMaxPool1D
    example: paddle.nn.AdaptiveMaxPool1d(2)(t(1, 2, 6))
    same_as: paddle.nn.AdaptiveMaxPool1D(2)(t(1, 2, 6))

- old: nn.functional.adaptive_max_pool1d(x, output_size, *, return_indices=False, name=None)
  release: 2.0-beta
  why: return_indices became return_mask; 3.3 accepts both spellings.
  when: target < '3.3' and given(return_indices)
  new: F.adaptive_max_pool1d(x=x, output_size=output_size, return_mask=return_indices, name=name)
  example: list(paddle.nn.functional.adaptive_max_pool1d(t(1, 2, 6), 2, return_indices=True))
  same_as: list(paddle.nn.functional.adaptive_max_pool1d(t(1, 2, 6), 2, return_mask=True))

- old: nn.AdaptiveAvgPool2d
  release: 2.0-beta
  why: Paddle 2.0 renamed it; 3.3 accepts both spellings.
  when: target < '3.3'
  new: paddle.nn.AdaptiveAvgPool2D
  example: paddle.nn.AdaptiveAvgPool2d(2)(t(1, 2, 4, 4))
  same_as: paddle.nn.AdaptiveAvgPool2D(2)(t(1, 2, 4, 4))

- old: nn.AdaptiveMaxPool2d(output_size, return_indices=False, name=None)
  release: 2.0-beta
  why: return_indices became return_mask; 3.3 accepts both spellings.
  variants:
  - when: target < '3.3' and given(return_indices)
    new: paddle.nn.AdaptiveMaxPool2D(output_size=output_size, return_mask=return_indices, name=name)
    example: list(paddle.nn.AdaptiveMaxPool2d(2, return_indices=True)(t(1, 2, 4, 4)))
    same_as: list(paddle.nn.AdaptiveMaxPool2D(2, return_mask=True)(t(1, 2, 4, 4)))
  - when: target < '3.3'
    new: paddle.nn.AdaptiveMaxPool2D
    example: paddle.nn.AdaptiveMaxPool2d(2)(t(1, 2, 4, 4))
    same_as: paddle.nn.AdaptiveMaxPool2D(2)(t(1, 2, 4, 4))

- old: nn.functional.adaptive_max_pool2d(x, output_size, *, return_indices=False, name=None)
  release: 2.0-beta
  why: return_indices became return_mask; 3.3 accepts both spellings.
  when: target < '3.3' and given(return_indices)
  new: F.adaptive_max_pool2d(x=x, output_size=output_size, return_mask=return_indices, name=name)
  example: list(paddle.nn.functional.adaptive_max_pool2d(t(1, 2, 4, 4), 2, return_indices=True))
  same_as: list(paddle.nn.functional.adaptive_max_pool2d(t(1, 2, 4, 4), 2, return_mask=True))

- old: nn.AdaptiveAvgPool3d
  release: 2.0-beta
  why: Paddle 2.0 renamed it; 3.3 accepts both spellings.
  when: target < '3.3'
  new: paddle.nn.AdaptiveAvgPool3D
  example: paddle.nn.AdaptiveAvgPool3d(2)(t(1, 2, 4, 4, 4))
  same_as: paddle.nn.AdaptiveAvgPool3D(2)(t(1, 2, 4, 4, 4))

- old: nn.AdaptiveMaxPool3d(output_size, return_indices=False, name=None)
  release: 2.0-beta
  why: return_indices became return_mask; 3.3 accepts both spellings.
  variants:
  - when: target < '3.3' and given(return_indices)
    new: paddle.nn.AdaptiveMaxPool3D(output_size=output_size, return_mask=return_indices, name=name)
    example: list(paddle.nn.AdaptiveMaxPool3d(2, return_indices=True)(t(1, 2, 4, 4, 4)))
    same_as: list(paddle.nn.AdaptiveMaxPool3D(2, return_mask=True)(t(1, 2, 4, 4, 4)))
  - when: target < '3.3'
    new: paddle.nn.AdaptiveMaxPool3D
    example: paddle.nn.AdaptiveMaxPool3d(2)(t(1, 2, 4, 4, 4))
    same_as: paddle.nn.AdaptiveMaxPool3D(2)(t(1, 2, 4, 4, 4))

- old: nn.functional.adaptive_max_pool3d(x, output_size, *, return_indices=False, name=None)
  release: 2.0-beta
  why: return_indices became return_mask; 3.3 accepts both spellings.
  when: target < '3.3' and given(return_indices)
  new: F.adaptive_max_pool3d(x=x, output_size=output_size, return_mask=return_indices, name=name)
  example: list(paddle.nn.functional.adaptive_max_pool3d(t(1, 2, 4, 4, 4), 2, return_indices=True))
  same_as: list(paddle.nn.functional.adaptive_max_pool3d(t(1, 2, 4, 4, 4), 2, return_mask=True))

- old: nn.BatchNorm1d(num_features, momentum=0.9, epsilon=1e-05, weight_attr=None, bias_attr=None, data_format='NCHW', track_running_stats=True, name=None)
  release: 2.0-beta
  why: Paddle 2.0 renamed it and removed track_running_stats.
  variants:
  - when: not given(track_running_stats)
    new: paddle.nn.BatchNorm1D
    example: filled(paddle.nn.BatchNorm1d(2))(t(2, 2, 6))
    same_as: filled(paddle.nn.BatchNorm1D(2))(t(2, 2, 6))
  - when: track_running_stats
    new: paddle.nn.BatchNorm1D(num_features=num_features, momentum=momentum, epsilon=epsilon, weight_attr=weight_attr, bias_attr=bias_attr, data_format=data_format, name=name)
    example: filled(paddle.nn.BatchNorm1d(2, track_running_stats=True))(t(2, 2, 6))
    same_as: filled(paddle.nn.BatchNorm1D(2))(t(2, 2, 6))
  - review: track_running_stats was removed; use paddle.nn.BatchNorm1D and choose the statistics with use_global_stats.

- old: nn.BatchNorm2d(num_features, momentum=0.9, epsilon=1e-05, weight_attr=None, bias_attr=None, data_format='NCHW', track_running_stats=True, name=None)
  release: 2.0-beta
  why: Paddle 2.0 renamed it and removed track_running_stats.
  variants:
  - when: not given(track_running_stats)
    new: paddle.nn.BatchNorm2D
    example: filled(paddle.nn.BatchNorm2d(2))(t(2, 2, 4, 4))
    same_as: filled(paddle.nn.BatchNorm2D(2))(t(2, 2, 4, 4))
  - when: track_running_stats
    new: paddle.nn.BatchNorm2D(num_features=num_features, momentum=momentum, epsilon=epsilon, weight_attr=weight_attr, bias_attr=bias_attr, data_format=data_format, name=name)
    example: filled(paddle.nn.BatchNorm2d(2, track_running_stats=True))(t(2, 2, 4, 4))
    same_as: filled(paddle.nn.BatchNorm2D(2))(t(2, 2, 4, 4))
  - review: track_running_stats was removed; use paddle.nn.BatchNorm2D and choose the statistics with use_global_stats.

- old: nn.BatchNorm3d(num_features, momentum=0.9, epsilon=1e-05, weight_attr=None, bias_attr=None, data_format='NCHW', track_running_stats=True, name=None)
  release: 2.0-beta
  why: Paddle 2.0 renamed it and removed track_running_stats.
  variants:
  - when: not given(track_running_stats)
    new: paddle.nn.BatchNorm3D
    example: filled(paddle.nn.BatchNorm3d(2))(t(2, 2, 4, 4, 4))
    same_as: filled(paddle.nn.BatchNorm3D(2))(t(2, 2, 4, 4, 4))
  - when: track_running_stats
    new: paddle.nn.BatchNorm3D(num_features=num_features, momentum=momentum, epsilon=epsilon, weight_attr=weight_attr, bias_attr=bias_attr, data_format=data_format, name=name)
    example: filled(paddle.nn.BatchNorm3d(2, track_running_stats=True))(t(2, 2, 4, 4, 4))
    same_as: filled(paddle.nn.BatchNorm3D(2))(t(2, 2, 4, 4, 4))
  - review: track_running_stats was removed; use paddle.nn.BatchNorm3D and choose the statistics with use_global_stats.

- old: nn.InstanceNorm1d(num_features, epsilon=1e-05, momentum=0.9, weight_attr=None, bias_attr=None, track_running_stats=False, data_format='NCHW', name=None)
  release: 2.0-beta
  why: Paddle 2.0 renamed it and removed track_running_stats.
  variants:
  - when: not given(track_running_stats)
    new: paddle.nn.InstanceNorm1D
    example: filled(paddle.nn.InstanceNorm1d(2))(t(2, 2, 6))
    same_as: filled(paddle.nn.InstanceNorm1D(2))(t(2, 2, 6))
  - when: not track_running_stats
    new: paddle.nn.InstanceNorm1D(num_features=num_features, epsilon=epsilon, momentum=momentum, weight_attr=weight_attr, bias_attr=bias_attr, data_format=data_format, name=name)
    example: filled(paddle.nn.InstanceNorm1d(2, track_running_stats=False))(t(2, 2, 6))
    same_as: filled(paddle.nn.InstanceNorm1D(2))(t(2, 2, 6))
  - review: track_running_stats was removed; use paddle.nn.InstanceNorm1D, which always takes the statistics of its input.

- old: nn.InstanceNorm2d(num_features, epsilon=1e-05, momentum=0.9, weight_attr=None, bias_attr=None, track_running_stats=False, data_format='NCHW', name=None)
  release: 2.0-beta
  why: Paddle 2.0 renamed it and removed track_running_stats.
  variants:
  - when: not given(track_running_stats)
    new: paddle.nn.InstanceNorm2D
    example: filled(paddle.nn.InstanceNorm2d(2))(t(2, 2, 4, 4))
    same_as: filled(paddle.nn.InstanceNorm2D(2))(t(2, 2, 4, 4))
  - when: not track_running_stats
    new: paddle.nn.InstanceNorm2D(num_features=num_features, epsilon=epsilon, momentum=momentum, weight_attr=weight_attr, bias_attr=bias_attr, data_format=data_format, name=name)
    example: filled(paddle.nn.InstanceNorm2d(2, track_running_stats=False))(t(2, 2, 4, 4))
    same_as: filled(paddle.nn.InstanceNorm2D(2))(t(2, 2, 4, 4))
  - review: track_running_stats was removed; use paddle.nn.InstanceNorm2D, which always takes the statistics of its input.

- old: nn.InstanceNorm3d(num_features, epsilon=1e-05, momentum=0.9, weight_attr=None, bias_attr=None, track_running_stats=False, data_format='NCHW', name=None)
  release: 2.0-beta
  why: Paddle 2.0 renamed it and removed track_running_stats.
  variants:
  - when: not given(track_running_stats)
    new: paddle.nn.InstanceNorm3D
    example: filled(paddle.nn.InstanceNorm3d(2))(t(2, 2, 4, 4, 4))
    same_as: filled(paddle.nn.InstanceNorm3D(2))(t(2, 2, 4, 4, 4))
  - when: not track_running_stats
    new: paddle.nn.InstanceNorm3D(num_features=num_features, epsilon=epsilon, momentum=momentum, weight_attr=weight_attr, bias_attr=bias_attr, data_format=data_format, name=name)
    example: filled(paddle.nn.InstanceNorm3d(2, track_running_stats=False))(t(2, 2, 4, 4, 4))
    same_as: filled(paddle.nn.InstanceNorm3D(2))(t(2, 2, 4, 4, 4))
  - review: track_running_stats was removed; use paddle.nn.InstanceNorm3D, which always takes the statistics of its input.

- old: nn.ConstantPad1d(padding, value=0.0, data_format='NCL', name=None)
  release: 2.0-beta
  why: Paddle 2.0 merged the padding layers into Pad1D; 3.3 has this name again, but needs a value.
  when: target < '3.3' or not given(value)
  new: paddle.nn.Pad1D(padding=padding, value=value, data_format=data_format, name=name)
  example: |
    [paddle.nn.ConstantPad1d([1, 2], 0.5)(t(1, 2, 6)), paddle.nn.ConstantPad1d([1, 2])(t(1, 2, 6))]
  same_as: |
    [paddle.nn.Pad1D([1, 2], value=0.5)(t(1, 2, 6)), paddle.nn.Pad1D([1, 2])(t(1, 2, 6))]

- old: nn.ConstantPad2d(padding, value=0.0, data_format='NCHW', name=None)
  release: 2.0-beta
  why: Paddle 2.0 merged the padding layers into Pad2D; 3.3 has this name again, but needs a value.
  when: target < '3.3' or not given(value)
  new: paddle.nn.Pad2D(padding=padding, value=value, data_format=data_format, name=name)
  example: |
    [paddle.nn.ConstantPad2d([1, 2, 0, 1], 0.5)(t(1, 2, 4, 4)), paddle.nn.ConstantPad2d([1, 2, 0, 1])(t(1, 2, 4, 4))]
  same_as: |
    [paddle.nn.Pad2D([1, 2, 0, 1], value=0.5)(t(1, 2, 4, 4)), paddle.nn.Pad2D([1, 2, 0, 1])(t(1, 2, 4, 4))]

- old: nn.ConstantPad3d(padding, value=0.0, data_format='NCDHW', name=None)
  release: 2.0-beta
  why: Paddle 2.0 merged the padding layers into Pad3D; 3.3 has this name again, but needs a value.
  when: target < '3.3' or not given(value)
  new: paddle.nn.Pad3D(padding=padding, value=value, data_format=data_format, name=name)
  example: |
    [paddle.nn.ConstantPad3d([1, 2, 0, 1, 1, 0], 0.5)(t(1, 2, 4, 4, 4)), paddle.nn.ConstantPad3d([1, 2, 0, 1, 1, 0])(t(1, 2, 4, 4, 4))]
  same_as: |
    [paddle.nn.Pad3D([1, 2, 0, 1, 1, 0], value=0.5)(t(1, 2, 4, 4, 4)), paddle.nn.Pad3D([1, 2, 0, 1, 1, 0])(t(1, 2, 4, 4, 4))]

- old: nn.ReflectionPad1d(padding, data_format='NCL', name=None)
  release: 2.0-beta
  why: Paddle 2.0 merged the padding layers into Pad1D; 3.3 has this name again.
  when: target < '3.3'
  new: paddle.nn.Pad1D(padding=padding, mode='reflect', data_format=data_format, name=name)
  example: paddle.nn.ReflectionPad1d([1, 2])(t(1, 2, 6))
  same_as: paddle.nn.Pad1D([1, 2], 'reflect')(t(1, 2, 6))

- old: nn.ReflectionPad2d(padding, data_format='NCHW', name=None)
  release: 2.0-beta
  why: Paddle 2.0 merged the padding layers into Pad2D; 3.3 has this name again.
  when: target < '3.3'
  new: paddle.nn.Pad2D(padding=padding, mode='reflect', data_format=data_format, name=name)
  example: paddle.nn.ReflectionPad2d([1, 2, 0, 1])(t(1, 2, 4, 4))
  same_as: paddle.nn.Pad2D([1, 2, 0, 1], 'reflect')(t(1, 2, 4, 4))

- old: nn.ReplicationPad1d(padding, data_format='NCL', name=None)
  release: 2.0-beta
  why: Paddle 2.0 merged the padding layers into Pad1D; 3.3 has this name again.
  when: target < '3.3'
  new: paddle.nn.Pad1D(padding=padding, mode='replicate', data_format=data_format, name=name)
  example: paddle.nn.ReplicationPad1d([1, 2])(t(1, 2, 6))
  same_as: paddle.nn.Pad1D([1, 2], 'replicate')(t(1, 2, 6))

- old: nn.ReplicationPad2d(padding, data_format='NCHW', name=None)
  release: 2.0-beta
  why: Paddle 2.0 merged the padding layers into Pad2D; 3.3 has this name again.
  when: target < '3.3'
  new: paddle.nn.Pad2D(padding=padding, mode='replicate', data_format=data_format, name=name)
  example: paddle.nn.ReplicationPad2d([1, 2, 0, 1])(t(1, 2, 4, 4))
  same_as: paddle.nn.Pad2D([1, 2, 0, 1], 'replicate')(t(1, 2, 4, 4))

- old: nn.ReplicationPad3d(padding, data_format='NCDHW', name=None)
  release: 2.0-beta
  why: Paddle 2.0 merged the padding layers into Pad3D; 3.3 has this name again.
  when: target < '3.3'
  new: paddle.nn.Pad3D(padding=padding, mode='replicate', data_format=data_format, name=name)
  example: paddle.nn.ReplicationPad3d([1, 2, 0, 1, 1, 0])(t(1, 2, 4, 4, 4))
  same_as: paddle.nn.Pad3D([1, 2, 0, 1, 1, 0], 'replicate')(t(1, 2, 4, 4, 4))

- old: nn.Hardtahn
  release: 2.0-beta
  review: This is a typo in Paddle's list of new APIs; write paddle.nn.Hardtanh.

- old: nn.functioanl.smooth_l1_loss
  release: 2.0-beta
  review: This is a typo in Paddle's list of new APIs; write paddle.nn.functional.smooth_l1_loss.

- old: nn.initializer.Normal(*, loc=0.0, scale=1.0)
  release: 2.0-beta
  why: loc and scale became mean and std.
  when: given(loc) or given(scale)
  new: paddle.nn.initializer.Normal(mean=loc, std=scale)
  example: paddle.nn.Linear(2, 2, paddle.nn.initializer.Normal(loc=0.5, scale=1e-9)).weight.numpy()
  same_as: np.full((2, 2), 0.5, 'float32')

- old: nn.initializer.TruncatedNormal(*, loc=0.0, scale=1.0)
  release: 2.0-beta
  why: loc and scale became mean and std.
  when: given(loc) or given(scale)
  new: paddle.nn.initializer.TruncatedNormal(mean=loc, std=scale)
  example: paddle.nn.Linear(2, 2, paddle.nn.initializer.TruncatedNormal(loc=0.5, scale=1e-9)).weight.numpy()
  same_as: np.full((2, 2), 0.5, 'float32')

- old: static.save_inference_model(*, dirname, feeded_var_names, target_vars, executor, main_program=None, model_filename=None, params_filename=None, export_for_deployment=True, program_only=False)
  release: 2.0-rc0
  why: In the first release candidate it was the function of fluid.io, which writes a directory.
  when: given(dirname)
  new: helpers.save_inference_model
  example: |
    import os
    import tempfile

    paddle.enable_static()
    out = paddle.static.nn.fc(paddle.static.data('x', [None, 3]), 2)
    exe = paddle.static.Executor(paddle.CPUPlace())
    exe.run(paddle.static.default_startup_program())
    with tempfile.TemporaryDirectory() as directory:
        paddle.static.save_inference_model(dirname=directory, feeded_var_names=['x'], target_vars=[out], executor=exe)
        files = sorted(os.listdir(directory))
    files
  same_as: |
    ['__model__', 'fc_0.b_0', 'fc_0.w_0']
