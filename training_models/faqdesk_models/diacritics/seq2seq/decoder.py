"""Writes a sentence from left to right, choosing each word among its ways of gaining marks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from faqdesk_models.diacritics.decoder import NEW_WORD_SCORE
from faqdesk_models.diacritics.marks import marks_of
from faqdesk_models.diacritics.nudges import features
from faqdesk_models.diacritics.seq2seq.runtime import ExportedSeq2seq
from faqdesk_models.diacritics.seq2seq.weights import Weights
from faqdesk_models.diacritics.tokens import Token
from faqdesk_models.diacritics.vocabulary import Vocabulary

# Marks elsewhere in a sentence suggest that its unmarked words are meant. These are log
# probabilities, chosen on development data.
CHANGE_COST, MARKED_WORD_COST = 1.0, 3.0
DOUBT, DOUBT_PER_MARK = 4.0, 2.0


class Choice(NamedTuple):
    word: str
    gain: float  # over the word as it was typed
    scores: np.ndarray  # of the members of its group
    state: np.ndarray  # the encoder's and the decoder's, from which a bot's nudges are learned


class Seq2seqDecoder:
    def __init__(self, weights: Weights, network: ExportedSeq2seq | None = None) -> None:
        self.weights, self.network = weights, network or ExportedSeq2seq(weights)
        self.vocabulary = Vocabulary([*weights.words, *weights.new_words])

    def decode(self, sentence: Sequence[Token]) -> list[str]:
        """Give each token's word. It has at least the marks that the token has."""
        return [choice.word for choice in self.choices(sentence)]

    def choices(self, sentence: Sequence[Token]) -> list[Choice]:
        """Decode a sentence. One that has marks changes only if it reads far better for that."""
        marked = sum(token.word != token.bare for token in sentence)
        choices = list(self._write(sentence, has_marks=marked > 0))
        if marked and sum(one.gain for one in choices) <= DOUBT + DOUBT_PER_MARK * np.log(marked):
            return [one._replace(word=t.word) for one, t in zip(choices, sentence, strict=True)]
        return choices

    def _write(self, sentence: Sequence[Token], has_marks: bool) -> Iterator[Choice]:
        encoded, memory = self.network.encode(sentence)
        for token, word in zip(sentence, encoded, strict=True):
            attempts = self.network.attempt(word, memory)
            state = np.concatenate([word.states.mean(axis=0), memory.hidden[0, 0]])
            group = self.vocabulary.group_ids.get(token.bare)
            members = [] if group is None else self.vocabulary.groups[group]
            # The network scores the words that it was trained on, which lead their group.
            known = len(attempts.scores) if token.bare in self.network.vocabulary.group_ids else 0
            scores = np.full(len(members), NEW_WORD_SCORE)
            scores[:known] = attempts.scores[:known]
            if self.weights.nudges is not None:
                scores += self.weights.nudges[members] @ features(state[None])[0]
            words = [self.vocabulary.words[number] for number in members]
            best, gain = _choose(token, dict(zip(words, scores.tolist(), strict=True)), has_marks)
            yield Choice(best, gain, scores, state)
            slot = words.index(best) if best in words[:known] else int(attempts.scores.argmax())
            memory = attempts.memory_after(slot)


def _choose(token: Token, scores: dict[str, float], has_marks: bool) -> tuple[str, float]:
    """Give the best word that keeps the typed marks, and what it gains over the typed word."""
    own = scores.get(token.word, max(scores.values(), default=0.0) + NEW_WORD_SCORE)
    cost = CHANGE_COST if has_marks else 0.0
    if token.word != token.bare:
        typed, cost = marks_of(token.word), MARKED_WORD_COST
        scores = {word: score for word, score in scores.items() if typed <= marks_of(word)}
    gains = {token.word: 0.0}
    gains |= {word: score - own - cost for word, score in scores.items() if word != token.word}
    return max(gains.items(), key=lambda pair: pair[1])
