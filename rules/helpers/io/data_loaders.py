"""The 1.x loaders over generators, file datasets and indexed datasets."""

from __future__ import annotations

from typing import Any, Callable, Iterator, Sequence

import numpy as np
import paddle


class _GraphLoader(paddle.base.reader.GeneratorLoader):
    def next(self) -> Any:
        return next(self)


class _EagerLoader(paddle.base.reader.DygraphGeneratorLoader):
    def next(self) -> Any:
        return next(self)


class _FileLoader(paddle.base.reader.DatasetLoader):
    # The base class now accepts only the datasets of paddle.distributed.
    def __init__(self, dataset: Any, places: Sequence[Any], drop_last: bool) -> None:
        if len(dataset.filelist) < len(places):
            raise ValueError(f"{len(places)} places need as many files, got {len(dataset.filelist)}")
        dataset.set_thread(len(places))
        if (getattr(dataset, "queue_num", None) or 0) > len(places):
            dataset.set_queue_num(len(places))
        description = dataset.proto_desc
        self._dataset = dataset
        self._iterable_dataset = paddle.base.core.IterableDatasetWrapper(
            dataset.dataset,
            [slot.name for slot in description.multi_slot_desc.slots if slot.is_used],
            paddle.base.reader._convert_places(places),
            description.batch_size,
            drop_last,
        )

    def next(self) -> Any:
        return next(self)


def default_collate_fn(batch: Sequence[Any]) -> list[Any]:
    """Stack each field of the samples; as in 1.x, samples that are bare arrays also give a list."""
    fields = [batch] if isinstance(batch[0], np.ndarray) else zip(*batch)
    return [np.stack(field) for field in fields]


def create_generator_loader(
    feed_list: Sequence[Any] | None = None,
    capacity: int | None = None,
    use_double_buffer: bool = True,
    iterable: bool = True,
    return_list: bool = False,
    use_multiprocess: bool = False,
    drop_last: bool = True,
) -> Any:
    """`DataLoader.from_generator` of 1.x: a loader whose data comes from one of its `set_*_generator` methods."""
    if paddle.in_dynamic_mode():
        return _EagerLoader(feed_list, capacity, use_double_buffer, use_multiprocess=use_multiprocess)
    return _GraphLoader(feed_list, capacity, use_double_buffer, iterable, return_list, drop_last)


class DataLoader(paddle.io.DataLoader):
    """The 1.x loader: batches are lists of fields, and `from_generator` and `from_dataset` exist."""

    def __init__(
        self,
        dataset: Any,
        feed_list: Sequence[Any] | None = None,
        places: Any = None,
        return_list: bool = False,
        batch_sampler: Any = None,
        batch_size: int = 1,
        shuffle: bool = False,
        drop_last: bool = False,
        collate_fn: Callable[[Any], Any] | None = None,
        num_workers: int = 0,
        use_buffer_reader: bool = True,
        use_shared_memory: bool = True,
        timeout: int = 0,
        worker_init_fn: Callable[[int], None] | None = None,
    ) -> None:
        super().__init__(
            dataset,
            feed_list=feed_list,
            places=places,
            return_list=return_list,
            batch_sampler=batch_sampler,
            batch_size=batch_size,
            shuffle=shuffle,
            drop_last=drop_last,
            collate_fn=collate_fn or default_collate_fn,
            num_workers=num_workers,
            use_buffer_reader=use_buffer_reader,
            use_shared_memory=use_shared_memory,
            timeout=timeout,
            worker_init_fn=worker_init_fn,
        )

    from_generator = staticmethod(create_generator_loader)

    @staticmethod
    def from_dataset(dataset: Any, places: Sequence[Any], drop_last: bool = True) -> Any:
        return _FileLoader(dataset, places, drop_last)


class PyReader(paddle.base.reader.DataLoaderBase):
    """A generator loader with the `decorate_*` method names of 1.x."""

    def __init__(
        self,
        feed_list: Sequence[Any] | None = None,
        capacity: int | None = None,
        use_double_buffer: bool = True,
        iterable: bool = True,
        return_list: bool = False,
    ) -> None:
        self._loader = create_generator_loader(feed_list, capacity, use_double_buffer, iterable, return_list)

    def __getattr__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "_loader"), name.replace("decorate_", "set_"))

    def __iter__(self) -> Any:
        return iter(self._loader)

    def __next__(self) -> Any:
        return next(self._loader)

    def decorate_sample_generator(
        self, sample_generator: Any, batch_size: int, drop_last: bool = True, places: Any = None
    ) -> None:
        self._loader.set_sample_generator(sample_generator, batch_size, drop_last, places)


class BatchSampler(paddle.io.BatchSampler):
    """Batch the list `indices`, which subclasses may change, and shuffle it in place as 1.x did."""

    def __init__(
        self,
        dataset: Any = None,
        indices: list[int] | None = None,
        shuffle: bool = False,
        batch_size: int = 1,
        drop_last: bool = False,
    ) -> None:
        if (dataset is None) == (indices is None):
            raise ValueError("BatchSampler needs either a dataset or indices")
        self.indices = list(range(len(dataset))) if indices is None else indices
        self.shuffle, self.batch_size, self.drop_last = shuffle, batch_size, drop_last

    def __iter__(self) -> Iterator[list[int]]:
        if self.shuffle:
            np.random.shuffle(self.indices)
        yield from paddle.batch(lambda: self.indices, self.batch_size, bool(self.drop_last))()

    def __len__(self) -> int:
        full_count, remainder = divmod(len(self.indices), self.batch_size)
        return full_count + bool(remainder and not self.drop_last)


class DatasetFactory(paddle.base.DatasetFactory):
    """Create file datasets with the `set_*` methods of 1.x, which those of `paddle.distributed` lack."""
