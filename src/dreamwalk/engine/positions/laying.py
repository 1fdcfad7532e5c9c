"""From a position to a state, and back."""

from itertools import groupby, pairwise
from typing import Any

from dreamwalk.engine import flow
from dreamwalk.engine.base.doors import doors_gained, wins_with
from dreamwalk.engine.base.hand import HAND_SIZE
from dreamwalk.engine.base.turn import BEGIN_TURN, TURN
from dreamwalk.engine.bits import CARD_NAMED, CARDS, pile_of
from dreamwalk.engine.card import Card
from dreamwalk.engine.deck import EVERYONE, Placed
from dreamwalk.engine.journal import Journal
from dreamwalk.engine.labyrinth import Labyrinth
from dreamwalk.engine.module import Module
from dreamwalk.engine.positions.placer import PILE_BREAK, Impossible, Key, Placement, Position, placer_of
from dreamwalk.engine.ruleset import Rules
from dreamwalk.engine.state import State, empty_table
from dreamwalk.engine.zones import Count, NameSet, Zone


def _door_names() -> list[str]:
    return [card.hue for card in CARDS if card.is_door]


def base_keys() -> list[Key]:
    cards = [Key("discard", "pile"), Key("top", "row"), Key("bottom", "row")]
    return [Key("hand", "pile"), Key("labyrinth", "row"), Key("doors", "names", _door_names()), *cards]


def keys_of(module: Module) -> list[Key]:
    zones = [Key(_key(zone), zone.shape, _names_in(zone)) for zone in module.zones]
    return [*zones, *placer_of(module).more_keys]


def _names_in(zone: Zone) -> list[str]:
    """A zone of names holds Doors by their colors, unless it has names of its own."""
    if isinstance(zone, NameSet):
        return zone.names
    return _door_names() if zone.shape == "names" else []


def _key(zone: Zone) -> str:
    return zone.key.replace("_", "-")


def lay_out(rules: Rules, position: Position, journal: Journal | None = None) -> State:
    """Takes keys of these rules, with words that each key takes. It raises `Impossible`."""
    if rules.seats > 1:
        raise Impossible("rules", "solo-only")
    state = empty_table(rules)
    placement = Placement(state, position)
    _lay_out_player(placement)
    state.discard = pile_of(placement.cards("discard"))
    state.deck.top = tuple(Placed(card, EVERYONE) for card in placement.cards("top"))
    state.deck.bottom = tuple(Placed(card, EVERYONE) for card in placement.cards("bottom"))
    for zone in (zone for module in rules.modules for zone in module.zones if placement.words(_key(zone))):
        _lay_out_zone(placement, zone)
    for module in rules.modules:
        placer_of(module).complete(placement)
    usable = sum(holding.pile(state, 0).size for holding in rules.holdings)
    if state.player.hand.size > HAND_SIZE or usable < HAND_SIZE:
        raise Impossible("hand", "hand-size", count=state.player.hand.size, size=HAND_SIZE)
    if wins_with(state, doors_gained(state)):
        raise Impossible("doors", "won")
    state.journal = journal
    state.push(BEGIN_TURN)
    flow.settle(state)
    return state


def _lay_out_player(placement: Placement) -> None:
    rules, player = placement.state.rules, placement.state.player
    hand, chambers = placement.cards("hand"), placement.cards("labyrinth")
    _refuse("hand", [card for card in hand if not card.is_held])
    _refuse("labyrinth", [card for card in chambers if not card.is_chamber])
    if not any(placer_of(module).allows_equal_neighbors for module in rules.modules):
        for first, second in pairwise(chambers):
            if first.symbol == second.symbol:
                raise Impossible("labyrinth", "same-symbol", second, other=first.name, symbol=first.symbol)
    player.hand = pile_of(hand)
    for card in chambers:
        player.labyrinth = Labyrinth(card, player.labyrinth, rules.joker_places)
    player.doors = pile_of([placement.take("doors", CARD_NAMED[f"{hue}-door"]) for hue in placement.words("doors")])


def _refuse(key: str, strangers: list[Card]) -> None:
    if strangers:
        raise Impossible(key, "cannot-lie-here", strangers[0])


def _lay_out_zone(placement: Placement, zone: Zone) -> None:
    key = _key(zone)
    words = placement.words(key)
    shown: Any = words
    if isinstance(zone, Count):
        shown = placement.number(key, zone.of(placement.state))  # Counts only fall.
    elif zone.shape != "names":
        cards = [placement.take(key, CARD_NAMED[name]) for name in words if name != PILE_BREAK]
        _refuse(key, [card for card in cards if not zone.accepts(card)])  # type: ignore[attr-defined]
        if zone.shape in ("piles", "seats"):
            shown = [list(pile) for is_break, pile in groupby(words, PILE_BREAK.__eq__) if not is_break]
    zone.put(placement.state, zone.read(shown))


def check_reachable(state: State) -> None:
    """It raises `Impossible`."""
    for module in state.rules.modules:
        placer_of(module).check_reachable(state)


def is_position(state: State) -> bool:
    return state.rules.seats == 1 and state.result is None and state.step() is TURN and not state.limbo.size


def position_of(state: State) -> Position:
    """For a state that `is_position`. Keys with nothing to say are left out."""
    assert is_position(state)
    player, deck = state.player, state.deck
    position = {
        "hand": player.hand.names(),
        "labyrinth": tuple(card.name for card in player.chambers()),
        "doors": tuple(door.hue for door in player.doors.cards()),
        "discard": state.discard.names(),
        "top": tuple(placed.card.name for placed in deck.top),
        "bottom": tuple(placed.card.name for placed in deck.bottom),
    }
    for module in state.rules.modules:
        position |= {_key(zone): _words_of(zone, zone.show(state.zones[zone.index])) for zone in module.zones}
        position |= placer_of(module).write(state)
    return {key: words for key, words in position.items() if words}


def _words_of(zone: Zone, shown: Any) -> tuple[str, ...]:
    if zone.shape == "number":
        return (str(shown),)
    if zone.shape in ("piles", "seats"):
        return tuple(word for pile in shown if pile for word in (PILE_BREAK, *pile))[1:]
    return tuple(shown)
