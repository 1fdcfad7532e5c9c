import json

from dreamwalk import Game
from tests.cli.running import home, run  # noqa: F401
from tests.records.samples import STORED, stored


def test_json_is_the_active_seats_last_view():
    game = Game.from_text(stored("coop-won"))
    status, out, _ = run("replay", STORED / "coop-won.dream", "--json")
    assert (status, json.loads(out)) == (0, game.view(game.seat).to_dict())


def test_a_record_may_be_piped_in_any_encoding():
    ran = run("replay", "-", typed=stored("base-won").encode("utf-16"))
    assert "The record is sound: rules base, 130 moves." in ran.out
    assert "You won in 31 turns." in ran.out


def test_the_log_tells_every_turn():
    ran = run("replay", STORED / "coop-won.dream", "--log")
    assert "Turn 1: Player 1." in ran.prose
    assert "Turn 30: Player 2." in ran.prose


def test_a_bad_move_is_named_by_its_line():
    lines = stored("base-won").splitlines()
    lines[20] = "lose brown-door"
    status, out, err = run("replay", "-", typed=lines)
    assert (status, out) == (2, "")
    assert err.startswith("dreamwalk: line 21: ")
