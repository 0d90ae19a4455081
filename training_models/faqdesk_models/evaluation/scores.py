"""The figures of an evaluation, in the shape of its JSON file. Every score is a percentage."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from faqdesk_models.corpus import OUT_OF_SCOPE, Entity
from faqdesk_models.evaluation.results import Result, Verdict

Json = dict[str, Any]
_ROUND = (0.1, 0.3, 0.5, 0.7, 0.9)  # thresholds to compare the bot's own with


def score(results: Sequence[Result], answer_threshold: float) -> Json:
    answerable = [result for result in results if result.answerable]
    verdicts = Counter(result.verdict for result in results)
    right, wrong = verdicts[Verdict.RIGHT], verdicts[Verdict.WRONG]
    entities, curve = _entity_counts(results), _curve(results)
    topics = [(r.example.topic, r.prediction.topic) for r in answerable]
    return {
        "scores": {
            "overall": _share(result.handled for result in results),
            "top1": _share(result.in_top(1) for result in answerable),
            "top3": _share(result.in_top(3) for result in answerable),
            **_answering(right, right + wrong, len(results)),
            "entity_f1": _f1(sum(entities.values(), Counter()))["f1"],
            "topic": _share(given == found.name for given, found in topics if given and found),
        },
        "outcomes": {
            "answerable": _outcomes(answerable),
            "unanswerable": _outcomes([result for result in results if not result.answerable]),
        },
        "answer_threshold": answer_threshold,
        "curve": curve,
        "thresholds": [_at_threshold(curve, t) for t in sorted({*_ROUND, answer_threshold})],
        "confused_pairs": _confused_pairs(results),
        "weakest": _weakest(answerable),
        "entities": {name: _f1(counts) for name, counts in sorted(entities.items())},
        "questions": [_question(result) for result in results],
    }


def _percent(part: int, whole: int) -> float | None:
    return round(100 * part / whole, 2) if whole else None


def _share(holds: Iterable[bool]) -> float | None:
    found = list(holds)
    return _percent(sum(found), len(found))


def _outcomes(results: Sequence[Result]) -> dict[str, int]:
    counts = Counter(result.verdict for result in results)
    return {verdict.value: counts[verdict] for verdict in Verdict}


def _confidence(result: Result) -> float:
    return result.prediction.best.confidence


def _curve(results: Sequence[Result]) -> list[Json]:
    """What the bot would do at each answer threshold, from the highest down."""
    # No threshold makes the bot answer the rest.
    candidates = [r for r in results if _confidence(r) and r.prediction.best.name != OUT_OF_SCOPE]
    points, answered, right = [], 0, 0
    for threshold, tied in groupby(sorted(candidates, key=_confidence, reverse=True), _confidence):
        for result in tied:
            answered, right = answered + 1, right + result.in_top(1)
        points.append({"threshold": threshold, **_answering(right, answered, len(results))})
    return points


def _at_threshold(curve: Sequence[Json], threshold: float) -> Json:
    reached = [point for point in curve if point["threshold"] >= threshold]
    return (reached[-1] if reached else _answering(0, 0, 1)) | {"threshold": threshold}


def _answering(right: int, answered: int, asked: int) -> Json:
    return {
        "coverage": _percent(answered, asked),
        "precision": _percent(right, answered),
        "wrong": _percent(answered - right, asked),
    }


def _confused_pairs(results: Sequence[Result]) -> list[Json]:
    """Pairs of FAQs of which the bot ranked one first for a question of the other."""
    pairs: dict[tuple[str, ...], list[Result]] = defaultdict(list)
    for result in results:
        if not result.in_top(1) and (result.answerable or result.verdict is Verdict.WRONG):
            pairs[tuple(sorted([result.example.label, result.prediction.best.name]))].append(result)
    found: list[Json] = [
        {
            "labels": list(labels),
            "count": len(mixed),
            "wrong_answers": sum(result.verdict is Verdict.WRONG for result in mixed),
            "examples": _worst(mixed),
        }
        for labels, mixed in sorted(pairs.items())
    ]
    return sorted(
        found,
        key=lambda pair: (pair["count"], pair["wrong_answers"], pair["examples"][0]["confidence"]),
        reverse=True,
    )


def _weakest(answerable: Sequence[Result]) -> list[Json]:
    by_label = defaultdict(list)
    for result in answerable:
        by_label[result.example.label].append(result)
    found: list[Json] = [
        {"label": label, "questions": len(asked), **_outcomes(asked), "examples": _worst(missed)}
        for label, asked in sorted(by_label.items())
        if (missed := [result for result in asked if not result.handled])
    ]
    # Smoothed, so that 1 right of 20 ranks as weaker than 0 of 1.
    return sorted(
        found, key=lambda faq: ((faq["right"] + 1) / (faq["questions"] + 2), -faq["wrong"])
    )


def _worst(results: Sequence[Result]) -> list[Json]:
    def harm(result: Result) -> tuple[bool, float]:
        return result.verdict is Verdict.WRONG, _confidence(result)

    return [_question(result) for result in sorted(results, key=harm, reverse=True)[:3]]


def _question(result: Result) -> Json:
    return {
        "text": result.example.text,
        "expected": result.example.label,
        "predicted": result.prediction.best.name,
        "confidence": round(result.prediction.best.confidence, 4),
        "verdict": result.verdict.value,
    }


def _entity_counts(results: Sequence[Result]) -> dict[str, Counter[str]]:
    """Count exact matches by type. Test questions with no markup at all say nothing of entities."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    if any(result.example.entities for result in results):
        for result in results:
            marked, found = _spans(result.example.entities), _spans(result.prediction.entities)
            for name, spans in (("marked", marked), ("found", found), ("right", marked & found)):
                for span in spans:
                    counts[span.type][name] += 1
    return counts


def _spans(entities: Iterable[Entity]) -> set[Entity]:
    return {Entity(e.start, e.end, e.type, None, e.role, e.group) for e in entities}


def _f1(counts: Counter[str]) -> Json:
    return {
        "marked": counts["marked"],
        "precision": _percent(counts["right"], counts["found"]),
        "recall": _percent(counts["right"], counts["marked"]),
        "f1": _percent(2 * counts["right"], counts["marked"] + counts["found"]),
    }
