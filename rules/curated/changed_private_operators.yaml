# The private operators of Paddle 2.4 to 2.6, which take attributes by position.

- old: _C_ops.argsort(x, axis, descending, /)
  release: 2.x
  why: From 3.0, the operator needs a fourth argument, stable.
  when: target >= '3.0' and given(descending)
  new: paddle._C_ops.argsort(x, axis, descending, False)
  source: '2.6'
  example: list(paddle._C_ops.argsort(t(4), -1, True))

- old: _C_ops.dropout(x, seed_tensor, p, is_test, mode, seed, fix_seed, /)
  release: 2.x
  why: From 3.0, the operator returns its output without the mask.
  when: era >= '2.4' and era <= '2.6' and target >= '3.0' and given(fix_seed)
  new: helpers.dropout_operator
  source: '2.6'
  example: |
    inferred, _ = paddle._C_ops.dropout(const(array(2, 3)), None, 0.5, True, 'downscale_in_infer', 0, False)
    output, mask = paddle._C_ops.dropout(const(array(4, 8, low=1)), None, 0.5, False, 'upscale_in_train', 0, False)
    inferred, bool(((output != 0) == mask.astype('bool')).all()), mask.numpy().dtype.name

- old: _C_ops.layer_norm(x, scale, bias, epsilon, begin_norm_axis, is_test, /)
  release: 2.x
  why: From 2.5, the operator takes no is_test, and returns its output without the mean and the variance.
  when: kind(epsilon) != 'str' and given(is_test)
  drop: [is_test]
  new: helpers.layer_norm_operator(x, scale, bias, epsilon, begin_norm_axis)
  source: '2.4'
  example: |
    output, mean, variance = paddle._C_ops.layer_norm(const(array(2, 3, 4)), const(array(4)), const(array(4)), 1e-5, 2, False)
    output, mean, variance

- old: _legacy_C_ops.lookup_table_v2
  release: 2.x
  why: From 2.5, the operator has no dygraph kernel.
  when: era <= '2.4'
  new: helpers.lookup_table_operator
  source: '2.4'
  example: paddle._legacy_C_ops.lookup_table_v2(t(3, 2), const([2, 0, 1]), 'is_sparse', False, 'padding_idx', 1)

- old: _C_ops.bilinear_tensor_product
  release: 2.x
  review: Paddle 2.5 renamed this private operator; use paddle.nn.functional.bilinear.

- old: _C_ops.brelu
  release: 2.x
  review: Paddle 2.5 renamed this private operator; use paddle.nn.functional.hardtanh.

- old: _C_ops.crop_tensor
  release: 2.x
  review: Paddle 2.5 renamed this private operator; use paddle.crop.

- old: _C_ops.gaussian_random
  release: 2.x
  review: Paddle 2.5 renamed this private operator; use paddle.normal.

- old: _C_ops.generate_proposals_v2
  release: 2.x
  review: Paddle 2.5 renamed this private operator; use paddle.vision.ops.generate_proposals.

- old: _C_ops.graph_send_recv
  release: 2.x
  review: Paddle 2.5 renamed this private operator; use paddle.geometric.send_u_recv.

- old: _C_ops.graph_send_ue_recv
  release: 2.x
  review: Paddle 2.5 renamed this private operator; use paddle.geometric.send_ue_recv.

- old: _C_ops.graph_send_uv
  release: 2.x
  review: Paddle 2.5 renamed this private operator; use paddle.geometric.send_uv.

- old: _C_ops.hard_shrink
  release: 2.x
  review: Paddle 2.5 renamed this private operator; use paddle.nn.functional.hardshrink.

- old: _C_ops.hard_sigmoid
  release: 2.x
  review: Paddle 2.5 renamed this private operator; use paddle.nn.functional.hardsigmoid.

- old: _C_ops.hard_swish
  release: 2.x
  review: Paddle 2.5 renamed this private operator; use paddle.nn.functional.hardswish.

- old: _C_ops.hierarchical_sigmoid
  release: 2.x
  review: Paddle 2.5 renamed this private operator; use paddle.nn.functional.hsigmoid_loss.

- old: _C_ops.reduce_prod
  release: 2.x
  review: Paddle 2.5 renamed this private operator; use paddle.prod.

- old: _C_ops.size
  release: 2.x
  review: Paddle 2.5 renamed this private operator; use paddle.numel.

- old: _C_ops.soft_shrink
  release: 2.x
  review: Paddle 2.5 renamed this private operator; use paddle.nn.functional.softshrink.

- old: _C_ops.top_k
  release: 2.x
  review: Paddle 2.5 renamed this private operator; use paddle.topk.

- old: _C_ops.tril_triu
  release: 2.x
  review: Paddle 2.5 renamed this private operator; use paddle.tril.

- old: _C_ops.uniform_random
  release: 2.x
  review: Paddle 2.5 renamed this private operator; use paddle.uniform.

- old: _C_ops.where_index
  release: 2.x
  review: Paddle 2.5 renamed this private operator; use paddle.nonzero.

- old: _C_ops.yolov3_loss
  release: 2.x
  review: Paddle 2.5 renamed this private operator; use paddle.vision.ops.yolo_loss.

- old: _C_ops.adadelta_
  release: 2.x
  why: Paddle 2.5 changed its arguments or results.
  when: era <= '2.4'
  review: Paddle 2.5 changed the arguments or results of this private operator; use paddle.optimizer.Adadelta.

- old: _C_ops.addmm
  release: 2.x
  why: Paddle 2.5 changed its arguments or results.
  when: era <= '2.4'
  review: Paddle 2.5 changed the arguments or results of this private operator; use paddle.addmm.

- old: _C_ops.batch_norm
  release: 2.x
  why: Paddle 2.5 changed its arguments or results.
  when: era <= '2.4'
  review: Paddle 2.5 changed the arguments or results of this private operator; use paddle.nn.functional.batch_norm.

- old: _C_ops.conv2d
  release: 2.x
  why: Paddle 2.5 changed its arguments or results.
  when: era <= '2.4'
  review: Paddle 2.5 changed the arguments or results of this private operator; use paddle.nn.functional.conv2d.

- old: _C_ops.dot
  release: 2.x
  why: Paddle 2.5 changed its arguments or results.
  when: era <= '2.4'
  review: Paddle 2.5 changed the arguments or results of this private operator; use paddle.dot.

- old: _C_ops.floor_divide
  release: 2.x
  why: Paddle 2.5 changed its arguments or results.
  when: era <= '2.4'
  review: Paddle 2.5 changed the arguments or results of this private operator; use paddle.floor_divide.

- old: _C_ops.huber_loss
  release: 2.x
  why: Paddle 2.5 changed its arguments or results.
  when: era <= '2.4'
  review: Paddle 2.5 changed the arguments or results of this private operator; use paddle.nn.functional.smooth_l1_loss.

- old: _C_ops.prior_box
  release: 2.x
  why: Paddle 2.5 changed its arguments or results.
  when: era <= '2.4'
  review: Paddle 2.5 changed the arguments or results of this private operator; use paddle.vision.ops.prior_box.

- old: _C_ops.segment_pool
  release: 2.x
  why: Paddle 2.5 changed its arguments or results.
  when: era <= '2.4'
  review: Paddle 2.5 changed the arguments or results of this private operator; use paddle.geometric.segment_sum.

- old: _C_ops.lamb_
  release: 2.x
  why: Paddle 2.6 changed its arguments or results.
  when: era <= '2.5'
  review: Paddle 2.6 changed the arguments or results of this private operator; use paddle.optimizer.Lamb.

- old: _C_ops.put_along_axis
  release: 2.x
  why: Paddle 2.6 changed its arguments or results.
  when: era <= '2.5'
  review: Paddle 2.6 changed the arguments or results of this private operator; use paddle.put_along_axis.

- old: _C_ops.sigmoid_cross_entropy_with_logits
  release: 2.x
  why: Paddle 2.6 changed its arguments or results.
  when: era <= '2.5'
  review: Paddle 2.6 changed the arguments or results of this private operator; use paddle.nn.functional.binary_cross_entropy_with_logits.

- old: _C_ops.adam_
  release: 2.x
  why: Paddle 3.0 changed its arguments or results.
  when: era <= '2.6' and target >= '3.0'
  review: Paddle 3.0 changed the arguments or results of this private operator; use paddle.optimizer.Adam.

- old: _C_ops.adamax_
  release: 2.x
  why: Paddle 3.0 changed its arguments or results.
  when: era <= '2.6' and target >= '3.0'
  review: Paddle 3.0 changed the arguments or results of this private operator; use paddle.optimizer.Adamax.

- old: _C_ops.adamw_
  release: 2.x
  why: Paddle 3.0 changed its arguments or results.
  when: era <= '2.6' and target >= '3.0'
  review: Paddle 3.0 changed the arguments or results of this private operator; use paddle.optimizer.AdamW.

- old: _C_ops.cumprod
  release: 2.x
  why: Paddle 3.0 changed its arguments or results.
  when: era <= '2.6' and target >= '3.0'
  review: Paddle 3.0 changed the arguments or results of this private operator; use paddle.cumprod.

- old: _C_ops.histogram
  release: 2.x
  why: Paddle 3.0 changed its arguments or results.
  when: era <= '2.6' and target >= '3.0'
  review: Paddle 3.0 changed the arguments or results of this private operator; use paddle.histogram.

- old: _C_ops.kldiv_loss
  release: 2.x
  why: Paddle 3.0 changed its arguments or results.
  when: era <= '2.6' and target >= '3.0'
  review: Paddle 3.0 changed the arguments or results of this private operator; use paddle.nn.functional.kl_div.

- old: _C_ops.max_pool2d_with_index
  release: 2.x
  why: Paddle 3.0 changed its arguments or results.
  when: era <= '2.6' and target >= '3.0'
  review: Paddle 3.0 changed the arguments or results of this private operator; use paddle.nn.functional.max_pool2d.

- old: _C_ops.max_pool3d_with_index
  release: 2.x
  why: Paddle 3.0 changed its arguments or results.
  when: era <= '2.6' and target >= '3.0'
  review: Paddle 3.0 changed the arguments or results of this private operator; use paddle.nn.functional.max_pool3d.

- old: _C_ops.nanmedian
  release: 2.x
  why: Paddle 3.0 changed its arguments or results.
  when: era <= '2.6' and target >= '3.0'
  review: Paddle 3.0 changed the arguments or results of this private operator; use paddle.nanmedian.

- old: _C_ops.round
  release: 2.x
  why: Paddle 3.0 changed its arguments or results.
  when: era <= '2.6' and target >= '3.0'
  review: Paddle 3.0 changed the arguments or results of this private operator; use paddle.round.

- old: _C_ops.thresholded_relu
  release: 2.x
  why: Paddle 3.0 changed its arguments or results.
  when: era <= '2.6' and target >= '3.0'
  review: Paddle 3.0 changed the arguments or results of this private operator; use paddle.nn.functional.thresholded_relu.

- old: _C_ops.truncated_gaussian_random
  release: 2.x
  why: Paddle 3.0 changed its arguments or results.
  when: era <= '2.6' and target >= '3.0'
  review: Paddle 3.0 changed the arguments or results of this private operator; use paddle.nn.initializer.TruncatedNormal.

- old: _C_ops.repeat_interleave
  release: 2.x
  why: Paddle 3.2 changed its arguments or results.
  when: era <= '2.6' and target >= '3.2'
  review: Paddle 3.2 changed the arguments or results of this private operator; use paddle.repeat_interleave.

- old: _C_ops.repeat_interleave_with_tensor_index
  release: 2.x
  why: Paddle 3.2 changed its arguments or results.
  when: era <= '2.6' and target >= '3.2'
  review: Paddle 3.2 changed the arguments or results of this private operator; use paddle.repeat_interleave.

- old: _C_ops.argmax
  release: 2.x
  why: Paddle 3.3 changed its arguments or results.
  when: era <= '2.6' and target >= '3.3'
  review: Paddle 3.3 changed the arguments or results of this private operator; use paddle.argmax.

- old: _C_ops.argmin
  release: 2.x
  why: Paddle 3.3 changed its arguments or results.
  when: era <= '2.6' and target >= '3.3'
  review: Paddle 3.3 changed the arguments or results of this private operator; use paddle.argmin.
