"""The Book of Steps Lost and Found: Goals and spells."""

from collections import Counter

import pytest

from tests.helpers import bag, cards, dealt, discard_spare, draw, endgame, gain, hold, idle, legal, play, seen, unlock

FIVE = "red-moon blue-moon green-moon brown-moon red-key"


def with_discards(count, rules="book", **side_cards):
    return idle(dealt(rules=rules, **side_cards), count)


def cast_prophecy(game):
    play(game, "cast prophecy", "pay auto", cards(FIVE))
    return play(game, "put red-key", "put brown-moon", "put red-moon", "put green-moon")


def test_a_door_that_matches_the_first_goal_closes_it():
    game = unlock(dealt(rules="book"), "red")
    assert (seen(game, "doors"), seen(game, "goals")[:2], len(seen(game, "goals"))) == ([["red"]], ["red", "blue"], 7)


def test_a_door_out_of_order_goes_to_limbo_and_the_key_stays_spent():
    game = unlock(dealt(rules="book"), "blue")
    assert (seen(game, "doors"), seen(game, "limbo"), len(seen(game, "goals"))) == ([[]], ["blue-door"], 8)
    assert "blue-key" in seen(game, "discard")


def test_a_searched_door_out_of_order_goes_to_limbo():
    game = dealt("blue-sun blue-moon blue-sun red-sun red-sun", "book")
    play(game, "play blue-sun", "card red-sun", "play blue-moon", "card red-sun", "play blue-sun", "search")
    assert (seen(game, "doors"), seen(game, "limbo")) == ([[]], ["blue-door"])


def test_a_lost_doors_goal_reopens_at_the_front():
    game = play(draw(gain(dealt(rules="book"), "red red blue"), "nightmare"), "lose red-door")
    assert seen(game, "goals") == ["red", "blue", "green", "green", "brown", "brown"]


def test_ruling_a_goal_also_reopens_when_a_premonition_takes_the_door():
    game = dealt(rules="book premonitions", premonitions="any-pair two-blue two-green two-brown")
    unlock(gain(game, "red"), "red")
    assert (seen(game, "doors"), seen(game, "goals")[:2]) == ([["red"]], ["red", "blue"])


@pytest.mark.parametrize(
    ("rules", "spell", "cost"),
    [
        ("book", "prophecy", 5),
        ("book", "planning", 7),
        ("book", "punishment", 10),
        ("lost-steps", "prophecy", 6),
        ("lost-steps", "planning", 9),
        ("lost-steps", "punishment", 12),
    ],
)
def test_a_spell_needs_and_removes_its_cost(rules, spell, cost):
    assert f"cast {spell}" not in legal(draw(with_discards(cost - 2, rules), "nightmare"))
    game = play(draw(with_discards(cost - 1, rules), "nightmare"), f"cast {spell}", "pay auto")
    assert len(seen(game, "removed")) == cost


def test_there_are_no_spells_without_the_book():
    assert legal(draw(with_discards(12, "base"), "nightmare"), "cast") == []


def at_step(step):
    game = hold(with_discards(9), "blue-key")
    if step == "search":
        for card in ("red-moon", "red-key"):
            play(hold(game, card), f"play {card}", "card red-sun")
        return play(game, "play red-sun")
    if step == "draw":
        return discard_spare(game)
    return game if step == "turn" else draw(game, {"door": "blue-door", "nightmare": "nightmare"}[step])


@pytest.mark.parametrize("step", ["turn", "search", "draw", "door", "nightmare"])
def test_ruling_spells_are_cast_at_five_steps_any_number_of_times_and_the_step_comes_back(step):
    game = at_step(step)
    assert (cast_prophecy(game).step, game.turns) == (step, at_step(step).turns)
    assert "cast prophecy" in legal(game)


def test_ruling_no_spell_is_cast_inside_a_look_or_a_payment():
    game = play(at_step("turn"), "discard blue-key", cards(FIVE))
    assert (game.step, legal(game, "cast")) == ("prophecy", [])
    assert (play(game, "discard red-key").step, legal(game, "cast")) == ("order", [])
    assert legal(play(at_step("turn"), "cast prophecy"), "cast") == []


def test_a_door_without_its_key_offers_no_spell():
    assert seen(draw(with_discards(7), "red-door"), "limbo") == ["red-door"]


def test_the_draw_is_asked_only_when_a_spell_could_be_cast():
    assert discard_spare(with_discards(3)).step == "card"
    assert legal(discard_spare(with_discards(4))) == ["cast prophecy", "draw"]


def test_paying_is_one_chosen_card_at_a_time():
    game = play(draw(dealt(rules="book"), "nightmare"), "lose deck", cards(FIVE), "card red-sun", "cast prophecy")
    play(game, "pay green-moon", "pay red-key")
    assert (game.step, seen(game, "removed")) == ("pay", ["red-key", "green-moon"])
    assert "pay green-moon" not in legal(game)
    assert len(seen(play(game, "pay auto"), "removed")) == 5


def test_paying_auto_takes_nightmares_first_and_then_card_order():
    game = play(draw(dealt(rules="book"), "nightmare"), "lose deck", cards(FIVE), "card red-sun")
    play(game, "cast prophecy", "pay auto")
    assert seen(game, "removed") == ["red-moon", "red-key", "blue-moon", "green-moon", "nightmare"]
    assert seen(game, "discard") == ["brown-sun", "brown-moon"]


def test_paradoxical_prophecy_puts_one_on_top_and_each_other_beneath_the_whole_deck():
    game = cast_prophecy(with_discards(5))
    assert seen(game, "top") == ["red-key"]
    assert seen(game, "bottom") == ["brown-moon", "red-moon", "green-moon", "blue-moon"]


def test_paradoxical_prophecy_looks_at_the_top():
    game = play(cast_prophecy(with_discards(10)), "cast prophecy", "pay auto")
    assert (seen(game, "looking"), len(seen(game, "bottom"))) == (["red-key"], 4)


def test_bottom_prophecy_looks_at_the_known_bottom_and_then_the_bag():
    game = play(cast_prophecy(with_discards(10, "bottom-prophecy")), "cast prophecy", "pay auto")
    assert (seen(game, "looking"), seen(game, "top"), game.step) == (FIVE.split()[:4], ["red-key"], "card")
    play(game, "card nightmare", "put red-moon")
    assert seen(game, "top") == ["red-moon", "red-key"]


def test_bottom_prophecy_reaches_the_known_top_from_its_last_card():
    game = endgame("brown-door red-moon blue-moon green-moon brown-moon nightmare", "brown-key", "bottom-prophecy")
    for first, other in (("red-moon", "blue-moon"), ("blue-moon", None)):
        play(game, "cast prophecy", "pay auto")
        while game.step == "card":
            game.play(next(move for move in legal(game) if other is None or move != "card nightmare"))
        play(game, f"put {first}")
        while game.step == "bottom":
            game.play(legal(game)[0])
    assert seen(game, "top") == ["blue-moon", "red-moon"]
    assert seen(play(game, "cast prophecy", "pay auto"), "top") == ["blue-moon"]


def test_the_known_bottom_is_drawn_from_its_first_card_once_the_bag_is_empty():
    game = endgame("brown-door red-moon blue-moon green-moon", rules="book")
    play(game, "cast prophecy", "pay auto", cards("red-moon blue-moon green-moon"))
    play(game, "put red-moon", "put green-moon", "put blue-moon")
    assert seen(idle(game, 2), "bottom") == ["blue-moon", "brown-door"]


def test_a_shuffle_tips_both_known_ends_into_the_bag():
    game = cast_prophecy(with_discards(5))
    before = bag(game)
    idle(game)
    play(draw(game, "blue-door"), "card red-sun")
    assert (seen(game, "top"), seen(game, "bottom")) == ([], [])
    assert bag(game) - before == Counter(FIVE.split()[:4])


def test_paradoxical_prophecy_needs_a_card_in_the_deck():
    game = play(draw(endgame("brown-door", rules="book"), ""), "draw")
    assert (game.step, legal(game)) == ("door", ["pass", "unlock brown-key"])


def test_parallel_planning_swaps_two_open_goals_of_different_colors():
    game = play(with_discards(7), "cast planning", "pay auto")
    assert len(legal(game)) == 24
    assert not {"exchange 1 2", "exchange 3 1"} & set(legal(game))
    assert seen(play(game, "exchange 1 5"), "goals")[:5] == ["green", "red", "blue", "blue", "red"]


def test_ruling_closed_goals_stay_put():
    game = play(gain(dealt(rules="book"), "red red blue blue green"), "cast planning", "pay auto")
    assert legal(game) == ["exchange 1 2", "exchange 1 3"]


def test_parallel_planning_needs_open_goals_of_two_colors():
    assert legal(gain(dealt(rules="book"), "red red blue blue green green"), "cast") == ["cast prophecy"]


def test_powerful_punishment_discards_the_nightmare_with_no_penalty():
    game = with_discards(10)
    assert "cast punishment" not in legal(game)
    play(draw(game, "nightmare"), "cast punishment", "pay auto")
    assert (game.step, seen(game, "drawn"), len(seen(game, "hand"))) == ("card", None, 4)
    assert seen(game, "discard")[1:] == ["nightmare"]


def test_ruling_powerful_punishment_topples_no_tower():
    game = play(hold(with_discards(10, "book towers"), "red-tower-3"), "play red-tower-3 right", "card nightmare")
    play(game, "cast punishment", "pay auto", "card red-moon")
    assert (game.step, seen(game, "towers")) == ("turn", ["red-tower-3"])
