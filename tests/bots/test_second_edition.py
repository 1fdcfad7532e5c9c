"""The bots in the four later expansions."""

import json
from collections import Counter

import pytest

from dreamwalk import Game, bots, coach
from dreamwalk.bots.fast.afterstates import WIDEST, Afterstates
from dreamwalk.bots.fast.proof import is_hopeless
from dreamwalk.bots.fast.sight import blind
from dreamwalk.bots.loading import network_for
from dreamwalk.game import playthrough_of
from dreamwalk.text.moves import parse_move
from tests.cli.running import home, run  # noqa: F401
from tests.coach.situations import played_by
from tests.walks import COLORS, LATER_RULES, seeded_game

GREEDYS_MOVES = {
    "glyphs": {"take"},
    "crossroads": {"escape"},
    "dreamcatchers": {"free", "failsafe", "reclaim"},
    "oniverse": {"use", "keep"},
}


@pytest.mark.parametrize("rules", GREEDYS_MOVES)
def test_greedy_uses_an_expansions_moves_and_wins_and_no_won_game_was_ever_proved_lost(rules):
    games = [played_by("greedy", rules, seed) for seed in range(20)]
    verbs = Counter(action.verb for game in games for action in playthrough_of(game).played)
    won = [playthrough_of(game) for game in games if game.result == "won"]
    assert GREEDYS_MOVES[rules] <= set(verbs)
    assert len(won) >= 2
    assert not any(is_hopeless(mark.state) for game in won for mark in game.marks)


def test_simulate_counts_an_overload_as_a_cause():
    options = ("simulate", "--bot", "random", "--rules", "no-failsafes", "--games", 30, "--seed", 0)
    totals = json.loads(run(*options, "--json").out)
    assert totals["causes"]["overload"] > 0
    assert sum(totals["causes"].values()) == 30 - totals["wins"]
    assert "the last Catcher overloaded" in run(*options).out


@pytest.mark.parametrize("rules", GREEDYS_MOVES)
def test_the_expert_wins_more_than_greedy_and_no_won_game_was_ever_proved_lost(rules):
    games = {name: [played_by(name, rules, seed) for seed in range(20)] for name in ("expert", "greedy")}
    won = {name: [playthrough_of(game) for game in own if game.result == "won"] for name, own in games.items()}
    assert len(won["expert"]) >= max(10, len(won["greedy"]) + 3)
    assert not any(is_hopeless(mark.state) for game in won["expert"] for mark in game.marks)


@pytest.mark.parametrize("rules", LATER_RULES[::9])
def test_the_master_and_the_coach_know_every_mix(rules):
    game = seeded_game(rules, 1, decisions=12)
    assert bots.load("master").choose(game.view()) in game.legal_moves()
    assert {advice.move for advice in coach.advise(game.view())} == set(game.legal_moves())


def test_a_long_chain_of_choices_under_a_known_top_is_not_followed_every_way():
    position = [
        "dreamwalk 2",
        "rules: book premonitions glyphs",
        "hand: red-key blue-key green-key brown-key red-sun",
        "discard: " + " ".join(["blue-sun"] * 8 + ["green-sun"] * 7 + ["red-sun"] * 8 + ["brown-sun"] * 6),
        "premonitions: two-red two-blue two-green two-brown",
        "top: " + " ".join(["happy-dream"] * 4 + [f"{color}-door" for color in COLORS] * 2),
    ]
    state = playthrough_of(Game.from_text("\n".join(position))).state
    batch = Afterstates(network_for(state.rules).layout, 1, False)
    batch.add_move(*blind(state), parse_move("discard red-sun"))
    assert 1 < batch.rows.count <= 2 * WIDEST


def test_premonitions_that_come_true_together_are_not_followed_in_every_order():
    position = [
        "dreamwalk 2",
        "rules: premonitions glyphs",
        "hand: red-key red-sun red-sun red-sun red-sun",
        "doors: red red blue blue green green brown brown",
        "premonitions: two-red two-blue two-green two-brown any-pair all-colors three-doors five-doors",
        "top: red-door",
        "discard red-sun",
        "unlock red-key",
    ]
    state = playthrough_of(Game.from_text("\n".join(position))).state
    batch = Afterstates(network_for(state.rules).layout, 1, False)
    batch.add_decision(state)
    assert len(set(batch.actions)) == 8
    assert batch.rows.count <= 8 * 2 * WIDEST
