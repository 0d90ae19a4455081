"""Opens ONNX Runtime sessions, for every exported network."""

import os
from pathlib import Path

import onnxruntime


def open_session(
    graph: Path | bytes, threads: int = 1, keeps_memory: bool = True
) -> onnxruntime.InferenceSession:
    """Without `keeps_memory`, what the longest input took is given back after it."""
    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = threads
    settings.enable_cpu_mem_arena = settings.enable_mem_pattern = keeps_memory
    return onnxruntime.InferenceSession(graph, settings, ["CPUExecutionProvider"])


def answering_threads() -> int:
    """A second thread halves the encoder's time. A question is too small to share among more."""
    if os.environ.get("OMP_NUM_THREADS") == "1":
        return 1
    # Unlike the standard library, joblib knows a container's CPU quota.
    from joblib import cpu_count

    return min(2, cpu_count())
