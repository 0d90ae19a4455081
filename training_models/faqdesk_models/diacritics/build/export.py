"""Turns the trained network into an 8-bit ONNX graph."""

import tempfile
import warnings
from pathlib import Path

import torch
from onnxruntime.quantization import quantize_dynamic

from faqdesk_models.diacritics.build.network import Network


def export(network: Network) -> bytes:
    example = torch.zeros(5, dtype=torch.long)
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        # They concern batches of several sentences, and the graph takes one.
        warnings.simplefilter("ignore")
        exact, small = Path(folder, "exact.onnx"), Path(folder, "small.onnx")
        torch.onnx.export(
            network,
            (example, example.clone()),
            exact,
            input_names=["groups", "cases"],
            output_names=["scores", "states"],
            dynamic_axes={name: {0: "time"} for name in ("groups", "cases", "scores", "states")},
            opset_version=17,
            dynamo=False,
        )
        # Weights of seven bits cannot overflow on processors without VNNI.
        quantize_dynamic(exact, small, per_channel=True, reduce_range=True)
        return small.read_bytes()
