"""The step that lets the classifier answer a message sentence by sentence."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.nlu.constants import TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from faqdesk.nlu.errors import reported_by
from faqdesk.nlu.parse_data import READING, SENTENCES, sentences_key
from faqdesk.nlu.project import (
    language_in_config_file,
    own_options,
    store_folder,
    training_language,
)
from faqdesk_models.acts.detector import Detector
from faqdesk_models.acts.options import ActOptions
from faqdesk_models.acts.store import acts_fingerprint, save_detector
from faqdesk_models.errors import OptionError

_NAME = "QuestionDetector"


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class QuestionDetector(GraphComponent):
    """Cuts a message into sentences, and gives each its dialogue act."""

    _detector: Detector

    def __init__(
        self,
        config: dict[str, Any],
        storage: ModelStorage,
        resource: Resource,
        context: ExecutionContext,
    ) -> None:
        with reported_by(_NAME):
            self._options = ActOptions.parse(own_options(config))
        self._storage = storage
        self._resource = resource
        self._context = context

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return asdict(ActOptions())

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        learnt = acts_fingerprint(config.get("acts"), config.get("encoder"))
        return learnt + language_in_config_file()

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> QuestionDetector:
        return cls(config, model_storage, resource, execution_context)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> QuestionDetector:
        # Training misses this where Rasa takes both components from its cache.
        require_detector_first(execution_context)
        component = cls(config, model_storage, resource, execution_context)
        if not execution_context.is_finetuning:
            with reported_by(_NAME), model_storage.read_from(resource) as folder:
                component._detector = Detector.load(folder, component._options)
        return component

    def train(self, training_data: TrainingData) -> Resource:
        language = training_language(self._context)
        with reported_by(_NAME), self._storage.write_to(self._resource) as folder:
            save_detector(folder, language, self._options, store_folder("faqdesk_acts"))
        return self._resource

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            reading = self._detector.read(message.get(TEXT) or "")
            message.set(READING, reading)
            message.set(SENTENCES, sentences_key(reading), add_to_output=True)
        return messages


def require_detector_first(context: ExecutionContext) -> None:
    steps = [node.uses.__name__ for node in context.graph_schema.nodes.values()]
    with reported_by(_NAME):
        if "FAQClassifier" in steps and _NAME in steps[steps.index("FAQClassifier") :]:
            raise OptionError("It comes after FAQClassifier in the pipeline. Move it above.")
