import asyncio

import pytest

from dreamwalk.app.features import hints
from dreamwalk.coach import hints as coach_hints
from dreamwalk.coach import review
from tests.app.clients import Client, RunningApp


@pytest.fixture
def weighed(monkeypatch):
    """The views that a hint has been worked out for."""
    views, hinting = [], coach_hints.hinting

    def noting(view):
        hint = yield from hinting(view)
        views.append(view)
        return hint

    monkeypatch.setattr(coach_hints, "hinting", noting)
    monkeypatch.setattr(hints, "DELAY_SECONDS", 0)
    return views


def hint(client, table):
    return client.act(table, "ask_hint", version=table["version"])


def test_the_hint_is_ready_when_asked_for_and_only_asking_marks_the_game(running, host, weighed):
    table = host.call("new_game", seed=1)
    unprepared = hint(host, host.call("new_game", seed=1))
    host.watch(table)
    running.until(lambda: len(weighed) == 2)
    assert "coach" not in host.show(table)["aided"]
    assert (hint(host, table), len(weighed)) == (unprepared, 2)
    assert "coach" in host.show(table)["aided"]


def test_a_hint_is_never_for_the_position_before(running, host, weighed):
    table = host.call("new_game", seed=1)
    host.watch(table)
    running.until(lambda: weighed)
    table = host.tap(table)
    assert sorted(option["decision"]["moves"][0] for option in hint(host, table)["options"]) == table["view"]["legal"]


def test_a_game_that_nobody_watches_is_not_pondered(running, host, weighed):
    left, watched = host.call("new_game", seed=1), host.call("new_game", seed=2)
    host.watch(left).close()
    left = host.tap(left)
    host.watch(watched)
    running.until(lambda: watched["view"]["hand"] in [list(view.hand) for view in weighed])
    assert left["view"]["hand"] not in [list(view.hand) for view in weighed]


def test_the_decisions_of_a_watched_game_are_judged_while_the_player_thinks(running, host, weighed, monkeypatch):
    notes, pondering = [], review.pondering
    monkeypatch.setattr(review, "pondering", lambda game, judged: notes.append(judged) or pondering(game, judged))
    table = host.tap(host.call("new_game", seed=1))
    host.watch(table)
    running.until(lambda: notes and notes[-1])
    assert "coach" not in host.show(table)["aided"]


def test_moves_go_on_while_a_hint_waits_for_the_coach_to_arrive(tmp_path):
    arrived = asyncio.Event()
    with RunningApp(tmp_path, before_thinking=arrived.wait) as running:
        host = Client(running)
        table = host.call("new_game", seed=1)
        asking = running.do(asyncio.create_task, host.calling("ask_hint", game=table["id"], version=1))
        running.until(lambda: running.app.matches.get(table["id"]).aided[-1] == "coach")  # Or it would be stale.
        assert (host.tap(table)["version"], asking.done()) == (2, False)
        arrived.set()
        assert running.run(asking)["options"]
