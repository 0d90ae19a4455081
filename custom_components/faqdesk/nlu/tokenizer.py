"""The pipeline's tokenizer."""

from __future__ import annotations

from typing import Any

from rasa.engine.graph import ExecutionContext
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.featurizers.featurizer import Featurizer
from rasa.nlu.tokenizers.tokenizer import Token, Tokenizer
from rasa.shared.nlu.constants import ENTITIES, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from faqdesk.nlu.errors import reported_by
from faqdesk.nlu.parse_data import RESTORED_TEXT
from faqdesk.nlu.project import language_in_config_file, training_language
from faqdesk_models.options import reject_unknown
from faqdesk_models.text.words import cut_spans, segmenter, split_words

_LANGUAGE_FILE = "language.txt"


class _Word(Token):
    def fingerprint(self) -> str:
        # Rasa's own hashes five fields apart, for every token of every example.
        return f"{self.start}:{self.end}"


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_TOKENIZER, is_trainable=True)
class MultilingualTokenizer(Tokenizer):
    """Splits text into words with the segmenter that suits the project's language."""

    def __init__(
        self,
        config: dict[str, Any],
        storage: ModelStorage,
        resource: Resource,
        context: ExecutionContext,
        language: str,
    ) -> None:
        super().__init__(config)
        self._storage = storage
        self._resource = resource
        self._language = language
        nodes = context.graph_schema.nodes.values()
        self._has_featurizers = any(issubclass(node.uses, Featurizer) for node in nodes)
        with reported_by("MultilingualTokenizer"):
            reject_unknown(config, self.get_default_config())
            segmenter(language, config["tokenizer"])

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {
            "tokenizer": "auto",
            "intent_tokenization_flag": False,
            "intent_split_symbol": "_",
            "token_pattern": None,
            "prefix_separator_symbol": None,
        }

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        return language_in_config_file()

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> MultilingualTokenizer:
        language = training_language(execution_context)
        return cls(config, model_storage, resource, execution_context, language)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> MultilingualTokenizer:
        with model_storage.read_from(resource) as folder:
            language = (folder / _LANGUAGE_FILE).read_text()
        return cls(config, model_storage, resource, execution_context, language)

    def train(self, training_data: TrainingData) -> Resource:
        """Save the language, which Rasa tells no component when it loads a model."""
        with self._storage.write_to(self._resource) as folder:
            (folder / _LANGUAGE_FILE).write_text(self._language)
        return self._resource

    def tokenize(self, message: Message, attribute: str) -> list[Token]:
        # Each question carries a copy of its answer, whose words only Rasa's featurizers read.
        if attribute != TEXT and not self._has_featurizers:
            return []
        text = message.get(attribute)
        restored = message.get(RESTORED_TEXT) if attribute == TEXT else None
        spans = split_words(text, self._language, self._config["tokenizer"], restored)
        if attribute == TEXT and message.get(ENTITIES):
            edges = {entity[edge] for entity in message.get(ENTITIES) for edge in ("start", "end")}
            spans = cut_spans(text, sorted(edges.union(*spans)))
        return self._apply_token_pattern([_Word(text[start:end], start) for start, end in spans])
