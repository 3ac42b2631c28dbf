"""The image functions of scipy.misc, on Pillow, which Paddle installs."""

from __future__ import annotations

from typing import Any

import numpy as np
import PIL.Image


def _stretch_to_image(array: Any) -> Any:
    """Unless `array` is uint8, its smallest value becomes 0 and its largest 255."""
    if array.dtype != np.uint8:
        offsets = array - array.min()
        scaled = offsets * (255 / float(offsets.max() or 1))
        array = (scaled.clip(0, 255) + 0.5).astype(np.uint8)
    return PIL.Image.fromarray(array)


def read_image(name: Any, flatten: bool = False, mode: str | None = None) -> Any:
    """Do what scipy.misc.imread did: a palette image gives colors, and `flatten` gives float32 gray levels."""
    with PIL.Image.open(name) as image:
        palette_mode = "RGBA" if "transparency" in image.info else "RGB"
        converted = image.convert(mode or {"P": palette_mode}.get(image.mode, image.mode))
    if flatten or converted.mode == "1":
        converted = converted.convert("F" if flatten else "L")
    return np.array(converted)


def save_image(name: Any, arr: Any, format: str | None = None) -> None:
    """Do what scipy.misc.imsave did: an array that is not uint8 is first stretched to 0..255."""
    _stretch_to_image(np.asarray(arr)).save(name, format)


def resize_image(arr: Any, size: Any, interp: str = "bilinear") -> Any:
    """Do what scipy.misc.imresize did. `size` is a percentage, a factor or (height, width); the result is uint8."""
    array = np.asarray(arr)
    if array.ndim == 3:
        array = np.moveaxis(array, array.shape.index(3 if 3 in array.shape else 4), 2)
    if isinstance(size, (int, np.integer)):
        size = size / 100
    if isinstance(size, (float, np.floating)):
        size = [int(length * size) for length in array.shape]
    resampling = PIL.Image.Resampling["BICUBIC" if interp == "cubic" else interp.upper()]
    return np.array(_stretch_to_image(array).resize((size[1], size[0]), resampling))
