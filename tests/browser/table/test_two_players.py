"""Whole games for two, and what only a table for two does."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from dreamwalk import Game
from tests.browser.harness import ask, axe, deal, go, move, resize
from tests.browser.table.fit import misfits
from tests.browser.table.pair import deal_for_two, first_at, hasty_answer, link, seat_guest
from tests.browser.table.player import GAMES_FOR_TWO, KeyboardPlayer, Player, TouchPlayer, gestures, slot_of

EVERY_EXPANSION = "book towers premonitions coop"
HASTY_SEED = 1
ODD_NAME = "*<b>Jan</b>* {name}"


def sit_apart(visit, name, count, screens=("phone", "phone"), **names):
    """The player whose step it is, and the one who waits."""
    pages = [visit(screen, "/settings") for screen in screens]
    table = link(*pages, name, count, **names)
    seat = table["view"]["seat"]
    return Player(pages[seat], table), Player(pages[1 - seat], table)


def play_for_both(players, seat, step, moves):
    players[seat].answer(step, moves)
    for player in players:
        player.skip_to(1)


def reload_both(players):
    for player in players:
        before = player.step(), player.hand(), player.each(".pool-slot:visible", "data-item")
        player.page.reload()
        player.wait()
        assert (player.step(), player.hand(), player.each(".pool-slot:visible", "data-item")) == before


def assert_both_see_the_end(players):
    headings = {player.page.locator(".panel-heading").text_content() for player in players}
    assert [player.step() for player in players] == ["over", "over"]
    assert len(headings) == 1
    return Game.from_text(ask(players[1].page, "export_record", game=players[1].id)["text"])


@pytest.mark.server
def test_a_whole_game_by_link_outlives_reloads_and_a_killed_server(visit, own_server):
    host, guest = (visit(screen, "/settings", url=own_server.url) for screen in ("small", "side"))
    table = link(host, guest, "two-book")
    players = [TouchPlayer(host, table), Player(guest, table)]
    for at, (step, moves) in enumerate(gestures("two-book")):
        if at in (3, first_at("two-book", "swap", "swap")):
            reload_both(players)
        if at == first_at("two-book", "forfeit"):
            own_server.kill()
            expect(guest.locator(".bar-offline")).to_be_visible()
            own_server.start()
            for page in (host, guest):
                expect(page.locator(".bar-offline")).to_be_hidden()
        play_for_both(players, players[0].table()["view"]["seat"], step, moves)
    assert assert_both_see_the_end(players).result == GAMES_FOR_TWO["two-book"]["result"]


@pytest.mark.server
def test_a_whole_game_by_link_with_open_hands(visit):
    host, guest = visit("small", "/settings"), visit("small", "/settings")
    table = seat_guest(host, guest, deal(host, f"{EVERY_EXPANSION} open-hands", seed=HASTY_SEED, mode="link"))
    players = [KeyboardPlayer(host, table), Player(guest, table)]
    while not table["result"]:
        view = players[table["view"]["seat"]].table()["view"]
        play_for_both(players, view["seat"], view["step"], hasty_answer(view))
        table = players[0].table()
        assert sorted(players[0].each(".side-cards .card", "data-card")) == sorted(table["view"]["partner"])
    assert assert_both_see_the_end(players).result == "lost"


@pytest.mark.server
def test_a_whole_game_with_the_computer_carries_on_after_a_restart(visit, own_server):
    page = visit("small", "/settings", url=own_server.url)
    player = Player(page, deal(page, EVERY_EXPANSION, seed=HASTY_SEED, mode="computer"))
    restarted = False
    while not (table := player.await_own_step())["result"]:
        view = table["view"]
        if view["step"] == "turn" and not restarted:
            own_server.kill()
            expect(page.locator(".bar-offline")).to_be_visible()
            own_server.start()
            expect(page.locator(".bar-offline")).to_be_hidden()
            restarted = True
        with page.expect_response("**/gesture"):
            player.answer(view["step"], hasty_answer(view))
    assert (player.step(), restarted) == ("over", True)
    expect(page.locator(".partner .side-words b")).to_have_text("Computer")


def test_one_device_is_covered_before_any_card_is_sent(visit):
    page = visit("phone", "/settings")
    player = Player(page, deal_for_two(page, "two", "device"))
    for step, moves in gestures("two")[:6]:
        player.answer(step, moves)
        player.skip_to(1)
    expect(page.locator(".cover").get_by_role("heading", name="Ola’s turn")).to_be_visible()
    assert (axe(page), page.locator(".card").count()) == ([], 0)
    page.get_by_role("button", name="Show my cards").click()
    player.wait()
    assert sorted(player.hand()[:3]) == ["blue-moon", "brown-key", "red-key"]

    page.reload()
    expect(page.locator(".cover")).to_be_visible()
    assert (player.table()["view"], page.locator(".card").count()) == (None, 0)
    page.get_by_role("button", name="Show my cards").click()
    player.answer(*gestures("two")[6])
    expect(page.locator(".cover").get_by_role("heading", name="Jan’s turn")).to_be_visible()
    expect(page.locator(".table")).to_have_count(0)
    assert page.locator("#announcer").text_content() == ""
    page.get_by_role("button", name="Show my cards").click()
    expect(page.locator(".speech")).to_contain_text("plays a brown Sun.")
    assert sorted(player.hand()[:3]) == ["green-key", "green-moon", "green-sun"]


def test_open_hands_on_one_device_change_places_with_no_cover(visit):
    page = visit("phone", "/settings")
    player = Player(page, deal_for_two(page, "two", "device", "open-hands"))
    for step, moves in gestures("two")[:7]:
        player.answer(step, moves)
        player.skip_to(1)
    expect(page.get_by_role("heading", level=1)).to_have_text(re.compile("Jan’s turn"))
    assert sorted(player.hand()[:3]) == ["green-key", "green-moon", "green-sun"]
    assert sorted(player.each(".side-cards .card", "data-card")) == ["blue-moon", "brown-key", "red-key"]


@pytest.mark.server
def test_undo_waits_for_the_partners_yes_and_names_stay_text(visit):
    host, guest = sit_apart(visit, "two", 8, guest_name=ODD_NAME)
    guest.press("[data-key=undo]")
    expect(host.page.locator(".speech")).to_contain_text(f"{ODD_NAME} asks to undo the last move.")
    assert (axe(host.page), misfits(host.page)) == ([], [])
    host.page.get_by_role("button", name="No", exact=True).click()
    expect(guest.page.locator(".speech")).to_contain_text("Ola would rather play on.")
    assert guest.table()["gestures"] == 8

    guest.press("[data-key=undo]")
    host.page.get_by_role("button", name="Yes", exact=True).evaluate("(yes) => [yes.click(), yes.click()]")
    for player in (host, guest):
        player.wait(1)
    assert (guest.table()["gestures"], guest.table()["undo"]["asked_by"]) == (7, None)
    expect(guest.page.locator(".speech")).to_contain_text("Ola agreed to the undo.")
    guest.page.get_by_role("button", name="OK").click()
    expect(guest.page.locator(".speech")).to_be_hidden()
    expect(guest.page.locator(slot_of("green-sun"))).to_be_visible()


@pytest.mark.server
def test_a_partner_is_told_who_gave_up_and_follows_a_rematch_that_is_withdrawn_and_made_again(visit):
    host, guest = sit_apart(visit, "two", 8)
    host.press("[data-key=menu]")
    host.page.get_by_role("button", name="Give up").click()
    expect(host.page.get_by_role("dialog")).to_contain_text("This ends the game for your partner too")
    host.page.get_by_role("dialog").get_by_role("button", name="Give up").click()
    expect(guest.page.locator(".panel-heading")).to_have_text("Ola let this dream go.")
    host.wait(1)
    host.press("[data-key=again]")
    expect(guest.page.locator(".ending-why")).to_contain_text("Ola would like to dream again.")
    host.page.locator(".invite a.button").last.click()
    host.press("[data-key=menu]")
    host.page.get_by_role("button", name="Give up").click()
    host.page.get_by_role("dialog").get_by_role("button", name="Give up").click()
    expect(guest.page.locator(".ending-why")).not_to_contain_text("would like")
    host.page.locator("[data-key=again]").click()
    expect(guest.page.locator(".ending-why")).to_contain_text("Ola would like to dream again.")
    guest.wait(1)
    guest.page.get_by_role("button", name="Join in").click()
    for player in (host, guest):
        expect(player.page.locator(".table")).to_have_attribute("data-step", "draft")
    assert host.page.url == guest.page.url


@pytest.mark.server
def test_a_partner_is_said_to_have_left_when_they_did_and_not_after_an_import(visit):
    host, guest = sit_apart(visit, "two", 8)
    ask(guest.page, "delete_game", game=guest.id)
    expect(host.page.locator(".ending-why")).to_contain_text("Jan has left the table.")

    go(host.page, "/data")
    with host.page.expect_download() as download:
        host.page.locator("#export").click()
    served = gzip.decompress(download.value.path().read_bytes())
    for kind in (b'"kind":"free"', b'"kind":"phones"'):
        page, export = visit("phone", "/data"), served.replace(b'"kind":"free"', kind)
        assert kind in export
        page.set_input_files("[type=file]", {"name": "export", "mimeType": "application/gzip", "buffer": export})
        expect(page.locator(".data-import")).to_contain_text("Games added: 1.")
        go(page, f"/game/{ask(page, 'list_games')['games'][0]['id']}")
        expect(page.locator("[data-key=again]")).to_be_visible()
        expect(page.locator(".table")).not_to_contain_text("has left")


def test_stepping_through_a_covered_game_leads_to_its_cover(visit):
    page = visit("phone", "/settings")
    table = deal_for_two(page, "two", "device")
    for _, moves in gestures("two")[:6]:
        table = move(page, table, *moves)
    go(page, f"/game/{table['id']}/replay")
    expect(page.get_by_role("button", name="Show my cards")).to_be_visible()


@pytest.mark.server
def test_who_was_away_is_missed_and_is_told_what_happened(visit):
    mover, waiter = sit_apart(visit, "two", 8)
    expect(mover.page.locator(".partner")).to_have_attribute("data-presence", "waiting")
    expect(waiter.page.locator(".partner")).to_have_attribute("data-presence", "playing")
    go(waiter.page, "/settings")
    expect(mover.page.locator(".partner .side-words")).to_contain_text("offline")
    table = mover.table()
    for _, moves in gestures("two")[8:13]:
        table = move(mover.page, table, *moves)

    waiter = Player(waiter.page, table)
    expect(waiter.page.locator(".speech")).to_contain_text(
        "Ola discards a red Sun, opens a brown Door, draws 2 Nightmares, discards a red Key, and gives up the hand."
    )
    expect(waiter.page).to_have_title("Your turn · Dreamwalk")
    waiter.page.get_by_role("button", name="The last turn").click()
    expect(waiter.page.get_by_role("dialog", name="Ola")).to_contain_text("Discarded a red Key")
    assert axe(waiter.page) == []


@pytest.mark.server
def test_who_comes_back_in_the_partners_turn_sees_whom_they_wait_for(visit):
    mover, waiter = sit_apart(visit, "two-book", first_at("two-book", "foresee"))
    go(mover.page, "/settings")
    expect(waiter.page.locator(".prompt")).to_contain_text("is not connected")
    expect(waiter.page.locator(".speech")).to_be_hidden()
    cards, strip = (waiter.page.locator(part).first.bounding_box() for part in (".spotlight .card", ".partner"))
    assert cards["y"] + cards["height"] <= strip["y"]


@pytest.mark.server
def test_a_pile_being_read_stays_open_and_current_while_the_partner_plays(visit):
    mover, waiter = sit_apart(visit, "two", 8)
    waiter.press(".pile-discards")
    expect(waiter.page.get_by_role("dialog", name="Discards: 0 cards")).to_be_visible()
    mover.play(*gestures("two")[8])
    expect(waiter.page.get_by_role("dialog", name="Discards: 1 card").get_by_role("img")).to_have_count(1)
    waiter.page.keyboard.press("Escape")
    waiter.press(".pile-deck")
    expect(waiter.page.get_by_role("columnheader", name="Unseen")).to_be_visible()


@pytest.mark.server
def test_the_draft_the_swap_and_a_full_table_fit_every_screen(visit):
    pages = [visit("small", "/settings", lang="pl"), visit("small", "/settings", lang="pl")]
    table, played = link(*pages, "two-book", guest_name="W" * 24), 0
    for count in (2, first_at("two-book", "swap"), first_at("two-book", "forfeit") + 1):
        for _, moves in gestures("two-book")[played:count]:
            table = move(pages[table["view"]["seat"]], table, *moves)
        page, played = pages[table["view"]["seat"]], count
        Player(page, table)
        for screen in ["desktop", "tablet", "side", "phone", "small"]:
            resize(page, screen)
            assert misfits(page) == [], (count, screen)
        assert axe(page) == [], count
        go(page, "/settings")
