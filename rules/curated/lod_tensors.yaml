# The tensors that feeds and fetches carry sequences in.

- old: fluid.core.LoDTensorArray
  why: The class has no public name any more, and Paddle 3 renamed it.
  new: helpers.LoDTensorArray
  example: |
    tensors = fluid.LoDTensorArray()
    tensors.append(fluid.create_lod_tensor(array(3, 2), [[1, 2]], fluid.CPUPlace()))
    len(tensors), np.array(tensors[0]), tensors[0].lod(), isinstance(tensors, fluid.core.LoDTensorArray)

- old: fluid.core.LoDTensor.recursive_sequence_lengths(self)
  receiver: lod_tensor
  why: Paddle 3 removed the method.
  new: helpers.recursive_sequence_lengths(self)
  example: fluid.create_lod_tensor(array(6, 1), [[2, 1], [1, 0, 5]], fluid.CPUPlace()).recursive_sequence_lengths()

- old: fluid.core.LoDTensor.has_valid_recursive_sequence_lengths(self)
  receiver: lod_tensor
  why: Paddle 3 removed the method.
  new: helpers.has_valid_recursive_sequence_lengths(self)
  example: |
    tensor = fluid.create_lod_tensor(array(6, 1), [[2, 1], [1, 0, 5]], fluid.CPUPlace())
    before = tensor.has_valid_recursive_sequence_lengths()
    tensor.set(array(7, 1), fluid.CPUPlace())
    before, tensor.has_valid_recursive_sequence_lengths()
