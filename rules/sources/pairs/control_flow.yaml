- old: fluid.layers.While
  moved: paddle.static.nn.control_flow.While
  example: |
    total, step = fluid.layers.scale(fed(2, 3)), fluid.layers.fill_constant([1], 'float32', 0)
    running = step < 3
    with fluid.layers.While(running).block():
        fluid.layers.assign(total + step, total)
        fluid.layers.increment(step)
        fluid.layers.assign(step < 3, running)
    total.stop_gradient = True
    total

- old: fluid.layers.Switch
  moved: paddle.static.nn.control_flow.Switch
  example: |
    # static
    step, rate = fluid.layers.fill_constant([1], 'float32', 3), fluid.layers.fill_constant([1], 'float32', 0)
    with fluid.layers.Switch() as switch:
        with switch.case(step < 2):
            fluid.layers.assign(step * 2, rate)
        with switch.case(step < 4):
            fluid.layers.assign(step * 3, rate)
        with switch.default():
            fluid.layers.assign(step * 4, rate)
    rate

- old: fluid.layers.cond
  moved: paddle.static.nn.cond
  example: |
    x = fed(2, 3)
    fluid.layers.cond(fluid.layers.reduce_mean(x) > 5, lambda: x * 2, lambda: x * x)

- old: fluid.layers.case
  moved: paddle.static.nn.case
  example: |
    x, step = fed(2, 3), fluid.layers.fill_constant([1], 'float32', 3)
    fluid.layers.case([(step < 2, lambda: x + 1), (step < 4, lambda: x * 3)], default=lambda: x - 1)

- old: fluid.layers.switch_case
  moved: paddle.static.nn.switch_case
  example: |
    x, index = fed(2, 3), fluid.layers.fill_constant([1], 'int32', 2)
    fluid.layers.switch_case(index, {1: lambda: x + 1, 2: lambda: x * 3}, default=lambda: x - 1)

- old: fluid.layers.create_array
  moved: paddle.tensor.create_array
  example: fluid.layers.array_write(t(2, 3), const([0], 'int64'), fluid.layers.create_array('float32'))

- old: fluid.layers.array_write
  moved: paddle.tensor.array_write
  example: fluid.layers.array_write(t(2, 3), const([0], 'int64'))

- old: fluid.layers.array_read
  moved: paddle.tensor.array_read
  example: |
    index = fluid.layers.fill_constant([1], 'int64', 0)
    fluid.layers.array_read(fluid.layers.array_write(fed(2, 3), index), index)

- old: fluid.layers.array_length
  moved: paddle.tensor.array_length
  example: fluid.layers.array_length(fluid.layers.array_write(fed(2, 3), fluid.layers.fill_constant([1], 'int64', 2)))

- old: fluid.layers.py_func
  moved: paddle.static.py_func
  example: |
    x = fed(2, 3)
    out = fluid.default_main_program().current_block().create_var(name='doubled', dtype='float32', shape=[-1, 3])
    fluid.layers.py_func(lambda value: np.array(value) * 2, x, out, lambda value, result, grad: np.array(grad) * 2)

- old: fluid.layers.merge_selected_rows
  moved: paddle.nn.clip.merge_selected_rows
  example: |
    vectors = fluid.embedding(fed_ints(6, 1, high=3), [3, 2], is_sparse=True)
    [(table, rows)] = fluid.backward.append_backward(fluid.layers.reduce_sum(vectors))
    fluid.layers.get_tensor_from_selected_rows(fluid.layers.merge_selected_rows(rows))

- old: fluid.layers.get_tensor_from_selected_rows
  moved: paddle.nn.clip.get_tensor_from_selected_rows
  example: |
    vectors = fluid.embedding(fed_ints(6, 1, high=3), [3, 2], is_sparse=True)
    [(table, rows)] = fluid.backward.append_backward(fluid.layers.reduce_sum(vectors))
    fluid.layers.get_tensor_from_selected_rows(rows)
