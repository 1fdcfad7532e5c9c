"""A match: one game with the people at it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Literal, NamedTuple, TypedDict

from dreamwalk import DreamwalkError, Game
from dreamwalk.engine.journal import Entry
from dreamwalk.engine.preview.previewer import GainedDoors
from dreamwalk.game import playthrough_of
from dreamwalk.text.rules import parse_rules

if TYPE_CHECKING:
    from dreamwalk.app.match.kinds import Kind
    from dreamwalk.app.match.pairing import Pairing
    from dreamwalk.coach.review import Judged
    from dreamwalk.lab.playouts import Look

Result = Literal["won", "lost"] | None


class About(TypedDict, total=False):
    """Which one of its kind a match is. `Kind.subject` names the keys that a kind uses."""

    day: str
    dream: str
    lesson: str
    origin: str  # The game that a second try, or the expert's game, was made from.
    puzzle: str  # The number of the player's own mistake.
    challenge: str  # The result that a shared deal came with.


class Mode(StrEnum):
    SOLO = "solo"
    DEVICE = "device"
    LINK = "link"
    COMPUTER = "computer"
    API = "api"


class Holder(StrEnum):
    PLAYER = "player"
    TOKEN = "token"
    COMPUTER = "computer"
    PHONE = "phone"  # The other of two phones with no server.
    OPEN = "open"
    LEFT = "left"


@dataclass(frozen=True)
class Seat:
    holder: Holder
    name: str = ""
    player: int | None = None
    token: bytes | None = None


@dataclass(frozen=True)
class Gesture:
    """What one undo takes back: the record's lines from `start` up to `end`, counted from 0."""

    seat: int
    start: int
    auto_from: int  # From this line on the decisions were made for the seat.
    end: int
    events_end: int  # How many events the game has once this is played.
    doors: GainedDoors


class UndoOutcome(NamedTuple):
    """How a request to undo ended. It is kept until the seat that did not end it has moved."""

    name: Literal["granted", "declined", "withdrawn", "overtaken"]
    for_seat: int


class FirstResult(NamedTuple):
    """It stands, whatever is undone later."""

    ending: str
    aided: bool


@dataclass
class Match:
    id: str
    game: Game
    seed_is_late: bool  # The record came with no seed, so `game.seed` dealt only the rest and is not in the record.
    mode: Mode
    kind: "Kind"
    seats: list[Seat]
    started: float
    about: About = field(default_factory=lambda: About())
    number: int = 0
    played: float = 0.0  # When its version last rose. It names this state of the game on every machine.
    version: int = 1
    aided: tuple[str, ...] = ()
    gave_up: bool = False
    gave_up_by: int | None = None
    undo_asked_by: int | None = None
    undo_outcome: UndoOutcome | None = None
    rematch: str | None = None  # The id of the game that was offered after this one.
    rematch_of: str | None = None
    first_result: FirstResult | None = None
    pairing: "Pairing | None" = None
    gestures: list[Gesture] = field(default_factory=list)  # The first is the deal.
    judged: "Judged" = field(default_factory=dict, compare=False, repr=False)  # The coach's notes; never stored.
    looks: "dict[int, Look]" = field(default_factory=dict, compare=False, repr=False)  # Likewise, by version.

    def __post_init__(self) -> None:
        self.hides_hands = parse_rules(self.game.rules).hidden_hands

    @property
    def is_over(self) -> bool:
        return self.gave_up or self.game.result is not None

    @property
    def keeps_secrets(self) -> bool:
        return self.hides_hands and not self.is_over and not self.kind.is_open_book

    @property
    def is_final(self) -> bool:
        return self.is_over and self.has_final_end

    @property
    def has_final_end(self) -> bool:
        """The end gives out the seed, and with it another person's hidden cards, so it cannot be taken back."""
        is_between_people = self.mode in (Mode.LINK, Mode.DEVICE) and self.kind.counts != "never"
        return self.kind.travels or (self.hides_hands and is_between_people)

    @property
    def awaits_guest(self) -> bool:
        return self.seats[-1].holder is Holder.OPEN

    @property
    def ending(self) -> str | None:
        """`won`, `gave-up`, or the engine's word for the loss."""
        if self.game.result == "lost":
            return str(self.game.view().extra["ran_out"])
        return "gave-up" if self.gave_up else self.game.result

    @property
    def shareable_seed(self) -> int | None:
        """The seed, if it alone deals this game."""
        return None if self.seed_is_late or playthrough_of(self.game).position else self.game.seed

    @property
    def score(self) -> int | None:
        """The cards that a win left in the deck."""
        return playthrough_of(self.game).state.deck.size() if self.game.result == "won" else None

    @property
    def awaits_computer(self) -> bool:
        return not self.is_over and self.seats[self.game.seat].holder is Holder.COMPUTER

    def seats_of(self, player: int) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.player == player]

    def mark_aided(self, reason: str) -> None:
        if reason not in self.aided:
            self.aided += (reason,)

    def add_gestures(self, pieces: Iterable[tuple[int, int, int]]) -> None:
        """Account for lines that the game has played, each piece as `(seat, auto_from, end)`."""
        last = self.gestures[-1] if self.gestures else Gesture(0, 0, 0, 0, 0, _doors_at_start(self.game))
        entries, used = playthrough_of(self.game).journal.entries, last.events_end
        for seat, auto_from, end in pieces:
            doors = last.doors
            while used < len(entries) and entries[used].line <= end:
                doors = _doors_after(doors, entries[used])
                used += 1
            last = Gesture(seat, last.end, auto_from, end, used, doors)
            self.gestures.append(last)

    def undo_target(self) -> int | None:
        """The gesture that an undo goes back to just before. The computer's replies go with the move they answer."""
        for number in range(len(self.gestures) - 1, 0, -1):
            if self.seats[self.gestures[number].seat].holder is not Holder.COMPUTER:
                return number
        return None

    def check_position(self, position: int) -> None:
        """That a replay can stand after this many gestures."""
        if not 0 <= position < len(self.gestures):
            raise DreamwalkError("app.no-position", last=len(self.gestures) - 1)

    def game_after(self, gesture: int) -> Game:
        """A copy of the game as it stood then."""
        game = self.game.copy()
        playthrough_of(game).rewind(self.gestures[gesture].end)
        return game

    def automatic_lines(self) -> set[int]:
        """The record's lines, counted from 0, that were played for a seat. They are nobody's mistake."""
        return {line for gesture in self.gestures for line in range(gesture.auto_from, gesture.end)}


def _doors_at_start(game: Game) -> GainedDoors:
    return tuple((0, color) for color in (playthrough_of(game).position or {}).get("doors", ()))


def _doors_after(doors: GainedDoors, entry: Entry) -> GainedDoors:
    if entry.card is None or "doors" not in (entry.source, entry.target):
        return doors
    door = (entry.owner, entry.card.name.removesuffix("-door"))
    if entry.target == "doors":
        return (*doors, door)
    latest = max(place for place, held in enumerate(doors) if held == door)
    return doors[:latest] + doors[latest + 1 :]


def result_of(ending: str | None) -> Result:
    return None if ending is None else "won" if ending == "won" else "lost"
