"""What the index adds to the network: answers, contrast and whitening."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from faqdesk_models.corpus import Corpus, Example
from faqdesk_models.inference.contrast import Contrast, unit
from faqdesk_models.inference.manifest import INDEX, NETWORK
from faqdesk_models.inference.predictor import Predictor
from faqdesk_models.networks.sbert import SbertEncoder
from faqdesk_models.sessions import answering_threads
from faqdesk_models.training.answers import index_answers
from faqdesk_models.training.whitening import label_sums, useful_whitening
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


def questions_with(wording, seed):
    """150 FAQs of 5 questions. Their wording varies in 4 of 32 directions."""
    chance = np.random.default_rng(seed)
    faqs, labels = np.random.default_rng(0).normal(size=(150, 32)), np.arange(150).repeat(5)
    noise = chance.normal(size=(750, 32)) * np.where(np.arange(32) < 4, wording, 0.3)
    return unit(faqs[labels] + noise).astype(np.float32), labels


def test_whitening_helps_where_wording_outweighs_the_faq():
    (questions, labels), (unseen, _) = questions_with(5, seed=1), questions_with(5, seed=2)
    prototypes = unit(label_sums(questions, labels))
    plain, whitened = (
        np.mean(Contrast(prototypes, whitening).compare(unseen).argmax(axis=1) == labels)
        for whitening in (None, useful_whitening(questions, labels))
    )
    assert whitened > plain + 0.2


def test_faqs_that_are_already_apart_are_not_whitened():
    assert useful_whitening(*questions_with(0.3, seed=1)) is None


@given(st.integers(1, 20), st.integers(0, 99))
def test_contrast_is_a_cosine_that_puts_a_prototype_nearest_itself(labels, seed):
    prototypes = unit(np.random.default_rng(seed).normal(size=(labels, 16)) + 2)
    contrast = Contrast(prototypes)
    cosines = contrast.compare(prototypes)
    np.testing.assert_allclose(cosines.diagonal(), 1, atol=1e-5)
    np.testing.assert_allclose(contrast.compare(prototypes[0]), cosines[0], atol=1e-5)
    assert cosines.argmax(axis=1).tolist() == list(range(labels))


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
    assert answering_threads() == 2
    monkeypatch.setenv("OMP_NUM_THREADS", "1")
    assert answering_threads() == 1
