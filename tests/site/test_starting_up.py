"""While Python starts, the page tells the truth, and does only what the player still wants."""

from playwright.sync_api import expect

from tests.browser.harness import ask, deal, from_the_rest, go
from tests.site.visiting import start_game, stored_game

FROM_ANOTHER_RELEASE = """() => {
    const key = Object.keys(localStorage).find((name) => name.includes("last-game"));
    localStorage[key] = JSON.stringify({...JSON.parse(localStorage[key]), release: "earlier"});
}"""
FORGET_LEAD = "() => localStorage.removeItem(Object.keys(localStorage).find((name) => name.includes('.lead')))"


def test_continue_names_the_game_that_it_opens_after_a_finished_game_a_lesson_and_an_update(visit, server):
    page = visit()
    running = deal(page, "towers")["id"]
    ask(page, "give_up", game=deal(page, "book")["id"])
    page.get_by_role("link", name="Learn").click()
    page.locator("#lesson-base").click()
    expect(page.locator(".speech")).to_be_visible()
    go(page, "/")
    lead = page.locator(".home-lead")
    expect(lead).to_contain_text("Towers")
    page.evaluate(FROM_ANOTHER_RELEASE)
    server.held = (".wasm",)
    page.reload()
    expect(lead.get_by_role("link", name="Continue")).to_have_attribute("href", f"#/game/{running}")
    expect(lead).to_contain_text("Towers")

    page.evaluate(FORGET_LEAD)  # As the first release left it.
    page.reload()
    expect(lead).to_have_text("Looking for your game…")

    page.evaluate("localStorage.clear()")
    page.reload()
    lead.get_by_role("button", name="Play").click()
    server.go.set()
    expect(lead).to_contain_text("Continue")
    assert [game["id"] for game in ask(page, "list_games", status="running")["games"]] == [running]


def test_a_deal_or_a_lesson_that_the_player_walked_away_from_is_dropped(visit, server):
    server.held = (".wasm",)
    page = visit()
    page.get_by_role("button", name="Play").first.click()
    page.get_by_role("link", name="Learn").click()
    from_the_rest(page, "New dream")
    page.locator("form .button.gold").click()
    page.get_by_role("button", name="Back").click()
    from_the_rest(page, "Settings")
    server.go.set()
    assert ask(page, "list_games")["games"] == []
    ask(page, "list_lessons")
    expect(page.locator("[data-screen=settings]")).to_be_visible()
    expect(page.locator(".toast")).to_have_count(0)
    go(page, "/")
    start_game(page)
    assert stored_game(page)["rules"] == "base"
