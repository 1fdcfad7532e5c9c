"""Weighing every legal move of a position, by what its active seat knows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from dreamwalk.bots.fast.afterstates import Afterstates, is_afterstate
from dreamwalk.bots.fast.habit import habits_of
from dreamwalk.bots.fast.lookahead import Lookahead
from dreamwalk.bots.fast.proof import Prover, is_hopeless
from dreamwalk.bots.fast.shortlist import shortlist
from dreamwalk.bots.fast.sight import Sight, blind
from dreamwalk.bots.greedy import rating
from dreamwalk.bots.loading import network_for
from dreamwalk.bots.network import SCORE_WEIGHT, Floats, Network, merits_of
from dreamwalk.bots.search import SAMPLES, searching
from dreamwalk.bots.stages import stage_for
from dreamwalk.coach.measures import Loss
from dreamwalk.coach.work import Work, finish
from dreamwalk.engine import flow
from dreamwalk.engine.actions import Action
from dreamwalk.engine.base.doors import doors_gained
from dreamwalk.engine.state import Result, State
from dreamwalk.engine.steps import is_one_decision
from dreamwalk.view import view_of

_UNCERTAIN = 0.0005  # Only a proof brings a chance nearer to 0 or 1 than this.
_PROOF_BUDGET = 200
_FEW_HAND_CARDS = 5


@dataclass
class Option:
    """A move, and how the expert would go on from it until chance or the next real question."""

    line: list[tuple[str, Action]]  # Each step's name and its move; the option's own move is first.
    after: State  # Where the line ends, as the seat knows it.
    sight: Sight
    is_shortlisted: bool
    chance: float = 0.0
    score: float = 0.0  # The margin: see `final_score`.

    @property
    def action(self) -> Action:
        return self.line[0][1]

    @property
    def actions(self) -> list[Action]:
        return [action for _, action in self.line]

    @property
    def decision(self) -> list[tuple[str, Action]]:
        """The part of the line that a player answers in one go: a whole look, or a spell with its payment."""
        length = 1
        while length < len(self.line) and is_one_decision(self.line[length - 1][0], self.line[length][0]):
            length += 1
        return self.line[:length]

    @property
    def merit(self) -> float:
        return self.chance + SCORE_WEIGHT * self.score

    def loss_against(self, best: "Option") -> Loss:
        return Loss.between((best.chance, best.score), (self.chance, self.score))

    def extend(self, action: Action) -> None:
        self.line.append((self.after.step().name, action))
        flow.play(self.after, action)
        self.sight = self.sight.after(action, self.after.rules)


def weigh(state: State) -> list[Option]:
    """Best first, as the expert ranks them: by chance and margin together.

    A move ranked lower never shows a higher chance. Where the network gives it one, that is within its own error.
    """
    return finish(weighing(state))


def weighing(state: State) -> Work[list[Option]]:
    options = (yield from weighing_all([state]))[0]
    narrow_gaps(state, options)
    return options


def weighing_all(states: Sequence[State]) -> Work[list[list[Option]]]:
    """For many positions of one rule set, which share the network's batches. The gaps are not yet narrowed."""
    network, menus = network_for(states[0].rules), [_first_moves(state) for state in states]
    every_option = [option for options in menus for option in options]
    yield from _finish_lines(network, every_option)
    values = yield from _values(network, every_option)
    for state, options in zip(states, menus, strict=True):
        own, values = values[: len(options)], values[len(options) :]
        yield from _correct_unfamiliar(network, options, own)
        for option, (chance, score) in zip(options, own.tolist(), strict=True):
            option.chance, option.score = min(max(chance, _UNCERTAIN), 1 - _UNCERTAIN), score
        yield from _settle_certainties(state, options)
        _rank(options)
    return menus


def likeliest_first(state: State, options: Sequence[Option]) -> list[Option]:
    """As the rules of thumb like them, which is our guess at what a player would do."""
    appeal = rating(view_of(state, state.seat))
    return sorted(options, key=lambda option: (-appeal(option.action), option.action.text))


def _first_moves(state: State) -> list[Option]:
    """Every legal move, played and not yet valued."""
    known, sight = blind(state)
    shortlisted = shortlist(known)
    options = [Option([], known.copy(), sight, action in shortlisted) for action in known.offered]
    for option, action in zip(options, known.offered, strict=True):
        option.extend(action)
    return options


def narrow_gaps(state: State, options: list[Option]) -> None:
    """To the first option, by as much as this network overrates them."""
    stage, best = stage_for(state.rules), options[0].chance
    if stage and stage.true_gap < 1 and best < 1:
        for option in options:
            if _UNCERTAIN < option.chance < best:
                odds = _odds(best) * (_odds(option.chance) / _odds(best)) ** stage.true_gap
                option.chance = odds / (1 + odds)


def _odds(chance: float) -> float:
    return chance / (1 - chance)


def _rank(options: list[Option]) -> None:
    best = max(options, key=lambda option: (_certainty(option), option.is_shortlisted, option.merit))
    options.sort(key=lambda option: (option is best, _certainty(option), option.merit), reverse=True)
    for above, option in pairwise(options):
        option.chance = min(option.chance, above.chance)


def _certainty(option: Option) -> int:
    return (option.chance == 1.0) - (option.chance == 0.0) + (option.after.result is Result.WON)


def _finish_lines(network: Network, options: list[Option]) -> Iterator[float]:
    while unfinished := [option for option in options if not is_afterstate(option.after)]:
        batch = Afterstates(network.layout, len(unfinished), False)
        for option in unfinished:
            yield from adding_moves(batch, option.after, option.sight, shortlist(option.after))
        for option, action in zip(unfinished, best_moves(network, batch), strict=True):
            option.extend(action)


def best_moves(network: Network, batch: Afterstates) -> list[Action]:
    """One for each of the batch's decisions."""
    return [batch.actions[row] for row in batch.best_rows(merits_of(network.values(batch)).tolist())]


def adding_moves(batch: Afterstates, known: State, sight: Sight, actions: list[Action]) -> Iterator[float]:
    """One decision, a move at a time: in a long look each has dozens of afterstates."""
    for action in actions:
        batch.add_move(known, sight, action)
        yield 0.0
    batch.end_decision()


def _values(network: Network, options: list[Option]) -> Work[Floats]:
    batch = Afterstates(network.layout, 1 + len(options) // 8, False)
    for option in options:
        batch.add_position(option.after, option.sight, option.action)
        yield 0.0
    return network.values(batch)


def _correct_unfamiliar(network: Network, options: list[Option], values: Floats) -> Iterator[float]:
    if strange := [row for row, option in enumerate(options) if _is_unfamiliar(option.after)]:
        # They differ at most in the cards paid, so one search corrects them all.
        search = yield from searched(network, [options[strange[0]]])
        values[strange] += (search.wins[0], search.scores[0]) - values[strange[0]]


def _is_unfamiliar(state: State) -> bool:
    return state.result is None and any(habits.is_unfamiliar(state) for habits in habits_of(state.rules))


def searched(network: Network, options: list[Option]) -> Work[Lookahead]:
    search = Lookahead(network.layout, 0, SAMPLES)
    yield from searching(network, search, [(option.after, option.sight) for option in options])
    return search


def _settle_certainties(state: State, options: list[Option]) -> Iterator[float]:
    is_fully_known = _is_fully_known(state)
    for option in options:
        if option.after.result is Result.WON:
            option.chance = 1.0
        elif is_hopeless(option.after):
            option.chance = 0.0
        elif is_fully_known:
            option.chance = _proved_chance(state, option)
            yield 0.0


def _proved_chance(state: State, option: Option) -> float:
    """A proof is tried only near the end, where it can succeed within its budget."""
    may_be_lost = state.deck.contents().count_among(state.rules.held) <= _FEW_HAND_CARDS
    may_be_won = option.chance > 0.9 and doors_gained(option.after) >= state.rules.doors_needed - 1
    if may_be_lost or may_be_won:
        after = state.copy()
        flow.play(after, option.action)
        if may_be_lost and Prover(_PROOF_BUDGET).is_lost(after):
            return 0.0
        if may_be_won and Prover(_PROOF_BUDGET).is_won(after):
            return 1.0
    return option.chance


def _is_fully_known(state: State) -> bool:
    """A proof would use hidden cards, unless the seat can tell where each of them is."""
    if not state.rules.hidden_hands:
        return True
    known, sight = blind(state)
    ends_are_known = len(known.deck.top + known.deck.bottom) == len(state.deck.top + state.deck.bottom)
    return ends_are_known and sight.hidden_in_hand in (0, known.deck.bag.count_among(state.rules.held))


def next_move(option: Option) -> Action:
    """What the expert does where the line ends, if the same seat is to decide there."""
    network = network_for(option.after.rules)
    batch = Afterstates(network.layout, 1, False)
    batch.add_moves(option.after, option.sight, shortlist(option.after))
    return best_moves(network, batch)[0]
