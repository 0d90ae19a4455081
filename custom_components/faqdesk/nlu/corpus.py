"""Rasa's training data as a corpus."""

from collections import defaultdict
from typing import Any

from rasa.nlu.utils.pattern_utils import read_lookup_table_file
from rasa.shared.nlu.constants import ENTITIES, INTENT, METADATA, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from faqdesk.nlu.parse_data import RESTORED_TEXT
from faqdesk_models.corpus import Corpus, Entity, Example
from faqdesk_models.errors import DataError


def corpus_of(data: TrainingData, language: str) -> Corpus:
    regexes: dict[str, list[str]] = defaultdict(list)
    lookups: dict[str, list[str]] = defaultdict(list)
    for feature in data.regex_features:
        regexes[feature["name"]].append(feature["pattern"])
    for table in data.lookup_tables:
        listed = table["elements"]
        lookups[table["name"]] += (
            listed if isinstance(listed, list) else read_lookup_table_file(listed)
        )
    # Rasa adds a message for each action and story step too.
    messages = [m for m in data.training_examples if m.get(TEXT) and m.get(INTENT)]
    examples = [_example(message) for message in messages]
    answers = {
        name.removeprefix("utter_"): str(variants[0].get(TEXT) or "")
        for name, variants in data.responses.items()
        if variants and "/" in name
    }
    return Corpus(examples, language, data.entity_synonyms, dict(regexes), dict(lookups), answers)


def require_answers(corpus: Corpus, data: TrainingData) -> None:
    """Stop if an FAQ has no answer. With none at all, Rasa was given no domain, and needs none."""
    retrieval = [label for label in corpus.labels if "/" in label]
    missing = [label for label in retrieval if f"utter_{label}" not in data.responses]
    if missing and len(missing) < len(retrieval):
        raise DataError(
            "\n".join(
                f"{label} has no answer. Add the response utter_{label}." for label in missing
            )
        )


def _example(message: Message) -> Example:
    text = message.get(TEXT)
    about_intent = (message.get(METADATA) or {}).get("intent")
    topic = about_intent.get("topic") if isinstance(about_intent, dict) else None
    return Example(
        text,
        message.get_full_intent(),
        str(topic) if topic else None,
        tuple(_entity(found, text) for found in message.get(ENTITIES) or ()),
        message.get(RESTORED_TEXT),
    )


def _entity(found: dict[str, Any], text: str) -> Entity:
    start, end = found["start"], found["end"]
    value = None if found["value"] == text[start:end] else found["value"]
    return Entity(start, end, found["entity"], value, found.get("role"), found.get("group"))
