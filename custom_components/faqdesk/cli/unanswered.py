"""`faqdesk unanswered`"""

from pathlib import Path

import click

from faqdesk.cli.database import project_database
from faqdesk.cli.project_options import data_option

_HEADER = ["group", "group_asked", "question", "asked", "last_asked", "likely_id", "likely_faq"]


@click.command()
@data_option
def unanswered(data: tuple[Path, ...]) -> None:
    """Print the questions that got no answer as CSV, grouped by meaning, the most asked first."""
    from faqdesk.evaluating.trained_bot import load_bot
    from faqdesk.questions.inbox import Inbox
    from faqdesk.questions.log import QuestionLog
    from faqdesk_actions.hand_off.tickets import timestamp
    from faqdesk_actions.spreadsheet import as_csv
    from faqdesk_models.sheets.project_data import read_project_data
    from faqdesk_models.text.normalize import question_key

    known = {question_key(one.text) for one, _ in read_project_data(data, None).questions}
    with project_database() as database:
        waiting = QuestionLog(database).waiting(known)
    rows: list[list[str | int]] = [[*_HEADER]]
    if waiting:
        bot = load_bot(Path("models"))
        groups = Inbox(bot.predictor, bot.restorer, bot.archive.name).groups(waiting)
        for number, group in enumerate(groups, start=1):
            label = next(iter(group.likely), "")
            likely = label.partition("/")[2], bot.predictor.main_questions.get(label, "")
            rows += [
                [number, group.count, one.text, one.count, timestamp(one.last_asked), *likely]
                for one in group.questions
            ]
    click.echo(as_csv(rows), nl=False)
