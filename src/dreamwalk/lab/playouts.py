"""A deeper look: the expert plays the best few moves out to the end, all on the same deals."""

from dataclasses import dataclass, replace

from dreamwalk.bots.loading import network_for
from dreamwalk.bots.search import best_actions
from dreamwalk.bots.win_rates import wilson
from dreamwalk.coach.options import Option, weighing
from dreamwalk.coach.phrases import Named, name_decision
from dreamwalk.coach.work import Work
from dreamwalk.engine import flow, is_compiled
from dreamwalk.engine.dealer import dealer_for
from dreamwalk.engine.guessing import guessed
from dreamwalk.engine.state import Result, State
from dreamwalk.game import Game, playthrough_of
from dreamwalk.lab.tally import PairedWins

MOST_DEALS = 1000
_MOVES = 3
_DEALS_AT_ONCE = 20 if is_compiled() else 1
_GAMES_IN_A_STEP = 20 if is_compiled() else 1  # A few milliseconds' work.


@dataclass(frozen=True)
class Trial:
    decision: Named
    deals: int = 0
    wins: int = 0
    interval: tuple[float, float] = (0.0, 1.0)
    won_alone: int = 0  # Deals that the first move lost,
    lost_alone: int = 0  # and that it won.
    lead: tuple[float, float] = (-1.0, 1.0)  # The interval of its gain over the first move.


@dataclass(frozen=True)
class Trials:
    deals: int  # On which every move has been played out.
    most: int
    moves: list[Trial]


@dataclass(frozen=True)
class Look:
    trials: Trials
    options: list[Option]
    first_won: list[bool]  # On the latest deals.


def playing_out(game: Game, so_far: Look | None) -> Work[Look]:
    """Adds a few deals to one move, since a single game of all the expansions takes a phone some seconds."""
    state = playthrough_of(game).state
    look = so_far or (yield from _beginning(state))
    moves, done = look.trials.moves.copy(), look.trials.deals
    rank = [trial.deals for trial in moves].index(done)
    deals = range(done, min(done + _DEALS_AT_ONCE, MOST_DEALS))
    if not deals:
        return look
    won = yield from _winning(state, look.options[rank], deals)
    first_won = look.first_won if rank else won
    moves[rank] = _tallied(moves[rank], won, first_won, deals.stop)
    return Look(Trials(moves[-1].deals, MOST_DEALS, moves), look.options, first_won)


def _beginning(state: State) -> Work[Look]:
    options = (yield from weighing(state))[:_MOVES]
    moves = [Trial(name_decision(state, option.decision)) for option in options]
    return Look(Trials(0, MOST_DEALS, moves), options, [])


def _winning(state: State, option: Option, deals: range) -> Work[list[bool]]:
    """Each deal has its own hidden cards, so the rates go by what the seat knows, as the coach's chances do."""
    games = [(guessed(state, state.seat, deal), dealer_for(deal)) for deal in deals]
    for after, dealer in games:
        for _, action in option.decision:
            flow.play(after, action)
        flow.deal(after, dealer)
    while running := [each for each in games if each[0].result is None][:_GAMES_IN_A_STEP]:
        actions = best_actions(network_for(state.rules), [after for after, _ in running])
        for (after, dealer), action in zip(running, actions, strict=True):
            flow.play(after, action)
            flow.deal(after, dealer)
        yield 0.0
    return [after.result is Result.WON for after, _ in games]


def _tallied(trial: Trial, won: list[bool], first_won: list[bool], deals: int) -> Trial:
    pairs, wins = list(zip(won, first_won, strict=True)), trial.wins + sum(won)
    paired = PairedWins(
        deals, trial.won_alone + pairs.count((True, False)), trial.lost_alone + pairs.count((False, True))
    )
    return replace(
        trial,
        deals=deals,
        wins=wins,
        interval=wilson(wins, deals),
        won_alone=paired.only_first,
        lost_alone=paired.only_second,
        lead=paired.interval(),
    )
