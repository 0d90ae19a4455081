"""What Rasa's own commands make of `faqdesk export`'s output."""

import json
import re
import shutil

import pytest
import yaml

from tests.support import rasa
from tests.support.projects import train
from tests.support.small_bot import ANSWERS, FAQS

STORED = {
    re.sub(r"\[(.*?)\]\(\w+\)", r"\1", question): faq_id
    for faq_id, _, questions, _ in FAQS
    for question in questions
}


@pytest.mark.filterwarnings("ignore:(?s).*((part of|defined in) the domain|You have defined)")
def test_it_trains_the_same_bot_without_the_importer(small_bot_copy, small_agent):
    project = small_bot_copy
    (project / "data" / "faqs.yml").write_text(rasa.run("faqdesk", "export", cwd=project).stdout)
    (project / "data" / "faqs.csv").unlink()
    config = yaml.safe_load((project / "config.yml").read_bytes())
    del config["importers"]
    (project / "config.yml").write_text(yaml.safe_dump(config))
    for made in ("models", ".rasa/cache"):
        shutil.rmtree(project / made)
    train(project)

    agent = rasa.load_agent(project)
    for text in ("oil?", "my phone will not pair by Bluetooth", "qwrt zxcv", "hello"):
        assert rasa.parse(agent, text) == rasa.parse(small_agent, text)
    for question, faq_id in STORED.items():
        assert "\n\n".join(r["text"] for r in rasa.replies(agent, question)) == ANSWERS[faq_id]


def test_rasa_cross_validates_every_example_and_trains_on_no_test_row(quick_project):
    project = quick_project(FAQS)
    (project / "all.yml").write_text(rasa.run("faqdesk", "export", cwd=project).stdout)
    arguments = "--nlu all.yml --cross-validation --folds 2 --no-plot --successes"
    rasa.run("rasa", "test", "nlu", *arguments.split(), cwd=project)

    files = (project / "results").glob("response_selection_[es]*.json")
    scored = [row for file in files for row in json.loads(file.read_bytes())]
    assert sorted(row["text"] for row in scored) == sorted(STORED)
    # The sheet is still in data/, and a question that was trained on gets a confidence of 1.
    assert all(0 < row["intent_response_key_prediction"]["confidence"] < 1 for row in scored)
