"""Positions built card by card, and tables to put them on."""

import random

from dreamwalk import Game
from dreamwalk.app.match import actions, seating
from dreamwalk.app.match.table import Viewer, facts_of, table_of
from dreamwalk.app.store.database import Database
from dreamwalk.app.store.matches import Matches
from dreamwalk.app.store.players import Players

GOALS = ["goal red", "goal blue", "goal green", "goal brown", "goal red", "goal blue", "goal green"]


def cards(names):
    return [f"card {name}" for name in names.split()]


def go(game, *moves):
    for move in moves:
        for each in [move] if isinstance(move, str) else move:
            game.play(each)
    return game


def dealt(rules, hand, premonitions=""):
    """A manual game. With the Book the Goals go red, blue, green, brown, twice."""
    game = Game(rules, manual=True)
    goals = GOALS if "book" in game.rules else []
    return go(game, goals, [f"premonition {name}" for name in premonitions.split()], cards(hand))


def with_seven_discards(hand):
    """A Book game at step `draw`, with this hand of four."""
    game = dealt("book", f"{hand} brown-sun")
    go(game, "discard brown-sun", "card nightmare", "lose deck")
    return go(game, cards("blue-sun blue-sun blue-sun green-sun green-sun"))


def facts(game):
    return facts_of(game.view(), ())


def eager_steps(rules, seed, kind=False):
    """Each decision of a manual game, with the move about to be played. Kind luck carries it to the late steps."""
    rng, game = random.Random(seed), Game(rules, manual=True)
    while not game.result:
        if chances := game.chances():
            view = game.view()
            unlockable = [card.replace("key", "door") for card in view.hand + view.shared if card.endswith("key")]
            weights = [p * (_luck(str(move), unlockable) if kind else 1) for move, p in chances.items()]
            game.play(rng.choices(list(chances), weights)[0])
            continue
        known = facts(game)
        move = max(known["moves"], key=lambda move: _appeal(move, known["moves"][move]) + 2.5 * rng.random())
        yield game, known, move
        game.play(move)


def _luck(move, unlockable):
    card = move.removeprefix("card ")
    return 0.05 if card == "nightmare" else 30 if card in unlockable else 3 if card.endswith("key") else 1


def _appeal(move, fact):
    gains = fact.get("door", {}).get("outcome") == "gained"
    return 5 * gains + fact.get("run", {}).get("count", 0) - 3 * ("breaks" in fact) + ("chain" in fact)


class Home:
    """A database with one player in it."""

    def __init__(self, folder):
        self.folder = folder
        self.database = Database(folder)
        self.matches = Matches(self.database)
        self.players = Players(self.database)
        self.player, self.key = self.players.create()

    def new(self, rules="base", seed=1, mode=None):
        return self.matches.add(seating.for_player(self.player, rules, seed, mode, ()))

    def bring(self, game):
        return self.matches.add(seating.from_record(self.player, game.to_text().encode()))

    def tap(self, match, *moves, pause=False):
        return actions.gesture(self.matches, match, match.game.seat, match.version, moves, pause)

    def undo(self, match, seat=0):
        return actions.undo(self.matches, match, seat, match.version)

    def see(self, match, change=None, holding=None):
        return table_of(match, Viewer(self.player.id, holding), change or actions.Change(), ())

    def play_out(self, match, seed=0):
        rng = random.Random(seed)
        while not match.is_over:
            self.tap(match, rng.choice(match.game.view().legal))
        return match

    def from_disk(self, match):
        return Matches(self.database).get(match.id)

    def results(self):
        return [tuple(row) for row in self.database.rows("SELECT ending, aided FROM results ORDER BY ended")]
