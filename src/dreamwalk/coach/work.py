"""Long work in short steps, so that its caller can do other things between them."""

from collections.abc import Generator
from typing import TypeVar

Done = TypeVar("Done")
Work = Generator[float, None, Done]  # Each step yields the share that is done.


def finish(work: Work[Done]) -> Done:
    while True:
        try:
            next(work)
        except StopIteration as stop:
            done: Done = stop.value
            return done


def at_share(share: float, part: Work[Done]) -> Work[Done]:
    """A small part of a larger work, whose steps all report the larger one's share."""
    while True:
        try:
            next(part)
        except StopIteration as stop:
            done: Done = stop.value
            return done
        yield share
