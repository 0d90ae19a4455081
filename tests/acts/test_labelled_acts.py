import re
import subprocess
import sys

import numpy as np
import pytest
import torch
import yaml
from rasa.shared.exceptions import RasaException

from faqdesk_models.acts import training
from faqdesk_models.acts.conversations import Utterance
from faqdesk_models.acts.labelled import read_conversations
from faqdesk_models.acts.options import ActOptions
from faqdesk_models.acts.tagger import ActTagger
from faqdesk_models.errors import ArchiveError, FaqdeskError
from tests.support import projects, rasa

pytestmark = pytest.mark.filterwarnings("ignore:You have defined")

# "Yes." has two acts, which only the sentence before it tells apart.
SHEET = """conversation,text,act
1,Is the car new?,query
1,Yes.,answer
2,The seats are too hard.,complaint
2,Yes.,agreement
,Where is the jack?,query
,The radio is broken.,complaint
"""


@pytest.fixture(scope="module")
def trained(tmp_path_factory, tiny_encoder):
    """The saved model, its conversations, and the torch network that it was exported from."""
    folder = tmp_path_factory.mktemp("acts")
    (folder / "acts.csv").write_text(SHEET)
    conversations = read_conversations(folder / "acts.csv")
    options = ActOptions(encoder=tiny_encoder, epochs=30, precision="float")
    networks, export = [], training.export
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(training, "export", lambda *a: networks.append(a[0]) or export(*a))
        training.train_acts(conversations, "en", options, folder)
    return folder, conversations, networks[0]


def test_it_learns_acts_that_depend_on_the_conversation(trained):
    folder, conversations, _ = trained
    tagger = ActTagger(folder, "en")
    for conversation in conversations:
        expected = [(one.act, one.act == "query") for one in conversation]
        assert tagger.tag(conversation) == expected


@pytest.mark.parametrize("texts", [["ok"], ["a", "Is it " + "very " * 40 + "old?", "no", "👍"] * 9])
def test_the_export_agrees_with_torch_at_any_length(trained, texts):
    folder, _, network = trained
    conversation = [Utterance(text, speaker=str(len(text) % 2)) for text in texts]
    with torch.no_grad():
        expected = network(training._tensors(conversation, network))["acts"].numpy()
    chances = ActTagger(folder, "en").network.chances(conversation)
    np.testing.assert_allclose(chances, expected, atol=1e-4)


def test_structure_decides_where_the_network_is_unsure(trained):
    said = [Utterance("The radio is broken.?")]  # The tiny encoder reads all marks alike.
    folder = trained[0]
    assert ActTagger(folder, "en", unsure_below=0).tag(said)[0].name == "complaint"
    assert ActTagger(folder, "en", unsure_below=1.1).tag(said)[0].name == "query"


def test_tagging_needs_no_torch(trained):
    script = (
        "import pathlib, sys, faqdesk_models.acts.answering, faqdesk_models.acts.store as store;"
        "store.ActTagger(pathlib.Path(sys.argv[1]), 'en'); sys.exit('torch' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, trained[0]], check=True)


def test_a_missing_model_is_a_clear_error(tmp_path):
    with pytest.raises(ArchiveError, match="Train it again"):
        ActTagger(tmp_path, "en")


@pytest.mark.parametrize(
    ("sheet", "options", "message"),
    [
        ("sentence,label\nHi,greeting\n", {}, "needs the columns text and act, but has sentence"),
        ("text,act\nHi,greeting\nWhy?,\n", {}, "row 3: Its act is blank"),
        ("text,act\nHi,greeting\nWhy?,query\nWell, no,answer\n", {}, "row 4: It has more cells"),
        ("text,act\nHi,greeting\n", {}, "fewer than two different acts"),
        ("", {}, "fewer than two different acts"),
        (None, {}, "cannot be opened"),
        (SHEET, {"question_acts": ["querry"]}, "names 'querry', but no sentence has that act"),
        (SHEET, {"question_acts": "query"}, "must be a list of acts"),
        (SHEET, {"layer": 2}, "Did you mean 'layers'"),
        (SHEET, {"epochs": -1}, "must be a whole number"),
    ],
)
def test_bad_input_names_its_cause(tmp_path, sheet, options, message):
    path = tmp_path / "acts.csv"
    if sheet is not None:
        path.write_text(sheet)
    with pytest.raises(FaqdeskError, match=re.escape(message)):
        training.train_acts(read_conversations(path), "en", ActOptions.parse(options), tmp_path)


def change_pipeline(project, change):
    config = yaml.safe_load((project / "config.yml").read_bytes())
    change(config["pipeline"])
    (project / "config.yml").write_text(yaml.safe_dump(config))


def test_rasa_trains_the_acts_once_and_serves_them(small_bot_copy, tiny_encoder):
    project = small_bot_copy
    (project / "acts.csv").write_text(SHEET)
    options = {"acts": "acts.csv", "encoder": tiny_encoder, "epochs": 30}
    change_pipeline(project, lambda steps: steps[-2].update(options))
    projects.train(project)
    (network,) = project.glob(".rasa/faqdesk_acts/*/network.onnx")
    written = network.stat().st_mtime_ns

    sheet = project / "data" / "faqs.csv"
    sheet.write_text(sheet.read_text().replace("Under the boot floor.", "In the boot."))
    projects.train(project)
    assert network.stat().st_mtime_ns == written
    parsed = rasa.parse(rasa.load_agent(project), "Is the car new? Yes.")
    assert [sentence["act"] for sentence in parsed["sentences"]] == ["query", "answer"]


def test_a_detector_after_the_classifier_is_an_error(small_bot_copy):
    change_pipeline(small_bot_copy, lambda steps: steps.append(steps.pop(-2)))
    with pytest.raises(RasaException, match="Move it above"):
        projects.train(small_bot_copy, force_training=True)
    with pytest.raises(RasaException, match="Move it above"):
        projects.train(small_bot_copy)
        rasa.load_agent(small_bot_copy)
