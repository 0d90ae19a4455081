"""One set of FAQs as a faqdesk bot and as a stock Rasa bot, and what visitors ask them."""

import random
import shutil
from collections.abc import Sequence
from pathlib import Path

import yaml

from benchmarks import projects
from benchmarks.datasets import Split
from benchmarks.race.stock import write_diet
from benchmarks.race.workers.protocol import faq_id
from faqdesk.scaffold.project import write_project
from faqdesk_models.corpus import Example

MESSAGES_A_CONVERSATION = 5
# The limit is still counted, but a visitor who never pauses must not reach it.
UNLIMITED = {"FAQDESK_WEB_RATE_LIMIT": "1000000/minute"}


def faqdesk_bot(split: Split, runs: Path) -> Path:
    """Give what `faqdesk init` makes, trained, with the REST channel open too."""
    folder = runs / "load" / "faqdesk"
    if not _is_trained(folder):
        sheet = folder.with_name("faqs.csv")
        projects.write_sheet(split, sheet)
        write_project(folder, split.language, sheet)
        with (folder / "credentials.yml").open("a") as credentials:
            credentials.write("rest:\n")
        _train(folder)
    return folder


def stock_bot(split: Split, runs: Path) -> Path:
    """Give DIET with Rasa's default policies. A turn takes as long after one epoch as after 100."""
    folder = runs / "load" / "stock"
    if _is_trained(folder):
        return folder
    write_diet(split, folder, seed=0, shortened=True)
    config = yaml.safe_load((folder / "config.yml").read_bytes())
    next(step for step in config["pipeline"] if step["name"] == "DIETClassifier")["epochs"] = 1
    config["policies"] = [
        {"name": "MemoizationPolicy"},
        {"name": "RulePolicy"},
        {"name": "UnexpecTEDIntentPolicy", "max_history": 5, "epochs": 1},
        {"name": "TEDPolicy", "max_history": 5, "epochs": 1, "constrain_similarities": True},
    ]
    answers = {faq_id(label): answer for label, answer in projects.answers_of(split).items()}
    answers["nlu_fallback"] = "Sorry?"
    turns = [[{"intent": intent}, {"action": f"utter_{intent}"}] for intent in answers]
    responses = {f"utter_{intent}": [{"text": answer}] for intent, answer in answers.items()}
    dialogue = {
        "rules": [{"rule": str(number), "steps": turn} for number, turn in enumerate(turns)],
        # As many as `faqdesk init` writes. The two networks learn from stories only.
        "stories": [{"story": str(at), "steps": turns[at] + turns[at + 1]} for at in range(3)],
    }
    for name, content in {
        "config.yml": config,
        "domain.yml": {"version": "3.1", "intents": list(answers), "responses": responses},
        "data/dialogue.yml": {"version": "3.1"} | dialogue,
        "credentials.yml": {"rest": None},
    }.items():
        (folder / name).write_text(yaml.safe_dump(content))
    _train(folder)
    return folder


def conversations(examples: Sequence[Example], count: int = 400) -> list[list[str]]:
    draw = random.Random(0)
    texts = [example.text for example in examples]
    return [draw.sample(texts, MESSAGES_A_CONVERSATION) for _ in range(count)]


def _is_trained(folder: Path) -> bool:
    """If it is not, leave an empty folder."""
    if any(folder.glob("models/*.tar.gz")):
        return True
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return False


def _train(folder: Path) -> None:
    projects.measure([projects.BIN / "rasa", "train"], folder, folder / "train.log")
