"""Spellings that count as the same text."""

import unicodedata

import regex

# Only Latin letters lose their marks: Cyrillic й and Japanese が are letters of their own.
_LATIN_MARKS = regex.compile(r"(?<=\p{Latin}\p{Mn}*)\p{Mn}")
_STROKED_D = str.maketrans("đĐ", "dD")
# hoà, khoẻ and thuỷ are also written hòa, khỏe and thủy. Matches decomposed text.
_LATE_TONE = regex.compile(
    r"(o(?=[ae])|(?<!q)u(?=y))([aey])([\u0300\u0301\u0303\u0309\u0323])(?![\p{L}\p{M}])",
    regex.IGNORECASE,
)
_INVISIBLE = regex.compile(r"[\u00ad\u200b\u2060\ufeff\p{Cs}]")
# "C++", "C#", "5%" and "1.5" must stay apart from "C", "5" and "15".
_KEY_PARTS = regex.compile(r"\p{N}+(?:[.,]\p{N}+)+|[\p{L}\p{M}\p{N}]+|[\p{S}#%*]")


def strip_diacritics(text: str) -> str:
    """Give the text as typed with no marks on its Latin letters: "Đà Nẵng" becomes "Da Nang"."""
    if text.isascii():
        return text
    bare = _LATIN_MARKS.sub("", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", bare).translate(_STROKED_D)


def canonical(text: str) -> str:
    """Give one spelling for all Unicode forms and both Vietnamese tone placements."""
    if text.isascii():
        return text
    decomposed = unicodedata.normalize("NFKD", _INVISIBLE.sub("", text))
    return unicodedata.normalize("NFC", _LATE_TONE.sub(r"\1\3\2", decomposed))


def question_key(text: str) -> str:
    """Give what is left of a question without its case, spacing and punctuation."""
    folded = canonical(text).casefold()
    return " ".join(_KEY_PARTS.findall(folded)) or folded.strip()
