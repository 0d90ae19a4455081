"""MTQU's features of each unit. Stems, suffixes and phrases exist in Kazakh only."""

from collections.abc import Sequence
from typing import NamedTuple

import regex

from faqdesk_models.text import kazakh
from faqdesk_models.text.units import SENTENCE_ENDS, Unit, spelling_bucket

TAG_VALUES = 64  # for each feature but the stem
_SUFFIX_IDS = {name: index for index, name in enumerate(kazakh.SUFFIX_NAMES, start=1)}
_LATIN = regex.compile(r"\p{Latin}")


class Features(NamedTuple):
    """Ids, where 0 means that the unit lacks the feature."""

    stem: int
    first_suffix: int
    second_suffix: int
    third_suffix: int
    nominal_suffix: int  # its case
    latin: int  # 1 for a Latin word, 2 for a number
    gazetteer: int
    noun_phrase: int  # 1 at a phrase's start, 2 inside it
    verb_phrase: int
    sentence_start: int


def linguistic_features(units: Sequence[Unit], language: str) -> list[Features]:
    words = [unit.word for unit in units]
    if language == "kk":
        analyses, phrases = list(map(kazakh.analyse, words)), kazakh.tag_phrases(words)
    else:
        analyses, phrases = list(map(kazakh.Analysis, words)), ["O"] * len(words)
    features = []
    for unit, analysis, phrase, before in zip(
        units, analyses, phrases, [".", *words], strict=False
    ):
        first, second, third, *_ = *(_SUFFIX_IDS[name] for name in analysis.suffixes), 0, 0, 0
        features.append(
            Features(
                stem=spelling_bucket(analysis.stem),
                first_suffix=first,
                second_suffix=second,
                third_suffix=third,
                nominal_suffix=_SUFFIX_IDS.get(analysis.case, 0),
                latin=1 if _LATIN.match(unit.word) else 2 * unit.word.isdigit(),
                gazetteer=1 + min(unit.patterns) % (TAG_VALUES - 1) if unit.patterns else 0,
                noun_phrase={"B-NP": 1, "I-NP": 2}.get(phrase, 0),
                verb_phrase={"B-VP": 1, "I-VP": 2}.get(phrase, 0),
                sentence_start=before in SENTENCE_ENDS,
            )
        )
    return features
