"""Measures the strategy guide's principles, finds a position for each, and writes the file that the app reads.

A principle's worth is the share of games that the expert loses when the moves that follow it are banned.

usage: python -m benchmarks.strategy [--games N] [NAME ...]
"""

import argparse
import json
from collections import Counter
from collections.abc import Callable, Collection
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from dreamwalk import Game, bots
from dreamwalk.app.features import strategy
from dreamwalk.bots.fast.afterstates import Afterstates
from dreamwalk.bots.fast.habits.book import CAST_PLANNING, CAST_PROPHECY
from dreamwalk.bots.loading import network_for
from dreamwalk.bots.network import merits_of
from dreamwalk.bots.stages import stage_for
from dreamwalk.bots.threads import on_one_core
from dreamwalk.coach.hints import hint
from dreamwalk.coach.judging import judge
from dreamwalk.coach.modules.book import has_near_goal
from dreamwalk.coach.modules.crossroads import is_clogged
from dreamwalk.coach.modules.towers import has_tower_to_lose, is_spare_tower, is_worth_sparing
from dreamwalk.coach.principles import LATE_DECK
from dreamwalk.engine.actions import Action
from dreamwalk.engine.base.cards import DOOR_OF, NIGHTMARE
from dreamwalk.engine.base.nightmare import LOSE_HAND
from dreamwalk.engine.modules.glyphs.module import GLYPH_OF
from dreamwalk.engine.modules.towers.module import SPARE
from dreamwalk.engine.preview.moves import preview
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
    habits: tuple[str, ...] = ()  # Those whose every case breaks it.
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


def spares_far_goal(state: State, action: Action) -> bool:
    near = (each for each in state.offered if is_plain_discard(each) and has_near_goal(state, each.card))
    return is_plain_discard(action) and not has_near_goal(state, action.card) and any(near)


def dodges_premonition(state: State, action: Action) -> bool:
    unlocks = (each for each in state.offered if each.verb == "unlock")
    return action.verb == "pass" and any("sets_off" in preview(state, each) for each in unlocks)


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
    ),
    "unlock": Principle("key", "door", lambda _, move: move.verb == "unlock", ("passes-door",)),
    "keep-keys": Principle(
        "key", "turn", lambda at, move: is_plain_discard(move) and holds_key(at), ("key-discarded",)
    ),
    "spare-key": Principle(
        "key", "turn", lambda at, move: move.verb == "discard" and is_spare(at, move), ("no-prophecy",)
    ),
    "key-in-run": Principle(
        "key", "turn", lambda _, move: move.verb == "play" and move.card.is_key, ("key-not-played",)
    ),
    "wait-for-run": Principle(
        "play", "turn", lambda at, move: has_open_run(at) and move.verb == "discard", ("breaks-run",)
    ),
    "abandon-run": Principle(
        "play",
        "turn",
        lambda at, move: has_open_run(at) and move.verb == "play" and not continues(at, move),
    ),
    "discard-finished": Principle("play", "turn", lambda at, move: is_plain_discard(move) and is_finished(at, move)),
    "keep-moons": Principle(
        "play",
        "turn",
        lambda at, move: move.verb == "discard" and move.card.symbol == "sun" and offers(at, "discard", "moon"),
    ),
    "catch-nightmares": Principle("look", "prophecy", lambda _, move: move.card is NIGHTMARE, ("keeps-nightmare",)),
    "order-the-top": Principle("look", "order", lambda at, move: move is not at.offered[0], ("look-order",)),
    "plan-goals": Principle("book", "", lambda _, move: move is CAST_PLANNING, rules="lost-steps"),
    "near-goals": Principle("book", "turn", spares_far_goal, rules="lost-steps"),
    "save-discards": Principle(
        "book", "draw", lambda at, move: CAST_PROPHECY in at.offered and move is not CAST_PROPHECY, rules="lost-steps"
    ),
    "look-with-towers": Principle(
        "towers", "turn", lambda at, move: move.verb == "discard" and is_spare_tower(at, move.card), rules="towers"
    ),
    "spare-the-row": Principle(
        "towers", "tower", lambda at, move: move is SPARE and is_worth_sparing(at), rules="towers"
    ),
    "let-it-fall": Principle(
        "towers", "tower", lambda at, move: move is not SPARE and has_tower_to_lose(at), rules="towers"
    ),
    "banish-early": Principle(
        "premonitions",
        "happy-dream",
        lambda at, move: move.verb == "banish" and at.deck.size() > LATE_DECK,
        rules="premonitions-5",
    ),
    "foresee": Principle(
        "premonitions",
        "happy-dream",
        lambda at, move: move.verb == "foresee" and at.deck.size() <= LATE_DECK,
        rules="premonitions-5",
    ),
    "door-can-wait": Principle("premonitions", "door", dodges_premonition, rules="premonitions-5"),
    "incantation": Principle(
        "glyphs", "turn", lambda _, move: move.verb == "discard" and move.card in GLYPH_OF, rules="glyphs"
    ),
    "clogged-hand": Principle(
        "crossroads", "nightmare", lambda at, move: move is LOSE_HAND and is_clogged(at), rules="crossroads"
    ),
    "free-a-pile": Principle("dreamcatchers", "free", lambda _, move: move.verb == "free", rules="dreamcatchers"),
    "rally": Principle("oniverse", "rally", lambda _, move: move.verb == "discard", rules="oniverse"),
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
            best = advice.options[0]
            is_explained = advice.reason or advice.trade
            is_fresh = game.step != "order" or moves[-1].startswith("discard")
            if advice.principle == name and advice.rival and is_explained and is_fresh and 0.5 < best.chance < 0.99:
                others = (advice.rival.decision, advice.options[1].decision)
                if all(judge(game.view(), other.moves).is_mistake for other in others):
                    return {"seed": seed, "moves": moves}
            moves.append(str(player.choose(game.view())))
            game.play(moves[-1])
    raise AssertionError


def digest_for(rules: str) -> str:
    stage = stage_for(parse_rules(rules))
    assert stage
    return weights_digest([stage.name])[:16]


def main(games: int, names: Collection[str] = PRINCIPLES) -> None:
    """The principles that are not named keep what the file says of them."""
    entries = json.loads(FILE.read_text())
    usual = {rules: wins(rules, games) for rules in {PRINCIPLES[name].rules for name in names}}
    for name in names:
        principle = PRINCIPLES[name]
        worth = worth_of(usual[principle.rules], wins(principle.rules, games, principle))
        print(f"{name}: {worth[0]:.1%} ({worth[1]:.1%} to {worth[2]:.1%})", flush=True)
        entries[name] = {"theme": principle.theme, "rules": principle.rules, "habits": principle.habits}
        entries[name] |= {"worth": worth, "games": games, "weights": digest_for(principle.rules)}
        entries[name] |= position_for(name, principle.rules)
    lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(entries[name])}" for name in PRINCIPLES)
    FILE.write_text(f"{{\n{lines}\n}}\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", default=PRINCIPLES, metavar="NAME")
    parser.add_argument("--games", type=int, default=GAMES)
    options = parser.parse_args()
    with on_one_core():
        main(options.games, options.names)
