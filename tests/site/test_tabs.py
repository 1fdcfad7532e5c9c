"""What one tab does to the data, the others know."""

from playwright.sync_api import expect

from tests.browser.harness import ask, deal, go, move
from tests.site.visiting import expect_version, new_tab, play, start_game, stored_game


def export_of(page):
    go(page, "/data")
    with page.expect_download() as download:
        page.tap("#export")
    return download.value.path()


def test_an_import_and_a_deletion_reach_the_other_tabs_and_local_storage(visit, server):
    data = visit()
    dealt = deal(data, seed=1)
    game, earlier = dealt["id"], export_of(data)
    move(data, dealt, dealt["view"]["legal"][0])
    later = export_of(data)
    ask(data, "erase_data")
    data.set_input_files("input[type=file]", earlier)
    expect(data.locator(".data-import")).to_contain_text("Games added: 1.")
    table, home = new_tab(data, f"{server.url}#/game/{game}"), new_tab(data, server.url)
    expect_version(table, 1)

    data.set_input_files("input[type=file]", later)
    expect(data.locator(".data-import")).to_contain_text("Carried further: 1.")
    expect_version(table, 2)
    assert play(table, 1) == 1
    assert stored_game(table)["version"] == 3

    listing = new_tab(table, f"{server.url}#/games")
    expect(listing.get_by_role("button", name="More")).to_have_count(1)
    data.evaluate("localStorage['dreamwalk.signature'] = JSON.stringify('Ola')")
    data.tap("#erase")
    data.get_by_role("dialog").get_by_role("button", name="Delete everything").tap()
    expect(table.get_by_text("Lost in Limbo")).to_be_visible()
    expect(home.locator(".home-lead")).to_contain_text("Play")
    expect(listing.get_by_role("button", name="More")).to_have_count(0)
    expect(data.locator(".data-erase")).to_contain_text("Everything is deleted.")
    expect(data.locator(".data-import [role=status]")).to_be_empty()
    assert [word for word in (game, "Ola") if word in data.evaluate("JSON.stringify(localStorage)")] == []

    start_game(home)
    game = stored_game(home)["id"]
    go(home, "/")
    ask(home, "delete_game", game=game)
    assert game not in home.evaluate("JSON.stringify(localStorage)")
