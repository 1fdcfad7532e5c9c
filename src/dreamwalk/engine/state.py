"""A position: plain data, plus a stack of the steps still to come."""

from enum import Enum
from typing import Final

from mypy_extensions import i64, mypyc_attr

from dreamwalk.engine.actions import Action
from dreamwalk.engine.cards import NO_COLOR, Card
from dreamwalk.engine.dealer import Dealer
from dreamwalk.engine.deck import Deck
from dreamwalk.engine.journal import Entry, Journal, Place
from dreamwalk.engine.pile import Pile
from dreamwalk.engine.ruleset import Rules

NO_ACTIONS: Final[list[Action]] = []


class Result(Enum):
    WON = "won"
    LOST = "lost"


@mypyc_attr(acyclic=True)
class Labyrinth:
    """A Labyrinth's last card and the Labyrinth before it. Never changed, so copies share it."""

    def __init__(self, last: Card, before: "Labyrinth | None") -> None:
        self.last = last
        self.before = before
        self.stretch: i64 = before.stretch + 1 if before is not None and before.last.color == last.color else 1


@mypyc_attr(acyclic=True)
class Player:
    def __init__(self, hand: Pile, doors: Pile, shown: Pile, labyrinth: Labyrinth | None) -> None:
        self.hand = hand
        self.doors = doors
        self.shown = shown  # The part of a hidden hand that the partner has seen.
        self.labyrinth = labyrinth

    def copy(self) -> "Player":
        return Player(self.hand.copy(), self.doors.copy(), self.shown.copy(), self.labyrinth)

    def stretch(self) -> i64:
        """How many cards of one color end the Labyrinth."""
        labyrinth = self.labyrinth
        return 0 if labyrinth is None else labyrinth.stretch

    def stretch_color(self) -> i64:
        labyrinth = self.labyrinth
        return NO_COLOR if labyrinth is None else labyrinth.last.color

    def chambers(self) -> list[Card]:
        cards: list[Card] = []
        labyrinth = self.labyrinth
        while labyrinth is not None:
            cards.append(labyrinth.last)
            labyrinth = labyrinth.before
        cards.reverse()
        return cards


class Step:
    """One piece of pending work. Steps hold no data of a game, so each is one shared object."""

    def __init__(self, name: str, key: str = "") -> None:
        self.name = name  # As the rules call it; several steps may share one.
        self.key = key or name
        self.is_chance = False
        self.is_secret = False
        self.index: i64 = len(STEP_KEYED)
        STEP_KEYED[self.key] = self

    def proceed(self, state: "State") -> bool:
        """Do what needs nobody's choice. False means that the step stays and waits for a move."""
        raise NotImplementedError

    def actions(self, state: "State") -> list[Action]:
        return NO_ACTIONS

    def apply(self, state: "State", action: Action) -> None:
        """Play a legal move. The step is off the stack by now, and pushes what follows, last things first."""
        raise NotImplementedError

    def roll(self, state: "State", dealer: Dealer) -> Action:
        """A chance step's move, as the dealer picks it."""
        raise NotImplementedError


STEP_KEYED: Final[dict[str, Step]] = {}


class Pending:
    """A stack of steps: its top, and the stack below. Games meet only a few hundred stacks, so each is made once."""

    def __init__(self, step: Step, below: "Pending | None") -> None:
        self.step = step
        self.below = below
        self._above: list[Pending | None] = []

    def under(self, step: Step) -> "Pending":
        while step.index >= len(self._above):
            self._above.append(None)
        above = self._above[step.index]
        if above is None:
            above = self._above[step.index] = Pending(step, self)
        return above


_NOTHING_PENDING: Final = Pending(Step("nothing"), None)


@mypyc_attr(acyclic=True, free_list_len=1)
class State:
    def __init__(self, rules: Rules, deck: Deck, player: Player, partner: Player) -> None:
        self.rules = rules
        self.deck = deck
        self.player = player  # The active one.
        self.partner = partner  # Empty for good in a solo game.
        self.seat: i64 = 0
        self.shared = Pile()
        self.discard = Pile()
        self.limbo = Pile()
        self.removed = Pile()
        self.looking = Pile()
        self.drawn: Card | None = None
        self.goals: tuple[Card, ...] = ()  # Each open Goal as the Door it asks for.
        self.towers: tuple[Card, ...] = ()
        self.face_up: i64 = 0  # Sets of Premonitions.
        self.face_down: i64 = 0
        self.owed: i64 = 0  # Cards still to take, to pay or to discard.
        self.placed: i64 = 0  # Cards of this look already put back.
        self.turns: i64 = 0  # Cards played or discarded at step `turn`.
        self.pending = _NOTHING_PENDING
        self.offered = NO_ACTIONS  # The waiting choice's moves. Replaced, never changed.
        self.result: Result | None = None
        self.ran_out = ""  # Where the deck ran out in a lost game: "refill" or "deal".
        self.journal: Journal | None = None

    def copy(self) -> "State":
        """A copy that keeps no journal."""
        partner = self.partner.copy() if self.rules.coop else self.partner
        twin = State(self.rules, self.deck.copy(), self.player.copy(), partner)
        twin.seat = self.seat
        twin.shared.add_all(self.shared)
        twin.discard.add_all(self.discard)
        twin.limbo.add_all(self.limbo)
        twin.removed.add_all(self.removed)
        twin.looking.add_all(self.looking)
        twin.drawn = self.drawn
        twin.goals = self.goals
        twin.towers = self.towers
        twin.face_up = self.face_up
        twin.face_down = self.face_down
        twin.owed = self.owed
        twin.placed = self.placed
        twin.turns = self.turns
        twin.pending = self.pending
        twin.offered = self.offered
        twin.result = self.result
        twin.ran_out = self.ran_out
        return twin

    def step(self) -> Step:
        return self.pending.step

    def push(self, step: Step) -> None:
        self.pending = self.pending.under(step)

    def pop(self) -> Step:
        step, below = self.pending.step, self.pending.below
        assert below is not None
        self.pending = below
        return step

    def is_pending(self, step: Step) -> bool:
        pending: Pending | None = self.pending
        while pending is not None and pending.step is not step:
            pending = pending.below
        return pending is not None

    def steps(self) -> list[Step]:
        """The pending steps, with the current one last."""
        steps: list[Step] = []
        pending = self.pending
        while pending.below is not None:
            steps.append(pending.step)
            pending = pending.below
        steps.reverse()
        return steps

    def at_seat(self, seat: i64) -> Player:
        return self.player if seat == self.seat else self.partner

    def change_seats(self) -> None:
        self.player, self.partner = self.partner, self.player
        self.seat = 1 - self.seat

    def win(self) -> None:
        self.result = Result.WON
        self.note("won")

    def lose(self, ran_out: str) -> None:
        self.result = Result.LOST
        self.ran_out = ran_out
        self.note("lost", ran_out)

    def note(self, kind: str, name: str = "") -> Entry | None:
        journal = self.journal
        if journal is None:
            return None
        entry = journal.add(kind, self.seat)
        entry.name = name
        return entry

    def moved(self, card: Card, source: Place, target: Place, secret: bool = False) -> Entry | None:
        if self.journal is None:
            return None
        entry = self.note("card")
        if entry is not None:
            entry.card, entry.source, entry.target, entry.secret = card, source, target, secret
        return entry

    def discard_from(self, card: Card, source: Place) -> None:
        self.discard.add(card)
        self.moved(card, source, Place.DISCARD)

    def to_limbo_from(self, card: Card, source: Place) -> Entry | None:
        self.limbo.add(card)
        return self.moved(card, source, Place.LIMBO)

    def release_drawn(self) -> Card:
        card = self.drawn
        assert card is not None
        self.drawn = None
        return card

    def shuffle(self) -> None:
        self.deck.shuffle()
        self.note("shuffle")


def empty_table(rules: Rules) -> State:
    """The whole deck in the bag, and nothing dealt."""
    player = Player(Pile(), Pile(), Pile(), None)
    return State(rules, Deck(rules.deck.copy(), (), ()), player, player.copy())
