"""The abstract results of Python's builtins and of the methods of its containers."""

from paddle_upgrade.semantic.abstract_values import (
    ANY_KEY,
    BOTTOM,
    UNKNOWN_VALUE,
    AbstractValue,
    Trait,
    build_container,
    build_sequence,
    join_values,
)
from paddle_upgrade.semantic.tensor_results import evaluate_indexing

_INTEGER = AbstractValue(Trait.PYTHON_INT)
_STRING = AbstractValue(Trait.STRING)


def get_element(container: AbstractValue, key: object = ANY_KEY, index_count: int = 1) -> AbstractValue:
    """The result of `container[key]`, or of iterating over `container` if `key` is ANY_KEY."""
    values = [evaluate_indexing(container, index_count)]
    if container.may_be(Trait.CONTAINER | Trait.UNKNOWN | Trait.OBJECT):
        values.append(container.get_item(key))
    if container.may_be(Trait.UNKNOWN | Trait.OBJECT):
        values.append(AbstractValue(Trait.UNKNOWN, sources=container.sources))
    values.append(AbstractValue(container.traits & (Trait.LAYER | Trait.STRING)))
    return join_values(values)


def evaluate_builtin(name: str, arguments: list[AbstractValue]) -> AbstractValue:
    match name, arguments:
        case "int" | "len" | "bool" | "isinstance" | "ord", _:
            return _INTEGER
        case "float", _:
            return AbstractValue(Trait.PYTHON_FLOAT)
        case "str" | "repr", _:
            return _STRING
        case "range" | "xrange", _:
            return build_sequence(_INTEGER)
        case "list" | "tuple" | "dict" | "set", []:
            return build_container([])
        case "list" | "tuple" | "sorted" | "reversed" | "iter" | "set", [iterable]:
            return build_sequence(get_element(iterable))
        case "filter", [_, iterable]:
            return build_sequence(get_element(iterable))
        case "enumerate", [iterable, *_]:
            return build_sequence(build_container(enumerate([_INTEGER, get_element(iterable)])))
        case "zip", _:
            return build_sequence(build_container(enumerate(map(get_element, arguments))))
        case ("next" | "sum", [iterable, *_]) | ("min" | "max", [iterable]):
            return get_element(iterable)
        case "min" | "max" | "abs" | "round", _:
            return join_values(arguments)
    return UNKNOWN_VALUE


def evaluate_container_method(name: str, receiver: AbstractValue) -> AbstractValue:
    if not receiver.may_be(Trait.CONTAINER):
        return BOTTOM
    match name:
        case "values":
            return build_sequence(receiver.get_item())
        case "items":
            return build_sequence(build_container(enumerate([UNKNOWN_VALUE, receiver.get_item()])))
        case "get" | "pop":
            return receiver.get_item()
        case "copy":
            return receiver
    return BOTTOM
