from tests.helpers import bag, cards, dealt, draw, endgame, gain, hold, legal, play, refill, seen, thin_deck


def test_the_penalties_are_a_held_key_a_gained_door_the_deck_and_the_hand():
    assert legal(draw(dealt(), "nightmare")) == ["lose deck", "lose hand"]
    game = draw(hold(gain(dealt(), "red"), "blue-key"), "nightmare")
    assert (game.step, seen(game, "drawn")) == ("nightmare", "nightmare")
    assert legal(game) == ["lose blue-key", "lose deck", "lose hand", "lose red-door"]


def test_a_lost_key_gives_no_prophecy_and_the_nightmare_is_discarded():
    game = play(draw(dealt("red-key red-key red-sun red-sun red-sun"), "nightmare"), "lose red-key")
    assert (seen(game, "discard"), seen(game, "drawn")) == (["red-sun", "red-key", "nightmare"], None)
    play(game, cards("blue-sun blue-sun"))
    assert (game.step, seen(game, "hand")) == ("turn", ["red-sun", "red-sun", "red-key", "blue-sun", "blue-sun"])


def test_a_surrendered_door_goes_to_limbo():
    game = play(draw(gain(dealt(), "red red"), "nightmare"), "lose red-door")
    assert (seen(game, "doors"), seen(game, "limbo")) == ([["red"]], ["red-door"])
    assert bag(refill(game))["red-door"] == 1


def test_losing_the_deck_discards_hand_cards_and_sends_doors_and_dreams_to_limbo():
    game = draw(dealt("red-key red-sun red-sun red-sun red-sun", "towers premonitions"), "nightmare")
    play(game, "lose deck", cards("blue-key red-door nightmare happy-dream"))
    assert seen(game, "drawn") == "nightmare"
    play(game, "card blue-tower-3")
    assert seen(game, "discard") == ["red-sun", "blue-key", "blue-tower-3", "nightmare"]
    assert seen(game, "limbo") == ["red-door", "nightmare", "happy-dream"]
    assert play(game, "card red-sun").step == "turn"


def test_losing_the_deck_over_fewer_than_five_cards_does_not_lose_by_itself():
    game = dealt(rules="book", goals="red red blue blue green brown green brown")
    thin_deck(gain(game, "red red blue blue green brown"), "green-door brown-door nightmare red-moon")
    play(draw(game, "nightmare"), "lose deck", cards("red-moon green-door"))
    # The Book's step `draw` holds the game just after the penalty, before the refill that does lose.
    assert (game.result, game.step, seen(game, "deck"), len(seen(game, "limbo"))) == (None, "draw", 0, 2)
    assert play(game, "draw").result == "lost"


def test_a_short_deck_penalty_is_finished_before_the_refill_loses():
    game = play(draw(endgame("brown-door nightmare red-moon"), "nightmare"), "lose deck", "card red-moon")
    assert (game.result, seen(game, "drawn"), seen(game, "discard").count("nightmare")) == ("lost", None, 10)
    assert game.events()[-1].name == "refill"


def test_doors_and_dreams_met_while_dealing_a_new_hand_have_no_effect():
    game = play(draw(dealt(rules="premonitions"), "nightmare"), "lose hand")
    assert (seen(game, "hand"), len(seen(game, "discard"))) == ([], 5)
    play(game, cards("red-key red-door nightmare happy-dream blue-sun blue-sun blue-sun"))
    assert (seen(game, "limbo"), seen(game, "doors")) == (["red-door", "nightmare", "happy-dream"], [[]])
    play(game, "card blue-sun")
    assert (game.step, seen(game, "hand")) == ("turn", ["red-key"] + ["blue-sun"] * 4)


def test_losing_the_last_hand_card_as_a_key_leads_to_an_ordinary_refill():
    game = draw(dealt("red-key red-key red-key blue-key red-sun"), "nightmare")
    for key in ("red-key", "red-key", "red-key"):
        play(game, f"lose {key}", "card nightmare")
    play(game, "lose blue-key")
    assert seen(game, "hand") == []
    assert play(game, "card nightmare").step == "nightmare"


def test_running_out_while_dealing_a_new_hand_loses():
    game = play(draw(endgame("brown-door nightmare red-moon"), "nightmare"), "lose hand", "card red-moon")
    assert (game.result, seen(game, "hand"), game.events()[-1].name) == ("lost", ["red-moon"], "deal")


def test_limbo_waits_for_the_end_of_the_turn_after_a_new_hand():
    game = play(
        draw(dealt("red-tower-3 red-sun red-sun red-sun red-sun", "towers"), "red-sun"), "play red-tower-3 right"
    )
    play(game, "card nightmare", "lose hand", cards("red-door" + " blue-sun" * 5))
    assert (game.step, seen(game, "limbo")) == ("tower", ["red-door"])
