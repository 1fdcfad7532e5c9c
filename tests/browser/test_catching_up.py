"""A page that falls behind, or goes away, loses nothing."""

import pytest
from playwright.sync_api import expect

from dreamwalk import Game
from tests.browser.harness import ask, deal, from_the_rest, go, move, table_of


def shows(page, version):
    expect(page.locator("[data-version]")).to_have_attribute("data-version", str(version))


def hand_on(page):
    return sorted(slot.get_attribute("data-held") for slot in page.locator(".hand-slot[data-held]").all())


def play_first_card(page):
    page.locator(".hand-slot").first.click()
    page.get_by_role("button", name="Play", exact=True).click()


def one_discard_from_losing():
    """A game at its last turn, and the card whose discard ends it."""
    for seed in range(200):
        game = Game("base", seed=seed)
        while game.result is None:
            view = game.view(0).to_dict()
            game.play(view["legal"][0])
        if view["step"] == "turn":
            game.undo()
            return game, view["legal"][0].removeprefix("discard ")
    raise AssertionError("no game ended on a discard")


def test_a_second_tab_follows_moves_undo_and_deletion(visit):
    first = visit("phone", "/settings")
    table = deal(first, seed=1)
    go(first, f"/game/{table['id']}")
    second = first.context.new_page()
    second.goto(first.url)
    shows(second, table["version"])
    dealt = hand_on(second)

    play_first_card(first)
    for page in (first, second):
        shows(page, table["version"] + 1)
    assert hand_on(first) == hand_on(second) != dealt
    second.get_by_role("button", name="Undo").click()
    shows(first, table["version"] + 2)
    assert hand_on(first) == dealt

    ask(first, "delete_game", game=table["id"])
    expect(second.get_by_text("There is no such game")).to_be_visible()


@pytest.mark.server
def test_pages_carry_on_by_themselves_when_a_killed_server_comes_back(visit, own_server):
    page = visit("phone", "/settings", url=own_server.url)
    table = deal(page, seed=1)
    go(page, f"/game/{table['id']}")
    home = page.context.new_page()
    home.goto("/")
    expect(home.get_by_role("link", name="Continue")).to_be_visible()
    shows(page, table["version"])

    own_server.kill()
    expect(page.locator(".bar-offline")).to_be_visible()
    play_first_card(page)
    expect(page.get_by_text("server does not answer")).to_be_visible()
    from_the_rest(home, "Your dreams")
    expect(home.get_by_role("heading", name="The server is asleep")).to_be_visible()

    own_server.start()
    expect(home.get_by_role("heading", name="Still dreaming")).to_be_visible()
    table = move(home, table, table["view"]["legal"][-1])
    shows(page, table["version"])
    expect(page.locator(".bar-offline")).to_be_hidden()
    page.get_by_role("button", name="Undo").click()
    shows(page, table["version"] + 1)


@pytest.mark.server
def test_a_socket_that_died_in_silence_is_replaced_when_the_phone_wakes(visit):
    page = visit("phone", None)
    page.clock.install()
    lines = []

    def swallow_the_first(line):
        lines.append(line)
        if len(lines) > 1:
            line.connect_to_server()

    page.route_web_socket("**/socket", swallow_the_first)
    page.goto("/settings")
    table = deal(page, seed=1)
    go(page, f"/game/{table['id']}")
    shows(page, table["version"])
    table = move(page, table, table["view"]["legal"][-1])
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.clock.fast_forward(5000)
    shows(page, table["version"])
    assert len(lines) == 2


@pytest.mark.server
def test_the_result_is_stored_though_the_page_closes_with_the_deciding_move(visit):
    page = visit("phone", "/games")
    game, card = one_discard_from_losing()
    record = game.to_text().encode()
    page.locator("[type=file]").set_input_files({"name": "last.dream", "mimeType": "text/plain", "buffer": record})
    assert table_of(page)["result"] is None
    other = page.context.new_page()
    other.goto("/")
    page.locator(f'[data-held="{card}"]').first.click()
    expect(page.locator("[data-guarded]")).to_have_count(0)
    with page.expect_request("**/gesture"):
        page.get_by_role("button", name="Discard", exact=True).click()
    page.close()
    from_the_rest(other, "Your dreams")
    expect(other.get_by_role("listitem")).to_contain_text("Lost")
