"""Runs the exported network."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from faqdesk_models.inference.features import Arrays, Featurizer
from faqdesk_models.sessions import answering_threads, open_session
from faqdesk_models.text.units import Unit

BATCH_SIZE = 32


class ExportedNetwork:
    def __init__(self, path: Path, featurizer: Featurizer, threads: int | None = None) -> None:
        self._session = open_session(path, threads or answering_threads())
        self._outputs = [output.name for output in self._session.get_outputs()]
        self._inputs = [one.name for one in self._session.get_inputs()]
        self._featurizer = featurizer

    def run(self, questions: Sequence[Sequence[Unit]]) -> list[Arrays]:
        """Give each question's outputs, by name."""
        order = sorted(range(len(questions)), key=lambda index: len(questions[index]))
        results: list[Arrays] = [{} for _ in questions]
        for start in range(0, len(order), BATCH_SIZE):
            chosen = order[start : start + BATCH_SIZE]
            arrays = self._featurizer.arrays([questions[index] for index in chosen])
            inputs = {name: arrays[name] for name in self._inputs}
            outputs: list[np.ndarray] = self._session.run(self._outputs, inputs)
            for name, rows in zip(self._outputs, outputs, strict=True):
                for index, row in zip(chosen, rows, strict=True):
                    results[index][name] = row
        return results
