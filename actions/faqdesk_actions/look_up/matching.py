"""Finds the row that a message names.

"Differential oil" holds the name "oil" and means something else, and an entity tagger may well
mark just that word. So a row is certain only if every other word is one that people ask with.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from faqdesk_actions.look_up.table import NameTable, Row
from faqdesk_actions.look_up.words import Likeness, Vocabulary, Words, words_of

# For each word of a message: the table's words that it may be
Readings = list[dict[str, Likeness]]


@dataclass(frozen=True)
class Match:
    """`row` is certain. Without one, `choices` holds the possible rows, the likeliest first."""

    row: Row | None = None
    choices: tuple[Row, ...] = ()
    assumed: bool = False  # the visitor did not quite write that name
    names_nothing: bool = False  # as in "how much does it cost?"
    other_words: int = 0  # how many of the message's words are in no name


@dataclass(frozen=True)
class Fit:
    row: Row
    is_whole: bool  # its name or an alias stands there in full, in order
    explained: dict[int, Likeness]  # by position in the message

    @property
    def rank(self) -> tuple[bool, int, int]:
        return self.is_whole, len(self.explained), -sum(self.explained.values())


def find_row(text: str, table: NameTable, asking_words: Vocabulary) -> Match:
    words = _mend_splits(words_of(text), table)
    readings: Readings = []
    naming: set[int] = set()
    for position, word in enumerate(words):
        forms = table.vocabulary.forms(word)
        if not _is_for_asking(word, asking_words, is_in_table=bool(forms)):
            naming.add(position)
            forms = forms or table.vocabulary.misspellings(word)
        readings.append(forms)

    fits = sorted(fit_rows(readings, naming, table), key=lambda fit: fit.row.name)
    fits.sort(key=lambda fit: fit.rank, reverse=True)
    other_words = len(words) - len({position for fit in fits for position in fit.explained})
    if not fits:
        return Match(names_nothing=not naming, other_words=other_words)

    best, *others = fits
    rivals = [
        fit
        for fit in others
        if not best.is_whole
        or fit.rank == best.rank
        or fit.explained.keys() - best.explained.keys()
    ]
    worst = max(best.explained.values())
    if best.is_whole and naming <= best.explained.keys() and not rivals and worst < Likeness.NEAR:
        return Match(best.row, assumed=worst is Likeness.SLIP, other_words=other_words)
    return Match(choices=tuple(fit.row for fit in (best, *rivals)), other_words=other_words)


def fit_rows(readings: Readings, naming: set[int], table: NameTable) -> Iterator[Fit]:
    """Give each row that is named in full, or that has a word at one of the `naming` positions."""
    positions: dict[str, list[int]] = defaultdict(list)
    for position, forms in enumerate(readings):
        for word in forms:
            positions[word].append(position)
    for row in {row for word in positions for row in table.rows_with[word]}:
        spelled = {
            position
            for spelling in row.spellings
            for start in positions[spelling[0]]
            if all(at in positions[word] for at, word in enumerate(spelling, start))
            for position in range(start, start + len(spelling))
        }
        explained: dict[int, Likeness] = {}
        for word in row.words:
            for position in positions[word]:
                if position in spelled or position in naming:
                    likeness = readings[position][word]
                    explained[position] = min(likeness, explained.get(position, likeness))
        if explained:
            yield Fit(row, bool(spelled), explained)


def _is_for_asking(word: str, asking_words: Vocabulary, is_in_table: bool) -> bool:
    forms = asking_words.forms(word)
    if is_in_table:
        return Likeness.SAME in forms.values()
    return bool(forms) or Likeness.SLIP in asking_words.misspellings(word).values()


def _mend_splits(words: Words, table: NameTable) -> list[str]:
    """Read "screen wash" as the table's "screenwash"."""
    known = table.vocabulary.forms
    mended: list[str] = []
    for word in words:
        last = mended[-1] if mended else ""
        joinable = min(len(last), len(word)) > 1 and (last + word).isalpha()
        if joinable and known(last + word) and not (known(last) and known(word)):
            mended[-1] += word
        else:
            mended.append(word)
    return mended
