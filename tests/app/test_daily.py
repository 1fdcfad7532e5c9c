from datetime import date, timedelta
from io import BytesIO
from pathlib import Path

import pytest

from dreamwalk import Game
from dreamwalk.app.features import daily
from dreamwalk.app.features.difficulty import depth_of
from dreamwalk.app.match import actions
from dreamwalk.app.store import scanning
from dreamwalk.coach import work
from dreamwalk.errors import DreamwalkError
from tests.app.test_statistics import figures

MONDAY = date(2027, 3, 22)


def day(number):
    return MONDAY + timedelta(days=number)


def start(home, number, today=None):
    return daily.start(home.matches, home.player, day(number), day(number if today is None else today))


def move(home, match):
    home.tap(match, match.game.view().legal[-1])
    return match


def finish(home, match):
    move(home, match)
    actions.give_up(home.matches, match, None)
    return match


def calendar(home, today):
    return work.finish(daily.reading_calendar(home.database, home.player, day(today)))


def test_the_seeds_and_the_week_never_change():
    """The seeds were worked out with sha256sum and the shell's arithmetic."""
    assert [daily.seed_of(each) for each in (date(2000, 1, 1), MONDAY, date(2028, 2, 29))] == [
        5948900802846759,
        1673426767749311,
        3057969558779326,
    ]
    assert [daily.rules_of(day(number)) for number in range(7)] == [
        "base",
        "book",
        "towers",
        "book lost-steps towers dust premonitions",
        "towers premonitions premonitions-5",
        "towers dust premonitions premonitions-5",
        "towers dust premonitions premonitions-6",
    ]
    assert Game("base", daily.seed_of(MONDAY)).view().hand == (
        "red-key",
        "blue-sun",
        "green-sun",
        "green-sun",
        "brown-sun",
    )


def test_only_the_first_attempt_counts_and_it_is_unaided(home):
    first = start(home, 0)
    assert start(home, 0).id == first.id
    finish(home, first)
    second = home.play_out(start(home, 0))
    assert (second.game.seed, second.kind.name) == (first.game.seed, "free")
    assert home.results() == [("gave-up", ""), (second.ending, "seed")]
    assert calendar(home, 0)["days"]["2027-03-22"]["ending"] == "gave-up"


def test_neither_an_undo_nor_deleting_gives_a_second_first_attempt(home):
    home.undo(finish(home, start(home, 0)))
    actions.delete(home.matches, start(home, 1).id, home.player.id)
    assert [start(home, number).aided for number in (0, 1)] == [("seed",), ("seed",)]
    assert [attempt["ending"] for attempt in calendar(home, 1)["days"].values()] == ["gave-up", "gave-up"]


def test_a_deal_met_before_is_aided(home):
    home.new("base", daily.seed_of(MONDAY))
    match = start(home, 0)
    assert (match.kind.name, match.aided) == ("daily", ("seed",))


@pytest.mark.parametrize(("sent", "is_late", "streak"), [(3, False, 1), (4, False, 1), (2, True, 0), (-900, True, 0)])
def test_a_friends_link_to_a_daily_dream_is_ones_own_attempt(host, guest, sent, is_late, streak):
    today, its_day = str(day(3)), str(day(sent))
    link = {"rules": daily.rules_of(day(sent)), "seed": str(daily.seed_of(day(sent))), "today": today}
    assert host.call("read_deal", **link)["day"] == its_day
    table = host.call("new_game", **link, challenge="won-12 Ola Nowak")
    assert (table["aided"], table["about"]) == ([], {"day": its_day, "challenge": "won-12 Ola Nowak"})
    assert host.call("read_deal", **link)["running"] == table["id"]
    assert host.call("start_daily", day=its_day, today=str(day(4)))["id"] == table["id"]

    host.act(host.act(table, "gesture", version=table["version"], moves=table["view"]["legal"][-1:]), "give_up")
    again = host.call("new_game", **link, challenge="")
    assert (again["aided"], again["about"]) == (["seed"], {})
    guest.call("import_data", file=BytesIO(host.call("export_data")))
    seen = guest.call("show_calendar", today=today)
    attempt = seen["days"][its_day]
    assert (attempt["aided"], attempt["is_late"], seen["streak"]) == (False, is_late, streak)
    assert guest.call("show_score", game=attempt["id"])["sender"]["name"] == "Ola Nowak"


def test_a_stored_daily_dream_keeps_the_challenge_that_it_came_with(host):
    host.call("import_data", file=BytesIO(Path(__file__).with_name("challenged-daily.jsonl.gz").read_bytes()))
    attempt = host.call("show_calendar", today="2027-01-02")["days"]["2027-01-02"]
    sender = host.call("show_score", game=attempt["id"])["sender"]
    assert (attempt["aided"], sender["name"], sender["count"]) == (False, "Ola", 5)
    assert host.call("read_deal", rules="dust-premonitions-5", seed="2221908767287076", by="2c2f96")["is_own"]


def test_a_daily_dreams_seed_under_other_rules_is_an_ordinary_deal(host):
    assert (
        host.call("new_game", rules="book", seed=daily.seed_of(MONDAY), challenge="", today=str(MONDAY))["about"] == {}
    )


def test_a_game_finished_after_midnight_belongs_to_the_day_it_began(home):
    match = move(home, start(home, 0))
    assert (calendar(home, 0)["streak"], calendar(home, 1)["streak"]) == (0, 1)
    assert start(home, 0, today=1).id == match.id
    finish(home, match)
    assert (list(calendar(home, 1)["days"]), calendar(home, 1)["streak"]) == (["2027-03-22"], 1)


def test_a_dream_merely_opened_adds_nothing_to_the_streak(home):
    start(home, 0)
    actions.give_up(home.matches, start(home, 1), None)
    assert (calendar(home, 1)["streak"], calendar(home, 1)["best"]) == (0, 0)


def test_a_past_day_fills_the_calendar_and_mends_no_streak(home, monkeypatch):
    monkeypatch.setattr(scanning, "PAGE", 2)
    for number in (0, 1, 2, 4):
        finish(home, start(home, number))
    finish(home, start(home, 3, today=4))
    seen = calendar(home, 4)
    assert (len(seen["days"]), seen["streak"], seen["best"]) == (5, 1, 3)
    assert figures(home)["games"] == 5


@pytest.mark.parametrize(("today", "streak"), [(1, 3), (2, 3), (3, 3), (4, 0), (-400, 0)])
def test_a_streak_survives_a_flight_west_and_ends_with_a_missed_day(today, streak):
    assert daily.streaks({day(0), day(1), day(2)}, day(today)) == (streak, 3)


def test_tomorrow_is_refused(home):
    with pytest.raises(DreamwalkError, match="not come yet"):
        start(home, 1, today=0)


@pytest.mark.parametrize("text", ["", "2027-02-29", "20270322", "2027-W12-1", "0001-01-01", "２０２７-03-22"])
def test_a_day_has_one_spelling(text):
    with pytest.raises(DreamwalkError, match="'day' must be a date"):
        daily.parse_day(text, "day")


def test_the_hardest_dreams_come_at_the_weekend_as_the_calendar_says():
    depths = [depth_of(rules)["depth"] for rules in daily.WEEK]
    assert min(depths[5:]) > max(depths[:5])
