"""The outcome of a verification. The field names are the keys of `--format json`."""

from dataclasses import dataclass, field
from enum import StrEnum

from paddle_upgrade.core.errors import UpgradeError


class VerificationError(UpgradeError):
    def __init__(self, message: str, details: str | None = None) -> None:
        super().__init__(message)
        self.details = details
        """Several lines, such as the script's traceback or the commands to run."""


class Verdict(StrEnum):
    EQUAL = "equal"
    DIFFERENT = "different"
    ERROR = "error"


@dataclass(frozen=True)
class ValueSummary:
    shape: list[int]
    dtype: str
    mean: float | None
    minimum: float | None
    maximum: float | None
    non_finite_count: int


@dataclass(frozen=True)
class Location:
    path: str
    """Relative to the project."""
    line: int
    cell: int | None = None


@dataclass(frozen=True)
class Definition:
    """The statement that created a layer which the differing statement calls."""

    path: str
    line: int
    cell: int | None = None
    code: str | None = None


@dataclass
class Difference:
    kind: str
    name: str
    step: int
    message: str
    path: str | None = None
    line: int | None = None
    cell: int | None = None
    old: ValueSummary | None = None
    new: ValueSummary | None = None
    relative_error: float | None = None
    tolerance: float | None = None
    code: str | None = None
    old_code: str | None = None
    definitions: list[Definition] = field(default_factory=list)
    rules: list[str] = field(default_factory=list)
    """Those that rewrote the statement or one of its `definitions`."""


@dataclass
class Coverage:
    """Of the statements that differ from the baseline."""

    rewritten: int = 0
    executed: int = 0
    not_executed: list[Location] = field(default_factory=list)


@dataclass
class ParameterErrors:
    """The largest relative errors over all steps, or None where nothing was compared."""

    name: str
    gradient: float | None = None
    update: float | None = None


@dataclass
class RunDescription:
    paddle_version: str | None = None
    log: str | None = None
    losses: list[float | None] = field(default_factory=list)
    """None stands for a loss that is not finite."""


@dataclass
class VerificationResult:
    verdict: Verdict = Verdict.ERROR
    steps: int = 0
    first_difference: Difference | None = None
    error: str | None = None
    error_details: str | None = None
    compared: dict[str, int] = field(default_factory=dict)
    """The number of compared pairs of each kind."""
    coverage: Coverage = field(default_factory=Coverage)
    notes: list[str] = field(default_factory=list)
    renamed_parameters: dict[str, str] = field(default_factory=dict)
    """Generated dygraph names that changed although the key in `state_dict()` did not."""
    parameters: list[ParameterErrors] = field(default_factory=list)
    old: RunDescription = field(default_factory=RunDescription)
    new: RunDescription = field(default_factory=RunDescription)

    @property
    def exit_code(self) -> int:
        return list(Verdict).index(self.verdict)
