"""A step is one piece of pending work: a chore that just happens, a player's choice, or chance.

Steps hold no data of a game, so each is one shared object. A step never calls what comes next: it pushes it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from dreamwalk.engine.actions import CHANCE_VERBS, NO_ACTIONS, Action
from dreamwalk.engine.card import NO_CARD, Card
from dreamwalk.engine.dealer import Dealer

if TYPE_CHECKING:
    from dreamwalk.engine.state import State

QUESTIONS: Final = ("turn", "pick", "arrange", "options")
ANY_STEP: Final = "*"


class Cause:
    """Why a move is refused: a key under `errors.` in the catalogs, and its values."""

    def __init__(self, key: str, card: Card = NO_CARD, values: dict[str, object] | None = None) -> None:
        self.key = key
        self.values: dict[str, object] = {"card": card.name, **(values or {})}


@mypyc_attr(allow_interpreted_subclasses=True)
class Step:
    def __init__(self, name: str, key: str = "") -> None:
        self.name = name  # As the rules call it; several steps may share one.
        self.key = key or name  # Views carry these, so a released key stays.
        self.is_chance = False
        self.question = ""  # One of `QUESTIONS`, for a choice.
        self.continues: list[str] = []  # The steps whose decision it only completes, or `ANY_STEP`.
        self.is_secret = False  # Whether hidden hands keep its move from the partner.
        self.is_face_up = False  # Whether the partner sees the cards being looked at.
        self.is_search = False  # Whether its cards come from a deck that the player goes through, and so are no news.
        self.settles = ""  # "drawn" or "looking", if it is the step that puts those cards away.
        self.index: i64 = len(STEP_KEYED)
        assert self.key not in STEP_KEYED, f"two steps are keyed {self.key}"
        STEP_KEYED[self.key] = self

    def proceed(self, state: State) -> bool:
        """Do what needs nobody's choice. False means that the step stays and waits for a move."""
        raise NotImplementedError

    def actions(self, state: State) -> list[Action]:
        return NO_ACTIONS

    def apply(self, state: State, action: Action) -> None:
        """Play a legal move. The step is off the stack by now, and pushes what follows, last things first."""
        raise NotImplementedError

    def roll(self, state: State, dealer: Dealer) -> Action:
        """A chance step's move, as the dealer picks it."""
        raise NotImplementedError

    def searched(self, state: State) -> i64:
        """The kinds of card for which its moves show whether the bag holds them."""
        return 0

    def why_not(self, state: State, action: Action) -> Cause | None:
        """For a move that is not offered, using only what the active player knows. None if it answers another step."""
        return None


STEP_KEYED: Final[dict[str, Step]] = {}


@mypyc_attr(allow_interpreted_subclasses=True)
class Offer:
    """Moves that a module adds to a step of the base game. They name it as their `offer`, and it applies them."""

    def __init__(self, word: str, is_aside: bool = False) -> None:
        self.word = word  # The rule word that brings them.
        self.is_aside = is_aside  # Whether they are so often there that a table need not stop for them.

    def add(self, state: State, actions: list[Action]) -> None:
        raise NotImplementedError

    def add_held(self, state: State, actions: list[Action], holding: i64, kinds: i64) -> None:
        """For an offer in `Rules.plays`: its ways to play these cards."""
        raise NotImplementedError

    def apply(self, state: State, action: Action, step: Step) -> None:
        """`step` is off the stack. An offer that only interrupts it pushes it back."""
        raise NotImplementedError

    def why_not(self, state: State, action: Action) -> Cause | None:
        return None


def with_offers(state: State, actions: list[Action], offers: list[Offer]) -> list[Action]:
    for each in offers:
        each.add(state, actions)
    return actions


def perform(state: State, step: Step, action: Action) -> None:
    offer = action.offer
    if offer is None:
        step.apply(state, action)
    else:
        offer.apply(state, action, step)


@mypyc_attr(allow_interpreted_subclasses=True)
class Chore(Step):
    def __init__(self, name: str, settles: str = "") -> None:
        super().__init__(name)
        self.settles = settles

    def proceed(self, state: State) -> bool:
        state.pop()
        self.run(state)
        return True

    def run(self, state: State) -> None:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Choice(Step):
    """With one move it is played at once, and with none it is skipped."""

    def __init__(
        self,
        name: str,
        question: str,
        *,
        key: str = "",
        continues: str = "",
        settles: str = "",
        secret: bool = False,
        face_up: bool = False,
    ) -> None:
        super().__init__(name, key)
        assert question in QUESTIONS, question
        self.question = question
        self.continues = continues.split()
        self.settles = settles
        self.is_secret = secret
        self.is_face_up = face_up

    def proceed(self, state: State) -> bool:
        actions = self.actions(state)
        if len(actions) > 1:
            state.offered = actions
            return False
        state.pop()
        if actions:
            note_move(state, self, actions[0], True)
            perform(state, self, actions[0])
        else:
            self.skip(state)
        return True

    def skip(self, state: State) -> None:
        pass


@mypyc_attr(allow_interpreted_subclasses=True)
class Chance(Step):
    """Its name is the verb of its moves."""

    def __init__(self, name: str, key: str = "") -> None:
        super().__init__(name, key)
        self.is_chance = True
        CHANCE_VERBS.add(name)

    def proceed(self, state: State) -> bool:
        actions = self.actions(state)
        if len(actions) > 1:
            return False
        state.pop()
        if actions:
            self.apply(state, actions[0])
        return True

    def copies(self, state: State, action: Action) -> i64:
        """How many physical cards stand behind this move."""
        return 1


def note_move(state: State, step: Step, action: Action, forced: bool) -> None:
    if state.journal is not None:
        entry = state.note("move", action.text)
        if entry is not None:
            entry.verb, entry.step, entry.forced, entry.secret = action.verb, step.name, forced, step.is_secret


def is_one_decision(step: str, next_step: str) -> bool:
    """For two choices, by name, with no chance between them."""
    following = STEP_KEYED.get(next_step)
    return following is not None and (step in following.continues or ANY_STEP in following.continues)


class Pending:
    """A stack of steps: its top, and the stack below. Games meet only so many stacks, so each is made once."""

    def __init__(self, step: Step, below: Pending | None) -> None:
        self.step = step
        self.below = below
        self._above: list[Pending | None] = []

    def under(self, step: Step) -> Pending:
        while step.index >= len(self._above):
            self._above.append(None)
        above = self._above[step.index]
        if above is None:
            above = self._above[step.index] = Pending(step, self)
        return above


NO_STEP: Final = Chore("nothing")
NOTHING_PENDING: Final = Pending(NO_STEP, None)
