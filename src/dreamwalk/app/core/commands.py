"""The table of commands, and one call of a command.

A command is a function of a `Call` and of the caller's arguments, which are checked against its annotations. A plain
function or a coroutine waits for its caller's turn, and a generator is `Work`.
"""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypedDict, TypeVar

from dreamwalk.app.core.host import Caller, Cost
from dreamwalk.app.core.scheduler import Owner
from dreamwalk.app.match import Match
from dreamwalk.app.match.actions import Change, Kept
from dreamwalk.app.match.table import Table, Viewer, table_of
from dreamwalk.app.store.players import Player
from dreamwalk.errors import DreamwalkError
from dreamwalk.text.shapes import BadShape, Check, fields_checker, sized

if TYPE_CHECKING:
    from dreamwalk.app.core.application import App

_MEGABYTE = 10**6
_NOT_A = {
    int: "app.field-not-integer",
    int | None: "app.field-not-integer",
    str: "app.field-not-text",
    str | None: "app.field-not-text",
}
Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class Command:
    function: Callable[..., Any]
    cost: Cost | None
    is_immediate: bool  # Short and urgent, so it waits for nobody's turn.
    is_open: bool  # To a caller who is not yet a player.
    thinks: bool  # It needs NumPy, which the host is asked for first. So it imports the coach only when it runs.
    most_bytes: int  # Of the argument `file`, if it takes one.


COMMANDS: dict[str, Command] = {}  # The page's.
PROGRAM_COMMANDS: dict[str, Command] = {}


def command(
    *,
    cost: Cost | None = None,
    is_immediate: bool = False,
    is_open: bool = False,
    thinks: bool = False,
    most_bytes: int = 0,
    table: dict[str, Command] = COMMANDS,
) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        assert function.__name__ not in table
        table[function.__name__] = Command(function, cost, is_immediate, is_open, thinks, most_bytes)
        return function

    return register


@cache
def parameters_of(function: Callable[..., object]) -> dict[str, inspect.Parameter]:
    """All but the first, which is not the caller's to give."""
    return dict(list(inspect.signature(function).parameters.items())[1:])


@cache
def _checker_for(function: Callable[..., object]) -> Check:
    parameters = parameters_of(function).values()
    required = {each.name for each in parameters if each.default is each.empty}
    return fields_checker({each.name: each.annotation for each in parameters}, required)


def checked_arguments(function: Callable[..., object], arguments: Any) -> Mapping[str, Any]:
    try:
        _checker_for(function)(arguments)
    except BadShape as bad:
        if not bad.path:
            raise DreamwalkError("app.not-an-object") from None
        name, key = str(bad.path[0]), f"app.field-{bad.problem}"
        if bad.problem == "wrong":
            key = _NOT_A.get(parameters_of(function)[name].annotation, key)
        raise DreamwalkError(key, field=ascii(name)[:40]) from None
    return dict(arguments)


def check_size(size: int, most: int) -> None:
    if size > most:
        if most % _MEGABYTE:
            raise DreamwalkError("app.too-large", most=most)
        raise DreamwalkError("app.file-too-large", most=most // _MEGABYTE)


Holding = Literal[0, 1] | None  # On one device: the seat that has it in hand.
Moves = Annotated[list[str], sized(1, 32)]


class Added(TypedDict):
    id: str


class Call:
    """Who makes it, and what most commands do for them."""

    def __init__(self, app: "App", caller: Caller, visitor: Player | None) -> None:
        self.app = app
        self.database = app.database
        self.matches = app.matches
        self.caller = caller
        self.visitor = visitor
        self.owner = Owner(caller.network, visitor.id if visitor else None)

    @property
    def player(self) -> Player:
        assert self.visitor is not None, "Only an open command is called without a player."
        return self.visitor

    def match(self, game: str) -> Match:
        """It is good only until the next `await` or `yield`."""
        return self.app.match(game, self.player.id)

    def own_seat(self, match: Match) -> int:
        """The first, where the player holds both."""
        return match.seats_of(self.player.id)[0]

    def viewer(self, seat: int | None) -> Viewer:
        return Viewer(self.player.id, seat)

    def show(self, match: Match, change: Change, seat: int | None = None) -> Table:
        self.app.note_shown(match)
        return table_of(match, self.viewer(seat), change, self.app.subscriptions.present(match.id))

    def announce(self, match: Match, change: Change) -> None:
        """Tell everyone who watches, but for the calling tab."""
        self.app.subscriptions.publish(match, change, self.caller.tab, self.player.id)

    def announce_deleted(self, game: str, kept: Kept) -> None:
        if kept:
            self.announce(*kept)
        else:
            self.app.subscriptions.dismiss(game)

    def changed(self, match: Match, change: Change, seat: int | None = None) -> Table:
        self.announce(match, change)
        return self.show(match, change, seat)
