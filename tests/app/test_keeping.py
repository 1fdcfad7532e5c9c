import pytest

from dreamwalk import Game
from dreamwalk.app.features.listing import page_of_games
from dreamwalk.app.match import actions, seating
from dreamwalk.app.match.log import events_seen
from dreamwalk.app.match.table import Viewer, past_table
from dreamwalk.app.store import matches
from dreamwalk.errors import DreamwalkError
from dreamwalk.game import playthrough_of
from tests.app.positions import dealt, go


@pytest.mark.parametrize("rules", ["base", "book dust premonitions-6", "book towers premonitions coop"])
def test_a_game_comes_back_from_disk_as_it_was(home, rules):
    match = home.play_out(home.new(rules))
    stored = home.from_disk(match)
    assert stored.gestures == match.gestures
    assert home.see(stored) == home.see(match)
    assert events_seen(stored, 0, 0) == events_seen(match, 0, 0)


def test_stepping_through_and_undoing_meet_the_positions_that_were_played(home):
    match = home.new("book towers premonitions", seed=5)
    shots = [home.see(match, actions.Change("deal", 0))]
    while not match.is_over:
        shots.append(home.see(match, home.tap(match, match.game.view().legal[-1])))
    for position, shot in enumerate(shots):
        past = past_table(match, Viewer(home.player.id), position, ())
        assert (past["view"], past["events"]) == ({**shot["view"], "legal": []}, shot["events"])
        assert past["facts"]["doors"] == shot["facts"]["doors"]
    while len(shots) > 1:
        undone, taken_back = home.see(match, home.undo(match)), shots.pop()
        assert (undone["view"], undone["events"]) == (shots[-1]["view"], taken_back["events"])
    with pytest.raises(DreamwalkError, match="nothing to undo"):
        home.undo(match)


def test_the_first_result_stands_whatever_is_undone(home):
    match = home.play_out(home.new(seed=None))
    ending = match.ending
    home.undo(match)
    actions.give_up(home.matches, match, None)
    assert home.results() == [(ending, "")]
    assert home.from_disk(match).aided == ("undo",)


def test_giving_up_ends_the_game_and_can_be_taken_back(home):
    match = home.new()
    shot = home.see(match, actions.give_up(home.matches, match, 1))
    assert (shot["result"], shot["ending"], shot["view"]["legal"], shot["seed"]) == ("lost", "gave-up", [], 1)
    with pytest.raises(DreamwalkError, match="game is over"):
        home.tap(match, match.game.view().legal[0])
    assert home.see(match, home.undo(match))["result"] is None


def test_deleting_a_running_game_is_a_loss_that_outlives_it(home):
    match = home.new()
    actions.delete(home.matches, match.id, home.player.id)
    assert home.results() == [("gave-up", "seed")]
    assert home.database.rows("SELECT * FROM gestures") == []
    with pytest.raises(DreamwalkError, match="no such game"):
        home.matches.get(match.id)


def test_a_record_fetched_in_mid_game_makes_it_aided(home):
    running, over = home.new(seed=None), home.play_out(home.new(seed=None))
    assert home.see(running)["seed"] is None
    for match in (running, over):
        assert Game.from_text(actions.reveal_record(home.matches, match)).view() == match.game.view()
    assert (home.from_disk(running).aided, home.from_disk(over).aided) == (("record",), ())


def test_a_record_without_a_seed_goes_on_with_one_that_survives_a_restart(home):
    match = home.bring(go(dealt("base", "red-sun red-moon red-key green-moon brown-sun"), "play red-sun"))
    assert match.aided == ("import",)
    twin = home.from_disk(match).game
    home.play_out(match)
    for line in playthrough_of(match.game).lines()[len(playthrough_of(twin).lines()) :]:
        if not line.startswith("card"):
            twin.play(line)
    assert twin.to_text() == match.game.to_text()
    assert "seed" not in twin.to_text()
    assert home.see(match)["seed"] is None


def test_only_so_many_tables_stay_in_memory(home, monkeypatch):
    monkeypatch.setattr(matches, "MATCHES_IN_MEMORY", 2)
    first, _, last = home.new(), home.new(), home.new()
    assert home.matches.get(last.id) is last
    assert home.matches.get(first.id) is not first


def test_the_list_pages_through_a_players_own_games_last_played_first(home):
    made = [home.new(rules) for rules in ("base", "coop", "book", "towers", "dust")]
    home.matches.add(seating.for_player(home.players.create()[0], "base", 1, None, ()))
    actions.give_up(home.matches, made[0], None)
    listed, cursor = [], None
    for _ in range(3):
        page = page_of_games(home.database, home.player, None, cursor, 2)
        listed, cursor = listed + [game["id"] for game in page["games"]], page["next"]
    assert (listed, cursor) == ([made[place].id for place in (0, 4, 3, 2, 1)], None)
    assert [game["result"] for game in page_of_games(home.database, home.player, "over", None, 9)["games"]] == ["lost"]


def test_a_move_reads_nothing_and_writes_by_key_alone(home):
    match, statements = home.new(), []
    home.database._connection.set_trace_callback(statements.append)
    home.play_out(home.matches.get(match.id))
    home.database._connection.set_trace_callback(None)
    last_move = max(place for place, sql in enumerate(statements) if sql.startswith("BEGIN"))
    assert not [sql for sql in statements[:last_move] if sql.startswith("SELECT")]  # The last reads the result.
    plans = [row["detail"] for sql in statements[last_move:] for row in home.database.rows(f"EXPLAIN QUERY PLAN {sql}")]
    assert plans
    assert not [plan for plan in plans if plan.startswith("SCAN")]
