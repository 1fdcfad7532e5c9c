import gzip
import io
import json
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from dreamwalk.app.features import daily, lessons, statistics
from dreamwalk.app.features.archive import entries, merging, unpacking
from dreamwalk.app.features.archive.erasing import erasing
from dreamwalk.app.features.archive.merging import importing
from dreamwalk.app.features.archive.writing import exporting, survey
from dreamwalk.app.match import Holder, actions
from dreamwalk.app.store.players import MAX_VISITORS_SEATS
from dreamwalk.coach.work import finish
from dreamwalk.errors import DreamwalkError
from dreamwalk.game import playthrough_of
from tests.app.archives import count, erase, export, take, with_a_guest
from tests.app.test_statistics import add_result, figures
from tests.coach.situations import played_by

DAY = date(2027, 3, 22)


@pytest.fixture
def full(home):
    """A player with something of every kind."""
    finished = home.play_out(home.new("book"))
    home.database.run(
        'INSERT INTO reviews VALUES (?, ?, 0.9, -0.5, 0.4, 2, \'[["key", "key-played", 2, 0.4, 9]]\', 71.5, 30)',
        home.player.id,
        finished.id,
    )
    lines = "\n".join(playthrough_of(finished.game).lines()[: finished.gestures[2].start])
    home.database.run(
        "INSERT INTO puzzles VALUES (NULL, ?, 0, ?, 0.2, 2, 1, 5, 'key', 'key-played', 2)", finished.number, lines
    )
    actions.delete(home.matches, daily.start(home.matches, home.player, DAY, DAY).id, home.player.id)
    actions.give_up(home.matches, home.new("coop", mode="computer"), None)
    running = home.new(seed=None)
    home.tap(running, running.game.view().legal[-1])
    lessons.note_finished(home.database, home.player.id, "base", 7)
    home.players.remember_name(home.player, "Żółw")
    return home


def test_everything_arrives_and_a_second_import_adds_nothing(full, away):
    data = export(full)
    assert take(away, gzip.compress(data)) == {"added": 3, "results": 3, "lessons": 1}
    assert take(away, data) == take(full, data) == {"known": 3}
    assert export(away) == data
    assert [count(away, match) for match in ("games", "results", "reviews", "puzzles", "lessons")] == [3, 3, 1, 1, 1]
    listed = "SELECT id, ending, turn, doors, to_move, played FROM games ORDER BY id"
    assert list(map(tuple, away.database.rows(listed))) == list(map(tuple, full.database.rows(listed)))
    assert finish(daily.reading_calendar(away.database, away.player, DAY)) == finish(
        daily.reading_calendar(full.database, full.player, DAY)
    )


@pytest.mark.parametrize(
    ("table", "entry", "not_carried"),
    [
        (
            "games",
            entries.GameColumns,
            "number version undo_asked_by undo_outcome undo_outcome_for rematch rematch_of ending turn doors to_move",
        ),
        ("results", entries.ResultColumns, "player game_id"),
        ("reviews", entries.SavedReview, "player game_id"),
        ("puzzles", entries.SavedPuzzle, "number game"),
        ("lessons", entries.FinishedLesson, "player"),
        ("undone_ends", entries.UndoneEnd, "player"),
    ],
)
def test_no_column_is_forgotten(home, table, entry, not_carried):
    columns = {row["name"] for row in home.database.rows(f"PRAGMA table_info({table})")}
    assert columns - set(entries.names_in(entry)) == set(not_carried.split())


def test_another_player_of_the_same_server_gets_copies_that_never_double(full):
    data, (other, _) = export(full), full.players.create()
    assert [take(full, data, other).get("added") for _ in range(2)] == [3, None]
    assert take(full, export(full, other)) == {"known": 3}
    before = figures(full)["sets"]
    assert finish(statistics.counting(full.database, other, None, False))["sets"] == before
    full.players.redeem(full.players.device_code(full.player), other, full.matches)
    assert (figures(full)["sets"], full.players.count_games(full.player)) == (before, 3)


def test_hidden_hands_stay_hidden_until_the_game_is_over(home, away):
    _, match = with_a_guest(home, "coop")
    assert (survey(home.database, home.player)["secret"], b"seed" in export(home)) == (1, False)
    actions.give_up(home.matches, match, None)
    take(away, export(home))
    assert [(seat.holder, seat.name) for seat in away.matches.get(match.id).seats][1] == (Holder.LEFT, "Guest")


def test_a_running_game_by_link_goes_on_at_one_device(home, away):
    guest, match = with_a_guest(home, "open-hands")
    take(away, export(home, guest))
    assert away.play_out(away.matches.get(match.id)).mode == "device"


def edited(data, kind, /, **changes):
    lines = [json.loads(line) for line in data.splitlines()]
    next(line for line in reversed(lines) if kind in line)[kind].update(changes)
    return "\n".join(map(json.dumps, lines)).encode()


def test_an_archive_that_is_not_whole_names_the_cause_and_changes_nothing(full, away, short_steps, monkeypatch):
    data = export(full)
    packed, lines = gzip.compress(data), data.splitlines(keepends=True)
    damaged = [
        (b"", "not a Dreamwalk archive"),
        (b"\x89PNG\r\n", "not a Dreamwalk archive"),
        (b"dreamwalk 1\nrules: base\n", "record of one game"),
        (edited(data, "dreamwalk", format=4), "newer version"),
        (packed[:-20], "incomplete"),
        (b"".join(lines[:-1]), "incomplete"),
        (b"".join(lines[:2] + lines[3:]), "incomplete"),
        (packed[:-8] + bytes(8), "cannot be unpacked"),
        (lines[0] + b"1" * 1_100_000, "line 2 cannot be read"),
    ]
    for bad, cause in damaged:
        with pytest.raises(DreamwalkError, match=cause):
            take(away, bad)
    assert (count(away, "games"), count(away, "results")) == (0, 0)
    monkeypatch.setattr(unpacking, "ALWAYS_UNPACKED_BYTES", 2_000_000)
    with pytest.raises(DreamwalkError, match="too large: the limit is 2 MB"):
        take(away, gzip.compress(lines[0] + b"\n" * 10**6))


def test_a_damaged_entry_is_named_and_costs_only_itself(full, away):
    data = export(full)
    lines = data.splitlines(keepends=True)
    deal, move = json.loads(lines[3])["game"]["gestures"]
    puzzle = json.loads(lines[1])["game"]["puzzles"][0]
    damaged = [
        (data.replace(b'"result":{', b'"result":', 1), "line 5 cannot be read"),
        (edited(data, "result", doors=9), "line 7, the field 'result.doors'"),
        (edited(data, "result", ended=float("nan")), "'result.ended'"),
        (edited(data, "result", rules="chess"), "'result.rules'"),
        (edited(data, "result", kind="daily"), "'result.tag'"),
        (edited(data, "game", seed=-1), "'game.seed'"),
        (edited(data, "game", mode="device"), "'game.seats'"),
        (edited(data, "game", kind="lesson"), "'game.tag'"),
        (edited(data, "game", kind="puzzle"), "'game.kind'"),
        (edited(data, "game", seed=True), "'game.seed'"),
        (edited(data, "game", colour=1), "'game.colour'"),
        (edited(data, "dreamwalk", name="\ud800"), "'dreamwalk.name'"),
        (data.replace(lines[4], b"[" * 10**5 + b"\n"), "line 5 cannot be read"),
        (edited(data, "game", gestures=[deal, [1, *move[1:]]]), "'game.gestures'"),
        (edited(data, "game", gestures=[[0, f"{deal[1]}\n{move[1]}", 0]]), "'game.gestures'"),
        (edited(data, "game", gestures=[deal, [0, "play nightmare", 1]]), "line 4 do not make a legal game"),
        (edited(data, "game", puzzles=[{**puzzle, "lines": ""}]), "'game.puzzles'"),
    ]
    for bad, cause in damaged:
        erase(away)
        counts, fault = finish(importing(away.matches, away.players.with_key(away.key), io.BytesIO(bad)))
        assert cause in str(fault)
        assert (counts["damaged"], counts["added"] + counts["results"]) == (1, 5 + ("dreamwalk" in cause))


@pytest.mark.parametrize(
    "damage",
    [
        "gestures SET lines = 'play nightmare' WHERE number = 1 AND game",
        "gestures SET lines = x'ff00' WHERE game",
        "gestures SET lines = CAST(x'ff' AS TEXT) WHERE game",
        "games SET rules = 'chess' WHERE number",
        "seats SET holder = 'ghost' WHERE game",
    ],
)
def test_one_damaged_game_in_the_database_keeps_no_other_from_travelling(full, away, damage):
    full.database.run(f"UPDATE {damage} = (SELECT number FROM games WHERE ending IS NULL)")
    survey(full.database, full.player)
    assert take(away, export(full)) == {"added": 2, "results": 3, "lessons": 1, "damaged": 1}


def test_as_many_of_the_longest_games_as_a_player_may_have_fit_in_an_archive(home):
    rules = "book towers premonitions glyphs crossroads dreamcatchers oniverse"
    for seed in range(3):
        match = home.bring(played_by("greedy", rules, seed))
        half = "\n".join(playthrough_of(match.game).lines()[: match.gestures[-1].end // 2])
        for _ in range(4):
            home.database.run("INSERT INTO puzzles (game, seat, lines, cost) VALUES (?, 0, ?, 0)", match.number, half)
    data = export(home)
    assert len(data) / 3 * MAX_VISITORS_SEATS < min(unpacking.MAX_UNPACKED_BYTES, merging.MAX_IMPORTED_BYTES)
    assert len(gzip.compress(data)) / 3 * MAX_VISITORS_SEATS < unpacking.MAX_FILE_BYTES
    assert len(data) < unpacking.MOST_GROWTH * len(gzip.compress(data))


def test_a_running_game_with_the_computer_is_exported_and_marked(home, away):
    match = home.new("coop", seed=None, mode="computer")
    assert survey(home.database, home.player) == {"secret": 0, "spoiled": 1}
    assert take(away, export(home)) == {"added": 1}
    assert home.from_disk(match).aided == away.from_disk(match).aided == ("record",)


def test_a_file_as_a_browser_or_an_editor_leaves_it_is_read(full, away):
    data = export(full)
    take(away, data)
    halves = gzip.compress(data[:999]) + gzip.compress(data[999:])
    for form in (b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n\r\n"), data.strip(), halves + bytes(3000)):
        assert take(away, form) == {"known": 3}


def test_an_import_that_a_full_disk_cut_off_is_finished_by_the_next(full, away, short_steps):
    away.database.run("CREATE TRIGGER no_room BEFORE INSERT ON reviews BEGIN SELECT raise(ABORT, 'full'); END")
    with pytest.raises(Exception, match="full"):
        take(away, export(full))
    away.database.run("DROP TRIGGER no_room")
    assert take(away, export(full)) == {"known": 3, "results": 3, "lessons": 1}
    assert export(away) == export(full)


def test_others_can_write_between_any_two_steps(full, away, short_steps):
    works = [
        importing(away.matches, away.player, io.BytesIO(export(full))),
        exporting(away.matches, away.player, io.BytesIO()),
        erasing(away.matches, away.player, lambda *_: None),
    ]
    with closing(sqlite3.connect(away.database.path, timeout=0)) as other:
        for work in works:
            assert len([other.executescript("BEGIN IMMEDIATE; COMMIT") for _ in work]) >= 6


def test_what_imports_may_add_is_limited_and_a_repeated_one_adds_nothing(full, away, monkeypatch):
    data = export(full)
    monkeypatch.setattr(merging, "MAX_IMPORTED_BYTES", len(data) + 1000)
    assert [take(away, data).get("added") for _ in range(3)] == [3, None, None]
    full.play_out(full.new())
    with pytest.raises(DreamwalkError, match="this server’s limit"):
        take(away, export(full))
    erase(away)
    assert take(away, data)["added"] == 3


def test_deleting_everything_spares_only_what_is_a_partners(full):
    guest, shared = with_a_guest(full, "coop")
    lessons.start(full.matches, full.player, "book")
    add_result(full, "won")
    told = erase(full)
    assert (len(told), [match_id for match_id, kept in told.items() if kept]) == (5, [shared.id])
    assert export(full) == b'{"dreamwalk":{"format":3,"name":""}}\n{"end":1}\n'
    assert [count(full, table) for table in ("games", "results", "reviews", "puzzles", "lessons")] == [1, 1, 0, 0, 0]
    assert full.matches.get(shared.id).seats_of(guest.id) == [1]


@pytest.mark.parametrize("share_done", [0, 1])
def test_an_import_under_way_does_not_survive_deleting_everything(full, away, short_steps, share_done):
    work = importing(away.matches, away.player, io.BytesIO(export(full)))
    next(share for share in work if share >= share_done)
    erase(away)
    with pytest.raises(DreamwalkError, match="deleted meanwhile"):
        finish(work)
    assert export(away) == b'{"dreamwalk":{"format":3,"name":""}}\n{"end":1}\n'


def test_an_export_under_way_does_not_pass_a_part_for_the_whole(full, short_steps):
    work = exporting(full.matches, full.player, io.BytesIO())
    next(work)
    erase(full)
    with pytest.raises(DreamwalkError, match="deleted meanwhile"):
        finish(work)
