"""Games that begin from a position, or have no seed at all, are stored and carried like any other."""

import io

import pytest

from dreamwalk import Game
from dreamwalk.app.features.paper import PAPER
from dreamwalk.app.features.practice import puzzles, tables
from dreamwalk.app.match import Holder, Match, Mode, Seat, actions, seating
from tests.app.archives import export, take

POSITION = """dreamwalk 2
rules: towers
seed: 7
hand: red-sun red-key blue-moon green-key brown-tower-3
labyrinth: blue-sun red-moon red-sun
doors: red, green
discard: nightmare nightmare brown-sun
towers: red-tower-5 green-tower-4
top: nightmare blue-door
"""


def test_a_position_opens_with_its_doors_and_undo_stops_at_it(host):
    table = host.call("import_record", file=io.BytesIO(POSITION.encode()))
    assert (host.games()[0]["doors"], table["undo"]["possible"]) == (["red", "green"], False)
    later = host.tap(host.tap(table, "play red-key"))
    start = host.act(later, "show_past", position=0)
    assert (start["facts"]["doors"], start["view"]["hand"]) == (table["facts"]["doors"], table["view"]["hand"])
    assert host.undo(host.undo(later))["view"] == table["view"]
    ended = host.act(table, "give_up")
    saved = host.act(table, "export_record")
    assert (ended["seed"], saved["seed"], saved["text"]) == (None, None, Game.from_text(POSITION).to_text())


@pytest.mark.parametrize("record", [POSITION, POSITION.replace("seed: 7\n", "")])
def test_a_game_from_a_position_travels_with_its_puzzle(home, away, record):
    match = home.play_out(home.matches.add(seating.from_record(home.player, record)))
    home.database.run("INSERT INTO puzzles (game, seat, lines, cost) VALUES (?, 0, '', 0.2)", match.number)
    assert [take(away, export(home)) for _ in range(2)] == [{"added": 1, "results": 1}, {"known": 1}]
    arrived = away.from_disk(match)
    assert (arrived.game.to_text(), arrived.gestures) == (match.game.to_text(), match.gestures)
    assert Game.from_text(actions.reveal_record(away.matches, arrived)).view() == match.game.view()
    for again in (
        puzzles.due(away.database, away.player.id, None, None),
        tables.second_try(arrived, away.player.id, 0),
    ):
        assert away.from_disk(away.matches.add(again)).game.view() == Game.from_text(record).view()


def test_a_game_with_no_seed_is_kept_while_it_waits_for_a_card(home, away):
    seats = [Seat(Holder.PLAYER, "", home.player.id)]
    match = Match("ab" * 8, Game("base", manual=True), False, Mode.SOLO, PAPER, seats, 1.0)
    match.add_gestures([(0, 0, 0)])
    home.matches.add(match)
    for card in ("red-sun", "nightmare"):
        actions.move(home.matches, match, 0, match.version, [f"card {card}"])
    assert take(away, export(home)) == {"added": 1}
    arrived = away.from_disk(match)
    assert (arrived.game.seed, arrived.aided, arrived.game.to_text()) == (None, (), match.game.to_text())
