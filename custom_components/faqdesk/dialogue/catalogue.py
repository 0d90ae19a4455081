"""What a channel may know of the loaded bot."""

from dataclasses import dataclass
from typing import TypeVar
from weakref import WeakKeyDictionary

from rasa.core.agent import Agent
from rasa.core.processor import MessageProcessor

from faqdesk.nlu.classifier import FAQClassifier
from faqdesk_models.corpus import FAQ_INTENT
from faqdesk_models.text.languages import base_language

Component = TypeVar("Component")


@dataclass(frozen=True, eq=False)
class Catalogue:
    language: str
    questions: dict[str, str]  # from `faq/<id>` to its main question


_catalogues: WeakKeyDictionary[MessageProcessor, Catalogue] = WeakKeyDictionary()


def classifier_of(agent: Agent) -> FAQClassifier | None:
    return component_of(agent, FAQClassifier)


def component_of(agent: Agent, kind: type[Component]) -> Component | None:
    # Rasa has no public way to reach a loaded component.
    nodes = agent.processor.graph_runner._instantiated_nodes.values()
    components = (node._component for node in nodes)
    return next((one for one in components if isinstance(one, kind)), None)


def catalogue_of(agent: Agent) -> Catalogue:
    """Give the same object until another model loads. It is empty while there is none."""
    processor = agent.processor
    if processor is None:
        return Catalogue("en", {})
    if processor not in _catalogues:
        classifier = classifier_of(agent)
        labelled = classifier.predictor.main_questions if classifier else {}
        faqs = {name: text for name, text in labelled.items() if name.startswith(f"{FAQ_INTENT}/")}
        _catalogues[processor] = Catalogue(base_language(processor.model_metadata.language), faqs)
    return _catalogues[processor]
