"""Self-play for training: many games in lockstep, and what followed each afterstate that they passed through."""

import math
from typing import Final

from librt.vecs import append, extend, vec
from mypy_extensions import i64, mypyc_attr

from dreamwalk.bots.fast.afterstates import DIRECT, Afterstates
from dreamwalk.bots.fast.layout import Layout
from dreamwalk.bots.fast.playouts import bot_stream
from dreamwalk.bots.fast.verdict import final_score, final_win, is_decided
from dreamwalk.engine.base.taking import Take
from dreamwalk.engine.bits import CARD_NAMED, CARDS, cards_of
from dreamwalk.engine.card import COLORS, MOST_KINDS, NO_COLOR, Card
from dreamwalk.engine.dealer import dealer_for
from dreamwalk.engine.flow import deal, is_at_chance, play, set_up
from dreamwalk.engine.ruleset import Rules
from dreamwalk.engine.state import State

LUCK_WIDTH: Final[i64] = MOST_KINDS
FIRST_TRAINING_SEED: Final[i64] = 1 << 53  # Past every seed a user can give, so no measured deal was trained on.
_EXPLORED_SHARE: Final = 0.05  # Of a game's moves.
_NOISE: Final = 0.03  # On the merits, when it explores.
# Some games try really bad moves, as people do. A network that has never met those overrates what they cost.
_RESTLESS_SHARE: Final = 0.25
_RESTLESS_NOISE: Final = 0.2
_RESTLESS_EVERY: Final[i64] = 5
_IN_EACH_COLOR: Final[dict[Card, list[Card]]] = {
    card: [CARD_NAMED[hue + card.name.removeprefix(card.hue)] for hue in COLORS]
    for card in CARDS
    if card.color != NO_COLOR and all(hue + card.name.removeprefix(card.hue) in CARD_NAMED for hue in COLORS)
}


@mypyc_attr(acyclic=True)
class Waypoint:
    """An afterstate that a game passed through."""

    def __init__(self, number: i64, win: float, score: float, color_order: list[int]) -> None:
        self.number = number
        self.win = win
        self.score = score
        self.color_order = color_order
        self.win_given_up = 0.0  # By exploring, between this afterstate and the next.
        self.score_given_up = 0.0
        self.luck = vec[float]([0.0] * LUCK_WIDTH)  # Cards dealt minus cards expected, until the next.

    def add_luck(self, card: Card, amount: float) -> None:
        """The network knows a color by its place in the survey's order, so luck is counted the same way."""
        if card.color != NO_COLOR:
            card = _IN_EACH_COLOR[card][self.color_order.index(card.color)]
        self.luck[card.index] += amount


class Episode:
    def __init__(self, rules: Rules, seed: i64) -> None:
        self.dealer = dealer_for(seed)
        self.state = set_up(rules)
        is_restless = seed % _RESTLESS_EVERY == 0
        self.explored_share = _RESTLESS_SHARE if is_restless else _EXPLORED_SHARE
        self.noise = _RESTLESS_NOISE if is_restless else _NOISE
        self.waypoints: list[Waypoint] = []
        deal(self.state, self.dealer)

    def deal_and_note_luck(self) -> None:
        state = self.state
        while is_at_chance(state):
            action = state.step().roll(state, self.dealer)
            if isinstance(state.step(), Take) and self.waypoints:
                waypoint, bag = self.waypoints[-1], state.deck.bag
                waypoint.add_luck(action.card, 1.0)
                for card in cards_of(bag.kinds):
                    waypoint.add_luck(card, -float(bag.count(card)) / float(bag.size))
            play(state, action)


class SelfPlay:
    """Call `afterstates` and `advance` in turn while games are `running`."""

    def __init__(self, games: list[Rules], first_seed: i64, layout: Layout) -> None:
        self.layout = layout
        self.stream = bot_stream(first_seed)
        self.episodes = [Episode(rules, first_seed + i64(number)) for number, rules in enumerate(games)]
        self.running = self.episodes
        self.waypoints: i64 = 0
        self.numbers = vec[i64]()  # The waypoints of the games that ended, each game's from its last.
        self.lengths: list[int] = []  # Of those games, in waypoints.
        self.next_values = vec[float]()  # The win and the score one waypoint later.
        self.luck = vec[float]()

    def afterstates(self) -> Afterstates:
        batch = Afterstates(self.layout, len(self.running), True)
        for episode in self.running:
            batch.add_decision(episode.state)
        return batch

    def some_positions(self, share: float) -> list[State]:
        return [episode.state.copy() for episode in self.running if self.stream.fraction() < share]

    def advance(self, batch: Afterstates, wins: list[float], scores: list[float], merits: list[float]) -> list[int]:
        """Plays one move in every game, and returns the rows visited. Waypoints are numbered in that order."""
        visited: list[int] = []
        episodes, self.running = self.running, []
        for index, best in enumerate(batch.best_rows(merits)):
            episode, row = episodes[index], best
            if self.stream.fraction() < episode.explored_share:
                row = self._explore(batch, merits, batch.starts[index], batch.starts[index + 1], episode.noise)
                if episode.waypoints:
                    episode.waypoints[-1].win_given_up += wins[best] - wins[row]
                    episode.waypoints[-1].score_given_up += scores[best] - scores[row]
            play(episode.state, batch.actions[row])
            if batch.ways[row] == DIRECT and not is_decided(episode.state):
                batch.survey.take(batch.states[row], batch.sights[row])
                episode.waypoints.append(Waypoint(self.waypoints, wins[row], scores[row], batch.survey.color_order()))
                visited.append(row)
                self.waypoints += 1
            episode.deal_and_note_luck()
            if is_decided(episode.state):
                self._note_waypoints(episode)
            else:
                self.running.append(episode)
        return visited

    def _explore(self, batch: Afterstates, merits: list[float], start: int, end: int, noise: float) -> int:
        """Some move's best row: only the move is played, and the choices after it are made afresh."""
        leader, lead = start, -math.inf
        for row in range(start, end):
            noisy = merits[row] - noise * math.log(-math.log(self.stream.fraction()))
            if noisy > lead:
                leader, lead = row, noisy
        for row in range(start, end):
            if batch.actions[row] is batch.actions[leader] and merits[row] > merits[leader]:
                leader = row
        return leader

    def _note_waypoints(self, episode: Episode) -> None:
        win, score = final_win(episode.state), final_score(episode.state)
        self.lengths.append(len(episode.waypoints))
        for waypoint in reversed(episode.waypoints):
            self.numbers = append(self.numbers, waypoint.number)
            self.next_values = append(
                append(self.next_values, win + waypoint.win_given_up), score + waypoint.score_given_up
            )
            self.luck = extend(self.luck, waypoint.luck)
            win, score = waypoint.win, waypoint.score
