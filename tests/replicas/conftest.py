"""The small bot on two replicas, with every channel open."""

import json
import shutil

import pytest

from tests.channels.stand_ins import Telegram
from tests.replicas.cluster import Cluster
from tests.replicas.services import Nginx, Postgres, Redis, needs

RATE = 60
PASSWORD = "the owner's password"


@pytest.fixture(scope="session")
def telegram():
    with Telegram() as server:
        yield server


@pytest.fixture(scope="session")
def cluster(request, telegram, tmp_path_factory):
    if (skip := needs(Postgres, Redis, Nginx)).args[0]:
        pytest.skip(skip.kwargs["reason"])
    project = tmp_path_factory.mktemp("replicated") / "bot"
    shutil.copytree(request.getfixturevalue("small_bot"), project)
    credentials = {
        "faqdesk.WebChannel": None,
        "faqdesk.TelegramChannel": {
            "access_token": telegram.TOKEN,
            "webhook_url": "https://bot.example/webhooks/telegram/webhook",
            "api_url": telegram.url,
        },
        "rest": None,
        "socketio": None,
    }
    (project / "credentials.yml").write_text(json.dumps(credentials))
    # Debug is the level at which Rasa logs every message, entity and slot.
    env = {"FAQDESK_WEB_RATE_LIMIT": f"{RATE}/hour", "LOG_LEVEL": "DEBUG"}
    with Cluster(project, env | {"FAQDESK_REVIEW_PASSWORD": PASSWORD}) as running:
        yield running
