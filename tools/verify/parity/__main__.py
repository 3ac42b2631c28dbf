import sys

import click

from paddle_upgrade.rule_loader.package_names import BOUNDING_TARGETS, TARGET_RELEASES
from tools.verify.parity import recordings, runner
from tools.verify.parity.cases import list_cases, list_groups


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list_groups()), metavar="[GROUP]...")
@click.option("--record", is_flag=True, help="First run the cases that have no current recording on the old release.")
@click.option("-k", "keyword", default="", help="Only the cases whose name holds this.")
@click.option(
    "--target",
    "targets",
    multiple=True,
    type=click.Choice(list(TARGET_RELEASES)),
    help="The default is the oldest and the newest.",
)
@click.option("--show", is_flag=True, help="Print the upgraded code and the traceback of each failure.")
def main(names: tuple[str, ...], record: bool, keyword: str, targets: tuple[str, ...], show: bool) -> None:
    """A GROUP is a rule file or a directory of fixtures/programs/; the default is all of them."""
    selected_cases = [case for group in names or list_groups() for case in list_cases(group) if keyword in case.name]
    failures = (
        runner.record_cases([case for case in selected_cases if not recordings.find_recording(case)]) if record else []
    )
    unrecordable = {failure.case for failure in failures}
    failures += runner.check_cases(
        [case for case in selected_cases if case not in unrecordable], targets or BOUNDING_TARGETS
    )
    for failure in failures:
        click.echo(f"{failure.case.group} {failure.case.name} [{failure.where}]: {failure.cause}")
        if show:
            click.echo(failure.code)
    click.echo(f"{len(selected_cases)} cases, {len({failure.case for failure in failures})} failing")
    sys.exit(1 if failures else 0)


main()
