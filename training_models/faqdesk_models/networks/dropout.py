"""Dropout that does not spend an eighth of a CPU's training time on drawing random numbers."""

from functools import cache

import torch
from torch import Tensor, nn

_POOL = 2**22


class PooledDropout(nn.Dropout):
    """Takes each mask from a random place in one long mask, which is drawn once."""

    def forward(self, input: Tensor) -> Tensor:
        size = input.numel()
        if not self.training or input.is_cuda or size > _POOL // 2:
            return super().forward(input)
        start = int(torch.randint(_POOL - size, ()))
        return input * _pool(self.p, input.dtype)[start : start + size].view(input.shape)


def use_pooled_dropout(network: nn.Module) -> None:
    for parent in list(network.modules()):
        for name, child in parent.named_children():
            if type(child) is nn.Dropout:
                setattr(parent, name, PooledDropout(child.p))


@cache
def _pool(rate: float, dtype: torch.dtype) -> Tensor:
    # Its own generator, so that a seed gives the same model whether or not this is cached.
    kept = torch.rand(_POOL, generator=torch.Generator().manual_seed(0)) >= rate
    return (kept / (1 - rate)).to(dtype)
