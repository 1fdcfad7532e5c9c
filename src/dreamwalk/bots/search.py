"""Choosing by the network: at once for many games, or with one ply of search."""

from collections.abc import Iterator, Sequence

import numpy as np

from dreamwalk.bots.fast.afterstates import Afterstates
from dreamwalk.bots.fast.lookahead import Lookahead
from dreamwalk.bots.fast.sight import Sight
from dreamwalk.bots.network import Floats, Network, merits_of
from dreamwalk.engine import is_compiled
from dreamwalk.engine.actions import Action
from dreamwalk.engine.state import State

_DEEPENED = 3
_WITHIN = 0.03
SAMPLES = 16
_TRUST_IN_SAMPLES = 0.6  # A sampled value is noisy, so the network's own keeps a say.
_PROBES_AT_ONCE = 256 if is_compiled() else 1  # A few milliseconds' work.


def best_actions(network: Network, states: Sequence[State]) -> list[Action]:
    """The expert's move in each of these positions, which share their rules."""
    batch = Afterstates(network.layout, len(states), False)
    for state in states:
        batch.add_decision(state)
    if len(set(batch.actions)) == 1:  # Often only one move is worth a thought.
        return batch.actions[:1] * len(states)
    return [batch.actions[row] for row in batch.best_rows(merits_of(network.values(batch)).tolist())]


def searched_action(network: Network, state: State, seed: int) -> Action:
    """The master's move: the few that the network likes best are each looked into."""
    batch = Afterstates(network.layout, 1, True)
    batch.add_decision(state)
    values = network.values(batch)
    merits = merits_of(values)
    leaders: dict[Action, int] = {}
    for row in np.argsort(-merits, kind="stable").tolist():
        leaders.setdefault(batch.actions[row], row)
    rows = [row for row in leaders.values() if merits[row] >= merits.max() - _WITHIN][:_DEEPENED]
    # Under cards that the partner ordered, the network knows better than a search that would draw them blindly.
    if len(rows) == 1 or any(batch.sights[row].hidden_on_top for row in rows):
        return batch.actions[rows[0]]
    searched, is_sampled = look_ahead(
        network, [(batch.states[row], batch.sights[row]) for row in rows], seed + state.turns
    )
    trust = np.where(is_sampled, _TRUST_IN_SAMPLES, 1.0)
    return batch.actions[rows[int(np.argmax(trust * merits_of(searched) + (1 - trust) * merits[rows]))]]


def look_ahead(
    network: Network, positions: Sequence[tuple[State, Sight]], seed: int, samples: int = SAMPLES
) -> tuple[Floats, list[bool]]:
    """Each position's win and score after one round of chance, and whether that round was only sampled."""
    search = Lookahead(network.layout, seed, samples)
    for _ in searching(network, search, positions):
        pass
    return np.array([search.wins, search.scores]).T, search.is_sampled


def searching(network: Network, search: Lookahead, positions: Sequence[tuple[State, Sight]]) -> Iterator[float]:
    """Carries a search out in short steps."""
    for state, sight in positions:
        search.add(state, sight)
        yield 0.0
    while search.probes:
        batch = search.afterstates(_PROBES_AT_ONCE)
        values = network.values(batch)
        wins, scores = values.T.tolist()
        search.advance(batch, wins, scores, merits_of(values).tolist())
        yield 0.0
