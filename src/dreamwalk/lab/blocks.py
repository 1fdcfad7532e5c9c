"""A block of games, the unit of work of a simulation.

Game number `n` of a run is dealt by the seed `S + n`, and its bot is seeded with `n`, which tells it nothing of `S`.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from dreamwalk import bots
from dreamwalk.bots.fast.playouts import Playout, random_games, seed_of_game
from dreamwalk.engine.state import State
from dreamwalk.lab.tally import Tally
from dreamwalk.moves import parse_move
from dreamwalk.rules import parse_rules
from dreamwalk.view import view_of


@dataclass(frozen=True)
class Block:
    rules: str
    bot: str
    seed: int
    numbers: range

    def playouts(self) -> Iterator[tuple[int, Playout]]:
        rules, seed = parse_rules(self.rules), self.seed
        return ((number, Playout(rules, seed_of_game(seed, number))) for number in self.numbers)


def play_block(block: Block) -> Tally:
    tally = Tally()
    for ended in ended_games(block):
        tally.count(ended)
    return tally


def ended_games(block: Block) -> Iterator[State]:
    """The block's last positions, in order."""
    return _PLAYERS.get(block.bot, _from_views)(block)


def _at_random(block: Block) -> Iterator[State]:
    return random_games(parse_rules(block.rules), block.seed, block.numbers.start, block.numbers.stop)


def _from_views(block: Block) -> Iterator[State]:
    for number, playout in block.playouts():
        bot, state = bots.load(block.bot, number), playout.state
        while state.result is None:
            playout.play(parse_move(bot.choose(view_of(state, state.seat))))
        yield state


def _in_lockstep(block: Block) -> Iterator[State]:
    from dreamwalk.bots.network import network_for
    from dreamwalk.bots.search import best_actions

    network = network_for(parse_rules(block.rules))
    running = playouts = [playout for _, playout in block.playouts()]
    while running:
        for playout, action in zip(running, best_actions(network, [each.state for each in running]), strict=True):
            playout.play(action)
        running = [playout for playout in running if playout.state.result is None]
    return (playout.state for playout in playouts)


def _with_search(block: Block) -> Iterator[State]:
    from dreamwalk.bots.network import network_for
    from dreamwalk.bots.search import searched_action

    network = network_for(parse_rules(block.rules))
    for number, playout in block.playouts():
        while playout.state.result is None:
            playout.play(searched_action(network, playout.state, number))
        yield playout.state


_PLAYERS = {"random": _at_random, "expert": _in_lockstep, "master": _with_search}
