"""Turning samples into feeds."""

from __future__ import annotations

import copy
from typing import Any, Callable, Iterable, Iterator, Sequence

import paddle


class DataFeeder(paddle.base.DataFeeder):
    """Turn lists of samples into feeds, with the 1.x methods that feed several devices."""

    def _get_places(self, count: int | None) -> list[Any]:
        if isinstance(self.place, paddle.CUDAPlace):
            return list(paddle.static.cuda_places(None if count is None else range(int(count))))
        return list(paddle.static.cpu_places(None if count is None else int(count)))

    def feed_parallel(self, iterable: Sequence[Any], num_places: int | None = None) -> Iterator[dict[str, Any]]:
        places = self._get_places(num_places)
        if len(iterable) != len(places):
            raise ValueError(f"feed_parallel needs one batch for each of {len(places)} devices, got {len(iterable)}")
        for place, batch in zip(places, iterable):
            feeder = copy.copy(self)
            feeder.place = place if isinstance(self.place, (list, tuple)) else self.place
            yield feeder.feed(batch)

    def decorate_reader(
        self,
        reader: Callable[[], Iterable[Any]],
        multi_devices: bool,
        num_places: int | None = None,
        drop_last: bool = True,
    ) -> Callable[[], Iterator[Any]]:
        def generate_device_feeds() -> Iterator[list[dict[str, Any]]]:
            count = len(self._get_places(num_places))
            for batches in paddle.batch(reader, count)():
                if len(batches) == count:
                    yield list(self.feed_parallel(batches, count))
                elif not drop_last:
                    raise ValueError("the last batches do not fill every device; pass drop_last=True")

        return generate_device_feeds if multi_devices else lambda: map(self.feed, reader())
