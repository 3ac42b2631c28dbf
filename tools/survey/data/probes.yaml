# Probes that neither a signature nor a docstring example yields: API, then input class, then source.
# A probe is a list of statements that ends in an expression.

to_tensor:
  scalar: ['paddle.to_tensor(1.5)', 'paddle.to_tensor(2)', 'paddle.to_tensor(True)', 'paddle.to_tensor(np.float32(2))', 'paddle.to_tensor(np.array(2.0))']
  numpy-scalar: ['paddle.to_tensor(np.float64(2)).reshape([1])', 'paddle.to_tensor(np.int32(2)).reshape([1])', 'paddle.to_tensor([np.float64(2)])']
  list: ['paddle.to_tensor([1, 2.5])', 'paddle.to_tensor([])', 'paddle.to_tensor([np.ones(2), np.ones(2)])', 'paddle.to_tensor([sample([1]), sample([1])])', 'paddle.to_tensor(range(3))']
arange:
  float-argument: ['paddle.arange(3.0)', 'paddle.arange(0, 4, 2.0)', 'paddle.arange(2.5)', 'paddle.arange(0.5, 4)', 'paddle.arange(0, 5, 1.5)']
  float-tensor: ['paddle.arange(tensor([3.0]))']
  int32: ['paddle.arange(tensor([3], "int32"))']
  explicit-dtype: ['paddle.arange(2.5, dtype="int64")', 'paddle.arange(0, 1, 0.3, dtype="float32")', 'paddle.arange(0.5, 4, dtype="int32")']
  empty: ['paddle.arange(0)', 'paddle.arange(3, 1)']
linspace:
  scalar: ['paddle.linspace(0, 10, 4)', 'paddle.linspace(0, 10, 4, "int32")', 'paddle.linspace(0, 1, 1)', 'paddle.linspace(-7, 3, 5, "int64")']
full:
  bool-value: ['paddle.full([2], True)']
  int-value: ['paddle.full([2], 3)']
  tensor-value: ['paddle.full([2], tensor([3], "int64"))', 'paddle.full([2], tensor([3], "float64"))']
  empty-shape: ['paddle.full([], 3.0)']
assign:
  float64-array: ['paddle.assign(np.ones(2))']
  other-array: ['paddle.assign(np.ones(2, "int64"))', 'paddle.assign(np.ones(2, "int32"))', 'paddle.assign(np.ones(2, "bool"))']
  list: ['paddle.assign([1.5, 2.0])', 'paddle.assign([1, 2])']
  scalar: ['paddle.assign(1.5)', 'paddle.assign(2)']
where:
  condition-only: ['paddle.where(sample([3, 3]) > 0)', 'paddle.where(sample([3]) > 0)']
  float-scalars: ['paddle.where(sample([3]) > 0, 1.0, 0.0)']
  int-scalars: ['paddle.where(sample([3]) > 0, 1, 0)']
  one-scalar: ['paddle.where(sample([3]) > 0, sample([3], "float64"), 0.0)', 'paddle.where(sample([3]) > 0, sample([3], "int64"), 0)', 'paddle.where(sample([3]) > 0, sample([3]), 0.0)']
cast:
  same-dtype: ['paddle.cast(sample([3]), "float32")']
concat:
  mixed: ['paddle.concat([sample([2]), sample([2], "float64")])']
  empty: ['paddle.concat([sample([0]), sample([2, 3])])', 'paddle.concat([sample([0, 3]), sample([2, 3])])']
gather:
  column-index: ['paddle.gather(sample([3, 2]), tensor([[1], [0]], "int64"))']
  one-element: ['paddle.gather(sample([3, 2]), tensor([1], "int64"))']
scatter:
  duplicates: ['paddle.scatter(sample([3, 2]), tensor([1, 1], "int64"), sample([2, 2]), overwrite=False)']
take_along_axis:
  broadcast: ['paddle.take_along_axis(sample([3, 3]), tensor([[1]], "int64"), 0)', 'paddle.take_along_axis(sample([3, 1]), tensor([[1, 0]], "int64"), 0)']
put_along_axis:
  broadcast: ['paddle.put_along_axis(sample([3, 3]), tensor([[1]], "int64"), 2.0, 0, "add")']
squeeze:
  other-size: ['paddle.squeeze(sample([2, 1, 3]), 0)', 'paddle.squeeze(sample([2, 1, 3]), [0, 1])']
reshape:
  shape-tensor: ['paddle.reshape(sample([2, 3]), tensor([6], "int32"))', 'paddle.reshape(sample([2, 3]), [tensor([3], "int32"), 2])']
  zero-size: ['paddle.reshape(sample([2, 3]), [0, 3, 1])']
zeros:
  shape-tensor: ['paddle.zeros(tensor([3], "int32"))', 'paddle.zeros([tensor([3], "int32"), 2])']
expand:
  shape-tensor: ['paddle.expand(sample([1]), [tensor([3], "int32")])', 'paddle.expand(sample([1]), [tensor([3], "int32"), 2])']
tile:
  shape-tensor: ['paddle.tile(sample([1]), [tensor([3], "int32")])', 'paddle.tile(sample([1]), [tensor([3], "int32"), 2])']
split:
  float: ['paddle.split(sample([4, 3]), [1, -1])', 'paddle.split(sample([4, 3]), 2)']
einsum:
  float: ['paddle.einsum("ij,ij->", sample([2, 3]), sample([2, 3]))', 'paddle.einsum("ij->ji", sample([2, 3]))', 'paddle.einsum("bij,bjk", sample([2, 2, 3]), sample([2, 3, 2]))']
uniform:
  range: ['bool(paddle.uniform([400]).min() < 0)']
nn.functional.cross_entropy:
  negative-ignore-index: ['paddle.nn.functional.cross_entropy(sample([4, 3]), tensor([0, -100, 2, 1], "int64")).reshape([1])', 'paddle.nn.functional.cross_entropy(sample([4, 3]), tensor([0, -1, 2, 1], "int64"), ignore_index=-1).reshape([1])']
  ignore-index: ['paddle.nn.functional.cross_entropy(sample([4, 3]), tensor([0, 255, 2, 1], "int64"), ignore_index=255).reshape([1])', 'paddle.nn.functional.cross_entropy(sample([2, 3]), tensor([255, 255], "int64"), ignore_index=255).reshape([1])']
  weight: ['paddle.nn.functional.cross_entropy(sample([4, 3]), tensor([0, -100, 2, 1], "int64"), sample([3], low=1)).reshape([1])']
  unreduced: ['paddle.nn.functional.cross_entropy(sample([4, 3]), sample([4, 1], "int64", 0, 3), reduction="none")', 'paddle.nn.functional.cross_entropy(sample([4, 3]), sample([4], "int64", 0, 3), reduction="none")', 'paddle.nn.functional.cross_entropy(sample([2, 3, 4]), sample([2, 4], "int64", 0, 3), reduction="none", axis=1)', 'paddle.nn.functional.cross_entropy(sample([4, 3]), sample([4, 3], low=0, high=1), soft_label=True, reduction="none")']
nn.CrossEntropyLoss:
  negative-ignore-index: ['paddle.nn.CrossEntropyLoss(ignore_index=-1)(sample([4, 3]), tensor([0, -1, 2, 1], "int64")).reshape([1])']
nn.functional.nll_loss:
  negative-ignore-index: ['paddle.nn.functional.nll_loss(sample([4, 3]), tensor([0, -100, 2, 1], "int64")).reshape([1])']
nn.functional.binary_cross_entropy_with_logits:
  pos-weight: ['paddle.nn.functional.binary_cross_entropy_with_logits(tensor([[1, 2], [-3, -1]]), tensor([[0, 1], [1, 0]]), reduction="none", pos_weight=tensor([3, 2]))']
  soft-pos-weight: ['paddle.nn.functional.binary_cross_entropy_with_logits(sample([2, 2]), sample([2, 2], low=0, high=1), reduction="none", pos_weight=tensor([3, 2]))']
nn.BCEWithLogitsLoss:
  pos-weight: ['paddle.nn.BCEWithLogitsLoss(reduction="none", pos_weight=tensor([3, 2]))(sample([2, 2]), tensor([[0, 1], [1, 0]]))']
nn.functional.interpolate:
  float:
  - paddle.nn.functional.interpolate(sample([1, 2, 5, 7]), scale_factor=1.5, mode="bilinear")
  - paddle.nn.functional.interpolate(sample([1, 2, 5, 7]), scale_factor=0.5)
  - paddle.nn.functional.interpolate(sample([1, 2, 5, 7]), [3, 9], mode="bilinear", align_corners=True)
  - paddle.nn.functional.interpolate(sample([1, 2, 5, 7]), [3, 9], mode="bilinear", align_mode=1)
  - paddle.nn.functional.interpolate(sample([1, 2, 5, 7]), [1, 1], mode="bilinear")
  - paddle.nn.functional.interpolate(sample([1, 2, 1, 1]), [3, 3], mode="bilinear", align_corners=True)
  - paddle.nn.functional.interpolate(sample([1, 2, 5, 7]), [8, 9], mode="bicubic")
  - paddle.nn.functional.interpolate(sample([1, 2, 5, 7]), [8, 9], mode="nearest")
  - paddle.nn.functional.interpolate(sample([1, 2, 5]), [8], mode="linear", data_format="NCW")
  - paddle.nn.functional.interpolate(sample([1, 2, 3, 3, 3]), [4, 5, 2], mode="trilinear", data_format="NCDHW")
  tensor-size: ['paddle.nn.functional.interpolate(sample([1, 2, 5, 7]), tensor([3, 9], "int32"))', 'paddle.nn.functional.interpolate(sample([1, 2, 5, 7]), [tensor([3], "int32"), 9])', 'paddle.nn.functional.interpolate(sample([1, 2, 5, 7]), np.array([3, 9]))']
  float-size: ['paddle.nn.functional.interpolate(sample([1, 2, 5, 7]), [3.0, 9.5])']
nn.functional.pad:
  float: ['paddle.nn.functional.pad(sample([2, 3]), [1, 0, 0, 2])', 'paddle.nn.functional.pad(sample([1, 2, 3, 3]), [1, 0, 0, 2])', 'paddle.nn.functional.pad(sample([1, 2, 3, 3]), [0, 0, 1, 0, 0, 2, 1, 1])', 'paddle.nn.functional.pad(sample([1, 2, 3]), [1, 2], data_format="NCL")']
  other-rank: ['paddle.nn.functional.pad(sample([1, 2, 3]), [1, 2])', 'paddle.nn.functional.pad(sample([1, 2, 3, 3]), [1, 2])']
nn.functional.avg_pool2d:
  ceil-mode: ['paddle.nn.functional.avg_pool2d(sample([1, 1, 5, 5]), 2, 2, 1, ceil_mode=True, exclusive=False)', 'paddle.nn.functional.avg_pool2d(sample([1, 1, 6, 6]), 3, 2, 1, ceil_mode=True)', 'paddle.nn.functional.avg_pool2d(sample([1, 1, 5, 5]), 2, 2, 0, ceil_mode=True, exclusive=False)']
nn.functional.max_pool2d:
  ceil-mode: ['paddle.nn.functional.max_pool2d(sample([1, 1, 5, 5]), 2, 2, 1, ceil_mode=True)', 'paddle.nn.functional.max_pool2d(sample([1, 1, 6, 6]), 3, 2, 0, ceil_mode=True)']
nn.BatchNorm2D:
  statistics: ['layer = seed_parameters(paddle.nn.BatchNorm2D(2)); layer(sample([3, 2, 2, 2])); layer.eval(); layer(sample([3, 2, 2, 2]))']
nn.LSTM:
  sequence-length: ['seed_parameters(paddle.nn.LSTM(3, 2, 2, "bidirect"))(sample([2, 4, 3]), sequence_length=tensor([4, 2], "int64"))']
nn.Layer:
  attributes: ['layer = paddle.nn.Linear(2, 2); layer.weight.requires_grad = False; layer.weight.stop_gradient']
  scalar-state: ['layer = paddle.nn.Layer(); layer.register_buffer("count", paddle.to_tensor(0.0)); layer.set_state_dict({"count": np.ones(1, "float32")}); float(layer.count)']
  shared: ['inner = paddle.nn.Linear(2, 2); layer = paddle.nn.Sequential(inner, inner); [sorted(layer.state_dict()), len(layer.parameters()), len(layer.sublayers()), len(list(layer.children()))]']
  return-value: ['layer = paddle.nn.Linear(2, 2); [layer.eval(), layer.train(), layer.set_state_dict(layer.state_dict())]']
optimizer.Adam:
  state-keys: ['layer = paddle.nn.Linear(2, 2, paddle.ParamAttr("w"), False); adam = paddle.optimizer.Adam(parameters=layer.parameters()); layer(sample([1, 2])).sum().backward(); adam.step(); " ".join(sorted(adam.state_dict()))']
Tensor.shape:
  text: ['str(sample([2, 3]).shape)', 'f"{sample([2, 3]).shape[1:]}"']
  exact-type: ['type(sample([2, 3]).shape) is list']
  list: ['shape = sample([2, 3]).shape; [shape == [2, 3], shape + [1], [1] + shape, isinstance(shape, list)]']
Tensor.size:
  text: ['str(sample([2, 3]).size)']
Tensor.dtype:
  text: ['str(sample([2]).dtype)']
  name: ['sample([2]).dtype.name']
  var-type: ['sample([2]).dtype == paddle.framework.core.VarDesc.VarType.FP32']
  integer: ['int(sample([2]).dtype)']
Tensor.place:
  text: ['str(sample([2]).place)']
Tensor.grad:
  cleared: ['x = sample([2]); x.stop_gradient = False; (x * x).sum().backward(); x.clear_gradient(); x.grad']
  intermediate: ['x = sample([2]); x.stop_gradient = False; y = x * 2; (y * y).sum().backward(); y.grad']
set_flags:
  retain-grad: ['paddle.set_flags({"FLAGS_retain_grad_for_all_tensor": False})']
flops:
  float: ['int(paddle.flops(paddle.nn.Sequential(paddle.nn.Conv2D(3, 4, 3)), [1, 3, 8, 8]))']
summary:
  float: ['paddle.summary(paddle.nn.Sequential(paddle.nn.Conv2D(3, 4, 3)), (1, 3, 8, 8))']
metric.accuracy:
  float: ['paddle.metric.accuracy(sample([4, 3]), sample([4, 1], "int64", 0, 3))']
metric.Accuracy:
  float: ['metric = paddle.metric.Accuracy(); metric.update(metric.compute(sample([4, 3]), sample([4, 1], "int64", 0, 3))); metric.accumulate()']
io.DataLoader:
  numbers: ['rows = type("Rows", (paddle.io.Dataset,), {"__len__": lambda _: 2, "__getitem__": lambda _, i: (i, 0.5, np.ones(2))})(); list(paddle.io.DataLoader(rows, batch_size=2))']
  one-field: ['rows = type("Rows", (paddle.io.Dataset,), {"__len__": lambda _: 2, "__getitem__": lambda _, i: np.ones(2)})(); list(paddle.io.DataLoader(rows, batch_size=2))']
io.TensorDataset:
  one-axis: ['paddle.io.TensorDataset([sample([3])])[0]']
jit.save:
  files: ['import os; paddle.jit.save(paddle.nn.Linear(2, 1), "files/model", [paddle.static.InputSpec([None, 2])]); os.path.exists("files/model.pdmodel")']
jit.load:
  float: ['paddle.jit.save(seed_parameters(paddle.nn.Linear(2, 1)), "load/model", [paddle.static.InputSpec([None, 2])]); paddle.jit.load("load/model")(sample([1, 2])).numpy()']
jit.to_static:
  program: ['paddle.jit.to_static(paddle.nn.Linear(2, 1), [paddle.static.InputSpec([None, 2])]).forward.main_program.num_blocks']
inference.Config:
  model-file: ['paddle.jit.save(paddle.nn.Linear(2, 1), "file/model", [paddle.static.InputSpec([None, 2], name="x")]); paddle.inference.create_predictor(paddle.inference.Config("file/model.pdmodel", "file/model.pdiparams")).get_input_names()']
vision.ops.roi_align:
  float: ['paddle.vision.ops.roi_align(sample([1, 2, 8, 8]), tensor([[0.3, 1, 5, 6.2], [2, 2, 9, 4]]), tensor([2], "int32"), 3)', 'paddle.vision.ops.roi_align(sample([1, 2, 8, 8]), tensor([[0.3, 1, 5, 6.2]]), tensor([1], "int32"), 2, 0.5, 2, False)']
vision.ops.roi_pool:
  float: ['paddle.vision.ops.roi_pool(sample([1, 2, 8, 8]), tensor([[0.3, 1, 5, 6.2], [2, 2, 9, 4]]), tensor([2], "int32"), 3)']
vision.ops.deform_conv2d:
  float: ['paddle.vision.ops.deform_conv2d(sample([1, 2, 4, 4]), sample([1, 18, 2, 2]), sample([3, 2, 3, 3]), mask=sample([1, 9, 2, 2]))']
vision.transforms.resize:
  float: ['paddle.vision.transforms.resize(sample([3, 7, 9]), 5)', 'paddle.vision.transforms.resize(sample([3, 7, 9]), (9, 4), "nearest")']
vision.transforms.to_tensor:
  narrow: ['paddle.vision.transforms.to_tensor(sample([4, 5, 3], "uint8").numpy())']
nn.functional.grid_sample:
  ties: ['paddle.nn.functional.grid_sample(sample([1, 1, 2, 2]), tensor([[[[0, 0]]]]), mode="nearest")']
nn.functional.layer_norm:
  one-element: ['paddle.nn.functional.layer_norm(sample([2, 1]), [1])']
