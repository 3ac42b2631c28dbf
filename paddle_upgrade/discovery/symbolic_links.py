"""Reports the symbolic links that lead to code which a run does not upgrade."""

import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice

from paddle_upgrade.core.findings import NOTE, Finding
from paddle_upgrade.core.paths import is_inside_any
from paddle_upgrade.discovery.directory_walk import ENVIRONMENT_MARKERS, is_source
from paddle_upgrade.rule_loader.package_names import HELPERS, PACKAGE
from paddle_upgrade.syntax.document import SourceError, read_source

# Links to data sets with millions of files are common.
_MAX_ENTRY_COUNT = 2000


def report_unfollowed_links(links: Collection[str], given_paths: Collection[str]) -> list[Finding]:
    """Returns a note for each link to Paddle code outside the real paths `given_paths`."""
    notes = []
    for link in links:
        target = os.path.realpath(link)
        if not is_inside_any(target, given_paths) and _contains_paddle_code(target):
            message = f"is a symbolic link to {target}, outside the given paths; pass that path to upgrade it"
            notes.append(Finding(link, None, 1, 1, "skipped", NOTE, message))
    return notes


def report_links_to_other_projects(paths: Collection[str], roots: Collection[str]) -> list[Finding]:
    """Returns a note for each of `paths` that is a link to a file, and is outside the project roots of the run."""
    notes = []
    for path in filter(os.path.islink, paths):
        directory, name = os.path.split(path)
        link = os.path.join(os.path.realpath(directory), name)
        if not is_inside_any(link, roots) and _mentions_package(link):
            message = (
                f"is a symbolic link to {os.path.realpath(link)}, which is upgraded as part of its own project; "
                f"if it uses helpers, link its {HELPERS}.py here too"
            )
            notes.append(Finding(link, None, 1, 1, "link", NOTE, message))
    return notes


def _contains_paddle_code(path: str) -> bool:
    if not os.path.isdir(path):
        return _mentions_package(path)
    if any(os.path.lexists(os.path.join(path, marker)) for marker in ENVIRONMENT_MARKERS):
        return False
    return any(map(_mentions_package, filter(is_source, islice(_iterate_entries(path), _MAX_ENTRY_COUNT))))


def _iterate_entries(top: str) -> Iterator[str]:
    """Yields the paths below `top` breadth first, without listing a whole directory in advance."""
    worklist = [top]
    for directory in worklist:
        with suppress(OSError), os.scandir(directory) as entries:
            for entry in entries:
                if entry.is_dir(follow_symlinks=False) and not entry.name.startswith("."):
                    worklist.append(entry.path)
                yield entry.path


def _mentions_package(path: str) -> bool:
    with suppress(SourceError):
        return PACKAGE.encode() in read_source(path)
    return False
