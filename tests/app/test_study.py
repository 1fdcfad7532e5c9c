"""The study board."""

import io

import pytest

from dreamwalk import Game
from dreamwalk.app.features.practice import tables
from tests.app.clients import refused, seated
from tests.coach.situations import played_by

POSITION = (
    "dreamwalk 2\nrules: base\nhand: red-sun red-key blue-moon green-key brown-sun\nlabyrinth: red-sun red-moon\n"
)


def shown(host, added):
    return host.call("show_game", game=added["id"])


def versioned(host, table, command, **arguments):
    return host.act(table, command, version=table["version"], **arguments)


@pytest.fixture
def board(host):
    return shown(host, host.call("study_record", record=POSITION))


def test_every_move_is_ranked_with_a_reason_for_the_best(host, board):
    options = versioned(host, board, "rank_moves")["options"]
    assert sorted(option["decision"]["moves"][0] for option in options) == board["view"]["legal"]
    assert (options[0]["decision"]["moves"], options[0]["reason"]["key"]) == (["play red-sun"], "coach.why.third")
    assert sum(option["reason"] is not None for option in options) > len(options) / 2


def test_the_next_card_is_named_or_left_to_chance(host, board):
    waiting = versioned(host, board, "gesture", moves=["discard brown-sun"], pause=True)
    assert (waiting["view"]["legal"], sum(draw["copies"] for draw in waiting["chance"]["draws"])) == ([], 69)
    with refused("name-the-card"):
        versioned(host, waiting, "rank_moves")
    named = versioned(host, waiting, "gesture", moves=["card blue-key"], pause=True)
    assert "blue-key" in named["view"]["hand"]
    rolled = versioned(host, versioned(host, named, "undo"), "let_chance_choose")
    assert (rolled["chance"], bool(rolled["view"]["legal"])) == (None, True)


def test_lines_are_kept_side_by_side_and_can_be_taken_up_again(host, board):
    first = host.tap(board, "discard brown-sun")
    second = host.tap(versioned(host, first, "undo"), "discard blue-moon")
    lines = host.act(second, "show_lines")["lines"]
    told = [(line["course"]["opening"][0]["values"]["card"], line["is_on_table"]) for line in lines]
    assert told == [("brown-sun", False), ("blue-moon", True)]
    again = versioned(host, second, "take_line", line=0)
    assert (again["view"], len(host.act(again, "show_lines")["lines"])) == (first["view"], 2)
    assert versioned(host, again, "undo")["view"] == board["view"]
    with refused("stale"):
        versioned(host, second, "take_line", line=1)


@pytest.mark.parametrize(("drawn", "turn"), [(None, 1), ("blue-key", 2), ("nightmare", 1)])
def test_a_line_ends_at_the_turn_that_the_table_shows(host, board, drawn, turn):
    played = versioned(host, board, "gesture", moves=["play red-sun"], pause=True)
    if drawn:
        played = versioned(host, played, "gesture", moves=[f"card {drawn}"], pause=False)
    [line] = host.act(played, "show_lines")["lines"]
    assert line["course"]["turn"] == played["view"]["extra"]["turn"] == turn


def test_a_deeper_look_adds_deals_and_starts_afresh_after_a_move(host, board):
    begun, _, first, _, _, second = (versioned(host, board, "look_deeper") for _ in range(6))
    assert [each["deals"] for each in begun["moves"]] == [first["deals"], 0, 0]
    for each in second["moves"]:
        assert each["wins"] - second["moves"][0]["wins"] == each["won_alone"] - each["lost_alone"]
    assert (second["deals"], len(second["moves"])) == (2 * first["deals"], 3)
    assert all(each["interval"][0] <= each["wins"] / second["deals"] <= each["interval"][1] for each in second["moves"])
    assert versioned(host, host.tap(board, "discard brown-sun"), "look_deeper")["moves"][0]["deals"] == first["deals"]


def test_a_shared_board_opens_as_it_stood_and_can_be_played_on(host, guest, board):
    board = versioned(host, board, "gesture", moves=["discard red-key"])
    shared = host.act(board, "share_board")
    assert (shared["is_position"], "seed" in shared["record"]) == (False, False)
    assert shown(guest, guest.call("study_record", record=shared["record"]))["view"] == board["view"]
    onward = shown(host, host.act(board, "play_on"))
    assert (onward["allows"]["feature"], onward["view"], onward["counting"]) == ("practice", board["view"], "never")


def test_it_opens_at_any_turn_of_a_finished_game_with_the_game_as_its_first_line(host):
    table = host.call("import_record", file=io.BytesIO(played_by("greedy", "coop", 2).to_text().encode()))
    board = shown(host, host.act(table, "study_game", position=12))
    assert board["cover"] is None
    [line] = host.act(board, "show_lines")["lines"]
    assert line["course"]["result"] == table["result"] == versioned(host, board, "take_line", line=0)["result"]
    assert shown(host, host.act(table, "study_game"))["result"] is None


def test_it_marks_a_running_game_aided_and_touches_no_list_and_no_statistics(host):
    table = host.call("new_game", rules="base")
    board = shown(host, host.act(table, "study_game"))
    assert (board["view"], host.show(table)["aided"]) == (table["view"], ["coach"])
    while not board["result"]:
        board = host.tap(board, board["view"]["legal"][0])
    assert [game["id"] for game in host.call("list_games")["games"]] == [table["id"]]
    assert host.call("show_statistics", aided=True)["sets"] == []


def test_it_never_shows_a_partners_hidden_cards_or_anothers_game(host, guest, stranger):
    ours, _ = seated(host, guest)
    with refused("study-hidden"):
        host.act(ours, "study_game")
    with refused("no-game"):
        stranger.act(ours, "study_game")
    with refused("no-game"):
        host.act(host.call("new_game"), "share_board")


def test_a_seeded_record_loses_its_seed(host):
    board = shown(host, host.call("study_record", record=Game("base", 7).to_text()))
    assert "seed" not in host.act(board, "export_record")["text"]


def test_a_line_taken_up_again_is_undone_in_the_same_steps(host, board):
    played = versioned(host, board, "gesture", moves=["play red-sun"], pause=True)
    again = versioned(host, versioned(host, played, "take_line", line=None), "take_line", line=0)
    assert versioned(host, again, "undo")["view"] == board["view"]


def test_a_line_that_is_still_in_the_deal_has_about_the_chance_of_a_new_game(host):
    board = shown(host, host.call("study_record", record="dreamwalk 1\nrules: base\n"))
    board = versioned(host, board, "gesture", moves=["card red-key"], pause=True)
    [line] = host.act(board, "show_lines")["lines"]
    assert 0.6 < line["course"]["chance"] < 1


def test_no_number_of_later_tables_costs_a_board(host, monkeypatch):
    monkeypatch.setattr(tables, "MATCHES_KEPT", 2)
    board = host.call("study_deal")
    later = [host.act(host.call("study_deal"), "play_on") for _ in range(3)]
    assert host.show(board)["allows"]["feature"] == "study"
    with refused("no-game"):
        host.show(later[0])
