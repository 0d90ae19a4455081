"""A bot as large as MaQA's, which no public set is: each CLINC intent is an FAQ for each plan."""

import itertools
from dataclasses import replace
from pathlib import Path

from benchmarks import datasets
from faqdesk_models.corpus import OUT_OF_SCOPE, Example

FAQS, QUESTIONS = 1526, 45_641
PLANS = [
    *("basic", "student", "family", "business", "gold", "travel"),
    *("prepaid", "senior", "online", "partner", "trial"),
]


def load(data: Path, added_faqs: int) -> tuple[datasets.Split, list[Example]]:
    """Give the bot, with a test question for each FAQ, and the questions of some more FAQs."""
    clinc = datasets.load(data, "clinc150")
    faqs, tests = _with_plans(clinc.train), _with_plans(clinc.test)
    bot = datasets.Split("en", _in_turns(faqs[:FAQS], QUESTIONS), _in_turns(tests[:FAQS], FAQS))
    return bot, _in_turns(faqs[FAQS : FAQS + added_faqs], added_faqs * round(QUESTIONS / FAQS))


def _with_plans(examples: list[Example]) -> list[list[Example]]:
    intents = datasets.by_label(e for e in examples if e.label != OUT_OF_SCOPE)
    return [
        [replace(e, text=f"{e.text}, {plan} plan", label=f"{label}_{plan}") for e in intents[label]]
        for plan, label in itertools.product(PLANS, sorted(intents))
    ]


def _in_turns(faqs: list[list[Example]], count: int) -> list[Example]:
    """Take the same number of questions from each FAQ, give or take one."""
    in_turns = (one for turn in itertools.zip_longest(*faqs) for one in turn if one)
    return list(itertools.islice(in_turns, count))
