import asyncio
import json

import pytest
from rasa.core.channels import UserMessage

from tests.support.rasa import parse, replies
from tests.support.small_bot import ANSWERS


def best_faq(parsed):
    return parsed["response_selector"]["faq"]["response"]["intent_response_key"]


def test_an_answered_message_holds_the_faq_its_topic_and_its_entities(small_agent):
    text = "where do you keep the Spare Wheel"
    parsed = parse(small_agent, text)
    assert (parsed["intent"]["name"], best_faq(parsed)) == ("faq", "faq/spare_wheel")
    assert parsed["topic"]["name"] == "Emergencies"
    assert [(e["entity"], e["value"], text[e["start"] : e["end"]]) for e in parsed["entities"]] == [
        ("part", "Spare Wheel", "Spare Wheel")
    ]
    assert json.loads(json.dumps(parsed))["text"] == text


@pytest.mark.parametrize("text", ["oil?", "Engine oil"])
def test_an_unclear_question_gets_buttons_that_give_their_own_answers(small_agent, text):
    parsed = parse(small_agent, text)
    assert parsed["intent"]["name"] == "nlu_fallback"
    assert parsed["suggestions"][0]["intent"] == best_faq(parsed)
    (reply,) = replies(small_agent, text, "unclear")
    payloads = {button["payload"] for button in reply["buttons"]}
    assert payloads == {"/faq/oil_change", "/faq/oil_level", "/faq/oil_grade"}
    for payload in payloads:
        texts = [message["text"] for message in replies(small_agent, payload, "unclear")]
        assert "\n\n".join(texts) == ANSWERS[payload.removeprefix("/faq/")]


@pytest.mark.parametrize(
    "text",
    [
        "qwrt zxcv",
        "what should I cook tonight",
        "cancel my order",
        "👍",
        "",
        "   ",
        "/faq",
        "/faq/gone",
    ],
)
def test_what_has_no_answer_is_refused(small_agent, text):
    (reply,) = replies(small_agent, text, f"refused {text}")
    assert reply["text"] == small_agent.domain.responses["utter_default"][0]["text"]
    assert "buttons" not in reply


def test_a_null_message_gets_a_reply(small_agent):
    assert asyncio.run(small_agent.handle_message(UserMessage(None, sender_id="null")))


def test_a_very_long_message_gets_a_reply(small_agent):
    assert replies(small_agent, "why " * 2500, "long")


def test_each_turn_works_after_unrelated_ones(small_agent):
    greeting = small_agent.domain.responses["utter_greet"][0]["text"]
    for _ in range(3):
        for aside in ("thanks", "qwrt zxcv", "bye"):
            replies(small_agent, aside, "wanderer")
            (answer,) = replies(small_agent, "Where is the spare wheel?", "wanderer")
            assert answer["text"] == ANSWERS["spare_wheel"]
        assert replies(small_agent, "hello", "wanderer")[0]["text"] == greeting
