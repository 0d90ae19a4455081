"""Spells out chat short forms, so that the words beside them have a context."""

from faqdesk_models.diacritics.tokens import EDGE, LOWER, PAUSE, Token
from faqdesk_models.text.chat_spellings import AMBIGUOUS_CHAT_SPELLINGS, CHAT_SPELLINGS
from faqdesk_models.text.normalize import strip_diacritics


def spell_out(sentence: list[Token]) -> list[Token]:
    """Put each short form's full words in its place, as tokens that cover no text."""
    spelled: list[Token] = []
    for token in sentence:
        full = CHAT_SPELLINGS.get(token.word)
        if readings := AMBIGUOUS_CHAT_SPELLINGS.get(token.word):
            full = readings[-1 if not spelled or spelled[-1].word in (EDGE, PAUSE) else 0]
        if full is None:
            spelled.append(token)
        else:
            at = token.start
            spelled += [Token(at, at, word, strip_diacritics(word), LOWER) for word in full.split()]
    return spelled
