"""Examples that shipped weights have valued. They have no noise, so a network learns from them far sooner."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np

from dreamwalk.bots.fast.selfplay import LUCK_WIDTH, SelfPlay
from dreamwalk.bots.loading import network_for
from dreamwalk.bots.network import Network, merits_of, rows_of
from dreamwalk.lab.training.replay import Examples
from dreamwalk.text.rules import Rules, parse_rules

_ROWS_PER_DECISION = 2  # Chosen or not, so that bad moves are valued too.


def copied_examples(sections: list[str], mixes: Sequence[str], first_seed: int) -> list[Examples]:
    """The shipped weights play a game of each mix, and value some of the positions that they could have moved to."""
    examples, rng = [], np.random.default_rng(first_seed)
    games: defaultdict[Network, list[Rules]] = defaultdict(list)
    for rules in map(parse_rules, mixes):
        games[network_for(rules)].append(rules)
    for shipped, its_games in games.items():
        teacher = _widened(shipped, tuple(sections))
        play = SelfPlay(its_games, first_seed, teacher.layout)
        first_seed += len(play.episodes)
        while play.running:
            batch = play.afterstates()
            values = teacher.values(batch)
            undecided = np.delete(np.arange(len(values)), [row for row, _, _ in batch.decided])
            rows = rng.permutation(undecided)[: _ROWS_PER_DECISION * len(play.running)]
            luck = np.zeros((len(rows), LUCK_WIDTH), np.float32)
            examples.append(Examples(rows_of(batch)[rows], values[rows].astype(np.float32), luck))
            wins, scores = values.T.tolist()
            play.advance(batch, wins, scores, merits_of(values).tolist())
    return examples


@cache
def _widened(shipped: Network, sections: tuple[str, ...]) -> Network:
    return shipped.with_sections(list(sections))
