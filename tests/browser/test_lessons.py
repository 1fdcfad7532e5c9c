"""The lessons, taken as a newcomer would: by tapping whatever the guide rings."""

import pytest
from playwright.sync_api import expect

from dreamwalk.app.features.lessons.script import LESSONS
from tests.browser.harness import ask, axe, go, move, table_of
from tests.browser.table.fit import misfits
from tests.browser.table.player import slot_of

MOST_TAPS = 40
READY = '.table[data-version]:not([data-guarded]):has(.speech:not([hidden]), [data-key="play-on"])'
# An open sheet is in front, and the guide's own button comes before what it points at.
TAPS = ["dialog[open] [data-pointed]", '.speech [data-key="next"]', "button[data-pointed]:visible"]
SENDS = """(tapped) => tapped.matches("[data-moves], [data-spell]")
    || tapped.matches('[data-step="swap"]:has(.hand-slot[aria-pressed="true"]) .hand-slot')"""


def follow_the_guide(page, at_each_tap=lambda: None):
    """Gives the number of taps."""
    for taps in range(MOST_TAPS):
        page.wait_for_selector(READY)
        if page.locator('[data-key="play-on"]').count():
            return taps
        at_each_tap()
        assert page.locator("[data-pointed]:visible").count(), page.inner_text(".speech")
        tap = next(found.first for selector in TAPS if (found := page.locator(selector)).count())
        version, sends = page.get_attribute(".table", "data-version"), tap.evaluate(SENDS)
        tap.click()
        if sends:
            page.wait_for_selector(f'.table[data-version="{int(version) + 1}"]')
    raise AssertionError("the lesson does not end")


@pytest.mark.parametrize("lesson", LESSONS[1:])
def test_the_rings_lead_through_a_later_lesson_on_the_smallest_screen(visit, lesson):
    page, faults = visit("small", "/lessons", lang="pl"), []
    page.tap(f"#lesson-{lesson}")
    follow_the_guide(page, lambda: page.locator("dialog[open]").count() or faults.extend(misfits(page)))
    assert faults + misfits(page) == []
    assert [line["name"] for line in ask(page, "list_lessons")["lessons"] if line["finished"]] == [lesson]
    page.tap('[data-key="play-on"]')
    expect(page.locator('[data-key="hint"]')).to_be_visible()
    # The guide has gone. A table for two opens with the partner's last turn in its place.
    expect(page.locator(".table[data-ended], .speech:visible")).to_have_count(int(lesson == "coop"))
    expect(page.locator('.speech [data-key="recap"]')).to_have_count(int(lesson == "coop"))
    assert ask(page, "show_statistics")["sets"] == []


def test_no_question_of_the_first_lesson_scrolls_on_a_short_screen(visit):
    page, scrolling = visit("short", "/lessons", lang="pl"), []
    page.tap(f"#lesson-{LESSONS[0]}")
    follow_the_guide(
        page, lambda: scrolling.extend(page.locator(".panel-body[data-scrolls]:visible").all_inner_texts())
    )
    assert scrolling == []


def test_the_books_guide_follows_a_player_who_lets_the_door_go_and_pays_by_hand(visit):
    page = visit("phone", "/settings")
    table = ask(page, "start_lesson", lesson="book")
    for _ in range(2):
        table = move(page, table, *table["lesson"]["moves"])
    go(page, f"/game/{table['id']}")
    page.wait_for_selector(READY)
    page.tap('.option-main[data-offers="pass"]')
    page.tap('[data-moves="pass"]')
    expect(page.locator(".speech")).to_contain_text("this Door would go to Limbo")
    page.wait_for_selector(READY)
    page.tap('.actions [data-key="spells"]')
    page.locator("#choose-payment").check()
    page.tap('[data-spell="planning"]')
    expect(page.locator(".speech")).to_contain_text("Pick any seven")
    page.wait_for_selector(READY)
    for card in page.locator(".pick-item").all():
        card.tap()
    assert follow_the_guide(page) < 10


def test_the_first_lesson_is_one_tap_from_home_forgives_a_wrong_move_and_can_be_left(phone):
    phone.get_by_role("link", name="Learn").tap()
    first = table_of(phone)
    phone.wait_for_selector(READY)
    phone.tap(slot_of("green-key"))
    phone.tap('[data-key="play"]')
    expect(phone.locator(".speech")).to_contain_text("You could, but red is your quickest way")
    assert table_of(phone)["version"] == first["version"]
    assert axe(phone) == []
    phone.wait_for_selector(READY)
    phone.get_by_role("button", name="Show me").tap()
    phone.tap('[data-key="play"]')
    expect(phone.locator(".speech")).to_contain_text("no Sun after a Sun")
    go(phone, "/lessons")
    expect(phone.locator("#lesson-base")).to_contain_text("Continue at move 2 of 10")
    go(phone, "/")
    phone.get_by_role("link", name="Learn").tap()
    assert table_of(phone)["id"] == first["id"]
    assert follow_the_guide(phone) < 30
    assert axe(phone) == []
    phone.get_by_role("button", name="Next: The Book of Steps").tap()
    expect(phone.locator(".speech")).to_contain_text("Goals")
    go(phone, "/")
    phone.get_by_role("link", name="Learn").tap()
    expect(phone.locator("#lesson-base")).to_contain_text("Done")
