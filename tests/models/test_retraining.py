from dataclasses import replace

import pytest

from faqdesk_models.corpus import Corpus, Example
from faqdesk_models.inference.manifest import NETWORK
from faqdesk_models.inference.predictor import Predictor
from faqdesk_models.options import Options
from faqdesk_models.training.store import KEPT_MODELS, train_or_reuse
from faqdesk_models.training.train import Start, train_model
from faqdesk_models.training.trainer import Trainer
from tests.support.travel import TRAVEL

LARGE = Corpus([Example(f"e {n} x {n % 50}", f"faq/e{n % 50}") for n in range(500)])
PETS = [Example("Can my dog fly with me?", "faq/pets"), Example("Cats on board", "faq/pets")]


@pytest.fixture
def trained_rows(monkeypatch):
    """How many rows each run of the real trainer was given."""
    counts, fit = [], Trainer.fit

    def counted(self, rows, *arguments, **named):
        counts.append(len(rows))
        fit(self, rows, *arguments, **named)

    monkeypatch.setattr(Trainer, "fit", counted)
    return counts


@pytest.fixture
def train(tiny_encoder, tmp_path):
    def run(corpus, **options):
        return train_or_reuse(corpus, Options(encoder=tiny_encoder, epochs=1, **options), tmp_path)

    return run


def test_the_same_questions_train_nothing_whatever_the_thresholds(train, trained_rows):
    assert train(TRAVEL) == train(TRAVEL, answer_threshold=0.9)
    assert len(trained_rows) == 1


def test_an_edited_lookup_table_gives_a_new_model(train):
    train(TRAVEL)
    edited = train(replace(TRAVEL, lookups={"city": ["Almaty"]}))
    assert Predictor.load(edited).manifest.lookups == {"city": ["Almaty"]}


def test_a_damaged_stored_model_is_trained_again(train):
    (train(TRAVEL) / NETWORK).write_bytes(b"")
    assert Predictor.load(train(TRAVEL)).manifest.labels == TRAVEL.labels


def test_few_models_are_kept(train, tmp_path):
    for seed in range(KEPT_MODELS + 1):
        train(Corpus(PETS), seed=seed)
    assert len(list(tmp_path.iterdir())) == KEPT_MODELS


def test_a_large_bot_learns_only_its_additions_and_forgets_by_starting_over(train, trained_rows):
    train(LARGE)
    grown = train(Corpus([*LARGE.examples, *PETS]))
    train(Corpus(LARGE.examples[1:]))
    assert "faq/pets" in Predictor.load(grown).manifest.labels
    assert trained_rows[0] == 500 and trained_rows[1] <= 10 and trained_rows[2] == 499


def test_an_added_faq_is_learnt_and_the_rest_is_kept(travel_model, tmp_path):
    grown = replace(TRAVEL, examples=[*TRAVEL.examples, *PETS])
    train_model(grown, Options(), tmp_path, Start(travel_model, additions_only=True))
    pets, flight = Predictor.load(tmp_path).predict(
        ["may I take my puppy on the plane", "I need a flight to Rome from Oslo please"]
    )
    assert (pets.best.name, flight.best.name) == ("faq/pets", "faq/book")
    assert [entity.role for entity in flight.entities] == ["destination", "origin"]
