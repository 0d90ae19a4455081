"""All that the pages work with: the project's files, its database and the live model."""

import asyncio
import threading
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from rasa.core.agent import Agent

from faqdesk.dialogue.catalogue import classifier_of, component_of
from faqdesk.nlu.restorer import DiacriticRestorer
from faqdesk.questions.inbox import Group, Inbox
from faqdesk.questions.log import QuestionLog
from faqdesk.review.book import Book, Contents, Entry
from faqdesk.review.publishing.trainer import Trainer
from faqdesk.serving.running import RunningBot
from faqdesk_actions.hand_off.tickets import Tickets
from faqdesk_models.corpus import FAQ_INTENT, OUT_OF_SCOPE
from faqdesk_models.errors import FaqdeskError


@dataclass(frozen=True)
class Unpublished:
    new: list[Entry]
    changed: list[Entry]
    removed: list[str]  # their main questions

    def __len__(self) -> int:
        return len(self.new) + len(self.changed) + len(self.removed)


class Desk:
    loop: asyncio.AbstractEventLoop  # the server's, once it runs

    def __init__(self, bot: RunningBot) -> None:
        self.bot = bot
        self.book = Book(bot.project)
        self.log = QuestionLog(bot.database)
        self.tickets = Tickets(bot.database)
        self.trainer = Trainer(bot.project)
        self._inboxes: WeakKeyDictionary[Agent, Inbox] = WeakKeyDictionary()
        self._grouping = threading.Lock()

    def groups(self, contents: Contents) -> list[Group]:
        agent = self.bot.model.agent
        new = {entry.label: entry.questions for entry in self.unpublished(contents).new}
        with self._grouping:  # A second tab then finds the questions already read.
            if agent not in self._inboxes:
                self._inboxes[agent] = _inbox_of(agent)
            return list(self._inboxes[agent].groups(self.log.waiting(contents.labels), new))

    def unpublished(self, contents: Contents) -> Unpublished:
        """Compare the files with the live model, so that the owner's own edits count too."""
        learnt = learnt_by(self.bot.model.agent)
        new, changed = [], []
        for entry in contents.entries.values():
            known = learnt.get(entry.label)
            if known is None and entry.id != OUT_OF_SCOPE:
                new.append(entry)
            elif self._differs(entry, known or [], contents):
                changed.append(entry)
        gone = (label for label in learnt if label not in contents.by_label)
        removed = [learnt[label][0] for label in gone if label.startswith(f"{FAQ_INTENT}/")]
        return Unpublished(new, changed, removed)

    def answer_of(self, entry: Entry) -> str:
        """The page reads no answers from YAML, so for such an FAQ it shows the live one."""
        return self.live_text(f"utter_{entry.label}") if entry.fixed else entry.answer

    def live_text(self, response: str) -> str:
        """Give a response of the live model, as its first variant is written."""
        variants = self.bot.model.agent.domain.responses.get(response) or [{}]
        return str(variants[0].get("text", "")).replace("{{", "{").replace("}}", "}")

    def _differs(self, entry: Entry, learnt: list[str], contents: Contents) -> bool:
        if entry.answer and self.live_text(f"utter_{entry.label}") != entry.answer:
            return True
        in_yaml = contents.yaml_questions.get(entry.label, ())
        has_other_main = entry.id != OUT_OF_SCOPE and entry.title != learnt[0]
        return has_other_main or {*entry.questions, *in_yaml} != set(learnt)


def learnt_by(agent: Agent) -> dict[str, list[str]]:
    classifier = classifier_of(agent)
    if classifier is None:
        return {}
    manifest = classifier.predictor.manifest
    return dict(zip(manifest.labels, manifest.questions, strict=True))


def _inbox_of(agent: Agent) -> Inbox:
    classifier, restoring = classifier_of(agent), component_of(agent, DiacriticRestorer)
    if classifier is None:
        raise FaqdeskError("The inbox needs faqdesk.FAQClassifier in the pipeline of config.yml.")
    return Inbox(classifier.predictor, restoring.restorer if restoring else None, agent.model_name)
