"""What happened, whole and unmasked. `dreamwalk.events` gives each seat its part."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from dreamwalk.engine.card import Card

# The places of which each seat has its own. A module's zones add theirs.
OWNED_PLACES: Final = {"hand", "labyrinth", "doors"}


@mypyc_attr(acyclic=True)
class Entry:
    def __init__(self, kind: str, seat: i64, turn: i64, line: i64) -> None:
        self.kind = kind
        self.seat = seat
        self.turn = turn
        self.line = line
        self.owner = seat
        self.card: Card | None = None
        self.source = ""
        self.target = ""
        self.name = ""
        self.verb = ""
        self.step = ""
        self.forced = False
        self.secret = False  # With hidden hands, only the active seat sees which card it was.


class Journal:
    def __init__(self, first_turn: i64 = 0) -> None:
        self.first_turn = first_turn  # The one under way when it was opened.
        self.entries: list[Entry] = []
        self.line: i64 = 0  # How many record lines have been played.

    def add(self, kind: str, seat: i64) -> Entry:
        turn = self.entries[-1].turn if self.entries else self.first_turn
        entry = Entry(kind, seat, turn + 1 if kind == "turn" else turn, self.line)
        self.entries.append(entry)
        return entry
