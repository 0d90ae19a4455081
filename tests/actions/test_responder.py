import asyncio

import pytest
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import BotUttered, SessionStarted, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from faqdesk import Responder
from faqdesk.scaffold.project import bundled_bots, write_project
from faqdesk_actions import names

MISS = BotUttered("No idea.", metadata={"utter_action": "utter_default"})
UNSURE = UserUttered("oil?", parse_data={"suggestions": [{"intent": "faq/a", "question": "A {x}"}]})
RESPONSES = {name for name in vars(names).values() if str(name).startswith("utter_")}


def domain_of(folder, language):
    write_project(folder, language, None)
    return Domain.load(folder / "domain.yml")


def refusal(domain, *events):
    tracker = DialogueStateTracker.from_events("visitor", events)
    return asyncio.run(Responder(None, domain).generate("utter_default", tracker, "rest"))


def payloads(response):
    return [button["payload"] for button in response.get("buttons", [])]


@pytest.mark.parametrize("language", ["en", "vi", "ko", "zh", "kk"])
def test_each_language_has_every_phrase_and_offers_a_person(tmp_path, language):
    domain = domain_of(tmp_path, language)
    assert domain.responses.keys() >= RESPONSES
    assert "{ticket}" in domain.responses[names.TICKET_OPENED][0]["text"]
    assert "{row}" in domain.responses[names.ASSUMED_NAME][0]["text"]
    assert payloads(refusal(domain, UNSURE)) == ["/faq/a"]
    assert payloads(refusal(domain, MISS, UNSURE)) == ["/faq/a", "/request_person"]
    assert payloads(refusal(domain, MISS, UserUttered("?"))) == ["/request_person"]


@pytest.mark.parametrize("bot", bundled_bots().values(), ids=lambda bot: bot.name)
def test_each_bundled_bot_has_every_phrase(bot):
    assert Domain.load(bot / "domain.yml").responses.keys() >= RESPONSES


def test_a_miss_in_an_earlier_session_does_not_count(tmp_path):
    assert not payloads(
        refusal(domain_of(tmp_path, "en"), MISS, SessionStarted(), UserUttered("?"))
    )


def test_an_owner_turns_the_offer_off_by_removing_its_phrase(tmp_path):
    domain = domain_of(tmp_path, "en")
    del domain.responses[names.OFFER_PERSON]
    assert refusal(domain, MISS, UserUttered("?")) == refusal(domain, UserUttered("?"))
