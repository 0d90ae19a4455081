"""Each archive in released/ was trained by the release that wrote its format, and is never remade.

It is the small bot on the tiny encoder. The file beside it holds that release's own parses.
"""

import json
from pathlib import Path

import pytest
from rasa.core.agent import Agent

from faqdesk.evaluating.trained_bot import load_bot
from tests.support import rasa
from tests.support.small_bot import ANSWERS

ARCHIVES = sorted(Path(__file__).with_name("released").glob("*.tar.gz"))


@pytest.mark.parametrize("archive", ARCHIVES, ids=lambda path: path.name)
def test_a_released_archive_parses_as_it_did(archive):
    recorded = json.loads(archive.with_suffix("").with_suffix(".json").read_bytes())
    agent, predictor = Agent.load(archive), load_bot(archive).predictor
    for text, expected in recorded.items():
        parse = rasa.parse(agent, text)
        chosen = parse["response_selector"]["faq"]["response"]
        assert {
            "intent": parse["intent"]["name"],
            "faq": chosen["intent_response_key"],
            "confidence": pytest.approx(chosen["confidence"], rel=0.01),
            "topic": parse["topic"]["name"],
            "entities": [entity["value"] for entity in parse["entities"]],
        } == expected
        assert predictor.predict([text])[0].best.name == expected["faq"]
    assert rasa.replies(agent, "How do I pair my phone?")[0]["text"] == ANSWERS["pair_phone"]
