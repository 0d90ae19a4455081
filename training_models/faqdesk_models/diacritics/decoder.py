"""Chooses one sentence's words, by weighing the tagger against the n-gram models."""

from collections.abc import Sequence

import numpy as np

from faqdesk_models.diacritics.general import GeneralModel
from faqdesk_models.diacritics.lattice import Column, best_path
from faqdesk_models.diacritics.marks import marks_of
from faqdesk_models.diacritics.ngrams import Ngrams
from faqdesk_models.diacritics.tokens import Token
from faqdesk_models.diacritics.vocabulary import UNKNOWN_ID, Vocabulary

# Scores are log probabilities. The weights were chosen on development data.
TAGGER_WEIGHT = 0.7
EVERYDAY_WEIGHT = 0.3
BOT_WEIGHT = 0.85
BOT_WORD_WEIGHT = 0.4
# An option is dropped this far below the tagger's best, after a bonus for the bot's own words.
BEAM, BOT_BONUS, MOST_OPTIONS = 5.0, 5.0, 4
NEW_WORD_SCORE = -4.0
# Marks elsewhere in a sentence suggest that its unmarked words are meant.
CHANGE_COST, MARKED_WORD_COST = 1.0, 3.0
DOUBT, DOUBT_PER_MARK = 8.0, 2.0


class Decoder:
    # The tagger and the n-grams both favour common words, which would count twice.
    commonness_cost = 0.25

    def __init__(
        self,
        general: GeneralModel,
        new_words: Sequence[str] = (),
        layers: Sequence[Ngrams] = (),
        nudges: np.ndarray | None = None,
    ) -> None:
        self.general, self.new_words, self.layers = general, list(new_words), list(layers)
        self.nudges = nudges
        known = general.vocabulary
        self.vocabulary = Vocabulary([*known.words, *new_words]) if new_words else known
        numbers = np.arange(len(self.vocabulary))
        used = sum((layer.frequencies(numbers) for layer in layers), np.zeros(len(numbers)))
        self._bonuses = [BOT_BONUS if share else 0.0 for share in used.tolist()]

    def decode(self, sentence: Sequence[Token]) -> list[str]:
        """Give each token's word. It has at least the marks that the token has."""
        scores = self.general.tagger.scores(sentence, self.nudges).tolist()
        options = [self._options(*pair) for pair in zip(sentence, scores, strict=True)]
        marked = sum(token.word != token.bare for token in sentence)
        if marked:
            path = self._complete(sentence, options, marked)
        else:
            path, _ = best_path([self.shortlist(column) for column in options], self.score_trigrams)
        words = self.vocabulary.words
        return [
            token.word if number == UNKNOWN_ID else words[number]
            for token, number in zip(sentence, path, strict=True)
        ]

    def _options(self, token: Token, scores: list[float]) -> Column:
        group = self.vocabulary.group_ids.get(token.bare)
        if group is None:
            return {UNKNOWN_ID: 0.0}
        members = self.vocabulary.groups[group]
        known = len(self.general.vocabulary)
        options = {
            number: scores[slot] if number < known else NEW_WORD_SCORE
            for slot, number in enumerate(members)
        }
        if token.word != token.bare:
            typed, words = marks_of(token.word), self.vocabulary.words
            options = {n: score for n, score in options.items() if typed <= marks_of(words[n])}
        return options or {UNKNOWN_ID: 0.0}

    def shortlist(self, options: Column) -> Column:
        """Keep the options that the tagger finds plausible, with their weighted scores."""
        bonuses, least = self._bonuses, max(options.values()) - BEAM
        close = [number for number, score in options.items() if score + bonuses[number] >= least]
        if len(close) > MOST_OPTIONS:
            close.sort(key=lambda number: options[number] + bonuses[number], reverse=True)
        return {number: TAGGER_WEIGHT * options[number] for number in close[:MOST_OPTIONS]}

    def _complete(self, sentence: Sequence[Token], options: list[Column], marked: int) -> list[int]:
        """Decode a sentence that has marks: change it only if it reads far better for that."""
        columns, as_typed = [], []
        for token, choices in zip(sentence, options, strict=True):
            cost = CHANGE_COST if token.word == token.bare else MARKED_WORD_COST
            column = {number: score - cost for number, score in self.shortlist(choices).items()}
            own = self.vocabulary.ids.get(token.word, UNKNOWN_ID)
            column[own] = TAGGER_WEIGHT * choices.get(own, max(choices.values()) - BEAM)
            columns.append(column)
            as_typed.append({own: column[own]})
        path, total = best_path(columns, self.score_trigrams)
        typed_path = [next(iter(column)) for column in as_typed]
        if path == typed_path:
            return path
        _, typed_total = best_path(as_typed, self.score_trigrams)
        return path if total - typed_total > DOUBT + DOUBT_PER_MARK * np.log(marked) else typed_path

    def score_trigrams(self, arcs: np.ndarray) -> np.ndarray:
        formal, everyday = self.general.formal, self.general.everyday
        commonness = formal.frequencies(arcs[2]) + 1e-7
        mixed = formal.probabilities(arcs, commonness)
        mixed += EVERYDAY_WEIGHT * (everyday.probabilities(arcs, mixed) - mixed)
        for layer in self.layers:
            base = mixed + BOT_WORD_WEIGHT * (layer.frequencies(arcs[2]) - mixed)
            mixed += BOT_WEIGHT * (layer.probabilities(arcs, base) - mixed)
        return np.log(mixed) - self.commonness_cost * np.log(commonness)
