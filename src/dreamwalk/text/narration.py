"""One seat's events as running prose, with the cards that went the same way told in one sentence.

The sentences have no subject ("Drew a red Sun", "Dociągnięto czerwone Słońce"), so they suit either player and any
gender. A `heading` says whose turn follows.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from dreamwalk.events import HIDDEN, Event
from dreamwalk.text.sentences import DECK, Said, said_of
from dreamwalk.words import Catalog

# A deal or a penalty sorts the deck's cards into these places in no order that matters, so each gets one sentence.
_SORTED_INTO = ("hand", "shared", "limbo", "discard")


@dataclass(frozen=True)
class Sentence:
    text: str
    tone: str  # "heading", or the tone of its news.
    seat: int
    event: int  # Where among the given events it begins.


def narrate(events: Sequence[Event], words: Catalog, seats: int = 1) -> list[Sentence]:
    told: list[tuple[int, Said]] = []
    for place, (event, said) in enumerate(zip(events, said_of(events), strict=True)):
        if said:
            said.values["player"] = event.seat + 1  # Two players' cards never share a sentence.
        if event.kind == "turn":
            key = "log.turn" if seats == 1 else "log.turn-of"
            told.append((place, Said(key, "heading", {"number": event.turn, "player": event.seat + 1})))
        elif said and told and _is_set_aside(events[told[-1][0]], told[-1][1], event):
            _tell(events, told, told.pop()[0], Said("log.drew-to-limbo", said.tone, said.values))
        elif said:
            _tell(events, told, place, said)
    return [Sentence(_say(said, words), said.tone, events[place].seat, place) for place, said in told]


def _is_set_aside(earlier: Event, said: Said, event: Event) -> bool:
    """Whether a card that was drawn with no excitement goes straight on to Limbo."""
    was_just_drawn = earlier.target == "drawn" and said.tone == "plain"
    return was_just_drawn and (event.source, event.target) == ("drawn", "limbo")


def _tell(events: Sequence[Event], told: list[tuple[int, Said]], place: int, said: Said) -> None:
    for earlier_place, earlier in reversed(told):
        if said.joins(earlier):
            earlier.add(said)
            return
        if not all(events[at].source in DECK and events[at].target in _SORTED_INTO for at in (place, earlier_place)):
            break
    told.append((place, said))


def _say(said: Said, words: Catalog) -> str:
    items = [_several(card, count, words) for card, count in Counter(said.values.get("items", ())).items()]
    if len(items) > 1:
        items = [words.say("log.and", first=items[:-1], last=items[-1])]
    return words.say(said.key, **said.values | {"items": items})


def _several(card: str, count: int, words: Catalog) -> str:
    if count == 1:
        return card
    return words.say("log.hidden", count=count) if card == HIDDEN else words.say("log.copies", card=card, count=count)
