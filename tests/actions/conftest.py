"""One bot from `faqdesk init`, given two look-ups as docs/actions.md says, and its server."""

import shutil
from pathlib import Path

import pytest
import yaml

from faqdesk.scaffold.project import write_project
from tests.actions.helpers import Webhook
from tests.channels.visitors import WebVisitor
from tests.support import projects, rasa

OWNERS_FILES = Path(__file__).parent / "bot"
CREDENTIALS = "faqdesk.WebChannel:\n  rate_limit: 10000/minute\nrest:\n"


@pytest.fixture(scope="session")
def town_bot(tmp_path_factory):
    project = tmp_path_factory.mktemp("town") / "bot"
    write_project(project, "en", OWNERS_FILES / "data" / "faqs.csv")
    shutil.copytree(OWNERS_FILES, project, dirs_exist_ok=True)
    domain = yaml.safe_load((project / "domain.yml").read_bytes())
    domain["intents"] += [
        {f"look_up_{table}": {"use_entities": []}} for table in ("prices", "hours")
    ]
    domain["intents"].append("process")
    domain["actions"].append("action_process")
    (project / "domain.yml").write_text(yaml.safe_dump(domain))
    (project / "credentials.yml").write_text(CREDENTIALS)
    projects.train(project)
    return project


@pytest.fixture(scope="session")
def phrases(town_bot):
    """The bot's own words, by the last part of each response's name."""
    responses = yaml.safe_load((town_bot / "domain.yml").read_bytes())["responses"]
    return {name.rpartition("/")[2]: said[0]["text"] for name, said in responses.items()}


@pytest.fixture(scope="session")
def ticket_webhook():
    with Webhook() as server:
        yield server


@pytest.fixture(scope="session")
def served(town_bot, ticket_webhook):
    env = {"FAQDESK_TICKET_WEBHOOK": f"{ticket_webhook.url}/secret-path"}
    with rasa.serving(town_bot, command=("faqdesk", "serve"), env=env) as server:
        yield server


@pytest.fixture
def guest(served):
    return WebVisitor(served.url)
