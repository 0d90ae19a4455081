"""Finds a message's sentences and their acts."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from faqdesk_models.acts.conversations import Utterance
from faqdesk_models.acts.options import ActOptions
from faqdesk_models.acts.sentences import Span, split_sentences
from faqdesk_models.acts.tagger import Act, ActTagger, StructureTagger
from faqdesk_models.errors import ArchiveError

LANGUAGE = "language.txt"


class Sentence(NamedTuple):
    span: Span
    act: Act


class Reading(NamedTuple):
    sentences: list[Sentence]
    small_talk: Collection[str]  # the intents that need no reply beside a question

    def is_small_talk(self, label: str) -> bool:
        return label in self.small_talk or label.partition("/")[0] in self.small_talk


class Detector:
    def __init__(self, tagger: StructureTagger, small_talk: Collection[str]) -> None:
        self._tagger = tagger
        self._small_talk = small_talk

    @classmethod
    def load(cls, folder: Path, options: ActOptions) -> "Detector":
        try:
            language = (folder / LANGUAGE).read_text()
        except OSError as error:
            raise ArchiveError(f"The model cannot be read: {error}. Train it again.") from error
        tagger = ActTagger(folder, language) if options.acts else StructureTagger(language)
        return cls(tagger, options.small_talk)

    def read(self, text: str) -> Reading:
        spans = split_sentences(text)
        acts = self._tagger.tag([Utterance(span.of(text)) for span in spans])
        return Reading(list(map(Sentence, spans, acts)), self._small_talk)
