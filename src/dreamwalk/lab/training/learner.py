"""The network while it learns. Each layer is one matrix whose last column holds the biases."""

from itertools import pairwise

import torch
from torch import Tensor
from torch.nn.functional import linear

from dreamwalk.bots.fast.rows import ONE
from dreamwalk.bots.fast.selfplay import LUCK_WIDTH
from dreamwalk.bots.network import Network
from dreamwalk.lab.training.precision import FAST
from dreamwalk.lab.training.soap import Soap

_HIDDEN = (384, 96)  # Of a network that starts from nothing.
_OUTPUTS = 2 + 2 * int(LUCK_WIDTH)
_WEIGHT_DECAY = 0.01


def first_layers(width: int, start: Network | None, kept: int = 3) -> list[Tensor]:
    """Random layers. A trained network of this width sets their sizes, and its first `kept` go in their corners."""
    hidden = _HIDDEN if start is None else [len(biases) for _, biases in start.layers[:-1]]
    sizes = [width, *hidden, _OUTPUTS]
    layers = [torch.randn(outputs, inputs + 1) / inputs**0.5 for inputs, outputs in pairwise(sizes)]
    layers[-1] *= 0.1
    layers[-1][0, -1] = -3.0  # A beginner hardly ever wins.
    if start is not None:
        for layer, (weights, biases) in zip(layers, start.layers[:kept], strict=False):
            layer[: len(biases), :-1] = torch.from_numpy(weights.T)
            layer[: len(biases), -1] = torch.from_numpy(biases)
    return layers


def _values_and_luck(outputs: Tensor, luck: Tensor) -> tuple[Tensor, Tensor]:
    values = outputs[:, :2].sigmoid()
    in_log_odds = (outputs[:, 2:].reshape(len(luck), 2, -1) * luck[:, None, :]).sum(2)
    return values, values * (1 - values) * in_log_odds


class Learner:
    """Learns in `layers`, and the games are played with `average`, their moving average."""

    def __init__(self, layers: list[Tensor]) -> None:
        self.layers = layers
        self.average = [layer.clone() for layer in layers]
        self.optimizers = [Soap(layer) for layer in layers]

    def _prepared(self, layers: list[Tensor]) -> list[tuple[Tensor, Tensor]]:
        scales, types = (1 / ONE, 1.0, 1.0), (FAST, FAST, torch.float32)
        return [
            ((layer[:, :-1] * scale).to(kind), layer[:, -1].to(kind).contiguous())
            for layer, scale, kind in zip(layers, scales, types, strict=True)
        ]

    def luck_effects(self, rows: Tensor, luck: Tensor) -> Tensor:
        """How far the cards dealt after each position moved its win and its score.

        The outputs past those two say what each card dealt next is worth. They explain away the luck in the targets,
        which averages zero, so the value learns from less noise. They are not shipped.
        """
        first, second, head = self._prepared(self.average)
        upper = linear(linear(rows.to(FAST), *first).relu_(), *second).relu_()
        return _values_and_luck(linear(upper.float(), *head), luck)[1]

    def learn(self, rows: Tensor, targets: Tensor, luck: Tensor, rate: float, averaging: float) -> None:
        """One step of cross-entropy on both outputs."""
        first, second, head = self._prepared(self.layers)
        inputs = rows.to(FAST)
        lower = linear(inputs, *first).relu_()
        upper = linear(lower, *second).relu_()
        values, effects = _values_and_luck(linear(upper.float(), *head), luck)
        errors = (values + effects - targets) / len(rows)
        # Backpropagation by hand keeps the large products in the fast type.
        at_head = torch.cat([errors, (errors[:, :, None] * luck[:, None, :]).flatten(1)], 1)
        at_upper = torch.ops.aten.threshold_backward((at_head @ head[0]).to(FAST), upper, 0)
        at_lower = torch.ops.aten.threshold_backward(at_upper @ second[0], lower, 0)
        flows = ((at_lower, inputs, 1 / ONE), (at_upper, lower, 1.0), (at_head, upper.float(), 1.0))
        for optimizer, (error, below, scale) in zip(self.optimizers, flows, strict=True):
            gradient = torch.cat([(error.T @ below).float() * scale, error.sum(0).float()[:, None]], 1)
            optimizer.step(gradient, rate, _WEIGHT_DECAY)
        for average, layer in zip(self.average, self.layers, strict=True):
            average.lerp_(layer, averaging)

    def network(self, sections: list[str]) -> Network:
        layers = [*self.average[:-1], self.average[-1][:2]]
        return Network(sections, [(layer[:, :-1].T.numpy(), layer[:, -1].numpy()) for layer in layers])
