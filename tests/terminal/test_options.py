"""The options of any question: different moves never have the same words, in the menu or from the coach."""

import random

import pytest

from dreamwalk import Game
from dreamwalk.coach.phrases import name_decision
from dreamwalk.hosts.terminal.choices import choices_of, is_by_card, label_of
from dreamwalk.hosts.terminal.menu import Menu
from dreamwalk.hosts.terminal.sight import Sight
from dreamwalk.hosts.terminal.typed import bare_words
from dreamwalk.words import LANGUAGES, catalog
from tests.effort import EFFORT
from tests.walks import lucky_move

EVERYTHING = "book towers premonitions glyphs crossroads dreamcatchers oniverse"


def assert_distinct(game, words):
    choices, sight = choices_of(game), Sight(game, game.seat, words)
    wordings = [[tuple(bare_words(label_of(choice, words))) for choice in choices]]  # As they are typed.
    if not is_by_card(sight.state):
        wordings.append([Menu(sight, choices, 80).name_of(choice).plain for choice in choices])
    if not game.chances():
        step = sight.state.step().name
        wordings.append([name_decision(sight.state, [(step, choice)]).say(words) for choice in choices])
    for said in wordings:
        assert len(set(said)) == len(choices), (game.step, list(zip(choices, said, strict=True)))


@pytest.mark.parametrize("seed", range(EFFORT))
@pytest.mark.parametrize("rules", ["book dreamcatchers", "glyphs oniverse", EVERYTHING, f"{EVERYTHING} open-hands"])
def test_different_moves_never_have_the_same_words(rules, seed):
    game, rng, asked = Game(rules, manual=True), random.Random(f"{rules} {seed}"), set()
    while game.result is None:
        if (question := tuple(game.legal_moves())) not in asked and game.step != "card":
            asked.add(question)
            assert_distinct(game, catalog(rng.choice(LANGUAGES)))
        game.play(lucky_move(game, rng, 8))
