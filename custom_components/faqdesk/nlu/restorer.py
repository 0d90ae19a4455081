"""The pipeline's first step for Vietnamese."""

from __future__ import annotations

from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from faqdesk.nlu.errors import reported_by
from faqdesk.nlu.parse_data import RESTORED_TEXT
from faqdesk.nlu.project import own_options
from faqdesk_models.diacritics import Restorer
from faqdesk_models.diacritics.general import release_fingerprint
from faqdesk_models.diacritics.options import architecture_in
from faqdesk_models.diacritics.seq2seq.weights import seq2seq_fingerprint

_NAME = "DiacriticRestorer"


# Rasa passes training data only through tokenizers and featurizers.
@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_FEATURIZER, is_trainable=True)
class DiacriticRestorer(GraphComponent):
    """Gives each message a `restored_text`: its text with diacritics, at the same offsets."""

    restorer: Restorer

    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        with reported_by(_NAME):
            self._architecture = architecture_in(own_options(config))
        self._storage = storage
        self._resource = resource

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> DiacriticRestorer:
        component = cls(config, model_storage, resource)
        with reported_by(_NAME):
            component.restorer = Restorer.general(component._architecture)
        return component

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> DiacriticRestorer:
        component = cls(config, model_storage, resource)
        with reported_by(_NAME), model_storage.read_from(resource) as folder:
            component.restorer = Restorer.load(folder)
        return component

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        return release_fingerprint() + seq2seq_fingerprint()

    def train(self, training_data: TrainingData) -> Resource:
        questions = [example.get(TEXT) for example in training_data.training_examples]
        answers = [
            one.get(TEXT) for variants in training_data.responses.values() for one in variants
        ]
        # Finetuning starts afresh too, or it would count the same texts twice.
        self.restorer = Restorer.general(self._architecture).adapted(
            text for text in questions + answers if isinstance(text, str)
        )
        with self._storage.write_to(self._resource) as folder:
            self.restorer.save(folder)
        return self._resource

    def process_training_data(self, training_data: TrainingData) -> TrainingData:
        for example in training_data.training_examples:
            if isinstance(text := example.get(TEXT), str):
                example.set(RESTORED_TEXT, self.restorer.restore_question(text))
        return training_data

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            if isinstance(text := message.get(TEXT), str):
                message.set(RESTORED_TEXT, self.restorer.restore(text), add_to_output=True)
        return messages
