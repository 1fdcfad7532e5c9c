"""The one way to take cards from the deck, and looking at them and putting them back."""

from typing import Final

from mypy_extensions import i64

from dreamwalk.engine.actions import CARD, DISCARD, PUT, Action, offer
from dreamwalk.engine.cards import Card, first_of
from dreamwalk.engine.dealer import Dealer, pick_card
from dreamwalk.engine.deck import EVERYONE, Placed
from dreamwalk.engine.journal import Place
from dreamwalk.engine.state import State
from dreamwalk.engine.steps import Chance, Choice


class Take(Chance):
    """Takes one card after another for as long as it `wants` them. It waits only when the bag offers a choice."""

    def __init__(self, key: str, from_bottom: bool = False) -> None:
        super().__init__("card", key)
        self.from_bottom = from_bottom

    def wants(self, state: State) -> bool:
        return state.owed > 0

    def receive(self, state: State, card: Card, source: Place, partner_knows: bool) -> None:
        raise NotImplementedError

    def run_out(self, state: State) -> None:
        state.owed = 0

    def proceed(self, state: State) -> bool:
        if not self.wants(state):
            state.pop()
            return True
        deck = state.deck
        kinds = deck.bag.kinds
        near_end = deck.bottom if self.from_bottom else deck.top
        if not near_end and kinds & (kinds - 1):
            return False
        state.pop()
        if near_end:
            self._take_known(state, self.from_bottom)
        elif kinds:
            self.apply(state, CARD[first_of(kinds).index])
        elif deck.size() > 0:
            self._take_known(state, not self.from_bottom)
        else:
            self.run_out(state)
        return True

    def _take_known(self, state: State, in_bottom: bool) -> None:
        deck = state.deck
        end = deck.bottom if in_bottom else deck.top
        placed = end[-1] if self.from_bottom else end[0]
        rest = end[:-1] if self.from_bottom else end[1:]
        if in_bottom:
            deck.bottom = rest
        else:
            deck.top = rest
        self.receive(state, placed.card, Place.BOTTOM if in_bottom else Place.TOP, placed.is_known_to(1 - state.seat))

    def actions(self, state: State) -> list[Action]:
        return offer([], CARD, state.deck.bag.kinds)

    def copies(self, state: State, action: Action) -> i64:
        return state.deck.bag.count(action.card)

    def roll(self, state: State, dealer: Dealer) -> Action:
        return CARD[pick_card(dealer.cards, state.deck.bag).index]

    def apply(self, state: State, action: Action) -> None:
        state.deck.bag.remove(action.card)
        self.receive(state, action.card, Place.DECK, False)


class Look(Take):
    """Looks at `state.owed` cards, or at all there are."""

    def __init__(self, key: str, from_bottom: bool, face_up: bool) -> None:
        super().__init__(key, from_bottom)
        self.face_up = face_up

    def receive(self, state: State, card: Card, source: Place, partner_knows: bool) -> None:
        state.looking.add(card)
        state.moved(card, source, Place.LOOKING, not self.face_up)
        state.owed -= 1
        state.push(self)


LOOK: Final = Look("look", False, False)
LOOK_AT_BOTTOM: Final = Look("look-at-bottom", True, False)
LOOK_FACE_UP: Final = Look("look-face-up", False, True)


def placed_by_player(state: State, card: Card) -> Placed:
    return Placed(card, state.seat if state.rules.hidden_hands else EVERYONE)


def put_back(state: State, card: Card, face_up: bool) -> None:
    """Lay a looked-at card beneath those already put back, and above the rest of the deck."""
    placed = Placed(card, EVERYONE) if face_up else placed_by_player(state, card)
    top = state.deck.top
    state.deck.top = top[: state.placed] + (placed,) + top[state.placed :]  # noqa: RUF005
    state.looking.remove(card)
    state.placed += 1
    state.moved(card, Place.LOOKING, Place.TOP, not face_up)


def discard_looked_at(state: State, card: Card) -> None:
    state.looking.remove(card)
    state.discard_from(card, Place.LOOKING)


class Put(Choice):
    """A choice of a looked-at card to lay down, out of the partner's sight."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.is_secret = True

    def actions(self, state: State) -> list[Action]:
        return offer([], PUT, state.looking.kinds)

    def skip(self, state: State) -> None:
        state.placed = 0


class Order(Put):
    def apply(self, state: State, action: Action) -> None:
        put_back(state, action.card, False)
        state.push(self)


class Prophecy(Choice):
    def actions(self, state: State) -> list[Action]:
        return offer([], DISCARD, state.looking.kinds)

    def apply(self, state: State, action: Action) -> None:
        discard_looked_at(state, action.card)


ORDER: Final = Order("order")
PROPHECY: Final = Prophecy("prophecy")
