"""The strategy guide, leaks, and a shared deal's result on the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import ask, axe, deal, go, move, overflow, spills, table_of
from tests.coach.situations import played_by
from tests.coach.test_leaks import with_habit
from tests.site.visiting import until


def play(page, table, game):
    for line in game.to_text().splitlines()[4:]:
        if line in table["view"]["legal"]:
            table = move(page, table, line)
    return table


def test_a_principle_leads_to_its_position_whose_hint_leads_back(visit):
    page = visit("short", "/strategy", lang="pl")
    page.locator("#keep-moons").wait_for()
    assert (axe(page), spills(page), overflow(page)[0]) == ([], [], 0)
    page.locator("#keep-moons button").click()
    page.locator("[data-key=hint]").click()
    page.locator("[data-key=why]").click()
    page.locator(".coach-principle").click()
    expect(page.locator("#keep-moons.chosen")).to_be_in_viewport()


@pytest.mark.parametrize("screen", ["short", "desktop"])
def test_the_costliest_habit_leads_to_its_example_and_its_drill(visit, screen):
    page, game = visit(screen, "/"), with_habit(("door", "passes-door"), 0)
    table = play(page, deal(page, seed=game.seed), game)
    while not ask(page, "show_review", game=table["id"])["review"]:
        pass
    go(page, "/statistics?aided=1")
    habit = page.locator(".form-habits li").first
    expect(habit).to_contain_text("Take a Door when you can")
    assert (axe(page), spills(page), overflow(page)[0]) == ([], [], 0)
    habit.get_by_role("link", name="See an example").click()
    expect(page.locator("#example")).to_contain_text("Let the Door go")
    expect(page.locator("#example .coach-sides")).to_be_in_viewport()
    page.go_back()
    habit.get_by_role("link", name="Practice it").click()
    page.locator("#start").click()
    assert table_of(page)["view"]["step"] == "door"


def test_the_receiver_of_a_deal_sees_the_senders_result_beside_their_own(visit, phone):
    game = next(game for seed in range(9) if (game := played_by("expert", "base", seed)).result == "won")
    go(phone, f"/game/{play(phone, deal(phone, seed=game.seed), game)['id']}")
    phone.locator("[data-key=share]").click()
    phone.locator("#signature").fill("<i>Ola</i>.")
    link = phone.locator(".share-link input")
    expect(link).to_have_value(re.compile("Ola"))
    assert phone.locator(".result-picture").evaluate("(picture) => picture.naturalWidth") == 1200
    other = visit("short", link.input_value())
    expect(other.get_by_role("heading", level=1)).to_have_text("<i>Ola</i>. challenges you")
    other.get_by_role("button", name="Play this deal").click()
    table_of(other)
    other.goto(link.input_value())
    other.get_by_role("link", name="Continue").click()
    assert play(other, table_of(other), played_by("greedy", "base", game.seed))["aided"] == []
    other.reload()
    expect(other.locator(".results b")).to_have_text(["You", "<i>Ola</i>."])
    other.evaluate("void Object.assign(navigator, {canShare: () => true, share: async (data) => (self.sent = data)})")
    other.get_by_role("button", name="Send your answer").click()
    sent = until(lambda: other.evaluate("window.sent && [sent.text, sent.files[0].type]"), other)
    assert sent[1] == "image/png"
    phone.goto(sent[0].split()[-1])
    expect(phone.get_by_role("heading", level=1)).to_have_text("Your friend has answered")
    expect(phone.locator(".results b")).to_have_text(["You", "Your friend"])
    assert (spills(other), overflow(other)) == ([], (0, 0))
    other.goto(sent[0].split()[-1])
    expect(other.get_by_role("heading", level=1)).to_have_text("This is your result")


def test_the_review_of_a_game_whose_end_was_undone_leads_to_its_table(phone):
    table = ask(phone, "give_up", game=deal(phone)["id"])
    ask(phone, "undo", game=table["id"], version=table["version"])
    go(phone, f"/game/{table['id']}/review")
    assert table_of(phone)["id"] == table["id"]
    expect(phone.locator(".toast")).to_have_text("The coach reviews a game once it is over.")


def test_markup_in_a_deals_link_is_left_out(visit):
    page = visit("phone", "/deal?rules=base&seed=1&result=<b>won</b>")
    expect(page.get_by_role("button", name="Play this deal")).to_be_visible()
    expect(page.locator(".results")).to_have_count(0)
