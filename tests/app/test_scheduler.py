import asyncio
from types import SimpleNamespace

import pytest

from dreamwalk.app.core import scheduler
from dreamwalk.app.core.scheduler import Job, Owner, Scheduler


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """It stands still unless a test moves it, and a turn is one step."""
    now = [0.0]
    monkeypatch.setattr(scheduler, "time", SimpleNamespace(monotonic=lambda: now[0]))
    monkeypatch.setattr(scheduler, "TURN_SECONDS", 0)
    monkeypatch.setattr(scheduler, "_PAUSE_SECONDS", 0)
    return now


def steps(log, name, count):
    try:
        for _ in range(count):
            log.append(name)
            yield 0.0
        return name
    except GeneratorExit:
        log.append(f"{name} dropped")
        raise


def order_of(*jobs):
    """Each job is its name, its steps, its owner and its waiters."""

    async def run():
        shared = Scheduler()
        return await asyncio.gather(*(shared.run(Job(steps(log, name, count), *rest)) for name, count, *rest in jobs))

    log = []
    assert asyncio.run(run()) == [name for name, *_ in jobs]
    return "".join(log)


def test_many_jobs_of_one_player_get_one_turn_between_them():
    assert order_of(*[("a", 1, Owner("", 1))] * 5, ("b", 2, Owner("", 2))) == "ababaaa"


def test_many_players_of_one_network_get_one_turn_between_them():
    assert order_of(*(("a", 1, Owner("far", n)) for n in range(5)), ("b", 2, Owner("near", 9))) == "ababaaa"


def test_a_players_short_job_does_not_wait_for_their_long_one():
    assert order_of(("a", 4, Owner()), ("b", 1, Owner())) == "abaaa"


def test_work_that_nobody_waits_for_comes_last():
    assert order_of(("a", 2, Owner("", 1), 0), ("b", 3, Owner("", 2))) == "bbbaa"


def test_no_work_is_done_while_the_host_is_storing():
    def is_storing():
        log.append("?")
        return log.count("?") < 3

    async def run():
        await Scheduler(is_storing).run(Job(steps(log, "a", 1), Owner()))

    log = []
    asyncio.run(run())
    assert log[:4] == ["?", "?", "?", "a"]


def test_work_is_dropped_when_its_caller_leaves_and_a_failure_reaches_only_its_own():
    def failing():
        yield 0.0
        raise KeyError

    async def run():
        shared = Scheduler()
        endless = asyncio.create_task(shared.run(Job(steps(log, "a", 10**9), Owner())))
        with pytest.raises(KeyError):
            await shared.run(Job(failing(), Owner()))
        endless.cancel()
        await asyncio.wait([endless])
        await shared.run(Job(steps(log, "b", 2), Owner()))

    log = []
    asyncio.run(run())
    assert log[-3:] == ["a dropped", "b", "b"]


def test_after_a_long_step_the_others_get_as_much_time(clock):
    def slow():
        for _ in range(2):
            log.append("a")
            clock[0] += 10
            yield 0.0

    def quick():
        for _ in range(3):
            log.append("b")
            yield 0.0

    async def run():
        shared = Scheduler()
        await asyncio.gather(shared.run(Job(slow(), Owner("", 1))), shared.run(Job(quick(), Owner("", 2))))

    log = []
    asyncio.run(run())
    assert "".join(log) == "abbba"
