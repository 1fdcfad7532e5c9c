"""What one tab does to the data, the others know."""

from playwright.sync_api import expect

from tests.browser.harness import ask, go
from tests.site.visiting import expect_version, new_tab, play, start_game, stored_game, version_shown


def test_an_import_and_a_deletion_reach_the_other_tabs_and_local_storage(visit, server):
    table = visit()
    start_game(table)
    play(table, 1)
    game = stored_game(table)["id"]
    data, home = new_tab(table, f"{server.url}#/data"), new_tab(table, server.url)
    data.tap("#export")
    with data.expect_download() as download:
        data.get_by_role("dialog").get_by_role("button", name="Export everything").tap()
    undone = version_shown(table) + 1
    table.get_by_role("button", name="Undo").click()
    expect_version(table, undone)

    data.set_input_files("input[type=file]", download.value.path())
    expect(data.locator(".data-import")).to_contain_text("Carried further: 1.")
    expect_version(table, undone + 1)
    assert play(table, 1) == 1
    assert stored_game(table)["version"] == undone + 2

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
