"""A decision shows what it depends on, and takes no more taps than it must."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import ask, bring
from tests.browser.table.fit import misfits
from tests.browser.table.player import Player, advance
from tests.helpers import dealt, draw, foretell, gain, hold, idle


@pytest.fixture
def page(visit):
    return visit("small", "/settings")


def with_seven_discards(hand):
    return idle(dealt(hand, "book"), 7)


def test_a_nightmare_shows_the_towers_the_premonitions_and_the_nightmares_left(page):
    player = Player(page, advance(page, "book", 70))
    table = player.table()
    shown = player.each(".context [data-explain]:visible", "data-explain")
    assert set(shown) >= {*table["view"]["towers"], *table["view"]["premonitions"]}
    expect(page.locator(".context .known-nightmares")).to_have_text(
        str(table["facts"]["counter"]["cards"]["nightmare"])
    )


def test_known_cards_leave_the_count_of_nightmares_in_sight(page):
    Player(page, bring(page, foretell(dealt("red-key red-sun red-sun red-sun red-sun"))))
    expect(page.locator(".pile-known .card")).to_have_count(3)
    expect(page.locator(".pile-known .known-nightmares")).to_have_text("9")


def test_a_warning_and_a_banishment_name_the_penalty(page):
    player = Player.at(page, "happy-dream", among=["towers"])
    player.press(".option-main")
    expect(page.locator('[data-way="banish two-blue"]')).to_have_text("Two Keys go")
    game = gain(dealt(rules="premonitions"), "blue")
    Player(page, bring(page, draw(hold(game, "blue-key"), "blue-door")))
    expect(page.locator(".option[data-chosen]")).to_contain_text("two Keys from the deck are discarded")


def test_a_drawn_door_that_misses_its_goal_is_rescued_by_the_gold_button(page):
    game = draw(with_seven_discards("green-key red-sun red-sun red-sun red-sun"), "green-door")
    player = Player(page, bring(page, game))
    expect(page.locator(".option[data-chosen]")).to_contain_text("swaps Goals 1 and 5, for 7 of your 8 discards")
    assert misfits(page) == []
    page.get_by_role("button", name="Gain the green Door").tap()
    player.wait(1)
    assert player.table()["view"]["doors"] == [["green"]]


@pytest.mark.parametrize("color", ["green", "brown"])
def test_a_rescue_gets_the_figure_of_no_other_exchange(page, color):
    game = draw(with_seven_discards(f"{color}-key red-sun red-sun red-sun red-sun"), f"{color}-door")
    player = Player(page, bring(page, game))
    rescue = player.table()["facts"]["moves"][f"unlock {color}-key"]["rescue"]["moves"]
    weighed = [
        each["decision"]["moves"] for each in ask(page, "ask_hint", game=player.id, version=player.version)["options"]
    ]
    player.press('[data-key="hint"]')
    expect(page.locator(".speech")).to_be_visible()
    expect(page.locator('.option-main[data-offers="cast planning"] .choice-label')).to_have_count(
        weighed.count(rescue[:-1])
    )


def test_payment_by_hand_can_be_cancelled_and_is_one_gesture(page):
    player = Player(page, bring(page, with_seven_discards("red-sun red-sun red-sun red-sun red-sun")))
    before = player.table()

    def begin():
        for control in [".spells-list", "#choose-payment", '[data-spell="prophecy"]']:
            player.press(control)

    begin()
    page.get_by_role("button", name="Cancel").tap()
    expect(page.locator(".panel")).to_be_hidden()
    assert player.table() == before
    begin()
    for card in before["view"]["discard"][:5]:
        player.press(f'.pick-item[data-item="{card}"]')
    player.press(".actions .gold")
    player.wait(1)
    assert (player.step(), player.table()["view"]["removed"]) == ("paradox", before["view"]["discard"][:5])


@pytest.mark.server
def test_a_slow_answer_shows_a_sign_until_it_comes(page):
    player = Player(page, advance(page, "base"))
    held = []
    page.route("**/gesture", lambda route: held.append(route))
    player.press(".hand-slot")
    player.press("[data-key=discard]")
    expect(page.get_by_text("One moment…")).to_be_visible()
    held[0].continue_()
    player.wait(1)
    expect(page.get_by_text("One moment…")).to_be_hidden()
