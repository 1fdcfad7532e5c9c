import gzip
import io

import pytest

from dreamwalk import Game, bots
from dreamwalk.app.features.archive.unpacking import MAX_FILE_BYTES
from dreamwalk.coach import exercises
from tests.app.clients import Failure, refused


def test_a_lesson_takes_only_its_own_move(host):
    table = host.call("start_lesson", lesson="base")
    assert table["lesson"].items() >= {"step": "first", "number": 1, "steps": 10, "moves": ["play red-sun"]}.items()
    with refused("off-lesson"):
        host.tap(table, "play red-moon")
    assert host.tap(table, "play red-sun")["lesson"]["step"] == "symbols"
    assert host.call("list_lessons")["lessons"][0]["progress"]["number"] == 2
    assert [host.call("start_lesson", lesson=name)["lesson"]["next"] for name in ("base", "coop")] == ["book", None]


def test_a_lesson_that_is_played_on_is_listed_and_exported_but_not_counted(host, guest):
    table = host.call("start_lesson", lesson="crossroads")
    with refused("off-lesson"):
        host.act(table, "continue_lesson")
    while table["lesson"]["step"] != "end":
        table = host.tap(table, *table["lesson"]["moves"])
    onward = host.act(table, "continue_lesson")
    assert (onward["view"], onward["allows"]["coach"]) == (table["view"], "adviser")
    onward = host.tap(onward)
    host.call("start_lesson", lesson="crossroads")
    assert [each["id"] for each in host.call("list_games")["games"]] == [onward["id"]]
    guest.call("import_data", file=io.BytesIO(host.call("export_data")))
    assert guest.show(guest.call("list_games")["games"][0])["view"] == onward["view"]
    assert host.act(onward, "give_up")["seed"] is None  # No seed deals a lesson's cards.
    assert [host.call("show_statistics", aided=aided)["games"] for aided in (False, True)] == [0, 0]


def test_two_players_get_the_same_daily_dream_and_no_seed_before_its_end(host, guest):
    mine, theirs = (each.call("start_daily", day="2027-03-24", today="2027-03-24") for each in (host, guest))
    assert (mine["view"], mine["seed"], mine["aided"]) == (theirs["view"], None, [])
    assert host.call("show_calendar", today="2027-03-24")["days"]["2027-03-24"]["id"] == mine["id"] != theirs["id"]


def test_the_expert_does_win_a_winnable_deal(host):
    table = host.act(host.call("new_winnable", rules="base"), "give_up")
    game, expert = Game("base", table["seed"]), bots.load("expert")
    while not game.result:
        game.play(expert.choose(game.view()))
    assert (game.result, table["aided"]) == ("won", ["winnable"])
    assert [host.call("show_statistics", aided=aided)["games"] for aided in (False, True)] == [0, 1]


def test_no_deal_is_called_winnable_if_the_expert_lost_them_all(host, monkeypatch):
    def choosing(view):
        yield 0.0
        return bots.load("random", seed=1).choose(view), view.deck / 100

    monkeypatch.setattr(exercises, "_choosing", choosing)
    with refused("none-winnable", "won none of the 150 deals"):
        host.call("new_winnable", rules="base")
    assert host.games() == []


@pytest.mark.parametrize(
    ("command", "arguments", "cause"),
    [
        ("start_lesson", {"lesson": "../base"}, "'lesson'"),
        ("start_dream", {"dream": "none"}, "'dream'"),
        ("start_daily", {"day": "today", "today": "2027-03-24"}, "'day'"),
        ("new_winnable", {"rules": "chess"}, "chess"),
        ("new_winnable", {"seed": 1}, "'seed'"),
        ("show_difficulty", {"rules": "chess"}, "chess"),
        ("show_statistics", {"rules": "chess"}, "chess"),
        ("show_calendar", {}, "'today'"),
    ],
)
def test_bad_input_names_its_cause(host, command, arguments, cause):
    with pytest.raises(Failure, match=cause):
        host.call(command, **arguments)


def test_export_delete_and_import(host):
    table = host.act(host.call("start_dream", dream="library"), "give_up")
    before = host.call("show_journey")
    data = host.call("export_data")
    assert table["id"].encode() in gzip.decompress(data)
    watch = host.watch(table)
    watch.table()
    host.call("erase_data")
    assert (watch.receive()["code"], host.call("show_statistics")["sets"]) == ("no-game", [])
    with refused("archive-incomplete"):
        host.call("import_data", file=io.BytesIO(data[:-9]))
    assert host.call("import_data", file=io.BytesIO(data))["counts"]["added"] == 1
    assert host.call("show_journey") == before


def test_an_oversized_archive_is_refused(host):
    with refused("file-too-large", "limit is 400 MB"):
        host.call("import_data", file=io.BytesIO(bytes(MAX_FILE_BYTES + 1)))
