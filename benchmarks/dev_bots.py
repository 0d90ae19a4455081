"""Bots to make choices on. Each is cut from a training split, and never from a test split."""

import random
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from benchmarks import datasets
from faqdesk.scaffold.project import bundled_bots
from faqdesk_models.corpus import OUT_OF_SCOPE, Example
from faqdesk_models.sheets import read_faqs
from faqdesk_models.text.normalize import question_key

MOST_ASKED = 1200
BUNDLED_LANGUAGES = {"car": "en", "car_ko": "ko", "ictbot": "vi", "tourism": "kk"}


class Cut(NamedTuple):
    source: str  # a set or a sample bot; after a colon, the one topic to keep
    faqs: int  # The questions of the other FAQs become ones to refuse.
    questions: int  # for each FAQ, at most


# A network that starts from nothing is another thing once it has seen this many questions.
LARGE = Cut("banking77", 40, 50)
# A cut's place is its seed.
CUTS = (
    Cut("banking77", 62, 1),
    Cut("banking77", 62, 3),
    Cut("banking77", 62, 10),
    Cut("banking77", 8, 3),
    Cut("clinc150", 110, 1),
    Cut("clinc150", 110, 8),
    Cut("clinc150", 12, 1),
    Cut("clinc150", 20, 25),
    Cut("massive_en", 42, 5),
    Cut("hint3_curekart", 20, 20),
    Cut("hint3_sofmattress", 15, 10),
    Cut("overnight", 250, 4),
    Cut("car", 105, 1),
    Cut("car", 105, 3),
    Cut("massive_vi", 44, 10),
    Cut("massive_vi", 44, 1),
    Cut("massive_ko", 44, 4),
    Cut("massive_zh", 20, 20),
    Cut("massive_zh", 10, 2),
    Cut("parakqc", 150, 3),
    Cut("xsid_kk", 10, 20),
    Cut("ictbot", 95, 1),
    Cut("ictbot", 95, 3),
    Cut("car_ko", 56, 2),
    Cut("tourism", 52, 3),
    Cut("clinc150", 1, 1),
    Cut("clinc150", 3, 2),
    Cut("banking77", 3, 1),
    Cut("massive_en", 2, 6),
    Cut("clinc150", 70, 48),
    Cut("overnight:basketball", 160, 6),
    LARGE,
    Cut("massive_ko", 52, 400),
    Cut("banking77", 70, 100),
    Cut("massive_vi", 48, 150),
    Cut("massive_en", 52, 400),
    Cut("massive_zh", 40, 80),
)
# Enough for the architectures that few bots use
FEW = {
    *(Cut("banking77", 8, 3), Cut("clinc150", 12, 1), Cut("clinc150", 3, 2)),
    *(Cut("massive_en", 42, 5), Cut("hint3_sofmattress", 15, 10), Cut("massive_zh", 10, 2)),
    Cut("xsid_kk", 10, 20),
}


def dev_bots(
    data: Path, few: bool = False, large: bool = False
) -> Iterator[tuple[str, datasets.Split]]:
    for seed, cut in enumerate(CUTS):
        if not few or cut in FEW or (large and cut == LARGE):
            examples, answers = _questions(data, cut.source)
            split = replace(_cut(cut, examples, random.Random(seed)), answers=answers)
            yield "_".join(map(str, cut)).replace(":", "_"), split


def _questions(data: Path, source: str) -> tuple[list[Example], dict[str, str]]:
    if source in BUNDLED_LANGUAGES:
        faqs = read_faqs([bundled_bots()[source] / "data"])
        return [e for faq in faqs for e in faq.examples], {faq.label: faq.answer for faq in faqs}
    name, _, topic = source.partition(":")
    return [e for e in datasets.read_examples(data, name, "train") if topic in ("", e.topic)], {}


def _cut(cut: Cut, examples: list[Example], chance: random.Random) -> datasets.Split:
    groups = datasets.by_label({question_key(e.text): e for e in examples}.values())
    labels = sorted(set(groups) - {OUT_OF_SCOPE})
    train, answerable = [], []
    for label in chance.sample(labels, cut.faqs):
        group = groups.pop(label)
        # A sheet's first question is the one that an owner would write.
        if cut.source not in BUNDLED_LANGUAGES:
            chance.shuffle(group)
        kept = max(1, min(cut.questions, len(group) * 2 // 3))
        train += group[:kept]
        answerable += group[kept:]
    others = [example for group in groups.values() for example in group]
    asked = [
        example
        for pool in (answerable, others)
        for example in datasets.sample(pool, MOST_ASKED // 2)
    ]
    split = datasets.make_split(cut.source, train, asked)
    language = BUNDLED_LANGUAGES.get(cut.source, split.language)
    return datasets.Split(language, split.train, split.test)
