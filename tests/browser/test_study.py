"""The study board and paper mode, as a player taps through them."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import ask, axe, bring, deal, from_the_rest, go, overflow, speak_polish, spills, table_of
from tests.coach.situations import played_by

HAND = ("red-sun", "red-moon", "red-key", "blue-sun", "green-sun")
POSITION = "dreamwalk 2\nrules: base\nhand: " + " ".join(HAND) + "\n"


def at(page, step, version=None):
    page.wait_for_selector(f'.table[data-step="{step}"]' + (f'[data-version="{version}"]' if version else ""))


def version_of(page):
    return int(page.locator(".table[data-version]").get_attribute("data-version"))


def name(page, *cards):
    """Each tap waits until it would not be taken for the second half of a double tap."""
    for card in cards:
        version = version_of(page)
        page.locator(f'.table:not([data-guarded]) .tile[data-word="{card}"]').click()
        page.wait_for_selector(f'.table[data-version="{version + 1}"]')


def sound(page):
    assert (axe(page), spills(page), overflow(page)[0]) == ([], [], 0)


def board(page):
    go(page, f"/game/{ask(page, 'study_record', record=POSITION)['id']}")
    at(page, "turn")


def from_the_sheet(page, selector, nth=0):
    version = version_of(page)
    page.locator("[data-key=moves]").click()
    page.locator(selector).nth(nth).click()
    page.wait_for_selector(f'.table[data-version="{version + 1}"]')


@pytest.mark.parametrize(("needed", "spare"), [("red", "brown"), ("brown", "red")])
def test_a_choice_with_several_ways_shows_the_chance_of_the_way_that_it_takes(phone, needed, spare):
    hand = "hand: red-key brown-key blue-sun green-sun green-moon"
    gone = f"doors: {spare} {spare} {needed}\ndiscard:" + f" {needed}-moon" * 4 + f" {needed}-key" * 2
    record = f"dreamwalk 2\nrules: base\n{hand}\n{gone}\ntop: nightmare\n\ndiscard green-sun"
    go(phone, f"/game/{ask(phone, 'study_record', record=record)['id']}")
    row = phone.locator('.option-main[data-offers*="-key"]')
    best = row.locator(".choice-label").inner_text()
    row.tap()
    expect(phone.locator(".actions .gold")).to_have_attribute("data-moves", f"lose {spare}-key")
    expect(row.locator(".choice-label")).to_have_text(best)
    other = phone.locator(f'[data-way="lose {needed}-key"]')
    other.tap()
    expect(row.locator(".choice-label")).to_have_text(other.locator(".choice-label").inner_text())
    expect(row.locator(".choice-label")).not_to_have_text(best)


@pytest.mark.parametrize(("screen", "lang"), [("short", "pl"), ("desktop", "en")])
def test_a_position_is_tapped_together_and_its_lines_are_kept(visit, screen, lang):
    page = visit(screen, "/", lang=lang)
    from_the_rest(page, re.compile("Study|Przeanalizuj"))
    expect(page.locator("#editor-start")).to_have_attribute("aria-disabled", "true")
    for card in HAND:
        page.locator(f'.editor-palette .tile[data-word="{card}"]').click()
    sound(page)
    page.locator("#editor-start").click()
    at(page, "turn")
    expect(page.locator(".hand .choice-label")).to_have_count(5)
    from_the_sheet(page, ".study-ranking button")
    first = table_of(page)["view"]
    page.locator("[data-key=undo]").click()
    at(page, "turn", 3)
    from_the_sheet(page, ".study-ranking button", 1)
    page.reload()
    from_the_sheet(page, ".study-lines button")
    assert table_of(page)["view"] == first
    page.locator("[data-key=moves]").click()
    expect(page.locator(".study-lines li")).to_have_count(2)
    sound(page)


def test_a_deeper_look_shows_its_progress_and_stops(phone):
    board(phone)
    phone.locator("[data-key=moves]").click()
    phone.locator("#deeper").click()
    expect(phone.locator(".study-deeper li")).to_have_count(3)
    expect(phone.locator(".study-deeper li").last).to_be_in_viewport()
    phone.get_by_role("button", name="Stop", exact=True).click()
    expect(phone.get_by_role("button", name="Go on")).to_be_visible()
    expect(phone.locator(".study-deeper li").first).to_contain_text("% to ")


def test_the_next_card_is_chosen_or_left_to_chance(phone):
    board(phone)
    phone.locator("[data-key=moves]").click()
    phone.locator("#names-cards").check()
    phone.locator(".study-ranking button").first.click()
    at(phone, "card")
    name(phone, "brown-key")
    assert "brown-key" in table_of(phone)["view"]["hand"]
    phone.locator("[data-key=undo]").click()
    at(phone, "card")
    phone.keyboard.press("Enter")
    phone.wait_for_selector('.table[data-version="5"]')


def test_a_board_is_shared_as_a_link_that_another_player_opens(visit, phone):
    board(phone)
    phone.get_by_role("button", name="Menu").click()
    phone.get_by_role("button", name="Share the position").click()
    other = visit("desktop", phone.locator(".share-link input").input_value())
    other.locator("#start").click()
    assert sorted(table_of(other)["view"]["hand"]) == sorted(HAND)


def test_the_board_opens_from_the_end_a_replay_and_a_review(phone):
    game = bring(phone, played_by("greedy", "base", 2))["id"]
    for path in ("", "/replay?at=9", "/review"):
        go(phone, f"/game/{game}{path}")
        if not path:
            phone.get_by_role("button", name="Menu").click()
        phone.locator("[data-key=study]:visible" if path else ".menu-item:has-text('Study')").first.click()
        expect(phone.locator("[data-key=moves]")).to_be_visible()
        assert table_of(phone)["allows"]["feature"] == "study"


def test_studying_a_running_game_asks_before_it_marks_it_aided(phone):
    table = deal(phone)
    go(phone, f"/game/{table['id']}")
    phone.get_by_role("button", name="Menu").click()
    phone.get_by_role("button", name="Study this position").click()
    assert ask(phone, "show_game", game=table["id"])["aided"] == []
    phone.get_by_role("button", name="Study it").click()
    expect(phone.locator("[data-key=moves]")).to_be_visible()
    assert ask(phone, "show_game", game=table["id"])["aided"] == ["coach"]


@pytest.mark.parametrize("screen", ["short", "desktop"])
def test_paper_takes_a_tap_a_card_says_when_to_shuffle_and_undoes_a_slip(visit, screen):
    page = visit(screen, None)
    page.add_init_script("navigator.wakeLock.request = async () => { window.awake = true; return {release() {}}; }")
    visit.load(page, "/paper")
    page.locator("#join").wait_for()
    sound(page)
    page.get_by_role("button", name="The deck is shuffled").click()
    name(page, "nightmare")
    expect(page.locator(".speech")).to_contain_text("Put a Nightmare in Limbo")
    expect(page.locator(".tile[data-word=nightmare]")).to_be_in_viewport(ratio=0.99)
    sound(page)
    name(page, *HAND)
    page.reload()
    expect(page.locator(".speech")).to_contain_text("Shuffle Limbo into the deck")
    page.locator(".hand-slot").first.click()
    page.locator("[data-key=discard]").click()
    at(page, "card")
    name(page, "brown-sun")
    page.locator("[data-key=undo]").click()
    at(page, "card")
    name(page, "brown-moon")
    table = table_of(page)
    assert ("brown-moon" in table["view"]["hand"], table["aided"], page.evaluate("window.awake")) == (True, [], True)


@pytest.mark.parametrize(
    ("rules", "asked"),
    [("oniverse", "Denizen"), ("book", "Goal"), ("premonitions", "Premonition"), ("open-hands", "card")],
)
def test_paper_asks_for_what_the_set_up_deals(visit, rules, asked):
    page = visit("small", "/")
    go(page, f"/game/{ask(page, 'new_paper_game', rules=rules)['id']}")
    expect(page.locator(".panel")).to_contain_text(asked)
    sound(page)
    while chance := table_of(page)["chance"]:
        name(page, chance["draws"][0]["name"])
    assert table_of(page)["view"]["legal"]


def test_a_game_under_way_is_joined_on_paper_through_the_editor(phone):
    go(phone, "/paper?two=1")
    phone.locator("#join").click()
    expect(phone.locator(".toast")).to_contain_text("Only a solo game can be joined")
    go(phone, "/paper")
    phone.locator("#join").click()
    for card in HAND:
        phone.locator(f'.editor-palette .tile[data-word="{card}"]').click()
    phone.locator("#editor-start").click()
    at(phone, "turn")
    assert table_of(phone)["allows"]["feature"] == "paper"


def test_a_change_of_language_rewords_the_editor_and_keeps_its_undo(desktop):
    go(desktop, "/study")
    desktop.locator('.tile[data-word="red-sun"]').click()
    speak_polish(desktop)
    expect(desktop.locator(".editor-status")).to_contain_text("5 kart, a nie 1")
    desktop.locator(".editor-actions .icon-button").click()
    expect(desktop.locator(".place-word")).to_have_count(0)


def test_orders_that_were_carried_out_do_not_come_back_after_an_undo_and_a_reload(phone):
    go(phone, f"/game/{ask(phone, 'new_paper_game')['id']}")
    name(phone, "nightmare", "red-sun")
    phone.locator("[data-key=undo]").click()
    at(phone, "card", 4)
    phone.evaluate("() => { for (const key in localStorage) if (key.includes('last-game')) delete localStorage[key]; }")
    phone.reload()
    at(phone, "card", 4)
    expect(phone.get_by_text("Put a Nightmare in Limbo")).to_have_count(0)
    name(phone, "nightmare")
    expect(phone.locator(".speech")).to_contain_text("Put a Nightmare in Limbo")
