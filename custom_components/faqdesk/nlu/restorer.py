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
from faqdesk_models.diacritics import Restorer
from faqdesk_models.diacritics.general import release_fingerprint
from faqdesk_models.errors import OptionError

_NAME = "DiacriticRestorer"


# Rasa passes training data only through tokenizers and featurizers.
@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_FEATURIZER, is_trainable=True)
class DiacriticRestorer(GraphComponent):
    """Gives each message a `restored_text`: its text with diacritics, at the same offsets."""

    def __init__(self, restorer: Restorer, storage: ModelStorage, resource: Resource) -> None:
        self._restorer = restorer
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
        with reported_by(_NAME):
            _reject_options(config)
            return cls(Restorer.general(), model_storage, resource)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> DiacriticRestorer:
        with reported_by(_NAME), model_storage.read_from(resource) as folder:
            _reject_options(config)
            return cls(Restorer.load(folder), model_storage, resource)

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        return release_fingerprint()

    def train(self, training_data: TrainingData) -> Resource:
        questions = [example.get(TEXT) for example in training_data.training_examples]
        answers = [
            one.get(TEXT) for variants in training_data.responses.values() for one in variants
        ]
        # Finetuning starts afresh too, or it would count the same texts twice.
        self._restorer = Restorer.general().adapted(
            text for text in questions + answers if isinstance(text, str)
        )
        with self._storage.write_to(self._resource) as folder:
            self._restorer.save(folder)
        return self._resource

    def process_training_data(self, training_data: TrainingData) -> TrainingData:
        for example in training_data.training_examples:
            if isinstance(text := example.get(TEXT), str):
                example.set(RESTORED_TEXT, self._restorer.restore_question(text))
        return training_data

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            if isinstance(text := message.get(TEXT), str):
                message.set(RESTORED_TEXT, self._restorer.restore(text), add_to_output=True)
        return messages


def _reject_options(config: dict[str, Any]) -> None:
    for name in config:
        # Rasa adds this one itself.
        if name != "finetuning_epoch_fraction":
            raise OptionError(f"Unknown option '{name}'. Remove it: this component has no options.")
