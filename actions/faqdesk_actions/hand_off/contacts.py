"""E-mail addresses and phone numbers in a message."""

import unicodedata

import regex

# Chinese and Korean put no space between an address and the words around it.
_LETTER = r"[[\p{L}\p{N}]--[\p{Han}\p{Hangul}\p{Hiragana}\p{Katakana}]]"
EMAIL = regex.compile(
    rf"{_LETTER}[{_LETTER}._%+'\-]{{0,63}}@(?:[{_LETTER}\-]{{1,63}}\.){{1,8}}{_LETTER}{{2,63}}",
    regex.VERSION1,
)
_NUMBER = regex.compile(
    r"(?<![\p{Latin}\d#@])\(?\+?\(?\d(?:[ ()./\p{Pd}]{0,3}\d)*+(?![\p{Latin}@])"
)
DATE = regex.compile(r"\d{4}([./-])\d\d?\1\d\d?|\d\d?([./-])\d\d?\2\d{4}")
_PHONE_DIGITS = range(7, 16)  # E.164 allows 15


def find_email(text: str) -> str | None:
    found = EMAIL.search(_half_width(text))
    return found[0] if found else None


def find_phone(text: str) -> str | None:
    for number in _NUMBER.findall(_half_width(text)):
        if sum(map(str.isdigit, number)) in _PHONE_DIGITS and not DATE.fullmatch(number):
            return number if ")" in number else number.lstrip("(")
    return None


def find_contact(text: str) -> str:
    """Give the address, the number or both as they were written, or else nothing."""
    return ", ".join(filter(None, [find_email(text), find_phone(EMAIL.sub(" ", text))]))


def resembles_contact(text: str) -> bool:
    """Tell a mistyped address or number from a sentence."""
    return ("@" in text and len(text.split()) <= 3) or (
        sum(map(str.isdigit, text)) > sum(map(str.isalpha, text))
    )


def _half_width(text: str) -> str:
    return unicodedata.normalize("NFKC", text)
