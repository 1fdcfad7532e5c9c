"""Which message tells each event. The page and the terminal put the answer into the player's language.

Each `log.toml` lists its sentences under their tones, `[plain]`, `[good]` and `[bad]`. An event takes the first of
these names that one of them has, and with none it goes untold, as a move does that is told by the cards it moves.

| Event | Names |
|---|---|
| `card` | `partner-SOURCE-to-TARGET`, `SOURCE-to-TARGET-CARD`, `SOURCE-to-TARGET`, `to-TARGET`, `moved` |
| `move` | `move-SPELLING`, `move-VERB-at-STEP`, `move-VERB` |
| Any other | `KIND-NAME`, `KIND` |

Both ends of the deck are the SOURCE `deck`, and a hidden CARD is `hidden`. A sentence may use `card`, `name`, `source`,
`target`, and a move's numbers `first` and `second`. Neighbors that differ only in their card or name can share
one sentence: `list` has those in order, `count` says how many, and `items` has them as prose ("a Key and 2 Suns").
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from dreamwalk.engine.actions import ACTION_SPELLED
from dreamwalk.events import HIDDEN, Event
from dreamwalk.words import PLACEHOLDER, Catalog, catalog

_TONES = ("log.plain.", "log.good.", "log.bad.")


@dataclass
class Said:
    key: str
    tone: str
    values: dict[str, Any]

    def joins(self, earlier: "Said") -> bool:
        return self.key == earlier.key and "count" in self.values and self._rest() == earlier._rest()

    def add(self, later: "Said") -> None:
        for name in self.values.keys() - self._rest().keys():
            self.values[name] = self.values[name] + later.values[name]

    def _rest(self) -> dict[str, Any]:
        return {name: value for name, value in self.values.items() if name not in ("items", "list", "count")}


def said_of(events: Sequence[Event]) -> list[Said | None]:
    """One entry for each event. A shared `list` or `count` stands at its first event; `items` are left apart."""
    messages = _messages(catalog("en"))
    told: list[Said | None] = []
    last: Said | None = None
    for event in events:
        is_told_already = event.kind == "shuffle" and last and last.key.endswith("-to-deck")
        said = None if is_told_already else _said(event, messages)
        if said and last and "items" not in said.values and said.joins(last):
            last.add(said)
            said = None
        told.append(said)
        last = None if event.kind == "turn" else said or last
    return told


@cache
def _messages(words: Catalog) -> dict[str, tuple[str, set[str]]]:
    """Each name's tone, and the values that its sentence takes."""
    found: dict[str, tuple[str, set[str]]] = {}
    for key, text in words.to_dict().items():
        if key.startswith(_TONES):
            _, tone, name, *plural = key.split(".")
            used = {value for value, _ in PLACEHOLDER.findall(text)}
            if plural or used & {"items", "list"}:
                used.add("count")
            found.setdefault(name, (tone, set()))[1].update(used)
    return found


def _said(event: Event, messages: dict[str, tuple[str, set[str]]]) -> Said | None:
    names, values = {"card": _of_card, "move": _of_move}.get(event.kind, _of_news)(event)
    name = next((name for name in names if name in messages), None)
    if name is None:
        return None
    tone, used = messages[name]
    items = [values.get("card") or values["name"]]
    values |= {"items": items, "list": items, "count": 1}
    return Said(f"log.{tone}.{name}", tone, {each: values[each] for each in sorted(used)})


def _of_card(event: Event) -> tuple[list[str], dict[str, Any]]:
    if (event.source, event.target) == ("drawn", "discard"):
        return [], {}  # Every Dream ends so.
    way = f"{'deck' if event.source in ('top', 'bottom') else event.source}-to-{event.target}"
    names = [f"{way}-{'hidden' if event.card == HIDDEN else event.card}", way, f"to-{event.target}", "moved"]
    if event.owner not in (None, event.seat):
        names.insert(0, f"partner-{way}")
    return names, {"card": event.card, "name": event.name, "source": event.source, "target": event.target}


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
