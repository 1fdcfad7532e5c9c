"""SOAP (Vyas et al., 2024): Adam in the eigenbasis of each matrix's gradient statistics.

Our threshold features are strongly correlated, which slows plain Adam. PyTorch does not ship this optimizer.
"""

import torch
from torch import Tensor

from dreamwalk.lab.training.precision import FAST

_MOMENTUM, _SECOND_MOMENT, _STATISTICS = 0.9, 0.99, 0.97
_STATISTICS_EVERY = 4
_BASIS_EVERY = 60


class Soap:
    """Optimizes one matrix in place."""

    def __init__(self, matrix: Tensor) -> None:
        self.matrix = matrix
        self.steps = 0
        self.statistics = [torch.zeros(size, size) for size in matrix.shape]
        self.bases = [torch.eye(size) for size in matrix.shape]
        self._rough_bases = [basis.to(FAST) for basis in self.bases]
        self.momentum = torch.zeros_like(matrix)  # Both moments are kept in the eigenbasis.
        self.second_moment = torch.zeros_like(matrix)

    def step(self, gradient: Tensor, rate: float, decay: float) -> None:
        if self.steps % _STATISTICS_EVERY == 0:
            self.statistics[0].addmm_(gradient, gradient.T, beta=_STATISTICS)
            self.statistics[1].addmm_(gradient.T, gradient, beta=_STATISTICS)
        if self.steps % _BASIS_EVERY == 0 or self.steps in (4, 12):
            self._renew_bases()
        self.steps += 1
        left, right = self._rough_bases
        rotated = (left.T @ gradient.to(FAST) @ right).float()
        self.momentum.lerp_(rotated, 1 - _MOMENTUM)
        self.second_moment.lerp_(rotated.square(), 1 - _SECOND_MOMENT)
        direction = self.momentum / (self.second_moment.sqrt() + 1e-9)
        rate *= (1 - _SECOND_MOMENT**self.steps) ** 0.5 / (1 - _MOMENTUM**self.steps)
        self.matrix.mul_(1 - rate * decay).sub_(left @ direction.to(FAST) @ right.T, alpha=rate)

    def _renew_bases(self) -> None:
        turns = []
        for side, statistics in enumerate(self.statistics):
            ridge = torch.eye(len(statistics)) * (statistics.trace() * 1e-7 + 1e-20)
            if self.steps < _BASIS_EVERY:
                basis = torch.linalg.eigh((statistics + ridge).double()).eigenvectors.float().flip(1)
            else:  # One round of power iteration is enough to follow the drift.
                product = (statistics + ridge) @ self.bases[side]
                order = (self.bases[side] * product).sum(0).argsort(descending=True)
                basis = torch.linalg.qr(product[:, order]).Q
            turns.append(self.bases[side].T @ basis)
            self.bases[side] = basis.contiguous()
        self._rough_bases = [basis.to(FAST) for basis in self.bases]
        self.momentum = turns[0].T @ self.momentum @ turns[1]
        self.second_moment = turns[0].square().T @ self.second_moment @ turns[1].square()
