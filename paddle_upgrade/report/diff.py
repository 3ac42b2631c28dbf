"""The unified diff of a run, in bytes, so that `git apply` and `patch` reproduce any encoding and line endings."""

import io
import os
import sys
from collections.abc import Iterator

from paddle_upgrade.core.findings import FileResult
from paddle_upgrade.report.console import print_lines
from paddle_upgrade.report.line_matcher import compute_hunks
from paddle_upgrade.report.summary import RunSummary
from paddle_upgrade.write.file_change import FileChange

_STYLES = {"+++": "bold", "---": "bold", "@@": "cyan", "+": "green", "-": "red", "": ""}
_CONTEXT_LINES = 3
_QUOTED = {b'"': b'\\"', b"\\": b"\\\\", **{bytes([code]): b"\\%03o" % code for code in range(32)}}


def _format_label(side: str, path: str) -> bytes:
    name = os.fsencode(path if os.path.isabs(path) else f"{side}/{path}")
    escaped = b"".join(_QUOTED.get(bytes([code]), bytes([code])) for code in name)
    # The tab tells `patch` where a name with spaces ends.
    return b'"%s"' % escaped if escaped != name else name + b"\t" * (b" " in name)


def _format_range(start: int, end: int) -> bytes:
    """An empty range is located by the line before it."""
    if end - start == 1:
        return b"%d" % end
    return b"%d,%d" % (start + (end > start), end - start)


def _prefix_lines(prefix: bytes, lines: list[bytes]) -> Iterator[bytes]:
    for line in lines:
        yield prefix + line if line.endswith(b"\n") else prefix + line + b"\n\\ No newline at end of file\n"


def _diff_file(path: str, old: bytes | None, new: bytes) -> Iterator[bytes]:
    old_lines, new_lines = io.BytesIO(old or b"").readlines(), io.BytesIO(new).readlines()
    old_label = b"/dev/null" if old is None else _format_label("a", path)
    yield b"--- %s\n+++ %s\n" % (old_label, _format_label("b", path))
    for hunk in compute_hunks(old_lines, new_lines, _CONTEXT_LINES):
        (_, old_start, _, new_start, _), (_, _, old_end, _, new_end) = hunk[0], hunk[-1]
        yield b"@@ -%s +%s @@\n" % (_format_range(old_start, old_end), _format_range(new_start, new_end))
        for tag, old_start, old_end, new_start, new_end in hunk:
            yield from _prefix_lines(b" " if tag == "equal" else b"-", old_lines[old_start:old_end])
            if tag != "equal":
                yield from _prefix_lines(b"+", new_lines[new_start:new_end])


def print_diff(summary: RunSummary) -> None:
    """The user's files come first, then the generated ones."""
    files: list[FileResult | FileChange] = [*summary.changed.values(), *summary.generated]
    data = b"".join(
        line for file in files for line in _diff_file(summary.paths.format_path(file.path), file.old, file.new or b"")
    )
    if sys.stdout.isatty():
        lines = [line.rstrip("\r") for line in data.decode(errors="replace").split("\n")[:-1]]
        styles = (next(style for start, style in _STYLES.items() if line.startswith(start)) for line in lines)
        print_lines(([span] for span in zip(lines, styles, strict=True)), sys.stdout)
    else:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
