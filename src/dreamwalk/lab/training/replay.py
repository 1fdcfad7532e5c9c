"""The replay ring: the most recent examples."""

from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from dreamwalk.bots.fast.selfplay import LUCK_WIDTH

CAPACITY = 250_000


class Examples(NamedTuple):
    rows: NDArray[np.uint8]
    targets: NDArray[np.float32]  # The win and the score.
    luck: NDArray[np.float32]


class Replay:
    def __init__(self, width: int, seed: int) -> None:
        self.count = 0
        self._ring = Examples(
            np.zeros((CAPACITY, width), np.uint8),
            np.zeros((CAPACITY, 2), np.float32),
            np.zeros((CAPACITY, LUCK_WIDTH), np.float32),
        )
        self._random = np.random.default_rng(seed)

    def store(self, examples: Examples) -> None:
        slots = (self.count + np.arange(len(examples.rows))) % CAPACITY
        self._ring.rows[slots], self._ring.targets[slots], self._ring.luck[slots] = examples
        self.count += len(slots)

    def sample(self, size: int, window: int) -> tuple[Tensor, Tensor, Tensor]:
        """From the last `window` examples."""
        slots = (self.count - 1 - self._random.integers(0, min(window, self.count), size)) % CAPACITY
        rows, targets, luck = (torch.from_numpy(array[slots]) for array in self._ring)
        return rows, targets, luck
