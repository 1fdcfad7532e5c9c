"""All that the page is told of a match. It is built from one seat's view and events, never from the game."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, Literal, TypedDict

from dreamwalk import Game, View
from dreamwalk.app.match import About, Holder, Match, Mode, Result, result_of
from dreamwalk.app.match.actions import Change, ChangeKind, can_undo
from dreamwalk.app.match.kinds import Allows, Counting
from dreamwalk.app.match.log import Log, events_seen, partners_last_turn
from dreamwalk.app.payloads import Fields
from dreamwalk.bots.stages import expert_knows
from dreamwalk.engine import flow
from dreamwalk.engine.base.taking import Take
from dreamwalk.engine.preview.pauses import purpose_of
from dreamwalk.engine.preview.previewer import GainedDoors
from dreamwalk.engine.preview.table import Facts, table_facts
from dreamwalk.errors import DreamwalkError
from dreamwalk.game import playthrough_of
from dreamwalk.view import state_from_view

SeatKind = Literal["you", "partner", "computer", "open"]
_SEAT_KINDS: dict[Holder, SeatKind] = {Holder.COMPUTER: "computer", Holder.OPEN: "open"}
ChangeMade = TypedDict("ChangeMade", {"kind": ChangeKind, "from": int | None})


class Draw(TypedDict):
    move: str
    name: str  # A card, or what else the move names.
    copies: int


class Chance(TypedDict):
    purpose: str
    from_bottom: bool
    draws: list[Draw]


class Lesson(TypedDict):
    """Where a lesson stands. `step` is `end` just after its last move, and None once the player has played on."""

    name: str
    step: str | None
    sight: str | None
    number: int
    steps: int
    moves: list[str]
    first: str | None  # The looked-at card that this step puts first.
    next: str | None  # The lesson that follows.


class FirstEnding(TypedDict):
    ending: str
    aided: bool


class UndoState(TypedDict):
    possible: bool
    is_end_final: bool
    asked_by: int | None
    outcome: str | None


class Seat(TypedDict):
    name: str
    kind: SeatKind
    present: bool
    left: bool


class Order(TypedDict):
    """A message that tells a player what to do with their real cards."""

    key: str
    values: dict[str, Any]


# Of this phone's latest turn. With `none` the partner has it, or has answered it.
Delivery = Literal["none", "unsent", "shared", "delivered"]


class RematchOffer(TypedDict):
    invitation: str
    same_deal: bool


class Post(TypedDict):
    """How a game between two phones travels."""

    mailbox: str
    by_relay: bool
    delivery: Delivery
    after: str | None  # The game whose rematch this is.
    offer: RematchOffer | None  # The partner's.


class Table(TypedDict):
    """Under a `cover`, the view and the facts may be None."""

    id: str
    version: int
    mode: Mode
    allows: Allows
    about: About
    lesson: Lesson | None
    rules: str
    seat: int
    view: Fields[View] | None
    facts: Facts | None
    chance: Chance | None  # What the player is to name, in a game with no seed.
    change: ChangeMade
    events: Log
    event_count: int
    latest_events_from: int  # Where those of the last gesture begin.
    gestures: int
    position: int
    result: Result
    ending: str | None
    aided: tuple[str, ...]
    has_coach: bool
    gave_up_by: int | None
    counting: Counting
    first_result: FirstEnding | None
    rematch: str | None
    is_rematch: bool
    seed: int | None
    undo: UndoState
    seats: list[Seat]
    cover: int | None  # The seat that the device is to be passed to.
    missed: Log  # The partner's last turn.
    orders: list[Order]  # On paper: what the last gesture asks of the player's hands.
    post: Post | None


@dataclass(frozen=True)
class Viewer:
    player: int
    holding: int | None = None  # On one device: the seat that the page says has it in hand.


def seat_of(match: Match, viewer: Viewer) -> int | None:
    """Whose eyes these are. None while one device lies between two hidden hands."""
    if match.mode is not Mode.DEVICE:
        return match.seats_of(viewer.player)[0]
    if _is_passed_covered(match):
        return viewer.holding
    return viewer.holding if match.is_over and viewer.holding is not None else match.game.seat


def uncovered_seat(match: Match, viewer: Viewer) -> int:
    seat = seat_of(match, viewer)
    if seat is None:
        raise DreamwalkError("app.covered")
    return seat


def _is_passed_covered(match: Match) -> bool:
    return match.mode is Mode.DEVICE and match.keeps_secrets and match.game.step != "draft"


def table_of(match: Match, viewer: Viewer, change: Change, present: Collection[int]) -> Table:
    seat = seat_of(match, viewer)
    table = _frame(match, viewer, seat, change, present)
    if seat is not None:
        _add_sight(table, match.game, seat, match.gestures[-1].doors, may_move=not match.gave_up)
        table.update({"events": _events(match, seat, change), "missed": partners_last_turn(match, seat)})
    match.kind.add_to_table(match, table)
    return table


def past_table(match: Match, viewer: Viewer, position: int, present: Collection[int]) -> Table:
    match.check_position(position)
    seat = uncovered_seat(match, viewer)
    if match.mode is Mode.DEVICE and not match.keeps_secrets:
        seat = match.gestures[position].seat
    table = _frame(match, viewer, seat, Change(), present)
    _add_sight(table, match.game_after(position), seat, match.gestures[position].doors, may_move=False)
    table.update({"position": position, "events": events_seen(match, seat, position, position + 1), "cover": None})
    table["event_count"] = match.gestures[position].events_end
    if position < len(match.gestures) - 1:
        table.update({"result": None, "ending": None})
    return table


def _add_sight(table: Table, game: Game, seat: int, doors: GainedDoors, *, may_move: bool) -> None:
    chance = chance_of(game) if may_move else None
    view = game.view(seat) if may_move and not chance else replace(game.view(seat), legal=())
    table.update({"view": Fields(view.to_dict()), "facts": facts_of(view, doors), "chance": chance})


def _events(match: Match, seat: int, change: Change) -> Log:
    if change.kind in ("deal", "move"):
        return events_seen(match, seat, len(match.gestures) - change.gestures)
    return change.undone[seat] if change.undone else []


def _frame(match: Match, viewer: Viewer, seat: int | None, change: Change, present: Collection[int]) -> Table:
    ending, active, outcome = match.ending, match.game.seat, match.undo_outcome
    return {
        "id": match.id,
        "version": match.version,
        "mode": match.mode,
        "allows": match.kind.allows(match.game.rules, match.is_over),
        "about": match.about,
        "lesson": None,
        "rules": match.game.rules,
        "seat": active if seat is None else seat,
        "view": None,
        "facts": None,
        "chance": None,
        "change": {"kind": change.kind, "from": change.before},
        "events": [],
        "event_count": match.gestures[-1].events_end,
        "latest_events_from": match.gestures[max(len(match.gestures) - 2, 0)].events_end,
        "gestures": len(match.gestures) - 1,
        "position": len(match.gestures) - 1,
        "result": result_of(ending),
        "ending": ending,
        "aided": match.aided,
        "has_coach": expert_knows(match.game.rules),
        "gave_up_by": match.gave_up_by,
        "counting": match.kind.counting(match.first_result is not None),
        "first_result": {"ending": first.ending, "aided": first.aided} if (first := match.first_result) else None,
        "rematch": match.rematch,
        "is_rematch": match.rematch_of is not None,
        "seed": match.shareable_seed if match.is_over else None,
        "undo": {
            "possible": can_undo(match),
            "is_end_final": match.has_final_end,
            "asked_by": match.undo_asked_by,
            "outcome": outcome.name if outcome and outcome.for_seat == seat else None,
        },
        "seats": [_seat_as_shown(match, viewer, number, present) for number in range(len(match.seats))],
        "cover": active if _is_passed_covered(match) and seat != active else None,
        "missed": [],
        "orders": [],
        "post": None,
    }


def _seat_as_shown(match: Match, viewer: Viewer, number: int, present: Collection[int]) -> Seat:
    seat = match.seats[number]
    is_you = seat.player == viewer.player
    return {
        "name": seat.name,
        "kind": "you" if is_you else _SEAT_KINDS.get(seat.holder, "partner"),
        "present": is_you or seat.holder in (Holder.COMPUTER, Holder.PHONE) or seat.player in present,
        "left": seat.holder is Holder.LEFT,
    }


def chance_of(game: Game) -> Chance | None:
    """None unless a game with no seed waits at a chance step."""
    state = playthrough_of(game).state
    if not flow.is_at_chance(state):
        return None
    step = flow.chance_step(state)
    return {
        "purpose": purpose_of(step),
        "from_bottom": isinstance(step, Take) and step.from_bottom,
        "draws": [
            {"move": action.text, "name": action.name or action.card.name, "copies": int(step.copies(state, action))}
            for action in step.actions(state)
        ],
    }


def facts_of(view: View, doors: GainedDoors) -> Facts:
    """They come of the view alone, so they tell no secret."""
    return table_facts(state_from_view(view), view.extra["viewer"], bool(view.legal), doors)
