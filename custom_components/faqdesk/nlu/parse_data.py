"""A prediction in the keys of Rasa's parsed message. Trackers store it, so keep it small."""

from collections.abc import Mapping, Sequence
from typing import Any

from faqdesk_models.acts.answering import Reply
from faqdesk_models.acts.detector import Reading
from faqdesk_models.corpus import OUT_OF_SCOPE, Entity
from faqdesk_models.inference.prediction import Choice, Outcome, Prediction

FALLBACK_INTENT = "nlu_fallback"
RESTORED_TEXT = "restored_text"
SUGGESTIONS = "suggestions"
ANSWERS = "answers"
DEFERRED = "deferred"
SENTENCES = "sentences"
READING = "faqdesk_reading"  # from the detector to the classifier; no part of the parse
EXTRACTOR = "FAQClassifier"
RANKING_LENGTH = 5


class ParseWriter:
    def __init__(self, main_questions: Mapping[str, str], keeps_out_of_scope: bool) -> None:
        self._main_questions = main_questions
        self._keeps_out_of_scope = keeps_out_of_scope
        self._retrieval_intents = sorted({_intent(name) for name in main_questions if "/" in name})

    def keys(self, text: str, reply: Reply) -> dict[str, Any]:
        prediction = reply.prediction
        intents: dict[str, float] = {}
        for name, confidence in prediction.ranking:
            intents.setdefault(_intent(name), confidence)
        ranking = [Choice(*item)._asdict() for item in intents.items()][:RANKING_LENGTH]
        keys: dict[str, Any] = {}
        if self._falls_back(prediction):
            # `rasa test` undoes a fallback by taking the second of the ranking.
            ranking.insert(0, {"name": FALLBACK_INTENT, "confidence": prediction.best.confidence})
            keys[SUGGESTIONS] = [self._faq(choice) for choice in prediction.suggestions]
        if reply.answers:
            keys[ANSWERS] = [
                self._faq(part.prediction.best) | part.span._asdict() for part in reply.answers
            ]
        if reply.deferred:
            keys[DEFERRED] = [span.of(text) for span in reply.deferred]
        if self._retrieval_intents:
            keys["response_selector"] = self._response_selector(prediction.ranking)
        if prediction.topic:
            keys["topic"] = prediction.topic._asdict()
        entities = [_entity(text, entity) for entity in prediction.entities]
        return keys | {"intent": dict(ranking[0]), "intent_ranking": ranking, "entities": entities}

    def _faq(self, choice: Choice) -> dict[str, Any]:
        name, confidence = choice
        return {"intent": name, "question": self._main_questions[name], "confidence": confidence}

    def _falls_back(self, prediction: Prediction) -> bool:
        if prediction.outcome is Outcome.REFUSE and self._keeps_out_of_scope:
            return prediction.best.name != OUT_OF_SCOPE or not prediction.best.confidence
        return prediction.outcome is not Outcome.ANSWER

    def _response_selector(self, ranking: Sequence[Choice]) -> dict[str, Any]:
        selector: dict[str, Any] = {"all_retrieval_intents": list(self._retrieval_intents)}
        for intent in self._retrieval_intents:
            ranked = [
                {"intent_response_key": name, "confidence": confidence}
                for name, confidence in ranking
                if name.startswith(f"{intent}/")
            ][:RANKING_LENGTH]
            if ranked:
                action = f"utter_{ranked[0]['intent_response_key']}"
                selector[intent] = {
                    "response": ranked[0] | {"utter_action": action},
                    "ranking": ranked,
                }
        return selector


def sentences_key(reading: Reading) -> list[dict[str, Any]]:
    return [span._asdict() | {"act": act.name} for span, act in reading.sentences]


def _intent(label: str) -> str:
    return label.partition("/")[0]


def _entity(text: str, entity: Entity) -> dict[str, Any]:
    found = {
        "entity": entity.type,
        "start": entity.start,
        "end": entity.end,
        "value": entity.value or text[entity.start : entity.end],
        "role": entity.role,
        "group": entity.group,
        "extractor": EXTRACTOR,
    }
    return {key: value for key, value in found.items() if value is not None}


def outcome_of(parse: Mapping[str, Any]) -> Outcome:
    if (parse.get("intent") or {}).get("name") not in (None, FALLBACK_INTENT, OUT_OF_SCOPE):
        return Outcome.ANSWER
    return Outcome.SUGGEST if parse.get(SUGGESTIONS) else Outcome.REFUSE


def ranking_of(parse: Mapping[str, Any]) -> list[Choice]:
    """Give the likeliest FAQs and other intents by their full names, the best first."""
    selector = parse.get("response_selector") or {}
    ranking = []
    for intent in parse.get("intent_ranking") or ():
        if selected := selector.get(intent["name"]):
            ranked = selected["ranking"]
            ranking += [Choice(one["intent_response_key"], one["confidence"]) for one in ranked]
        elif intent["name"] != FALLBACK_INTENT:
            ranking.append(Choice(intent["name"], intent["confidence"]))
    return sorted(ranking, key=lambda choice: -choice.confidence)
