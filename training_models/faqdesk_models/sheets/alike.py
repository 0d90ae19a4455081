"""FAQs that are worded so much alike that a bot will confuse them."""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

import numpy as np
import regex
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer

from faqdesk_models.corpus import OUT_OF_SCOPE, Example
from faqdesk_models.sheets.problems import Place, Problems, quoted
from faqdesk_models.text.normalize import question_key, strip_diacritics

# Cosines between the words of two whole FAQs, and of just their main questions.
ALIKE, MAINS_ALIKE = 0.6, 0.85
# Only FAQs that share a term with at most this many others are compared, which keeps time linear.
_RARE = 50
_WORD = regex.compile(r"[\p{Han}\p{Hangul}]|[^\s\p{Han}\p{Hangul}]+")


def report_alike(questions: Sequence[tuple[Example, Place]], problems: Problems) -> None:
    """Warn of each FAQ's closest look-alike, and of questions that only diacritics tell apart."""
    first: dict[str, tuple[Example, Place]] = {}
    terms: dict[str, list[list[str]]] = {}
    bare: dict[str, tuple[str, Example, Place]] = {}
    for example, place in questions:
        key = question_key(example.text)
        unmarked = strip_diacritics(key)
        other_key, other, other_place = bare.setdefault(unmarked, (key, example, place))
        if other.label != example.label and other_key != key:
            problems.warn(
                place,
                f"Typed without diacritics, {quoted(example.text)} is the same as "
                f"{quoted(other.text)} in {other_place}. Add a word that tells them apart.",
            )
        if example.label != OUT_OF_SCOPE:
            first.setdefault(example.label, (example, place))
            terms.setdefault(example.label, []).append(_terms(unmarked))

    mains = list(first.values())
    pairs = set(_alike_pairs([list(chain(*asked)) for asked in terms.values()], ALIKE))
    # Two people who enter the same FAQ word its main question alike, and little else.
    words = [[term for term in asked[0] if " " not in term] for asked in terms.values()]
    pairs.update(_alike_pairs(words, MAINS_ALIKE))
    for earlier, later in sorted(pairs):
        (other, other_place), (example, place) = mains[earlier], mains[later]
        if question_key(example.text) == question_key(other.text):
            continue  # That is reported as a clash.
        problems.warn(
            place,
            f"{quoted(example.text)} is worded much like {quoted(other.text)} in {other_place}. "
            "Join the two FAQs, or add phrasings that tell them apart.",
        )


def _terms(key: str) -> list[str]:
    # A word's first letters stand in for its stem, in any language.
    stems = [word[:6].removesuffix("s") if word.isalpha() else word for word in _WORD.findall(key)]
    return stems + [f"{left} {right}" for left, right in pairwise(stems)]


def _alike_pairs(documents: list[list[str]], least: float) -> Iterator[tuple[int, int]]:
    if sum(map(bool, documents)) < 2:
        return
    vectors = TfidfVectorizer(analyzer=list, sublinear_tf=True).fit_transform(documents)
    rare = vectors[:, np.flatnonzero(vectors.getnnz(axis=0) <= _RARE)]
    overlap = sparse.tril(rare @ rare.T, k=-1).tocsr()
    later = np.flatnonzero(overlap.getnnz(axis=1))
    if not later.size:
        return
    earlier = np.asarray(overlap[later].argmax(axis=1)).ravel()
    cosines = np.asarray(vectors[later].multiply(vectors[earlier]).sum(axis=1)).ravel()
    alike = cosines >= least
    yield from zip(earlier[alike].tolist(), later[alike].tolist(), strict=True)
