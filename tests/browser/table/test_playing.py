"""What the table says and asks, and what it leaves the player to do."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import bring, deal, speak_polish
from tests.browser.table.player import KeyboardPlayer, Player, TouchPlayer, advance, gestures, go
from tests.helpers import dealt, draw, idle


def test_a_move_is_previewed_and_the_other_cards_keep_their_slots(visit):
    page = visit("desktop", "/settings")
    player = Player(page, deal(page, seed=2))
    before = player.hand()
    player.press('[data-slot="1"]')
    expect(page.locator(".prompt")).to_contain_text(f"start a {before[1].split('-')[0]} run")
    player.drag(player.middle('[data-slot="1"]'), player.middle(".labyrinth-road"))
    player.wait(1)
    after = player.hand()
    assert player.table()["view"]["labyrinths"] == [[before[1]]]
    assert after[:1] + after[2:] == before[:1] + before[2:]

    player.press(".hand-slot:has(.shaded)")
    page.keyboard.press("p")
    expect(page.locator(".toast")).to_have_text(re.compile(r"A (\w+) cannot follow a \1\."))
    refused = page.get_attribute(".hand-slot:has(.shaded)", "data-held")
    player.drag(player.middle(".hand-slot:has(.shaded)"), player.middle(".pile-discards"))
    player.wait(1)
    assert refused in player.table()["view"]["discard"]


def test_a_prophecy_is_two_taps_and_asks_before_a_door_goes(visit):
    page = visit("phone", "/settings")
    at = next(at for at, (step, moves) in enumerate(gestures("base")) if step == "prophecy" and "door" in str(moves))
    player = TouchPlayer(page, advance(page, "base", at))
    player.press(".arrange-card[data-item$=door]")
    player.press(".actions .gold")
    expect(page.get_by_role("dialog")).to_contain_text("Discard a Door?")
    page.keyboard.press("Escape")
    assert player.table()["gestures"] == at

    row = player.each(".arrange-row .arrange-card", "data-item")
    player.drag(player.middle(".arrange-row > :last-child"), player.middle(".arrange-row > :first-child"))
    assert player.each(".arrange-row .arrange-card", "data-item") == [row[-1], *row[:-1]]
    player.press(".actions .gold")
    page.get_by_role("button", name="Discard it").tap()
    player.wait(1)
    assert any(card.endswith("door") for card in player.table()["view"]["discard"])


def test_the_switch_pauses_before_a_draw_and_the_language_changes_in_mid_move(visit):
    page = visit("desktop", "/settings")
    player = Player.at(page, "turn", "cast prophecy")
    page.get_by_role("switch", name="Pause before each draw").check()
    player.press(".hand-slot:not([data-held*=key], [data-held*=tower])")
    speak_polish(page)
    page.get_by_role("button", name="Odrzuć", exact=True).click()
    player.wait(1)
    expect(page.locator(".prompt")).to_have_text("Rzuć Zaklęcie albo dociągnij.")


def test_a_long_press_or_a_hover_explains_a_card(visit):
    for screen in ["phone", "desktop"]:
        page = visit(screen, "/settings")
        player = TouchPlayer.at(page, "door")
        key = ".hand-slot[data-held$=key]"
        if screen == "phone":
            player.touch("touchStart", player.middle(key))
        else:
            page.hover(key)
        expect(page.get_by_role("tooltip")).to_contain_text("A Chamber with three more uses")


def test_a_decision_can_be_put_aside_to_see_the_table(visit):
    page = visit("small", "/settings")
    player = Player.at(page, "tower")
    player.press(".strip")
    expect(page.locator(".premonitions")).to_be_visible()
    page.get_by_role("button", name="Back to the choice").click()
    expect(page.get_by_role("heading", name="Which Tower falls?")).to_be_visible()


def test_giving_up_ends_the_game_and_the_next_is_one_tap_away(visit):
    page = visit("phone", "/settings")
    player = Player(page, advance(page, "towers", 3))
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Give up").click()
    page.get_by_role("dialog", name="Give up this dream?").get_by_role("button", name="Give up").click()
    expect(page.locator(".ending-why")).to_have_text("You woke before the night was over.")
    page.get_by_role("button", name="Dream again").click()
    expect(page).not_to_have_url(re.compile(player.id))
    expect(page.locator(".premonition")).to_have_count(6)


def test_a_game_is_stepped_through_and_the_address_keeps_the_place(visit):
    page = visit("desktop", "/settings")
    table = advance(page, "base", 6)
    laid = page.locator(".labyrinth .card")
    go(page, f"/game/{table['id']}/replay")
    page.get_by_role("button", name="To the last move").click()
    expect(laid).to_have_count(len(table["view"]["labyrinths"][0]))
    page.keyboard.press("ArrowLeft")
    expect(page).to_have_url(re.compile(r"at=5$"))
    page.reload()
    expect(page.get_by_role("slider")).to_have_value("5")
    page.get_by_role("slider").fill("0")
    expect(laid).to_have_count(0)


@pytest.mark.server
def test_a_step_through_a_game_that_gets_no_answer_is_taken_back(visit):
    page = visit("desktop", "/settings")
    go(page, f"/game/{advance(page, 'base', 6)['id']}/replay?at=0")
    page.route("**/show_past", lambda route: route.abort())
    page.get_by_role("slider").fill("3")
    expect(page.get_by_role("slider")).to_have_value("0")


def test_the_keyboard_follows_a_spell_to_its_question_and_starts_on_the_option_that_is_chosen(desktop):
    game = idle(dealt("green-key red-sun red-sun red-sun red-sun", "book"), 7)
    player = KeyboardPlayer(desktop, bring(desktop, draw(game, "green-door")))
    player.play("door", ["cast planning", "pay auto"])
    expect(desktop.locator(".pick-item").first).to_be_focused()
    player.play("planning", ["exchange 1 3"])
    expect(desktop.locator('.option-main[data-offers="pass"]')).to_be_focused()
