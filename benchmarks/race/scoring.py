"""Turns replies into figures."""

import statistics
from collections import Counter
from collections.abc import Sequence

from benchmarks.race.workers.protocol import Reply, faq_id
from faqdesk_models.corpus import OUT_OF_SCOPE, Example

WARM_UP = 50  # questions, which are not timed


def score(test: Sequence[Example], replies: Sequence[Reply]) -> dict[str, float]:
    """Give percentages: top-1 of the answerable questions, and the other shares of all."""
    counts: Counter[str] = Counter()
    for example, reply in zip(test, replies, strict=True):
        expected, answerable = faq_id(example.label), example.label != OUT_OF_SCOPE
        counts["answerable"] += answerable
        counts["top1"] += reply.best == expected
        counts["right"] += reply.answered and reply.best == expected
        counts["wrong"] += reply.answered and reply.best != expected
        counts["suggested"] += expected in reply.suggested
        counts["rightly unanswered"] += not reply.answered and not answerable
        marked = {(entity.start, entity.end, entity.type) for entity in example.entities}
        found = set(map(tuple, reply.entities))
        counts["marked"] += len(marked)
        counts["found"] += len(found)
        counts["shared"] += len(marked & found)
    shares = {
        "top1": counts["top1"] / counts["answerable"],
        "right": counts["right"] / len(test),
        "wrong": counts["wrong"] / len(test),
        "right_or_suggested": (counts["right"] + counts["suggested"]) / len(test),
        "overall": (counts["right"] + counts["rightly unanswered"]) / len(test),
    }
    if counts["marked"]:
        shares["entity_f1"] = 2 * counts["shared"] / (counts["marked"] + counts["found"])
    return {name: 100 * share for name, share in shares.items()}


def latency(milliseconds: Sequence[float]) -> dict[str, float]:
    warm = milliseconds[min(WARM_UP, len(milliseconds) // 2) :]
    p99 = statistics.quantiles(warm, n=100, method="inclusive")[98] if warm[1:] else warm[0]
    return {"parse_ms": statistics.median(warm), "parse_p99_ms": p99}
