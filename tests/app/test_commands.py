import io
import subprocess
import sys

import pytest

from dreamwalk import Game
from dreamwalk.app.core.commands import COMMANDS, parameters_of
from dreamwalk.coach.records import read_marked
from dreamwalk.game import playthrough_of
from tests.app.clients import Client, Failure, RunningApp, refused
from tests.app.phones import new_keys

FIRST_MOVE = """
import asyncio, pathlib, sys
from dreamwalk.app import App
from dreamwalk.app.core.host import Caller, Host
from dreamwalk.app.store.database import Database

async def main():
    app = App(Database(pathlib.Path(sys.argv[1])), Host(before_thinking=asyncio.Event().wait))
    me = Caller(is_owner=True)
    for command in ("hello", "list_games", "list_lessons", "show_journey", "show_statistics"):
        await app.call(me, command, {})
    table = await app.call(me, "new_game", {})
    app.watch(me, table["id"], id)
    await app.call(me, "gesture", {"game": table["id"], "version": 1, "moves": [*table["view"]["legal"][:1]]})
    await app.call(me, "give_up", {"game": table["id"]})
    await asyncio.sleep(0.1)
    print(*sys.modules)

asyncio.run(main())
"""


def test_the_way_to_the_first_move_needs_no_heavy_library(tmp_path):
    loaded = subprocess.check_output([sys.executable, "-c", FIRST_MOVE, tmp_path], text=True).split()
    assert "dreamwalk.game" in loaded
    assert {"numpy", "msgspec", "starlette"}.isdisjoint(loaded)


def test_hello_knows_a_key_and_replaces_one_it_does_not(running, host):
    host.call("new_game")
    assert host.call("hello") == {**host.me, "games": 1}
    assert Client(running, key="from-another-server").me["games"] == 0


def test_a_host_with_no_address_has_one_owner_and_makes_no_links(tmp_path):
    with RunningApp(tmp_path, address=None) as running:
        table = Client(running, is_owner=True).call("new_game")
        again = Client(running, is_owner=True)
        assert (again.me["server"], again.games()[0]["id"]) == (None, table["id"])
        with refused("needs-server"):
            again.call("link_device")


def test_nobody_reads_or_moves_in_anothers_game(host, stranger):
    table = host.call("new_game", rules="coop", mode="link")
    usual = {
        "keys": new_keys(),
        "game": table["id"],
        "version": 1,
        "moves": table["view"]["legal"][:1],
        "position": 0,
        "line": 0,
    }
    tried = 0
    for name, command in COMMANDS.items():
        if "game" in (parameters := parameters_of(command.function)):
            required = [field for field, parameter in parameters.items() if parameter.default is parameter.empty]
            tried += 1
            with refused("no-game"):
                stranger.call(name, **{field: usual.get(field, True) for field in required})
    with refused("no-game"):
        stranger.watch(table)
    assert tried > 12
    assert (stranger.games(), host.show(table)["version"]) == ([], 1)


@pytest.mark.parametrize(
    "arguments",
    [{"seed": "seven"}, {"seed": "٧"}, {"mode": "link"}, {"rules": "coop", "mode": "api"}, {"names": ["a" * 30]}],
)
def test_a_bad_new_game_stores_nothing(host, arguments):
    with pytest.raises(Failure):
        host.call("new_game", **arguments)
    assert host.games() == []


@pytest.mark.parametrize(
    ("command", "arguments", "code", "name"),
    [
        ("dance", {}, "no-command", "dance"),
        ("list_games", {"limit": "3"}, "field-not-integer", "'limit'"),
        ("list_games", {"limit": True}, "field-not-integer", "'limit'"),
        ("list_games", {"status": "lost"}, "field-wrong", "'status'"),
        ("list_games", {"before": "x"}, "field-wrong", "'before'"),
        ("list_games", {"call": 1}, "field-unknown", "'call'"),
        ("show_game", {}, "field-missing", "'game'"),
        ("show_game", {"game": "\ud800"}, "field-not-text", "'game'"),
        ("show_game", {"game": "", "seat": 2}, "field-wrong", "'seat'"),
        ("show_game", {"game": "", "seat": True}, "field-wrong", "'seat'"),
        ("gesture", {"game": "", "version": 1, "moves": []}, "field-wrong", "'moves'"),
        ("gesture", {"game": "", "version": 1, "moves": [1]}, "field-wrong", "'moves'"),
        ("import_record", {"file": "text"}, "field-wrong", "'file'"),
    ],
)
def test_a_bad_argument_is_named(host, command, arguments, code, name):
    with refused(code, name):
        host.call(command, **arguments)


def test_a_double_tap_is_stale(host):
    table = host.call("new_game", seed=1)
    host.tap(table)
    with refused("stale"):
        host.tap(table)


def test_export_and_import_carry_a_game_over(host, guest):
    table = host.tap(host.tap(host.call("new_game", rules="towers", seed=4)))
    exported = host.act(table, "export_record")
    assert Game.from_text(exported["text"]).seed == exported["seed"] == 4
    copy = guest.call("import_record", file=io.BytesIO(exported["text"].encode()))
    assert (copy["view"], copy["aided"], copy["gestures"]) == (table["view"], ["import"], 2)
    for position in (-1, 3):
        with refused("no-position"):
            guest.act(copy, "show_past", position=position)


def test_a_bad_import_names_its_cause_and_stores_nothing(host):
    with refused("illegal", "Line 4"):
        host.call("import_record", file=io.BytesIO(b"dreamwalk 1\nrules: base\nseed: 1\nsearch\n"))
    with refused("record-too-long"):
        host.call("import_record", file=io.BytesIO(b"#\n" * 20_001))
    assert host.games() == []


def test_an_exported_record_says_which_moves_were_the_tables(host):
    table = host.call("start_lesson", lesson="base")
    while not any(event.get("auto") for event in table["events"]):
        table = host.tap(table, *table["lesson"]["moves"])
    marked = read_marked(host.act(table, "export_record")["text"])
    assert [playthrough_of(marked.game).lines()[place] for place in marked.table_made] == ["search"]


def test_a_links_rules_are_read_as_anywhere_else(host):
    assert host.call("read_deal", seed="7", rules="Towers,BOOK")["rules"] == "book towers"
    assert host.call("read_deal", seed="7", rules="open_hands") == {
        "rules": "coop open-hands",
        "seats": 2,
        "hidden_hands": False,
        "sender": None,
        "own": None,
        "running": None,
        "is_own": False,
        "day": None,
    }
    with refused("illegal", 'did you mean "towers"'):
        host.call("read_deal", seed="7", rules="towrs")


@pytest.mark.parametrize("seed", ["seed: 1\n", ""])
def test_a_record_opened_again_is_the_same_game_until_it_is_played_on(host, seed):
    def paste():
        return host.call("import_record", file=io.BytesIO(f"dreamwalk 1\nrules: base\n{seed}".encode()))

    own, first = host.call("new_game", seed=1), paste()
    assert (paste()["id"], first["id"] != own["id"]) == (first["id"], True)
    assert [game["allows"]["badge"] for game in host.games()] == ["from-record", None]
    host.tap(first)
    assert paste()["id"] != first["id"]


def test_the_record_of_ones_own_game_opens_that_game(host):
    table = host.act(host.tap(host.call("new_game")), "give_up")
    record = host.act(table, "export_record")["text"]
    assert host.call("import_record", file=io.BytesIO(record.encode()))["id"] == table["id"]
