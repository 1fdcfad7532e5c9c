"""Everything works on the site. How it behaves is tested on the application; here, that all of it runs in a browser."""

import gzip
import re

from playwright.sync_api import expect

from dreamwalk import Game
from tests.browser.harness import ask, axe, bring, deal, go, move
from tests.site.visiting import IS_INSTALLED, expect_version, play, start_game, stored_game, until, version_shown

FIRST_MOVE_BYTES = 8_000_000


def review_of(page, game):
    return until(lambda: ask(page, "show_review", game=game)["review"])


def test_a_whole_game_on_a_first_visit(visit, server):
    server.held = (".wasm",)
    page = visit(None)
    requests = []
    page.context.on("request", lambda request: requests.append(request.url))
    page.goto("./")
    expect(page.get_by_text(re.compile(r"Loading… [1-9]\d?%"))).to_be_visible()
    page.get_by_role("button", name="Play").first.click()
    assert axe(page) == []
    assert not [name for name in server.asked if name.endswith(("numpy.pack", "weights.pack"))]
    server.go.set()
    page.wait_for_selector(".table[data-version]")
    needed = {name for name in server.asked if not name.endswith(("numpy.pack", "weights.pack"))}
    assert sum(len(gzip.compress(server.files[name], 6)) for name in needed) <= FIRST_MOVE_BYTES

    assert play(page) > 10
    game = stored_game(page)
    assert Game.from_text(ask(page, "export_record", game=game["id"])["text"]).result == game["result"] == "lost"
    assert [url for url in requests if not url.startswith(server.url)] == []


def test_after_one_visit_everything_works_offline(visit, server):
    page = visit(installs=True)
    until(lambda: page.evaluate(IS_INSTALLED), page)
    server.stop()
    page.reload()
    start_game(page)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".speech")).to_be_visible()
    play(page)
    assert review_of(page, stored_game(page)["id"])["account"]["lesson"]

    assert ask(page, "new_puzzle")["id"]
    assert bring(page, Game("book towers premonitions", seed=7))["view"]["legal"]
    table = deal(page, "coop", mode="computer", seed=1)
    table = move(page, table, table["view"]["legal"][0])
    go(page, f"/game/{table['id']}")
    until(lambda: ask(page, "show_game", game=table["id"])["version"] > table["version"], page)
    for screen in ("lessons", "daily", "journey", "statistics", "practice", "games", "rules", "new", "data"):
        go(page, f"/{screen}")
        expect(page.get_by_role("button", name="Back")).to_be_visible()
        expect(page.locator("h1")).not_to_have_text("Something went wrong")
    go(page, "/settings")
    page.get_by_role("button", name="Licenses").click()
    expect(page.get_by_role("dialog")).to_contain_text("Mozilla Public License")
    go(page, "/")
    page.get_by_role("link", name="Learn").click()
    page.locator("#lesson-base").click()
    expect(page.locator(".speech")).to_be_visible()


def test_links_addresses_and_back(visit, server):
    page = visit("./#/deal?rules=towers&seed=7")
    page.get_by_role("button", name="Play this deal").click()
    page.wait_for_selector(".table[data-version]")
    table = ask(page, "show_game", game=stored_game(page)["id"])
    assert table["view"] == Game("towers", seed=7).view(0).to_dict()
    assert page.url == f"{server.url}#/game/{table['id']}"

    page.get_by_role("button", name="Menu").click()
    page.go_back()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".table")).to_be_visible()

    ask(page, "give_up", game=table["id"])
    go(page, "/games")
    page.get_by_role("button", name="More").first.click()
    page.get_by_text("Share the deal").click()
    expect(page.get_by_role("textbox", name="Link")).to_have_value(f"{server.url}#/deal?rules=towers&seed=7")
    page.evaluate("history.back()")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page).to_have_url(f"{server.url}#/games#game-{table['id']}")

    go(page, "/settings")
    expect(page.get_by_text("needs a Dreamwalk server")).to_be_visible()
    expect(page.get_by_role("button", name="Carry on elsewhere")).to_have_count(0)


def test_a_game_in_progress_is_painted_before_python_starts_and_takes_a_move(visit, server):
    page = visit()
    start_game(page)
    play(page, 3)
    version = version_shown(page)
    server.held = (".wasm",)
    page.reload()
    expect_version(page, version)
    expect(page.get_by_text("Loading…")).to_be_visible()
    server.go.set()
    play(page, 1)
    assert stored_game(page)["version"] == version + 1


def test_the_study_board_and_paper_mode_work_with_no_server(visit):
    page = visit("./#/study")
    page.locator("#fresh").click()
    page.locator("[data-key=moves]").click()
    page.locator("#deeper").click()
    expect(page.locator(".study-deeper li")).to_have_count(3)
    go(page, "/paper")
    page.get_by_role("button", name="The deck is shuffled").click()
    page.wait_for_selector('.table[data-step="card"]')
    page.locator('.tile[data-word="nightmare"]').click()
    expect(page.locator(".speech")).to_contain_text("Put a Nightmare in Limbo")
