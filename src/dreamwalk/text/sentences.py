"""Which message tells each event. The page and the terminal put the answer into the player's language.

An event takes the first of these names that has a message under `log.told`. With none it goes untold, as a move does
that is told by the cards it moves.

| Event | Names |
|---|---|
| `card` | `partner-SOURCE-to-TARGET`, `SOURCE-to-TARGET-CARD`, `SOURCE-to-TARGET`, `to-TARGET`, `moved` |
| `move` | `move-SPELLING`, `move-VERB-at-STEP`, `move-VERB` |
| Any other | `KIND-NAME`, `KIND` |

Both ends of the deck are the SOURCE `deck`, and a hidden CARD is `hidden`. A message may use `card`, `name`, and a
move's numbers `first` and `second`; `moved` also has `source` and `target`.

Neighbors can share one sentence, in which `count` says how many they are. `list` has their cards or names in order, and
`items` has them as prose ("a Key and 2 Suns"). Cards join as `items`, other events stand alone, and all is plain news,
unless `_NEWS` or a module's `Previewer.news` says otherwise.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from dreamwalk.engine.actions import ACTION_SPELLED
from dreamwalk.engine.module import Module
from dreamwalk.engine.preview.previewer import News, previewer_of
from dreamwalk.engine.registry import MODULES
from dreamwalk.events import HIDDEN, Event
from dreamwalk.words import catalog

DECK = ("deck", "top", "bottom")

_LISTED = ("limbo-to-deck", "to-looking", "to-top", "to-bottom", "looking-to-top-hidden", "looking-to-bottom-hidden")
_NEWS = {
    **dict.fromkeys(_LISTED, News(joins="list")),
    **dict.fromkeys(("deck-to-drawn-nightmare", "lost-refill", "lost-deal"), News("bad")),
    "doors-to-limbo": News("bad", "items"),
    "to-doors": News("good", "items"),
    "won": News("good"),
}
_GATHERED = ("items", "list", "count")


@dataclass
class Said:
    key: str
    tone: str
    values: dict[str, Any]

    def joins(self, earlier: "Said") -> bool:
        return self.key == earlier.key and "count" in self.values and self._rest() == earlier._rest()

    def add(self, later: "Said") -> None:
        for name in self.values.keys() & _GATHERED:
            self.values[name] = self.values[name] + later.values[name]

    def _rest(self) -> dict[str, Any]:
        return {name: value for name, value in self.values.items() if name not in _GATHERED}


def said_of(events: Sequence[Event]) -> list[Said | None]:
    """One entry for each event. A shared `list` stands at its first event; `items` are left apart."""
    news = _news_of(tuple(MODULES))
    told: list[Said | None] = []
    last: Said | None = None
    is_shuffled_in = False  # The last sentence put cards into the deck, which says that it was shuffled.
    for event in events:
        said = None if event.kind == "shuffle" and is_shuffled_in else _said(event, news)
        if said or event.kind == "turn":
            is_shuffled_in = event.target == "deck"
        if said and last and "list" in said.values and said.joins(last):
            last.add(said)
            said = None
        told.append(said)
        last = None if event.kind == "turn" else said or last
    return told


def to_its_player(said: Said) -> Said:
    """The same news in the second person, where `log.you` has it."""
    key = said.key.replace("log.told.", "log.you.")
    return replace(said, key=key) if key in catalog() else said


@cache
def _news_of(modules: tuple[Module, ...]) -> dict[str, News]:
    return _NEWS | {name: news for module in modules for name, news in previewer_of(module).news().items()}


def _said(event: Event, news: dict[str, News]) -> Said | None:
    names, values = {"card": _of_card, "move": _of_move}.get(event.kind, _of_news)(event)
    name = next((name for name in names if f"log.told.{name}" in catalog()), None)
    if name is None:
        return None
    tone, joins = news.get(name, News(joins="items" if event.kind == "card" else None))
    if name == "moved":
        values |= {"source": event.source, "target": event.target}
    if joins:
        values[joins], values["count"] = [values.pop("card" if event.kind == "card" else "name")], 1
        values.pop("card", None)
    return Said(f"log.told.{name}", tone, {each: value for each, value in values.items() if value})


def _of_card(event: Event) -> tuple[list[str], dict[str, Any]]:
    if (event.source, event.target) == ("drawn", "discard"):
        return [], {}  # Every Dream ends so.
    way = f"{'deck' if event.source in DECK else event.source}-to-{event.target}"
    names = [f"{way}-{'hidden' if event.card == HIDDEN else event.card}", way, f"to-{event.target}", "moved"]
    if event.owner not in (None, event.seat):
        names.insert(0, f"partner-{way}")
    return names, {"card": event.card, "name": None if event.target == "deck" else event.name}


def _of_move(event: Event) -> tuple[list[str], dict[str, Any]]:
    move = ACTION_SPELLED.get(event.name or "")
    if move is None:
        return [], {}  # A partner's secret.
    names = [f"move-{move.text.replace(' ', '-')}", f"move-{move.verb}-at-{event.step}", f"move-{move.verb}"]
    numbers = dict(zip(("first", "second"), move.numbers, strict=False))
    return names, {"card": move.card.name, "name": move.name, **numbers}


def _of_news(event: Event) -> tuple[list[str], dict[str, Any]]:
    card = f"{event.name}-door" if event.kind == "search-failed" else event.card
    return [f"{event.kind}-{event.name}", event.kind], {"card": card, "name": event.name}
