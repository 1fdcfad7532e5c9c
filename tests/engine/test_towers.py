import pytest

from tests.helpers import SEVEN_DOORS, bag, cards, dealt, draw, foretell, gain, hold, legal, play, refill, seen, unlock

FACES = {
    "red": ["both/moon", "sun/moon", "blank/moon"],
    "blue": ["moon/both", "moon/moon", "moon/blank"],
    "green": ["sun/both", "sun/sun", "sun/blank"],
    "brown": ["both/sun", "moon/sun", "blank/sun"],
}
SYMBOLS = {"both": {"sun", "moon"}, "sun": {"sun"}, "moon": {"moon"}, "blank": set()}
EDGES = {
    f"{color}-tower-{number}": [SYMBOLS[edge] for edge in face.split("/")]
    for color, faces in FACES.items()
    for number, face in enumerate(faces, 3)
}
ALIGNED = "red-tower-4 green-tower-4 blue-tower-5 brown-tower-3"


def build(game, row):
    for tower in row.split():
        refill(play(hold(game, tower), f"play {tower} right"))
    return game


def with_row(row, rules="towers"):
    return build(dealt(rules=rules), row)


def suffer_nightmare(game):
    return play(draw(hold(game, "red-key"), "nightmare"), "lose red-key")


def test_the_first_tower_goes_right_and_leaves_the_labyrinth_alone():
    game = hold(dealt(rules="towers"), "red-tower-3")
    assert legal(game, "play red-tower") == ["play red-tower-3 right"]
    play(game, "play red-tower-3 right")
    assert (seen(game, "towers"), seen(game, "labyrinths")) == (["red-tower-3"], [[]])


@pytest.mark.parametrize("standing", EDGES)
def test_touching_edges_share_no_symbol_and_a_blank_fits_anything(standing):
    game = with_row(standing)
    for tower in EDGES.keys() - {standing}:
        clashes = {"left": EDGES[tower][1] & EDGES[standing][0], "right": EDGES[standing][1] & EDGES[tower][0]}
        fitting = [f"play {tower} {end}" for end, clash in clashes.items() if not clash]
        assert legal(hold(game.copy(), tower), f"play {tower}") == fitting


def test_a_tower_may_join_the_left_end():
    game = play(hold(with_row("red-tower-4"), "blue-tower-4"), "play blue-tower-4 left")
    assert seen(game, "towers") == ["blue-tower-4", "red-tower-4"]


def test_a_tower_does_not_break_a_run():
    game = dealt("red-sun red-moon red-sun blue-tower-3 blue-sun", "towers")
    for move in ("play red-sun", "play red-moon", "play blue-tower-3 right"):
        refill(play(game, move))
    assert play(game, "play red-sun").step == "search"


def test_ruling_the_row_has_no_limit_and_colors_may_repeat():
    row = "red-tower-3 red-tower-4 red-tower-5 green-tower-4 blue-tower-4 green-tower-5"
    assert seen(with_row(row), "towers") == row.split()


@pytest.mark.parametrize("number", [3, 4, 5])
def test_ruling_a_tower_discarded_as_the_action_always_gives_its_look(number):
    game = play(hold(dealt(rules="towers"), f"blue-tower-{number}"), f"discard blue-tower-{number}")
    play(game, cards("nightmare" + " red-moon" * (number - 1)))
    assert (game.step, legal(game), len(seen(game, "looking"))) == ("order", ["put nightmare", "put red-moon"], number)


def test_ruling_a_tower_discarded_in_any_other_way_gives_no_look():
    game = play(suffer_nightmare(with_row("red-tower-3")), "lose red-tower-3", cards("red-moon red-moon"))
    assert (game.step, seen(game, "top")) == ("turn", [])


def test_cards_put_back_lie_above_what_was_left_of_the_known_top():
    game = dealt("red-key red-tower-3 blue-tower-5 red-sun red-sun", "towers")
    play(game, "discard blue-tower-5", cards("red-moon blue-moon green-moon brown-moon red-sun"))
    play(game, "put red-sun", "put red-moon", "put blue-moon", "put green-moon", "discard red-tower-3")
    assert seen(play(game, "put green-moon", "put blue-moon"), "top") == ["blue-moon", "red-moon", "brown-moon"]


def test_eight_doors_do_not_win_without_an_alignment_and_the_alignment_then_does():
    game = build(gain(dealt(rules="towers"), f"{SEVEN_DOORS} brown"), "red-tower-4 green-tower-4 blue-tower-5")
    assert game.result is None
    assert build(game, "brown-tower-3").result == "won"


def test_an_alignment_does_not_win_without_the_doors_and_the_eighth_door_then_does():
    game = gain(with_row(ALIGNED), SEVEN_DOORS)
    assert game.result is None
    assert unlock(game, "brown").result == "won"


def test_an_alignment_is_any_four_neighbors_of_four_colors():
    assert suffer_nightmare(with_row(f"red-tower-3 {ALIGNED}")).step == "card"
    assert (
        suffer_nightmare(with_row("red-tower-4 green-tower-4 blue-tower-5 green-tower-5 brown-tower-3")).step == "tower"
    )


def test_an_alignment_formed_by_losing_a_tower_wins():
    game = gain(with_row("red-tower-4 green-tower-4 blue-tower-5 green-tower-5 brown-tower-3"), f"{SEVEN_DOORS} brown")
    assert play(suffer_nightmare(game), "lose green-tower-5").result == "won"


def test_a_nightmare_takes_a_tower_and_then_is_discarded():
    game = suffer_nightmare(with_row("red-tower-3"))
    assert (game.step, seen(game, "drawn"), legal(game)) == ("tower", "nightmare", ["lose red-tower-3", "spare"])
    play(game, "lose red-tower-3")
    assert seen(game, "towers") == []
    assert {"red-tower-3", "nightmare"} <= set(seen(game, "discard"))


def test_towers_in_the_hand_are_safe():
    game = suffer_nightmare(hold(dealt(rules="towers"), "red-tower-3"))
    assert (game.step, seen(game, "drawn")) == ("card", None)
    assert "red-tower-3" in seen(game, "hand")


def test_ruling_the_tower_is_chosen_after_the_penaltys_outcome_is_seen():
    game = play(draw(with_row("red-tower-3"), "nightmare"), "lose deck", cards("red-moon " * 4))
    assert game.step == "card"
    assert play(game, "card blue-moon").step == "tower"


def test_an_inner_tower_may_fall_only_if_its_neighbors_fit():
    held = suffer_nightmare(with_row("red-tower-4 green-tower-4 blue-tower-4"))
    assert legal(held) == ["lose blue-tower-4", "lose red-tower-4", "spare"]
    free = suffer_nightmare(with_row("red-tower-4 green-tower-5 green-tower-4"))
    assert seen(play(free, "lose green-tower-5"), "towers") == ["red-tower-4", "green-tower-4"]


def test_false_destruction_keeps_the_towers_and_sends_the_nightmare_to_limbo():
    game = play(suffer_nightmare(with_row("red-tower-3")), "spare")
    assert (seen(game, "towers"), seen(game, "limbo")) == (["red-tower-3"], ["nightmare"])
    assert bag(refill(game))["nightmare"] == 10


def test_an_alignment_protects_the_row():
    game = suffer_nightmare(with_row(ALIGNED))
    assert (game.step, seen(game, "towers")) == ("card", ALIGNED.split())


def test_with_dust_an_alignment_protects_nothing():
    assert suffer_nightmare(with_row(ALIGNED, "dust")).step == "tower"


def test_building_a_tower_keeps_the_known_top():
    game = play(foretell(dealt("red-key red-tower-3 red-sun red-sun red-sun", "towers")), "play red-tower-3 right")
    assert seen(game, "top") == ["green-moon", "brown-moon"]
