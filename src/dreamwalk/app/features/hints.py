"""The coach's hints and verdicts in a running game."""

import asyncio
from dataclasses import dataclass
from typing import TYPE_CHECKING

from dreamwalk import View
from dreamwalk.app.core.application import App, Worker
from dreamwalk.app.core.commands import Call, Holding, Moves, command
from dreamwalk.app.core.scheduler import Job, Owner
from dreamwalk.app.match import Match
from dreamwalk.app.match.actions import check_decision, mark_aided
from dreamwalk.app.match.table import uncovered_seat
from dreamwalk.app.payloads import Fields, fields_of
from dreamwalk.bots.stages import check_expert_knows, expert_knows
from dreamwalk.coach.work import Work

if TYPE_CHECKING:
    from dreamwalk.coach.hints import Hint
    from dreamwalk.coach.judging import Verdict

DELAY_SECONDS = 0.1  # A quick run of moves is not worth starting for.


@command()
async def ask_hint(call: Call, game: str, version: int, seat: Holding = None) -> Fields["Hint"]:
    """It marks the game aided, as a verdict does."""
    view = _aided_view(call, game, version, seat)
    match = call.match(game)
    match.kind.note_advice(call.matches, match, None)
    return fields_of(await call.app.worker(Pondering).hint(game, view, call.owner))


@command(thinks=True)
def ask_verdict(call: Call, game: str, version: int, moves: Moves, seat: Holding = None) -> Work[Fields["Verdict"]]:
    """The moves are judged, not played."""
    from dreamwalk.coach.judging import judging

    verdict = yield from judging(_aided_view(call, game, version, seat), moves)
    match = call.match(game)
    match.kind.note_advice(call.matches, match, verdict)
    return fields_of(verdict)


def _aided_view(call: Call, game: str, version: int, holding: int | None) -> View:
    """The asking seat's view, which is all that the coach gets. The mark is on disk before it says a word."""
    match = call.match(game)
    seat = uncovered_seat(match, call.viewer(holding))
    check_expert_knows(match.game.rules)
    check_decision(match, seat, version)
    mark_aided(call.matches, match, "coach")
    return match.game.view(seat)


@dataclass(frozen=True)
class _Prepared:
    view: View
    job: "Job[Hint]"
    task: "asyncio.Task[Hint]"


class Pondering(Worker):
    """Works out the hint and the review so far while a watching player thinks. It tells nothing, so it is no aid."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._tasks: dict[str, tuple[int, asyncio.Task[None]]] = {}
        self._hints: dict[str, _Prepared] = {}

    def on_stored(self, match: Match) -> None:
        if match.id in self._tasks and self._tasks[match.id][0] == match.version:
            return
        self.on_unwatched(match.id)
        if match.seats[match.game.seat].player in self.app.subscriptions.present(match.id) and not match.is_over:
            self._tasks[match.id] = match.version, self.app.background.start(self._ponder(match.id))

    on_shown = on_stored

    def on_unwatched(self, match_id: str) -> None:
        if match_id in self._tasks:
            self._tasks.pop(match_id)[1].cancel()
        if prepared := self._hints.pop(match_id, None):
            prepared.task.cancel()

    async def hint(self, match_id: str, view: View, owner: Owner) -> "Hint":
        await self.app.host.before_thinking()
        from dreamwalk.coach.hints import hinting

        prepared = self._hints.get(match_id)
        if prepared and prepared.view == view:
            prepared.job.owner = owner
            await self.app.background.hurry(prepared.job, prepared.task)
            if not prepared.task.cancelled() and not prepared.task.exception():
                return prepared.task.result()
        return await self.app.background.think(Job(hinting(view), owner))

    async def _ponder(self, match_id: str) -> None:
        await asyncio.sleep(DELAY_SECONDS)
        if not expert_knows(self.app.matches.get(match_id).game.rules):
            return
        await self.app.host.before_thinking()
        from dreamwalk.coach.hints import hinting
        from dreamwalk.coach.review import pondering

        match = self.app.matches.get(match_id)
        view = match.game.view(match.game.seat)
        owner, so_far = Owner(player=match.seats[match.game.seat].player), match.game.copy()
        job = Job(hinting(view), owner, waiters=0)
        self._hints[match_id] = _Prepared(view, job, self.app.background.start(self.app.background.think(job)))
        await asyncio.wait([self._hints[match_id].task])
        await self.app.background.think(Job(pondering(so_far, match.judged), owner, waiters=0))
