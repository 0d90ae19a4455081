"""One trained bot, and one `rasa run` that has every channel open."""

import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pytest
from itsdangerous import URLSafeSerializer

from faqdesk_actions.database_url import database_path
from tests.channels.stand_ins import ActionServer, CustomerSite, Telegram
from tests.channels.visitors import TelegramVisitor, WebVisitor
from tests.support import rasa


@dataclass
class Bot:
    url: str
    project: Path
    rate = 100

    def sql(self, statement, *values):
        with closing(sqlite3.connect(database_path(self.project), timeout=60)) as db, db:
            return db.execute(statement, values).fetchall()

    def sender_id(self, visitor):
        signed = visitor.token.rpartition(".")[0]
        return URLSafeSerializer("").load_payload(signed.encode())

    def events(self, visitor):
        query = "SELECT data FROM events WHERE sender_id = ? ORDER BY id"
        return [json.loads(data) for (data,) in self.sql(query, self.sender_id(visitor))]

    def ratings(self, visitor):
        query = "SELECT rating, faq FROM ratings WHERE conversation = ?"
        return self.sql(query, self.sender_id(visitor))


@pytest.fixture(scope="session")
def model(tmp_path_factory):
    project = shutil.copytree(
        Path(__file__).parent / "bot", tmp_path_factory.mktemp("shop") / "bot"
    )
    rasa.run("rasa", "train", "--fixed-model-name", "shop", cwd=project)
    return project / "models" / "shop.tar.gz"


@pytest.fixture(scope="session")
def site():
    with CustomerSite() as server:
        yield server


@pytest.fixture(scope="session")
def telegram():
    with Telegram() as server:
        server.outages = 1  # The bot must start all the same, and try again.
        yield server


@pytest.fixture(scope="session")
def action_server():
    with ActionServer() as server:
        yield server


@pytest.fixture
def actions(action_server):
    action_server.reset()
    yield action_server
    action_server.reset()


@pytest.fixture(scope="session")
def bot(model, site, telegram, action_server, tmp_path_factory):
    project = tmp_path_factory.mktemp("served")
    credentials = {
        "faqdesk.WebChannel": {
            "title": "Shop <help>",
            "color": "#ffdd00",
            "greeting": "**Welcome** to the shop.",
            "starters": ["When are you open?"],
            "allowed_origins": [site.url],
            "trusted_proxies": ["127.0.0.1"],
            "rate_limit": f"{Bot.rate}/hour",
        },
        "faqdesk.TelegramChannel": {
            "access_token": telegram.TOKEN,
            "verify": "shop_bot",
            "webhook_url": "https://bot.example/webhooks/telegram/webhook",
            "api_url": telegram.url,
        },
        "rest": None,
        "socketio": {"session_persistence": True},
    }
    endpoints = {
        "nlg": {"type": "faqdesk.Responder"},
        "action_endpoint": {"url": action_server.url},
        "tracker_store": {"type": "faqdesk.TrackerStore"},
    }
    (project / "credentials.yml").write_text(json.dumps(credentials))
    (project / "endpoints.yml").write_text(json.dumps(endpoints))
    with rasa.serving(project, "--model", model, env={"FAQDESK_SECRET": ""}) as server:
        site.bot = server.url
        yield Bot(server.url, project)


@pytest.fixture(scope="module")
def empty_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("empty")
    rasa.run("faqdesk", "init", "bot", cwd=folder)
    with rasa.serving(folder / "bot", "--enable-api", "--cors", "*") as server:
        yield server


@pytest.fixture
def visitor(bot):
    return WebVisitor(bot.url)


@pytest.fixture(scope="session")
def webhook(bot, telegram):
    return telegram.webhooks.get(timeout=60)


@pytest.fixture
def telegram_visitor(bot, telegram, webhook):
    return TelegramVisitor(bot.url, telegram, webhook["secret"])
