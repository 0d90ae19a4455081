from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from faqdesk_models.corpus import OUT_OF_SCOPE
from faqdesk_models.inference.decision import decide
from faqdesk_models.inference.prediction import Choice, Outcome
from faqdesk_models.inference.predictor import Predictor
from faqdesk_models.options import Options
from tests.support.travel import TRAVEL


def ask(predictor, text):
    return predictor.predict([text])[0]


def found(predictor, text):
    entities = ask(predictor, text).entities
    return [(text[e.start : e.end], e.type, e.value, e.role, e.group) for e in entities]


def test_all_three_heads_learn_their_training_rows(travel):
    predictions = travel.predict([example.text for example in TRAVEL.examples])
    for example, prediction in zip(TRAVEL.examples, predictions, strict=True):
        assert prediction.best == (example.label, 1.0)
        assert prediction.entities == example.entities
        if example.topic:
            assert prediction.topic.name == example.topic


def test_a_paraphrase_is_answered(travel):
    prediction = ask(travel, "how heavy may my luggage be")
    assert (prediction.outcome, prediction.best.name) == (Outcome.ANSWER, "faq/baggage")
    assert prediction.topic.name == "on board"


def test_a_question_like_an_out_of_scope_example_is_refused(travel):
    prediction = ask(travel, "where do I rent a car")
    assert (prediction.outcome, prediction.best.name) == (Outcome.REFUSE, OUT_OF_SCOPE)


def test_roles_follow_the_wording(travel):
    assert found(travel, "I need a flight to Rome from Oslo please") == [
        ("Rome", "city", None, "destination", None),
        ("Oslo", "city", None, "origin", None),
    ]


def test_groups_follow_the_wording(travel):
    assert found(travel, "today I will have salad and my son will have fish") == [
        ("salad", "meal", None, None, "1"),
        ("fish", "meal", None, None, "2"),
    ]


def test_a_synonym_gives_its_value_in_any_case(travel):
    assert found(travel, "weather in nyc") == [("nyc", "city", "New York", None, None)]


def test_a_lookup_table_finds_a_value_that_no_example_has(travel):
    assert found(travel, "Is it raining in ulan bator")[0][:2] == ("ulan bator", "city")


def test_a_regex_finds_a_value_that_no_example_has(travel):
    assert found(travel, "when does LH9958 land")[0][:2] == ("LH9958", "flight")


def test_a_developer_can_set_the_thresholds(travel_model):
    text = "how heavy may my luggage be"
    careful = Options(answer_threshold=1.0)
    assert ask(Predictor.load(travel_model, careful), text).outcome is Outcome.SUGGEST
    silent = Predictor.load(travel_model, replace(careful, suggest_threshold=1.0))
    assert ask(silent, text).outcome is Outcome.REFUSE
    assert ask(silent, "baggage allowance!").outcome is Outcome.ANSWER


@pytest.mark.parametrize("text", ["", "   ", "👍", "???", "\x00", "\ud800"])
def test_a_message_without_words_is_refused(travel, text):
    assert ask(travel, text).outcome is Outcome.REFUSE


@given(st.text(max_size=60) | st.text("ab Paris?\u0301\u200b", max_size=300))
def test_any_text_gives_chances_and_spans_within_it(travel, text):
    prediction = ask(travel, text)
    chances = [choice.confidence for choice in prediction.ranking]
    assert chances == sorted(chances, reverse=True)
    assert min(chances) >= 0 and sum(chances) <= 1 + 1e-6
    assert all(0 <= entity.start < entity.end <= len(text) for entity in prediction.entities)


@pytest.mark.parametrize(
    ("ranking", "outcome", "offered"),
    [
        ({"faq/a": 0.9, "faq/b": 0.1}, Outcome.ANSWER, []),
        ({"faq/a": 0.4, "faq/b": 0.4, "faq/c": 0.001}, Outcome.SUGGEST, ["faq/a", "faq/b"]),
        ({"greet": 0.45, "faq/b": 0.45}, Outcome.SUGGEST, ["faq/b"]),
        ({"faq/a": 0.02, "faq/b": 0.01}, Outcome.REFUSE, []),
        ({OUT_OF_SCOPE: 0.9, "faq/b": 0.1}, Outcome.REFUSE, []),
    ],
)
def test_the_decision(ranking, outcome, offered):
    decided, suggestions = decide([Choice(*item) for item in ranking.items()], Options())
    assert (decided, [choice.name for choice in suggestions]) == (outcome, offered)
