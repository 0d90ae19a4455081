"""Answers questions from a saved model."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from faqdesk_models.corpus import Entity
from faqdesk_models.inference.confidence import Confidence
from faqdesk_models.inference.decision import decide
from faqdesk_models.inference.exact import StoredQuestions
from faqdesk_models.inference.features import Arrays, Featurizer
from faqdesk_models.inference.index import FaqIndex
from faqdesk_models.inference.manifest import INDEX, NETWORK, TOKENIZER, Manifest
from faqdesk_models.inference.prediction import Choice, Prediction
from faqdesk_models.inference.reranking import RerankingIndex
from faqdesk_models.inference.runtime import ExportedNetwork
from faqdesk_models.inference.tags import EntityDecoder
from faqdesk_models.inference.terms import SharedTerms
from faqdesk_models.options import Options
from faqdesk_models.text.units import Unit


class Predictor:
    def __init__(self, folder: Path, options: Options) -> None:
        self.options = options
        self.manifest = manifest = Manifest.load(folder)
        self.featurizer = Featurizer(Tokenizer.from_file(str(folder / TOKENIZER)), manifest)
        self.network = ExportedNetwork(folder / NETWORK, self.featurizer)
        arrays = load_file(folder / INDEX)
        index = RerankingIndex if manifest.architecture == "siamese" else FaqIndex
        self.index = index(arrays, manifest)
        self._confidence = Confidence(manifest.confidence_weights, manifest.language)
        self._stored = StoredQuestions(manifest)
        self._terms = SharedTerms(dict(zip(manifest.labels, manifest.questions, strict=True)))
        self._entities = None
        if manifest.entity_kinds:
            self._entities = EntityDecoder(manifest.entity_kinds, manifest.synonyms, arrays)

    @classmethod
    def load(cls, folder: str | Path, options: Options | None = None) -> "Predictor":
        """Read the whole model into memory. Of `options`, only the thresholds apply."""
        return cls(Path(folder), options or Options())

    @cached_property
    def main_questions(self) -> dict[str, str]:
        """The question to show for each label."""
        labelled = zip(self.manifest.labels, self.manifest.questions, strict=True)
        return {label: questions[0] for label, questions in labelled}

    def predict(
        self, texts: Sequence[str], restored: Sequence[str | None] | None = None
    ) -> list[Prediction]:
        """`restored` holds each text with its diacritics; entities always slice `texts`."""
        pairs = zip(texts, restored or [None] * len(texts), strict=True)
        questions = [self.featurizer.read(text, marked) for text, marked in pairs]
        outputs = self.network.run(questions)
        return [self._predict(*row) for row in zip(texts, questions, outputs, strict=True)]

    def _predict(self, text: str, units: list[Unit], outputs: Arrays) -> Prediction:
        ranking = self._rank(text, units, outputs["sentences"])
        outcome, suggestions = decide(ranking, self.options)
        topic = None
        if "topics" in outputs:
            likeliest = outputs["topics"].argmax()
            topic = Choice(self.manifest.topics[likeliest], float(outputs["topics"][likeliest]))
        entities: tuple[Entity, ...] = ()
        if self._entities and units:
            entities = self._entities.decode(units, outputs["emissions"])
        return Prediction(outcome, ranking, suggestions, topic, entities, outputs["sentences"])

    def _rank(self, text: str, units: list[Unit], sentence: np.ndarray) -> tuple[Choice, ...]:
        manifest, matches = self.manifest, self.index.search(sentence, units)
        chances = self._confidence.chances(matches)
        names = [manifest.labels[label] for label in matches.labels.tolist()]
        ranking = tuple(sorted(map(Choice, names, chances.tolist()), key=lambda c: -c.confidence))
        stored = self._stored.label_of(text)
        has_words = any(character.isalnum() for unit in units for character in unit.word)
        if stored is None and has_words:
            return self._terms.even_out(units, ranking)
        certain = {} if stored is None else {manifest.labels[stored]: 1.0}
        ordered = dict.fromkeys([*certain, *(choice.name for choice in ranking)])
        return tuple(Choice(name, certain.get(name, 0.0)) for name in ordered)
