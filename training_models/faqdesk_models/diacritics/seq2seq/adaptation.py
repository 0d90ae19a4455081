"""Learns a bot's own words, and corrections to the network's scores, without torch."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from faqdesk_models.diacritics.adaptation import marked_sentences
from faqdesk_models.diacritics.decoder import NEW_WORD_SCORE
from faqdesk_models.diacritics.nudges import features, learn_nudges
from faqdesk_models.diacritics.seq2seq.decoder import Seq2seqDecoder
from faqdesk_models.diacritics.vocabulary import Vocabulary
from faqdesk_models.text.normalize import strip_diacritics


def adapt_seq2seq(decoder: Seq2seqDecoder, texts: Iterable[str]) -> Seq2seqDecoder:
    # A word that decoding would change seems to have had its marks left out.
    lessons = [
        choice
        for sentence in marked_sentences(texts)
        for token, choice in zip(sentence, decoder.choices(sentence), strict=True)
        if choice.word == token.word
    ]
    if not lessons:
        return decoder
    unseen = sorted({one.word for one in lessons}.difference(decoder.vocabulary.ids))
    vocabulary = Vocabulary([*decoder.vocabulary.words, *unseen, *map(strip_diacritics, unseen)])
    scores = np.full((len(lessons), max(map(len, vocabulary.groups))), NEW_WORD_SCORE, np.float32)
    for row, one in zip(scores, lessons, strict=True):
        row[: len(one.scores)] = one.scores
    numbers = np.array([vocabulary.ids[one.word] for one in lessons])
    states = np.array([one.state for one in lessons])
    nudges = learn_nudges(vocabulary, numbers, scores, features(states))
    weights = decoder.weights
    if weights.nudges is not None:
        nudges[: len(weights.nudges)] += weights.nudges
    new_words = vocabulary.words[len(weights.words) :]
    return Seq2seqDecoder(replace(weights, new_words=new_words, nudges=nudges), decoder.network)
