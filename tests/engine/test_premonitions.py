"""Dark Premonitions and Happy Dreams."""

from collections import Counter

import pytest

from tests.helpers import (
    PAIRS,
    SEVEN_DOORS,
    bag,
    cards,
    dealt,
    draw,
    gain,
    hold,
    legal,
    play,
    refill,
    seen,
    thin_deck,
    unlock,
)

SEVEN = "red-moon blue-moon green-moon brown-moon nightmare red-door blue-key"


def facing(premonitions=PAIRS, rules="premonitions"):
    return dealt(rules=rules, premonitions=premonitions)


def set_off(game, colors):
    """Gains these Doors, and stops right after the last."""
    *first, last = colors.split()
    return unlock(gain(game, " ".join(first)), last)


def banish(game, names):
    for name in names.split():
        refill(play(draw(game, "happy-dream"), f"banish {name}"))
    return game


@pytest.mark.parametrize(
    ("name", "doors"),
    [
        *[(f"two-{color}", f"{color} {color}") for color in ("red", "blue", "green", "brown")],
        ("any-pair", "red blue red"),
        ("all-colors", "red red blue green brown"),
        ("three-doors", "red red blue"),
        ("five-doors", "red red blue green brown"),
    ],
)
def test_a_premonition_fires_with_the_door_that_meets_its_condition_and_leaves_the_game(name, doors):
    game = facing(PAIRS if name in PAIRS else f"{name} two-blue two-green two-brown")
    *first, last = doors.split()
    assert name in seen(gain(game, " ".join(first)), "premonitions")
    assert name not in seen(unlock(game, last), "premonitions")
    assert len(seen(game, "premonitions")) == 3


def test_two_red_discards_the_decks_red_chambers_but_not_its_towers():
    game = set_off(facing(rules="premonitions towers"), "red red")
    assert [card for card in bag(game) if card.startswith("red")] == ["red-tower-3", "red-tower-4", "red-tower-5"]
    assert Counter(seen(game, "discard") + seen(game, "hand"))["red-sun"] == 9


def test_two_blue_discards_two_keys_of_your_choice():
    game = set_off(facing(), "blue blue")
    assert (game.step, legal(game)) == ("keys", [f"discard {color}-key" for color in ("blue", "brown", "green", "red")])
    play(game, "discard red-key", "discard green-key")
    assert (game.step, bag(game)["red-key"], bag(game)["green-key"]) == ("card", 2, 2)


def test_two_green_moves_one_nightmare_from_the_discard_pile_to_limbo():
    game = facing()
    for _ in range(2):
        refill(play(draw(hold(game, "red-key"), "nightmare"), "lose red-key"))
    set_off(game, "green green")
    assert (seen(game, "limbo"), seen(game, "discard").count("nightmare")) == (["nightmare"], 1)


def test_a_penalty_does_as_much_as_it_can():
    game = set_off(facing(), "green green")
    assert (game.step, seen(game, "limbo"), bag(game)["nightmare"]) == ("card", [], 10)


def test_two_brown_takes_any_one_door():
    game = set_off(facing(), "red brown brown")
    assert (game.step, legal(game)) == ("forfeit", ["lose brown-door", "lose red-door"])
    play(game, "lose red-door")
    assert (game.step, seen(game, "doors"), seen(game, "limbo")) == ("card", [["brown", "brown"]], ["red-door"])


def test_any_pair_takes_one_door_of_each_pair():
    game = set_off(facing("five-doors all-colors two-green two-brown"), "red red blue blue green")
    play(game, "premonition any-pair", "premonition two-red", "resolve any-pair")
    assert legal(game) == ["lose blue-door", "lose red-door"]
    play(game, "lose blue-door")
    assert (seen(game, "doors"), seen(game, "limbo")) == ([["red", "blue", "green"]], ["red-door", "blue-door"])


def test_all_colors_discards_the_decks_happy_dreams():
    game = set_off(facing("all-colors two-red two-blue two-green"), "red blue green brown")
    assert (bag(game)["happy-dream"], seen(game, "discard").count("happy-dream")) == (0, 4)


def test_three_doors_deals_a_new_hand_and_then_turns_up_one_more():
    game = set_off(facing("three-doors two-red two-blue two-green"), "red blue green")
    assert seen(game, "hand") == []
    play(game, cards("nightmare" + " red-moon" * 4 + " blue-moon"))
    assert (game.step, seen(game, "limbo")) == ("premonition", ["nightmare"])
    play(game, "premonition five-doors")
    assert (game.step, seen(game, "premonitions")) == ("turn", ["two-red", "two-blue", "two-green", "five-doors"])


def test_five_doors_turns_up_two_more_and_a_new_one_can_fire_at_once():
    game = set_off(facing("five-doors two-blue two-green two-brown"), "red red blue green brown")
    play(game, "premonition two-red")
    assert game.step == "premonition"
    play(game, "premonition all-colors")
    assert legal(game) == ["resolve all-colors", "resolve two-red"]


def test_one_penalty_can_defuse_another():
    game = set_off(facing("any-pair two-red two-blue two-green"), "red red")
    assert (game.step, legal(game)) == ("resolve", ["resolve any-pair", "resolve two-red"])
    assert "two-red" in seen(play(game.copy(), "resolve any-pair"), "premonitions")
    assert seen(play(game, "resolve two-red"), "premonitions") == ["two-blue", "two-green"]


@pytest.mark.parametrize(
    ("name", "before", "color"),
    [("two-red", "red", "red"), ("two-blue", "blue", "blue"), ("all-colors", "red blue green", "brown")],
)
def test_ruling_a_penalty_that_searches_the_deck_shuffles_it(name, before, color):
    others = [each for each in PAIRS.split() if each != name][:3]
    game = hold(gain(facing(" ".join([name, *others])), before), f"{color}-key green-key")
    play(game, "discard green-key", cards(f"nightmare {color}-door green-moon green-moon green-moon"))
    play(game, "discard nightmare", f"put {color}-door")
    assert seen(game, "top") == ["green-moon"] * 3
    assert seen(play(game, f"unlock {color}-key"), "top") == []


def test_ruling_the_win_comes_before_any_premonition():
    game = set_off(banish(facing(), "two-red two-blue two-green"), f"{SEVEN_DOORS} brown")
    assert (game.result, seen(game, "premonitions")) == ("won", ["two-brown"])


def test_an_eighth_door_that_does_not_win_yet_sets_premonitions_off():
    game = set_off(banish(facing(rules="premonitions towers"), "two-red two-blue two-green"), f"{SEVEN_DOORS} brown")
    assert game.step == "forfeit"


def test_a_door_that_misses_its_goal_sets_nothing_off():
    game = dealt(rules="book premonitions", goals="red blue red blue green green brown brown")
    assert "two-red" in seen(set_off(game, "red red"), "premonitions")


def test_a_happy_dream_banishes_a_face_up_premonition_and_is_discarded():
    game = draw(facing(), "happy-dream")
    assert legal(game) == sorted([f"banish {name}" for name in PAIRS.split()] + ["foresee", "seek"])
    play(game, "banish two-brown")
    assert seen(game, "premonitions") == ["two-red", "two-blue", "two-green"]
    assert (seen(game, "discard")[-1], seen(game, "drawn"), game.step) == ("happy-dream", None, "card")


def test_foresee_looks_at_seven_and_discards_or_puts_back_in_any_mix():
    game = play(draw(facing(), "happy-dream"), "foresee", cards(SEVEN))
    play(game, "put brown-moon", "discard nightmare", "put red-door", "discard blue-key", "put red-moon")
    play(game, "discard green-moon")
    assert (seen(game, "drawn"), legal(game)) == ("happy-dream", ["discard blue-moon", "put blue-moon"])
    play(game, "put blue-moon")
    assert (game.step, seen(game, "top")) == ("turn", ["red-door", "red-moon", "blue-moon"])
    assert seen(game, "discard") == ["blue-key", "green-moon", "brown-sun", "nightmare", "happy-dream"]


def test_seek_shuffles_and_lays_any_card_of_the_deck_on_top():
    game = play(hold(facing(), "red-key"), "discard red-key", cards("nightmare happy-dream red-moon red-moon red-moon"))
    play(game, "discard nightmare", "put happy-dream", "seek")
    assert (game.step, seen(game, "top"), len(legal(game))) == ("seek", [], 18)
    play(game, "put blue-key")
    assert (game.step, seen(game, "top")) == ("turn", [])
    assert "blue-key" in seen(game, "hand")


def test_foresee_and_seek_are_offered_even_over_an_empty_deck():
    game = banish(facing(), "two-red two-blue two-green")
    thin_deck(hold(gain(game, SEVEN_DOORS), "brown-key"), "brown-door happy-dream")
    play(draw(game, "brown-door"), "pass")
    assert (seen(game, "deck"), legal(game)) == (0, ["banish two-brown", "foresee", "seek"])
    assert [play(game.copy(), gift).result for gift in ("foresee", "seek")] == ["lost", "lost"]
