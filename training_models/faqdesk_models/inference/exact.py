"""Stored questions, which always get their own answer."""

from faqdesk_models.inference.manifest import Manifest
from faqdesk_models.text.normalize import question_key, strip_diacritics
from faqdesk_models.text.units import MAX_CHARACTERS


class StoredQuestions:
    def __init__(self, manifest: Manifest) -> None:
        self._as_written: dict[str, int | None] = {}
        self._unmarked: dict[str, int | None] = {}
        self._longest = MAX_CHARACTERS
        for label, questions in enumerate(manifest.questions):
            for question in questions:
                key = question_key(question)
                _claim(self._as_written, key, label)
                _claim(self._unmarked, strip_diacritics(key), label)
                self._longest = max(self._longest, 4 * len(question))

    def label_of(self, text: str) -> int | None:
        """Find a stored question that differs only in case, punctuation or absent diacritics."""
        if len(text) > self._longest:
            return None
        key = question_key(text)
        if key in self._as_written:
            return self._as_written[key]
        if key in self._unmarked:
            return self._unmarked[key]
        # The stored question may be the one without diacritics.
        return self._as_written.get(strip_diacritics(key))


def _claim(owners: dict[str, int | None], key: str, label: int) -> None:
    """A spelling that two labels share belongs to neither."""
    if owners.setdefault(key, label) != label:
        owners[key] = None
