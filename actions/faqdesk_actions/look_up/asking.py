"""The words that people ask a look-up with: those of its examples that are part of no name."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from faqdesk_actions.look_up.matching import fit_rows
from faqdesk_actions.look_up.table import NameTable, file_version
from faqdesk_actions.look_up.words import Vocabulary, Words, stems, words_of
from faqdesk_models.corpus import Example
from faqdesk_models.sheets.files import find_files
from faqdesk_models.sheets.problems import YAML_SUFFIXES, Problems
from faqdesk_models.sheets.yaml_data import read_yaml_data

_FILLERS = [
    word
    for line in Path(__file__).with_name("fillers.txt").read_text("utf-8").splitlines()
    if not line.startswith("#")
    for word in words_of(line)
]


def load_asking_words(data: Path, intent: str, table: NameTable) -> Vocabulary:
    versions = tuple(map(file_version, find_files([data], YAML_SUFFIXES)))
    return _read_once(intent, table, versions)


@lru_cache(maxsize=32)
def _read_once(
    intent: str, table: NameTable, versions: tuple[tuple[Path, int, int], ...]
) -> Vocabulary:
    # A project's FAQs may fill megabytes of YAML, which need no parsing here.
    paths = [path for path, _, _ in versions if intent.encode() in path.read_bytes()]
    questions = read_yaml_data(paths, Problems()).questions
    return asking_words([example for example, _ in questions if example.label == intent], table)


def asking_words(examples: Sequence[Example], table: NameTable) -> Vocabulary:
    marked = [(e.type, words_of(x.text[e.start : e.end])) for x in examples for e in x.entities]
    # [glovebox](part) is a name though no row has it, while [today](time) is a way of asking.
    name_types = {kind for kind, words in marked if _named_positions(words, table)}
    unlisted = {w for kind, words in marked if kind in name_types or not name_types for w in words}
    found = set(_FILLERS)
    for words in (words_of(example.text) for example in examples):
        named = _named_positions(words, table)
        found |= {word for at, word in enumerate(words) if at not in named} - unlisted
    return Vocabulary(word for word in found.union(*map(stems, found)) if not word.isnumeric())


def _named_positions(words: Words, table: NameTable) -> set[int]:
    fits = fit_rows(list(map(table.vocabulary.forms, words)), set(range(len(words))), table)
    return {position for fit in fits if fit.is_whole for position in fit.explained}
