"""A worker's task in training: some whole games, and what the network should learn from them."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from dreamwalk.bots.fast.afterstates import Afterstates
from dreamwalk.bots.fast.selfplay import LUCK_WIDTH, SelfPlay
from dreamwalk.bots.fast.verdict import is_decided
from dreamwalk.bots.network import Network, merits_of, rows_of
from dreamwalk.bots.search import look_ahead
from dreamwalk.engine.state import Result, State
from dreamwalk.lab.training.copying import copied_examples
from dreamwalk.lab.training.precision import RoughNetwork
from dreamwalk.lab.training.replay import Examples
from dreamwalk.text.rules import parse_rules

_SEARCHED_MOVES = 2
_SAMPLES = 6  # Of a deal that is too long to list card by card.
_COPIES = 4  # A searched value has little noise, so it counts as several sampled ones.


@dataclass(frozen=True)
class Round:
    network: Network
    mixes: list[str]  # One for each game.
    first_seed: int
    searched_share: float
    copied: Sequence[str] = ()  # The mixes of further games, which the shipped weights play.

    @property
    def games(self) -> int:
        return len(self.mixes) + len(self.copied)


@dataclass(frozen=True)
class PlayedRound:
    visited: Examples  # Each game's from its last. Their targets look one step ahead.
    values: NDArray[np.float32]  # What the network made of those.
    lengths: list[int]  # Of the games, in that order.
    noiseless: list[Examples]  # Searched, or copied.
    results: list[tuple[str, bool]]  # Each game's mix, and whether it was won.
    games: int  # The copied ones too.
    cpu_seconds: float


def play_round(task: Round) -> PlayedRound:
    began, network, rough = time.process_time(), task.network, RoughNetwork(task.network)
    play = SelfPlay([parse_rules(mix) for mix in task.mixes], task.first_seed, network.layout)
    rows, chosen_values, positions = [], [], []
    while play.running:
        positions += play.some_positions(task.searched_share)
        batch = play.afterstates()
        values = rough.values(batch)
        wins, scores = values.T.tolist()
        chosen = play.advance(batch, wins, scores, merits_of(values).tolist())
        rows.append(rows_of(batch)[chosen])
        chosen_values.append(values[chosen])
    order = np.asarray(play.numbers)
    visited = Examples(
        np.concatenate(rows)[order],
        np.asarray(play.next_values, np.float32).reshape(-1, 2),
        np.asarray(play.luck, np.float32).reshape(-1, LUCK_WIDTH),
    )
    valued = np.concatenate(chosen_values, dtype=np.float32)[order]
    searched = [_searched(network, state, task.first_seed + number) for number, state in enumerate(positions)]
    results = [(mix, each.state.result is Result.WON) for mix, each in zip(task.mixes, play.episodes, strict=True)]
    copied = copied_examples(network.sections, task.copied, task.first_seed + len(task.mixes))
    return PlayedRound(
        visited, valued, play.lengths, searched * _COPIES + copied, results, task.games, time.process_time() - began
    )


def _searched(network: Network, state: State, seed: int) -> Examples:
    """The one-ply values of the best moves. Play visits only the first, and the network must tell them apart."""
    batch = Afterstates(network.layout, 1, True)
    batch.add_decision(state)
    best = np.argsort(-merits_of(network.values(batch)), kind="stable")[:_SEARCHED_MOVES].tolist()
    rows = [row for row in best if not (is_decided(batch.states[row]) or batch.sights[row].hidden_on_top)]
    values, _ = look_ahead(network, [(batch.states[row], batch.sights[row]) for row in rows], seed, _SAMPLES)
    return Examples(rows_of(batch)[rows], values.astype(np.float32), np.zeros((len(rows), LUCK_WIDTH), np.float32))
