"""Two players."""

import pytest

from tests.helpers import cards, dealt, drafted, draw, foretell, gain, idle, legal, play, refill, seen, unlock

POOL = "red-sun red-moon red-key blue-sun blue-moon blue-key green-sun green-key"


def table(rules="coop", shared="green-sun green-key", **side_cards):
    return drafted("red-sun red-moon red-key", "blue-sun blue-moon blue-key", shared, rules, **side_cards)


def test_the_draft_lays_out_eight_hand_cards_and_shuffles_limbo_back():
    game = dealt(f"nightmare red-door {POOL}", "coop")
    assert (game.step, seen(game, "shared"), seen(game, "limbo"), seen(game, "deck")) == ("draft", POOL.split(), [], 68)


def test_the_players_take_three_each_in_turn_and_share_the_rest():
    game, takers = dealt(POOL, "coop"), []
    for card in POOL.split()[:6]:
        takers.append(game.seat)
        game.play(f"take {card}")
    assert (takers, game.step, game.seat) == ([0, 1, 0, 1, 0, 1], "turn", 0)
    assert (seen(game, "hand"), seen(game, "shared")) == (["red-sun", "red-key", "blue-moon"], POOL.split()[6:])


def test_turns_alternate_and_each_player_has_a_labyrinth():
    game = play(table(), "play red-sun", "card red-sun")
    assert game.seat == 1
    play(game, "play blue-sun", "card red-sun")
    assert (game.seat, seen(game, "labyrinths")) == (0, [["red-sun"], ["blue-sun"]])


def test_the_hand_is_the_own_cards_and_the_shared_ones():
    own, shared = ["play red-key", "play red-moon", "play red-sun"], ["play shared green-key", "play shared green-sun"]
    assert legal(table(), "play") == own + shared


def test_a_shared_key_unlocks_or_is_lost_but_the_partners_does_not():
    assert legal(draw(table(), "green-door")) == ["pass", "unlock shared green-key"]
    assert seen(draw(table(), "blue-door"), "limbo") == ["blue-door"]
    assert legal(draw(table(), "nightmare")) == ["lose deck", "lose hand", "lose red-key", "lose shared green-key"]


def test_refilling_fills_the_own_cards_first():
    game = play(draw(table(), "green-door"), "unlock shared green-key", cards("brown-sun brown-moon"))
    assert (seen(game, "hand", 0), seen(game, "shared")) == (
        ["red-sun", "red-key", "brown-sun"],
        ["green-sun", "brown-moon"],
    )


def test_losing_the_hand_takes_the_own_and_the_shared_cards_only():
    game = play(draw(table(), "nightmare"), "lose hand", cards("brown-sun " * 3 + "brown-moon " * 2))
    assert (seen(game, "hand", 0), seen(game, "shared")) == (["brown-sun"] * 3, ["brown-moon"] * 2)
    assert seen(game, "hand", 1) == ["blue-sun", "blue-moon", "blue-key"]


def test_a_discard_may_be_followed_by_a_swap_of_two_different_cards():
    game = play(table(shared="red-sun green-key"), "discard red-moon")
    assert legal(game) == ["pass", "swap red-key green-key", "swap red-key red-sun", "swap red-sun green-key"]
    play(game, "swap red-sun green-key")
    assert (seen(game, "hand"), seen(game, "shared")) == (["red-key", "green-key"], ["red-sun", "red-sun"])


def test_a_play_is_followed_by_no_swap():
    assert play(table(), "play red-sun").step == "card"


def test_the_swap_comes_before_the_prophecy():
    game = play(table(), "discard shared green-key")
    assert (game.step, seen(game, "looking")) == ("swap", [])
    assert play(game, "pass", cards("nightmare red-moon blue-moon green-moon brown-moon")).step == "prophecy"


def test_ruling_a_players_second_door_of_a_color_goes_to_limbo():
    game = unlock(idle(gain(table(), "red")), "red")
    assert (seen(game, "doors"), seen(game, "limbo")) == ([["red"], []], ["red-door"])


def test_one_door_of_each_color_for_each_player_wins():
    game = drafted("red-sun red-sun red-sun", "blue-sun blue-sun blue-sun", "green-sun brown-sun")
    gain(game, "red red blue blue green green brown")
    assert game.result is None
    assert (unlock(game, "brown").result, seen(game, "doors")) == ("won", [["red", "blue", "green", "brown"]] * 2)


def test_a_nightmare_takes_only_the_active_players_door():
    game = draw(gain(table(), "red blue"), "nightmare")
    assert [move for move in legal(game) if "door" in move] == ["lose red-door"]


def test_the_tower_row_is_common():
    game = table("coop towers", "red-tower-4 green-tower-4")
    refill(play(game, "play shared red-tower-4 right"))
    assert seen(play(game, "play shared green-tower-4 right"), "towers") == ["red-tower-4", "green-tower-4"]


def test_ruling_the_goals_are_common():
    game = gain(table("coop book", goals="red blue red blue green green brown brown"), "red blue")
    assert (seen(game, "doors"), len(seen(game, "goals"))) == ([["red"], ["blue"]], 6)


def test_ruling_premonitions_count_both_players_doors_and_may_take_the_partners():
    game = unlock(gain(table("coop premonitions"), "brown"), "brown")
    assert (game.seat, legal(game)) == (1, ["lose brown-door", "lose partner brown-door"])
    assert seen(play(game, "lose partner brown-door"), "doors") == [[], ["brown"]]


def test_the_waiting_seat_sees_the_step_but_has_no_move():
    game = draw(table(), "nightmare")
    assert [seen(game, key, 1) for key in ("step", "drawn", "legal", "seat")] == ["nightmare", "nightmare", [], 0]


@pytest.mark.parametrize(("rules", "shown"), [("coop", ["?"] * 3), ("open-hands", ["red-sun", "red-moon", "red-key"])])
def test_the_partners_own_cards_show_only_with_open_hands(rules, shown):
    assert seen(table(rules), "partner", 1) == shown


@pytest.mark.parametrize("rules", ["coop", "open-hands"])
def test_the_partners_look_and_its_order_show_only_with_open_hands(rules):
    def shown(names):
        return names if rules == "open-hands" else ["?"] * len(names)

    looked_at = ["red-moon", "blue-moon", "green-moon", "brown-moon", "nightmare"]
    game = play(table(rules), "discard red-key", "pass", cards(" ".join(looked_at)))
    assert (seen(game, "looking", 0), seen(game, "looking", 1)) == (looked_at, shown(looked_at))
    play(game, "discard nightmare", "put red-moon", "put blue-moon", "put green-moon")
    assert (seen(game, "top", 0), seen(game, "top", 1)) == (looked_at[1:4], shown(looked_at[1:4]))
    assert "nightmare" in seen(game, "discard", 1)


def test_a_card_is_known_to_whoever_placed_it_last():
    game = foretell(table())
    play(game, "discard blue-key", "pass", cards("red-sun red-sun"), "discard red-sun", "put red-sun")
    play(game, "put blue-moon", "put green-moon")
    assert (seen(game, "top", 0), seen(game, "top", 1)) == (["?"] * 3, ["blue-moon", "green-moon", "brown-moon"])


def test_the_partner_does_not_see_the_card_sought():
    game = play(draw(table("coop premonitions"), "happy-dream"), "seek", "put brown-key")
    assert not any("brown-key" in str(event) for event in game.events(1))
    assert "brown-key" in seen(game, "hand", 0)


def test_the_whole_of_foresee_is_public():
    game = play(draw(table("coop premonitions"), "happy-dream"), "foresee", cards("brown-sun " * 6))
    assert seen(game, "looking", 1) == ["brown-sun"] * 6
    play(game, "card brown-moon", "put brown-moon")
    assert (seen(game, "looking", 1), seen(game, "top", 1)) == (["brown-sun"] * 6, ["brown-moon"])
