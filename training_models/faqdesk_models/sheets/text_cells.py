"""The apostrophes that keep a spreadsheet program from reading text as a formula or a number."""

import regex

# Where the list separator is a semicolon, Excel starts a cell after one, and after a line break.
# As a number, a phone number loses its leading zero.
_PLACES = r"""(?:^|(?<=[;\t\r\n])){mark}(?='*[ "]*[=+\-@＝＋－＠])|^{mark}(?=\P{{L}}+\Z)"""
_UNMARKED = regex.compile(_PLACES.format(mark=""))
_MARKED = regex.compile(_PLACES.format(mark="'"))


def marked_as_text(cell: str) -> str:
    return _UNMARKED.sub("'", cell)


def without_marks(cell: str) -> str:
    """Give back exactly what `marked_as_text` was given."""
    return _MARKED.sub("", cell)
