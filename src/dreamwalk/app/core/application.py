"""The application, as a host sees it."""

import asyncio
import inspect
import io
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar, cast

from dreamwalk.app.core.commands import COMMANDS, PROGRAM_COMMANDS, Call, check_size, checked_arguments
from dreamwalk.app.core.host import Caller, Host
from dreamwalk.app.core.repeats import dealing_once
from dreamwalk.app.core.scheduler import Background, Job, Scheduler, in_one_step
from dreamwalk.app.core.subscriptions import Listener, Subscriptions, Watcher
from dreamwalk.app.match import Match
from dreamwalk.app.match.actions import Change
from dreamwalk.app.store.database import Database
from dreamwalk.app.store.matches import Matches
from dreamwalk.app.store.players import Player, Players
from dreamwalk.errors import DreamwalkError, quotable


class Worker:
    """A feature's work outside any call. The application makes one of each subclass, and tells it of matches."""

    def __init__(self, app: "App") -> None:
        self.app = app

    def on_stored(self, match: Match) -> None:
        pass

    def on_shown(self, match: Match) -> None:
        pass

    def on_unwatched(self, match_id: str) -> None:
        """Its last watcher has gone."""


SomeWorker = TypeVar("SomeWorker", bound=Worker)


class App:
    """One event loop orders every change, so no lock is needed."""

    def __init__(self, database: Database, host: Host) -> None:
        self.host = host
        self.database = database
        self.players = Players(database)
        self.matches = Matches(database)
        self.subscriptions = Subscriptions()
        self.scheduler = Scheduler(host.is_storing)
        self.background = Background(self.scheduler, host.before_thinking)
        self._workers = {worker: worker(self) for worker in Worker.__subclasses__()}
        self.matches.on_stored, self.matches.on_altered = self._note_stored, self._note_altered

    async def call(self, caller: Caller, name: str, arguments: object) -> object:
        """Gives JSON's kinds of value, or a file's bytes. Cancel it, and what is left of the work is dropped."""
        commands = PROGRAM_COMMANDS if caller.is_program else COMMANDS
        if name not in commands:
            raise DreamwalkError("app.no-command", name=quotable(name))
        command = commands[name]
        call = Call(self, caller, self.find_player(caller) if command.is_open else self.player(caller))
        run = partial(command.function, call, **checked_arguments(command.function, arguments))
        if file := run.keywords.get("file"):
            check_size(file.seek(0, io.SEEK_END), command.most_bytes)
            file.seek(0)
        if command.cost:
            self.host.spend(caller, command.cost)
        if command.cost == "game" and call.visitor:
            self.players.check_room(call.player)
        if command.is_immediate:
            return run()
        if command.thinks:
            await self.host.before_thinking()
        if inspect.iscoroutinefunction(command.function):
            await self.scheduler.wait_for_turn(call.owner)
            return await run()
        work = run() if inspect.isgeneratorfunction(command.function) else in_one_step(run)
        if command.cost == "game" and caller.request:
            work = dealing_once(call, work)
        return await self.scheduler.run(Job(work, call.owner))

    def watch(self, caller: Caller, game: str, listener: Listener) -> Callable[[], None]:
        """The listener hears the game as it stands, and then each change. Gives the way to stop."""
        watcher = Watcher(self.player(caller).id, caller, listener)
        match = self.match(game, watcher.player)
        self.subscriptions.join(match, watcher)
        self.note_shown(match)
        return partial(self._unwatch, game, watcher)

    def close(self) -> None:
        self.background.stop()

    def worker(self, kind: type[SomeWorker]) -> SomeWorker:
        return cast(SomeWorker, self._workers[kind])

    def find_player(self, caller: Caller) -> Player | None:
        return self.players.owner() if caller.is_owner else self.players.with_key(caller.key)

    def player(self, caller: Caller) -> Player:
        if (player := self.find_player(caller)) is None:
            raise DreamwalkError("app.unknown-player")
        return player

    def match(self, match_id: str, player: int) -> Match:
        return self.matches.get(match_id, lambda seat: seat.player == player)

    def note_shown(self, match: Match) -> None:
        for worker in self._workers.values():
            worker.on_shown(match)

    def _note_stored(self, match: Match) -> None:
        self.scheduler.note_move()
        for worker in self._workers.values():
            worker.on_stored(match)

    def _note_altered(self, match_id: str) -> None:
        if self.subscriptions.present(match_id):  # Once the transaction has ended, in whichever way.
            asyncio.get_running_loop().call_soon(self._show_again, match_id)

    def _show_again(self, match_id: str) -> None:
        try:
            match = self.matches.get(match_id)
        except DreamwalkError:
            self.subscriptions.dismiss(match_id)
        else:
            self.subscriptions.publish(match, Change())
            self.note_shown(match)

    def _unwatch(self, game: str, watcher: Watcher) -> None:
        if self.subscriptions.leave(game, watcher):
            with suppress(DreamwalkError):
                self.subscriptions.publish(self.matches.get(game), Change())
        if not self.subscriptions.present(game):
            for worker in self._workers.values():
                worker.on_unwatched(game)
