"""Ids that are safe after `faq/` in an intent's name and in a button's payload."""

import hashlib

import regex

from faqdesk_models.corpus import FAQ_INTENT, OUT_OF_SCOPE
from faqdesk_models.text.normalize import question_key, strip_diacritics

# Telegram allows a button's payload 64 bytes, and "/faq/" takes five.
MAX_ID_BYTES = 59
_MADE_ID_BYTES = 48
_WHOLE_NUMBER = regex.compile(r"^(\d+)\.0$")  # pandas saves the id 7 as 7.0
_UNSAFE = regex.compile(r"[^\p{L}\p{M}\p{N}_.-]+")


def written_id(cell: str) -> str:
    """Give the id that an owner wrote, changed only where Rasa could not take it."""
    cell = cell.removeprefix(f"{FAQ_INTENT}/")
    if question_key(cell) == question_key(OUT_OF_SCOPE):
        return OUT_OF_SCOPE
    cell = _WHOLE_NUMBER.sub(r"\1", cell)
    safe = "_".join(filter(None, _UNSAFE.split(cell)))
    if safe and len(safe.encode()) <= MAX_ID_BYTES:
        return safe
    return _with_digest(safe, cell, MAX_ID_BYTES)


def made_id(question: str) -> str:
    """Make an id from a question alone, so that no other FAQ can change it."""
    key = question_key(question)
    slug = "_".join(filter(None, _UNSAFE.split(strip_diacritics(key))))
    # Questions that differ only in what the slug drops must still get different ids.
    lossless = slug.replace("_", " ") == key and slug != OUT_OF_SCOPE
    if lossless and len(slug.encode()) <= _MADE_ID_BYTES:
        return slug
    return _with_digest(slug, key, _MADE_ID_BYTES)


def label_of(faq_id: str) -> str:
    return faq_id if faq_id == OUT_OF_SCOPE else f"{FAQ_INTENT}/{faq_id}"


def _with_digest(slug: str, source: str, most_bytes: int) -> str:
    digest = hashlib.sha256(source.encode()).hexdigest()[:8]
    start = slug.encode()[: most_bytes - len(digest) - 1].decode(errors="ignore")
    if start != slug:
        start = start.rpartition("_")[0] or start
    return f"{start}-{digest}".lstrip("-")
