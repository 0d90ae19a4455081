"""What the index adds to the network: answers and contrast."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from faqdesk_models import sessions
from faqdesk_models.corpus import Corpus, Example
from faqdesk_models.inference.confidence import Confidence
from faqdesk_models.inference.contrast import Contrast, unit
from faqdesk_models.inference.manifest import INDEX, NETWORK
from faqdesk_models.inference.predictor import Predictor
from faqdesk_models.networks.sbert import SbertEncoder
from faqdesk_models.training.answers import index_answers
from tests.support.travel import TRAVEL

VIOLIN = "A violin, a cello or any other musical instrument travels in the cabin."


@pytest.fixture
def model(travel_model, tmp_path):
    return shutil.copytree(travel_model, tmp_path / "model")


def baggage_cosine(folder):
    predictor = Predictor.load(folder)
    units = predictor.featurizer.read("may I carry my violin")
    matches = predictor.index.search(predictor.network.run([units])[0]["sentences"], units)
    return matches.meaning[list(matches.labels).index(TRAVEL.labels.index("faq/baggage"))]


def test_an_answer_draws_questions_about_it_until_it_is_removed(model):
    before, network = baggage_cosine(model), (model / NETWORK).read_bytes()
    index_answers(model, {"faq/baggage": VIOLIN})
    assert baggage_cosine(model) > before + 0.02
    assert (model / NETWORK).read_bytes() == network
    index_answers(model, {})
    assert baggage_cosine(model) == before


@pytest.mark.parametrize(
    "answers",
    [
        {"faq/baggage": "Yes."},
        {"faq/baggage": "[Here](https://example.com/baggage-allowance)"},
        {"faq/book": VIOLIN},  # it has many questions
        {"faq/gone": VIOLIN},
    ],
)
def test_an_answer_that_adds_nothing_is_not_read(model, answers):
    index = (model / INDEX).read_bytes()
    index_answers(model, answers)
    assert (model / INDEX).read_bytes() == index


@given(st.integers(1, 20), st.integers(0, 99))
def test_contrast_is_a_cosine_that_puts_a_prototype_nearest_itself(labels, seed):
    prototypes = unit(np.random.default_rng(seed).normal(size=(labels, 16)) + 2)
    cosines = np.array([Contrast(prototypes).compare(row) for row in prototypes])
    np.testing.assert_allclose(cosines.diagonal(), 1, atol=1e-4)
    assert cosines.argmax(axis=1).tolist() == list(range(labels))


def test_more_faqs_make_it_less_likely_that_none_fits_within_bounds(travel):
    units = travel.featurizer.read("may I carry my violin")
    matches = travel.index.search(travel.network.run([units])[0]["sentences"], units)
    prior = {"base": {"coverage": travel.manifest.confidence_weights["base"]["coverage"]}}
    chances = [
        Confidence(prior, "en").chances(matches._replace(label_count=count)).sum()
        for count in (1, 20, 60, 150, 1500)
    ]
    assert chances[0] == chances[1] < chances[2] < chances[3] == chances[4]


def test_with_few_questions_a_subword_that_all_faqs_use_weighs_least(tiny_encoder):
    corpus = Corpus([Example(f"a {letter}", f"faq/{letter}") for letter in "bcd"])
    encoder = SbertEncoder(tiny_encoder, corpus).prepare(corpus)
    shared, own, unseen = (encoder.pooling_weights[encoder.tokenizer.token_to_id(x)] for x in "abz")
    assert 0 < shared < own < unseen == 1
    many = replace(corpus, examples=corpus.examples * 6)
    assert SbertEncoder(tiny_encoder, many).prepare(many).pooling_weights is None


def test_a_server_can_be_held_to_one_thread(monkeypatch):
    monkeypatch.setattr("joblib.cpu_count", lambda: 64)
    monkeypatch.delenv("OMP_NUM_THREADS", raising=False)
    monkeypatch.setattr(sessions, "_most_threads", sessions._most_threads)  # restored afterwards
    assert sessions.answering_threads() == 2
    sessions.answer_on_one_thread()
    assert sessions.answering_threads() == 1
