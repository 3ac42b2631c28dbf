"""The cache of syntax trees."""

from paddle_upgrade.core.settings import Settings
from paddle_upgrade.pipeline.runner import run_pipeline
from paddle_upgrade.semantic import project

FILE_COUNT = 20


def test_working_set_larger_than_cache_is_parsed_a_bounded_number_of_times(tmp_path, monkeypatch):
    (tmp_path / "base.py").write_text("import paddle\n\ndef select(x, index):\n    return x[index]\n")
    for index in range(FILE_COUNT):
        source = f"import paddle\nimport base\n\ndef run{index}(x):\n    return x[base.select(x, paddle.argmax(x))]\n"
        (tmp_path / f"module_{index}.py").write_text(source)
    parsed_paths, parse_module = [], project.ParsedModule

    def record_parse(path, data):
        parsed_paths.append(path)
        return parse_module(path, data)

    monkeypatch.setattr(project, "ParsedModule", record_parse)
    monkeypatch.setattr(project, "_INITIAL_CACHE_LIMIT", 0)
    run_pipeline([str(tmp_path)], Settings(era="2.4", jobs=1, raise_faults=True))
    assert FILE_COUNT < len(parsed_paths) <= 4 * FILE_COUNT
