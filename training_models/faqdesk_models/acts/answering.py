"""Answers a message of several sentences.

Most such messages ask one thing, and their sentences mislead when taken alone: "My card was
declined. Why?". So the whole message decides, unless its sentences clearly ask different things,
or one asks and the rest have nothing to do with it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from faqdesk_models.acts.detector import Reading
from faqdesk_models.acts.sentences import Span
from faqdesk_models.acts.structure import leans_on_others
from faqdesk_models.corpus import FAQ_INTENT, Entity
from faqdesk_models.inference.prediction import Outcome, Prediction
from faqdesk_models.inference.predictor import Predictor

# What a statement, or a question that leans on others, needs to be a request of its own
SURE = 0.9
# What one sentence needs to be answered where the whole message would get suggestions
BETTER_THAN_SUGGESTING = 0.7
# Two sentences with a cosine above this say one thing twice.
SAME_SUBJECT = 0.4
# Below this, one is no background to the other.
UNRELATED = 0.2


@dataclass(frozen=True)
class Part:
    """A stretch of a message, and what the classifier makes of it alone."""

    span: Span
    prediction: Prediction
    asks: bool
    leans: bool

    @property
    def label(self) -> str:
        return self.prediction.best.name

    @property
    def confidence(self) -> float:
        return self.prediction.best.confidence

    @property
    def is_answered(self) -> bool:
        return self.prediction.outcome is Outcome.ANSWER

    @property
    def is_stored(self) -> bool:
        return self.confidence == 1

    @property
    def is_faq(self) -> bool:
        return self.label.startswith(f"{FAQ_INTENT}/")

    @property
    def is_whole_question(self) -> bool:
        return self.asks and not self.leans

    @property
    def stands_alone(self) -> bool:
        return self.is_answered and (self.is_whole_question or self.confidence >= SURE)

    def repeats(self, other: "Part") -> bool:
        if self.label == other.label:
            return True
        return not (self.is_stored and other.is_stored) and self.cosine(other) > SAME_SUBJECT

    def cosine(self, other: "Part") -> float:
        vectors = np.array([self.prediction.vector, other.prediction.vector])
        return float(vectors[0] @ vectors[1])


@dataclass(frozen=True)
class Reply:
    prediction: Prediction  # of the first answer, with the entities of the whole message
    answers: Sequence[Part] = ()  # where there are several
    # Requests that need a turn of their own: a look-up, or a question that would get suggestions
    deferred: Sequence[Span] = ()


_Ask = Callable[[Span, bool], Part]


def answer(predictor: Predictor, text: str, restored: str | None, reading: Reading) -> Reply:
    (whole,) = predictor.predict([text], [restored])
    if len(reading.sentences) < 2 or whole.best.confidence == 1:
        return Reply(whole)

    def ask(span: Span, asks: bool) -> Part:
        (prediction,) = predictor.predict([span.of(text)], [restored and span.of(restored)])
        entities = tuple(_moved(entity, span.start) for entity in prediction.entities)
        leans = leans_on_others(span.of(restored or text))
        return Part(span, replace(prediction, entities=entities), asks, leans)

    sentences = [ask(span, act.asks) for span, act in reading.sentences]
    said = [one for one in sentences if not (one.is_answered and reading.is_small_talk(one.label))]
    if not said:
        return Reply(whole if whole.outcome is Outcome.ANSWER else sentences[-1].prediction)

    everything = Part(Span(0, len(text)), whole, asks=False, leans=False)
    together = everything if len(said) == len(sentences) else _joined(said, ask)
    requests, unsure = _requests(together, _with_background(said, ask))
    if requests:
        return _reply(requests, unsure, whole)
    # "Thanks! That was quick." must not be refused for its second sentence.
    chats = everything.is_answered and reading.is_small_talk(everything.label)
    is_idle = together.prediction.outcome is Outcome.REFUSE and not any(one.asks for one in said)
    return Reply(whole) if chats and is_idle else _reply([together], [], whole)


def _requests(together: Part, parts: list[Part]) -> tuple[list[Part], list[Part]]:
    """Give the parts to answer by themselves, if any, and the questions to offer beside them."""
    requests = _distinct([one for one in parts if one.stands_alone])
    if together.is_stored or (
        len(requests) == 1 and not _speaks_for_all(requests[0], together, parts)
    ):
        return [], []
    return requests, [one for one in parts if _needs_suggestions(one, requests)]


def _joined(sentences: list[Part], ask: _Ask) -> Part:
    first, last = sentences[0], sentences[-1]
    return first if first is last else ask(Span(first.span.start, last.span.end), last.asks)


def _with_background(sentences: list[Part], ask: _Ask) -> list[Part]:
    """Join a question such as "Why?" to the statements before it, if they then make a request."""
    parts: list[Part] = []
    background: list[Part] = []
    for one in sentences:
        if not one.asks:
            background.append(one)
            continue
        if 0 < len(background) < len(sentences) - 1 and not one.stands_alone:
            joined = replace(_joined([*background, one], ask), leans=False)
            if joined.stands_alone:
                background, one = [], joined
        parts += [*background, one]
        background = []
    return parts + background


def _distinct(requests: list[Part]) -> list[Part]:
    kept: list[Part] = []
    for one in sorted(requests, key=lambda one: -one.confidence):
        if not any(map(one.repeats, kept)):
            kept.append(one)
    return sorted(kept, key=lambda one: one.span)


def _speaks_for_all(request: Part, together: Part, parts: list[Part]) -> bool:
    """Tell whether to answer the one request as if the other sentences were not there."""
    if together.is_answered and not request.is_faq:
        return False
    if request.label == together.label:
        would_suggest = together.prediction.outcome is Outcome.SUGGEST
        is_sure = request.confidence >= BETTER_THAN_SUGGESTING or not would_suggest
    else:
        is_sure = request.is_whole_question and request.confidence >= SURE
    others = [one for one in parts if one is not request]
    apart = all(_is_aside(one, request) or _needs_suggestions(one, [request]) for one in others)
    return request.is_stored or (is_sure and apart)


def _is_aside(one: Part, request: Part) -> bool:
    follows_up = one.asks and one.leans
    return not (one.is_answered or follows_up) and one.cosine(request) < UNRELATED


def _needs_suggestions(one: Part, requests: list[Part]) -> bool:
    is_unsure = one.prediction.outcome is Outcome.SUGGEST
    return is_unsure and one.is_whole_question and not any(map(one.repeats, requests))


def _reply(requests: list[Part], unsure: list[Part], whole: Prediction) -> Reply:
    """Rasa takes one intent from a message, and only FAQs can share theirs."""
    given = [part for part in requests if part.is_faq] or requests[:1]
    entities = [entity for part in given for entity in part.prediction.entities]
    entities += [
        entity
        for entity in whole.entities
        if not any(entity.start < one.span.end and one.span.start < entity.end for one in given)
    ]
    entities.sort(key=lambda entity: entity.start)
    return Reply(
        replace(given[0].prediction, entities=tuple(entities)),
        given if len(given) > 1 else (),
        sorted(part.span for part in [*requests, *unsure] if part not in given),
    )


def _moved(entity: Entity, by: int) -> Entity:
    return replace(entity, start=entity.start + by, end=entity.end + by)
