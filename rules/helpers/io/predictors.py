"""The 1.x predictor, which takes `PaddleTensor` lists or zero-copy tensors."""

from __future__ import annotations

from typing import Any, Sequence

import paddle

from ..base.fetch_results import _convert_fetch_result


class _Delegate:
    def __init__(self, wrapped: Any) -> None:
        self._wrapped = wrapped

    def __getattr__(self, name: str) -> Any:
        return getattr(object.__getattribute__(self, "_wrapped"), name)


class _PredictorOutput(_Delegate):
    def copy_to_cpu(self) -> Any:
        return _convert_fetch_result(self._wrapped.copy_to_cpu())

    def shape(self) -> list[int]:
        return list(self._wrapped.shape()) or [1]


class _Predictor(_Delegate):
    def run(self, inputs: Sequence[Any]) -> list[Any]:
        outputs = list(self._wrapped.run(inputs))
        for output in outputs:
            output.shape = output.shape or [1]
        return outputs

    def get_output_tensor(self, name: str) -> _PredictorOutput:
        return _PredictorOutput(self._wrapped.get_output_tensor(name))

    def clone(self) -> _Predictor:
        return _Predictor(self._wrapped.clone())


class AnalysisConfig(paddle.inference.Config):
    """Starts with oneDNN off, as in 1.x. It is now on by default, and miscomputes some `fc` layers over images."""

    def __init__(self, *source: Any) -> None:
        super().__init__(*source)
        self.disable_mkldnn()


def _to_analysis_config(native: Any) -> Any:
    files = [native.model_dir] if native.model_dir else [native.prog_file, native.param_file]
    config = AnalysisConfig(*files)
    config.switch_ir_optim(False)
    config.switch_specify_input_names(native.specify_input_name)
    config.set_cpu_math_library_num_threads(native.cpu_math_library_num_threads())
    if native.use_gpu:
        initial_pool_megabytes = 100
        config.enable_use_gpu(initial_pool_megabytes, native.device)
    return config


def create_paddle_predictor(config: Any) -> Any:
    """A predictor with the 1.x methods, whose outputs are never 0-D."""
    # The native predictor cannot be fed on Paddle 3.
    if isinstance(config, paddle.base.core.NativeConfig):
        config = _to_analysis_config(config)
    return _Predictor(paddle.base.core.create_paddle_predictor(config))
