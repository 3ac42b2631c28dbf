"""The readers of `fluid.layers`, which feed a graph from inside it."""

from __future__ import annotations

from typing import Any, Sequence

import paddle

from ..base.operators import _to_var_type


class _InGraphReader(paddle.base.reader.GeneratorLoader):
    def __init__(self, fields: Sequence[Any], capacity: int, use_double_buffer: bool, name: str | None) -> None:
        super().__init__(fields, capacity, use_double_buffer, iterable=False)
        self.name = name or self._reader.name
        # The loader reads at once and into `fields`; a 1.x reader waits for read_file.
        block = paddle.static.default_main_program().current_block()
        block._remove_op(len(block.ops) - 1)

    def decorate_sample_list_generator(self, paddle_reader: Any) -> None:
        self.set_sample_list_generator(paddle_reader)

    def decorate_batch_generator(self, func: Any) -> None:
        self.set_batch_generator(func)

    decorate_paddle_reader = decorate_sample_list_generator
    decorate_tensor_provider = decorate_batch_generator


def py_reader(
    capacity: int,
    shapes: Sequence[Sequence[int]],
    dtypes: Sequence[Any],
    lod_levels: Sequence[int] | None = None,
    name: str | None = None,
    use_double_buffer: bool = True,
) -> Any:
    """A reader that declares its own fields, which `read_file` returns."""

    def declare_fields(block: Any, field_shapes: Sequence[Sequence[int]]) -> list[Any]:
        return [
            block.create_var(
                name=paddle.utils.unique_name.generate("py_reader_field"),
                shape=shape,
                dtype=_to_var_type(dtype),
                lod_level=level,
            )
            for shape, dtype, level in zip(field_shapes, dtypes, lod_levels or [0] * len(shapes))
        ]

    block = paddle.static.default_main_program().current_block()
    reader = _InGraphReader(declare_fields(block, shapes), capacity, use_double_buffer, name)
    # 1.x stacked samples along a new axis when a shape had no free one.
    batched = [shape if min(shape) < 0 else [-1, *shape] for shape in shapes]
    reader._feed_list = declare_fields(paddle.static.Program().global_block(), batched)
    return reader


def create_py_reader_by_data(
    capacity: int, feed_list: Sequence[Any], name: str | None = None, use_double_buffer: bool = True
) -> Any:
    """A reader with fields like those of `feed_list`, which `read_file` returns."""
    return _InGraphReader(feed_list, capacity, use_double_buffer, name)


def read_file(reader: Any) -> Any:
    """The variables that receive the reader's next batch; a single field comes without a list."""
    helper = paddle.base.layer_helper.LayerHelper("read_file")
    fields = [helper.create_variable_for_type_inference(field.dtype, stop_gradient=True) for field in reader._feed_list]
    helper.append_op(type="read", inputs={"Reader": [reader._reader]}, outputs={"Out": fields})
    return fields[0] if len(fields) == 1 else fields
