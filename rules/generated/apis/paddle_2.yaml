# Written by `python -m tools.generate.rules`. Edit rules/sources/ or rules/curated/ instead.

- old: fluid.is_compiled_with_xpu
  release: 2.x
  new: paddle.is_compiled_with_xpu
  example: paddle.fluid.is_compiled_with_xpu()
  same_as: paddle.is_compiled_with_xpu()

- old: fluid.is_compiled_with_rocm
  release: 2.x
  new: paddle.is_compiled_with_rocm
  example: paddle.fluid.is_compiled_with_rocm()
  same_as: paddle.is_compiled_with_rocm()

- old: fluid.framework._varbase_creator
  new: paddle.framework._create_tensor
  example: |
    out = fluid.framework._varbase_creator(dtype='float32')
    fluid.core.ops.matmul(t(2, 3), t(3, 2), out)
    out

- old: fluid.framework.ParamBase
  new: paddle.base.framework.EagerParamBase
  example: |
    [isinstance(x, fluid.framework.ParamBase) for x in (fluid.dygraph.Linear(2, 2).weight, t(2))]

- old: fluid.framework.IrGraph
  new: paddle.framework.IrGraph
  example: |
    # static
    fluid.layers.relu(fluid.data('x', [None, 3]))
    graph = fluid.framework.IrGraph(fluid.core.Graph(fluid.default_main_program().desc))
    [node.name() for node in graph.all_op_nodes()]

- old: fluid.framework.dygraph_only
  new: paddle.framework.dygraph_only
  example: |
    fluid.framework.dygraph_only(lambda: 3)()

- old: fluid.dygraph.base.switch_to_static_graph
  new: paddle.base.dygraph.base.switch_to_static_graph
  example: |
    fluid.dygraph.base.switch_to_static_graph(lambda: fluid.in_dygraph_mode())()

- old: fluid.dygraph.base.param_guard
  new: paddle.base.dygraph.base.param_guard
  example: |
    with fluid.dygraph.base.param_guard({}):
        doubled = t(2) * 2
    doubled

- old: fluid.dygraph.parallel_helper
  new: paddle.distributed.parallel_helper
  example: |
    from paddle.fluid.dygraph import parallel_helper

    parallel_helper._is_data_parallel_mode()

- old: fluid.dygraph.parallel.sync_params_buffers
  release: 2.x
  new: paddle.distributed.parallel.sync_params_buffers
  unverified: Needs several processes.

- old: fluid.dygraph.amp.amp_guard
  release: 2.x
  new: paddle.amp.amp_guard
  example: |
    with paddle.fluid.dygraph.amp.amp_guard(False):
        doubled = t(2) * 2
    doubled
  same_as: |
    with paddle.amp.amp_guard(False):
        doubled = t(2) * 2
    doubled

- old: fluid.dygraph.amp.AmpScaler
  release: 2.x
  new: paddle.amp.AmpScaler
  example: paddle.fluid.dygraph.amp.AmpScaler(enable=False).scale(t(2))
  same_as: paddle.amp.AmpScaler(enable=False).scale(t(2))

- old: fluid.dygraph.io.TranslatedLayer
  release: 2.x
  new: paddle.jit.TranslatedLayer
  example: issubclass(paddle.fluid.dygraph.io.TranslatedLayer, paddle.nn.Layer)
  same_as: issubclass(paddle.jit.TranslatedLayer, paddle.nn.Layer)

- old: fluid.dataloader
  release: 2.x
  new: paddle.io.dataloader
  example: list(paddle.fluid.dataloader.SequenceSampler(range(3)))
  same_as: list(paddle.io.dataloader.SequenceSampler(range(3)))

- old: fluid.dataloader.IterableDataset
  release: 2.x
  new: paddle.io.IterableDataset
  example: issubclass(paddle.fluid.dataloader.IterableDataset, paddle.io.Dataset)
  same_as: issubclass(paddle.io.IterableDataset, paddle.io.Dataset)

- old: fluid.dataloader.DistributedBatchSampler
  release: 2.x
  new: paddle.io.DistributedBatchSampler
  example: list(paddle.fluid.dataloader.DistributedBatchSampler(range(5), 2))
  same_as: list(paddle.io.DistributedBatchSampler(range(5), 2))

- old: fluid.reader.use_pinned_memory
  release: 2.x
  new: paddle.io.reader.use_pinned_memory
  example: paddle.fluid.reader.use_pinned_memory()
  same_as: paddle.io.reader.use_pinned_memory()

- old: static.sparsity
  release: 2.x
  new: paddle.incubate.asp
  example: paddle.static.sparsity.calculate_density(np.array([0.0, 1.0]))
  same_as: paddle.incubate.asp.calculate_density(np.array([0.0, 1.0]))
