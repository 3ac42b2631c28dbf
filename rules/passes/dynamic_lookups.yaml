function: rewrite_dynamic_lookups
order: -20
conditions:
  written_after_legacy_release: era >= '2.0' and era < '3.0'

rules:
  fluid.hasattr:
    why: A test for a fluid name is replaced with its old result, so the branch that ran before still runs.
    example: |
      import paddle.fluid as fluid

      HAS_GELU = hasattr(fluid.layers, "gelu")

  fluid.eval:
    why: >-
      Code inside a string is not rewritten, so an eval, exec or import_module that names fluid is marked. So is a string
      that is the dotted path of a fluid name, unless it is assigned and can become the path of a helper.
    example: |
      import paddle.fluid as fluid

      def activation(name):
          return eval("fluid.layers." + name)
