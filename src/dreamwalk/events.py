"""What happened, as one seat saw it."""

from dataclasses import dataclass, field, fields

from dreamwalk.engine.journal import Entry, Place

HIDDEN = "?"
_OWNED_PLACES = (Place.HAND, Place.LABYRINTH, Place.DOORS)


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened. Fields that its `kind` has no use for are `None`."""

    kind: str
    seat: int
    turn: int
    card: str | None = None
    source: str | None = None
    target: str | None = None
    owner: int | None = None
    name: str | None = None
    step: str | None = None
    forced: bool = False
    # Private. Forced moves take no record line, so the count tells of hidden cards: it is never sent to a seat.
    line: int = field(default=0, compare=False, repr=False)

    def to_dict(self) -> dict[str, object]:
        return {each.name: getattr(self, each.name) for each in fields(self) if each.compare}


def event_of(entry: Entry, as_partner: bool) -> Event:
    """`as_partner` is for the waiting seat of a game with hidden hands."""
    masked = as_partner and entry.secret
    name = entry.name or None
    if masked and entry.kind == "move":
        name = f"{entry.name.split()[0]} {HIDDEN}"
    return Event(
        kind=entry.kind,
        seat=entry.seat,
        turn=entry.turn,
        card=None if entry.card is None else HIDDEN if masked else entry.card.name,
        source=entry.source.value if entry.source else None,
        target=entry.target.value if entry.target else None,
        owner=entry.owner if entry.source in _OWNED_PLACES or entry.target in _OWNED_PLACES else None,
        name=name,
        step=entry.step or None,
        forced=entry.forced and not as_partner,  # That a move was forced tells of the cards behind it.
        line=entry.line,
    )
