"""Word segmentation by language. Each segmenter is imported only when it is chosen."""

import logging
import unicodedata
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise

import regex

from faqdesk_models.errors import OptionError
from faqdesk_models.text.units import MAX_CHARACTERS, Unit, join_units

Span = tuple[int, int]
Segmenter = Callable[[str], Iterable[Span]]

_BY_LANGUAGE = {"vi": "pyvi", "ko": "kiwi", "zh": "jieba", "ja": "spacy", "th": "spacy"}
_WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’][\p{L}\p{M}]+)*|(?!\s)\X")
_CHARACTER = regex.compile(r"\X")


def split_words(
    text: str, language: str, tokenizer: str = "auto", restored: str | None = None
) -> list[Span]:
    """Give the words' spans in `text`. Everything but white space is in exactly one of them.

    `restored` is the text with its diacritics, which segments better.
    """
    segment = segmenter(language, tokenizer)
    if segment is _unicode_words:
        return list(segment(text))
    # Segmenters know composed text only, and some slow down badly on long text.
    composed, places = _compose(text[:MAX_CHARACTERS])
    marked = unicodedata.normalize("NFC", restored or "")[: len(composed)]
    spans = segment(marked if len(marked) == len(composed) else composed)
    cuts = {places[edge] for span in spans for edge in span} | {0, places[-1], len(text)}
    cuts.update(places[-1] + start for start, _ in _unicode_words(text[places[-1] :]))
    return cut_spans(text, sorted(cuts))


def number_words(units: Sequence[Unit], language: str) -> list[int]:
    """Give each unit its word's number, from 0. Only Vietnamese and Chinese join units."""
    if language not in ("vi", "zh"):
        return list(range(len(units)))
    text, spans = join_units(units)
    starts = [start for start, _ in split_words(text, language)]
    numbers: dict[int, int] = {}
    return [numbers.setdefault(bisect_right(starts, start), len(numbers)) for start, _ in spans]


def cut_spans(text: str, cuts: Iterable[int]) -> list[Span]:
    """Give the pieces between the ascending `cuts`, without the white space around them."""
    spans = []
    for start, end in pairwise(cuts):
        piece = text[start:end]
        if piece.strip():
            spans.append((end - len(piece.lstrip()), start + len(piece.rstrip())))
    return spans


@cache
def segmenter(language: str, tokenizer: str = "auto") -> Segmenter:
    loaders: dict[str, Callable[[], Segmenter]] = {
        "unicode": lambda: _unicode_words,
        "pyvi": _load_pyvi,
        "kiwi": _load_kiwi,
        "jieba": _load_jieba,
        "spacy": lambda: _load_spacy(language),
    }
    name = _BY_LANGUAGE.get(language, "unicode") if tokenizer == "auto" else tokenizer
    if name not in loaders:
        choices = ", ".join(["auto", *loaders])
        raise OptionError(f"'tokenizer' is {tokenizer!r}, but must be one of {choices}.")
    return loaders[name]()


def _compose(text: str) -> tuple[str, list[int]]:
    """Give the text in NFC, and where each of its positions lies in `text`."""
    # A lone surrogate cannot be passed to the segmenters that are written in C.
    text = text.encode(errors="replace").decode()
    if unicodedata.is_normalized("NFC", text):
        return text, list(range(len(text) + 1))
    composed, places = "", []
    for match in _CHARACTER.finditer(text):
        character = unicodedata.normalize("NFC", match[0])
        composed += character
        places += [match.start()] * len(character)
    return composed, [*places, len(text)]


def _unicode_words(text: str) -> Iterator[Span]:
    return (match.span() for match in _WORD.finditer(text))


def _load_pyvi() -> Segmenter:
    from pyvi.ViTokenizer import ViTokenizer

    def segment(text: str) -> list[Span]:
        # pyvi's own `tokenize` gives no offsets, and joins words with a sign that text may hold.
        syllables = list(_unicode_words(text))
        if not syllables:
            return []
        features = ViTokenizer.sent2features([text[a:b] for a, b in syllables], False)
        labels = ViTokenizer.model.predict_single(features)
        words = syllables[:1]
        for (before, syllable), label in zip(pairwise(syllables), labels[1:], strict=True):
            joinable = all(text[start:end].isalpha() for start, end in (before, syllable))
            if label == "I_W" and joinable:
                words[-1] = (words[-1][0], syllable[1])
            else:
                words.append(syllable)
        return words

    return segment


def _load_kiwi() -> Segmenter:
    from kiwipiepy import Kiwi

    # The dictionaries of names and typos cost memory, and rarely move a word's edge.
    kiwi = Kiwi(num_workers=0, load_default_dict=False, load_typo_dict=False, load_multi_dict=False)
    return lambda text: [(token.start, min(token.end, len(text))) for token in kiwi.tokenize(text)]


def _load_jieba() -> Segmenter:
    import jieba

    jieba.setLogLevel(logging.WARNING)
    jieba.initialize()
    return lambda text: [(start, end) for _, start, end in jieba.tokenize(text)]


def _load_spacy(language: str) -> Segmenter:
    import spacy

    try:
        tokenizer = spacy.blank(language).tokenizer
    except ImportError as error:
        raise OptionError(
            f"spaCy cannot split '{language}' here. Install what it names, or set "
            f"`tokenizer: unicode`. spaCy says: {error}"
        ) from error
    return lambda text: [(token.idx, token.idx + len(token)) for token in tokenizer(text)]
