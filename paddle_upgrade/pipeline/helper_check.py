"""For --check: verifies that the paddle_legacy.py of upgraded code exists, is intact and will be committed."""

import builtins
import os
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
lazy import symtable

from paddle_upgrade.core.findings import EDITS, HELPER, REVIEW, FileResult, Finding, make_error_finding
from paddle_upgrade.core.paths import list_ancestors
from paddle_upgrade.discovery.directory_walk import is_helper_module
from paddle_upgrade.discovery.git_index import GitIndex, is_hook_run
from paddle_upgrade.plan.derived_helpers import find_helper, is_removed_helper
from paddle_upgrade.rule_loader.package_names import HELPERS
from paddle_upgrade.syntax.document import ScriptDocument, SourceError, read_source

_FILE_NAME = HELPERS + ".py"
_REPAIR_ADVICE = "restore it from version control, or delete it and run paddle-upgrade"


def check_helper_modules(results: Iterable[FileResult], given_paths: Sequence[str]) -> list[Finding]:
    """Adds a finding to each result that lacks helpers, and returns the findings about the helper modules."""
    is_file = cache(os.path.isfile)
    # A hook passes a helper module by name when nothing else is staged.
    modules = {path: _HelperModuleScan(path) for path in filter(is_file, _list_named_modules(given_paths))}
    for result in results:
        # A file with pending edits already fails the check, and the run that applies them writes its helpers.
        if not result.helpers or any(finding.kind in EDITS for finding in result.findings):
            continue
        # A file is imported from its own directory or from an ancestor, so its helpers are in one of those.
        paths = list(filter(is_file, (os.path.join(parent, _FILE_NAME) for parent in list_ancestors(result.path))))
        modules.update({path: _HelperModuleScan(path) for path in paths if path not in modules})
        _report_missing_helpers(result, [modules[path] for path in paths])
    findings = [module.error for module in modules.values() if module.error]
    if is_hook_run():
        findings += _report_untracked_modules(modules)
    return findings


def _list_named_modules(paths: Sequence[str]) -> list[str]:
    return list(filter(is_helper_module, map(os.path.realpath, paths)))


class _HelperModuleScan:
    def __init__(self, path: str) -> None:
        self.defined_names: set[str] | None = None
        """None if the module does not parse."""
        self.error: Finding | None = None
        try:
            source = ScriptDocument(read_source(path)).text
            table = symtable.symtable(source, path, "exec")
        except SourceError as error:
            self.error = make_error_finding(path, f"{error}; {_REPAIR_ADVICE}", error.line)
        except SyntaxError as error:
            self.error = make_error_finding(path, f"syntax error: {error.msg}; {_REPAIR_ADVICE}", error.lineno or 1)
        else:
            self.defined_names, used_names = _collect_global_names(table)
            undefined_names = sorted(name for name in used_names - self.defined_names if not _is_predefined(name))
            if undefined_names and " import *" not in source:
                message = f"uses {', '.join(undefined_names)} without a definition; {_REPAIR_ADVICE}"
                self.error = make_error_finding(path, message)


def _is_predefined(name: str) -> bool:
    return name.startswith(("__", ".")) or hasattr(builtins, name)


def _collect_global_names(module_table: symtable.SymbolTable) -> tuple[set[str], set[str]]:
    """Returns the global names that the module binds, and those that it reads."""
    bound_names, used_names = set(), set()
    for table in _walk_tables(module_table):
        for symbol in table.get_symbols():
            if table is not module_table and not symbol.is_global():
                continue
            if symbol.is_assigned() or symbol.is_imported():
                bound_names.add(symbol.get_name())
            if symbol.is_referenced():
                used_names.add(symbol.get_name())
    return bound_names, used_names


def _walk_tables(table: symtable.SymbolTable) -> Iterator[symtable.SymbolTable]:
    yield table
    for child in table.get_children():
        if child.get_type() != symtable.SymbolTableType.ANNOTATION:
            yield from _walk_tables(child)


def _report_missing_helpers(result: FileResult, modules: list[_HelperModuleScan]) -> None:
    missing_names = set(result.helpers)
    for module in modules:
        if module.defined_names is None:  # Its own error is reported.
            return
        missing_names -= module.defined_names
    if missing_helpers := sorted(name for name in missing_names if find_helper(name) or is_removed_helper(name)):
        message = f"lacks {', '.join(missing_helpers)}; commit {_FILE_NAME}, or run paddle-upgrade to write it"
        result.findings.append(Finding(result.path, None, 1, 1, HELPERS, HELPER, message))


def _report_untracked_modules(paths: Iterable[str]) -> list[Finding]:
    git_index = GitIndex()
    untracked_paths = [path for path in paths if git_index.find_repository(path) and not git_index.is_tracked(path)]
    message = "is not tracked by git, so the commit would lack the helpers that its code imports; run git add on it"
    return [Finding(path, None, 1, 1, HELPERS, REVIEW, message) for path in untracked_paths]
