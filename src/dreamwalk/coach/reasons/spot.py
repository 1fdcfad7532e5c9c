"""The counts that reasons are made of, from a position as its active seat knows it."""

from collections.abc import Iterable, Mapping, Sequence
from math import comb
from typing import Any

from dreamwalk.bots.fast.sight import blind
from dreamwalk.bots.fast.survey import is_dealt
from dreamwalk.coach.module import looks_of, reasons_of
from dreamwalk.coach.options import Option
from dreamwalk.engine.actions import Action
from dreamwalk.engine.base.cards import DOOR_OF, NIGHTMARE
from dreamwalk.engine.base.doors import doors_on_table, lacks
from dreamwalk.engine.base.turn import fitting_chambers
from dreamwalk.engine.bits import Pile, cards_of, kinds_of, of_color
from dreamwalk.engine.card import COLORS, NO_COLOR, Card
from dreamwalk.engine.labyrinth import Labyrinth
from dreamwalk.engine.preview.moves import preview
from dreamwalk.engine.state import Player, State


class Way(list[Card]):
    """Cards that complete a run, in the order to play them."""

    def __init__(self, cards: Sequence[Card] = (), color: int = NO_COLOR) -> None:
        super().__init__(cards)
        self.color = color

    @property
    def door(self) -> Card:
        return DOOR_OF[self.color]


def is_for_runs(card: Card) -> bool:
    """The expert often keeps a Key that would fit a run, so no reason counts on one for that."""
    return card.is_chamber and not card.is_key


def mate_of(card: Card, cards: Iterable[Card]) -> Card | None:
    """The first of the cards that could lie beside this one in a run."""
    mates = (each for each in cards if is_for_runs(each) and is_for_runs(card) and each.color == card.color)
    return next((each for each in mates if each.symbol != card.symbol), None)


class Spot:
    def __init__(self, state: State) -> None:
        self._whole = state
        self._previews: dict[Action, Mapping[str, Any]] = {}
        self.state, self.sight = blind(state)
        self.rules, self.step = state.rules, state.step().name
        self.modules, self.look = reasons_of(self.rules), looks_of(self.rules).get(self.step)
        self.player = self.state.player
        self.in_hand = self.player.hand.cards() + (state.shared.cards() if is_dealt(state) else [])
        beside = (holding.pile(self.state, state.seat) for holding in self.rules.holdings if not holding.is_in_hand)
        self.hand = self.in_hand + [card for pile in beside for card in pile.cards()]  # All that the player can use.
        self.keys = [card for card in self.hand if card.is_key]
        self.unseen = self.state.deck.contents()  # The deck, and a partner's hidden cards.
        self.deck_size = state.deck.size()
        self.nightmares = self.unseen.count(NIGHTMARE)
        self.top = [placed.card for placed in self.state.deck.top]
        self._doors = doors_on_table(self.state)
        self.run_color = self.player.run().color
        self.run = self.player.run().begun if self.wants(self.run_color) else 0

    def preview(self, action: Action) -> Mapping[str, Any]:
        """It minds hidden cards by itself, and needs them in their places to count the deck."""
        if action not in self._previews:
            self._previews[action] = preview(self._whole, action)
        return self._previews[action]

    def wants(self, color: int) -> bool:
        """Whether this player still needs a Door of the color."""
        return color != NO_COLOR and lacks(self.state, DOOR_OF[color]) and not self.is_done(color)

    def is_done(self, color: int) -> bool:
        """Whether nobody does."""
        return color != NO_COLOR and self._doors.count(DOOR_OF[color]) == self.rules.deck.count(DOOR_OF[color])

    def chambers(self, color: int) -> int:
        """The kinds of them."""
        return self.rules.chambers & of_color(color)

    def left_of(self, color: int) -> int:
        """How many unseen Chambers have this color."""
        return self.unseen.count_among(self.chambers(color))

    def left_with(self, symbol: str) -> int:
        """How many unseen Chambers show this symbol."""
        return sum(self.unseen.count(card) for card in cards_of(self.rules.chambers) if card.symbol == symbol)

    def hand_without(self, card: Card) -> list[Card]:
        hand = self.hand.copy()
        hand.remove(card)
        return hand

    def gained(self, option: Option) -> Card | None:
        doors = option.after.at_seat(self.state.seat).doors
        return next((door for door in cards_of(doors.kinds) if doors.count(door) > self.player.doors.count(door)), None)

    def breaks_run(self, action: Action) -> bool:
        return bool(self.run) and "breaks" in self.preview(action)

    def with_played(self, labyrinth: Labyrinth | None, card: Card) -> Labyrinth:
        return Labyrinth(card, labyrinth, self.rules.joker_places)

    def fitting(self, labyrinth: Labyrinth | None) -> int:
        return fitting_chambers(self.rules, Player(Pile(), Pile(), Pile(), labyrinth))

    def continuing(self, labyrinth: Labyrinth | None) -> int:
        """The kinds of Chamber that fit next and add to the run."""
        if labyrinth is None or labyrinth.run.color == NO_COLOR:
            return 0
        fitting, run = self.fitting(labyrinth), labyrinth.run
        jokers = [card for card in cards_of(fitting) if card.color == NO_COLOR and run.begun]
        serving = [card for card in jokers if self.with_played(labyrinth, card).run.length > run.begun]
        return fitting & of_color(run.color) | kinds_of(serving)

    def finishing(self, labyrinth: Labyrinth | None, cards: Sequence[Card], color: int) -> Way:
        """Those of the cards that complete a run of this color with no Key; or none."""
        ways: list[list[Card]] = []
        fitting = self.fitting(labyrinth)
        for card in dict.fromkeys(cards):
            if is_for_runs(card) and card.bit & fitting and card.color in (color, NO_COLOR):
                after, others = self.with_played(labyrinth, card), list(cards)
                others.remove(card)
                if after.run.is_complete:
                    ways += [[card]] * (after.run.color == color)
                elif rest := self.finishing(after, others, color):
                    ways.append([card, *rest])
        return Way(min(ways, key=len, default=[]), color)

    def ready_run(self, hand: Sequence[Card], labyrinth: Labyrinth | None) -> Way:
        """The fewest of these cards that complete a run for a Door still needed."""
        runs = (self.finishing(labyrinth, hand, color) for color in range(len(COLORS)) if self.wants(color))
        return min(filter(None, runs), key=len, default=Way())

    def outs(self, labyrinth: Labyrinth | None) -> int:
        """How many unseen cards would carry on the Labyrinth's last color."""
        return self.unseen.count_among(self.continuing(labyrinth))

    def odds(self, look: int, kinds: int = NIGHTMARE.bit) -> int:
        """The percent chance that a look at the top shows one of these kinds; 0 where it cannot be told."""
        if kinds_of(self.top[:look]) & kinds:
            return 100
        bag, draws = self.state.deck.bag, look - len(self.top)
        size = bag.size - self.sight.hidden_in_hand
        if self.sight.hidden_on_top or not 0 < draws <= size:
            return 0
        misses = comb(size - bag.count_among(kinds), draws)
        return min(round(100 - 100 * misses / comb(size, draws)), 99) if misses else 100
