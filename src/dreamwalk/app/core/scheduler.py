"""Long work, done in short steps between everything else. Callers take turns, so none holds up another.

Work may be closed at any step, and holds no transaction across one.
"""

import asyncio
import logging
import math
import time
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, Generic, NamedTuple, TypeVar

from dreamwalk.coach.work import Done, Work
from dreamwalk.errors import DreamwalkError

Item = TypeVar("Item")
STEP_SECONDS = TURN_SECONDS = 0.005
LULL_SECONDS = 0.02  # Work that nobody waits for goes on only when no move has come for this long.
_PAUSE_SECONDS = 0.001  # A request takes several rounds of the event loop, and `sleep(0)` would give it only one.


class Owner(NamedTuple):
    """Turns go round the networks, and within a network round its players."""

    network: str = ""
    player: int | None = None


@dataclass(eq=False)
class Job(Generic[Done]):
    work: Work[Done]
    owner: Owner
    waiters: int = 1
    progress: float = 0.0
    is_last_of_round: bool = False  # The event loop runs before any other job does.
    outcome: asyncio.Future[Done] = field(default_factory=asyncio.Future)


def in_one_step(function: Callable[[], Done]) -> Work[Done]:
    yield from ()
    return function()


def in_steps(items: Iterable[Item]) -> Iterator[Iterator[Item]]:
    """Batches that each end once their caller has spent a step's time on them."""
    rest = iter(items)
    for first in rest:
        yield _until(time.monotonic() + STEP_SECONDS, chain([first], rest))


def _until(deadline: float, items: Iterator[Item]) -> Iterator[Item]:
    for item in items:
        yield item
        if time.monotonic() >= deadline:
            return


class Scheduler:
    def __init__(self, must_wait: Callable[[], bool] = lambda: False) -> None:
        self._must_wait = must_wait
        self._jobs: list[Job[Any]] = []
        self._awaited_from = self._unawaited_from = 0.0
        self._giving_way: dict[Owner, float] = {}  # After a turn, for as long as it took. A step may overrun.
        self._timer: asyncio.Handle | None = None
        self._timer_due = math.inf

    async def run(self, job: Job[Done]) -> Done:
        """Cancel this, and the work is dropped."""
        self._jobs.append(job)
        self.plan()
        try:
            return await job.outcome
        finally:
            self._jobs.remove(job)
            job.work.close()

    async def wait_for_turn(self, owner: Owner) -> None:
        """For a coroutine, whose turn lasts until its next `await`."""
        await self.run(Job(in_one_step(lambda: None), owner, is_last_of_round=True))

    def note_move(self) -> None:
        self._unawaited_from = max(self._unawaited_from, time.monotonic() + LULL_SECONDS)

    def plan(self) -> None:
        """Call when a job has gained a waiter."""
        if (job := self._next()) and (due := self._due(job)) < self._timer_due:
            if self._timer:
                self._timer.cancel()
            self._timer = asyncio.get_running_loop().call_later(max(0, due - time.monotonic()), self._take_turns)
            self._timer_due = due

    def _next(self) -> Job[Any] | None:
        waiting = (job for job in self._jobs if not job.outcome.done())
        return max(waiting, key=lambda job: (job.waiters > 0, job.owner not in self._giving_way), default=None)

    def _due(self, job: Job[Any]) -> float:
        return self._awaited_from if job.waiters else self._unawaited_from

    def _take_turns(self) -> None:
        self._timer, self._timer_due, began = None, math.inf, time.monotonic()
        self._giving_way = {owner: until for owner, until in self._giving_way.items() if until > began}
        if self._must_wait():
            self._awaited_from = self._unawaited_from = began + TURN_SECONDS
            self.plan()
            return
        while (job := self._next()) and self._due(job) <= time.monotonic():
            _advance(job, began + TURN_SECONDS)
            self._send_to_back(job)
            if (now := time.monotonic()) >= began + TURN_SECONDS or job.is_last_of_round:
                self._awaited_from = now + _PAUSE_SECONDS
                # Work that nobody waits for gets half of the time at most.
                self._unawaited_from = self._giving_way[job.owner] = now + (now - began)
                break
        self.plan()

    def _send_to_back(self, job: Job[Any]) -> None:
        network = job.owner.network
        self._jobs.sort(key=lambda each: (each.owner.network == network, each.owner == job.owner, each is job))


def _advance(job: Job[Done], until: float) -> None:
    try:
        job.progress = next(job.work)
        while time.monotonic() < until:
            job.progress = next(job.work)
    except StopIteration as stop:
        job.outcome.set_result(stop.value)
    except Exception as error:
        job.outcome.set_exception(error)


class Background:
    """Thinking that goes on outside any call."""

    def __init__(self, scheduler: Scheduler, before_thinking: Callable[[], Awaitable[None]]) -> None:
        self.scheduler = scheduler
        self._before_thinking = before_thinking
        self._tasks: set[asyncio.Task[Any]] = set()

    async def think(self, job: Job[Done]) -> Done:
        """For work that needs NumPy."""
        await self._before_thinking()
        return await self.scheduler.run(job)

    def start(self, coroutine: Coroutine[None, None, Done]) -> asyncio.Task[Done]:
        task = asyncio.ensure_future(coroutine)
        self._tasks.add(task)
        task.add_done_callback(self._forget)
        return task

    async def hurry(self, job: Job[Done], task: asyncio.Task[Done], seconds: float | None = None) -> None:
        """Wait for the task that runs this job. If the waiter leaves, it goes on at its old pace."""
        job.waiters += 1
        self.scheduler.plan()
        try:
            await asyncio.wait([task], timeout=seconds)
        finally:
            job.waiters -= 1

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        # Our own errors have causes such as a deleted game, and whoever asks for the result is told them.
        if error and not isinstance(error, DreamwalkError):
            logging.getLogger(__name__).error("Work in the background failed.", exc_info=error)
