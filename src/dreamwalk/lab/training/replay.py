"""The replay ring: recent afterstates, each usable once its game has ended."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from dreamwalk.bots.fast.selfplay import LUCK_WIDTH, Harvest

CAPACITY = 500_000


class Replay:
    def __init__(self, width: int, seed: int) -> None:
        self.rows = np.zeros((CAPACITY, width), np.uint8)
        self.targets = np.zeros((CAPACITY, 2), np.float32)
        self.luck = np.zeros((CAPACITY, LUCK_WIDTH), np.float32)
        self.ready = np.zeros(CAPACITY, np.int64)  # A ring of its own: the slots in the order their games ended.
        self.ready_count = 0
        self._random = np.random.default_rng(seed)

    def store(self, harvest: Harvest, rows: NDArray[np.uint8]) -> None:
        visited = harvest.visited_rows
        self.rows[(harvest.first_number + np.arange(len(visited))) % CAPACITY] = rows[visited]
        if len(harvest.numbers):
            slots = np.asarray(harvest.numbers) % CAPACITY
            self.targets[slots] = np.asarray(harvest.targets).reshape(-1, 2)
            self.luck[slots] = np.asarray(harvest.luck).reshape(-1, LUCK_WIDTH)
            self.ready[(self.ready_count + np.arange(len(slots))) % CAPACITY] = slots
            self.ready_count += len(slots)

    def sample(self, size: int, window: int) -> tuple[Tensor, Tensor, Tensor]:
        """From the last `window` afterstates. The games still running must fit in what it leaves of the ring."""
        ages = self._random.integers(0, min(window, self.ready_count), size)
        slots = self.ready[(self.ready_count - 1 - ages) % CAPACITY]
        rows, targets, luck = (torch.from_numpy(array[slots]) for array in (self.rows, self.targets, self.luck))
        return rows, targets, luck
