"""Rasa's entity markup, read more warily than Rasa does: owners' brackets are mostly just text."""

import json
import re
from collections.abc import Sequence

from faqdesk_models.corpus import Entity
from faqdesk_models.sheets.problems import Place, Problems, quoted

_TYPE = r"[^\W\d][\w-]*"
_JSON = r"""(?P<json>\{\s*(?:["'“]|entity)[^{}]*\}|\[\s*\{[^\[\]]*\}\s*\])"""


def _markup(type_and_value: str) -> re.Pattern[str]:
    return re.compile(rf"\[(?P<text>[^\[\]]*)\](?:\({type_and_value}\)|{_JSON})")


_IN_SHEETS = _markup(rf"(?!mailto:|tel:)(?P<type>{_TYPE})(?::(?!//)(?P<value>[^()]+))?")
# Rasa itself reads the YAML, and takes anything between the parentheses for a type.
_IN_YAML = _markup(r"(?P<type>[^:()]+)(?::(?P<value>[^()]+))?")
# What is left of markup that lost a bracket.
_BROKEN = re.compile(
    rf"""\]\((?:\s*\)|{_TYPE}\)|[^()]*(?:$|\[))
      | \]\{{\s*["'“]
      | \[[^\[\]()]+\({_TYPE}\)[^\]]*(?:$|\[)""",
    re.VERBOSE,
)
_DOUBTFUL = re.compile(r"\[[^\[\]]+\]\((?!www\.)\s*[^\W\d][\w .-]*\)")
_ATTRIBUTES = {"entity", "value", "role", "group"}
_FORMS = 'Write [text](type) or [text]{"entity": "type", "role": "..."}'


def parse_markup(marked: str, place: Place, problems: Problems) -> tuple[str, tuple[Entity, ...]]:
    """Give the plain text of a question, and its entities."""
    if "[" not in marked and "]" not in marked:
        return marked, ()

    text, position, broken = "", 0, False
    entities: list[Entity] = []
    for match in (_IN_YAML if place.is_yaml else _IN_SHEETS).finditer(marked):
        text += marked[position : match.start()]
        position = match.end()
        span = match["text"].strip()
        start = len(text) + match["text"].find(span)
        text += match["text"]
        annotations = _annotations(match)
        broken = broken or not span or not annotations
        for found in annotations:
            value = found.get("value", span)
            entities.append(
                Entity(
                    start,
                    start + len(span),
                    found["entity"],
                    None if value == span else value,
                    found.get("role"),
                    found.get("group"),
                )
            )
    text += marked[position:]

    if broken or _BROKEN.search(text):
        problems.error(
            place,
            f"The entity markup in {quoted(marked)} is broken. {_FORMS}. "
            'If the brackets are just text, put a space after "]".',
        )
    elif doubtful := _DOUBTFUL.search(text):
        problems.warn(
            place,
            f"{quoted(doubtful[0])} is read as text. To mark an entity, "
            "give it a type with no spaces or dots.",
        )
    return text, tuple(entities)


def _annotations(match: re.Match[str]) -> list[dict[str, str]]:
    """Give the attributes of each entity on a span, or nothing if they are not valid."""
    if match["type"]:
        return [{"entity": match["type"], "value": (match["value"] or match["text"]).strip()}]
    try:
        straight = re.sub("[“”]", '"', match["json"])  # Spreadsheets curl the quotes.
        parsed = json.loads(straight, parse_int=str, parse_float=str)
    except ValueError:
        return []
    found = parsed if isinstance(parsed, list) else [parsed]
    valid = all(
        isinstance(one, dict)
        and {"entity"} <= one.keys() <= _ATTRIBUTES
        and all(isinstance(value, str) and value for value in one.values())
        for one in found
    )
    return found if valid else []


def write_markup(text: str, entities: Sequence[Entity]) -> str:
    spans: dict[tuple[int, int], list[Entity]] = {}
    for entity in entities:
        spans.setdefault((entity.start, entity.end), []).append(entity)
    for (start, end), found in sorted(spans.items(), reverse=True):
        text = f"{text[:start]}[{text[start:end]}]{_annotation(found)}{text[end:]}"
    return text


def _annotation(entities: Sequence[Entity]) -> str:
    pairs = [
        {"entity": one.type, "value": one.value, "role": one.role, "group": one.group}
        for one in entities
    ]
    found = [{name: value for name, value in one.items() if value} for one in pairs]
    if len(found) == 1 and len(found[0]) == 1 and re.fullmatch(_TYPE, entities[0].type):
        return f"({entities[0].type})"
    return json.dumps(found if len(found) > 1 else found[0], ensure_ascii=False)
