"""Muon for the hidden layers and Adam for the rest.

PyTorch's own Muon always works in bfloat16, which most CPUs emulate many times slower.
"""

from typing import Any, Final

import torch
from torch import Tensor, nn

from sixtysix.train.networks import PRECISION

_MOMENTUM: Final = 0.9
_DECAY: Final = 0.03
_NEWTON_SCHULZ: Final = (3.4445, -4.7750, 2.0315)


def _orthogonalised(matrix: Tensor) -> Tensor:
    """For a matrix no taller than wide."""
    a, b, c = _NEWTON_SCHULZ
    matrix = (matrix / (matrix.norm() + 1e-12)).to(PRECISION)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=b, alpha=c), matrix, beta=a)
    return matrix


class Optimizer:
    def __init__(self, network: nn.Module) -> None:
        self._network = network
        parameters = list(network.parameters())
        self._hidden = parameters[:-2:2]
        self._momenta = [torch.zeros_like(weights) for weights in self._hidden]
        self._adam = torch.optim.Adam([*parameters[1:-2:2], *parameters[-2:]], betas=(0.9, 0.99))

    def step(self, loss: Tensor, rate: float) -> None:
        self._network.zero_grad()
        torch.autograd.backward(loss)
        self._adam.param_groups[0]["lr"] = rate / 2
        self._adam.step()
        with torch.no_grad():
            for weights, momentum in zip(self._hidden, self._momenta, strict=True):
                assert weights.grad is not None
                momentum.lerp_(weights.grad, 1 - _MOMENTUM)
                update = _orthogonalised(weights.grad.lerp(momentum, _MOMENTUM))
                # Scaled so that a step is as large as Adam's at the same rate.
                size = 0.2 * weights.shape[1] ** 0.5
                weights.mul_(1 - rate * _DECAY).sub_(update, alpha=rate * size)

    def state(self) -> dict[str, Any]:
        return {"adam": self._adam.state_dict(), "momenta": self._momenta}

    def restore(self, state: dict[str, Any]) -> None:
        self._adam.load_state_dict(state["adam"])
        self._momenta = state["momenta"]
