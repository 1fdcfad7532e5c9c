"""What holds at every position, under each of the 180 sets of rules."""

from collections import Counter

import pytest

from dreamwalk import Game
from tests.helpers import bag
from tests.walks import ALL_RULES, positions

STEPS = """card goal premonition draft turn search swap prophecy order draw door nightmare tower pay paradox bottom
planning resolve keys forfeit happy-dream foresee seek over"""
PUBLIC_PLACES = ("shared", "discard", "limbo", "removed", "towers")


def placed_cards(view):
    """Every card whose place the viewer knows."""
    piles = [getattr(view, key) for key in (*PUBLIC_PLACES, "hand", "partner", "top", "bottom", "looking")]
    cards = [card for pile in (*piles, *view.labyrinths, [view.drawn]) for card in pile if card not in (None, "?")]
    return cards + [f"{color}-door" for doors in view.doors for color in doors] + view.extra["partner_known"]


@pytest.mark.parametrize("rules", ALL_RULES)
def test_no_card_is_made_or_lost_there_is_always_a_move_and_the_game_ends(rules):
    whole_deck = sorted(bag(Game(rules, manual=True)).elements())
    for game in positions(rules):
        view = game.view()
        unseen = list(Counter(view.extra["unseen"]).elements())
        assert sorted(placed_cards(view) + unseen) == whole_deck
        hidden_elsewhere = (view.partner + view.looking).count("?") - len(view.extra["partner_known"])
        assert view.deck == len(unseen) - hidden_elsewhere + sum(card != "?" for card in view.top + view.bottom)
        moves = game.legal_moves()
        assert len(set(moves)) == len(moves) >= {"over": 0, "turn": 1}.get(game.step, 2)
        assert game.step != "turn" or (len(view.hand + view.shared), view.limbo) == (5, ())
        if "book" in view.rules and game.step != "goal":
            assert set(Counter(view.goals + sum(view.doors, ())).values()) == {2}
    assert (game.step, game.legal_moves()) == ("over", [])
    assert game.turns <= (66 if "towers" in game.rules else 54)
    assert (game.result == "won") == (
        sum(map(len, view.doors)) == 8 and (view.extra["aligned"] or "towers" not in game.rules)
    )


@pytest.mark.parametrize("rules", ALL_RULES[::13])
def test_the_events_alone_lay_out_the_table_that_the_view_shows(rules):
    table, told = Counter(), 0
    for game in positions(rules):
        for event in game.events(0, told):
            told += 1
            if event.kind == "card":
                table[event.source, event.card] -= 1
                table[event.target, event.card] += 1
        view = game.view(0)
        shown = Counter((place, card) for place in PUBLIC_PLACES for card in getattr(view, place))
        assert Counter({key: count for key, count in table.items() if key[0] in PUBLIC_PLACES}) == shown


def test_the_walks_reach_every_step_and_both_results():
    reached = {(game.step, game.result) for rules in ALL_RULES[::5] for game in positions(rules)}
    assert {step for step, _ in reached} == set(STEPS.split())
    assert {result for _, result in reached} == {None, "won", "lost"}
