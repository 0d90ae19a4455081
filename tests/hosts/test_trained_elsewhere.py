"""A model from `python -m faqdesk_models train`, brought into a bot by `trained:`."""

import json
import shutil
from dataclasses import replace

import pytest
import torch
from rasa.shared.exceptions import InvalidConfigException

from faqdesk import SheetImporter
from faqdesk.evaluating.trained_bot import load_bot
from faqdesk.nlu.corpus import corpus_of
from faqdesk.scaffold.project import bundled_bots, write_project
from faqdesk_models.__main__ import main
from faqdesk_models.corpus import Example
from faqdesk_models.errors import FaqdeskError
from faqdesk_models.hosts.adopting import adopt
from faqdesk_models.hosts.training import read_corpus
from faqdesk_models.inference.predictor import Predictor
from faqdesk_models.options import Options
from tests.support import projects
from tests.support.small_bot import write_sheet

UNSEEN = ["when do I renew the engine oil", "where is the spare", "hello there", "qwrt zxcv"]
CUDA = pytest.param(
    "cuda", marks=pytest.mark.skipif(not torch.cuda.is_available(), reason="There is no GPU.")
)


def train_on_host(data, out, encoder, *more):
    main(["train", str(data), "--out", str(out), "--encoder", encoder, "--epochs", "1", *more])
    return out


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hosts")
    write_project(folder / "bot", "en", write_sheet(folder / "faqs.csv"))
    return folder / "bot"


@pytest.fixture(scope="module")
def corpus(project):
    return read_corpus([project / "data"], "en")


@pytest.fixture(scope="module")
def model(project, tiny_encoder):
    return train_on_host(project / "data", project.parent / "model", tiny_encoder)


@pytest.mark.parametrize("bot", ["car", "car_ko", "ictbot", "tourism"])
def test_a_host_reads_a_project_as_rasa_does(bot):
    data = bundled_bots()[bot] / "data"
    in_rasa = corpus_of(SheetImporter(training_data_paths=str(data)).get_nlu_data(), "en")
    assert replace(read_corpus([data], "en"), answers={}) == replace(in_rasa, answers={})


@pytest.mark.parametrize("device", ["cpu", CUDA])
def test_the_bot_gives_the_hosts_answers_and_follows_a_new_model(
    device, project, model, tiny_encoder, tmp_path
):
    bot = shutil.copytree(project, tmp_path / "bot")
    shutil.copytree(model, bot / "gpu")
    projects.set_classifier_options(bot, trained="gpu")
    earlier = load_bot(projects.train(bot)).predictor.predict(UNSEEN)
    assert earlier == Predictor.load(model).predict(UNSEEN)

    train_on_host(bot / "data", bot / "gpu", tiny_encoder, "--seed", "1", "--device", device)
    later = load_bot(projects.train(bot)).predictor.predict(UNSEEN)
    assert later == Predictor.load(bot / "gpu").predict(UNSEEN) != earlier

    with (bot / "data" / "more.csv").open("w") as sheet:
        sheet.write("id,question,answer\nhorn,Where is the horn?,On the wheel.\n")
    with pytest.raises(
        InvalidConfigException, match=r"horn\?' \(faq/horn\) is only in the project"
    ):
        projects.train(bot)


def test_a_model_of_the_sheet_alone_gains_the_small_talk_once(
    project, corpus, tiny_encoder, tmp_path
):
    of_sheet = train_on_host(project / "data" / "faqs.csv", tmp_path / "model", tiny_encoder)
    options = Options(trained=str(of_sheet))
    grown = adopt(corpus, options, tmp_path / "store")
    before, after = Predictor.load(of_sheet), Predictor.load(grown)
    assert set(before.manifest.labels) < set(after.manifest.labels) == set(corpus.labels)
    assert adopt(corpus, options, tmp_path / "store") == grown


@pytest.mark.parametrize(
    ("change", "message"),
    [
        # This is what a fold of Rasa's cross-validation looks like.
        (lambda c: {"examples": c.examples[1:]}, "is only in the model"),
        (lambda c: {"examples": [*c.examples, Example("yo", "greet")]}, "only in the project"),
        (
            lambda c: {"examples": [replace(c.examples[0], entities=()), *c.examples[1:]]},
            "has another topic or entities",
        ),
        (lambda c: {"lookups": {"part": ["horn"]}}, "lookup tables differ"),
        (lambda c: {"language": "vi"}, "--language vi"),
    ],
)
def test_a_model_that_does_not_fit_is_refused(change, message, corpus, model, tmp_path):
    with pytest.raises(FaqdeskError, match=message):
        adopt(replace(corpus, **change(corpus)), Options(trained=str(model)), tmp_path)


@pytest.mark.parametrize("name", ["learnt.json", "network.onnx", "manifest.json"])
def test_a_half_copied_model_is_refused(name, corpus, model, tmp_path):
    copy = shutil.copytree(model, tmp_path / "copy")
    (copy / name).write_bytes((model / name).read_bytes()[:100])
    with pytest.raises(FaqdeskError, match=name):
        adopt(corpus, Options(trained=str(copy)), tmp_path)


def test_a_failed_command_tells_why_and_loses_nothing(project, model, tiny_encoder):
    def files():
        return {path: path.stat().st_mtime for path in [*model.iterdir(), *project.iterdir()]}

    before = files()
    for data, out, encoder, message in [
        (project / "absent.csv", model, tiny_encoder, "There is no .*absent.csv"),
        (project / "config.yml", model, tiny_encoder, "There are no questions"),
        (project / "data", project, tiny_encoder, "holds other files"),
        (project / "data", project / "config.yml", tiny_encoder, "cannot go in"),
        (project / "data", model, "./absent", "encoder folder"),
    ]:
        with pytest.raises(SystemExit, match=message):
            train_on_host(data, out, encoder)
    assert files() == before


def test_the_benchmark_trains_a_model_that_also_answers_when_exported(capsys):
    main(["bench", "--faqs", "3", "--questions", "90", "--epochs", "2", "--device", "cpu"])
    figures = json.loads(capsys.readouterr().out)
    assert figures["top1"] > 60  # chance is 33
    assert figures["served_top1"] > 60
