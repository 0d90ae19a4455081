"""`faqdesk check`."""

from pathlib import Path

import click

from faqdesk.cli.project_options import config_option, data_option, domain_option


@click.command()
@config_option
@data_option
@domain_option
def check(config: Path, data: tuple[Path, ...], domain: Path) -> None:
    """List every problem in the questions, answers and tables, without training."""
    from faqdesk_actions.look_up.table import TABLES, check_tables
    from faqdesk_models.corpus import FAQ_INTENT
    from faqdesk_models.sheets.alike import report_alike
    from faqdesk_models.sheets.problems import Place, counted
    from faqdesk_models.sheets.project_data import NO_IMPORTER, read_project_data, reads_sheets

    found = read_project_data(data, domain)
    problems = found.problems
    report_alike(found.questions, problems)
    labels = {example.label for example, _ in found.questions}
    # Without that folder, an intent named look_up_order belongs to an action of the project's own.
    if TABLES.is_dir():
        check_tables(labels, problems)
    if found.faqs and config.is_file() and not reads_sheets(config, problems):
        problems.warn(Place(config), NO_IMPORTER)
    if not found.questions and not problems.errors:
        problems.error(
            Place(data[0]),
            'There are no questions. Add a sheet with the headers "question" and "answer".',
        )

    # Errors come last, where a long list of warnings cannot scroll them away.
    for problem in sorted(problems.warnings):
        click.echo(f"{click.style('warning', fg='yellow')}: {problem}")
    for problem in sorted(problems.errors):
        click.echo(f"{click.style('error', fg='red')}: {problem}")
    faqs = sum(label.startswith(f"{FAQ_INTENT}/") for label in labels)
    click.echo(
        f"{counted(faqs, 'FAQ')}, {counted(len(found.questions), 'question')}: "
        f"{counted(len(problems.errors), 'error')}, {counted(len(problems.warnings), 'warning')}."
    )
    if problems.errors:
        raise SystemExit(1)
