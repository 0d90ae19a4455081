"""The one component that replaces DIETClassifier, ResponseSelector and FallbackClassifier."""

from __future__ import annotations

import shutil
import tempfile
from dataclasses import asdict
from pathlib import Path
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.nlu.extractors.extractor import EntityExtractorMixin
from rasa.shared.nlu.constants import ENTITIES, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from faqdesk.nlu.commands import RetrievalCommands
from faqdesk.nlu.corpus import corpus_of, require_answers
from faqdesk.nlu.detector import require_detector_first
from faqdesk.nlu.errors import reported_by
from faqdesk.nlu.false_alarms import silence_false_alarms
from faqdesk.nlu.parse_data import READING, RESTORED_TEXT, ParseWriter
from faqdesk.nlu.project import (
    EPOCH_FRACTION,
    dialogues_use,
    language_in_config_file,
    own_options,
    store_folder,
    training_language,
)
from faqdesk_models.acts.answering import Reply, answer
from faqdesk_models.corpus import OUT_OF_SCOPE, Corpus
from faqdesk_models.errors import OptionError
from faqdesk_models.hosts.adopting import adopt
from faqdesk_models.inference.manifest import FILES
from faqdesk_models.inference.predictor import Predictor
from faqdesk_models.options import Options
from faqdesk_models.training.answers import index_answers
from faqdesk_models.training.checks import check_corpus
from faqdesk_models.training.store import source_fingerprint, train_or_reuse

silence_false_alarms()


@DefaultV1Recipe.register(
    [
        DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER,
        DefaultV1Recipe.ComponentType.ENTITY_EXTRACTOR,
    ],
    is_trainable=True,
)
class FAQClassifier(GraphComponent, IntentClassifier, EntityExtractorMixin):
    """Finds a message's FAQ or intent, its topic and its entities, or decides not to answer."""

    predictor: Predictor

    def __init__(
        self,
        config: dict[str, Any],
        storage: ModelStorage,
        resource: Resource,
        context: ExecutionContext,
    ) -> None:
        self._options = _options(config)
        self._epoch_fraction = config.get(EPOCH_FRACTION, 1.0)
        self._storage = storage
        self._resource = resource
        self._context = context

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return asdict(Options())

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str:
        # For a cached node, Rasa passes a config that holds none of the options.
        folders = config.get("encoder"), config.get("trained")
        return source_fingerprint(*folders) + language_in_config_file()

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> FAQClassifier:
        require_detector_first(execution_context)  # before the long training
        return cls(config, model_storage, resource, execution_context)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> FAQClassifier:
        classifier = cls(config, model_storage, resource, execution_context)
        if not execution_context.is_finetuning:
            classifier._prepare_to_answer()
        return classifier

    def train(self, training_data: TrainingData) -> Resource:
        with reported_by("FAQClassifier"):
            corpus = corpus_of(training_data, training_language(self._context))
            check_corpus(corpus)
            require_answers(corpus, training_data)
            if self._context.is_finetuning:
                self._finetune(corpus)
            else:
                obtain = adopt if self._options.trained else train_or_reuse
                self._keep(obtain(corpus, self._options, store_folder("faqdesk")), corpus)
        return self._resource

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            text = message.get(TEXT) or ""
            keys = self._writer.keys(text, self._reply(text, message))
            keys[ENTITIES] = message.get(ENTITIES, []) + keys[ENTITIES]
            keys[TEXT] = text  # Rasa's next step fails on a null message
            for key, value in keys.items():
                message.set(key, value, add_to_output=True)
        return [self._commands.hide_from_rasa(message) for message in messages]

    def _reply(self, text: str, message: Message) -> Reply:
        restored, reading = message.get(RESTORED_TEXT), message.get(READING)
        if reading and not self._commands.is_command(text):
            return answer(self.predictor, text, restored, reading)
        (prediction,) = self.predictor.predict([text], [restored])
        return Reply(self._commands.resolve(text, prediction))

    def _prepare_to_answer(self) -> None:
        with reported_by("FAQClassifier"), self._storage.read_from(self._resource) as folder:
            self.predictor = Predictor.load(folder, self._options)
        keeps_out_of_scope = dialogues_use(OUT_OF_SCOPE, self._storage, self._context)
        self._writer = ParseWriter(self.predictor.main_questions, keeps_out_of_scope)
        self._commands = RetrievalCommands(self.predictor.manifest.labels)

    def _finetune(self, corpus: Corpus) -> None:
        if self._options.trained:
            raise OptionError(
                "`trained:` and --finetune each name a model to start from. Drop one."
            )
        # Imported late, so that serving never loads torch.
        from faqdesk_models.training.train import Start, train_model

        with tempfile.TemporaryDirectory() as scratch:
            with self._storage.read_from(self._resource) as saved:
                start = Start(saved, epoch_fraction=self._epoch_fraction)
                train_model(corpus, self._options, Path(scratch), start)
            self._keep(Path(scratch), corpus)

    def _keep(self, model: Path, corpus: Corpus) -> None:
        with self._storage.write_to(self._resource) as folder:
            for name in FILES:
                shutil.copyfile(model / name, folder / name)
            index_answers(folder, corpus.answers)


def _options(config: dict[str, Any]) -> Options:
    with reported_by("FAQClassifier"):
        return Options.parse(own_options(config))
