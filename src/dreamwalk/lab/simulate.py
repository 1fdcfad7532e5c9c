"""Playing many games, on one core or several. The totals depend on the seed alone."""

import multiprocessing
import signal
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor

from threadpoolctl import threadpool_limits

from dreamwalk import bots
from dreamwalk.engine import is_compiled
from dreamwalk.lab.blocks import Block, play_block
from dreamwalk.lab.tally import Tally
from dreamwalk.rules import check_seed, parse_rules

# About a fifth of a second of compiled play each: long enough to hide the overhead, short enough to share out.
_BLOCK_GAMES = {"random": 10_000, "greedy": 50, "expert": 125, "master": 4}


def simulate(rules: str, bot: str, games: int, seed: int, jobs: int = 1) -> Iterator[Tally]:
    """The totals so far, after each block of games."""
    rules, seed = str(parse_rules(rules)), check_seed(seed)
    bots.load(bot)
    size = _BLOCK_GAMES[bot] if is_compiled() else min(_BLOCK_GAMES[bot], 200)
    blocks = (Block(rules, bot, seed, range(first, min(first + size, games))) for first in range(0, games, size))
    total = Tally()
    for tally in _in_processes(blocks, jobs) if jobs > 1 else _here(blocks):
        total.add(tally)
        yield total


def _here(blocks: Iterable[Block]) -> Iterator[Tally]:
    with threadpool_limits(1):  # A job is one core: NumPy's own threads only get in each other's way.
        yield from map(play_block, blocks)


def _prepare_worker() -> None:
    import numpy  # noqa: F401  # Only a library that is loaded can be limited.

    threadpool_limits(1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer.


def _in_processes(blocks: Iterable[Block], jobs: int) -> Iterator[Tally]:
    with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _prepare_worker) as pool:
        yield from _in_order(pool, blocks, ahead=3 * jobs)


def _in_order(executor: Executor, blocks: Iterable[Block], ahead: int) -> Iterator[Tally]:
    """Like `executor.map`, but it submits only a few blocks ahead, so memory does not grow with the run."""
    waiting: deque[Future[Tally]] = deque()
    try:
        for block in blocks:
            waiting.append(executor.submit(play_block, block))
            if len(waiting) > ahead:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()
