# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: fluid.CPUPlace
  new: paddle.CPUPlace
  example: isinstance(fluid.CPUPlace(), fluid.CPUPlace)

- old: fluid.CUDAPlace
  new: paddle.CUDAPlace
  example: isinstance(fluid.CPUPlace(), fluid.CUDAPlace)

- old: fluid.CUDAPinnedPlace
  new: paddle.CUDAPinnedPlace
  example: isinstance(fluid.CPUPlace(), fluid.CUDAPinnedPlace)

- old: fluid.XPUPlace
  release: 2.x
  new: paddle.XPUPlace
  unverified: Needs an XPU.

- old: fluid.core.Place
  new: paddle.base.core.Place
  example: |
    place = fluid.core.Place()
    place.set_place(fluid.CPUPlace())
    place.is_cpu_place()

- old: fluid.cpu_places(device_count=None)
  why: It became paddle.static.cpu_places.
  new: paddle.static.cpu_places
  example: len(fluid.cpu_places(3))

- old: fluid.cuda_places(device_ids=None)
  why: It became paddle.static.cuda_places.
  new: paddle.static.cuda_places
  unverified: Needs a GPU.

- old: fluid.cuda_pinned_places(device_count=None)
  why: It became paddle.base.cuda_pinned_places.
  new: paddle.base.cuda_pinned_places
  unverified: Needs a GPU.

- old: fluid.is_compiled_with_cuda()
  why: It became paddle.is_compiled_with_cuda.
  new: paddle.is_compiled_with_cuda
  example: fluid.is_compiled_with_cuda()

- old: fluid.core.is_compiled_with_cuda
  new: paddle.is_compiled_with_cuda
  example: fluid.core.is_compiled_with_cuda()

- old: fluid.core.get_cuda_device_count
  release: 1.8-gpu
  new: paddle.device.cuda.device_count
  unverified: Only GPU builds of 1.8.5 have it.
