import json
import shutil
from dataclasses import replace

import onnx
import pytest
import torch

from faqdesk_models.corpus import Corpus, Example
from faqdesk_models.errors import ArchiveError, DataError, EncoderError, OptionError
from faqdesk_models.inference.manifest import FILES, FORMAT_VERSION, MANIFEST, NETWORK
from faqdesk_models.inference.prediction import Outcome
from faqdesk_models.inference.predictor import Predictor
from faqdesk_models.networks.sbert import SbertEncoder
from faqdesk_models.options import Options
from faqdesk_models.training import export
from faqdesk_models.training.train import train_model
from faqdesk_models.training.trainer import batch_size
from tests.support.travel import TRAVEL


@pytest.fixture
def quick(tiny_encoder):
    return Options(encoder=tiny_encoder, epochs=1)


def test_the_seed_decides_the_model(quick, tmp_path):
    def trained(name, seed):
        train_model(TRAVEL, replace(quick, seed=seed), tmp_path / name)
        return [(tmp_path / name / file).read_bytes() for file in FILES]

    assert trained("first", 1) == trained("again", 1) != trained("other", 2)


def test_the_default_export_is_int8_and_keeps_its_accuracy(travel):
    assert travel.manifest.precision == "int8"
    assert travel.manifest.export_loss <= export.MAX_LOSS


def test_the_fused_export_ignores_padding(travel_model, travel):
    assert "QAttention" in {node.op_type for node in onnx.load(travel_model / NETWORK).graph.node}
    (alone,), (padded, _) = travel.predict(["bags"]), travel.predict(["bags", "is it late " * 9])
    assert alone.vector @ padded.vector > 0.98


def test_an_export_that_loses_too_much_keeps_more_precision(quick, tmp_path, monkeypatch):
    monkeypatch.setattr(export, "MAX_LOSS", -1.0)
    manifest = train_model(TRAVEL, quick, tmp_path)
    assert manifest.precision == "float"
    assert manifest.export_loss == pytest.approx(0, abs=1e-3)


def test_each_of_500_single_questions_gets_its_own_answer(quick, tmp_path):
    examples = [Example(f"What does error {n} mean?", f"faq/e{n}") for n in range(500)]
    train_model(Corpus(examples), quick, tmp_path)
    predictions = Predictor.load(tmp_path).predict([example.text for example in examples])
    assert [(p.outcome, p.best.name) for p in predictions] == [
        (Outcome.ANSWER, example.label) for example in examples
    ]


def test_a_single_faq_is_answered_and_the_rest_refused(tmp_path):
    train_model(Corpus([Example("When are you open?", "faq/hours")]), Options(), tmp_path)
    asked = ["when do you open", "how do I bake bread"]
    outcomes = [prediction.outcome for prediction in Predictor.load(tmp_path).predict(asked)]
    assert outcomes == [Outcome.ANSWER, Outcome.REFUSE]


@pytest.mark.parametrize(
    ("rows", "device", "size"),
    [(100, "cuda", 8), (11_000, "cuda", 32), (45_641, "cuda", 128), (45_641, "cpu", 32)],
)
def test_only_a_large_bot_on_a_gpu_takes_larger_batches(rows, device, size, tiny_encoder):
    assert batch_size(SbertEncoder(tiny_encoder, TRAVEL), rows, torch.device(device)) == size


@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA device")
def test_a_model_trained_on_cuda_answers_on_the_cpu(tmp_path):
    train_model(TRAVEL, Options(device="cuda"), tmp_path)
    (prediction,) = Predictor.load(tmp_path).predict(["how heavy may my luggage be"])
    assert prediction.best.name == "faq/baggage"


@pytest.mark.parametrize(
    ("corpus", "message"),
    [
        (Corpus([]), "no questions to train on"),
        (
            Corpus([Example("Open today?", "faq/a"), Example("open today", "faq/b")]),
            "both faq/a and faq/b",
        ),
        (Corpus([Example(" ", "faq/a")]), "faq/a has only blank questions"),
        (replace(TRAVEL, regexes={"flight": ["(oops"]}), "regex 'flight'"),
    ],
)
def test_bad_data_is_named_and_nothing_is_written(quick, tmp_path, corpus, message):
    with pytest.raises(DataError, match=message):
        train_model(corpus, quick, tmp_path / "model")
    assert not (tmp_path / "model").exists()


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"epoch": 3}, "Did you mean 'epochs'"),
        ({"epochs": True}, "a whole number"),
        ({"answer_threshold": 70}, "from 0 to 1"),
        ({"device": "gpu"}, "one of auto, cpu, cuda"),
    ],
)
def test_a_bad_option_is_named(given, message):
    with pytest.raises(OptionError, match=message):
        Options.parse(given)


@pytest.mark.parametrize("name", ["./missing", "{folder}"])
def test_an_encoder_folder_that_holds_none_is_named(name, tmp_path):
    with pytest.raises(EncoderError, match="encoder:"):
        train_model(TRAVEL, Options(encoder=name.format(folder=tmp_path)), tmp_path / "model")


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("damage", ["cut", "gone"])
def test_a_damaged_model_is_named(travel_model, tmp_path, name, damage):
    path = shutil.copytree(travel_model, tmp_path / "model") / name
    if damage == "cut":
        path.write_bytes(path.read_bytes()[:-100])
    else:
        path.unlink()
    with pytest.raises(ArchiveError, match=f"{name}.*train it again"):
        Predictor.load(path.parent)


def test_a_model_from_a_later_release_is_refused(tmp_path):
    (tmp_path / MANIFEST).write_text(json.dumps({"format_version": FORMAT_VERSION + 1}))
    with pytest.raises(ArchiveError, match="Upgrade faqdesk"):
        Predictor.load(tmp_path)
