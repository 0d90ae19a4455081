"""`faqdesk evaluate`."""

import tempfile
from functools import partial
from pathlib import Path

import click

from faqdesk.cli.project_options import config_option, data_option, domain_option

_PATH = click.Path(path_type=Path)


@click.command(context_settings={"show_default": True})
@click.argument(
    "questions", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path)
)
@click.option("--out", type=_PATH, default="results", help="The folder for the report.")
@click.option(
    "--fail-under",
    type=click.FloatRange(0, 100),
    metavar="PERCENT",
    help="Exit with status 1 if the score is below this.",
)
@click.option(
    "--score",
    type=click.Choice(["overall", "top1", "top3", "precision", "coverage", "entity_f1", "topic"]),
    default="overall",
    help="The score that --fail-under reads.",
)
@click.option("--model", type=_PATH, default="models", help="With QUESTIONS: the bot to score.")
@click.option("--folds", type=click.IntRange(min=2), default=5, help="For cross-validation.")
@config_option
@data_option
@domain_option
def evaluate(
    questions: Path | None,
    out: Path,
    fail_under: float | None,
    score: str,
    model: Path,
    folds: int,
    config: Path,
    data: tuple[Path, ...],
    domain: Path,
) -> None:
    """Score the bot on QUESTIONS, a sheet or YAML file. Without them, cross-validate."""
    from faqdesk_models.evaluation.report import summary, write_report

    try:  # now, and not after an hour of training
        out.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=out).close()
    except OSError as error:
        raise click.ClickException(f"The report cannot go in {out}: {error.strerror}.") from error

    if questions:
        from faqdesk.evaluating.held_out import evaluate_bot

        evaluation = evaluate_bot(questions, model, data)
    else:
        from faqdesk.evaluating.cross_validated import cross_validate_project

        tell = partial(click.echo, err=True)
        evaluation = cross_validate_project(config, data, domain, folds, tell)

    figures = write_report(evaluation, out)
    click.echo(summary(figures))
    click.echo(f"Report: {out / 'evaluation.html'}\nFigures: {out / 'evaluation.json'}")

    if fail_under is not None:
        reached = figures["scores"][score]
        if reached is None:
            raise click.ClickException(f"These questions give no {score} score. Choose another.")
        if reached < fail_under:
            raise click.ClickException(f"The {score} score is {reached:g}, below {fail_under:g}.")
