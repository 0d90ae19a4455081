import os
import shutil

import pytest
from hypothesis import HealthCheck, settings

from tests.support import rasa
from tests.support.small_bot import write_sheet
from tests.support.tiny_encoder import write_tiny_encoder

os.environ["RASA_TELEMETRY_ENABLED"] = "false"

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Keep a folder's tests on one worker, as they share trained bots and servers."""
    for item in items:
        item.add_marker(pytest.mark.xdist_group(item.path.parent.name))


@pytest.fixture(scope="session")
def small_bot(tmp_path_factory):
    """A project from `faqdesk init`, with the detector, trained. Copy it to change it."""
    folder = tmp_path_factory.mktemp("small")
    rasa.run("faqdesk", "init", "bot", "--faqs", write_sheet(folder / "faqs.csv"), cwd=folder)
    config = folder / "bot" / "config.yml"
    config.write_text(config.read_text().replace("# - name: faqdesk.Q", "- name: faqdesk.Q"))
    training = rasa.run("rasa", "train", cwd=folder / "bot")
    (folder / "train.log").write_text(training.stdout)
    return folder / "bot"


@pytest.fixture
def small_bot_copy(small_bot, tmp_path):
    return shutil.copytree(small_bot, tmp_path / "bot")


@pytest.fixture(scope="session")
def small_agent(small_bot):
    return rasa.load_agent(small_bot)


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    return str(write_tiny_encoder(tmp_path_factory.mktemp("encoder")))
