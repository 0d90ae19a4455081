"""Answers in the form that Rasa hands to the visitor unchanged."""

from collections.abc import Iterable
from typing import Any

from faqdesk_models.sheets import Faq


def responses_of(faqs: Iterable[Faq]) -> dict[str, list[dict[str, Any]]]:
    return {f"utter_{faq.label}": [_response(faq.answer)] for faq in faqs if faq.answer}


def response_text(answer: str) -> str:
    """Rasa passes each response through str.format."""
    return answer.replace("{", "{{").replace("}", "}}")


def _response(answer: str) -> dict[str, Any]:
    response: dict[str, Any] = {"text": response_text(answer)}
    if "\\u" in answer.lower():
        # In a YAML file that is all ASCII, Rasa takes C:\users for a Unicode escape and fails.
        # One other character anywhere in the file turns that off, also in the saved model.
        response["metadata"] = {"verbatim": "✓"}
    return response
