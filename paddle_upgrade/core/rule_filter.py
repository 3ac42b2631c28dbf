"""The rules that --select and --ignore leave enabled."""

from dataclasses import dataclass

from paddle_upgrade.core.dotted_names import is_within


@dataclass(frozen=True)
class RuleFilter:
    """Each entry is a rule id or a dotted prefix of one."""

    select: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()

    @property
    def is_restricted(self) -> bool:
        return bool(self.select or self.ignore)

    def is_rule_enabled(self, *rule_ids: str) -> bool:
        """`rule_ids` are the aliases of one rule."""
        if not self.is_restricted:
            return True
        if self.select and not _has_prefix(rule_ids, self.select):
            return False
        return not _has_prefix(rule_ids, self.ignore)


def _has_prefix(rule_ids: tuple[str, ...], prefixes: tuple[str, ...]) -> bool:
    return any(is_within(rule_id, prefix) for rule_id in rule_ids for prefix in prefixes)
