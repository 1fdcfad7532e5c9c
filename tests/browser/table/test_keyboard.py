"""The keys of docs/table.md, on any layout."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from dreamwalk import Game
from tests.browser.harness import ask, bring, deal
from tests.browser.table.player import Player, advance, gestures
from tests.browser.table.second_edition import with_denizens
from tests.helpers import dealt, draw


@pytest.fixture
def page(visit):
    return visit("desktop", "/settings")


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def strike(page, key, code, **held):
    """A key as another layout reports it."""
    page.dispatch_event("body", "keydown", {"key": key, "code": code, **held})


def lift(player, card):
    keys(player.page, str(player.hand().index(card) + 1))


def test_p_plays_a_tower_at_the_end_that_the_prompt_names(page):
    game = Game.from_text(Path(__file__).with_name("tower-fits-both-ends.dream").read_text("utf-8"))
    player = Player(page, bring(page, game))
    lift(player, "brown-tower-5")
    expect(page.locator(".prompt")).to_contain_text("Left end. It completes the Alignment.")
    keys(page, "p")
    player.wait(1)
    assert player.table()["view"]["towers"][0] == "brown-tower-5"


def test_l_and_r_answer_when_a_tower_has_one_place(page):
    player = Player(page, bring(page, dealt("red-tower-3 red-sun red-sun red-sun red-sun", "towers")))
    lift(player, "red-tower-3")
    keys(page, "l")
    expect(page.locator(".toast")).to_have_text("This Tower can only go on the right.")
    keys(page, "r")
    player.wait(1)
    assert player.table()["view"]["towers"] == ["red-tower-3"]


def test_a_digit_keeps_its_penalty_and_enter_confirms_it(page):
    game = draw(dealt("red-key blue-key red-sun red-sun red-sun"), "nightmare")
    player = Player(page, bring(page, game))
    for digit, move in [("1", "lose blue-key"), ("3", "lose hand"), ("1", "lose blue-key"), ("1", "lose red-key")]:
        keys(page, digit)
        assert page.get_attribute(".actions .gold", "data-moves") == move
    keys(page, "Enter")
    player.wait(1)
    assert "red-key" in player.table()["view"]["discard"]


def test_a_prophecy_takes_digits_and_one_enter_and_outlives_a_reload(page):
    player = Player.at(page, "prophecy")
    cards = player.each(".arrange-card", "data-item")
    gone = next(at for at, card in enumerate(cards) if "door" not in card)
    rest = cards[:gone] + cards[gone + 1 :]
    wanted = ", ".join([f"discard {cards[gone]}", *(f"put {rest[at]}" for at in (3, 1, 2, 0))])
    keys(page, str(gone + 1), "1", "4")
    expect(page.locator(f'.actions [data-moves="{wanted}"]')).to_be_focused()
    page.reload()
    expect(page.locator(".actions .gold")).to_have_attribute("data-moves", wanted)
    keys(page, "Enter")
    player.wait(1)


def test_other_layouts_play_and_undo_but_redo_does_not(page):
    player = Player(page, deal(page, seed=2))
    strike(page, "?", "Digit7", shiftKey=True)
    strike(page, "é", "Digit2")
    assert player.each(".hand-slot[aria-pressed=true]", "data-slot") == ["1"]
    strike(page, "з", "KeyP")
    player.wait(1)
    keys(page, "Control+Shift+Z")
    strike(page, "w", "KeyZ", ctrlKey=True)
    assert player.table()["gestures"] == 1
    strike(page, "я", "KeyZ", ctrlKey=True)
    player.wait(1)
    assert player.table()["gestures"] == 0


@pytest.mark.parametrize("key", ["2", "Enter"])
def test_no_key_leads_away_from_a_result_that_has_just_come(visit, key):
    page = visit("desktop", "/settings", motion=True)
    *before, last = gestures("base")
    player = Player(page, advance(page, "base", len(before)))
    player.answer(*last)
    page.wait_for_selector(".table:not([data-step])")
    keys(page, key)
    page.wait_for_selector('.table[data-step="over"]:not([data-guarded])')
    keys(page, key)
    assert player.table()["result"] == "won"
    expect(page.get_by_role("heading", name="You found the way out.")).to_be_focused()


def latest_move(player):
    events = ask(player.page, "show_log", game=player.id)["events"]
    return next(event["name"] for event in events[player.table()["latest_events_from"] :] if event["kind"] == "move")


def test_enter_confirms_what_the_screen_proposes(page):
    game = with_denizens("squirrel-spies", "crossroads oniverse")
    player = Player(page, bring(page, game))
    page.locator(".denizen").focus()
    keys(page, "e", "Enter")
    player.wait(1)
    assert latest_move(player) == "escape"

    player = Player(page, bring(page, game))
    page.locator(".denizen").focus()
    keys(page, "Enter", "Enter")
    player.wait(1)
    assert latest_move(player) == "use squirrel-spies"


@pytest.mark.parametrize("step", ["turn", "nightmare"])
def test_enter_after_a_hint_follows_it(page, step):
    player = Player.at(page, step, among=["book"])
    advice = ask(page, "ask_hint", game=player.id, version=player.version)["options"][0]["decision"]["moves"]
    keys(page, "2", "h")
    expect(page.locator(".speech")).to_be_visible()
    keys(page, "Enter")
    player.wait(1)
    assert latest_move(player) == advice[0]


def test_a_lifted_card_and_an_opened_payment_outlive_a_reload(page):
    player = Player.at(page, "turn", "cast")
    keys(page, "2")
    page.reload()
    expect(page.locator('.hand-slot[data-slot="1"]')).to_have_attribute("aria-pressed", "true")
    player.press(".spells-list")
    player.press("#choose-payment")
    player.press(".sheet-spell.ready")
    player.press(".pick-item")
    page.reload()
    expect(page.locator(".pick-item[aria-pressed=true]")).to_have_count(1)
