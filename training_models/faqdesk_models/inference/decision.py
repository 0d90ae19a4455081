"""Decides whether to answer, to suggest or to refuse."""

from collections.abc import Sequence

from faqdesk_models.corpus import FAQ_INTENT, OUT_OF_SCOPE
from faqdesk_models.inference.prediction import Choice, Outcome
from faqdesk_models.options import Options

MAX_SUGGESTIONS = 3
# A suggestion this many times less likely than the first is only clutter.
_CLUTTER_RATIO = 50


def decide(ranking: Sequence[Choice], options: Options) -> tuple[Outcome, tuple[Choice, ...]]:
    """Answer if the best label is likely enough, or suggest if a few FAQs together are."""
    best = ranking[0]
    if best.confidence and best.confidence >= options.answer_threshold:
        return (Outcome.REFUSE if best.name == OUT_OF_SCOPE else Outcome.ANSWER), ()
    faqs = [choice for choice in ranking if choice.name.startswith(f"{FAQ_INTENT}/")]
    offered = tuple(
        choice
        for choice in faqs[:MAX_SUGGESTIONS]
        if choice.confidence * _CLUTTER_RATIO > faqs[0].confidence
    )
    if offered and sum(choice.confidence for choice in offered) >= options.suggest_threshold:
        return Outcome.SUGGEST, offered
    return Outcome.REFUSE, ()
