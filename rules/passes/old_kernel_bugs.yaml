function: mark_old_kernel_bugs
order: 95
applies: site.old and era == '1.x'

rules:
  kernel.bug:
    why: >-
      On CPU, reduce_* never wrote its result for chosen axes of a tensor of rank 5 or 6, or for a list of all axes. And
      pad could give a wrong gradient when the padding was wider than the last axis. Both are right now.
    example: |
      import paddle.fluid as fluid

      def pool_frames(clip):
          frames = fluid.layers.reshape(clip, [-1, 8, 64, 7, 7])
          return fluid.layers.reduce_mean(frames, dim=1)

tables:
  faulty kernels:
    reduction: fluid.layers.*.reduce_*
    padding: fluid.layers.pad
  # The name of the second parameter.
  faulty kernel arguments: {reduction: dim, padding: paddings}
  # Their list holds axes, not sizes.
  permuting functions:
    functions: fluid.layers.transpose
