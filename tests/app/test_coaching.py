import io

import pytest

from dreamwalk import Game
from dreamwalk.bots import stages
from tests.app.clients import refused, seated
from tests.coach.situations import planted_blunder


def review_of(browser, table):
    while not (answer := browser.act(table, "show_review"))["review"]:
        assert 0 <= answer["progress"] <= 1
    return answer["review"]


@pytest.fixture
def blundered(host):
    """A finished game of the host's own, in which a Prophecy discarded a Door."""
    record, _ = planted_blunder()
    table = host.call("new_game", rules="base", seed=Game.from_text(record).seed)
    for move in record.splitlines()[4:]:
        if move in table["view"]["legal"]:
            table = host.tap(table, move)
    assert table["result"] == "lost"
    return table


def test_a_hint_marks_the_game_aided_and_changes_nothing_else(host):
    table = host.call("new_game", rules="book")
    hint = host.act(table, "ask_hint", version=table["version"])
    assert sorted(option["decision"]["moves"][0] for option in hint["options"]) == table["view"]["legal"]
    after = host.show(table)
    assert (table["aided"], after["aided"], after["view"]) == ([], ["coach"], table["view"])


def test_a_warning_marks_the_game_aided_too(host):
    table = host.call("new_game", rules="base")
    assert "is_blunder" in host.act(table, "ask_verdict", version=table["version"], moves=table["view"]["legal"][:1])
    assert host.show(table)["aided"] == ["coach"]
    with refused("illegal"):
        host.act(table, "ask_verdict", version=table["version"], moves=["play nightmare"])


def test_only_the_seat_that_is_asked_gets_a_hint(host, guest, stranger):
    ours, theirs = seated(host, guest)
    with refused("not-your-step"):
        guest.act(theirs, "ask_hint", version=theirs["version"])
    with refused("no-game"):
        stranger.act(ours, "ask_hint", version=ours["version"])
    with refused("stale"):
        host.act(ours, "ask_hint", version=ours["version"] + 1)
    assert host.act(ours, "ask_hint", version=ours["version"])["options"]


def test_a_running_game_has_no_review_and_no_second_try(host):
    table = host.call("new_game", rules="base")
    with refused("not-over"):
        host.act(table, "show_review")
    with refused("not-over"):
        host.act(table, "new_second_try", version=table["version"], line=5)
    with refused("not-over"):
        host.act(table, "new_experts_game")


def test_a_second_try_leaves_the_original_and_the_statistics_alone(host, blundered):
    first = review_of(host, blundered)["account"]["lesson"]["moments"][0]
    before = (
        host.show(blundered),
        host.call("show_statistics", aided=True),
        host.call("show_statistics"),
        host.call("list_games"),
    )
    again = host.show(host.act(blundered, "new_second_try", version=blundered["version"], line=first["line"]))
    assert planted_blunder()[1] in again["view"]["legal"]
    again = host.tap(again, *first["verdict"]["better"]["decision"]["moves"])
    host.act(again, "give_up", version=again["version"])
    assert (
        host.show(blundered),
        host.call("show_statistics", aided=True),
        host.call("show_statistics"),
        host.call("list_games"),
    ) == before
    assert before[1]["accuracy"][0]["mean"] < 85
    for line in (-1, 0, 10**6):
        with refused("no-turn"):
            host.act(blundered, "new_second_try", version=blundered["version"], line=line)


def test_the_expert_plays_the_same_deal(host, blundered):
    experts = host.show(host.act(blundered, "new_experts_game"))
    assert (experts["seed"], experts["allows"]["coach"], bool(experts["result"])) == (blundered["seed"], "expert", True)


@pytest.mark.parametrize("is_right", [True, False])
def test_a_mistake_comes_back_as_a_puzzle_that_only_a_first_try_solves(host, blundered, is_right):
    verdict = review_of(host, blundered)["account"]["lesson"]["moments"][0]["verdict"]
    waiting = host.call("show_practice")["waiting"]
    puzzle = host.show(host.call("new_puzzle"))
    assert puzzle["about"]["puzzle"]
    for side in ["better"] if is_right else ["played", "better"]:
        judged = host.act(puzzle, "ask_verdict", version=puzzle["version"], moves=verdict[side]["decision"]["moves"])
        assert judged["is_good"] == (side == "better")
    after = host.call("show_practice")
    assert (after["waiting"], after["resting"], after["solved"]) == (waiting - 1, 1 - is_right, int(is_right))


def test_a_newcomer_gets_a_composed_puzzle(host):
    puzzle = host.show(host.call("new_puzzle"))
    assert (puzzle["allows"]["coach"], puzzle["about"], puzzle["undo"]["possible"]) == ("puzzle", {}, False)
    assert len(puzzle["view"]["legal"]) > 1


def test_rules_that_the_expert_does_not_know_get_no_coach_and_no_mark(host, monkeypatch):
    monkeypatch.setattr(stages, "_STAGES", stages._STAGES[:-2])
    table = host.call("new_game", rules="glyphs")
    for refuse in (
        lambda: host.act(table, "ask_hint", version=table["version"]),
        lambda: host.act(table, "show_review"),
        lambda: host.act(table, "study_game"),
        lambda: host.call("new_game", rules="glyphs coop", mode="computer"),
        lambda: host.call("new_winnable", rules="glyphs"),
    ):
        with refused("illegal", "do not know these rules"):
            refuse()
    assert (table["has_coach"], host.show(table)["aided"], len(host.games())) == (False, [], 1)


def test_a_review_is_of_its_own_branch_after_everything_was_deleted(host, guest):
    table = host.call("new_game", seed=1)
    guest.call("import_data", file=io.BytesIO(host.call("export_data")))
    branches, counts = [], []
    for player, taps in ((host, 2), (guest, 5)):
        table = player.show(player.games()[0])
        for _ in range(taps):
            table = player.tap(table)
        counts.append(len(review_of(player, player.act(table, "give_up"))["turns"]))
        branches.append(player.call("export_data"))
    guest.call("erase_data")
    for data, turns in zip(branches, counts, strict=True):
        host.call("erase_data")
        host.call("import_data", file=io.BytesIO(data))
        assert len(review_of(host, host.games()[0])["turns"]) == turns
    assert counts[0] != counts[1]
