"""Generates probes: short programs that call one API."""

import ast
import itertools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from tools.survey.execution import Outcome

DATA_DIRECTORY = Path(__file__).with_name("data")
METHOD_PREFIX = "paddle.Tensor."
BASE_CLASS = "float"
"""The input class of ordinary float tensors with default options."""

_TENSOR_MODULES = ("paddle", "paddle.Tensor", "paddle.linalg", "paddle.fft", "paddle.nn.functional")
_FIRST_TENSOR_PARAMETERS = ("x", "input", "logit", "self", "var", "x1")
_OPTION_INPUTS = {"": "sample([3, 3, 4])", "int64 ": 'sample([3, 4], "int64")'}

type Api = dict[str, Any]
"""An entry of the catalog of `paddle_env/api_catalog.py`."""


class Probe(NamedTuple):
    api: str
    input_class: str
    source: str


@dataclass(frozen=True)
class Call:
    api: str
    arguments: tuple[str, ...]
    keywords: dict[str, str]
    template: str = "{}"
    """The expression around the call."""

    def build_probe(self, input_class: str) -> Probe:
        arguments = [*self.arguments, *(f"{name}={value}" for name, value in self.keywords.items())]
        callee = self.api
        if self.api.startswith(METHOD_PREFIX):
            callee = f"{arguments.pop(0)}.{self.api.removeprefix(METHOD_PREFIX)}"
        return Probe(self.api, input_class, self.template.replace("{}", f"{callee}({', '.join(arguments)})", 1))


@cache
def _load_data(name: str) -> Any:
    return yaml.safe_load((DATA_DIRECTORY / name).read_text(encoding="utf-8"))


def _list_tensors() -> Iterator[tuple[str, str]]:
    for input_class, tensors in _load_data("inputs.yaml")["tensors"].items():
        yield from ((input_class, tensor) for tensor in tensors)


def _list_operand_pairs() -> Iterator[tuple[str, str, str]]:
    """An input class and two operands."""
    inputs = _load_data("inputs.yaml")
    for input_class, tensor in _list_tensors():
        yield input_class, tensor, tensor
    yield "non-finite", inputs["tensors"]["non-finite"][0], "sample([3, 3])"
    yield "non-finite", "sample([3, 3])", inputs["tensors"]["non-finite"][0]
    for left, right in itertools.permutations(inputs["mixed dtypes"], 2):
        input_class = "mixed-floats" if {left, right} == {"float32", "float64"} else "mixed"
        yield input_class, f'sample([3, 3], "{left}")', f'sample([3, 3], "{right}")'
    for left_shape, right_shape in inputs["broadcast shapes"]:
        yield "broadcast", f"sample({left_shape})", f"sample({right_shape})"
    for dtype, scalar in itertools.product(inputs["mixed dtypes"], inputs["scalars"]):
        yield f"{dtype}-with-scalar", f'sample([3, 3], "{dtype}")', scalar


def _list_option_values(name: str, default: str) -> list[str]:
    if name in _load_data("inputs.yaml")["options"]:
        return [value for value in _load_data("inputs.yaml")["options"][name] if value != default]
    try:
        value = ast.literal_eval(default)
    except ValueError, SyntaxError:
        return []
    if isinstance(value, bool):
        return [repr(not value)]
    return [repr(value / 2)] if isinstance(value, float) and value else []


def _vary_options(call: Call, api: Api, class_prefix: str = "") -> Iterator[Probe]:
    """One probe for each other value of each optional parameter."""
    for index, (name, _, default) in enumerate(api["parameters"] or ()):
        if default is None or index < len(call.arguments):
            continue
        for value in _list_option_values(name, default):
            varied_call = replace(call, keywords=call.keywords | {name: value})
            yield varied_call.build_probe(f"{class_prefix}{name}=")
            # These two select the formula together.
            if name == "p" and any(parameter[0] == "axis" for parameter in api["parameters"]):
                for axis in ("1", "[1, 2]"):
                    keywords = varied_call.keywords | {"axis": axis}
                    yield replace(call, keywords=keywords).build_probe(f"{class_prefix}p= axis=")


def _vary_style(call: Call, api: Api) -> Iterator[Probe]:
    """The call with every argument as a keyword, and with every argument by position. Defaults are spelled out."""
    parameters = api["parameters"] or ()
    if not parameters or any(kind != "POSITIONAL_OR_KEYWORD" for _, kind, _ in parameters):
        return
    values = {name: default for name, _, default in parameters} | call.keywords
    values.update(zip(values, call.arguments, strict=False))
    if all(value and "<" not in value for value in values.values()):
        receiver_count = int(call.api.startswith(METHOD_PREFIX))
        keywords = dict(list(values.items())[receiver_count:])
        yield replace(call, arguments=call.arguments[:receiver_count], keywords=keywords).build_probe("keywords")
        values.pop("name", None)  # Nobody passes it by position.
        yield replace(call, arguments=tuple(values.values()), keywords={}).build_probe("positions")


def generate_signature_probes(name: str, api: Api) -> Iterator[Probe]:
    """Probes of a function or method whose first parameter is a tensor, and of an optimizer."""
    inputs = _load_data("inputs.yaml")
    if api["kind"] == "optimizer":
        call = Call(name, (), {"learning_rate": "0.1", "parameters": "parameters"}, "train(lambda parameters: {})")
        yield call.build_probe(BASE_CLASS)
        yield from _vary_options(call, api)
    if name.startswith(METHOD_PREFIX) and api["kind"] == "value":
        attribute = name.removeprefix(METHOD_PREFIX)
        yield from (Probe(name, input_class, f"{tensor}.{attribute}") for input_class, tensor in _list_tensors())
    if api["kind"] != "function" or name.rpartition(".")[0] not in _TENSOR_MODULES:
        return
    # A compiled method has no signature.
    parameters = api["parameters"] or [["self", "POSITIONAL_ONLY", None]]
    required = [parameter for parameter, kind, default in parameters if default is None and "VAR_" not in kind]
    if not required or required[0] not in _FIRST_TENSOR_PARAMETERS:
        return
    is_binary = len(required) > 1 and required[1] in inputs["tensor parameters"]
    tensor_count = 2 if is_binary else 1
    if any(parameter not in inputs["required"] for parameter in required[tensor_count:]):
        return
    other_arguments = tuple(inputs["required"][parameter] for parameter in required[tensor_count:])
    for input_class, *operands in _list_operand_pairs() if is_binary else _list_tensors():
        yield Call(name, (*operands, *other_arguments), {}).build_probe(input_class)
    yield from _vary_style(Call(name, ("sample([3, 3])",) * tensor_count + other_arguments, {}), api)
    for class_prefix, tensor in _OPTION_INPUTS.items():
        yield from _vary_options(Call(name, (tensor,) * tensor_count + other_arguments, {}), api, class_prefix)


def _build_recorded_calls(name: str, api: Api, records: list[Outcome]) -> Iterator[Call]:
    for record in records:
        if record["callee"] not in (name, "__init__"):
            continue
        call = Call(name, tuple(record["arguments"]), record["keywords"])
        if api["kind"] == "function":
            yield call
        elif api["kind"] == "schedule":
            yield replace(call, template="run_schedule({})")
        elif api["kind"] == "layer":
            for forward in records:
                if forward["callee"] == "forward" and forward["instance"] == record["instance"]:
                    forward_call = Call("seed_parameters({})", tuple(forward["arguments"]), forward["keywords"])
                    yield replace(call, template=forward_call.build_probe("").source)
                    yield replace(call, template='" ".join({}.state_dict())')
                    break


def generate_recorded_probes(name: str, api: Api, records: list[Outcome]) -> Iterator[Probe]:
    """Replays the calls that a docstring example made, also with other options."""
    for index, call in enumerate(_build_recorded_calls(name, api, records)):
        yield call.build_probe("example")
        if index < 2:
            yield from _vary_options(call, api)
        if index == 0:
            yield from _vary_style(call, api)


def generate_private_operator_probes(records: Iterable[Outcome]) -> Iterator[Probe]:
    """Replays two of the calls that Paddle itself made of each member of `paddle._C_ops`."""
    operator_records = [record for record in records if record["callee"].startswith("paddle._C_ops.")]
    operator_records.sort(key=lambda record: record["callee"])
    for name, group in itertools.groupby(operator_records, key=lambda record: record["callee"]):
        for record in itertools.islice(group, 2):
            yield Call(name, tuple(record["arguments"]), record["keywords"]).build_probe("example")


def generate_operator_probes() -> Iterator[Probe]:
    inputs = _load_data("inputs.yaml")
    for operator, (input_class, left, right) in itertools.product(inputs["binary operators"], _list_operand_pairs()):
        yield Probe(f"x {operator} y", input_class, f"{left} {operator} {right}")
        if input_class.endswith("scalar"):
            yield Probe(f"x {operator} y", f"reflected-{input_class}", f"({right}) {operator} {left}")
        if operator in ("+", "-", "*", "/"):
            yield Probe(f"x {operator}= y", input_class, f"x = alias = {left}; x {operator}= {right}; [x, alias]")
    for template, (input_class, tensor) in itertools.product(inputs["unary operators"], _list_tensors()):
        yield Probe(template.format("x"), input_class, template.format(tensor))
    for input_class, indices in inputs["indices"].items():
        for index, shape in itertools.product(indices, ("[3]", "[3, 3, 4]")):
            yield Probe("x[index]", input_class, f"x = sample({shape}); x[{index}]")
            for value in ("2.5", "sample([1])", 'sample([1], "int64")'):
                yield Probe("x[index] = y", input_class, f"x = sample({shape}) * 1; x[{index}] = {value}; x")
    yield Probe("x[index] = y", "chained", "x = sample([3, 3]) * 1; x[0][1] = 2.5; x")


def load_listed_probes() -> Iterator[Probe]:
    for name, sources_by_class in _load_data("probes.yaml").items():
        for input_class, sources in sources_by_class.items():
            yield from (Probe(f"paddle.{name}", input_class, source) for source in sources)
