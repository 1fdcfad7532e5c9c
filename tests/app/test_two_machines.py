"""One game played at home and away: no import drops a move, and none doubles a game or its result."""

from datetime import date

import pytest

from dreamwalk.app.features import daily, lessons
from dreamwalk.app.features.archive.writing import survey
from dreamwalk.app.features.listing import page_of_games
from dreamwalk.app.match import actions, seating
from dreamwalk.coach.work import finish
from dreamwalk.engine.registry import MODULES
from dreamwalk.text.rules import parse_rules
from tests.app.archives import count, export, take, with_a_guest
from tests.app.test_statistics import add_result, figures

DAY = date(2027, 3, 22)


def records(home):
    games = page_of_games(home.database, home.player, None, None, 50)["games"]
    return sorted((home.matches.get(game["id"]).game.to_text(), game["ending"] or "") for game in games)


def tap(home, match, place=-1):
    match = home.matches.get(match.id)
    home.tap(match, match.game.view().legal[place])
    return match


def tap_the_lesson(home):
    match = lessons.start(home.matches, home.player, "base")
    lessons.gesture(home.matches, match, 0, match.version, lessons.lesson_progress(match)["moves"], False)


def lesson_step(home):
    return lessons.lesson_progress(lessons.start(home.matches, home.player, "base"))["number"]


def test_a_game_comes_back_finished_whatever_the_clocks_say(home, away):
    match = home.new(seed=None)
    assert survey(home.database, home.player) == {"secret": 0, "spoiled": 1}
    first = export(home)
    take(away, first)
    played = away.play_out(away.matches.get(match.id))
    away.database.run("UPDATE games SET played = 5")
    with home.matches.changing(hinted := home.matches.get(match.id)):
        hinted.mark_aided("coach")
    assert take(home, export(away)) == {"advanced": 1, "results": 1}
    assert take(home, first) == {"known": 1}
    assert (records(home), home.results()) == (records(away), [(played.ending, "record")])
    assert home.matches.get(match.id).aided == ("record", "coach")


@pytest.mark.parametrize("way", ["undoes", "gives up"])
def test_a_game_that_went_two_ways_is_kept_twice_and_counts_once(home, away, way):
    match = tap(home, daily.start(home.matches, home.player, DAY, DAY), 0)
    take(away, export(home))
    if way == "undoes":
        away.undo(away.matches.get(match.id))
        away.play_out(tap(away, match))
    else:
        actions.give_up(away.matches, away.matches.get(match.id), None)
    tap(home, match)
    both = sorted(records(home) + records(away))
    assert take(home, export(away)) == {"branched": 1, "results": 1}
    assert take(away, export(home)) == {"branched": 1, "known": 1}
    assert [take(home, export(away)), take(away, export(home))] == [{"known": 2}] * 2
    assert records(home) == records(away) == both
    attempt = finish(daily.reading_calendar(home.database, home.player, DAY))["days"][DAY.isoformat()]
    assert home.matches.get(attempt["id"]).ending == attempt["ending"] == away.results()[0][0]

    home.play_out(home.matches.get(match.id), seed=1)
    assert take(away, export(home)) == {"advanced": 1, "known": 1}
    assert (records(home), home.results()) == (records(away), away.results())
    assert count(home, "results") == 1


def test_a_game_that_was_undone_and_played_on_elsewhere_comes_back_as_itself(home, away):
    match = tap(home, home.new(), 0)
    moved = export(home)
    take(away, moved)
    away.undo(away.matches.get(match.id))
    tap(away, match)
    assert (take(home, export(away)), take(home, moved)) == ({"advanced": 1}, {"known": 1})
    assert records(home) == records(away)


@pytest.mark.parametrize("leftover", ["a branch", "the only copy"])
def test_deleting_what_was_left_at_home_makes_no_loss_of_a_later_end(home, away, leftover):
    match = home.new()
    take(away, export(home))
    tap(away, match)
    if leftover == "a branch":
        tap(home, match, 0)
        take(home, export(away))
    listed = page_of_games(home.database, home.player, None, None, 1)["games"][0]
    assert listed["has_copy"] == (leftover == "a branch")
    actions.delete(home.matches, match.id, home.player.id)
    assert [ending for ending, _ in home.results()] == ([] if leftover == "a branch" else ["gave-up"])
    ended = away.play_out(away.matches.get(match.id))
    take(away, export(home))
    take(home, export(away))
    assert [ending for ending, _ in home.results() + away.results()] == [ended.ending] * 2


def test_a_game_by_link_that_went_on_elsewhere_stays_as_the_partner_has_it(home, away):
    _, match = with_a_guest(home, "open-hands")
    take(away, export(home))
    tap(away, match)
    assert take(home, export(away)) == {"branched": 1}
    assert (len(home.from_disk(match).gestures), len(records(home))) == (1, 2)


def test_bringing_a_browsers_games_along_keeps_a_copy_that_went_further(home):
    match, (phone, _) = home.new(), home.players.create()
    take(home, export(home), phone)
    copy = home.matches.get(page_of_games(home.database, phone, None, None, 1)["games"][0]["id"])
    tap(home, copy)
    home.players.redeem(home.players.device_code(home.player), phone, home.matches)
    assert [text for text, _ in records(home)] == [match.game.to_text(), copy.game.to_text()]


def test_a_solved_puzzle_stays_solved_whatever_the_clocks_say(home, away):
    match = home.play_out(home.new())
    sql = "INSERT INTO puzzles SELECT NULL, game, 0, lines, 0.2, 1, 0, 900, NULL, NULL, 0"
    sql += " FROM gestures WHERE number = 0 AND game = ?"
    home.database.run(sql, match.number)
    take(away, export(home))
    away.database.run("UPDATE puzzles SET solved = 1, streak = 5, shown = 5")
    for giver, taker in ((home, away), (away, home)):
        take(taker, export(giver))
        assert [row["solved"] for row in taker.database.rows("SELECT * FROM puzzles")] == [1]


def test_a_lesson_goes_on_from_the_furthest_step(home, away):
    tap_the_lesson(home)
    early = export(home)
    assert (take(away, early), lesson_step(away)) == ({"lessons": 1}, 2)
    tap_the_lesson(away)
    assert (take(away, early), lesson_step(away)) == ({}, 3)
    assert (take(home, export(away)), lesson_step(home), count(home, "games")) == ({"lessons": 1}, 3, 1)


@pytest.mark.parametrize("rules", ["base", "book towers premonitions", "book coop"])
def test_a_record_keeps_what_the_table_played(home, rules):
    match = home.play_out(home.new(rules, seed=3))
    record = actions.reveal_record(home.matches, match)
    opened = home.from_disk(home.matches.add(seating.from_record(home.player, record)))
    assert (opened.automatic_lines(), actions.reveal_record(home.matches, opened)) == (match.automatic_lines(), record)
    assert "by the table" in record or rules == "base"


@pytest.mark.parametrize("taps", [0, 3])
def test_a_record_of_a_game_given_up_opens_as_given_up(home, taps):
    match = home.new("book")
    for _ in range(taps):
        tap(home, match)
    actions.give_up(home.matches, match, None)
    record = actions.reveal_record(home.matches, match)
    assert seating.from_record(home.player, record).ending == "gave-up"
    assert seating.from_record(home.player, f"{record}{match.game.view().legal[0]}\n").ending is None


def test_exporting_does_not_change_which_game_was_played_last(home):
    older, newer = home.new(), home.new()
    actions.reveal_record(home.matches, older)
    export(home)
    assert page_of_games(home.database, home.player, "running", None, 1)["games"][0]["id"] == newer.id


def test_games_with_every_expansion_travel_and_are_counted(home, away):
    longest = " ".join(word for module in MODULES for word in (module.levels[-1], *module.options))
    matches = [home.play_out(home.new(rules, 15)) for rules in (longest, "dreamcatchers", "glyphs oniverse")]
    doors = parse_rules(longest).doors_needed
    add_result(home, "won", rules=matches[0].game.rules, aided="seed", doors=doors)
    assert (doors, len(matches[0].game.rules) > 100, matches[1].ending) == (13, True, "overload")
    assert take(away, export(home)) == {"added": 3, "results": 4}
    for match in matches:
        assert sorted(away.from_disk(match).gestures[-1].doors) == sorted(
            (seat, color) for seat, colors in enumerate(match.game.view().doors) for color in colors
        )
    assert (records(away), figures(away, aided=True)) == (records(home), figures(home, aided=True))
    counted = figures(away, aided=True)
    assert (counted["losses"]["overload"] > 0, len(counted["doors_at_loss"])) == (True, 14)
    assert sorted(game["of"] for game in counted["recent"]) == [8, 13, 13, 13]
