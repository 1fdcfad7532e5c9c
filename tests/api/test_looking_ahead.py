"""`view.unseen` and `Game.from_view`."""

import copy
import json
import pickle
import random
from collections import Counter

import pytest

from dreamwalk import DreamwalkError, Game, View
from dreamwalk.game import playthrough_of
from dreamwalk.view import state_from_view
from tests.effort import EFFORT
from tests.walks import ALL_RULES, LATER_RULES, keen_move, positions, seeded_game

COMMON_STEPS = ("card", "turn", "pay", "order", "draw", "swap", "nightmare", "bottom")
SOME_RULES = ALL_RULES[::7] + LATER_RULES[::3]


def some_positions(rules):
    rng = random.Random(rules)
    return (game for game in positions(rules) if rng.random() < EFFORT * (0.02 if game.step in COMMON_STEPS else 0.2))


def through_json(view):
    return View.from_dict(json.loads(json.dumps(view.to_dict())))


def seen(game):
    return [(game.view(seat), game.events(seat)) for seat in range(game.seats)]


def played_on(game, decisions, seed=0):
    rng = random.Random(seed)
    for _ in range(decisions):
        if game.result is None:
            game.play(keen_move(game, rng))
    return game


def first_at(rules, is_wanted):
    for seed in range(500):
        game, rng = Game(rules, seed), random.Random(seed)
        while game.result is None:
            if is_wanted(game):
                return game
            game.play(keen_move(game, rng))
    raise AssertionError("no game came there")


def partners_hand(game, viewer):
    return game.view(1 - viewer).hand


@pytest.mark.parametrize("rules", SOME_RULES)
def test_unseen_is_the_bag_and_what_only_the_partner_knows(rules):
    for game in some_positions(rules):
        for seat in range(game.seats):
            view, other = game.view(seat), game.view(game.seats - 1 - seat)
            wanted = Counter(playthrough_of(game).state.deck.bag.names())
            for mine, theirs in zip(view.top + view.bottom, other.top + other.bottom, strict=True):
                wanted[theirs] += mine == "?"
            wanted.update(other.looking if "?" in view.looking else ())
            wanted.update(Counter(other.hand) - Counter(view.extra["partner_known"]) if "?" in view.partner else ())
            assert dict(view.unseen) == dict(through_json(view).unseen) == dict(+wanted)
            assert "unseen" not in view.to_dict()


@pytest.mark.parametrize("rules", SOME_RULES)
def test_a_game_from_a_view_shows_it_plays_on_and_undoes_back_to_it(rules):
    for seed, source in enumerate(some_positions(rules)):
        view = source.view()
        game = Game.from_view(view, seed)
        assert (game.view(), game.step, game.turns) == (view, source.step, source.turns)
        assert seen(Game.from_view(through_json(view), seed)) == seen(game)
        assert seen(pickle.loads(pickle.dumps(played_on(game, 3)))) == seen(game)
        assert seen(played_on(copy.deepcopy(game), 3)) == seen(played_on(game, 3))
        while game.events():
            game.undo()
        assert game.view() == view
        with pytest.raises(DreamwalkError, match="undo"):
            game.undo()


@pytest.mark.parametrize("rules", [rules for rules in SOME_RULES if "coop" not in rules and "hands" not in rules])
def test_its_record_opens_as_the_same_game_or_is_refused_with_the_cause(rules):
    for seed, source in enumerate(some_positions(rules)):
        game = played_on(Game.from_view(source.view(), seed), 8)
        if source.step == "turn" and not source.view().limbo:
            opened, own = Game.from_text(game.to_text()).view().to_dict(), game.view().to_dict()
            assert opened | {"extra": None} == own | {"extra": None}
        else:
            with pytest.raises(DreamwalkError, match="empty Limbo" if source.step == "turn" else f'"{source.step}"'):
                game.to_text()


def test_a_game_for_two_from_a_view_has_no_record():
    with pytest.raises(DreamwalkError, match="a position is for one player"):
        Game.from_view(Game("coop", 1).view()).to_text()


def test_its_events_go_on_counting_the_turns():
    source = first_at("base", lambda game: game.step == "turn" and game.turns == 5)
    game = Game.from_view(source.view(), 1)
    game.play(game.legal_moves()[0])
    assert game.copy().events()[0].turn == source.events()[-1].turn == 6


def test_the_seed_draws_the_next_card_fairly():
    view, deals = Game("base", 7).view(), 2000
    drawn = Counter()
    for seed in range(deals):
        game = Game.from_view(view, seed)
        game.play("discard red-sun")
        drawn[next(event.card for event in game.events() if event.source == "deck")] += 1
    assert_fair(drawn, {card: deals * copies / view.deck for card, copies in view.unseen.items()})


def assert_fair(counts, expected):
    assert counts.keys() <= expected.keys()
    assert {card: counts[card] for card, mean in expected.items() if abs(counts[card] - mean) > 4 * mean**0.5} == {}


def test_the_partner_and_the_cards_that_they_put_back_are_dealt_fairly():
    source = first_at(
        "coop", lambda game: game.view().top[:1] == ("?",) and game.view().extra["partner_known"][2:] == []
    )
    view, deals = source.view(), 2000
    hands, tops, known = Counter(), Counter(), Counter(view.extra["partner_known"])
    for seed in range(deals):
        theirs = Game.from_view(view, seed).view(1 - view.seat)
        hands += Counter(theirs.hand) - known
        tops[theirs.top[0]] += 1
    held = Counter({card: n for card, n in view.unseen.items() if card.endswith(("sun", "moon", "key"))})
    in_hand = {card: (3 - known.total()) * copies / held.total() for card, copies in held.items()}
    rest = view.unseen.total() - 3 + known.total()
    assert_fair(hands, {card: deals * copies for card, copies in in_hand.items()})
    assert_fair(tops, {card: deals * (n - in_hand.get(card, 0)) / rest for card, n in view.unseen.items()})


def test_a_card_that_a_search_did_not_find_is_with_the_partner():
    def lacking(game):
        return set(game.view().unseen) - {move.card for move in game.legal_moves()}

    source = first_at("premonitions coop", lambda game: game.step == "seek" and lacking(game))
    for seed in range(30):
        game = Game.from_view(source.view(), seed)
        assert game.view() == source.view()
        assert lacking(source) <= set(partners_hand(game, source.seat))


def test_not_even_a_views_private_parts_hold_the_partners_cards():
    view = seeded_game("coop", 3, decisions=30).view()
    guesses = [Game.from_view(view, seed) for seed in range(10)]
    assert len({partners_hand(game, view.seat) for game in guesses}) > 1
    assert len({game.view()._showing.state.partner.hand.names() for game in guesses}) == 1


def test_a_view_stays_as_it_was_whatever_happens_to_the_game_or_to_what_it_gave():
    game = Game("book towers", 3)
    view, before = game.view(), game.view().to_dict()
    played_on(game, 20)
    played_on(Game.from_view(view), 20)
    state_from_view(view).player.hand.clear()
    view.unseen.clear()
    assert (view.to_dict(), view.unseen.total()) == (before, before["deck"])
    assert pickle.loads(pickle.dumps(view)) == copy.deepcopy(view) == view


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((Game("coop", 1).view(1),), "seat 0 decides now"),
        ((Game("base", 1),), "a View is needed"),
        ((Game("base", 1).view(), -1), "seed"),
        ((View.from_dict(Game("base", 1).view().to_dict() | {"deck": 3}),), "do not fit together"),
    ],
)
def test_what_cannot_begin_a_game_is_refused(arguments, cause):
    with pytest.raises(DreamwalkError, match=cause):
        Game.from_view(*arguments)
