"""The importer that adds a project's sheets to its YAML."""

import copy
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from rasa.shared.core.domain import Domain
from rasa.shared.core.training_data.structures import StoryGraph
from rasa.shared.exceptions import RasaException
from rasa.shared.importers.rasa import RasaFileImporter
from rasa.shared.importers.utils import story_graph_from_paths
from rasa.shared.nlu.training_data.synonyms_parser import add_synonyms_from_entities
from rasa.shared.nlu.training_data.training_data import TrainingData

from faqdesk.importing.domain import add_to_domain
from faqdesk.importing.garbage import collect_less_often
from faqdesk.importing.messages import SheetMessage, message_of
from faqdesk.importing.responses import responses_of
from faqdesk_models.corpus import FAQ_INTENT
from faqdesk_models.errors import DataError
from faqdesk_models.sheets.project_data import read_project_data


class InvalidFaqData(RasaException):
    """Rasa prints its own kind of exception without a traceback."""


class SheetImporter(RasaFileImporter):
    """Reads what Rasa's importer reads, and each CSV, TSV and XLSX file beside it."""

    def __init__(
        self,
        config_file: str | None = None,
        domain_path: str | None = None,
        training_data_paths: Sequence[str] | str | None = None,
    ) -> None:
        collect_less_often()
        given = (
            [training_data_paths] if isinstance(training_data_paths, str) else training_data_paths
        )
        # Only these paths, never data/ by default: cross-validation passes one fold's file here.
        paths = [str(path) for path in given or () if path]
        data = read_project_data(paths, domain_path)
        try:
            data.problems.raise_errors()
        except DataError as error:
            raise InvalidFaqData(str(error)) from None
        self._faqs = data.faqs
        super().__init__(config_file, domain_path, paths)

    def get_nlu_data(self, language: str | None = "en") -> TrainingData:
        return self._nlu_data

    def get_domain(self) -> Domain:
        # Rasa changes a domain in place when it merges it, so each caller gets its own.
        domain = copy.deepcopy(self._domain)
        if FAQ_INTENT in self._nlu_data.retrieval_intents and FAQ_INTENT in domain.get(
            "intents", ()
        ):
            # Rasa adds each retrieval intent itself, and warns of a duplicate if it is there.
            domain["intents"].remove(FAQ_INTENT)
        return Domain.from_dict(domain)

    def get_stories(self, exclusion_percentage: int | None = None) -> StoryGraph:
        domain = Domain.from_dict(copy.deepcopy(self._domain))
        return story_graph_from_paths(self._story_files, domain, exclusion_percentage)

    @cached_property
    def _nlu_data(self) -> TrainingData:
        written = super().get_nlu_data()
        messages = [message_of(e) for f in self._faqs if not f.extends_yaml for e in f.examples]
        synonyms = dict(written.entity_synonyms)
        for message in messages:
            add_synonyms_from_entities(message.get("text"), message.get("entities", []), synonyms)
        # An FAQ's first question is the one that visitors see, so what extends it comes last.
        added = [message_of(e) for faq in self._faqs if faq.extends_yaml for e in faq.examples]
        # TrainingData.merge would copy and hash every example once more.
        return TrainingData(
            messages + [SheetMessage(one.data) for one in written.training_examples] + added,
            synonyms,
            written.regex_features,
            written.lookup_tables,
            written.responses | responses_of(self._faqs),
        )

    @cached_property
    def _domain(self) -> dict[str, Any]:
        return add_to_domain(super().get_domain().as_dict(), self._faqs)
