"""The questions and response names in Rasa's YAML files, with their lines.

Rasa's own reader keeps no line numbers, and takes far longer than a check should.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from faqdesk_models.corpus import Example
from faqdesk_models.sheets.markup import parse_markup
from faqdesk_models.sheets.problems import Place, Problems

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@dataclass
class YamlData:
    questions: list[tuple[Example, Place]] = field(default_factory=list)
    responses: dict[str, Place] = field(default_factory=dict)
    # The examples of each regex, lookup table and synonym, by that kind and then by name
    lists: dict[str, dict[str, list[str]]] = field(
        default_factory=lambda: {"regex": {}, "lookup": {}, "synonym": {}}
    )


def read_yaml_data(paths: Iterable[Path], problems: Problems) -> YamlData:
    data = YamlData()
    for path in paths:
        place, document = Place(path), _document(path, problems)
        for block in map(_mapping, _sequence(document.get("nlu"))):
            data.questions += _questions(block, place, problems)
            for kind in data.lists.keys() & block.keys():
                listed = [text for _, text in _examples(block)]
                data.lists[kind].setdefault(_text(block[kind]), []).extend(listed)
        for name, node in _mapping(document.get("responses")).items():
            data.responses[name] = place.at(node.start_mark.line)
    return data


def importers_in(config: Path, problems: Problems) -> list[str]:
    listed = _sequence(_document(config, problems).get("importers"))
    return [_text(_mapping(importer).get("name")) for importer in listed]


def _document(path: Path, problems: Problems) -> dict[str, yaml.Node]:
    place = Place(path)
    try:
        return _mapping(yaml.compose(path.read_bytes(), _LOADER))
    except OSError as error:
        problems.error(place, f"It cannot be opened: {error.strerror}.")
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 0
        problems.error(place.at(line), f"This is not valid YAML: {error.problem}.")
    except yaml.YAMLError:
        problems.error(place, "It is not plain Unicode text. Save it as UTF-8.")
    return {}


def _questions(
    block: dict[str, yaml.Node], file: Place, problems: Problems
) -> Iterator[tuple[Example, Place]]:
    label = _text(block.get("intent"))
    topic = _text(_mapping(block.get("metadata")).get("topic")) or None
    for number, marked in _examples(block) if label else ():
        text, entities = parse_markup(marked, file.at(number), problems)
        yield Example(text, label, topic, entities), file.at(number)


def _examples(block: dict[str, yaml.Node]) -> list[tuple[int, str]]:
    """Give each of the block's examples, with its line."""
    if (examples := block.get("examples")) is None:
        return []
    lines = enumerate(_text(examples).split("\n"), start=examples.start_mark.line + 2)
    written = [(number, line[1:]) for number, line in lines if line.startswith("-")]
    for item in _sequence(examples):
        written.append((item.start_mark.line + 1, _text(_mapping(item).get("text"))))
    return [(number, text.strip()) for number, text in written if text.strip()]


def _mapping(node: yaml.Node | None) -> dict[str, yaml.Node]:
    pairs = node.value if isinstance(node, yaml.MappingNode) else []
    return {_text(key): value for key, value in pairs}


def _sequence(node: yaml.Node | None) -> list[yaml.Node]:
    return node.value if isinstance(node, yaml.SequenceNode) else []


def _text(node: yaml.Node | None) -> str:
    return node.value if isinstance(node, yaml.ScalarNode) else ""
