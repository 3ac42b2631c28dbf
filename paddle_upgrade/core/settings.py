"""The validated options of a run. Only the command line and the pipeline runner receive all of them."""

from dataclasses import dataclass

from paddle_upgrade.core.rule_filter import RuleFilter

STDIN = "-"
FORMATS = ("text", "json", "github", "sarif")


@dataclass(frozen=True)
class Settings:
    target: str | None = None
    era: str | None = None
    select: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    """Gitignore patterns, relative to `exclude_base`."""
    exclude_base: str = "."
    jobs: int | None = None
    prefer_native: bool | None = None
    """None takes the choice of the last run."""
    rewrite: bool = True
    """False stops after the plan stage."""
    raise_faults: bool = False
    """Propagates an internal error with its traceback, instead of reporting it as a finding."""

    @property
    def rule_filter(self) -> RuleFilter:
        return RuleFilter(self.select, self.ignore)
