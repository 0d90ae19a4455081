"""Opens ONNX Runtime sessions, for every exported network."""

import os
from pathlib import Path

import onnxruntime

_most_threads = 2  # a question is too small to share among more


def open_session(
    graph: Path | bytes, threads: int = 1, keeps_memory: bool = True
) -> onnxruntime.InferenceSession:
    """Without `keeps_memory`, what the longest input took is given back after it."""
    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = threads
    settings.enable_cpu_mem_arena = settings.enable_mem_pattern = keeps_memory
    return onnxruntime.InferenceSession(graph, settings, ["CPUExecutionProvider"])


def answer_on_one_thread() -> None:
    """For a server. A second thread spins between messages, which costs it more than it gains."""
    global _most_threads
    _most_threads = 1


def answering_threads() -> int:
    """A second thread halves the encoder's time, for a caller that asks one thing after another."""
    if os.environ.get("OMP_NUM_THREADS") == "1":
        return 1
    # Unlike the standard library, joblib knows a container's CPU quota.
    from joblib import cpu_count

    return min(_most_threads, cpu_count())
