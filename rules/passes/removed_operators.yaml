function: mark_removed_operators
order: 140
applies: site.old or site.retargeted
hints:
  attributes: &methods append_op _prepend_op _insert_op _insert_op_without_sync

rules:
  operator.removed:
    why: Code that adds an operator by name fails if the target lacks it. The review says whether both targets do.
    example: |
      import paddle.fluid as fluid

      def ranking_loss(x, label, out):
          block = fluid.default_main_program().current_block()
          block.append_op(type="bpr_loss", inputs={"X": x, "Label": label}, outputs={"Y": out})

  operator.computed:
    why: Paddle removed many operators, and the source does not show which one this call appends.
    example: |
      import paddle.fluid as fluid

      def append_loss(name, x, out):
          block = fluid.default_main_program().current_block()
          block.append_op(type=name + "_loss", inputs={"X": x}, outputs={"Y": out})

tables:
  # Up to this release, the module took attributes as name, value pairs, as the module that has the rules did.
  attribute pair operators: {module: paddle._C_ops, last release: '2.3', rule module: paddle.fluid.core.ops}
  # The ways to reach an operator by its name.
  operators:
    append methods: *methods
    modules: fluid.core.ops paddle._C_ops paddle._legacy_C_ops
