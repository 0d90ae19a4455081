"""Runs the exported encoder and decoder, a word at a time."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from faqdesk_models.diacritics.seq2seq.spelling import Spellings, spell
from faqdesk_models.diacritics.seq2seq.weights import Weights
from faqdesk_models.diacritics.tokens import LOWER, UPPER, Token
from faqdesk_models.diacritics.vocabulary import EDGE_ID, UNKNOWN_ID, Vocabulary
from faqdesk_models.sessions import open_session


class Memory(NamedTuple):
    """What the decoder carries from one word to the next."""

    letter: int
    hidden: np.ndarray  # [1, 1, width]
    cell: np.ndarray  # [1, 1, width]


class EncodedWord(NamedTuple):
    spellings: Spellings
    states: np.ndarray  # [letters, width]


class Attempts(NamedTuple):
    """The outcome of writing a word in each of its spellings."""

    scores: np.ndarray  # [spellings], log probabilities
    letters: np.ndarray  # [spellings]
    hidden: np.ndarray  # [1, spellings, width]
    cell: np.ndarray  # [1, spellings, width]

    def memory_after(self, slot: int) -> Memory:
        return Memory(self.letters[slot], self.hidden[:, [slot]], self.cell[:, [slot]])


class ExportedSeq2seq:
    def __init__(self, weights: Weights) -> None:
        self.vocabulary = Vocabulary(weights.words)
        self._encoder, self._decoder = (
            open_session(weights.encoder, keeps_memory=False),
            open_session(weights.decoder, keeps_memory=False),
        )
        words = self.vocabulary.words
        self._groups = [tuple(words[n] for n in members) for members in self.vocabulary.groups]

    def encode(self, sentence: Sequence[Token]) -> tuple[list[EncodedWord], Memory]:
        """Read a sentence without its marks. Also gives the decoder's memory at its start."""
        groups = [self.vocabulary.group_ids.get(token.bare, UNKNOWN_ID) for token in sentence]
        cases = [LOWER if token.case == UPPER else token.case for token in sentence]
        spellings = [spell(self._groups[group]) for group in groups]
        sizes = [len(one.bare) for one in spellings]
        inputs = {
            "bare": np.concatenate([one.bare for one in spellings])[None],
            "groups": np.array([groups], dtype=np.int64).repeat(sizes, axis=1),
            "cases": np.array([cases], dtype=np.int64).repeat(sizes, axis=1),
            "present": np.ones((1, sum(sizes)), dtype=bool),
        }
        states = self._encoder.run(None, inputs)[0][0]
        words = map(EncodedWord, spellings, np.split(states, np.cumsum(sizes[:-1])))
        blank = np.zeros_like(states[None, :1])
        return list(words), Memory(EDGE_ID, blank, blank)

    def attempt(self, word: EncodedWord, memory: Memory) -> Attempts:
        """Write all of a word's spellings as one batch."""
        marked = word.spellings.marked
        previous = np.empty_like(marked)
        previous[:, 0], previous[:, 1:] = memory.letter, marked[:, :-1]
        inputs = {
            "states": word.states[None].repeat(len(marked), axis=0),
            "previous": previous,
            "marked": marked,
            "allowed": word.spellings.allowed,
            "hidden": memory.hidden.repeat(len(marked), axis=1),
            "cell": memory.cell.repeat(len(marked), axis=1),
        }
        scores, hidden, cell = self._decoder.run(None, inputs)
        return Attempts(scores.sum(axis=1), marked[:, -1], hidden, cell)
