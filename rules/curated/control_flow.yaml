# Loops, branches, tensor arrays, and operators that call back into Python.

- old: fluid.layers.IfElse
  why: The class was removed, and Paddle 3 lacks its operators. The helper gathers the rows of each branch; it takes no LoD input.
  new: helpers.IfElse
  example: |
    x = fed(6, 1)
    branch = fluid.layers.IfElse(x > 0)
    with branch.true_block():
        branch.output(branch.input(x) * 2)
    with branch.false_block():
        branch.output(branch.input(x) - 10)
    branch()

- old: fluid.layers.while_loop(cond, body, loop_vars, is_test=False, name=None)
  why: In dynamic mode the current function writes each step into the tensors that the loop started from.
  variants:
  - when: site.static
    new: paddle.static.nn.while_loop
    example: |
      # static
      start = [fluid.layers.fill_constant([1], 'int64', 0), fluid.layers.fill_constant([2], 'float32', 1.5)]
      fluid.layers.while_loop(lambda i, x: i < 3, lambda i, x: [i + 1, x * 2], start)
  - new: helpers.while_loop
    example: |
      start = [const([0.0], 'float32'), t(2, 3)]
      fluid.layers.while_loop(lambda i, x: i < 2, lambda i, x: [i + 1, x * x], start), start

- old: fluid.layers.tensor_array_to_tensor(input, axis=1, name=None, use_stack=False)
  why: name and use_stack changed places, and in a graph the second result is now empty.
  new: helpers.tensor_array_to_tensor
  example: |
    items = fluid.layers.create_array('float32')
    for position, width in enumerate((3, 1)):
        fluid.layers.array_write(fed(2, width), fluid.layers.fill_constant([1], 'int64', position), items)
    fluid.layers.tensor_array_to_tensor(items, 1, None, False)

- old: fluid.layers.Print(input, first_n=-1, message=None, summarize=20, print_tensor_name=True, print_tensor_type=True, print_tensor_shape=True, print_tensor_lod=True, print_phase='both')
  why: print_tensor_layout was added before print_tensor_lod.
  new: paddle.static.Print(input=input, first_n=first_n, message=message, summarize=summarize, print_tensor_name=print_tensor_name, print_tensor_type=print_tensor_type, print_tensor_shape=print_tensor_shape, print_tensor_lod=print_tensor_lod, print_phase=print_phase)
  example: fluid.layers.Print(fed(2, 3), 1, 'x', 2, True, True, True, False, 'forward')
