"""A seed's deal is fair, is what the manual says, and never changes."""

import hashlib
import random
import re
from collections import Counter
from pathlib import Path

import pytest

from dreamwalk import Game
from tests.helpers import bag, legal, seen
from tests.walks import ALL_RULES, COLORS, seeded_game

MANUAL = (Path(__file__).parents[2] / "docs" / "api.md").read_text("utf-8")
DESCRIBED = {}
exec(re.search(r"```python\n(MASK = .*?)```", MANUAL, re.DOTALL)[1], DESCRIBED)

PREMONITIONS = [*(f"two-{color}" for color in COLORS), "any-pair", "all-colors", "three-doors", "five-doors"]
SLOTS = {
    "card": [
        (card, copy) for card, copies in bag(Game("towers premonitions", manual=True)).items() for copy in range(copies)
    ],
    "goal": [(color, copy) for color in COLORS for copy in range(2)],
    "premonition": [(name, 0) for name in PREMONITIONS],
}


def chance_steps(game):
    """The game again by hand: the manual game at each chance step, and the move that the seed made there."""
    manual = Game(game.rules, manual=True)
    for move in game.to_text().partition("\n\n")[2].splitlines():
        if manual.chances():
            yield manual, move
        manual.play(move)


def left_to_draw(game):
    if game.step == "card":
        return bag(game)
    if game.step == "goal":
        return Counter(COLORS * 2) - Counter(seen(game, "goals"))
    return Counter(move.split()[1] for move in legal(game))


@pytest.mark.parametrize("seed", [0, 1, 7, 2**32, 2**53 - 1])
@pytest.mark.parametrize("rules", ["base", "book dust premonitions-6", "bottom-prophecy open-hands"])
def test_every_draw_is_the_one_that_the_manual_describes(rules, seed):
    streams = {step: DESCRIBED["stream"](seed, number) for number, step in enumerate(SLOTS)}
    dealt, described = [], []
    for game, move in chance_steps(seeded_game(rules, seed)):
        dealt.append(move)
        described.append(f"{game.step} {DESCRIBED['draw'](streams[game.step], SLOTS[game.step], left_to_draw(game))}")
    assert len(dealt) > 50
    assert dealt == described


def test_the_manuals_mixer_is_splitmix64():
    assert DESCRIBED["mix"](0x9E3779B97F4A7C15) == 0xE220A8397B1DCDAF  # The generator's first output from 0.


@pytest.mark.parametrize(
    ("seed", "hand", "goals", "premonitions"),
    [
        (
            0,
            "red-key blue-key green-moon green-moon brown-key",
            "blue brown red brown green green blue red",
            "two-red two-brown any-pair three-doors",
        ),
        (
            7,
            "red-sun red-sun blue-key blue-key blue-key",
            "red brown red brown green blue blue green",
            "two-blue two-green two-brown five-doors",
        ),
        (
            2**53 - 1,
            "blue-moon green-sun green-key brown-moon brown-key",
            "brown red green green brown red blue blue",
            "two-blue two-green any-pair three-doors",
        ),
    ],
)
def test_golden_deals(seed, hand, goals, premonitions):
    assert seen(Game("base", seed), "hand") == hand.split()
    assert seen(Game("book", seed), "goals") == goals.split()
    assert seen(Game("premonitions", seed), "premonitions") == premonitions.split()


def test_golden_games_under_every_set_of_rules():
    digest = hashlib.sha256()
    for seed, rules in enumerate(ALL_RULES[:180]):  # Later rules are appended, and get a digest of their own.
        game, count = Game(rules, seed), seed
        while moves := game.legal_moves():
            count += 7
            game.play(moves[count % len(moves)])
        digest.update(game.to_text().encode())
    assert digest.hexdigest()[:32] == "eb960a7b63803e27d6799b26fc6a0a9e"


def test_whole_games_are_dealt_fairly():
    """Each move's count against the sum of its chances, over neighboring seeds."""
    surplus, variance = Counter(), Counter()
    for seed in range(20):
        for game, dealt in chance_steps(seeded_game("book towers premonitions", seed)):
            surplus[dealt] += 1
            for move, chance in game.chances().items():
                surplus[str(move)] -= chance
                variance[str(move)] += chance * (1 - chance)
    assert len(variance) == 30 + 4 + 8
    assert sum(surplus[move] ** 2 / variance[move] for move in variance) < 80  # Chi-square; 1 in 3,000 by chance.


def test_the_first_card_is_fair_across_neighboring_seeds():
    games, deck = 76 * 40, bag(Game("base", manual=True))
    firsts = Counter(Game("base", seed).events()[0].card for seed in range(games))
    assert (
        sum((firsts[card] - 40 * copies) ** 2 / (40 * copies) for card, copies in deck.items()) < 43
    )  # The same odds.


def test_two_players_of_one_seed_meet_nearly_the_same_cards():
    def first_cards(seed, rng):
        game = Game("base", seed)
        while game.result is None:
            game.play(rng.choice(game.legal_moves()))
        return [line for line in game.to_text().splitlines() if line.startswith("card")][:30]

    def shared(pairs):
        return sum(one == other for a, b in pairs for one, other in zip(a, b, strict=True))

    rng = random.Random(0)
    same_seed = shared([(first_cards(seed, rng), first_cards(seed, rng)) for seed in range(20)])
    other_seed = shared([(first_cards(seed, rng), first_cards(seed + 1, rng)) for seed in range(20)])
    assert same_seed > 0.7 * 600 > 0.15 * 600 > other_seed


def test_without_a_seed_the_system_picks_one_that_replays():
    game = Game("book")
    assert game.seed != Game("book").seed
    assert Game("book", game.seed).to_text() == game.to_text()
