"""The daily dream, the journey, difficulty, statistics and the player's data."""

from datetime import UTC, date, datetime, timedelta

import pytest
from playwright.sync_api import expect

from dreamwalk.app.features import daily
from dreamwalk.app.features.difficulty import depth_of
from dreamwalk.coach.exercises import expert_playing
from dreamwalk.coach.work import finish
from dreamwalk.lab.difficulty import difficulty_of
from dreamwalk.words import catalog
from tests.browser.harness import ask, axe, deal, go, move, overflow, resize, small_targets, table_of
from tests.browser.table.player import GAMES, advance, gestures

WON = next(name for name, game in GAMES.items() if game["result"] == "won")


def give_up(page, table):
    ask(page, "give_up", game=table["id"])


def at(visit, zone, moment):
    page = visit("phone", None, timezone_id=zone, permissions=["clipboard-read", "clipboard-write"])
    page.clock.set_fixed_time(moment)
    visit.load(page, "/daily")
    return page


def begin_daily(page):
    go(page, "/daily")
    page.tap("#play")
    return table_of(page)


def figures(page):
    return [int(text.rstrip("%")) for text in page.locator(".figures b").all_text_contents()]


def test_the_daily_dream_follows_the_players_own_date(visit):
    moment = datetime(2026, 6, 1, 22, 30, tzinfo=UTC)
    zones = ("Europe/Warsaw", "Pacific/Auckland", "America/Los_Angeles")
    warsaw, auckland, los_angeles = (begin_daily(at(visit, zone, moment)) for zone in zones)
    assert [table["about"]["day"] for table in (warsaw, auckland, los_angeles)] == [
        "2026-06-02",
        "2026-06-02",
        "2026-06-01",
    ]
    assert warsaw["view"] == auckland["view"] != los_angeles["view"]
    assert warsaw["aided"] == []


def test_a_streak_runs_through_a_clock_change_and_a_game_keeps_the_day_it_began(visit):
    late_evening = datetime(2026, 10, 24, 21, 55, tzinfo=UTC)  # The next day has 25 hours in Warsaw.
    page = at(visit, "Europe/Warsaw", late_evening)
    for hours in (0, 25, 49):
        page.clock.set_fixed_time(late_evening + timedelta(hours=hours))
        table = begin_daily(page)
        page.clock.set_fixed_time(late_evening + timedelta(hours=hours, minutes=10))
        give_up(page, move(page, table, table["view"]["legal"][-1]))
    go(page, "/daily")
    assert figures(page) == [3, 3, 0]
    assert page.locator(".month-day.lost").all_text_contents() == ["24", "25", "26"]
    page.tap("#day-2026-10-26")
    page.get_by_role("button", name="Copy result").tap()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == "Dreamwalk, daily dream 2026-10-26\nBase game\n○○○○○○○○\nFound 0 of 8 Doors"
    page.get_by_role("button", name="Play it again").tap()
    assert (table_of(page)["allows"]["feature"], table_of(page)["aided"]) == (None, ["seed"])


def test_the_journey_suggests_the_next_dream_and_locks_none(phone):
    won = advance(phone, WON, len(gestures(WON)))
    lit = [dream["name"] for dream in ask(phone, "show_journey")["dreams"] if dream["rules"] == won["rules"]]
    go(phone, "/journey")
    assert phone.eval_on_selector_all(".journey-stop.lit", "(all) => all.map((one) => one.id)") == [f"dream-{lit[0]}"]
    expect(phone.locator(".journey-card")).to_contain_text("suggested")
    phone.tap("#dream-dawn")
    phone.tap("#play")
    table = table_of(phone)
    assert table["rules"] == "towers dust premonitions premonitions-6"
    give_up(phone, table)
    phone.reload()
    phone.get_by_role("button", name="To the map").tap()
    expect(phone.locator(".journey-card")).to_contain_text("Won 0 of 1")


def test_a_new_game_shows_its_measured_difficulty_and_can_be_a_winnable_deal(visit):
    page = visit("desktop", "/new")
    page.check("#level-towers-dust")
    expect(page.locator(".depth")).to_contain_text(catalog("en").say(f"progress.depth.{depth_of('dust')['depth']}"))
    page.locator(".depth").click()
    expect(page.get_by_role("dialog")).to_contain_text(
        f"the expert {int(100 * difficulty_of('dust')['expert'] + 0.5)}%"
    )
    page.keyboard.press("Escape")
    page.get_by_role("switch", name="A winnable deal").check()
    expect(page.locator("#seed")).to_be_hidden()
    page.get_by_role("button", name="Fall asleep").click()
    table = table_of(page)
    assert table["aided"] == ["winnable"]
    seed = ask(page, "export_record", game=table["id"])["seed"]
    assert finish(expert_playing("dust", seed)).result == "won"


def test_statistics_keep_aided_games_apart_and_follow_the_chosen_rules(desktop):
    go(desktop, "/statistics")
    expect(desktop.get_by_role("heading", level=1)).to_have_text("Nothing to count yet")
    advance(desktop, WON, len(gestures(WON)))
    for rules in ("base", "base", "dust"):
        give_up(desktop, deal(desktop, rules))
    go(desktop, "/statistics")
    assert figures(desktop) == [3, 0, 0, 0]
    desktop.select_option("#rules", "base")
    expect(desktop.locator(".statistics-recent li")).to_have_count(2)
    desktop.select_option("#rules", "")
    expect(desktop.locator(".statistics-recent li")).to_have_count(3)
    desktop.get_by_role("radio", name="Aided", exact=True).click()
    expect(desktop.locator(".statistics-recent li.won")).to_have_count(1)
    desktop.reload()
    expect(desktop.locator(".figures")).to_contain_text("100%")


def test_data_moves_to_another_machine_once_and_can_be_erased(visit, own_server, tmp_path):
    here, there = visit("desktop", "/data"), visit("desktop", f"{own_server.url}/data")
    give_up(here, deal(here))
    deal(here, "book")
    here.click("#export")
    with here.expect_download() as download:
        here.get_by_role("dialog").get_by_role("button", name="Export everything").click()
    archive, torn = tmp_path / "archive", tmp_path / "torn"
    download.value.save_as(archive)
    torn.write_bytes(archive.read_bytes()[:-20])
    for file, outcome in [(torn, "Nothing was changed."), (archive, "Games added: 2."), (archive, "Here already: 2.")]:
        there.set_input_files("input[type=file]", file)
        expect(there.locator(".data-import")).to_contain_text(outcome)
    assert len(ask(there, "list_games")["games"]) == 2
    there.click("#erase")
    there.get_by_role("dialog").get_by_role("button", name="Delete everything").click()
    expect(there.locator(".data-erase")).to_contain_text("Everything is deleted.")
    assert (ask(there, "list_games")["games"], ask(there, "show_statistics")["sets"]) == ([], [])


@pytest.mark.parametrize(("screen", "lang"), [("small", "pl"), ("desktop", "en")])
def test_these_screens_fit_and_pass_axe(visit, screen, lang):
    page = visit(screen, "/settings", lang=lang)
    give_up(page, ask(page, "start_daily", day="2026-03-01", today="2026-03-01"))
    give_up(page, deal(page, "lost-steps bottom-prophecy dust premonitions-6 open-hands", mode="device"))
    for path in ["/lessons", "/daily?day=2026-03-01", "/journey", "/statistics", "/data", "/practice"]:
        go(page, path)
        assert axe(page) == [], path
        for size in ["side", "small"] if screen == "small" else ["tablet", "desktop"]:
            resize(page, size)
            assert (overflow(page)[0], small_targets(page)) == (0, []), (path, size)


def test_a_daily_with_an_expansion_never_met_offers_its_lesson_and_home_then_knows_the_player(phone):
    day = next(day for back in range(1, 8) if "towers" in daily.rules_of(day := date.today() - timedelta(back)))
    go(phone, f"/daily?day={day}")
    expect(phone.locator(".daily-night .gold")).to_have_text("Learn it first: The first walk")
    ask(phone, "give_up", game=deal(phone, "book")["id"])
    phone.reload()
    expect(phone.locator(".daily-night .gold")).to_have_text("Learn it first: The Towers")
    phone.locator(".daily-night .gold").click()
    phone.wait_for_url("**/game/*?returns")
    table = ask(phone, "show_game", game=phone.url.split("/")[-1].removesuffix("?returns"))
    while table["lesson"]["step"] != "end":
        table = move(phone, table, *table["lesson"]["moves"])
    phone.reload()
    phone.get_by_role("button", name="Start a real game").click()
    phone.wait_for_url(f"**/daily?day={day}")
    ask(phone, "give_up", game=deal(phone, "book towers premonitions")["id"])
    go(phone, "/")
    expect(phone.locator(".home-tiles")).to_contain_text("Next: The Shore")
    go(phone, f"/daily?day={day}")
    expect(phone.locator(".daily-night .gold")).to_have_text("Fall asleep")
