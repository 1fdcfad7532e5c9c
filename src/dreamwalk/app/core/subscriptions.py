"""Who is watching which match, and telling them of changes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypedDict

from dreamwalk.app.core.host import Caller
from dreamwalk.app.match import Match
from dreamwalk.app.match.actions import Change
from dreamwalk.app.match.table import Table, Viewer, table_of
from dreamwalk.app.payloads import Explanation, explain
from dreamwalk.errors import DreamwalkError


class Update(TypedDict):
    type: Literal["table"]
    table: Table


class Dismissal(Explanation):
    """The last message: the game is gone, or no longer this player's."""

    type: Literal["error"]


Listener = Callable[[Update | Dismissal], None]


@dataclass(frozen=True, eq=False)
class Watcher:
    player: int
    caller: Caller
    listener: Listener


class Subscriptions:
    def __init__(self) -> None:
        self._watchers: dict[str, list[Watcher]] = {}

    def present(self, match_id: str) -> set[int]:
        return {watcher.player for watcher in self._watchers.get(match_id, ())}

    def join(self, match: Match, watcher: Watcher) -> None:
        has_arrived = watcher.player not in self.present(match.id)
        self._watchers.setdefault(match.id, []).append(watcher)
        for each in self._watchers[match.id].copy() if has_arrived else [watcher]:
            self._show(match, each, Change())

    def leave(self, match_id: str, watcher: Watcher) -> bool:
        """Whether the others should hear that this player has gone."""
        if remaining := [each for each in self._watchers.pop(match_id, ()) if each is not watcher]:
            self._watchers[match_id] = remaining
        return bool(remaining) and watcher.player not in self.present(match_id)

    def publish(self, match: Match, change: Change, from_tab: str = "", from_player: int | None = None) -> None:
        """The tab that made the change has it in its answer."""
        for watcher in self._watchers.get(match.id, ()):
            if not from_tab or (watcher.caller.tab, watcher.player) != (from_tab, from_player):
                self._show(match, watcher, change)

    def dismiss(self, match_id: str) -> None:
        for watcher in self._watchers.get(match_id, ()):
            self._dismiss(match_id, watcher)

    def _show(self, match: Match, watcher: Watcher, change: Change) -> None:
        if match.seats_of(watcher.player):
            shot = table_of(match, Viewer(watcher.player), change, self.present(match.id))
            watcher.listener({"type": "table", "table": shot})
        else:
            self._dismiss(match.id, watcher)

    def _dismiss(self, match_id: str, watcher: Watcher) -> None:
        self.leave(match_id, watcher)
        watcher.listener({"type": "error", **explain(DreamwalkError("app.no-game"), watcher.caller.lang)})
