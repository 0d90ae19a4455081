"""One `faqdesk serve` of the small bot, with its review page."""

import shutil

import pytest
import sqlalchemy as sa

from faqdesk_actions.database import open_database
from faqdesk_actions.tables import questions, ratings, tickets
from faqdesk_models.sheets.changes import CHANGES_SHEET
from tests.channels.visitors import WebVisitor
from tests.review.owner import PASSWORD, Owner, eventually
from tests.support import rasa

CREDENTIALS = "faqdesk.WebChannel:\n  trusted_proxies: [127.0.0.1]\nrest:\n"


class Served:
    def __init__(self, server, project):
        self.server, self.url, self.project = server, server.url, project
        self.database = open_database(project)
        self.own_sheet = project / "data" / "faqs.csv"
        self.changes = project / "data" / CHANGES_SHEET

    def logged(self):
        with self.database.connect() as connection:
            return connection.execute(sa.select(questions).order_by(questions.c.id)).all()

    def flush(self):
        """The log is written in order, so all is in it once a later question is."""
        self.server.say("marker question", sender="marker")
        eventually(lambda: any(row.conversation == "marker" for row in self.logged()))
        with self.database.begin() as connection:
            connection.execute(questions.delete().filter_by(conversation="marker"))

    def ask(self, *texts):
        replies = [WebVisitor(self.url).say(text) for text in texts]
        self.flush()
        return replies


@pytest.fixture(scope="package")
def server(small_bot, tmp_path_factory):
    project = shutil.copytree(small_bot, tmp_path_factory.mktemp("review") / "bot")
    (project / "credentials.yml").write_text(CREDENTIALS)
    env = {"FAQDESK_REVIEW_PASSWORD": PASSWORD}
    with rasa.serving(project, command=("faqdesk", "serve"), env=env) as running:
        yield Served(running, project)


@pytest.fixture
def bot(server, small_bot):
    """With the files that it was first trained on, and no traffic."""
    server.flush()
    shutil.rmtree(server.project / "data")
    shutil.copytree(small_bot / "data", server.project / "data")
    with server.database.begin() as connection:
        for table in (questions, ratings, tickets):
            connection.execute(table.delete())
    return server


@pytest.fixture
def owner(bot):
    owner = Owner(bot.url)
    assert owner.sign_in().url == owner.base
    return owner
