"""The Labyrinth, the search, the Prophecy, and a turn's refill and end."""

import pytest

from tests.helpers import bag, cards, dealt, draw, endgame, foretell, gain, hold, legal, play, seen

KNOWN = ["blue-moon", "green-moon", "brown-moon"]


def lay(game, names):
    """Plays these cards, one a turn, and draws spares for all but the last."""
    for place, name in enumerate(names.split()):
        if place:
            play(game, "card green-sun")
        play(game, f"play {name}")
    return game


@pytest.mark.parametrize(
    ("last", "fitting"), [("sun", ["key", "moon"]), ("moon", ["key", "sun"]), ("key", ["moon", "sun"])]
)
def test_a_chamber_must_differ_in_symbol_from_the_last(last, fitting):
    game = play(dealt(f"red-{last} blue-sun blue-moon blue-key blue-key"), f"play red-{last}", "card blue-sun")
    assert legal(game, "play") == [f"play blue-{symbol}" for symbol in fitting]
    assert legal(game, "discard") == ["discard blue-key", "discard blue-moon", "discard blue-sun"]


def test_the_labyrinth_keeps_the_order_played():
    game = lay(dealt("brown-sun red-moon blue-key red-sun red-sun"), "brown-sun red-moon blue-key")
    assert seen(game, "labyrinths") == [["brown-sun", "red-moon", "blue-key"]]


def test_the_card_just_played_counts_toward_its_run():
    game = lay(dealt("red-sun red-moon red-key blue-sun blue-sun"), "red-sun red-moon red-key")
    assert (game.step, legal(game)) == ("search", ["pass", "search"])
    play(game, "search")
    assert (seen(game, "doors"), bag(game)["red-door"]) == ([["red"]], 1)


def test_another_color_breaks_the_run():
    game = lay(dealt("red-sun red-moon blue-sun red-moon red-sun"), "red-sun red-moon blue-sun red-moon red-sun")
    assert game.step == "card"


def test_a_run_searches_at_its_third_sixth_and_ninth_card_only():
    run = ["red-sun", "red-moon"] * 4 + ["red-sun"]
    game, searched_at = dealt(" ".join(run[:5])), []
    for place, (card, drawn) in enumerate(zip(run, run[5:] + ["blue-sun"] * 5, strict=True), 1):
        play(game, f"play {card}")
        if game.step == "search":
            searched_at.append(place)
            play(game, "pass")
        play(game, cards(drawn))
    assert searched_at == [3, 6, 9]


def test_a_discard_does_not_break_the_run():
    game = lay(dealt("red-sun red-moon red-sun blue-sun blue-sun"), "red-sun red-moon")
    assert play(game, "card blue-sun", "discard blue-sun", "card blue-sun", "play red-sun").step == "search"


def about_to_search(game):
    """A third red card is played over a known top."""
    play(lay(game, "red-sun red-moon"), "card green-sun")
    return play(foretell(game, "blue-key"), "play red-sun")


def test_a_search_shuffles():
    game = play(about_to_search(dealt("red-sun red-moon red-sun blue-key blue-sun")), "search")
    assert (seen(game, "top"), game.step) == ([], "card")


def test_the_search_is_optional_and_passing_shuffles_nothing():
    game = play(about_to_search(dealt("red-sun red-moon red-sun blue-key blue-sun")), "pass")
    assert (seen(game, "doors"), seen(game, "top")) == ([[]], KNOWN[1:])


def test_ruling_a_search_that_can_find_nothing_is_offered_and_still_shuffles():
    game = hold(gain(dealt("red-sun red-sun red-moon brown-sun brown-sun"), "red red"), "blue-key")
    play(about_to_search(game), "search")
    assert (seen(game, "doors"), seen(game, "top"), game.step) == ([["red", "red"]], [], "card")


def test_ruling_the_shuffle_comes_first_so_a_search_finds_a_door_on_the_known_top():
    game = lay(dealt("red-sun red-moon red-sun blue-key blue-sun"), "red-sun red-moon")
    play(game, "card green-sun", "discard blue-key", cards("nightmare blue-moon red-door red-door blue-moon"))
    play(game, "discard nightmare", "put blue-moon", "put blue-moon", "play red-sun", "search")
    assert (seen(game, "doors"), seen(game, "top"), bag(game)["red-door"]) == ([["red"]], [], 1)


def test_a_prophecy_discards_exactly_one_of_five_and_it_may_be_a_door():
    game = dealt("red-key red-sun blue-sun green-sun brown-sun")
    play(game, "discard red-key", cards("red-door nightmare red-moon red-moon blue-moon"))
    assert (game.step, seen(game, "deck")) == ("prophecy", 66)
    assert legal(game) == ["discard blue-moon", "discard nightmare", "discard red-door", "discard red-moon"]
    play(game, "discard red-door")
    assert (game.step, seen(game, "discard")) == ("order", ["red-key", "red-door"])
    assert legal(game) == ["put blue-moon", "put nightmare", "put red-moon"]


def test_the_first_card_put_back_is_drawn_first():
    assert "red-moon" in seen(foretell(dealt("red-key red-sun blue-sun green-sun brown-sun")), "hand")


def test_an_empty_limbo_shuffles_nothing():
    game = foretell(dealt("red-key red-sun blue-sun green-sun brown-sun"))
    assert (game.step, seen(game, "top")) == ("turn", KNOWN)


def test_a_look_takes_the_known_top_before_the_bag():
    game = play(foretell(dealt("red-key blue-key blue-sun green-sun brown-sun")), "discard blue-key")
    assert (seen(game, "looking"), seen(game, "top"), game.step) == (KNOWN, [], "card")


def test_limbo_is_shuffled_in_at_the_end_of_the_turn():
    game = dealt("red-key red-sun blue-sun green-sun brown-sun")
    play(game, "discard red-key", cards("nightmare blue-door blue-moon green-moon green-moon"))
    play(game, "discard nightmare", "put blue-door", "put blue-moon")
    assert (game.step, seen(game, "limbo"), seen(game, "top"), bag(game)["blue-door"]) == ("turn", [], [], 2)


def test_a_key_that_is_played_gives_no_prophecy():
    game = play(dealt("red-key red-sun blue-sun green-sun brown-sun"), "play red-key", "card red-sun")
    assert (game.step, seen(game, "looking")) == ("turn", [])


def test_a_prophecy_over_fewer_than_five_cards_takes_what_is_there():
    game = play(endgame("brown-door red-moon blue-moon"), "discard brown-key", cards("red-moon blue-moon"))
    assert (game.result, seen(game, "looking")) == (None, ["red-moon", "blue-moon", "brown-door"])
    play(game, "discard red-moon", "put blue-moon")
    assert (game.result, game.step, seen(game, "top")) == (None, "turn", ["brown-door"])


def test_an_empty_deck_loses_whatever_lies_in_limbo():
    game = draw(endgame("brown-door", holding=""), "")
    assert (game.result, game.step, seen(game, "limbo"), legal(game)) == ("lost", "over", ["brown-door"], [])


def test_drawing_the_last_card_does_not_lose():
    game = play(endgame("brown-door red-moon"), "discard brown-key", "card red-moon", "discard brown-door")
    assert (game.result, game.step, seen(game, "deck")) == (None, "turn", 0)
