"""What a domain must declare for the sheets' questions."""

from collections.abc import Sequence
from typing import Any

from faqdesk_models.sheets import Faq


def add_to_domain(domain: dict[str, Any], faqs: Sequence[Faq]) -> dict[str, Any]:
    """Give the domain with the sheets' intents and entities, keeping what it says of them."""
    intents = _by_name(domain.get("intents"))
    entities = _by_name(domain.get("entities"))
    for faq in faqs:
        intents.setdefault(faq.label.partition("/")[0], {})
        for entity in (entity for example in faq.examples for entity in example.entities):
            properties = entities.setdefault(entity.type, {})
            for key, name in (("roles", entity.role), ("groups", entity.group)):
                if name and name not in properties.get(key, ()):
                    properties[key] = [*properties.get(key, ()), name]
    added = {"intents": _as_list(intents), "entities": _as_list(entities)}
    return domain | {key: items for key, items in added.items() if items}


def _by_name(items: list[Any] | None) -> dict[str, dict[str, Any]]:
    """A domain lists each item as a name, or as a mapping from the name to its properties."""
    mappings = [item if isinstance(item, dict) else {item: {}} for item in items or ()]
    return {name: dict(properties or {}) for one in mappings for name, properties in one.items()}


def _as_list(items: dict[str, dict[str, Any]]) -> list[Any]:
    return [{name: properties} if properties else name for name, properties in items.items()]
