"""The value network at play: NumPy alone.

Weights and activations are whole numbers small enough for 32-bit floats to add exactly. So a position's value does
not depend on the batch it is in or on the order in which a processor sums, and neither does a bot's choice.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from dreamwalk.bots.fast.afterstates import Afterstates
from dreamwalk.bots.fast.layout import layout_of
from dreamwalk.bots.fast.rows import ONE

Floats = NDArray[np.float64]
Layer = tuple[NDArray[np.float32], NDArray[np.float32]]  # Weights as inputs by outputs, and biases.

SCORE_WEIGHT = 0.3
WEIGHT_UNIT = 1024  # A weight of 1 is stored as this.
_HIDDEN_UNIT = 256  # An activation of 1 is carried as this.
_CHUNK = 512  # Rows at a time, which keeps the work in the cache.


def merits_of(values: Floats) -> Floats:
    """What the bots choose by. The score keeps play sensible when the game is all but decided."""
    return values[:, 0] + SCORE_WEIGHT * values[:, 1]


def rows_of(batch: Afterstates) -> NDArray[np.uint8]:
    rows = batch.rows
    return np.frombuffer(rows.bytes, np.uint8, rows.count * rows.width).reshape(rows.count, rows.width)  # type: ignore[call-overload,no-any-return]


def with_decided(values: Floats, batch: Afterstates) -> Floats:
    """Put the exact values of won and lost positions over the network's."""
    for row, win, score in batch.decided:
        values[row] = win, score
    return values


class Network:
    def __init__(self, sections: list[str], layers: Sequence[Layer]) -> None:
        """Takes the weights as trained, and rounds them."""
        self.layers = [(_rounded(weights), _rounded(biases)) for weights, biases in layers]
        self.sections, self.layout = sections, layout_of(sections)
        # Every unit is a power of two, so these products are still exact.
        self._hidden = [
            (weights * np.float32(_HIDDEN_UNIT / unit), biases * np.float32(_HIDDEN_UNIT))
            for (weights, biases), unit in zip(self.layers[:-1], (ONE, _HIDDEN_UNIT), strict=True)
        ]
        self._head = self.layers[-1][0].astype(np.float64) / _HIDDEN_UNIT, self.layers[-1][1].astype(np.float64)

    def values(self, batch: Afterstates) -> Floats:
        """Each afterstate's chance to win and its score."""
        rows = rows_of(batch)
        logits = np.empty((len(rows), 2))
        for start in range(0, len(rows), _CHUNK):
            sums = _activated(self._first_sums(rows[start : start + _CHUNK])) @ self._hidden[1][0]
            sums += self._hidden[1][1]
            logits[start : start + _CHUNK] = _activated(sums) @ self._head[0] + self._head[1]
        return with_decided(0.5 + 0.5 * np.tanh(logits / 2), batch)

    def _first_sums(self, rows: NDArray[np.uint8]) -> NDArray[np.float32]:
        """Rows of one search share most inputs, and those are multiplied only once."""
        (weights, biases), differs = self._hidden[0], (rows != rows[0]).any(axis=0)
        places, shared = np.flatnonzero(differs), np.flatnonzero(rows[0] * ~differs)
        sums = rows.take(places, axis=1).astype(np.float32) @ weights[places]
        sums += rows[0, shared].astype(np.float32) @ weights[shared] + biases
        return sums

    def with_sections(self, sections: list[str]) -> "Network":
        """The same network for rows of other sections. The new ones get zeros, so they change no value yet."""
        (weights, biases), layout = self.layers[0], layout_of(sections)
        moved = np.zeros((layout.width, len(biases)), np.float32)
        for section in layout.sections:
            if (old := self.layout.starts.get(section.name)) is not None:
                moved[layout.starts[section.name] :][: section.width] = weights[old : old + section.width]
        return Network(sections, [(moved, biases), *self.layers[1:]])

    def __reduce__(self) -> tuple[type["Network"], tuple[list[str], list[Layer]]]:
        return Network, (self.sections, self.layers)


def _activated(sums: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.rint(np.maximum(sums, 0, out=sums), out=sums)


def _rounded(array: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.ascontiguousarray(np.rint(array * WEIGHT_UNIT).clip(-32767, 32767) / WEIGHT_UNIT, np.float32)
