"""Learns a bot's own words and phrases from its questions and answers."""

from collections.abc import Iterable, Iterator

import numpy as np

from faqdesk_models.diacritics.chat import spell_out
from faqdesk_models.diacritics.decoder import Decoder
from faqdesk_models.diacritics.ngrams import Ngrams
from faqdesk_models.diacritics.nudges import learn_nudges
from faqdesk_models.diacritics.tokens import UNKNOWN, Token, sentences
from faqdesk_models.diacritics.vocabulary import Vocabulary
from faqdesk_models.text.normalize import strip_diacritics

CAUTION = 1.0
# An unmarked word is worth a second look if it makes up less than this share of its group.
_RARELY_BARE = 0.05


def adapt(decoder: Decoder, texts: Iterable[str]) -> Decoder:
    doubtful = _rarely_bare(decoder)
    words: list[str] = []
    readings = []
    for sentence in marked_sentences(texts):
        words += _trusted_words(sentence, decoder, doubtful)
        scores, features = decoder.general.tagger.read(sentence, decoder.nudges)
        readings.append((scores, features.astype(np.float16)))
    if not words:
        return decoder
    unseen = sorted(set(words).difference(decoder.vocabulary.ids))
    # A new group needs its unmarked member, so that a word can always stay as it was typed.
    vocabulary = Vocabulary([*decoder.vocabulary.words, *unseen, *map(strip_diacritics, unseen)])
    numbers = np.array([vocabulary.ids[word] for word in words])
    layer = Ngrams.estimate(numbers, caution=CAUTION)
    scores, features = map(np.concatenate, zip(*readings, strict=True))
    nudges = learn_nudges(decoder.general.vocabulary, numbers, scores, features)
    if decoder.nudges is not None:
        nudges += decoder.nudges
    new_words = vocabulary.words[len(decoder.general.vocabulary) :]
    return Decoder(decoder.general, new_words, [*decoder.layers, layer], nudges)


def marked_sentences(texts: Iterable[str]) -> Iterator[list[Token]]:
    for text in sorted(set(texts)):
        for sentence in sentences(text):
            if any(token.word != token.bare for token in sentence):
                yield spell_out(sentence)


def _trusted_words(sentence: list[Token], decoder: Decoder, doubtful: set[str]) -> list[str]:
    """Give a sentence's words, with a gap for each one whose marks seem to be left out."""
    typed = [token.word for token in sentence]
    if doubtful.isdisjoint(typed):
        return typed
    decoded = decoder.decode(sentence)
    return [word if word == best else UNKNOWN for word, best in zip(typed, decoded, strict=True)]


def _rarely_bare(decoder: Decoder) -> set[str]:
    vocabulary = decoder.general.vocabulary
    shares = decoder.general.formal.frequencies(np.arange(len(vocabulary))).tolist()
    return {
        bare
        for bare, group in vocabulary.group_ids.items()
        if shares[vocabulary.ids[bare]]
        < _RARELY_BARE * sum(shares[number] for number in vocabulary.groups[group])
    }
