# Sequence labeling: CRF, chunk scores, CTC and edit distance.
- old: fluid.layers.linear_chain_crf
  why: Paddle 3 removed the operator; a graph loop computes the same.
  new: helpers.linear_chain_crf
  example: fluid.layers.linear_chain_crf(fed_lod([2, 1, 4], 3), fed_lod([2, 1, 4], 1, high=3))

- old: fluid.layers.crf_decoding
  why: paddle.text.viterbi_decode takes no LoD sequences, and lays the transitions out in another way.
  new: helpers.crf_decoding
  example: |
    emissions, transitions = fed_lod([2, 4], 3), fluid.ParamAttr(name='crfw')
    loss = fluid.layers.linear_chain_crf(emissions, fed_lod([2, 4], 1, high=3), transitions)
    loss, fluid.layers.crf_decoding(emissions, transitions)

- old: fluid.layers.chunk_eval
  why: The operator has no function any more.
  new: helpers.chunk_eval
  example: fluid.layers.chunk_eval(fed_lod([6, 9], 1, high=3), fed_lod([6, 9], 1, high=3), 'IOB', num_chunk_types=1)

- old: fluid.layers.warpctc(input, label, blank=0, norm_by_times=False, input_length=None, label_length=None)
  why: F.ctc_loss averages by default, gives no column, and takes no LoD sequences.
  variants:
  - when: kind(input_length) == 'tensor' and kind(label_length) == 'tensor'
    new: F.ctc_loss(log_probs=input, labels=label, input_lengths=input_length, label_lengths=label_length, blank=blank, reduction='none', norm_by_times=norm_by_times).unsqueeze(-1)
    example: |
      frames, letters = fluid.layers.fill_constant([2], 'int64', 4), fluid.layers.fill_constant([2], 'int64', 2)
      fluid.layers.warpctc(t(5, 2, 4), ints(2, 2, high=3, dtype='int32'), blank=3, input_length=frames, label_length=letters)
  - new: helpers.warpctc
    example: |
      letters = fluid.layers.cast(fed_lod([2, 1], 1, high=3), 'int32')
      fluid.layers.warpctc(fed_lod([5, 3], 4), letters, blank=3, norm_by_times=True)

- old: fluid.layers.ctc_greedy_decoder
  why: The operator has no function any more.
  new: helpers.ctc_greedy_decoder
  example: fluid.layers.ctc_greedy_decoder(fed_lod([5, 3], 4), blank=3)

- old: fluid.layers.edit_distance
  why: The function has no public name any more, and on Paddle 3 it refuses ignored_tokens.
  new: helpers.edit_distance
  example: fluid.layers.edit_distance(fed_lod([5, 3], 1, high=4), fed_lod([4, 6], 1, high=4), ignored_tokens=[0])
