- old: fluid.core.LoDTensor
  moved: paddle.base.core.LoDTensor
  why: The class has no public name any more.
  example: |
    tensor = fluid.LoDTensor()
    tensor.set(array(5, 2), fluid.CPUPlace())
    tensor.set_recursive_sequence_lengths([[2, 3]])
    np.array(tensor), tensor.lod(), tensor.shape(), isinstance(tensor, fluid.Tensor)

- old: fluid.core.Tensor
  moved: paddle.base.core.Tensor
  why: The class has no public name any more; paddle.Tensor is the eager tensor.
  example: isinstance(fluid.LoDTensor(), fluid.core.Tensor)

- old: fluid.create_lod_tensor
  new: paddle.base.create_lod_tensor
  why: The function has no public name any more.
  example: |
    tensors = [fluid.create_lod_tensor(data, [[2, 1]], fluid.CPUPlace()) for data in (array(3, 2), [[1, 2], [3]])]
    [(np.array(tensor), tensor.lod()) for tensor in tensors]

- old: fluid.create_random_int_lodtensor
  new: paddle.base.create_random_int_lodtensor
  why: The function has no public name any more.
  example: |
    tensor = fluid.create_random_int_lodtensor([[2, 1]], [2], fluid.CPUPlace(), low=4, high=4)
    np.array(tensor), tensor.lod()
