"""Takes e-mail addresses, phone numbers and card numbers out of a question."""

import regex

from faqdesk_actions.hand_off.contacts import DATE, EMAIL
from faqdesk_models.text.normalize import canonical

# Seven digits or more, however they are grouped and whatever they touch. An order number goes
# too: no rule tells it from a phone number. A comma joins a card's fours, but not thousands.
_LONG_NUMBER = regex.compile(r"\(?\+?\(?\d(?:(?:[\s()./_*\p{Pd}−]{0,3}|, ?(?=\d{4}))\d){6,}")
_INVISIBLE = regex.compile(r"\p{Cf}")


def masked(text: str) -> str:
    plain = _INVISIBLE.sub("", canonical(text))
    hidden = _LONG_NUMBER.sub(_unless_date, EMAIL.sub("<email>", plain))
    return text if hidden == plain else hidden


def _unless_date(number: regex.Match[str]) -> str:
    return (
        number[0] if DATE.fullmatch(number[0].lstrip("(")) and _is_date(number[0]) else "<number>"
    )


def _is_date(digits: str) -> bool:
    """8765-43-21 has a date's shape, but is a phone number."""
    *small, year = sorted(map(int, regex.findall(r"\d+", digits)))
    return 1900 <= year <= 2100 and small[0] <= 12 and small[1] <= 31
