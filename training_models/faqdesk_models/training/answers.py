"""Adds the answers' own meaning to the index, for FAQs whose few questions say too little.

The exported network reads them, so editing an answer trains nothing and needs no torch.
"""

import re
import zlib
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file, save_file
from tokenizers import Tokenizer

from faqdesk_models.inference.features import Featurizer
from faqdesk_models.inference.manifest import INDEX, NETWORK, TOKENIZER, Manifest
from faqdesk_models.inference.runtime import ExportedNetwork

MOST_QUESTIONS = 4
# "Yes." says nothing of its FAQ, and a long answer says it at the start.
FEWEST_LETTERS, MOST_UNITS = 8, 48
_ADDRESS = re.compile(r"\]\([^)\s]*\)|https?://\S+")


def index_answers(folder: Path, answers: Mapping[str, str]) -> None:
    """Bring a saved model up to date with these answers. Only changed ones are read."""
    manifest = Manifest.load(folder)
    if manifest.architecture != "sbert":  # the others know too few words beyond the questions'
        return
    texts = [
        _words(answers.get(label, "")) if len(questions) <= MOST_QUESTIONS else ""
        for label, questions in zip(manifest.labels, manifest.questions, strict=True)
    ]
    checksums = np.array([zlib.crc32(text.encode()) for text in texts], np.int64)
    arrays = load_file(folder / INDEX)
    changed = np.flatnonzero(checksums != arrays["answer_checksums"]).tolist()
    if not changed:
        return
    arrays["answer_checksums"] = checksums
    arrays["answer_vectors"][changed] = 0
    written = [label for label in changed if texts[label]]
    featurizer = Featurizer(Tokenizer.from_file(str(folder / TOKENIZER)), manifest)
    read = [featurizer.read(texts[label])[:MOST_UNITS] for label in written]
    outputs = ExportedNetwork(folder / NETWORK, featurizer).run(read)
    for label, output in zip(written, outputs, strict=True):
        arrays["answer_vectors"][label] = output["sentences"]
    save_file(arrays, folder / INDEX)
    manifest.save(folder)


def _words(answer: str) -> str:
    text = re.sub(r"[*_#`>|\[\]{}]", "", _ADDRESS.sub("", answer))
    return text if sum(map(str.isalpha, text)) >= FEWEST_LETTERS else ""
