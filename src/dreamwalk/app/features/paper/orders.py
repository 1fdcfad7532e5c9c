"""What a player's hands must do to keep real cards as the app has them, worked out from a gesture's events.

Two things go without saying: a card that the player has named goes into the hand or stays before them, and a card that
their move names goes where the move says. Every other card that moves gets an order.

The engine's deck is a bag, so it shuffles first and then takes out what was sought. Hands do it the other way round.

A moved card takes the first of these messages under `paper.order`: `partner-SOURCE-to-TARGET`, `SOURCE-to-TARGET`,
`to-TARGET`, `moved`. Its SOURCE is `search` if it is sought in the deck, `deck` if it comes off an end, and `drawn` if
the player has just named it. Other news takes the message of its kind there, or else its sentence in the log.
"""

from collections.abc import Sequence
from typing import Any

from dreamwalk import Event, Game
from dreamwalk.app.match.table import Order
from dreamwalk.engine.actions import CHANCE_VERBS, Action
from dreamwalk.engine.steps import STEP_KEYED
from dreamwalk.game import playthrough_of
from dreamwalk.text.sentences import DECK, said_of
from dreamwalk.words import catalog

_IN_SIGHT = ("hand", "shared", "drawn", "looking")  # Where a card that comes off the deck needs no more said of it.
_ALWAYS_TOLD = ("doors", "limbo")  # A move that names a Door does not say which of these it ends in.


def orders_for(game: Game, since: int) -> list[Order]:
    """For the events from this one on, in a game with open hands."""
    sheet = _Sheet(game)
    for event in game.events(game.seat, since):
        sheet.follow(event)
    return sheet.finished()


class _Sheet:
    def __init__(self, game: Game) -> None:
        self._state, self._played = playthrough_of(game).state, playthrough_of(game).played
        self._orders: list[Order] = []
        self._line = 0
        self._named: list[str] = []  # The cards of this line's move that have yet to move.
        self._is_by_chance = False
        self._arranged: set[str | None] = set()  # The ends of the deck for which the player has chosen an order.
        self._is_searching = False
        self._owes_shuffle = False

    def follow(self, event: Event) -> None:
        if event.line != self._line:
            self._begin_line(event.line, self._played[event.line - 1])
        if event.kind == "card":
            self._move_card(event)
        elif event.kind == "move":
            self._is_searching = self._searches(event.step)
        elif event.kind == "shuffle":
            is_done = self._orders[-1:] == [_order("limbo-to-deck")]
            self._is_searching = self._owes_shuffle = not is_done
        elif event.kind != "turn":
            self._tell(event)

    def finished(self) -> list[Order]:
        if not self._searches(self._state.step().key):
            self._shuffle(keeps_top=bool(self._state.deck.top))
        return self._orders

    def _begin_line(self, line: int, move: Action) -> None:
        self._line, self._is_by_chance = line, move.verb in CHANCE_VERBS
        self._named = [name for name in (move.card.name, move.other.name) if name]
        self._is_searching = False

    def _searches(self, step: str | None) -> bool:
        return step in STEP_KEYED and STEP_KEYED[step].searched(self._state) != 0

    def _move_card(self, event: Event) -> None:
        is_named = event.card in self._named
        self._named = [card for card in self._named if card != event.card]
        if event.source not in DECK:
            self._is_searching = False
            if not self._is_players_own(event, is_named):
                self._add(event, event.source)
        elif self._is_searching and event.target not in _IN_SIGHT:
            self._owes_shuffle = event.target != "top"  # That order has the shuffle in its middle.
            self._add(event, "search")
        elif is_named and self._is_by_chance:
            if event.target not in _IN_SIGHT:
                self._add(event, "drawn")
        else:
            self._is_searching = False
            self._shuffle(keeps_top=event.source == "top")
            self._add(event, "deck")

    def _is_players_own(self, event: Event, is_named: bool) -> bool:
        """The last card of an arrangement is laid by the engine, but the player has chosen its place."""
        if is_named and event.target in DECK:
            self._arranged.add(event.target)
        return event.target in self._arranged or (is_named and event.target not in _ALWAYS_TOLD)

    def _add(self, event: Event, source: str | None) -> None:
        way = f"{source}-to-{event.target}"
        if event.target == "deck":
            self._owes_shuffle = source != "limbo"  # That order is itself a shuffle.
        names = [f"partner-{way}"] * (event.owner not in (None, event.seat)) + [way, f"to-{event.target}", "moved"]
        order = _order(_first_known(names) or "moved")
        if way != "limbo-to-deck":
            order["values"] = {"source": source, "target": event.target}
        last = self._orders[-1] if self._orders else None
        if not last or last["key"] != order["key"] or not last["values"].items() >= order["values"].items():
            self._orders.append(last := order)
        if order["values"]:
            _count_in(last["values"].setdefault("cards", []), event.card)

    def _tell(self, event: Event) -> None:
        [said] = said_of([event])
        if name := _first_known([event.kind]):
            self._orders.append({**_order(name), "values": {"name": event.name}})
        elif said and not (self._is_by_chance and "list" in said.values):  # The player is laying those out.
            self._orders.append({"key": said.key, "values": said.values})

    def _shuffle(self, keeps_top: bool) -> None:
        if self._owes_shuffle:
            self._orders.append(_order("shuffle-under-top" if keeps_top else "shuffle"))
        self._owes_shuffle = False


def _order(name: str) -> Order:
    return {"key": f"paper.order.{name}", "values": {}}


def _first_known(names: Sequence[str]) -> str | None:
    return next((name for name in names if f"paper.order.{name}" in catalog()), None)


def _count_in(cards: list[dict[str, Any]], card: str | None) -> None:
    copies = next((each for each in cards if each["card"] == card), None)
    if copies is None:
        cards.append({"card": card, "count": 1})
    else:
        copies["count"] += 1
