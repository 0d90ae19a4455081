"""Asks the live model and the new one the same questions, and sorts out where they differ."""

import asyncio
import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path
from typing import Any

from rasa.core.agent import Agent

from faqdesk.channels.typed import read_typed
from faqdesk.nlu.parse_data import outcome_of, ranking_of
from faqdesk.questions.log import QuestionLog, key_of
from faqdesk.review.desk import learnt_by
from faqdesk.review.publishing.run import Run
from faqdesk.serving.trial import load_and_try
from faqdesk_actions.database import open_database
from faqdesk_models.corpus import OUT_OF_SCOPE
from faqdesk_models.inference.prediction import Outcome
from faqdesk_models.sheets.files import find_files
from faqdesk_models.sheets.problems import YAML_SUFFIXES, Problems
from faqdesk_models.sheets.yaml_data import read_yaml_data

MOST_OF_A_KIND = 1000
_LISTED = 50

Questions = dict[str, list[str]]  # by label


@dataclass
class Probe:
    text: str
    source: str  # taught, test, confirmed or asked
    expected: str | None = None
    disliked: set[str] = field(default_factory=set)
    row: int | None = None  # in the question log


def compare(run: Run, project: Path, live_archive: Path, new_archive: Path) -> Run:
    live, new = Agent(), Agent()
    load_and_try(new, new_archive)
    load_and_try(live, live_archive)
    before, after = learnt_by(live), learnt_by(new)
    log = QuestionLog(open_database(project))
    probes = probes_of(before, after, _test_questions(project), log)
    titles = {label: questions[0] for label, questions in (before | after).items()}

    shifts: dict[str, list[dict[str, Any]]] = {"worse": [], "better": [], "different": []}
    old_replies, new_replies = (asyncio.run(_replies(agent, probes)) for agent in (live, new))
    for probe, (was, old), (now, fresh) in zip(probes, old_replies, new_replies, strict=True):
        if direction := shift_of(probe, old, fresh):
            shifts[direction].append(
                {
                    "row": probe.row,
                    "text": "" if probe.row else probe.text,
                    "source": probe.source,
                    "before": [was.value, titles.get(old or "", old), _worth(probe, old) < 0],
                    "after": [now.value, titles.get(fresh or "", fresh), _worth(probe, fresh) < 0],
                }
            )
    counts = {direction: len(found) for direction, found in shifts.items()}
    examples = {direction: found[:_LISTED] for direction, found in shifts.items()}
    return replace(run, compared=len(probes), counts=counts, examples=examples)


def shift_of(probe: Probe, before: str | None, after: str | None) -> str | None:
    """Take the label that each model answers with, if it answers."""
    if before == after:
        return None
    gain = _worth(probe, after) - _worth(probe, before)
    return "better" if gain > 0 else "worse" if gain < 0 else "different"


def _worth(probe: Probe, answer: str | None) -> int:
    """No answer is better than a wrong one. An answer that nobody has judged counts as right."""
    if answer is None:
        return 0
    is_right = answer == probe.expected if probe.expected else answer not in probe.disliked
    return 1 if is_right else -1


def probes_of(
    before: Questions, after: Questions, tests: Sequence[Probe], log: QuestionLog
) -> list[Probe]:
    """Give those with the firmest evidence first. A question of several kinds counts once."""
    stored = {key_of(text): label for label, texts in after.items() for text in texts}
    taught = [
        Probe(text, "taught", label)
        for label, texts in after.items()
        for text in sorted(set(texts).difference(before.get(label, ())))
    ]
    logged: dict[str, Probe] = {}
    for row in log.newest():
        probe = logged.setdefault(row.key, Probe(row.text, "asked", row=row.id))
        was_pressed = row.outcome == Outcome.SUGGEST and row.answered_with
        if row.rating == "down":
            probe.disliked.add(row.rated)
        elif (row.rating == "up" or was_pressed) and not probe.expected:
            probe.source, probe.expected = "confirmed", row.rated or row.answered_with
        if row.key in stored:
            probe.source, probe.expected = "taught", stored[row.key]
    recent = sorted(islice(logged.values(), MOST_OF_A_KIND), key=lambda one: not one.expected)

    probes: dict[str, Probe] = {}
    for probe in [*_some(tests), *_some(taught), *recent]:
        probes.setdefault(key_of(probe.text), probe)
    return list(probes.values())


def _some(probes: Sequence[Probe]) -> Iterable[Probe]:
    is_few = len(probes) <= MOST_OF_A_KIND
    return probes if is_few else random.Random(0).sample(probes, MOST_OF_A_KIND)


def _test_questions(project: Path) -> list[Probe]:
    files = find_files([project / "tests"], YAML_SUFFIXES)
    questions = read_yaml_data(files, Problems()).questions
    return [
        Probe(one.text, "test", OUT_OF_SCOPE if one.label == "nlu_fallback" else one.label)
        for one, _ in questions
    ]


async def _replies(agent: Agent, probes: Sequence[Probe]) -> list[tuple[Outcome, str | None]]:
    replies = []
    for probe in probes:
        text, fixed = read_typed(probe.text)
        parse = fixed or await agent.parse_message(text)
        outcome, ranking = outcome_of(parse), ranking_of(parse)
        replies.append(
            (outcome, ranking[0].name if outcome is Outcome.ANSWER and ranking else None)
        )
    return replies
