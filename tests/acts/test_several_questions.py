import asyncio
import json
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rasa.core.channels.channel import UserMessage
from rasa.shared.core.events import UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from faqdesk.channels.web.replies import WebOutput
from faqdesk.channels.web.signing import Signer
from faqdesk.dialogue.catalogue import classifier_of
from faqdesk.dialogue.joining import join_responses
from faqdesk.evaluating.held_out import evaluate_bot
from faqdesk_models.acts.answering import answer
from faqdesk_models.acts.detector import Detector
from faqdesk_models.acts.tagger import StructureTagger
from faqdesk_models.corpus import Corpus, Example
from faqdesk_models.inference.predictor import Predictor
from faqdesk_models.options import Options
from faqdesk_models.training.train import train_model
from tests.support.rasa import parse, replies
from tests.support.small_bot import ANSWERS

TWO = "Hi. I bought the car last week. How do I pair my phone? And where is the spare wheel?"
DETECTOR = Detector(StructureTagger("en"), ["greet"])


def said(agent, text):
    return "\n\n".join(reply["text"] for reply in replies(agent, text, sender=text))


def test_the_parse_lists_each_faq_and_describes_the_first(small_agent):
    parsed = json.loads(json.dumps(parse(small_agent, TWO)))
    assert [(one["intent"], TWO[one["start"] : one["end"]]) for one in parsed["answers"]] == [
        ("faq/pair_phone", "How do I pair my phone?"),
        ("faq/spare_wheel", "And where is the spare wheel?"),
    ]
    assert parsed["intent"]["name"] == "faq"
    assert parsed["response_selector"]["faq"]["response"]["intent_response_key"] == "faq/pair_phone"
    assert [one["act"] for one in parsed["sentences"]] == ["statement"] * 2 + ["question"] * 2
    assert "spare wheel" in [TWO[one["start"] : one["end"]] for one in parsed["entities"]]


@pytest.mark.parametrize(
    ("text", "faqs"),
    [
        (TWO, ["pair_phone", "spare_wheel"]),
        ("where is the spare wheel\nhow do i pair my phone", ["spare_wheel", "pair_phone"]),
        ("Good morning! My battery is dead. Thanks.", ["flat_battery"]),
        ("Hello. My battery is dead. What can I do?", ["flat_battery"]),
        ("My battery is dead. Where is the spare wheel?", ["flat_battery", "spare_wheel"]),
        ("How do I pair my phone? My phone won't connect to the car.", ["pair_phone"]),
        ("Lovely weather. Where is the spare wheel? Who won the football?", ["spare_wheel"]),
        ("Install new maps. How do I check the oil level?", ["map_update", "oil_level"]),
    ],
)
def test_each_request_gets_its_answer_once_and_in_order(small_agent, text, faqs):
    assert said(small_agent, text) == "\n\n".join(ANSWERS[faq] for faq in faqs)
    assert ("answers" in parse(small_agent, text)) == (len(faqs) > 1)


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("Hi. Good morning!", "greet"),
        ("Hello. What should I cook tonight?", "nlu_fallback"),
        ("Hello. I want to talk to a person. Thanks.", "request_person"),
        ("/faq/spare_wheel. How do I pair my phone?", "nlu_fallback"),
    ],
)
def test_a_message_with_no_faq_keeps_its_intent(small_agent, text, intent):
    assert parse(small_agent, text)["intent"]["name"] == intent


def test_a_request_that_needs_a_dialogue_becomes_a_button(small_agent):
    (reply,) = replies(small_agent, "Can I speak to a human? Where is the spare wheel?", "both")
    assert reply["text"] == ANSWERS["spare_wheel"]
    (button,) = reply["buttons"]
    assert parse(small_agent, button["payload"])["intent"]["name"] == "request_person"


def test_a_button_made_of_the_visitors_words_is_never_a_command(small_agent):
    deferred = ["/restart", " /live agent please"]
    parsed = parse(small_agent, "Where is the spare wheel?") | {"deferred": deferred}
    tracker = DialogueStateTracker.from_events("visitor", [UserUttered("…", parse_data=parsed)])
    reply = asyncio.run(small_agent.nlg.generate("utter_faq/spare_wheel", tracker, "rest"))
    assert [button["payload"] for button in reply["buttons"]] == ["live agent please"]


def test_a_bot_with_no_faq_still_replies_to_two_requests(small_agent):
    said = UserUttered("…", parse_data={"deferred": ["Cancel."]})
    tracker = DialogueStateTracker.from_events("visitor", [said])
    assert asyncio.run(small_agent.nlg.generate("utter_greet", tracker, "rest"))["text"]


def test_the_widget_gets_each_answer_with_its_own_thumbs(small_agent):
    output = WebOutput(Signer("s" * 32), "message")
    asyncio.run(small_agent.handle_message(UserMessage(TWO, output, "widget")))
    assert [(one["faq"], one["text"]) for one in output.messages] == [
        (f"faq/{faq}", ANSWERS[faq]) for faq in ("pair_phone", "spare_wheel")
    ]
    assert len({one["answer"] for one in output.messages}) == 2


def test_joined_responses_lose_no_button_or_image():
    responses = [{"text": n, "image": f"{n}.png", "buttons": [{"title": n}]} for n in "ab"]
    joined = join_responses(responses)
    assert (joined["text"], joined["image"]) == ("a\n\nb\n\nb.png", "a.png")
    assert joined["buttons"] == [{"title": "a"}, {"title": "b"}]


QUESTIONS = {
    "Where is the spare wheel?": "faq/spare_wheel",
    "How do I pair my phone?": "faq/pair_phone",
    "Can I use synthetic oil?": "faq/oil_grade",
}


@settings(max_examples=15)
@given(st.sampled_from(list(permutations(QUESTIONS))), st.sampled_from([" ", "\n\n", " 👍\n", ""]))
def test_any_order_is_kept_and_entities_slice_the_whole_text(small_agent, questions, gap):
    text = "Hi. " + gap.join(questions)
    reply = answer(classifier_of(small_agent).predictor, text, None, DETECTOR.read(text))
    assert [part.label for part in reply.answers] == [QUESTIONS[one] for one in questions]
    found = {text[entity.start : entity.end] for entity in reply.prediction.entities}
    assert found == {"spare wheel", "oil"}


def test_one_sentence_runs_the_network_once(small_agent, monkeypatch):
    network = classifier_of(small_agent).predictor.network
    runs, run = [], network.run
    monkeypatch.setattr(network, "run", lambda questions: runs.append(1) or run(questions))
    parse(small_agent, "where do you keep the 1.5 m spare wheel?")
    assert len(runs) == 1


def test_a_stored_question_of_several_sentences_keeps_its_own_answer(tmp_path, tiny_encoder):
    stored = {"I lost my card. How do I pay?": "faq/both", "I lost my card": "faq/lost"}
    stored |= {"How do I pay?": "faq/pay", "Hi": "greet"}
    corpus = Corpus([Example(*pair) for pair in stored.items()])
    train_model(corpus, Options(encoder=tiny_encoder, epochs=1), tmp_path)
    predictor = Predictor.load(tmp_path)
    for text in ("i lost my card! how do i pay", "Hi. I lost my card. How do I pay?"):
        reply = answer(predictor, text, None, DETECTOR.read(text))
        assert (reply.prediction.best.name, reply.answers) == ("faq/both", ())


def test_evaluation_reads_a_message_as_the_bot_does(small_bot, tmp_path):
    questions = tmp_path / "questions.csv"
    questions.write_text("question,id\nGood morning. Hello. Install new maps. Thanks.,map_update\n")
    (result,) = evaluate_bot(questions, small_bot / "models", [small_bot / "data"]).results
    assert result.prediction.best == ("faq/map_update", 1.0)
