"""What trains on CUDA answers on the CPU. These need a GPU, but neither Rasa nor a network."""

import json
from dataclasses import replace
from statistics import mean

import pytest
import torch

from faqdesk_models.__main__ import main
from faqdesk_models.acts.conversations import Utterance
from faqdesk_models.acts.options import ActOptions
from faqdesk_models.acts.tagger import ActTagger
from faqdesk_models.acts.training import train_acts
from faqdesk_models.corpus import Example
from faqdesk_models.inference.predictor import Predictor
from faqdesk_models.networks.architectures import ARCHITECTURES
from faqdesk_models.options import Options
from faqdesk_models.training.train import Start, train_model
from tests.support.travel import TRAVEL

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="There is no GPU.")


def assert_learnt(corpus, folder):
    predictor, examples = Predictor.load(folder), corpus.examples
    # With a word added, the lookup of stored questions cannot answer for the network.
    predictions = predictor.predict([f"{example.text} please" for example in examples])
    right = [p.best.name == one.label for p, one in zip(predictions, examples, strict=True)]
    assert mean(right) > 0.7  # the commonest label has a third of the questions
    tagged = zip(predictor.predict([example.text for example in examples]), examples, strict=True)
    assert mean(p.entities == one.entities for p, one in tagged if one.entities) > 0.8


@pytest.mark.parametrize("architecture", sorted(ARCHITECTURES))
def test_each_architecture_learns_its_faqs_and_entities(architecture, tiny_encoder, tmp_path):
    epochs = {"sbert": 60}.get(architecture, 0)  # a random encoder needs longer
    options = Options(architecture=architecture, encoder=tiny_encoder, device="cuda", epochs=epochs)
    train_model(TRAVEL, options, tmp_path)
    assert_learnt(TRAVEL, tmp_path)


def test_a_saved_model_gains_an_faq(tiny_encoder, tmp_path):
    options = Options(encoder=tiny_encoder, device="cuda", epochs=60)
    train_model(TRAVEL, options, tmp_path / "old")
    grown = replace(TRAVEL, examples=[*TRAVEL.examples, Example("Dogs on board", "faq/pets")])
    train_model(grown, options, tmp_path / "new", Start(tmp_path / "old", additions_only=True))
    assert_learnt(grown, tmp_path / "new")
    (reordered,) = Predictor.load(tmp_path / "new").predict(["On board dogs"])
    assert reordered.best.name == "faq/pets"


def test_the_acts_are_learnt(tiny_encoder, tmp_path):
    conversations = [
        [Utterance("Is the car new?", "query"), Utterance("Yes.", "answer")],
        [Utterance("The seats are too hard.", "complaint"), Utterance("Yes.", "agreement")],
    ]
    options = ActOptions(encoder=tiny_encoder, epochs=60, device="cuda")
    train_acts(conversations, "en", options, tmp_path)
    tagger = ActTagger(tmp_path, "en")
    for conversation in conversations:
        assert [act.name for act in tagger.tag(conversation)] == [one.act for one in conversation]


def test_the_benchmark_learns_its_made_up_faqs(capsys):
    main(["bench", "--faqs", "3", "--questions", "90", "--epochs", "2", "--device", "cuda"])
    figures = json.loads(capsys.readouterr().out)
    assert figures["device"] == torch.cuda.get_device_name()
    assert min(figures["top1"], figures["served_top1"]) > 60  # chance is 33
