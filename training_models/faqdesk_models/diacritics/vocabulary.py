"""The words that the models know, by number and by their spelling without marks."""

from collections.abc import Iterable

from faqdesk_models.diacritics.tokens import EDGE, SYMBOLS, UNKNOWN
from faqdesk_models.text.normalize import strip_diacritics

EDGE_ID, UNKNOWN_ID = SYMBOLS.index(EDGE), SYMBOLS.index(UNKNOWN)


class Vocabulary:
    """Words in a fixed order that begins with `SYMBOLS`.

    A group is all the words that look the same without marks. Groups and their members keep the
    order of the words, so adding words renumbers nothing.
    """

    def __init__(self, words: Iterable[str]) -> None:
        self.words = list(dict.fromkeys(words))
        self.ids = {word: number for number, word in enumerate(self.words)}
        self.group_ids: dict[str, int] = {}
        self.groups: list[list[int]] = []
        for number, word in enumerate(self.words):
            group = self.group_ids.setdefault(strip_diacritics(word), len(self.groups))
            if group == len(self.groups):
                self.groups.append([])
            self.groups[group].append(number)

    def __len__(self) -> int:
        return len(self.words)
