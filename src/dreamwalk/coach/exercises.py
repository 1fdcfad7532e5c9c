"""Games that the coach plays itself: a deal as the expert plays it, and puzzles."""

from math import inf

from dreamwalk import bots
from dreamwalk.bots.fast.afterstates import Afterstates
from dreamwalk.bots.fast.shortlist import shortlist
from dreamwalk.bots.fast.sight import blind
from dreamwalk.bots.loading import network_for
from dreamwalk.bots.network import merits_of
from dreamwalk.bots.protocol import check_asked
from dreamwalk.bots.stages import check_expert_knows
from dreamwalk.coach.habits import habit_of
from dreamwalk.coach.judging import comparing
from dreamwalk.coach.measures import MISTAKE
from dreamwalk.coach.options import adding_moves, weighing
from dreamwalk.coach.reasons import Spot, virtues
from dreamwalk.coach.themes import LEVELS, THEMES
from dreamwalk.coach.work import Work
from dreamwalk.engine.base.looks import ORDER
from dreamwalk.engine.state import State
from dreamwalk.engine.steps import ANY_STEP
from dreamwalk.errors import DreamwalkError
from dreamwalk.game import Game, playthrough_of
from dreamwalk.moves import Move, move_of
from dreamwalk.text.rules import MAX_SEED
from dreamwalk.view import View, state_from_view

_FIRST_TURN = 4
_GAMES_OF_OWN_RULES = 4
_CHOOSY_GAMES = 12
_MOST_GAMES = 200
_HOPELESS = 0.1
_GIVEN_UP_AT = 0.6  # Of a deal's first chance.


def choosing(view: View) -> Work[Move]:
    """The expert's move."""
    return (yield from _choosing(view))[0]


def _choosing(view: View) -> Work[tuple[Move, float | None]]:
    """With its chance, unless no other move was worth a thought."""
    state = state_from_view(check_asked(view))
    network, (known, sight) = network_for(state.rules), blind(state)
    if len(listed := shortlist(known)) == 1:
        yield 0.0
        return move_of(listed[0]), None
    batch = Afterstates(network.layout, 1, False)
    yield from adding_moves(batch, known, sight, listed)
    values = network.values(batch)
    [best] = batch.best_rows(merits_of(values).tolist())
    return move_of(batch.actions[best]), float(values[best, 0])


def expert_playing(rules: str, seed: int) -> Work[Game]:
    game = Game(rules, seed)
    while game.result is None:
        game.play((yield from choosing(game.view())))
    return game


def is_won_by_expert(rules: str, seed: int) -> Work[bool]:
    """It gives up on a deal that goes badly, since a fresh one is then the quicker way to a win."""
    game, least = Game(rules, seed), 0.0
    while game.result is None:
        move, chance = yield from _choosing(game.view())
        if chance is not None:
            least = least or _GIVEN_UP_AT * chance
            if chance < least:
                return False
        game.play(move)
    return game.result == "won"


def composing(rules: str, seed: int, theme: str | None = None, level: str = "medium") -> Work[Game]:
    """A game stopped where one move is clearly best, in a decision of the theme's kind.

    Where such places are rare it asks for less and less: the theme's own rules, then any level and any wrong turn.
    """
    check_expert_knows(rules)
    for number in range(_MOST_GAMES):
        own = rules if number < _GAMES_OF_OWN_RULES else THEMES.get(theme or "", "base")
        game, is_choosy = Game(own, (seed + number) & MAX_SEED), number < _CHOOSY_GAMES
        if (yield from _play_to_puzzle(game, theme, LEVELS[level] if is_choosy else None)):
            return game
    raise DreamwalkError("app.no-puzzle")


def _play_to_puzzle(game: Game, theme: str | None, leads: tuple[float, float] | None) -> Work[bool]:
    """The rules of thumb play, since their games grow tight. A puzzle is a place where they go wrong."""
    amateur, (least, most) = bots.load("greedy"), leads or (MISTAKE, inf)
    while game.result is None:
        move = str(amateur.choose(game.view()))
        state = playthrough_of(game).state.copy()
        if game.turns >= _FIRST_TURN and _asks_afresh(state):
            best, *others = yield from weighing(state)
            if best.chance < _HOPELESS:
                return False
            is_clear = bool(others) and least <= others[0].loss_against(best).grade < most
            is_fitting = is_clear and theme in (None, habit_of(state, others[0], best).kind)
            if is_fitting and (best.action.text != move or not leads) and any(virtues(Spot(state), best)):
                comparison = yield from comparing(state, [others[0].action])
                if (yield from comparison.confirming()):
                    return True
        game.play(move)
        yield 0.0
    return False


def _asks_afresh(state: State) -> bool:
    """Half an arrangement or a payment makes no puzzle."""
    return state.step() is not ORDER and ANY_STEP not in state.step().continues
