"""The lattice of the value analysis: what an expression may evaluate to."""

from collections.abc import Iterable
from enum import Flag, IntFlag, auto
from functools import cache, reduce
from typing import NamedTuple

from paddle_upgrade.semantic.parsed_module import NodeRef

# These limits bound the height of the lattice, and so the number of times that a node is evaluated.
_MAX_SOURCES = 16
_MAX_KEYS = 24
_MAX_NESTING = 3
_MAX_RANK = 6
ANY_RANK = (1 << _MAX_RANK + 1) - 1
ANY_KEY = None


class Trait(IntFlag):
    """Each trait is a possibility; a value has the union of the traits of everything that flows into it."""

    UNKNOWN = auto()
    PYTHON_INT = auto()
    PYTHON_FLOAT = auto()
    STRING = auto()
    NONE = auto()
    OBJECT = auto()
    CONTAINER = auto()
    LAYER = auto()
    TENSOR = auto()
    ARRAY = auto()

    # The dtype of a tensor or an array.
    INTEGER = auto()
    FLOAT = auto()
    BOOLEAN = auto()
    UNKNOWN_DTYPE = auto()
    # A width accompanies its family.
    FLOAT32 = auto()
    FLOAT64 = auto()
    INT32 = auto()
    INT64 = auto()
    SIZE_DTYPE = auto()
    """That of a tensor which holds a shape. Its width depends on the release."""

    NEGATIVE = auto()
    REDUCED = auto()
    """A scalar from a reduction over every axis or from a Python number, or a layer that returns such a scalar."""
    ELEMENT = auto()
    """A scalar that indexing or iteration selects."""
    ONE_ELEMENT = auto()
    """A tensor whose last axis has length 1."""
    SHAPE = auto()
    """The list of a tensor's sizes."""

    PARAMETER = auto()
    PARAMETER_MEMORY = auto()
    """A parameter, or a view of one."""
    RUNNING_STATISTIC = auto()
    DIFFERENTIABLE = auto()
    """A parameter, or a tensor that is computed from one or from an input whose `stop_gradient` is cleared."""
    INTERMEDIATE = auto()
    """The result of a tensor operation."""
    STOPPED = auto()
    """A tensor whose constructor sets `stop_gradient` explicitly."""
    UNSTOPPED = auto()
    SHARES_ARRAY = auto()
    """A tensor in the memory of a numpy array."""
    FROM_TENSOR = auto()
    """An array that is computed from a tensor."""

    FUNCTION = auto()
    """A function of the project, whose definition is among the sources."""

    MANY_SOURCES = auto()
    MANY_KEYS = auto()


# The operators of `Flag` are written in Python, and would take a quarter of the time of the analysis.
for _operator_name in ("__or__", "__and__", "__contains__"):
    setattr(Trait, _operator_name, cache(getattr(Flag, _operator_name)))

NO_TRAITS = Trait(0)
NUMBER = Trait.PYTHON_INT | Trait.PYTHON_FLOAT
NON_TENSOR_TYPES = NUMBER | Trait.STRING | Trait.OBJECT | Trait.CONTAINER | Trait.ARRAY
WIDTHS = Trait.FLOAT32 | Trait.FLOAT64 | Trait.INT32 | Trait.INT64 | Trait.SIZE_DTYPE
DTYPES = Trait.INTEGER | Trait.FLOAT | Trait.BOOLEAN | Trait.UNKNOWN_DTYPE | WIDTHS
SCALARS = Trait.REDUCED | Trait.ELEMENT
TYPES = Trait(Trait.INTEGER - 1)


class AbstractValue(NamedTuple):
    traits: Trait = NO_TRAITS
    ranks: int = 0
    """Bit n is set if a tensor or an array may have n axes. The highest bit stands for all larger ranks."""
    sources: frozenset[NodeRef] = frozenset()
    """The expressions that may have allocated the memory. A view has the sources of its base."""
    items: frozendict[object, AbstractValue] = frozendict()
    """The content of a container by index or key, and under ANY_KEY where that is not a constant."""

    def may_be(self, traits: Trait) -> bool:
        """Whether it has any of `traits`."""
        return bool(self.traits & traits)

    def is_only(self, types: Trait) -> bool:
        """Whether its type is certainly among `types`."""
        return self.may_be(types) and not self.may_be(TYPES & ~types)

    def may_have_rank(self, rank: int) -> bool:
        return bool(self.ranks >> min(rank, _MAX_RANK) & 1)

    @property
    def has_known_rank(self) -> bool:
        return not self.may_have_rank(_MAX_RANK)

    def get_item(self, key: object = ANY_KEY) -> AbstractValue:
        if key is ANY_KEY:
            return join_values(self.items.values())
        return join_values(self.items[stored] for stored in (key, ANY_KEY) if stored in self.items)


BOTTOM = AbstractValue()
UNKNOWN_VALUE = AbstractValue(Trait.UNKNOWN)


def join_values(values: Iterable[AbstractValue]) -> AbstractValue:
    return reduce(_join_pair, values, BOTTOM)


def _join_pair(first: AbstractValue, second: AbstractValue) -> AbstractValue:
    if first is BOTTOM or first is second:
        return second
    if second is BOTTOM:
        return first
    traits, sources = first.traits | second.traits, first.sources | second.sources
    if len(sources) > _MAX_SOURCES or Trait.MANY_SOURCES in traits:
        traits, sources = traits | Trait.MANY_SOURCES, frozenset()
    if not first.items and not second.items:
        return AbstractValue(traits, first.ranks | second.ranks, sources)
    items = first.items | {key: _join_pair(first.items.get(key, BOTTOM), item) for key, item in second.items.items()}
    if len(items) > _MAX_KEYS or Trait.MANY_KEYS in traits:
        traits, items = traits | Trait.MANY_KEYS, frozendict({ANY_KEY: join_values(items.values())})
    return AbstractValue(traits, first.ranks | second.ranks, sources, items)


def build_container(items: Iterable[tuple[object, AbstractValue]], traits: Trait = Trait.CONTAINER) -> AbstractValue:
    entries = (AbstractValue(items=frozendict({key: _limit_nesting(item, _MAX_NESTING - 1)})) for key, item in items)
    return join_values([AbstractValue(traits), *entries])


def build_sequence(item: AbstractValue) -> AbstractValue:
    return build_container([(ANY_KEY, item)])


def _limit_nesting(value: AbstractValue, depth: int) -> AbstractValue:
    if not value.items:
        return value
    if depth == 0:
        return value._replace(traits=value.traits | Trait.UNKNOWN, items=frozendict())
    return value._replace(items=frozendict({key: _limit_nesting(item, depth - 1) for key, item in value.items.items()}))


def get_rank_bit(rank: int) -> int:
    return 1 << min(rank, _MAX_RANK)


def get_ranks_from(minimum_rank: int) -> int:
    return ANY_RANK & -get_rank_bit(minimum_rank)


def shift_ranks(ranks: int, axis_count: int) -> int:
    """The ranks after `axis_count` axes are added, or removed if it is negative."""
    shifted = 0
    for rank in range(_MAX_RANK):
        if ranks >> rank & 1:
            shifted |= get_rank_bit(max(rank + axis_count, 0))
    if ranks >> _MAX_RANK:
        shifted |= get_ranks_from(max(_MAX_RANK + axis_count, 0))
    return shifted


def broadcast_ranks(first: int, second: int) -> int:
    """The larger rank of each pair."""
    # `-(ranks & -ranks)` has the lowest bit of `ranks` and all higher bits set.
    return (first & -(second & -second)) | (second & -(first & -first))
