"""The HTML report of `--verify`: the verdict, both loss curves and each parameter's error. It contains no script."""

import math
from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path
from string import Template

from paddle_upgrade.report.html_report import format_csp_hash
from paddle_upgrade.report.verification_text import (
    format_compared_counts,
    format_coverage,
    format_difference_heading,
    format_verdict,
    group_lines_by_file,
    list_difference_details,
)
from paddle_upgrade.verify.result import RunDescription, Verdict, VerificationResult

_ASSETS = Path(__file__).with_name("assets")
_CHART_LEFT, _CHART_RIGHT, _CHART_TOP, _CHART_BOTTOM = 90, 780, 15, 235
_TICK_COUNT = 5
_SMALLEST_PLOTTED_EXPONENT = -8
_METER_RANGE = f'min="{_SMALLEST_PLOTTED_EXPONENT}" optimum="{_SMALLEST_PLOTTED_EXPONENT}" low="-3" high="-2" max="0"'


def _format_table(headings: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    """The cells of `rows` are HTML."""
    head = "".join(f"<th>{escape(heading)}</th>" for heading in headings)
    body = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>\n" for row in rows)
    return f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def _format_section(section_id: str, title: str, content: str) -> str:
    return f'<section id="{section_id}"><h2>{escape(title)}</h2><div>{content}</div></section>\n'


def _format_code(text: str) -> str:
    return f"<code>{escape(text)}</code>"


def _format_loss_chart(old: RunDescription, new: RunDescription) -> str:
    finite_losses = [loss for loss in (*old.losses, *new.losses) if loss is not None] or [0.0]
    lowest = min(finite_losses)
    value_range = max(finite_losses) - lowest or 1.0
    loss_count = max(len(old.losses), len(new.losses))

    def compute_x(index: int) -> float:
        return round(_CHART_LEFT + (_CHART_RIGHT - _CHART_LEFT) * (index + 0.5) / loss_count, 1)

    def compute_y(loss: float) -> float:
        return round(_CHART_BOTTOM - (_CHART_BOTTOM - _CHART_TOP) * (loss - lowest) / value_range, 1)

    elements = []
    for tick in range(_TICK_COUNT):
        loss = lowest + value_range * tick / (_TICK_COUNT - 1)
        y = compute_y(loss)
        elements.append(f'<line x1="{_CHART_LEFT}" x2="{_CHART_RIGHT}" y1="{y}" y2="{y}"/>')
        elements.append(f'<text x="{_CHART_LEFT - 8}" y="{y + 4}" text-anchor="end">{loss:.5g}</text>')
    for index in range(0, loss_count, math.ceil(loss_count / 20)):
        elements.append(
            f'<text x="{compute_x(index)}" y="{_CHART_BOTTOM + 22}" text-anchor="middle">{index + 1}</text>'
        )
    for css_class, run, radius in (("baseline", old, 6), ("project", new, 3)):
        points = [
            (compute_x(index), compute_y(loss), loss) for index, loss in enumerate(run.losses) if loss is not None
        ]
        elements.append(f'<g class="{css_class}"><polyline points="{" ".join(f"{x},{y}" for x, y, _ in points)}"/>')
        elements += [
            f'<circle cx="{x}" cy="{y}" r="{radius}"><title>{loss:.7g}</title></circle>' for x, y, loss in points
        ]
        elements.append("</g>")
    legend = (
        f'<span class="key marked"></span> baseline, Paddle {escape(old.paddle_version or "")} '
        f'<span class="key upgraded"></span> upgraded, Paddle {escape(new.paddle_version or "")}'
    )
    chart = f'<svg viewBox="0 0 800 265" role="img" aria-label="The loss curves of both runs">{"".join(elements)}</svg>'
    return f'<p class="faint">{legend}</p>{chart}'


def _format_error_bar(error: float | None) -> str:
    if error is None:
        return '<span class="faint">not compared</span>'
    exponent = math.log10(error) if error else _SMALLEST_PLOTTED_EXPONENT
    return f'<meter {_METER_RANGE} value="{exponent:.2f}"></meter> {error:.2g}'


def _format_sections(result: VerificationResult) -> Iterator[str]:
    if result.error:
        details = f"<pre>{escape(result.error_details or '')}</pre>"
        yield _format_section("errors", "Error", f"<p>{escape(result.error)}</p>{details}")
    if difference := result.first_difference:
        rows = [(escape(label), _format_code(text)) for label, text in list_difference_details(difference)]
        content = f"<p><b>{escape(format_difference_heading(difference))}</b></p>{_format_table([], rows)}"
        yield _format_section("difference", "First difference", content)
    if result.notes:
        yield _format_section("notes", "Notes", "".join(f"<p>{escape(note)}</p>" for note in result.notes))
    if result.old.losses or result.new.losses:
        yield _format_section("losses", "Loss of each backward pass", _format_loss_chart(result.old, result.new))
    if result.verdict is not Verdict.ERROR:
        lines_by_file = group_lines_by_file(result.coverage.not_executed)
        rows = [(_format_code(path), escape(", ".join(lines))) for path, lines in lines_by_file.items()]
        content = f"<p>{escape(format_compared_counts(result))}</p><p>{escape(format_coverage(result.coverage))}</p>"
        yield _format_section("coverage", "Coverage", content + _format_table([], rows))
    if result.parameters:
        error_rows = [
            (_format_code(entry.name), _format_error_bar(entry.gradient), _format_error_bar(entry.update))
            for entry in result.parameters
        ]
        table = _format_table(["Parameter", "Gradient", "Update"], error_rows)
        yield _format_section("layers", "Largest relative error of each layer, on a logarithmic scale", table)


def format_verification_html(result: VerificationResult, command: str) -> str:
    style = "".join((_ASSETS / name).read_text("utf-8") for name in ("report.css", "verification.css"))
    return Template((_ASSETS / "verification.html").read_text("utf-8")).substitute(
        policy=f"default-src 'none'; style-src {format_csp_hash(style)}",
        style=style,
        verdict_class=result.verdict.value,
        verdict=escape(format_verdict(result)),
        command=escape(command),
        sections="".join(_format_sections(result)),
    )
