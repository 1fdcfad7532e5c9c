"""Runs the computer partner, at a pace that one can follow."""

import asyncio
import time

from dreamwalk import Game, bots
from dreamwalk.app.core.application import App, Worker
from dreamwalk.app.core.scheduler import Job, Owner
from dreamwalk.app.match import Match, actions
from dreamwalk.app.match.gestures import goes_on
from dreamwalk.coach.work import Work
from dreamwalk.errors import DreamwalkError

RETRY_SECONDS = 2.0


class Partner(Worker):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._playing: set[str] = set()

    def on_shown(self, match: Match) -> None:
        """This is also how a turn carries on after a restart."""
        if match.awaits_computer and match.id not in self._playing:
            self._playing.add(match.id)
            self.app.background.start(self._play_turn(match.id))

    async def _play_turn(self, match_id: str) -> None:
        try:
            while await self._try_gesture(match_id):
                pass
        finally:
            self._playing.remove(match_id)

    async def _try_gesture(self, match_id: str) -> bool:
        """Whether to go on."""
        try:
            match = self.app.matches.get(match_id)
            if not match.awaits_computer:
                return False
            version, due = match.version, time.monotonic() + self.app.host.partner_pace
            work = choosing(match.game.copy(), self.app.host.partner_bot)
            moves = await self.app.background.think(Job(work, Owner(player=match.seats[1 - match.game.seat].player)))
            await asyncio.sleep(max(0, due - time.monotonic()))
            match = self.app.matches.get(match_id)
            if match.version == version:  # Or else an undo came first.
                self.app.subscriptions.publish(
                    match, actions.move(self.app.matches, match, match.game.seat, version, moves)
                )
        except DreamwalkError as error:
            if error.key == "app.no-game" or not self.app.subscriptions.present(match_id):
                return False
            await asyncio.sleep(RETRY_SECONDS)
        return True


def choosing(game: Game, bot_name: str) -> Work[list[str]]:
    """Its next gesture, found on a copy of the game. A look is one gesture, so its length tells of no card."""
    from dreamwalk.coach import exercises  # It brings NumPy.

    seat = game.seat
    # The turn seeds the bot, so a move made again after undo gets the same reply.
    bot = bots.load(bot_name, seed=game.view(seat).extra["turn"])
    moves: list[str] = []
    while True:
        step = game.step
        view = game.view(seat)
        moves.append(str((yield from exercises.choosing(view)) if bot_name == "expert" else bot.choose(view)))
        game.play(moves[-1])
        if game.result or game.seat != seat or not goes_on(step, game.step):
            return moves
        yield 0.0
