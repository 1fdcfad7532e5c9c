import pytest

from dreamwalk import Game
from tests.helpers import bag, cards, dealt, laid_out, legal, play, seen

COLORS = ("red", "blue", "green", "brown")
BASE_DECK = {
    **{"red-sun": 9, "blue-sun": 8, "green-sun": 7, "brown-sun": 6, "nightmare": 10},
    **{f"{color}-{kind}": count for color in COLORS for kind, count in (("moon", 4), ("key", 3), ("door", 2))},
}


def test_the_base_deck_has_its_76_cards():
    game = Game("base", manual=True)
    assert bag(game) == BASE_DECK
    assert seen(game, "deck") == 76


def test_the_towers_add_one_each_of_twelve():
    towers = {f"{color}-tower-{number}": 1 for color in COLORS for number in (3, 4, 5)}
    assert bag(laid_out("towers")) == BASE_DECK | towers


def test_the_premonitions_add_four_happy_dreams():
    assert bag(laid_out("premonitions")) == BASE_DECK | {"happy-dream": 4}


def test_each_physical_card_is_equally_likely():
    game = play(Game("base", manual=True), "card red-sun")
    chances = {str(move): chance for move, chance in game.chances().items()}
    assert chances == pytest.approx({f"card {card}": n / 75 for card, n in (BASE_DECK | {"red-sun": 8}).items()})


def test_doors_and_dreams_in_the_first_deal_wait_in_limbo_and_are_shuffled_back():
    game = dealt("red-key red-door nightmare happy-dream red-sun red-sun red-sun", "premonitions")
    assert seen(game, "limbo") == ["red-door", "nightmare", "happy-dream"]
    play(game, "card red-sun")
    assert (game.step, seen(game, "limbo"), seen(game, "deck"), seen(game, "doors")) == ("turn", [], 75, [[]])


def test_lists_are_sorted_in_card_order():
    game = dealt("brown-sun green-tower-3 green-key green-moon blue-sun", "towers")
    assert seen(game, "hand") == ["blue-sun", "green-moon", "green-key", "green-tower-3", "brown-sun"]


def test_goals_come_first_then_premonitions_then_the_hand():
    game, steps = Game("book premonitions", manual=True), []
    while game.step != "card":
        steps.append(game.step)
        game.play(game.legal_moves()[0])
    assert steps == ["goal"] * 6 + ["premonition"] * 4  # The last two Goals are alike, so they deal themselves.


def test_there_are_two_goals_of_each_color_in_the_order_dealt():
    game = play(Game("book", manual=True), "goal green", "goal red", "goal green")
    assert {str(move): chance for move, chance in game.chances().items()} == {
        "goal red": 1 / 5,
        "goal blue": 2 / 5,
        "goal brown": 2 / 5,
    }
    play(game, "goal blue", "goal brown", "goal brown", "goal red")
    assert seen(game, "goals") == ["green", "red", "green", "blue", "brown", "brown", "red", "blue"]


@pytest.mark.parametrize(("rules", "count"), [("premonitions", 4), ("premonitions-5", 5), ("premonitions-6", 6)])
def test_each_level_turns_up_its_number_of_premonitions(rules, count):
    assert len(set(seen(Game(rules, seed=1), "premonitions"))) == count


def test_a_premonition_is_turned_up_only_once():
    game = play(Game("premonitions", manual=True), "premonition any-pair")
    assert len(legal(game)) == 7
    assert "premonition any-pair" not in legal(game)


def test_equal_cards_give_one_move():
    game = dealt("red-sun red-sun red-sun red-sun red-sun")
    assert legal(game) == ["discard red-sun", "play red-sun"]


def test_a_turn_is_asked_even_with_one_move():
    game = play(dealt("red-sun red-sun red-sun red-sun red-sun"), "play red-sun", "card red-sun")
    assert (game.step, legal(game)) == ("turn", ["discard red-sun"])


def test_any_other_step_with_one_move_plays_itself_and_is_not_recorded():
    game = play(dealt("red-key red-sun red-sun red-sun red-sun"), "discard red-key", cards("blue-sun " * 5))
    assert (game.step, seen(game, "top")) == ("turn", ["blue-sun"] * 3)
    assert game.to_text().splitlines()[-6:] == ["discard red-key", *cards("blue-sun " * 5)]
