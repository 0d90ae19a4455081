"""Where to train, and in which precision."""

from functools import cache

import torch

from faqdesk_models.errors import OptionError


def choose_device(name: str) -> torch.device:
    if name == "cuda" and not torch.cuda.is_available():
        raise OptionError("'device' is cuda, but torch finds no CUDA device. Use auto or cpu.")
    return torch.device("cuda" if name != "cpu" and torch.cuda.is_available() else "cpu")


@cache  # each training step asks
def half_precision(device: torch.device) -> torch.dtype | None:
    """Give the 16-bit type that this device computes natively, as an emulated one is slower."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
        return torch.bfloat16 if native else torch.float16
    return torch.bfloat16 if torch.cpu._is_avx512_bf16_supported() else None


def autocast(device: torch.device) -> torch.autocast:
    half = half_precision(device)
    return torch.autocast(device.type, half, enabled=half is not None)
