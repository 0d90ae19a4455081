"""The restorer: text in, the same text with its marks out."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import regex

from faqdesk_models.diacritics import storage
from faqdesk_models.diacritics.adaptation import adapt
from faqdesk_models.diacritics.archive import Contents
from faqdesk_models.diacritics.chat import spell_out
from faqdesk_models.diacritics.decoder import Decoder
from faqdesk_models.diacritics.general import packaged_model
from faqdesk_models.diacritics.marks import add_marks
from faqdesk_models.diacritics.tokens import sentences
from faqdesk_models.text.normalize import strip_diacritics

# A code without digits, such as AB-CO. Its parts serve as context, and gain no marks.
_LETTER_CODE = regex.compile(r"\b[A-Z]++(?:-[A-Z]++\b)++")


class Restorer:
    """Adds Vietnamese diacritics. It never changes once made, so threads can share it."""

    def __init__(self, decoder: Decoder) -> None:
        self._decoder = decoder

    @staticmethod
    @cache
    def general() -> "Restorer":
        """Give the restorer that ships with faqdesk."""
        return Restorer(Decoder(packaged_model()))

    def adapted(self, texts: Iterable[str]) -> "Restorer":
        """Give a restorer that favours the wording of `texts`, where they have their marks."""
        return Restorer(adapt(self._decoder, [texts] if isinstance(texts, str) else texts))

    def restore(self, text: str) -> str:
        """Add the missing marks. Every character keeps its offset."""
        pieces, done = [], 0
        in_codes = {at for code in _LETTER_CODE.finditer(text) for at in range(*code.span())}
        for sentence in map(spell_out, sentences(text)):
            for token, word in zip(sentence, self._decoder.decode(sentence), strict=True):
                if word != token.word and token.start < token.end and token.start not in in_codes:
                    typed = text[token.start : token.end]
                    pieces += [text[done : token.start], add_marks(typed, word)]
                    done = token.end
        return "".join([*pieces, text[done:]])

    def restore_question(self, text: str) -> str:
        """Restore a question to train on, unless it is fully marked."""
        # The general model judges that. If answers had a say, editing one could change the
        # questions, and the classifier would have to train again.
        if text != strip_diacritics(text) and restore(text) == text:
            return text
        return self.restore(text)

    def save(self, folder: str | Path) -> None:
        """Write all that `load` needs, the general model included."""
        decoder = self._decoder
        adaptation = Contents(decoder.new_words, decoder.layers, nudges=decoder.nudges)
        storage.write(Path(folder), decoder.general, adaptation)

    @classmethod
    def load(cls, folder: str | Path) -> "Restorer":
        """Read a saved restorer, or raise `ArchiveError`. The folder is not needed afterwards."""
        general, adaptation = storage.read(Path(folder))
        return cls(Decoder(general, adaptation.words, adaptation.ngrams, adaptation.nudges))


def restore(text: str) -> str:
    """Add the missing marks to Vietnamese text, with the general model."""
    return Restorer.general().restore(text)
