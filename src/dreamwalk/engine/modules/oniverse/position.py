"""The Denizens of a position. All eight are named, since nothing else says which are in the game."""

from dreamwalk.engine.modules.oniverse.denizens import (
    ALL_DENIZENS,
    DENIZENS_IN_DECK,
    KEPT_CARDS,
    TREASURE_KEEPER,
    is_denizen,
)
from dreamwalk.engine.positions.placer import Impossible, Key, Placement, Placer, Position
from dreamwalk.engine.state import State

_IN_DECK = "denizens-in-deck"


class OniversePlacer(Placer):
    more_keys = (Key(_IN_DECK, "pile"),)
    allows_equal_neighbors = True  # The Architect plays them.

    def complete(self, placement: Placement) -> None:
        state = placement.state
        for card in placement.cards(_IN_DECK):
            if not is_denizen(card):
                raise Impossible(_IN_DECK, "cannot-lie-here", card)
            state.deck.bag.add(card)
        named = ALL_DENIZENS.size - placement.optional.size
        if named != DENIZENS_IN_DECK:
            raise Impossible(_IN_DECK, "denizens-named", named=named, wanted=DENIZENS_IN_DECK)
        if len(KEPT_CARDS.cards(state)) > ALL_DENIZENS.count(TREASURE_KEEPER):
            raise Impossible(KEPT_CARDS.key, "too-many-kept", most=ALL_DENIZENS.count(TREASURE_KEEPER))

    def write(self, state: State) -> Position:
        return {_IN_DECK: tuple(card.name for card in state.deck.bag.cards() if is_denizen(card))}


PLACER = OniversePlacer()
