"""What every architecture must do."""

import numpy as np
import pytest
import torch

from faqdesk_models.corpus import Corpus, Example
from faqdesk_models.inference.prediction import Outcome
from faqdesk_models.inference.predictor import Predictor
from faqdesk_models.networks.architectures import ARCHITECTURES
from faqdesk_models.options import Options
from faqdesk_models.training import train
from faqdesk_models.training.export import export
from faqdesk_models.training.resume import resume
from tests.support.travel import TRAVEL

TEXTS = ["Is it raining in Rome", "bags?", "", "I want to fly " * 9]


@pytest.fixture(scope="module", params=sorted(set(ARCHITECTURES) - {"sbert"}))
def trained(request, tmp_path_factory):
    """The saved model, and the network that was exported to make it."""
    folder, networks = tmp_path_factory.mktemp(request.param), []

    def keep(network, *arguments):
        networks.append(network)
        return export(network, *arguments)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(train, "export", keep)
        train.train_model(TRAVEL, Options(architecture=request.param, precision="float"), folder)
    return folder, networks[0]


def in_torch(network, predictor, texts):
    arrays = predictor.featurizer.arrays([predictor.featurizer.read(text) for text in texts])
    with torch.no_grad():
        return network.eval()({name: torch.from_numpy(array) for name, array in arrays.items()})


def test_it_overfits_a_few_rows(trained):
    predictor = Predictor.load(trained[0])
    # With a word added, the lookup of stored questions cannot answer for the network.
    predictions = predictor.predict([f"{example.text} please" for example in TRAVEL.examples])
    assert [p.best.name for p in predictions] == [example.label for example in TRAVEL.examples]
    tagged = predictor.predict([example.text for example in TRAVEL.examples])
    assert [p.entities for p in tagged] == [example.entities for example in TRAVEL.examples]


def test_it_does_not_answer_what_it_does_not_know(trained):
    asked = ["", "qwrt zxcv", "who painted the mona lisa"]
    outcomes = [p.outcome for p in Predictor.load(trained[0]).predict(asked)]
    # Whether a tiny network offers choices for the last two differs between processors.
    assert outcomes[0] is Outcome.REFUSE
    assert Outcome.ANSWER not in outcomes


def test_its_export_agrees_with_torch_in_any_batch(trained):
    folder, network = trained
    predictor = Predictor.load(folder)
    questions = [predictor.featurizer.read(text) for text in TEXTS]
    together = predictor.network.run(questions)
    for text, units, outputs in zip(TEXTS, questions, together, strict=True):
        (alone,) = predictor.network.run([units])
        for name, (expected,) in in_torch(network, predictor, [text]).items():
            np.testing.assert_allclose(alone[name], expected, atol=1e-3)
            if units:
                np.testing.assert_allclose(outputs[name][: len(expected)], expected, atol=1e-3)


def test_training_can_resume_from_the_saved_model(trained):
    folder, network = trained
    predictor = Predictor.load(folder)
    expected = in_torch(network, predictor, TEXTS[:1])["sentences"]
    for parameter in network.parameters():
        torch.nn.init.zeros_(parameter)
    resume(network, predictor.manifest, folder)
    resumed = in_torch(network, predictor, TEXTS[:1])["sentences"]
    np.testing.assert_allclose(resumed, expected, atol=1e-2)


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_it_trains_with_no_entities_or_topics(architecture, tiny_encoder, tmp_path):
    corpus = Corpus([Example("open hours", "faq/hours"), Example("lost card", "faq/card")])
    options = Options(architecture=architecture, encoder=tiny_encoder, epochs=1)
    train.train_model(corpus, options, tmp_path)
    assert Predictor.load(tmp_path).predict(["my lost card"])[0].entities == ()
