"""Events as the page gets them."""

from typing import NotRequired, TypedDict, cast

from dreamwalk import Event
from dreamwalk.app.match import Gesture, Match, Mode
from dreamwalk.app.payloads import Fields
from dreamwalk.text.sentences import Said, said_of, to_its_player


class GameEvent(TypedDict):
    """An `Event` less the fields that are None, and what the page needs to tell it."""

    kind: str
    seat: int
    turn: int
    card: NotRequired[str]
    source: NotRequired[str]
    target: NotRequired[str]
    owner: NotRequired[int]
    name: NotRequired[str]
    step: NotRequired[str]
    forced: NotRequired[bool]
    auto: NotRequired[bool]  # The move was made for the seat.
    said: NotRequired[Fields[Said]]


Log = list[GameEvent]


def events_seen(match: Match, seat: int, first: int, stop: int | None = None) -> Log:
    """What this seat saw of the gestures from `first` up to `stop`."""
    offset = match.gestures[first - 1].events_end if first else 0
    events = match.game.events(seat, offset)
    log: Log = []
    for gesture in match.gestures[first:stop]:
        seen = events[len(log) : gesture.events_end - offset]
        log += [_fields(match, seat, gesture, event, said) for event, said in zip(seen, said_of(seen), strict=True)]
    return log


def partners_last_turn(match: Match, seat: int) -> Log:
    if len(match.seats) == 1:
        return []
    stop = len(match.gestures)
    while stop > 1 and match.gestures[stop - 1].seat == seat:
        stop -= 1
    first = stop
    while first > 1 and match.gestures[first - 1].seat != seat:
        first -= 1
    return events_seen(match, seat, first, stop) if first < stop else []


def _fields(match: Match, seat: int, gesture: Gesture, event: Event, said: Said | None) -> GameEvent:
    fields = cast(GameEvent, {name: value for name, value in event.to_dict().items() if value is not None})
    is_known_choice = event.kind == "move" and not event.forced and (event.seat == seat or not match.hides_hands)
    if is_known_choice and event.line > gesture.auto_from:
        fields["auto"] = True
    if said:
        # One device has two players to speak to, and the expert's game none.
        is_own = event.seat == seat and match.mode is not Mode.DEVICE and match.kind.coach != "expert"
        fields["said"] = Fields(vars(to_its_player(said) if is_own else said))
    return fields
