"""Rasa's warnings that data is unused, which look for its own classes by name."""

import warnings

_OPENINGS = (
    "You have defined training data with examples for training a response selector",
    "You have defined training data consisting of entity examples",
    "You have defined training data with entities that have roles/groups",
    "You have defined training data with regexes",
    "You have defined training data consisting of lookup tables",
    "You have defined synonyms in your training data",
)


def silence_false_alarms() -> None:
    """FAQClassifier reads all of these."""
    for opening in _OPENINGS:
        warnings.filterwarnings("ignore", message=opening, category=UserWarning)
