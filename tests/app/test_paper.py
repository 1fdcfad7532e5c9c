"""Following a game that is played with paper cards."""

import io

import pytest

from dreamwalk import Game
from dreamwalk.game import playthrough_of, without_seed
from tests.app.clients import refused
from tests.app.test_coaching import review_of
from tests.coach.situations import played_by


def follow(host, game):
    """Taps a game in, less the moves that the table makes by itself."""
    table, lines = host.call("new_paper_game", rules=game.rules), playthrough_of(game).lines()
    while not table["result"]:
        done = len(playthrough_of(Game.from_text(host.act(table, "export_record")["text"])).lines())
        offered = [draw["move"] for draw in table["chance"]["draws"]] if table["chance"] else table["view"]["legal"]
        assert lines[done] in offered
        table = host.act(table, "gesture", version=table["version"], moves=[lines[done]], pause=True)
    return table


@pytest.mark.parametrize(
    "rules", ["base", "book towers premonitions", "glyphs crossroads dreamcatchers oniverse", "open-hands oniverse"]
)
def test_a_whole_game_is_followed_reviewed_and_counted_apart(host, rules):
    game = played_by("greedy", rules, 1)
    table = follow(host, game)
    assert (table["result"], table["seed"], table["aided"]) == (game.result, None, [])
    review = review_of(host, table)
    second_try = host.act(table, "new_second_try", version=table["version"], line=review["turns"][2]["line"])
    assert host.call("show_game", game=second_try["id"])["view"]["legal"]
    on_paper, usual = (host.call("show_statistics", aided=False, paper=paper) for paper in (True, False))
    assert (on_paper["games"], len(on_paper["accuracy"])) == (1, 1)
    assert (usual["sets"], usual["has_paper"]) == ([], True)


def test_a_slip_that_ended_the_game_is_undone_with_its_result(host):
    table = follow(host, played_by("greedy", "base", 1))
    review_of(host, table)
    undone = host.act(table, "undo", version=table["version"])
    assert (undone["result"], undone["aided"], host.call("show_statistics", paper=True)["games"]) == (None, [], 0)


def test_the_grid_holds_only_what_the_deck_does(host):
    table = host.call("new_paper_game")
    for _ in range(3):
        table = host.tap(table, "card red-key")
    assert "red-key" not in [draw["name"] for draw in table["chance"]["draws"]]
    with refused("illegal"):
        host.tap(table, "card red-key")
    with refused("game-over"):
        host.call("new_paper_game", record=played_by("greedy", "base", 1).to_text())
    with refused("paper-open-hands"):
        host.call("new_paper_game", rules="coop")


def test_a_record_with_no_seed_is_carried_on(host):
    game = without_seed(played_by("greedy", "towers", 1), 20)
    table = host.call("new_paper_game", record=game.to_text())
    assert (table["allows"]["feature"], table["view"]["hand"]) == ("paper", list(game.view().hand))
    assert table["undo"]["possible"]


def test_deleting_an_unfinished_game_records_nothing_and_giving_up_counts_apart(host):
    deleted, given_up = (host.call("new_paper_game") for _ in range(2))
    host.act(deleted, "delete_game")
    assert (host.act(given_up, "give_up")["counting"], host.call("show_statistics", paper=True)["games"]) == (
        "paper",
        1,
    )


def test_a_result_that_was_undone_gives_way_to_the_later_one_on_another_machine(host, guest):
    table = host.act(host.call("new_paper_game"), "give_up")
    guest.call("import_data", file=io.BytesIO(host.call("export_data")))
    table = host.undo(table)
    while not table["result"]:
        table = host.tap(table, table["chance"]["draws"][0]["move"]) if table["chance"] else host.tap(table)
    guest.call("import_data", file=io.BytesIO(host.call("export_data")))
    assert [game["ending"] for game in guest.call("show_statistics", paper=True)["recent"]] == [table["ending"]]


@pytest.mark.parametrize("ends_again", [False, True])
@pytest.mark.parametrize("gives_up", [False, True])
def test_an_old_export_brings_back_no_undone_end(host, gives_up, ends_again):
    if gives_up:
        ended = host.act(host.call("new_paper_game"), "give_up")
    else:
        ended = follow(host, played_by("greedy", "base", 1))
    old = host.call("export_data")
    table = host.undo(ended)
    if ends_again:
        table = host.act(table, "give_up")
        table = host.undo(table)
    host.call("import_data", file=io.BytesIO(old))
    assert [(game["version"], game["ending"]) for game in host.games()] == [(table["version"], None)]
    assert host.call("show_statistics", paper=True)["games"] == 0


def test_a_game_is_not_joined_without_its_premonitions(host):
    entries = ["hand: red-sun red-sun red-sun red-sun red-sun", "premonitions: two-red two-blue two-green"]
    assert host.call("check_position", rules="premonitions", entries=entries)["fault"]["key"] == "premonitions"
    with refused("illegal", "began with 4 Premonitions"):
        host.call("new_paper_game", record="\n".join(["dreamwalk 2", "rules: premonitions", entries[0]]))
    entries.append("premonitions-gone: any-pair")
    assert host.call("check_position", rules="premonitions", entries=entries)["fault"] is None
    assert "began with 5" in host.call("check_position", rules="premonitions-5", entries=entries)["fault"]["text"]


@pytest.mark.parametrize("is_deleted", [False, True])
def test_an_undone_end_is_no_loss_on_a_second_machine(host, guest, is_deleted):
    table = host.act(host.call("new_paper_game"), "give_up")
    guest.call("import_data", file=io.BytesIO(host.call("export_data")))
    host.undo(table)
    if is_deleted:
        host.act(table, "delete_game")
    guest.call("import_data", file=io.BytesIO(host.call("export_data")))
    assert guest.call("show_statistics", paper=True)["games"] == 0
    assert is_deleted or [game["ending"] for game in guest.games()] == [None]
