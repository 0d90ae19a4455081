"""Turns the trained encoder and decoder into 8-bit ONNX graphs."""

import tempfile
import warnings
from pathlib import Path

import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn

from faqdesk_models.diacritics.seq2seq.build.network import WIDTH, Network
from faqdesk_models.diacritics.seq2seq.spelling import LETTERS
from faqdesk_models.diacritics.seq2seq.weights import Weights
from faqdesk_models.diacritics.vocabulary import Vocabulary


def export(network: Network, vocabulary: Vocabulary) -> Weights:
    def numbers() -> Tensor:
        return torch.zeros(2, 5, dtype=torch.long)

    encoder_inputs = {
        "bare": numbers(),
        "groups": numbers(),
        "cases": numbers(),
        "present": numbers() == 0,
    }
    decoder_inputs = {
        "states": torch.zeros(2, 5, WIDTH),
        "previous": numbers(),
        "marked": numbers(),
        "allowed": torch.ones(2, 5, len(LETTERS), dtype=torch.bool),
        "hidden": torch.zeros(1, 2, WIDTH),
        "cell": torch.zeros(1, 2, WIDTH),
    }
    return Weights(
        vocabulary.words,
        _graph(network.encoder, encoder_inputs, ["states"]),
        _graph(network.decoder, decoder_inputs, ["scores", "next_hidden", "next_cell"]),
    )


def _graph(module: nn.Module, inputs: dict[str, Tensor], outputs: list[str]) -> bytes:
    axes = {
        name: {1: "batch"} if name.endswith(("hidden", "cell")) else {0: "batch", 1: "letters"}
        for name in [*inputs, *outputs]
    }
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings():
        # They ask for an LSTM's state as an input, which the decoder has and the encoder needs not.
        warnings.simplefilter("ignore")
        exact, small = Path(folder, "exact.onnx"), Path(folder, "small.onnx")
        torch.onnx.export(
            module,
            tuple(inputs.values()),
            exact,
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
        # Weights of seven bits cannot overflow on processors without VNNI.
        quantize_dynamic(exact, small, per_channel=True, reduce_range=True)
        return small.read_bytes()
