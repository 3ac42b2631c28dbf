"""Signatures as the rule tables and the snapshots spell them."""

import ast
from dataclasses import dataclass
from functools import cache, cached_property


@dataclass(frozen=True, eq=False)
class Signature:
    positional: tuple[str, ...]
    keyword_only: tuple[str, ...]
    defaults: dict[str, ast.expr]
    positional_only: int
    star: str | None
    double_star: str | None

    @cached_property
    def names(self) -> tuple[str, ...]:
        return self.positional + self.keyword_only

    @cached_property
    def by_name(self) -> frozenset[str]:
        return frozenset(self.names[self.positional_only :])

    @classmethod
    def from_arguments(cls, arguments: ast.arguments, skip: int = 0) -> Signature:
        """`skip` leaves out leading parameters, such as `self`."""
        positional = [parameter.arg for parameter in arguments.posonlyargs + arguments.args]
        keyword_only = [parameter.arg for parameter in arguments.kwonlyargs]
        defaults = dict(zip(reversed(positional), reversed(arguments.defaults), strict=False))
        defaults.update((n, value) for n, value in zip(keyword_only, arguments.kw_defaults, strict=True) if value)
        return cls(
            tuple(positional[skip:]),
            tuple(keyword_only),
            defaults,
            max(len(arguments.posonlyargs) - skip, 0),
            arguments.vararg.arg if arguments.vararg else None,
            arguments.kwarg.arg if arguments.kwarg else None,
        )


@cache
def parse_signature(text: str, skip: int = 0) -> Signature:
    """Parses `(x, axis=0)`."""
    function = ast.parse(f"def _{text}: pass").body[0]
    assert isinstance(function, ast.FunctionDef)
    return Signature.from_arguments(function.args, skip)
