"""What happened, whole and unmasked. Only `dreamwalk.events` reads it, and gives each seat its part."""

from enum import Enum

from mypy_extensions import i64

from dreamwalk.engine.cards import Card


class Place(Enum):
    DECK = "deck"
    TOP = "top"
    BOTTOM = "bottom"
    HAND = "hand"
    SHARED = "shared"
    LABYRINTH = "labyrinth"
    DOORS = "doors"
    TOWERS = "towers"
    DRAWN = "drawn"
    LOOKING = "looking"
    DISCARD = "discard"
    LIMBO = "limbo"
    REMOVED = "removed"


class Entry:
    def __init__(self, kind: str, seat: i64, turn: i64, line: i64) -> None:
        self.kind = kind
        self.seat = seat
        self.turn = turn
        self.line = line
        self.owner = seat
        self.card: Card | None = None
        self.source: Place | None = None
        self.target: Place | None = None
        self.name = ""
        self.step = ""
        self.forced = False
        self.secret = False  # With hidden hands, only the active seat sees which card it was.


class Journal:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.line: i64 = 0  # How many record lines have been played.

    def add(self, kind: str, seat: i64) -> Entry:
        turn = self.entries[-1].turn if self.entries else 0
        entry = Entry(kind, seat, turn + 1 if kind == "turn" else turn, self.line)
        self.entries.append(entry)
        return entry
