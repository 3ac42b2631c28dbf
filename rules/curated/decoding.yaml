# Decoders and beam search.
- old: fluid.layers.Decoder
  why: The class has no public name any more.
  new: helpers.Decoder
  example: |
    class Doubling(fluid.layers.Decoder):
        def initialize(self, inits):
            return inits, inits, fluid.layers.fill_constant([2], 'bool', False)

        def step(self, time, inputs, states):
            return inputs + states, states * 2, inputs, fluid.layers.fill_constant([2], 'bool', False)

    fluid.layers.dynamic_decode(Doubling(), fed(2, 3), max_step_num=2)

- old: fluid.layers.BeamSearchDecoder
  why: The current decoder tracks finished beams in another way, so it stops at another step.
  new: helpers.BeamSearchDecoder
  example: |
    embed = lambda ids: fluid.embedding(ids, [5, 3], param_attr='words')
    decoder = fluid.layers.BeamSearchDecoder(fluid.layers.GRUCell(5), 0, 1, beam_size=2, embedding_fn=embed)
    fluid.layers.dynamic_decode(decoder, fluid.layers.cast(fed_ints(2, 5, high=3), 'float32'), max_step_num=3)[0]

- old: fluid.layers.BeamSearchDecoder
  release: 2.x
  applies: era >= '2.0'
  new: paddle.nn.BeamSearchDecoder
  example: fluid.layers.BeamSearchDecoder(paddle.nn.GRUCell(2, 2), 0, 1, 3).tracks_own_finished
  same_as: paddle.nn.BeamSearchDecoder(paddle.nn.GRUCell(2, 2), 0, 1, 3).tracks_own_finished

- old: fluid.layers.dynamic_decode
  why: The current function expects tracks_own_finished of a decoder, and counts lengths in another way.
  new: helpers.dynamic_decode
  example: |
    embed = lambda ids: fluid.embedding(ids, [5, 3], param_attr='words')
    decoder = fluid.layers.BeamSearchDecoder(fluid.layers.GRUCell(5), 0, 1, 2, embed)
    ids, states, lengths = fluid.layers.dynamic_decode(decoder, fluid.layers.cast(fed_ints(2, 5, high=3), 'float32'), 3, is_test=True, return_length=True)
    ids, states.log_probs, lengths

- old: fluid.layers.dynamic_decode
  release: 2.x
  applies: era >= '2.0'
  why: On Paddle 2.6, the current function builds a graph that cannot be trained.
  differs: A graph gets exact gradients. Those of 2.4.2 were wrong with impute_finished, and for the embedding of sampled tokens.
  variants:
  - when: uses('plain decoder') and not site.dynamic
    new: helpers.dynamic_decode_2x
    example: |
      paddle.enable_static()
      weight = paddle.static.create_parameter([1], 'float32', default_initializer=paddle.nn.initializer.Constant(2.0))
      helper = fluid.layers.TrainingHelper(paddle.ones([2, 3, 1]), paddle.assign(np.array([3, 1], 'int64')))
      decoder = fluid.layers.BasicDecoder(lambda x, state: (x * weight + state,) * 2, helper)
      outputs, state, lengths = fluid.layers.dynamic_decode(decoder, paddle.zeros([2, 1]), 5, return_length=True)
      [(_, gradient)] = paddle.static.append_backward(paddle.sum(outputs.cell_outputs[:, 0]))
      executor = paddle.static.Executor(paddle.CPUPlace())
      executor.run(paddle.static.default_startup_program())
      [x.ravel().tolist() for x in executor.run(fetch_list=[outputs.cell_outputs, state, lengths, gradient])]
    same_as: '[[2.0, 4.0, 6.0] * 2, [6.0, 6.0], [3, 1], [2.0]]'
  - new: paddle.nn.dynamic_decode
    example: |
      decoder = paddle.nn.BeamSearchDecoder(filled(paddle.nn.GRUCell(3, 5)), 0, 1, 2, filled(paddle.nn.Embedding(5, 3)))
      fluid.layers.dynamic_decode(decoder, paddle.ones([2, 5]), max_step_num=3)[0]
    same_as: |
      decoder = paddle.nn.BeamSearchDecoder(filled(paddle.nn.GRUCell(3, 5)), 0, 1, 2, filled(paddle.nn.Embedding(5, 3)))
      paddle.nn.dynamic_decode(decoder, paddle.ones([2, 5]), max_step_num=3)[0]

- old: fluid.layers.BasicDecoder
  why: Paddle removed the class.
  new: helpers.BasicDecoder
  example: |
    embed = lambda ids: fluid.embedding(ids, [5, 3], param_attr='words')
    start = fluid.layers.fill_constant([2], 'int64', 1)
    decoder = fluid.layers.BasicDecoder(fluid.layers.GRUCell(5), fluid.layers.GreedyEmbeddingHelper(embed, start, 0), lambda x: x * 2)
    fluid.layers.dynamic_decode(decoder, fed(2, 5), max_step_num=2)[0]

- old: fluid.layers.BasicDecoder
  release: 2.x
  applies: era >= '2.0'
  why: Paddle removed the class, which from 2.0 on also ran in dygraph mode.
  new: helpers.BasicDecoder
  example: |
    helper = fluid.layers.TrainingHelper(paddle.ones([2, 3, 1]), paddle.to_tensor([3, 1]))
    decoder = fluid.layers.BasicDecoder(lambda x, state: (x + state,) * 2, helper)
    outputs, state, lengths = fluid.layers.dynamic_decode(decoder, paddle.zeros([2, 1]), 5, impute_finished=True, return_length=True)
    [x.flatten().tolist() for x in (outputs.cell_outputs, state, lengths)]
  same_as: '[[1.0, 2.0, 3.0, 1.0, 1.0, 1.0], [2.0, 0.0], [2, 0]]'

- old: fluid.layers.DecodeHelper
  why: Paddle removed the class.
  new: helpers.DecodeHelper
  example: |
    class Repeating(fluid.layers.DecodeHelper):
        def initialize(self):
            return fluid.layers.fill_constant([2, 5], 'float32', 1), fluid.layers.fill_constant([2], 'bool', False)

        def sample(self, time, outputs, states):
            return fluid.layers.argmax(outputs, axis=-1)

        def next_inputs(self, time, outputs, states, sample_ids):
            return fluid.layers.fill_constant([2], 'bool', False), outputs, states

    decoder = fluid.layers.BasicDecoder(fluid.layers.GRUCell(5), Repeating())
    fluid.layers.dynamic_decode(decoder, fed(2, 5), max_step_num=2)[0]

- old: fluid.layers.TrainingHelper
  why: Paddle removed the class.
  new: helpers.TrainingHelper
  example: |
    lengths = fluid.layers.fill_constant([2], 'int64', 2)
    decoder = fluid.layers.BasicDecoder(fluid.layers.GRUCell(5), fluid.layers.TrainingHelper(fed(2, 3, 4), lengths))
    fluid.layers.dynamic_decode(decoder, fed(2, 5), max_step_num=2)[0]

- old: fluid.layers.GreedyEmbeddingHelper
  why: Paddle removed the class.
  new: helpers.GreedyEmbeddingHelper
  example: |
    embed = lambda ids: fluid.embedding(ids, [5, 3], param_attr='words')
    start = fluid.layers.fill_constant([2], 'int64', 1)
    decoder = fluid.layers.BasicDecoder(fluid.layers.GRUCell(5), fluid.layers.GreedyEmbeddingHelper(embed, start, end_token=0))
    fluid.layers.dynamic_decode(decoder, fed(2, 5), max_step_num=2)[0]

- old: fluid.layers.SampleEmbeddingHelper
  why: Paddle removed the class.
  differs: The draws follow paddle.seed, not the seed argument.
  new: helpers.SampleEmbeddingHelper
  example: |
    embed = lambda ids: fluid.embedding(ids, [5, 3], param_attr='words')
    start = fluid.layers.fill_constant([2], 'int64', 1)
    decoder = fluid.layers.BasicDecoder(fluid.layers.GRUCell(5), fluid.layers.SampleEmbeddingHelper(embed, start, 9, softmax_temperature=1e-6))
    fluid.layers.dynamic_decode(decoder, fed(2, 5), max_step_num=2)[0].sample_ids

- old: fluid.layers.beam_search
  why: The operator has no function any more.
  new: helpers.beam_search
  example: |
    # static
    ids = fluid.data('ids', [None, 1], 'int64', lod_level=2)
    scores, candidates = fluid.data('scores', [None, 1], lod_level=2), fluid.data('candidates', [None, 4], lod_level=2)
    chosen = fluid.layers.beam_search(ids, scores, None, candidates, beam_size=2, end_id=0, return_parent_idx=True)
    values = dict(ids=np.array([[1], [2], [3]], 'int64'), scores=array(3, 1), candidates=array(3, 4))
    feed = {name: fluid.create_lod_tensor(value, [[2, 1], [1, 1, 1]], fluid.CPUPlace()) for name, value in values.items()}
    results = fluid.Executor(fluid.CPUPlace()).run(feed=feed, fetch_list=[*chosen, chosen[2] + 1], return_numpy=False)
    [(np.array(result), result.lod()) for result in results]

- old: fluid.layers.beam_search_decode
  why: The operator has no function any more.
  new: helpers.beam_search_decode
  example: |
    # static
    arrays, feed = {'int64': None, 'float32': None}, {}
    for step, lengths in enumerate([[1, 1], [2, 2]]):
        for dtype, values in (('int64', np.arange(sum(lengths)) + step + 1), ('float32', array(sum(lengths)))):
            chosen = fluid.data(dtype + str(step), [None, 1], dtype, lod_level=2)
            feed[chosen.name] = fluid.create_lod_tensor(values.astype(dtype)[:, None], [[1, 1], lengths], fluid.CPUPlace())
            arrays[dtype] = fluid.layers.array_write(chosen, fluid.layers.fill_constant([1], 'int64', step), arrays[dtype])
    sentences = fluid.layers.beam_search_decode(arrays['int64'], arrays['float32'], beam_size=2, end_id=0)
    results = fluid.Executor(fluid.CPUPlace()).run(feed=feed, fetch_list=list(sentences), return_numpy=False)
    [(np.array(result), result.lod()) for result in results]
