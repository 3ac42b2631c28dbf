"""Opening an exported model by the file name that Paddle 2 gave it."""

from __future__ import annotations

import os
from typing import Any

import paddle


def _find_model_file(path: str) -> str:
    """For `X.pdmodel`, return `X.json` if Paddle 3 exported that instead or later."""
    prefix, suffix = os.path.splitext(path)
    json_path = prefix + ".json"
    if suffix != ".pdmodel" or paddle.__version__.startswith("2.") or not os.path.isfile(json_path):
        return path
    with open(json_path, "rb") as file:
        is_model = b'"base_code"' in file.read(64)
    is_current = not os.path.exists(path) or os.path.getmtime(json_path) > os.path.getmtime(path)
    return json_path if is_model and is_current else path


class InferenceConfig(paddle.inference.Config):
    """`Config` that takes `X.pdmodel` for an export of either format."""

    def __init__(self, *paths: Any) -> None:
        super().__init__(*(_find_model_file(path) if isinstance(path, str) else path for path in paths))

    def set_model(self, *paths: str) -> None:
        super().set_model(*map(_find_model_file, paths))

    def set_prog_file(self, path: str) -> None:
        super().set_prog_file(_find_model_file(path))

    def enable_memory_optim(self, x: bool = True) -> None:
        """Paddle 3 has this optimization only for a `.pdmodel`."""
        super().enable_memory_optim(x and not self.prog_file().endswith(".json"))
