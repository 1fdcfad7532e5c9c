from tests.helpers import SEVEN_DOORS, bag, dealt, draw, endgame, gain, hold, legal, play, refill, seen, unlock


def test_a_door_without_its_key_goes_to_limbo_unasked():
    game = draw(dealt("blue-key red-sun red-sun red-sun red-sun"), "red-door")
    assert (game.step, seen(game, "limbo"), seen(game, "drawn")) == ("card", ["red-door"], None)


def test_a_door_with_its_key_may_be_unlocked_or_passed():
    game = draw(dealt("red-key blue-key red-sun red-sun red-sun"), "red-door")
    assert (game.step, seen(game, "drawn"), legal(game)) == ("door", "red-door", ["pass", "unlock red-key"])


def test_one_key_of_the_doors_color_is_spent_and_lands_in_the_discard_pile():
    game = unlock(dealt("red-key blue-key blue-key green-key red-sun"), "blue")
    assert seen(game, "hand") == ["red-key", "blue-key", "green-key"]
    assert (seen(game, "discard"), seen(game, "doors")) == (["red-sun", "blue-key"], [["blue"]])


def test_a_key_spent_on_a_door_gives_no_prophecy_and_the_refill_goes_on():
    game = play(unlock(dealt(), "red"), "card blue-moon", "card green-moon")
    assert (game.step, len(seen(game, "hand")), seen(game, "top")) == ("turn", 5, [])


def test_a_passed_door_goes_to_limbo_and_the_key_stays():
    game = play(draw(dealt("red-key red-sun red-sun red-sun red-sun"), "red-door"), "pass")
    assert seen(game, "limbo") == ["red-door"]
    assert "red-key" in seen(game, "hand")
    assert bag(refill(game))["red-door"] == 2


def test_seven_doors_do_not_win():
    assert gain(dealt(), SEVEN_DOORS).result is None


def test_the_eighth_door_wins_at_once_by_a_search():
    game = gain(dealt(), SEVEN_DOORS)
    for card in ("brown-key", "brown-moon", "brown-sun"):
        play(hold(refill(game), card), f"play {card}")
    play(game, "search")
    assert (game.result, game.step, len(seen(game, "hand"))) == ("won", "over", 4)


def test_the_eighth_door_wins_at_once_by_key():
    game = unlock(gain(dealt(), SEVEN_DOORS), "brown")
    assert (game.result, game.step, legal(game)) == ("won", "over", [])


def test_the_eighth_door_wins_even_with_an_empty_deck_and_a_short_hand():
    game = play(draw(endgame("brown-door"), ""), "unlock brown-key")
    assert (game.result, seen(game, "deck"), len(seen(game, "hand"))) == ("won", 0, 3)
