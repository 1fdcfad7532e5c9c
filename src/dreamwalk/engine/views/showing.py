"""A view's values. They are built from what the seat knows, never by deleting secrets."""

from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from dreamwalk.engine import flow
from dreamwalk.engine.base.turn import TURN
from dreamwalk.engine.bits import cards_of
from dreamwalk.engine.deck import EVERYONE, Placed
from dreamwalk.engine.guessing import guessed
from dreamwalk.engine.known_to import known_to
from dreamwalk.engine.module import Module
from dreamwalk.engine.registry import MODULES
from dreamwalk.engine.ruleset import Rules
from dreamwalk.engine.state import Player, State
from dreamwalk.engine.zones import Zone

HIDDEN: Final = "?"


def shown_modules(rules: Rules) -> list[Module]:
    """Programs count on the first edition's keys whatever the rules."""
    return [module for module in MODULES if module.edition == 1 or module in rules.modules]


def shown_zones(rules: Rules) -> list[Zone]:
    return [zone for module in shown_modules(rules) for zone in module.zones]


@mypyc_attr(acyclic=True)
class Showing:
    """One moment, as one seat knows it. A method named as a view's key gives its value, with tuples for lists."""

    def __init__(self, state: State, viewer: i64) -> None:
        self.state = guessed(state, viewer, 0)  # So even its private parts hold no secret.
        self.viewer = viewer
        self._known = known_to(self.state, viewer)

    def rules(self) -> str:
        return str(self.state.rules)

    def step(self) -> str:
        return self.state.step().name if self.state.result is None else "over"

    def seat(self) -> int:
        return self.state.seat

    def result(self) -> str | None:
        result = self.state.result
        return None if result is None else result.value

    def legal(self) -> tuple[str, ...]:
        is_asked = self.viewer == self.state.seat and not flow.is_at_chance(self.state)
        return tuple([action.text for action in flow.sorted_actions(self.state)]) if is_asked else ()

    def hand(self) -> tuple[str, ...]:
        return self.state.at_seat(self.viewer).hand.names()

    def shared(self) -> tuple[str, ...]:
        return self.state.shared.names()

    def partner(self) -> tuple[str, ...]:
        known = self._known
        if self.state.rules.hidden_hands:
            return tuple([HIDDEN] * (known.partner.size + known.hidden_in_hand))
        return known.partner.names()

    def labyrinths(self) -> tuple[tuple[str, ...], ...]:
        return tuple([tuple([card.name for card in player.chambers()]) for player in self._players()])

    def doors(self) -> tuple[tuple[str, ...], ...]:
        return tuple([tuple([door.hue for door in player.doors.cards()]) for player in self._players()])

    def deck(self) -> int:
        return self.state.deck.size()

    def top(self) -> tuple[str, ...]:
        return self._end(self.state.deck.top)

    def bottom(self) -> tuple[str, ...]:
        return self._end(self.state.deck.bottom)

    def drawn(self) -> str | None:
        card = self.state.drawn
        return None if card is None else card.name

    def looking(self) -> tuple[str, ...]:
        return self._known.looking.names() + tuple([HIDDEN] * self._known.hidden_in_look)

    def discard(self) -> tuple[str, ...]:
        return self.state.discard.names()

    def limbo(self) -> tuple[str, ...]:
        return self.state.limbo.names()

    def zone(self, zone: Zone) -> object:
        return zone.show(self.state.zones[zone.index])

    def unseen(self) -> dict[str, int]:
        unseen = self._known.unseen
        return {card.name: unseen.count(card) for card in cards_of(unseen.kinds)}

    def extra(self) -> dict[str, Any]:
        """With lists, as in JSON."""
        state, rules, deck = self.state, self.state.rules, self.state.deck
        extra: dict[str, Any] = {
            "viewer": self.viewer,
            "turn": turn_of(state),
            "pending": [step.key for step in state.steps()] if state.result is None else [],
            "owed": state.owed,
            "placed": state.placed,
            "unseen": self.unseen(),
            "runs": [player.stretch() for player in self._players()],
            "partner_known": list(state.at_seat(1 - self.viewer).shown.names()),
            "known_to_partner": list(state.at_seat(self.viewer).shown.names()),
            "top_face_up": [placed.known_to == EVERYONE for placed in deck.top],
            "ran_out": state.loss or None,
        }
        if rules.hidden_hands and any(placed.known_to == EVERYONE for placed in deck.bottom):
            extra["bottom_face_up"] = [placed.known_to == EVERYONE for placed in deck.bottom]
        for module in shown_modules(rules):
            extra.update(module.extras(state))
        for zone in shown_zones(rules):
            if zone.is_extra:
                extra[zone.key] = as_json(self.zone(zone))
        return extra

    def _players(self) -> list[Player]:
        return [self.state.at_seat(seat) for seat in range(self.state.rules.seats)]

    def _end(self, end: tuple[Placed, ...]) -> tuple[str, ...]:
        return tuple([card.name or HIDDEN for card in self._known.end(end)])


def turn_of(state: State) -> i64:
    """Counted from 1; 0 is the set-up."""
    return state.turns + (1 if state.is_pending(TURN) else 0)


def as_json(value: Any) -> Any:
    if isinstance(value, (tuple, list)):
        return [item if type(item) is str else as_json(item) for item in value]
    return {key: as_json(item) for key, item in value.items()} if isinstance(value, dict) else value
