"""Products in bfloat16, which is four times as quick where the processor has it, and far slower where it has not."""

import numpy as np
import torch
from torch.nn.functional import linear

from dreamwalk.bots.fast.afterstates import Afterstates
from dreamwalk.bots.fast.rows import ONE
from dreamwalk.bots.network import Floats, Network, rows_of, with_decided

FAST = torch.bfloat16 if getattr(torch.cpu, "_is_avx512_bf16_supported", lambda: False)() else torch.float32
_CHUNK = 1024
_SHAPE_STEP = 32  # PyTorch compiles a kernel for each new shape, so shapes are rounded up.


class RoughNetwork:
    """A network's values to about three digits. That is enough for self-play, and takes half of the time."""

    def __init__(self, network: Network) -> None:
        first, second, head = ([torch.from_numpy(array) for array in layer] for layer in network.layers)
        self._first = (first[0] / ONE).to(FAST), first[1].to(FAST)
        self._second = second[0].T.to(FAST).contiguous(), second[1].to(FAST)
        self._head = head[0].T.contiguous(), head[1]

    def values(self, batch: Afterstates) -> Floats:
        rows = rows_of(batch)
        values = np.empty((len(rows), 2))
        for start in range(0, len(rows), _CHUNK):
            chunk = rows[start : start + _CHUNK]
            # Most inputs belong to expansions that these games lack.
            unused = chunk.max(axis=0) == 0
            places = np.argsort(unused, kind="stable")[: _rounded_up(len(unused) - int(unused.sum()), 2 * _SHAPE_STEP)]
            inputs = np.zeros((_rounded_up(len(chunk), _SHAPE_STEP), len(places)), np.uint8)
            chunk.take(places, axis=1, out=inputs[: len(chunk)], mode="clip")
            weights = self._first[0].index_select(0, torch.from_numpy(places))
            lower = torch.addmm(self._first[1], torch.from_numpy(inputs).to(FAST), weights).relu_()
            upper = linear(lower, *self._second).relu_()[: len(chunk)]
            values[start : start + _CHUNK] = linear(upper.float(), *self._head).sigmoid_().numpy()
        return with_decided(values, batch)


def _rounded_up(count: int, step: int) -> int:
    return -(-count // step) * step
