import pytest

from dreamwalk import DreamwalkError
from dreamwalk.app.match.log import events_seen
from dreamwalk.engine.preview.pauses import automatic_move
from dreamwalk.game import playthrough_of
from dreamwalk.view import state_from_view
from tests.app.positions import cards, dealt, facts, go, with_seven_discards

HAND = "red-sun red-moon red-key green-moon"


def at_a_prophecy(looked_at):
    game = go(with_seven_discards(HAND), "draw", "card blue-key", "discard blue-key")
    return go(game, cards(looked_at))


def about_to_search(rules, color="red", premonitions=""):
    game = dealt(rules, f"{color}-sun {color}-moon {color}-sun green-key brown-sun", premonitions)
    return go(game, f"play {color}-sun", "card brown-moon", f"play {color}-moon", "card brown-moon")


def test_a_whole_prophecy_and_the_draw_after_it_are_one_undo(home):
    match = home.bring(at_a_prophecy("nightmare red-moon blue-moon green-key brown-key"))
    before = match.game.to_text()
    home.tap(match, "discard nightmare", "put green-key", "put red-moon", "put brown-key", "put blue-moon")
    view = match.game.view()
    assert (view.step, view.top) == ("turn", ("red-moon", "brown-key", "blue-moon"))
    assert "green-key" in view.hand
    home.undo(match)
    assert match.game.to_text() == before == home.from_disk(match).game.to_text()


def test_equal_cards_that_the_engine_puts_back_itself_are_skipped(home):
    match = home.bring(at_a_prophecy("nightmare red-moon red-moon red-moon brown-key"))
    home.tap(match, "discard nightmare", "put brown-key", *["put red-moon"] * 3, pause=True)
    assert match.game.view().top == ("brown-key", "red-moon", "red-moon", "red-moon")


def test_one_bad_move_takes_back_the_whole_gesture(home):
    match = home.bring(at_a_prophecy("nightmare red-moon blue-moon green-key brown-key"))
    before = home.see(match)
    with pytest.raises(DreamwalkError):
        home.tap(match, "discard nightmare", "put green-key", "put red-door")
    assert home.see(match) == before == home.see(home.from_disk(match))


def test_a_refused_gesture_is_no_free_look_at_the_deck(home):
    match = home.bring(dealt("base", f"{HAND} brown-sun"))
    home.tap(match, "discard red-key", "discard happy-dream")
    assert (match.game.step, match.version) == ("prophecy", 2)


def test_a_spell_its_payment_and_its_target_are_one_gesture(home):
    match = home.bring(go(with_seven_discards(HAND), "draw", "card blue-key"))
    planning = facts(match.game)["spells"][1]
    home.tap(match, planning["move"], "pay auto", "exchange 1 2")
    view = match.game.view()
    assert view.goals[:2] == ("blue", "red")
    assert len(view.removed) == planning["cost"]
    home.undo(match)
    assert match.game.view().removed == ()


def test_both_keys_that_a_premonition_takes_are_one_gesture(home):
    game = dealt(
        "premonitions", "blue-key blue-key red-sun red-moon brown-sun", "two-red two-blue two-green five-doors"
    )
    go(game, "discard red-sun", "card blue-door", "unlock blue-key", "card blue-door", "unlock blue-key")
    match = home.bring(game)
    home.tap(match, "discard red-key", "discard green-key")
    assert {"red-key", "green-key"} <= set(match.game.view().discard)
    home.undo(match)
    assert (match.game.step, match.game.view().extra["owed"]) == ("keys", 2)


def test_the_lines_that_the_table_made_are_stored_and_marked(home):
    match = home.bring(about_to_search("base"))
    home.tap(match, "play red-sun")
    stored = home.from_disk(match)
    made = [playthrough_of(stored.game).lines()[line] for line in sorted(stored.automatic_lines())]
    assert [line for line in made if not line.startswith("card")] == ["search"]
    assert [event["name"] for event in events_seen(stored, 0, 0) if event.get("auto")] == ["search"]
    assert stored.game.view().doors == (("red",),)


def test_the_switch_pauses_before_a_draw(home):
    match = home.bring(go(with_seven_discards(HAND), "draw", "card blue-key"))
    home.tap(match, "play red-sun", pause=True)
    assert (match.game.step, facts(match.game)["paused"]) == ("draw", "switch")


def test_a_known_nightmare_pauses_the_draw_by_itself(home):
    match = home.bring(at_a_prophecy("nightmare nightmare blue-moon green-key brown-key"))
    home.tap(match, "discard nightmare", "put nightmare", "put blue-moon", "put green-key", "put brown-key")
    assert (match.game.step, facts(match.game)["paused"]) == ("draw", "nightmare")
    home.tap(match, "draw")
    assert match.game.step == "nightmare"


def test_a_search_that_misses_the_goal_is_asked():
    game = go(about_to_search("book", "blue"), "play blue-sun")
    assert (automatic_move(state_from_view(game.view()), False), facts(game)["paused"]) == (None, "goal")
    assert (
        automatic_move(state_from_view(go(about_to_search("book", "red"), "play red-sun").view()), False).text
        == "search"
    )


def test_a_search_that_erases_known_cards_is_asked():
    game = go(about_to_search("base"), "discard green-key", cards("nightmare blue-sun blue-sun blue-sun blue-sun"))
    go(game, "discard nightmare", "play red-sun")
    assert (automatic_move(state_from_view(game.view()), False), facts(game)["paused"]) == (None, "erases")
    assert facts(game)["moves"]["search"]["erases"] == 3


def test_a_search_that_sets_off_a_premonition_is_asked():
    game = about_to_search("premonitions", premonitions="two-red two-blue two-green five-doors")
    go(game, "discard brown-sun", "card red-key", "discard brown-moon", "card red-door", "unlock red-key")
    go(game, cards("blue-sun blue-sun"))
    assert facts(game)["armed"] == {"two-red": ["red"]}
    assert facts(game)["moves"]["play red-sun"]["sets_off"] == ["two-red"]
    go(game, "play red-sun")
    assert (automatic_move(state_from_view(game.view()), False), facts(game)["paused"]) == (None, "premonition")


def test_an_imported_look_is_one_gesture_too(home):
    game = at_a_prophecy("nightmare red-moon blue-moon green-key brown-key")
    before = game.to_text()
    match = home.bring(go(game, "discard nightmare", "put green-key", "put red-moon", "put brown-key", "draw"))
    home.undo(match)
    assert match.game.to_text() == before
