"""Rules out features by a file's text, so that files which were not given need not be parsed to look for it."""

import re
from collections.abc import Iterable
from functools import cache, cached_property

from paddle_upgrade.rule_loader import api_categories, rule_index
from paddle_upgrade.rule_loader.package_names import HELPERS, LEGACY_RELEASE, PACKAGE, REMOVED, add_package_prefix
from paddle_upgrade.rule_loader.resources import read_yaml
from paddle_upgrade.rule_loader.snapshot import load_snapshot
from paddle_upgrade.semantic.file_features import NEWER, NEWER_INTERNALS, NEWEST, get_age_features
from paddle_upgrade.semantic.name_resolver import is_removed

_LAST = REMOVED.rpartition(".")[2]
# A name below the package, or an import that brings some in under other names.
_OUTSIDE_REMOVED = re.compile(
    rf"{PACKAGE}(?:\.(?!{_LAST}\b)([\w.]*\w)(?![\w.]* (?:import|as) )"
    rf"|(?:\.(?!{_LAST}\b)[\w.]+)? +(?:import(?! {_LAST}\s)|as)\b)"
)
_WORD = re.compile(r"\w+")
_RENAMED = re.compile(rb"sa\b(?<!\wsa)[\s\\]+(\w+)")
"""For reversed text, where the search can skip ahead to each `as`."""


@cache
def _load_words_by_feature() -> dict[str, list[str]]:
    return {feature: words.split() for feature, words in read_yaml("generated/prefilter_words.yaml").items()}


@cache
def _list_later_internals() -> list[set[str]]:
    """The first and the last word of each name that the removed package gained after the legacy release."""
    entries = (entry for entry in rule_index.get_active_rules() if entry.is_after_legacy_era and not entry.is_method)
    names = (add_package_prefix(entry.name) for entry in entries)
    paths = (
        name.removeprefix(REMOVED + ".").split(".")
        for name in names
        if is_removed(name) and NEWER_INTERNALS in get_age_features(name)
    )
    return [{path[0], path[-1]} for path in paths]


def find_renamed_imports(sources: Iterable[bytes]) -> frozenset[str]:
    """The names that are imported `as` others. A connected file may use them without containing them."""
    return frozenset(word[::-1].decode() for source in sources for word in _RENAMED.findall(source[::-1]))


class TextPrefilter:
    def __init__(self, source: bytes, renamed: frozenset[str] = frozenset()) -> None:
        self._text = source.decode(errors="replace")
        self._renamed = renamed

    @cached_property
    def _words(self) -> frozenset[str]:
        return self._renamed.union(_WORD.findall(self._text))

    def may_have_feature(self, feature: str) -> bool:
        """False only if the file cannot have this feature."""
        if feature in (NEWER, NEWEST):
            names = set(_OUTSIDE_REMOVED.findall(self._text))
            return any(not name or not load_snapshot(LEGACY_RELEASE).has_name(f"{PACKAGE}.{name}") for name in names)
        if feature == NEWER_INTERNALS:
            return any(map(self._words.issuperset, _list_later_internals()))
        mention, words = (
            api_categories.load_mention_patterns().get(feature),
            _load_words_by_feature().get(feature),
        )
        if mention and mention.search(self._text):
            return True
        if words is None:
            return mention is None
        return HELPERS in self._words or not self._words.isdisjoint(words)
