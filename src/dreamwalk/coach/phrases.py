"""The coach speaks in data: a catalog key and its values, which the terminal and the page each put into words."""

from collections.abc import Sequence
from dataclasses import dataclass

from dreamwalk.coach.module import Decision, Look, looks_of, reasons_of
from dreamwalk.engine.actions import PASS, Action
from dreamwalk.engine.card import NO_CARD, Card
from dreamwalk.engine.state import State
from dreamwalk.words import Catalog

Value = int | str | list[str]
_FINE = 0.98


@dataclass(frozen=True)
class Phrase:
    key: str
    values: dict[str, Value]

    def say(self, words: Catalog) -> str:
        return words.say(self.key, **self.values)


@dataclass(frozen=True)
class Named:
    """A decision as it is shown."""

    moves: list[str]
    phrases: list[Phrase]
    picture: str | None  # The card that stands for it.

    def say(self, words: Catalog) -> str:
        return "; ".join(part.say(words) for part in self.phrases)

    def apart_from(self, other: "Named") -> "Named":
        """Named by the first part that differs, since a look's whole arrangement is too long to say in passing."""
        parts = [part for part in self.phrases if part not in other.phrases]
        return Named(self.moves, parts[:1] or self.phrases, self.picture)


def phrase(key: str, **values: int | str | Card | Sequence[Card]) -> Phrase:
    return Phrase(f"coach.{key}", {name: _plain(value) for name, value in values.items()})


def percent(chance: float, words: Catalog) -> str:
    """Only a proof reads 0% or 100%, and near a sure win a whole point hides too much. The page has a twin of this."""
    if _FINE <= chance < 1:
        whole, tenth = divmod(min(int(1000 * chance + 0.5), 999), 10)
        return words.say("coach.fine-percent" if tenth else "coach.percent", percent=whole, tenth=tenth)
    rounded = int(100 * chance + 0.5)
    return words.say("coach.percent", percent=rounded) if rounded or not chance else words.say("coach.nearly-none")


def _plain(value: int | str | Card | Sequence[Card]) -> Value:
    if isinstance(value, int | str):
        return value
    return value.name if isinstance(value, Card) else [card.name for card in value]


def name_decision(state: State, decision: Decision) -> Named:
    first = decision[0][1]
    picture = first.card.name or (state.drawn.name if state.drawn else None)
    return Named([action.text for _, action in decision], _phrases_of(state, decision), picture)


def _phrases_of(state: State, decision: Decision) -> list[Phrase]:
    for module in reasons_of(state.rules):
        if phrases := module.name(state, decision):
            return phrases
    if look := looks_of(state.rules).get(decision[0][0]):
        return _name_look(state, look, [action for _, action in decision])
    return [name_move(step, action) for step, action in decision if action.verb != "put"]


def name_move(step: str, action: Action) -> Phrase:
    """The key is the move's fixed words, and the values are what it names."""
    if action is PASS:
        return phrase(f"move.pass-{step}")
    if action.verb == "search" and action.card.is_door:
        return phrase("move.search-for", card=action.card)
    if len(action.numbers) == 1:
        card = {} if action.card is NO_CARD else {"card": action.card}
        return phrase(f"move.{action.verb}", number=action.numbers[0], **card)
    if action.card is NO_CARD and not action.name:
        return phrase(f"move.{action.text.replace(' ', '-')}")
    key = "-".join(filter(None, [action.verb, action.source, action.side]))
    named = {"card": action.card.name, "other": action.other.name, "name": action.name}
    return phrase(f"move.{key}", **{field: value for field, value in named.items() if value})


def discarded_and_kept(state: State, actions: list[Action]) -> tuple[list[Card], list[Card]]:
    """Of a look. The kept cards are in order, and end with those that the engine lays by itself."""
    rest = state.looking.copy()
    for action in actions:
        rest.remove(action.card)
    gone = [action.card for action in actions if action.verb == "discard"]
    return gone, [action.card for action in actions if action.verb == "put"] + rest.cards()


def _name_look(state: State, look: Look, actions: list[Action]) -> list[Phrase]:
    """The whole arrangement, with the cards that the engine lays by itself."""
    gone, kept = discarded_and_kept(state, actions)
    phrases = [phrase("move.discard-all", cards=gone)] if gone else []
    if look.on_top == 1:
        phrases.append(phrase("move.on-top", card=kept.pop(0)))
    if kept:
        phrases.append(phrase("move.order" if look.on_top > 1 else "move.beneath", cards=kept))
    return phrases
