# Recurrent layers, cells and the graph loops that step over sequences.
- old: fluid.layers.dynamic_lstm
  why: paddle.nn.LSTM takes no LoD sequences, has no peepholes and has other weights.
  new: helpers.dynamic_lstm
  example: fluid.layers.dynamic_lstm(fed_lod([2, 3], 8), size=8, is_reverse=True)

- old: fluid.layers.dynamic_lstmp(input, size, proj_size, param_attr=None, bias_attr=None, use_peepholes=True, is_reverse=False, gate_activation='sigmoid', cell_activation='tanh', candidate_activation='tanh', proj_activation='tanh', dtype='float32', name=None, h_0=None, c_0=None, cell_clip=None, proj_clip=None)
  why: Paddle removed the lstmp operator; a graph loop computes the same, more slowly.
  variants:
  - when: cell_clip is not None or size % 32 != 0
    new: helpers.dynamic_lstmp
    example: fluid.layers.dynamic_lstmp(fed_lod([2, 3], 12), size=12, proj_size=2)
  - new: helpers.dynamic_lstmp
    review: On CPU, 1.8.5 dropped part of this gradient if size was a multiple of 32; it is now complete, so check that training converges.
    example: fluid.layers.dynamic_lstmp(fed_lod([2, 3], 12), size=int(np.prod([3, 4])), proj_size=2)

- old: fluid.layers.dynamic_gru
  why: paddle.nn.GRU takes no LoD sequences, and has other gates and weights.
  new: helpers.dynamic_gru
  example: fluid.layers.dynamic_gru(fed_lod([2, 3], 6), size=2, h_0=fed(2, 2))

- old: fluid.layers.gru_unit
  why: The operator has no function any more.
  new: helpers.gru_unit
  example: fluid.layers.gru_unit(fed(2, 6), fed(2, 2), size=6)[0]

- old: fluid.layers.lstm_unit
  why: Paddle removed the operator.
  new: helpers.lstm_unit
  example: fluid.layers.lstm_unit(fed(2, 3), fed(2, 2), fed(2, 2), forget_bias=1.0)

- old: fluid.layers.lstm
  review: This GPU-only layer kept its weights in one cuDNN buffer; use paddle.nn.LSTM(time_major=True), and split old weights or retrain.

- old: fluid.layers.StaticRNN
  why: Paddle removed the class and its operators; a while loop computes the same.
  new: helpers.StaticRNN
  example: |
    steps = fluid.layers.transpose(fed(2, 3, 4), [1, 0, 2])
    loop = fluid.layers.StaticRNN()
    with loop.step():
        step = loop.step_input(steps)
        last = loop.memory(shape=[-1, 2], batch_ref=step)
        state = fluid.layers.fc([step, last], 2, act='tanh')
        loop.update_memory(last, state)
        loop.step_output(state)
    loop()

- old: fluid.layers.DynamicRNN
  why: Paddle removed the class and its operators; a while loop computes the same.
  differs: Within a step, the sequences keep the order of the batch, where 1.8.5 sorted them by falling length.
  new: helpers.DynamicRNN
  example: |
    sentences = fed_lod([2, 4, 1], 3)
    loop = fluid.layers.DynamicRNN()
    with loop.block():
        word = loop.step_input(sentences)
        last = loop.memory(shape=[2], value=0.5)
        state = fluid.layers.fc([word, last], 2, act='tanh')
        loop.update_memory(last, state)
        loop.output(state)
    loop()

- old: fluid.layers.RNNCell
  why: paddle.nn.RNNCellBase is a Layer, whose subclasses define forward and not call.
  new: helpers.RNNCell
  example: |
    class Summing(fluid.layers.RNNCell):
        state_shape = [4]

        def call(self, inputs, states):
            return inputs * states, inputs + states

    fluid.layers.rnn(Summing(), fed(2, 3, 4))

- old: fluid.layers.GRUCell
  why: The current cell needs its input size, and has other weights, gates and parameter names.
  new: helpers.GRUCell
  example: fluid.layers.GRUCell(hidden_size=2)(fed(2, 3), fed(2, 2))

- old: fluid.layers.LSTMCell
  why: The current cell needs its input size, and has other weights, gates and parameter names.
  new: helpers.LSTMCell
  example: fluid.layers.LSTMCell(2, forget_bias=0.5)(fed(2, 3), [fed(2, 2), fed(2, 2)])

- old: fluid.layers.rnn.rnn
  why: paddle.nn.RNN takes only cells that are layers.
  new: helpers.rnn
  example: fluid.layers.rnn(fluid.layers.LSTMCell(2), fed(3, 4, 2), sequence_length=fluid.layers.fill_constant([3], 'int64', 3), is_reverse=True)

- old: fluid.layers.rnn.rnn
  release: 2.x
  applies: era >= '2.0' and not site.static
  new: paddle.nn.layer.rnn.rnn
  example: fluid.layers.rnn(filled(paddle.nn.GRUCell(2, 3)), paddle.ones([2, 4, 2]), is_reverse=True)
  same_as: paddle.nn.RNN(filled(paddle.nn.GRUCell(2, 3)), is_reverse=True)(paddle.ones([2, 4, 2]))

- old: fluid.contrib.layers.BasicGRUUnit
  why: The current cell needs its input size, and has other weights, gates and parameter names.
  new: helpers.BasicGRUUnit
  example: fluid.contrib.layers.BasicGRUUnit('unit', 2)(fed(2, 3), fed(2, 2))

- old: fluid.contrib.layers.BasicLSTMUnit
  why: The current cell needs its input size, and has other weights, gates and parameter names.
  new: helpers.BasicLSTMUnit
  example: |
    unit, inputs = fluid.contrib.layers.BasicLSTMUnit('unit', 2), (t(2, 3), t(2, 2), t(2, 2))
    unit(*inputs)
    filled(unit)(*inputs), unit

- old: fluid.contrib.layers.basic_gru
  why: paddle.nn.GRU has other gates and weights, and joins the directions after each layer.
  new: helpers.basic_gru
  example: fluid.contrib.layers.basic_gru(fed(2, 3, 4), None, 2, num_layers=2, bidirectional=True)

- old: fluid.contrib.layers.basic_lstm
  why: paddle.nn.LSTM has other weights, and joins the directions after each layer.
  new: helpers.basic_lstm
  example: fluid.contrib.layers.basic_lstm(fed(2, 3, 4), None, None, 2, num_layers=2, bidirectional=True)
