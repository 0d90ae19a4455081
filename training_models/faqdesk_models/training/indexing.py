"""Builds the index of a trained network: all that scores the FAQs, and the CRF's transitions."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file
from torch import Tensor
from torch.nn import functional

from faqdesk_models.inference.features import Arrays
from faqdesk_models.inference.reranking import RECALL_PREFIX
from faqdesk_models.networks.multitask import MultiTaskNetwork
from faqdesk_models.training.lexicon import lexicon_arrays
from faqdesk_models.training.rows import Row, spread_over_labels
from faqdesk_models.training.trainer import Trainer

# An FAQ with more questions than this is described well enough by its class vector.
STORED_PER_LABEL = 48


def save_index(
    network: MultiTaskNetwork, trainer: Trainer, rows: Sequence[Row], path: Path
) -> None:
    reranks = network.encoder.is_reranker
    stored = spread_over_labels(rows, len(rows) if reranks else STORED_PER_LABEL)
    arrays = lexicon_arrays(rows) | _vector_arrays(
        as_numpy(functional.normalize(network.faq.vectors)),
        as_numpy(trainer.embed(stored)),
        np.array([row.label for row in stored]),
    )
    if reranks:
        singly = lexicon_arrays([row._replace(label=place) for place, row in enumerate(stored)])
        arrays |= {RECALL_PREFIX + name: values for name, values in singly.items()}
    if network.entities:
        arrays |= {name: as_numpy(value) for name, value in network.entities.crf.named_parameters()}
    save_file(arrays, path)


def _vector_arrays(faq_vectors: np.ndarray, questions: np.ndarray, labels: np.ndarray) -> Arrays:
    """`questions` are unit vectors, sorted by their `labels`."""
    scales = np.abs(questions).max(axis=1) / 127
    starts = np.searchsorted(labels, np.arange(len(faq_vectors) + 1))
    return {
        "faq_vectors": faq_vectors.astype(np.float16),
        "question_vectors": np.round(questions / scales[:, None]).astype(np.int8),
        "question_scales": scales,
        "question_starts": starts,
        "question_sums": np.add.reduceat(questions, starts[:-1]).astype(np.float16),
        "answer_vectors": np.zeros(faq_vectors.shape, np.float16),
        "answer_checksums": np.zeros(len(faq_vectors), np.int64),
    }


def as_numpy(values: Tensor) -> np.ndarray:
    return values.detach().cpu().numpy()
