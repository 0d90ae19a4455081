"""Goes on from a saved model. Its export holds the large weights, so none is stored twice."""

from pathlib import Path

import onnx
import torch
from onnx import numpy_helper
from safetensors.torch import load_file, save_file
from torch import Tensor

from faqdesk_models.inference.manifest import NETWORK, RESUME, Manifest
from faqdesk_models.networks.multitask import MultiTaskNetwork

_QUANTIZED = "_quantized"


def save_remaining_weights(network: MultiTaskNetwork, folder: Path) -> None:
    exported = {
        weights.name.removesuffix(_QUANTIZED)
        for weights in onnx.load(folder / NETWORK).graph.initializer
    }
    remaining = {
        name: weights.detach().half().contiguous()
        for name, weights in network.named_parameters()
        if name not in exported
    }
    save_file(remaining, folder / RESUME)


@torch.no_grad()
def resume(network: MultiTaskNetwork, manifest: Manifest, folder: Path) -> set[int]:
    """Copy a saved model's weights into `network`, whose heads may have grown.

    Gives the labels that the saved model knows. A topic or entity head whose labels differ starts
    afresh.
    """
    saved = Manifest.load(folder)
    weights = _exported_matrices(folder) | load_file(folder / RESUME)
    places = {label: index for index, label in enumerate(saved.labels)}
    known = {new: places[label] for new, label in enumerate(manifest.labels) if label in places}
    network.faq.vectors[list(known)] = weights["faq.vectors"][list(known.values())].float()

    parts = ["encoder."]
    if saved.topics == manifest.topics:
        parts.append("topic.")
    if saved.entity_layout == manifest.entity_layout:
        parts.append("entities.")
    for name, parameter in network.named_parameters():
        if name.startswith(tuple(parts)):
            parameter.copy_(weights[name])
    return set(known)


def _exported_matrices(folder: Path) -> dict[str, Tensor]:
    stored = {
        weights.name: torch.tensor(numpy_helper.to_array(weights))
        for weights in onnx.load(folder / NETWORK).graph.initializer
        if weights.name.startswith("encoder.")
    }
    matrices = {}
    for name, values in stored.items():
        if name.endswith(_QUANTIZED):
            name = name.removesuffix(_QUANTIZED)
            values = values * stored[f"{name}_scale"]
        if values.dim() == 2:
            matrices[name] = values.T
    return matrices
