"""Runs the neural tagger, which scores each word's possible marks from the whole sentence."""

from collections.abc import Sequence

import numpy as np

from faqdesk_models.diacritics.nudges import features
from faqdesk_models.diacritics.tokens import LOWER, QUESTION, SYMBOLS, Token
from faqdesk_models.diacritics.vocabulary import EDGE_ID, UNKNOWN_ID, Vocabulary
from faqdesk_models.sessions import open_session


class Tagger:
    def __init__(self, graph: bytes, vocabulary: Vocabulary) -> None:
        self._session = open_session(graph, keeps_memory=False)
        self._group_ids = vocabulary.group_ids
        size = max(map(len, vocabulary.groups))
        self._members = np.array(
            [group + [EDGE_ID] * (size - len(group)) for group in vocabulary.groups]
        )

    def scores(self, sentence: Sequence[Token], nudges: np.ndarray | None) -> np.ndarray:
        """Give each token's log odds for the members of its group, against the likeliest one."""
        if nudges is None:
            return self._session.run(["scores"], self._inputs(sentence))[0][1:]
        return self.read(sentence, nudges)[0]

    def read(
        self, sentence: Sequence[Token], nudges: np.ndarray | None
    ) -> tuple[np.ndarray, np.ndarray]:
        """Give the scores, [tokens, largest group], and the features, [tokens, features]."""
        inputs = self._inputs(sentence)
        scores, states = self._session.run(["scores", "states"], inputs)
        found = features(states)
        if nudges is not None:
            scores += (nudges[self._members[inputs["groups"]]] @ found[:, :, None])[:, :, 0]
            scores -= scores.max(axis=1, keepdims=True)
        return scores[1:], found[1:]

    def _inputs(self, sentence: Sequence[Token]) -> dict[str, np.ndarray]:
        groups = [self._group_ids.get(token.bare, UNKNOWN_ID) for token in sentence]
        cases = [token.case for token in sentence]
        # Capitals tell names from words only where something else is in lowercase.
        if LOWER not in (token.case for token in sentence if token.word not in SYMBOLS):
            cases = [case if case == QUESTION else LOWER for case in cases]
        return {
            "groups": np.array([EDGE_ID, *groups], dtype=np.int64),
            "cases": np.array([LOWER, *cases], dtype=np.int64),
        }
