import json
import subprocess
import sys
import tarfile
from pathlib import Path

from rasa.model_training import train_nlu

from tests.support import projects, rasa
from tests.support.small_bot import ANSWERS, FAQS, write_sheet

TEST_QUESTIONS = """version: "3.1"
nlu:
  - intent: faq/spare_wheel
    examples: |
      - where do you keep the [spare wheel](part)
      - is there a [spare tyre](part)
  - intent: greet
    examples: |
      - hello there
"""
WIPERS = ("wipers", "Maintenance", ["How do I replace the wipers?", "Streaky screen"], "Lift them.")


def report(project, name):
    return json.loads((project / "results" / f"{name}_report.json").read_bytes())


def test_training_shows_progress_and_raises_no_false_alarm(small_bot):
    log = (small_bot.parent / "train.log").read_text()
    assert "Training the FAQ model: 100%" in log
    assert "UserWarning" not in log


def test_the_archive_holds_no_pickle(small_bot):
    with tarfile.open(next((small_bot / "models").iterdir())) as archive:
        suffixes = {Path(member.name).suffix for member in archive if member.isfile()}
    assert suffixes == {".json", ".onnx", ".safetensors", ".txt", ".yml"}


def test_answering_needs_neither_torch_nor_the_hub(small_bot, tmp_path):
    script = (
        "import sys, pathlib, faqdesk.serving.server, faqdesk.channels.web\n"
        "from tests.support import rasa\n"
        "print(rasa.replies(rasa.load_agent(pathlib.Path(sys.argv[1])), 'where is the spare'))\n"
        "print('loaded:', {'torch', 'transformers', 'spacy', 'pyvi'} & set(sys.modules))"
    )
    offline = {"HF_HOME": str(tmp_path), "HF_HUB_OFFLINE": "1"}
    root = Path(__file__).parents[2]
    output = rasa.run("python", "-c", script, small_bot, cwd=root, env=offline).stdout
    assert ANSWERS["spare_wheel"] in output
    assert "loaded: set()" in output


def test_rasa_data_validate(small_bot_copy):
    rasa.run("rasa", "data", "validate", "--fail-on-warnings", cwd=small_bot_copy)


def test_rasa_test_scores_every_question_and_story(small_bot_copy):
    (small_bot_copy / "tests" / "test_nlu.yml").write_text(TEST_QUESTIONS)
    rasa.run("rasa", "test", "--nlu", "tests/test_nlu.yml", "--no-plot", cwd=small_bot_copy)
    assert report(small_bot_copy, "intent")["macro avg"]["support"] == 3
    assert report(small_bot_copy, "intent")["accuracy"] == 1
    assert report(small_bot_copy, "FAQClassifier")["part"]["support"] == 4
    written = (small_bot_copy / "tests" / "test_stories.yml").read_text().count("- story:")
    stories = report(small_bot_copy, "story")["conversation_accuracy"]
    assert stories["correct"] == stories["total"] == written > 0


def test_rasa_shell(small_bot_copy):
    command = [Path(sys.executable).with_name("rasa"), "shell", "-i", "127.0.0.1"]
    shell = subprocess.run(
        [*command, "--port", str(rasa.free_port())],
        cwd=small_bot_copy,
        input="Where is the spare wheel?\n/stop\n",
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert ANSWERS["spare_wheel"] in shell.stdout


def test_editing_an_answer_trains_no_network(small_bot_copy):
    edited = [(*faq[:3], "In the boot." if faq[0] == "spare_wheel" else faq[3]) for faq in FAQS]
    write_sheet(small_bot_copy / "data" / "faqs.csv", edited)
    assert "Training the FAQ model" not in rasa.run("rasa", "train", cwd=small_bot_copy).stdout
    (reply,) = rasa.replies(rasa.load_agent(small_bot_copy), "Where is the spare wheel?")
    assert reply["text"] == "In the boot."


def test_editing_a_rule_reuses_rasas_cached_classifier(small_bot_copy):
    rules = small_bot_copy / "data" / "rules.yml"
    rules.write_text(rules.read_text().replace("action: utter_goodbye", "action: utter_thanks"))
    (small_bot_copy / "data" / "stories.yml").unlink()
    projects.train(small_bot_copy)
    agent = rasa.load_agent(small_bot_copy)
    assert rasa.replies(agent, "bye")[0]["text"] == rasa.replies(agent, "thanks")[0]["text"]


def test_rasa_train_nlu_finetunes_with_a_new_faq(small_bot_copy, monkeypatch):
    monkeypatch.chdir(small_bot_copy)
    assert train_nlu("config.yml", "data", "models")
    write_sheet(small_bot_copy / "data" / "faqs.csv", [*FAQS, WIPERS])
    rasa.run("rasa", "train", "nlu", "--finetune", "--epoch-fraction", "0.3", cwd=small_bot_copy)
    agent = rasa.load_agent(small_bot_copy)
    for text, faq in [("fitting new wiper blades", "wipers"), ("dead battery", "flat_battery")]:
        selected = rasa.parse(agent, text)["response_selector"]["faq"]["response"]
        assert selected["intent_response_key"] == f"faq/{faq}"


def test_rasa_train_finetunes_the_whole_bot(small_bot_copy):
    earlier = next((small_bot_copy / "models").iterdir())
    reworded = [(i, topic, [*asked, f"about {i}"], answer) for i, topic, asked, answer in FAQS]
    write_sheet(small_bot_copy / "data" / "faqs.csv", reworded)
    projects.train(small_bot_copy, model_to_finetune=str(earlier), finetuning_epoch_fraction=0.2)
    intent = rasa.parse(rasa.load_agent(small_bot_copy), "about oil_level")["intent"]
    assert (intent["full_retrieval_intent_name"], intent["confidence"]) == ("faq/oil_level", 1)
