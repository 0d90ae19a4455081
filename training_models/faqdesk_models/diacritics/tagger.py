"""Runs the neural tagger, which scores each word's possible marks from the whole sentence."""

import numpy as np
import onnxruntime

from faqdesk_models.diacritics.tokens import LOWER
from faqdesk_models.diacritics.vocabulary import EDGE_ID


class Tagger:
    def __init__(self, graph: bytes) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        # An arena would hold on to the memory of the longest text ever sent.
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])

    def scores(self, groups: list[int], cases: list[int]) -> list[list[float]]:
        """Give each token's log odds for the members of its group, against the likeliest one."""
        inputs = {
            "groups": np.array([EDGE_ID, *groups], dtype=np.int64),
            "cases": np.array([LOWER, *cases], dtype=np.int64),
        }
        return self._session.run(None, inputs)[0][1:].tolist()
