"""Labels sentences with their acts: by the network, and by their structure where it is unsure."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from faqdesk_models.acts.conversations import Conversation, Utterance, network_inputs
from faqdesk_models.acts.structure import is_question
from faqdesk_models.errors import ArchiveError, OptionError
from faqdesk_models.inference.manifest import NETWORK, TOKENIZER
from faqdesk_models.sessions import open_session

ACTS = "acts.json"
QUESTION = "question"
STATEMENT = "statement"
UNSURE_BELOW = 0.5


class Act(NamedTuple):
    name: str
    asks: bool


class ExportedActs:
    def __init__(self, path: Path, tokenizer: Tokenizer) -> None:
        self._session = open_session(path)
        self._tokenizer = tokenizer

    def chances(self, conversation: Conversation) -> np.ndarray:
        """[sentences, acts]"""
        return self._session.run(None, network_inputs(conversation, self._tokenizer))[0]


class StructureTagger:
    """Stands in where no acts were labelled."""

    def __init__(self, language: str) -> None:
        self._language = language

    def tag(self, conversation: Conversation) -> list[Act]:
        asking = [is_question(one.text, self._language) for one in conversation]
        return [Act(QUESTION if asks else STATEMENT, asks) for asks in asking]


class ActTagger(StructureTagger):
    def __init__(self, folder: Path, language: str, unsure_below: float = UNSURE_BELOW) -> None:
        super().__init__(language)
        self._unsure_below = unsure_below
        try:
            saved = json.loads((folder / ACTS).read_bytes())
            self._acts = [Act(name, name in saved["questions"]) for name in saved["acts"]]
            tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
            self.network = ExportedActs(folder / NETWORK, tokenizer)
        except Exception as error:  # tokenizers and onnxruntime raise nothing narrower
            raise ArchiveError("The model of dialogue acts is damaged. Train it again.") from error
        self._asking = np.array([act.asks for act in self._acts])

    def tag(self, conversation: Conversation) -> list[Act]:
        if not conversation:
            return []
        rows = zip(conversation, self.network.chances(conversation), strict=True)
        return [self._choose(one.text, chances) for one, chances in rows]

    def _choose(self, text: str, chances: np.ndarray) -> Act:
        if chances.max() < self._unsure_below:
            chances = chances + (self._asking == is_question(text, self._language))
        return self._acts[chances.argmax()]


def find_question_acts(
    utterances: Sequence[Utterance], language: str, named: Sequence[str] | None
) -> list[str]:
    """Give the acts that the user named, or else those that mostly have a question's structure."""
    totals = Counter(one.act for one in utterances)
    if named is None:
        asking = Counter(one.act for one in utterances if is_question(one.text, language))
        return sorted(act for act in totals if 2 * asking[act] > totals[act])
    for act in map(str, named):
        if act not in totals:
            raise OptionError(
                f"'question_acts' names '{act}', but no sentence has that act. "
                f"The acts are: {', '.join(sorted(totals))}."
            )
    return list(map(str, named))
