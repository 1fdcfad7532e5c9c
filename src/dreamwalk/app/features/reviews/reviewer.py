"""Reviews finished games: at once for whoever asks, and in lulls for the statistics and for practice."""

import asyncio
from collections import OrderedDict
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from dreamwalk.app.core.application import App, Worker
from dreamwalk.app.core.scheduler import Job, Owner
from dreamwalk.app.features.reviews import summaries
from dreamwalk.app.match import Holder, Match
from dreamwalk.bots.stages import expert_knows
from dreamwalk.coach.work import Work
from dreamwalk.errors import DreamwalkError
from dreamwalk.game import playthrough_of

if TYPE_CHECKING:
    from dreamwalk.coach.review import Review

REVIEWS_IN_MEMORY = 32
_PATIENCE_SECONDS = 0.4  # Of a request for a review, before it answers with the progress.


class Reviewer(Worker):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._reviews: OrderedDict[tuple[object, ...], tuple[Job[Review], asyncio.Task[Review]]] = OrderedDict()
        self._catching_up: set[int] = set()

    async def review(self, match: Match, owner: Owner) -> "Review | float":
        """The review of a finished game, or the share of it that is done so far."""
        job, task = self._start(match)
        job.owner = owner
        await self.app.background.hurry(job, task, _PATIENCE_SECONDS)
        return task.result() if task.done() else job.progress

    def on_stored(self, match: Match) -> None:
        """Sees that a game which has just ended gets its summary. What is missed here, `catch_up` finds."""
        with suppress(DreamwalkError):
            if self._is_owed(match):
                self._start(match)

    def catch_up(self, player: int) -> None:
        """Queues the player's finished games that have no summary, as after a restart or a restored archive."""
        if player not in self._catching_up:
            self._catching_up.add(player)
            self.app.background.start(self._catch_up(player))

    def _is_owed(self, match: Match) -> bool:
        is_judged = match.is_over and expert_knows(match.game.rules)
        return is_judged and bool(summaries.players_owed(self.app.database, match))

    async def _catch_up(self, player: int) -> None:
        try:
            search = Job(summaries.finding_owed(self.app.database, player), Owner(player=player), waiters=0)
            for match_id in await self.app.background.scheduler.run(search):
                with suppress(DreamwalkError):
                    if self._is_owed(match := self.app.matches.get(match_id)):
                        key, review = _key_of(match), await self._start(match)[1]
                        if _key_of(match := self.app.matches.get(match_id)) == key:
                            summaries.keep(self.app.matches, match, review)  # It may have come from memory.
                await asyncio.sleep(0)
        finally:
            self._catching_up.remove(player)

    def _start(self, match: Match) -> "tuple[Job[Review], asyncio.Task[Review]]":
        key = _key_of(match)
        if key not in self._reviews:
            frozen = replace(match, game=match.game.copy(), seats=match.seats.copy(), gestures=match.gestures.copy())
            job = Job(_reviewing(frozen), Owner(player=match.seats[0].player), waiters=0)
            self._reviews[key] = job, self.app.background.start(self._review(frozen, job))
            if len(self._reviews) > REVIEWS_IN_MEMORY:
                self._reviews.popitem(last=False)
        self._reviews.move_to_end(key)
        return self._reviews[key]

    async def _review(self, match: Match, job: "Job[Review]") -> "Review":
        try:
            review = await self.app.background.think(job)
        except DreamwalkError:
            self._reviews.pop(_key_of(match), None)  # The cause may pass, as a failed download does.
            raise
        with suppress(DreamwalkError):  # A full disk must not hide the review.
            summaries.keep(self.app.matches, match, review)
        return review


def _key_of(match: Match) -> tuple[object, ...]:
    """Not the version: an import may bring another branch of a deleted game, with the same id and version."""
    return match.id, match.played, *playthrough_of(match.game).lines()


def _reviewing(match: Match) -> Work["Review"]:
    from dreamwalk.coach.review import reviewing  # It brings NumPy.

    computers = [number for number, seat in enumerate(match.seats) if seat.holder is Holder.COMPUTER]
    return (yield from reviewing(match.game, match.automatic_lines(), computers, match.judged))
