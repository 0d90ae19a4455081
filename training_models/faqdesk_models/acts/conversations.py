"""Sentences in their order, and the arrays that the network reads them as."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from faqdesk_models.text.normalize import canonical
from faqdesk_models.text.units import MAX_CHARACTERS

# A sentence's act shows in how it starts and ends, so a long one loses its middle.
FIRST_SUBWORDS = 20
LAST_SUBWORDS = 8


class Utterance(NamedTuple):
    text: str
    act: str = ""
    speaker: str = ""


Conversation = Sequence[Utterance]


def subword_ids(text: str, tokenizer: Tokenizer) -> list[int]:
    """Unlike the classifier's units, these keep the closing marks."""
    ids = tokenizer.encode(canonical(text[:MAX_CHARACTERS])).ids
    return ids[:FIRST_SUBWORDS] + ids[FIRST_SUBWORDS:][-LAST_SUBWORDS:]


def padded(rows: Sequence[Sequence[int]]) -> tuple[np.ndarray, np.ndarray]:
    """Give the rows as one array, and its mask."""
    lengths = np.array([len(row) for row in rows])
    mask = np.arange(lengths.max()) < lengths[:, None]
    values = np.zeros(mask.shape, np.int64)
    values[mask] = [value for row in rows for value in row]
    return values, mask.astype(np.int64)


def turn_changes(conversation: Conversation) -> list[int]:
    before = [conversation[0], *conversation[:-1]]
    return [int(a.speaker != b.speaker) for a, b in zip(before, conversation, strict=True)]


def network_inputs(conversation: Conversation, tokenizer: Tokenizer) -> dict[str, np.ndarray]:
    ids, mask = padded([subword_ids(one.text, tokenizer) for one in conversation])
    turns = np.array(turn_changes(conversation), np.int64)[:, None]
    return {"ids": ids, "mask": mask, "turns": turns}
