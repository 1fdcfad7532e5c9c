"""Measures the strategy guide's principles, finds a position for each, and writes the file that the app reads.

A principle's worth is the share of games that the expert loses when the moves that follow it are banned.

usage: python -m benchmarks.strategy [--games N]
"""

import argparse
import json
from collections import Counter
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from dreamwalk import Game, bots
from dreamwalk.app.features import strategy
from dreamwalk.bots.fast.afterstates import Afterstates
from dreamwalk.bots.fast.habits.book import CAST_PLANNING
from dreamwalk.bots.loading import network_for
from dreamwalk.bots.network import merits_of
from dreamwalk.bots.threads import on_one_core
from dreamwalk.coach.hints import hint
from dreamwalk.coach.judging import judge
from dreamwalk.coach.principles import LATE_DECK
from dreamwalk.engine.actions import Action
from dreamwalk.engine.base.cards import DOOR_OF, NIGHTMARE
from dreamwalk.engine.base.nightmare import LOSE_HAND
from dreamwalk.engine.state import Result, State
from dreamwalk.lab.deals import Deal
from dreamwalk.lab.difficulty import weights_digest
from dreamwalk.lab.tally import PairedWins
from dreamwalk.text.rules import parse_rules

Ban = Callable[[State, Action], bool]
FILE = Path(__file__).parents[1] / "src/dreamwalk/app/features" / strategy.SHIPPED
GAMES = 2000
GAMES_AT_ONCE = 200
BANNED = -10.0  # Below any merit, so such a move is played only when there is no other.


class Principle(NamedTuple):
    theme: str
    step: str
    ban: Ban
    habits: tuple[str, ...] = ()  # The leaks that lead to it.
    rules: str = "base"


def holds_key(state: State) -> bool:
    return any(card.is_key for card in state.player.hand.cards())


def is_finished(state: State, action: Action) -> bool:
    return state.player.doors.count(DOOR_OF[action.card.color]) == 2


def is_plain_discard(action: Action) -> bool:
    return action.verb == "discard" and not action.card.is_key


def continues(state: State, action: Action) -> bool:
    return action.verb == "play" and action.card.color == state.player.run().color


def has_open_run(state: State) -> bool:
    run = state.player.run()
    return run.begun > 0 and state.player.doors.count(DOOR_OF[run.color]) < 2


def is_spare(state: State, action: Action) -> bool:
    return action.card.is_key and (
        is_finished(state, action) or sum(each.is_key for each in state.player.hand.cards()) > 1
    )


def offers(state: State, verb: str, symbol: str) -> bool:
    return any(each.verb == verb and each.card.symbol == symbol for each in state.offered)


PRINCIPLES = {
    "key-for-nightmare": Principle(
        "nightmare", "nightmare", lambda _, move: move.card.is_key, ("deck-with-key", "hand-with-key")
    ),
    "hand-before-deck": Principle(
        "nightmare", "nightmare", lambda at, move: move is LOSE_HAND and not holds_key(at), ("deck-paid",)
    ),
    "door-when-late": Principle(
        "nightmare",
        "nightmare",
        lambda at, move: move.card.is_door and at.deck.size() <= LATE_DECK,
        ("door-paid", "key-paid", "hand-paid"),
    ),
    "unlock": Principle("key", "door", lambda _, move: move.verb == "unlock", ("passes-door",)),
    "keep-keys": Principle(
        "key", "turn", lambda at, move: is_plain_discard(move) and holds_key(at), ("key-discarded",)
    ),
    "spare-key": Principle(
        "key", "turn", lambda at, move: move.verb == "discard" and is_spare(at, move), ("no-prophecy",)
    ),
    "key-in-run": Principle(
        "key", "turn", lambda _, move: move.verb == "play" and move.card.is_key, ("key-not-played", "key-played")
    ),
    "wait-for-run": Principle(
        "play", "turn", lambda at, move: has_open_run(at) and move.verb == "discard", ("breaks-run", "hasty")
    ),
    "abandon-run": Principle(
        "play",
        "turn",
        lambda at, move: has_open_run(at) and move.verb == "play" and not continues(at, move),
        ("waits",),
    ),
    "discard-finished": Principle("play", "turn", lambda at, move: is_plain_discard(move) and is_finished(at, move)),
    "keep-moons": Principle(
        "play",
        "turn",
        lambda at, move: move.verb == "discard" and move.card.symbol == "sun" and offers(at, "discard", "moon"),
        ("wrong-discard",),
    ),
    "catch-nightmares": Principle(
        "look", "prophecy", lambda _, move: move.card is NIGHTMARE, ("keeps-nightmare", "look-discard")
    ),
    "order-the-top": Principle("look", "order", lambda at, move: move is not at.offered[0], ("look-order",)),
    "plan-goals": Principle("spell", "", lambda _, move: move is CAST_PLANNING, ("no-spell",), "lost-steps"),
}


def wins(rules: str, games: int, principle: Principle | None = None) -> list[bool]:
    parsed, won = parse_rules(rules), []
    for first in range(0, games, GAMES_AT_ONCE):
        deals = [Deal(parsed, 0, number) for number in range(first, min(first + GAMES_AT_ONCE, games))]
        while running := [deal for deal in deals if deal.state.result is None]:
            batch = Afterstates(network_for(parsed).layout, len(running), False)
            for deal in running:
                batch.add_decision(deal.state)
            merits, actions, starts = merits_of(network_for(parsed).values(batch)).tolist(), batch.actions, batch.starts
            for number, deal in enumerate(running):
                if principle and principle.step in ("", deal.state.step().name):
                    for row in range(starts[number], starts[number + 1]):
                        merits[row] += BANNED * principle.ban(deal.state, actions[row])
            for deal, row in zip(running, batch.best_rows(merits), strict=True):
                deal.play(actions[row])
        won += [deal.state.result is Result.WON for deal in deals]
    return won


def worth_of(usual: list[bool], forced: list[bool]) -> list[float]:
    outcomes = Counter(zip(usual, forced, strict=True))
    paired = PairedWins(len(usual), outcomes[True, False], outcomes[False, True])
    return [round(share, 4) for share in (paired.difference(), *paired.interval())]


def position_for(name: str, rules: str) -> dict[str, Any]:
    """Where the hint names the principle, and both the likeliest other move and the next best are mistakes."""
    for seed in count():
        game, player, moves = Game(rules, seed), bots.load(("greedy", "expert")[seed % 2]), []
        while game.result is None:
            advice = hint(game.view())
            best, second = advice.options[:2]
            is_fresh = game.step != "order" or moves[-1].startswith("discard")
            if advice.principle == name and advice.rival and advice.reason and is_fresh and 0.5 < best.chance < 0.99:
                others = (advice.rival.decision, second.decision)
                if all(judge(game.view(), other.moves).is_mistake for other in others):
                    return {"seed": seed, "moves": moves}
            moves.append(str(player.choose(game.view())))
            game.play(moves[-1])
    raise AssertionError


def main(games: int) -> None:
    usual, rows = {rules: wins(rules, games) for rules in {each.rules for each in PRINCIPLES.values()}}, []
    for name, principle in PRINCIPLES.items():
        worth = worth_of(usual[principle.rules], wins(principle.rules, games, principle))
        print(f"{name}: {worth[0]:.1%} ({worth[1]:.1%} to {worth[2]:.1%})", flush=True)
        entry = {"theme": principle.theme, "rules": principle.rules, "worth": worth, "habits": principle.habits}
        rows.append(f"{json.dumps(name)}: {json.dumps(entry | position_for(name, principle.rules))}")
    lines = ",\n".join(rows)
    digest = weights_digest(["first-edition"])
    FILE.write_text(f'{{"games": {games}, "weights": "{digest}", "principles": {{\n{lines}\n}}}}\n')


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=GAMES)
    games = parser.parse_args().games
    with on_one_core():
        main(games)
