"""Positions and games whose right verdict does not depend on the weights."""

from functools import cache

from dreamwalk import Game, bots
from tests.helpers import cards, endgame, play


def sure_win():
    """The Key is held, and the Door comes before the deck runs out."""
    return endgame("brown-door red-sun")


def last_door():
    """The last Door is drawn, and one card is left in the deck."""
    return play(endgame("brown-door red-sun"), "discard red-sun", cards("brown-door"))


def played_by(name, rules, seed):
    game, bot = Game(rules, seed), bots.load(name, 1)
    while game.result is None:
        game.play(bot.choose(game.view(game.seat)))
    return game


@cache
def planted_blunder():
    """The expert's game, in which a Prophecy discards a Door: its record, and that move."""
    for seed in range(100):
        game, expert, blunder = Game("base", seed), bots.load("expert"), None
        while game.result is None:
            doors = [move for move in game.view().legal if move.startswith("discard") and move.endswith("door")]
            is_time = doors and not blunder and game.turns < 15
            blunder = doors[0] if is_time else blunder
            game.play(blunder if is_time else expert.choose(game.view()))
        if blunder:
            return game.to_text(), blunder
    raise AssertionError("no Prophecy showed a Door")
