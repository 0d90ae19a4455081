"""Two replicas that follow one models/ folder."""

import asyncio
import gc
import os
import shutil
import time
import weakref
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
import rasa.model_training

from faqdesk.serving.live_model import LiveModel
from faqdesk.serving.rollback import roll_back
from faqdesk_models.errors import ArchiveError
from tests.storage.helpers import say, services

HOURS = "When are you open?"


@pytest.fixture
def models(folder, first_model, monkeypatch):
    monkeypatch.setattr("faqdesk.serving.live_model.POLL_SECONDS", 0.02)
    Path("models").mkdir()
    os.utime(shutil.copy(first_model, "models"), (1, 1))
    return Path("models")


@asynccontextmanager
async def replica(models):
    live = LiveModel(models, services(), lambda agent: None)
    await live.start()
    following = asyncio.create_task(live.keep_following())
    try:
        yield live
    finally:
        following.cancel()


async def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        await asyncio.sleep(0.02)


def test_all_replicas_follow_a_publication_and_a_rollback(models, second_model):
    async def run():
        async with replica(models) as one, replica(models) as other:
            await say(one.agent, '/name{"name": "kept"}')
            earlier = one.agent
            await one.publish(second_model)
            assert await say(one.agent, HOURS) == "At ten."
            assert await say(earlier, HOURS) == "At nine."  # as a turn in progress would
            await until(lambda: other.name == "second.tar.gz")
            assert await say(other.agent, "/recall") == "You are kept."

            dropped = weakref.ref(one.agent.processor.graph_runner)
            await asyncio.to_thread(roll_back, models)
            await until(lambda: one.name == other.name == "first.tar.gz")
            assert await say(other.agent, HOURS) == "At nine."
            gc.collect()
            assert dropped() is None

    asyncio.run(run())
    assert (models / "withdrawn" / "second.tar.gz").read_bytes() == second_model.read_bytes()


def test_a_half_copied_model_is_passed_over_until_it_is_whole(models, second_model):
    content = second_model.read_bytes()
    (models / "second.tar.gz").write_bytes(content[: len(content) // 2])

    async def run():
        async with replica(models) as live:
            assert (live.name, live.rejections) == ("first.tar.gz", 1)
            with pytest.raises(ArchiveError, match="no earlier model that works"):
                await asyncio.to_thread(roll_back, models)
            assert live.rejections == 1
            (models / "second.tar.gz").write_bytes(content)
            await until(lambda: live.name == "second.tar.gz")

    asyncio.run(run())


def test_a_model_that_loads_but_cannot_answer_is_not_published(models, shop, folder):
    project = shutil.copytree(shop, folder / "changed")
    dialogue = project / "data" / "dialogue.yml"
    rule = "[{intent: faq}, {action: utter_faq}]"
    dialogue.write_text(dialogue.read_text().replace(rule, rule.replace("faq}, ", "unruled}, ")))
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(project)
        ruleless = rasa.model_training.train("domain.yml", "config.yml", ["data"]).model
        half = rasa.model_training.train_nlu("config.yml", "data", "models")

    async def run():
        async with replica(models) as live:
            for archive, flaw in [(ruleless, "no rule or story"), (half, "half a model")]:
                with pytest.raises(ArchiveError, match=flaw):
                    await live.publish(project / archive)
            assert await say(live.agent, HOURS) == "At nine."

    asyncio.run(run())
    assert [path.name for path in models.iterdir()] == ["first.tar.gz"]
