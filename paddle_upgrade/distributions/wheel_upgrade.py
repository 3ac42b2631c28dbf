"""Upgrades the sources of a wheel, and reports what remains to do."""

import os
import re
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from packaging.utils import parse_wheel_filename
from packaging.version import Version

from paddle_upgrade.core.findings import ERROR, NOTE, REVIEW, Finding
from paddle_upgrade.core.settings import Settings
from paddle_upgrade.discovery.project_state import STATE_FILE_NAME
from paddle_upgrade.distributions.generated_files import (
    FIRST_STRICT_PROTOBUF,
    PROTOBUF_SUFFIX,
    find_foreign_extensions,
    is_outdated_protobuf_module,
)
from paddle_upgrade.distributions.requirements import RULE, get_local_label, get_target_pythons, is_upgraded_version
from paddle_upgrade.distributions.source_copy import analyze_sources
from paddle_upgrade.distributions.wheel_archive import Wheel, WheelError, get_installed_path, open_wheel, write_wheel
from paddle_upgrade.distributions.wheel_metadata import MetadataEditor, list_requirements
from paddle_upgrade.pipeline.former_dependencies import REQUIREMENT_RULE
from paddle_upgrade.pipeline.runner import RunResult
from paddle_upgrade.rule_loader.package_names import HELPERS
from paddle_upgrade.rule_loader.project_files import load_project_file_rules
from paddle_upgrade.syntax.document import MAX_FILE_SIZE

_SCRIPT_MEMBER = re.compile(r"[^/]+\.data/scripts/[^/]+")
_ABSOLUTE_HELPER_IMPORT = re.compile(rb"^([ \t]*(?:lazy )?import )%b\b( as )?" % HELPERS.encode(), re.MULTILINE)


class WheelRequest(NamedTuple):
    path: Path
    output_directory: Path | None
    """None for a preview, which writes nothing."""
    target: str
    python_version: str | None
    """That of the environment that the wheel is for, if it is known."""


def upgrade_wheel(request: WheelRequest, root: str, settings: Settings) -> RunResult:
    """`root` is an empty project. The paths of the result lie below it, as the wheel's files would be installed."""
    with open_wheel(request.path) as wheel:
        if is_upgraded_version(wheel.version):
            raise WheelError("it was upgraded already; pass the original wheel")
        metadata = wheel.read_metadata()
        run = analyze_sources(
            root, _read_sources(wheel), list_requirements(metadata), replace(settings, target=request.target)
        )
        _convert_errors_to_reviews(run)
        run.changes = [change for change in run.changes if os.path.basename(change.path) != STATE_FILE_NAME]
        local_labels = filter(None, [wheel.version.local, get_local_label(request.target)])
        editor = MetadataEditor(Version(f"{wheel.version.public}+{'.'.join(local_labels)}"), request.target)
        metadata_path = f"{wheel.dist_info_directory}/METADATA"
        new_metadata = editor.edit_metadata(metadata, _take_missing_requirements(run))
        reviews = [*_find_unfixable_files(wheel, request), *((metadata_path, review) for review in editor.reviews)]
        if settings.rule_filter.is_rule_enabled(RULE):
            run.errors += [_make_finding(root, path, REVIEW, message) for path, message in reviews]
        run.errors += [_make_finding(root, metadata_path, NOTE, note) for note in editor.notes]
        if request.output_directory is not None:
            replacements = _collect_replacements(wheel, run, root) | {metadata_path: new_metadata}
            output_path = write_wheel(wheel, editor.version, replacements, request.output_directory)
            run.written_wheels.append(str(output_path))
    return run


def _make_finding(root: str, installed_path: str, kind: str, message: str) -> Finding:
    return Finding(os.path.normpath(os.path.join(root, installed_path)), None, 1, 1, RULE, kind, message)


def _read_member(wheel: Wheel, member: zipfile.ZipInfo) -> bytes:
    """One byte past the limit is enough for the pipeline to report the size."""
    with wheel.archive.open(member) as file:
        return file.read(MAX_FILE_SIZE + 1)


def _read_sources(wheel: Wheel) -> Iterator[tuple[str, bytes]]:
    for member in wheel.list_files():
        if member.filename.endswith(".py"):
            yield get_installed_path(member.filename), _read_member(wheel, member)
        elif _SCRIPT_MEMBER.fullmatch(member.filename) and (script := _read_member(wheel, member)).startswith(
            b"#!python"
        ):
            yield member.filename, script


def _convert_errors_to_reviews(run: RunResult) -> None:
    """A file that cannot be upgraded is copied as it is. Published wheels often hold one that nothing imports."""
    for result in run.results:
        for findings in result.findings, result.findings_after:
            for index, finding in enumerate(findings):
                if finding.kind == ERROR:
                    findings[index] = finding._replace(
                        rule=RULE, kind=REVIEW, message=f"Not upgraded: {finding.message}"
                    )


def _take_missing_requirements(run: RunResult) -> list[str]:
    """Removes the notes about packages that the old Paddle installed, and returns the distributions that they name."""
    words = {
        word
        for finding in run.errors
        if finding.rule == REQUIREMENT_RULE
        for word in re.findall(r"[\w-]+", finding.message)
    }
    run.errors = [finding for finding in run.errors if finding.rule != REQUIREMENT_RULE]
    entries = load_project_file_rules()["former dependencies"].values()
    return sorted(words.intersection(entry["distributions"].partition("|")[0] for entry in entries))


def _find_unfixable_files(wheel: Wheel, request: WheelRequest) -> Iterator[tuple[str, str]]:
    members = {get_installed_path(member.filename): member for member in wheel.list_files()}
    pythons = [request.python_version] if request.python_version else get_target_pythons(request.target)
    expected = f"Python {pythons[0]}" if request.python_version else f"Python {pythons[0]} to {pythons[-1]}"
    for path, version in find_foreign_extensions(members, pythons).items():
        yield path, f"This extension is compiled for Python {version}, not {expected}; build the package from source."
    tags = parse_wheel_filename(wheel.path.name)[3]
    if not any(_is_tag_compatible(tag.interpreter, tag.abi, python) for tag in tags for python in pythons):
        interpreters = ", ".join(sorted({tag.interpreter for tag in tags}))
        message = (
            f"The wheel is tagged {interpreters}, so pip refuses it on {expected}; upgrade a wheel built for that."
        )
        yield f"{wheel.dist_info_directory}/WHEEL", message
    for path, member in members.items():
        if path.endswith(PROTOBUF_SUFFIX) and is_outdated_protobuf_module(_read_member(wheel, member)):
            yield (
                path,
                (
                    f"protobuf {FIRST_STRICT_PROTOBUF} and later refuse this generated file; "
                    "regenerate it with a current protoc, or install 'protobuf==3.20.*'."
                ),
            )


def _is_tag_compatible(interpreter: str, abi: str, python_version: str) -> bool:
    tag = re.fullmatch(r"(py|cp)3(\d*)", interpreter)
    if tag is None:
        return False
    minor_version = int(python_version.partition(".")[2])
    if tag[1] == "py" or abi == "abi3":
        return int(tag[2] or 0) <= minor_version
    return tag[2] == str(minor_version)


def _redirect_helper_imports(source: bytes, module_name: str) -> bytes:
    def redirect_import(match: re.Match[bytes]) -> bytes:
        return match[1] + module_name.encode() + (match[2] or f" as {HELPERS}".encode())

    return _ABSOLUTE_HELPER_IMPORT.sub(redirect_import, source)


def _collect_replacements(wheel: Wheel, run: RunResult, root: str) -> dict[str, bytes | None]:
    replacements: dict[str, bytes | None] = {}
    # A top-level helper module would collide with that of another wheel, or of the project that imports this one.
    private_name = "_{}_{}".format(re.sub(r"\W", "_", wheel.path.name.partition("-")[0].lower()), HELPERS)
    top_level_importers = {result.path for result in run.results if root in result.helper_directories}
    for change in run.changes:
        path, content = Path(change.path).relative_to(root).as_posix(), change.new
        if change.path in top_level_importers:
            content = _redirect_helper_imports(content, private_name)
        replacements[f"{private_name}.py" if path == f"{HELPERS}.py" else path] = content
    for member in wheel.list_files():  # Bytecode of a changed source could be loaded in its place.
        path = get_installed_path(member.filename)
        bytecode = PurePosixPath(path)
        if (
            bytecode.parent.name == "__pycache__"
            and f"{bytecode.parent.parent / bytecode.name.partition('.')[0]}.py" in replacements
        ):
            replacements[path] = None
    return replacements
