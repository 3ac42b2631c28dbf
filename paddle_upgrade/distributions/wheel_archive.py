"""Reads a wheel after checking that it is safe, and writes a changed copy under another version."""

import io
import re
import stat
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import BinaryIO, NamedTuple, cast

from installer.records import Hash, RecordEntry
from installer.sources import WheelFile
from installer.utils import Scheme, construct_record_file, copyfileobj_with_hashing
from packaging.utils import canonicalize_name, parse_wheel_filename
from packaging.version import Version

from paddle_upgrade.core.errors import UpgradeError
from paddle_upgrade.syntax.document import MAX_FILE_SIZE
from paddle_upgrade.write.atomic_write import describe_error, open_replacement

MAX_EXPANDED_SIZE = 2 << 30
MAX_MEMBER_COUNT = 100_000
_HASH_ALGORITHM = "sha256"
_REGENERATED_FILES = ("RECORD", "RECORD.jws", "RECORD.p7s")  # A signature would no longer be valid.
_LIBRARY_PREFIX = re.compile(r"[^/]+\.data/(purelib|platlib)/")


class WheelError(UpgradeError):
    """The wheel is refused, and nothing is written for it."""


class Wheel(NamedTuple):
    path: Path
    archive: zipfile.ZipFile
    version: Version
    dist_info_directory: str

    def list_files(self) -> list[zipfile.ZipInfo]:
        return [member for member in self.archive.infolist() if not member.is_dir()]

    def read_metadata(self) -> bytes:
        name = f"{self.dist_info_directory}/METADATA"
        if name not in self.archive.namelist():
            raise WheelError(f"not a valid wheel: it has no {name}")
        if self.archive.getinfo(name).file_size > MAX_FILE_SIZE:
            raise WheelError(f"{name} exceeds the limit of {MAX_FILE_SIZE >> 20} MB")
        return self.archive.read(name)


def get_installed_path(member_name: str) -> str:
    """Relative to site-packages for a library file. Any other member keeps its name."""
    prefix = _LIBRARY_PREFIX.match(member_name)
    return member_name[prefix.end() :] if prefix else member_name


def _check_members(members: list[zipfile.ZipInfo]) -> None:
    """zipfile reads no more of a member than its declared size, so the sum bounds the work."""
    if len(members) > MAX_MEMBER_COUNT:
        raise WheelError(f"it has {len(members):,} members; the limit is {MAX_MEMBER_COUNT:,}")
    expanded_size = sum(member.file_size for member in members)
    if expanded_size > MAX_EXPANDED_SIZE:
        raise WheelError(f"it expands to {expanded_size >> 20:,} MB; the limit is {MAX_EXPANDED_SIZE >> 20:,} MB")
    installed_paths = set()
    for member in members:
        name, installed_path = member.filename, get_installed_path(member.filename)
        windows_path = PureWindowsPath(installed_path)  # It takes both kinds of separator.
        if windows_path.anchor or ".." in PureWindowsPath(name).parts:
            raise WheelError(f"the path {name!r} leads outside the archive")
        if stat.S_ISLNK(member.external_attr >> 16):
            raise WheelError(f"{name!r} is a symbolic link, which a wheel cannot hold")
        if installed_path in installed_paths and not member.is_dir():
            raise WheelError(f"it holds {installed_path!r} twice")
        installed_paths.add(installed_path)


@contextmanager
def open_wheel(path: Path) -> Iterator[Wheel]:
    try:
        archive = zipfile.ZipFile(path)
    except OSError as error:
        raise WheelError(describe_error(error)) from error
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise WheelError(f"not a valid wheel: {error}") from error
    with archive:
        _check_members(archive.infolist())
        try:
            version = parse_wheel_filename(path.name)[1]
            source = WheelFile(archive)
            source.validate_record()
            wheel = Wheel(path, archive, version, source.dist_info_dir)
        except WheelFile.validation_error as error:
            raise WheelError(f"not a valid wheel: {error.issues[0].replace(f'In {path}, ', '')}") from error
        except (ValueError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
            raise WheelError(f"not a valid wheel: {error}") from error
        yield wheel


def write_wheel(wheel: Wheel, version: Version, replacements: Mapping[str, bytes | None], directory: Path) -> Path:
    """`replacements` has new contents by installed path; None removes a file. The same input gives the same bytes."""
    name, _, tags = wheel.path.name.split("-", 2)
    old_stem = wheel.dist_info_directory.removesuffix(".dist-info")
    stem = f"{canonicalize_name(name).replace('-', '_')}-{version}"
    output_path = directory / f"{stem}-{tags}"
    template = wheel.archive.getinfo(f"{wheel.dist_info_directory}/METADATA")
    members = {get_installed_path(member.filename): member for member in wheel.list_files()}
    for file_name in _REGENERATED_FILES:
        members.pop(f"{wheel.dist_info_directory}/{file_name}", None)
    installed_paths = sorted({*members, *replacements}, key=lambda path: (path.startswith(f"{old_stem}.dist-"), path))
    records = []
    directory.mkdir(parents=True, exist_ok=True)
    with open_replacement(str(output_path)) as file, zipfile.ZipFile(file, "w") as output:
        for path in installed_paths:
            content = replacements.get(path)
            if path in replacements and content is None:
                continue
            original = members.get(path, template)
            member_name = original.filename if path in members else path
            member_name = re.sub(rf"(?i)^{re.escape(old_stem)}(?=\.(data|dist-info)/)", stem, member_name)
            source = wheel.archive.open(original) if content is None else io.BytesIO(content)
            with source, output.open(_create_member(member_name, original), "w") as destination:
                digest, size = copyfileobj_with_hashing(
                    cast(BinaryIO, source), cast(BinaryIO, destination), _HASH_ALGORITHM
                )
            records.append(RecordEntry(member_name, Hash(_HASH_ALGORITHM, digest), size))
        records.append(RecordEntry(f"{stem}.dist-info/RECORD", None, None))
        record_file = construct_record_file((Scheme("purelib"), record) for record in records)
        output.writestr(_create_member(records[-1].path, template), record_file.read())
    return output_path


def _create_member(name: str, original: zipfile.ZipInfo) -> zipfile.ZipInfo:
    member = zipfile.ZipInfo(name, original.date_time)
    member.create_system, member.external_attr = original.create_system, original.external_attr
    member.compress_type, member.file_size = zipfile.ZIP_DEFLATED, original.file_size
    return member
