"""Exports the network to ONNX, in the lowest precision that keeps its accuracy."""

import io
import logging
import warnings
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from onnxruntime.transformers.optimizer import FusionOptions, optimize_by_fusion
from torch import Tensor, nn

from faqdesk_models.networks.multitask import MultiTaskNetwork

# Points of accuracy that an export may lose against torch
MAX_LOSS = 0.3
PRECISIONS = ("int8", "mixed", "float")
# What an input's second axis counts, where that is not units
_STEPS = {"ids": "subwords", "mask": "subwords", "text": "characters"}


def export(
    network: MultiTaskNetwork,
    sample: Mapping[str, Tensor],
    path: Path,
    precision: str,
    measure_loss: Callable[[Path], float],
    bert_shape: tuple[int, int] | None = None,
) -> tuple[str, float]:
    """Write the network to `path`. Gives the precision used, and the points that it loses."""
    traced = _trace(network, sample)
    for tried in PRECISIONS if precision == "auto" else (precision,):
        model = onnx.load_from_string(traced)
        # The other precisions stay unfused, so they also mend a fusion that goes wrong.
        _write(_fused(model, *bert_shape) if bert_shape and tried == "int8" else model, path, tried)
        loss = measure_loss(path)
        if loss <= MAX_LOSS:
            break
    return tried, loss


class _Positional(nn.Module):
    """The tracer takes tuples, where the network takes names."""

    def __init__(self, network: MultiTaskNetwork, names: list[str]) -> None:
        super().__init__()
        self.network = network
        self._names = names

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return tuple(self.network(dict(zip(self._names, inputs, strict=True))).values())


def _trace(network: MultiTaskNetwork, sample: Mapping[str, Tensor]) -> bytes:
    network.cpu().eval()
    buffer = io.BytesIO()
    with torch.no_grad(), warnings.catch_warnings():
        # The tracer warns of each shape check in transformers; the accuracy check covers them.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            _Positional(network, list(sample)).eval(),
            tuple(sample.values()),
            buffer,  # type: ignore[arg-type]
            input_names=list(sample),
            output_names=list(network(sample)),
            dynamic_axes={name: {0: "batch", 1: _STEPS.get(name, "units")} for name in sample},
            opset_version=17,
            dynamo=False,  # ten times as fast, and needs no onnxscript
        )
    model = onnx.load_from_string(buffer.getvalue())
    _name_matrices(model, network)
    return model.SerializeToString()


def _name_matrices(model: onnx.ModelProto, network: MultiTaskNetwork) -> None:
    """Give back the names that transposed weights lose in tracing, so that training can resume."""
    names = {
        zlib.crc32(weights.detach().T.contiguous().numpy().tobytes()): name
        for name, weights in network.named_parameters()
        if name.startswith("encoder.") and weights.dim() == 2
    }
    renamed = {}
    for initializer in model.graph.initializer:
        if name := names.pop(zlib.crc32(initializer.raw_data), None):
            renamed[initializer.name] = name
            initializer.name = name
    for node in model.graph.node:
        node.input[:] = [renamed.get(name, name) for name in node.input]


def _fused(model: onnx.ModelProto, heads: int, width: int) -> onnx.ModelProto:
    """Turn each layer's attention into one operator, which answers a question sooner."""
    settings = FusionOptions("bert")
    settings.enable_shape_inference = False  # it takes seconds, and the same operators are fused
    with _without_advice():
        fused = optimize_by_fusion(model, "bert", heads, width, settings).model
    fused.opset_import.append(onnx.helper.make_opsetid("com.microsoft", 1))
    return fused


def _write(model: onnx.ModelProto, path: Path, precision: str) -> None:
    if precision == "float":
        onnx.save(model, path)
        return
    shapes = {weights.name: weights.dims for weights in model.graph.initializer}
    products = [
        node
        for node in model.graph.node
        if node.op_type == "Attention"
        or (node.op_type == "MatMul" and node.input[1].startswith("encoder."))
    ]
    if precision == "mixed":
        # A feed-forward layer's narrowing product takes the outliers that 8 bits round worst.
        products = [n for n in products if shapes[n.input[1]][0] <= shapes[n.input[1]][1]]
    with _without_advice():
        quantize_dynamic(
            model,
            path,
            op_types_to_quantize=["MatMul", "Attention"],
            nodes_to_quantize=[node.name for node in products],
            weight_type=QuantType.QInt8,
            per_channel=True,
            # Full-range weights overflow on CPUs without VNNI, and the server may be one.
            reduce_range=True,
            # Shape inference cannot see through the fused operators.
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )


@contextmanager
def _without_advice() -> Iterator[None]:
    """ONNX Runtime's tools log advice on the root logger, whatever the model."""
    logging.disable(logging.WARNING)
    try:
        yield
    finally:
        logging.disable(logging.NOTSET)
