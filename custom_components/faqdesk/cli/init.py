"""`faqdesk init`"""

import shlex
from pathlib import Path

import click


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--faqs",
    metavar="SHEET",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Your CSV, TSV or XLSX file. Without it, the project has three sample FAQs.",
)
@click.option("--language", metavar="XX", help="The language's code.  [default: en]")
@click.option("--template", metavar="BOT", help="Copy a sample: car, car_ko, ictbot or tourism.")
def init(folder: Path, faqs: Path | None, language: str | None, template: str | None) -> None:
    """Write a complete Rasa project into DIR."""
    from faqdesk.scaffold.project import copy_bot, has_phrases, write_project

    if template and (faqs or language):
        raise click.UsageError("A template has its own FAQs and language. Give only --template.")
    if faqs and not language and not _may_be_english(faqs):
        raise click.UsageError(
            f"The questions in {faqs} do not look English, and the language chooses the model. "
            "Give --language, such as vi, ko, zh or kk, or else en."
        )
    try:
        if template:
            copy_bot(template, folder)
        else:
            write_project(folder, language or "en", faqs)
    except OSError as error:
        raise click.ClickException(f"The project cannot be written: {error}") from error
    if language and not has_phrases(language):
        click.echo("The bot's own phrases are in English. Translate domain.yml and data/nlu.yml.")
    click.echo(f"Next:\n  cd {shlex.quote(str(folder))}\n  rasa train\n  faqdesk serve")


def _may_be_english(sheet: Path) -> bool:
    """It is not, if over a third of its questions have a letter that English lacks."""
    from faqdesk_models.sheets import collect_faqs
    from faqdesk_models.sheets.problems import Problems

    texts = [example.text for faq in collect_faqs([sheet], Problems()) for example in faq.examples]
    foreign = sum(any(c.isalpha() and not c.isascii() for c in text) for text in texts)
    return 3 * foreign <= len(texts)
