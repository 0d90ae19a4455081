"""The BiLSTM and the pooling that three papers share."""

import torch
from torch import Tensor, nn


class BiLstm(nn.Module):
    """Reads each row from both of its own ends, so that padding changes nothing.

    torch's packed sequences do the same, but train several times as slowly on a CPU.
    """

    def __init__(self, width: int, hidden: int) -> None:
        super().__init__()
        self.rightward = nn.LSTM(width, hidden, batch_first=True)
        self.leftward = nn.LSTM(width, hidden, batch_first=True)

    def forward(self, steps: Tensor, present: Tensor) -> Tensor:
        # steps: [batch, steps, width]; present: [batch, steps], 0 on padding
        places = torch.arange(steps.shape[1], device=steps.device)
        mirrored = (present.sum(dim=1, keepdim=True).long() - 1 - places).clamp(min=0)
        leftward = take(self.leftward(take(steps, mirrored))[0], mirrored)
        return torch.cat([self.rightward(steps)[0], leftward], dim=2)  # [batch, steps, 2 * hidden]


def take(states: Tensor, places: Tensor) -> Tensor:
    """Give each row's states at its `places`: [batch, places, width]."""
    return states.gather(1, places[:, :, None].expand(-1, -1, states.shape[2]))


def max_pool(states: Tensor, present: Tensor) -> Tensor:
    # An LSTM's states lie between -1 and 1, so padding never wins.
    return (states + 2 * (present[:, :, None] - 1)).max(dim=1).values


def mean_pool(states: Tensor, present: Tensor) -> Tensor:
    return (states * present[:, :, None]).sum(dim=1) / present.sum(dim=1, keepdim=True).clamp(min=1)
