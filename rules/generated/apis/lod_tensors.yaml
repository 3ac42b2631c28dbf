# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: fluid.core.LoDTensor
  why: The class has no public name any more.
  new: paddle.base.core.LoDTensor
  example: |
    tensor = fluid.LoDTensor()
    tensor.set(array(5, 2), fluid.CPUPlace())
    tensor.set_recursive_sequence_lengths([[2, 3]])
    np.array(tensor), tensor.lod(), tensor.shape(), isinstance(tensor, fluid.Tensor)

- old: fluid.core.Tensor
  why: The class has no public name any more; paddle.Tensor is the eager tensor.
  new: paddle.base.core.Tensor
  example: isinstance(fluid.LoDTensor(), fluid.core.Tensor)

- old: fluid.create_lod_tensor(data, recursive_seq_lens, place)
  why: The function has no public name any more.
  new: paddle.base.create_lod_tensor
  example: |
    tensors = [fluid.create_lod_tensor(data, [[2, 1]], fluid.CPUPlace()) for data in (array(3, 2), [[1, 2], [3]])]
    [(np.array(tensor), tensor.lod()) for tensor in tensors]

- old: fluid.create_random_int_lodtensor(recursive_seq_lens, base_shape, place, low, high)
  why: The function has no public name any more.
  new: paddle.base.create_random_int_lodtensor
  example: |
    tensor = fluid.create_random_int_lodtensor([[2, 1]], [2], fluid.CPUPlace(), low=4, high=4)
    np.array(tensor), tensor.lod()
