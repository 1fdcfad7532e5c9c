"""What a table needs to know beyond the view: each move's preview, the runs, the Doors and the cards to come."""

from itertools import groupby
from typing import Literal, NotRequired, TypedDict, cast

from dreamwalk.engine import flow
from dreamwalk.engine.actions import Action
from dreamwalk.engine.base.doors import keys_that_fit
from dreamwalk.engine.base.hand import HAND_SIZE, usable_kinds
from dreamwalk.engine.base.looks import BOTTOM, BOTTOM_FACE_UP
from dreamwalk.engine.base.turn import TURN, fitting_chambers
from dreamwalk.engine.bits import cards_of
from dreamwalk.engine.card import COLORS, NO_CARD, NO_COLOR, Card
from dreamwalk.engine.holding import Holding
from dreamwalk.engine.known_to import Knowledge, known_to
from dreamwalk.engine.labyrinth import RUN_LENGTH, Labyrinth
from dreamwalk.engine.preview.doors import door_slots
from dreamwalk.engine.preview.moves import Preview, preview, run_color
from dreamwalk.engine.preview.pauses import pause_reason
from dreamwalk.engine.preview.previewer import DoorSlot, GainedDoors, previewers
from dreamwalk.engine.state import Player, State


class MoveFacts(Preview):
    """The preview, and the parts of the move's spelling."""

    verb: str
    card: NotRequired[str]
    source: NotRequired[str]
    other: NotRequired[str]
    side: NotRequired[str]
    name: NotRequired[str]
    numbers: NotRequired[list[int]]


class HandFacts(TypedDict):
    card: str
    source: str | None
    in_hand: bool
    play: list[str]
    discard: str | None
    why: str | None  # It cannot be played: "symbol", "stuck", "held", or a module's word.


class Stretch(TypedDict):
    color: str
    length: int


class FinishedRun(TypedDict):
    color: str
    last: int  # Its last card's place in the Labyrinth.


class RunFacts(TypedDict):
    color: str | None
    count: int
    fits: list[str]  # The symbols that may come next.
    start: int
    thread: list[Stretch]
    finished: list[FinishedRun]


class DeckCount(TypedDict):
    cards: dict[str, int]
    exact: bool


class ZoneFacts(TypedDict):
    key: str
    shape: str
    module: str


class Facts(TypedDict):
    """Modules in play add keys of their own."""

    question: Literal["turn", "pick", "arrange", "options"] | None
    moves: dict[str, MoveFacts]
    hand: list[HandFacts]
    runs: list[RunFacts]
    doors: list[DoorSlot]
    zones: list[ZoneFacts]
    counter: DeckCount
    notes: dict[str, list[str]]
    paused: str | None
    run_length: int
    hand_size: int


def table_facts(state: State, viewer: int, is_asked: bool, gained: GainedDoors) -> Facts:
    rules, known = state.rules, known_to(state, viewer)
    legal = sorted(flow.legal_actions(state), key=lambda action: action.text) if is_asked else []
    held = [(holding, card) for holding in rules.holdings for card in holding.pile(state, viewer).cards()]
    zones = [(module, zone) for module in rules.modules for zone in module.zones if not zone.is_extra]
    facts: dict[str, object] = {
        "question": state.step().question if legal else None,
        "moves": {action.text: {**_spelling(action), **preview(state, action)} for action in legal},
        "hand": [_held(state, viewer, holding, card, legal) for holding, card in held],
        "runs": [_run(state, state.at_seat(seat)) for seat in range(rules.seats)],
        "doors": door_slots(state, gained),
        "zones": [{"key": zone.key, "shape": zone.shape, "module": module.name} for module, zone in zones],
        "counter": _counter(state, known),
        "notes": _notes(state, known, legal),
        "paused": pause_reason(state) if legal else None,
        "run_length": RUN_LENGTH,
        "hand_size": HAND_SIZE,
    }
    for previewer in previewers(rules):
        facts |= previewer.table(state, known, legal)
    return cast(Facts, facts)


def _spelling(action: Action) -> dict[str, object]:
    parts = {"card": action.card.name, "other": action.other.name, "numbers": list(action.numbers)}
    parts |= {"verb": action.verb, "source": action.source, "side": action.side, "name": action.name}
    if not any(value for name, value in parts.items() if name != "verb"):
        parts["name"] = action.text.partition(" ")[2]  # As in `lose deck`.
    return {name: value for name, value in parts.items() if value}


def _held(state: State, viewer: int, holding: Holding, card: Card, legal: list[Action]) -> HandFacts:
    own = [each for each in legal if state.step() is TURN and each.card is card and each.holding == holding.index]
    return {
        "card": card.name,
        "source": holding.source or None,
        "in_hand": holding.is_in_hand,
        "play": [action.text for action in own if action.verb == "play"],
        "discard": next((action.text for action in own if action.verb == "discard"), None),
        "why": _why_unplayable(state, state.at_seat(viewer), card),
    }


def _why_unplayable(state: State, player: Player, card: Card) -> str | None:
    if card.is_chamber:
        return None if card.bit & fitting_chambers(state.rules, player) else "symbol"
    plays: list[Action] = []
    for other_plays in state.rules.plays:
        other_plays.add_held(state, plays, 0, card.bit)
    reasons = (previewer.unplayable(state, card) for previewer in previewers(state.rules))
    return None if plays else next(filter(None, reasons), card.role)


def _run(state: State, player: Player) -> RunFacts:
    history = player.labyrinth.history() if player.labyrinth else []
    stretches = [(hue, list(parts)) for hue, parts in groupby(history, lambda part: part.last.hue)]
    return {
        "color": run_color(player),
        "count": player.run().begun,
        "fits": list(dict.fromkeys(card.symbol for card in cards_of(fitting_chambers(state.rules, player)))),
        "start": len(history) - player.run().begun,
        "thread": [{"color": hue, "length": len(parts)} for hue, parts in stretches],
        "finished": [
            {"color": COLORS[part.run.color], "last": at} for at, part in enumerate(history) if part.run.is_complete
        ],
    }


def _counter(state: State, known: Knowledge) -> DeckCount:
    cards = known.unseen.copy()
    for card in known.end(state.deck.top + state.deck.bottom):
        if card is not NO_CARD:
            cards.add(card)
    counts = {card.name: cards.count(card) for card in cards_of(cards.kinds)}
    return {"cards": counts, "exact": not state.rules.hidden_hands}


def _notes(state: State, known: Knowledge, legal: list[Action]) -> dict[str, list[str]]:
    """For the cards that may come soon, which those on their way beneath the deck or lying there do not."""
    deck, beneath = state.deck, (BOTTOM, BOTTOM_FACE_UP)
    cards = known.end(deck.top + (() if deck.bag.size else deck.bottom))
    if state.step() not in beneath:
        cards += [action.card for action in legal if action.verb == "put" or known.looking.has(action.card)]
    if state.step().question == "arrange" and not any(map(state.is_pending, beneath)):
        cards += known.looking.cards()
    found = {card.name: _notes_on(state, known, card) for card in cards if card is not NO_CARD}
    return {name: said for name, said in found.items() if said}


def _notes_on(state: State, known: Knowledge, card: Card) -> list[str]:
    rules, player = state.rules, state.at_seat(known.seat)
    said = []
    if card.is_door and keys_that_fit(rules, card) & usable_kinds(state, known.seat):
        said.append("unlocks")
    if card.bit & fitting_chambers(rules, player) and player.run().begun:
        run = Labyrinth(card, player.labyrinth, rules.joker_places).run
        if run.length > player.run().begun and run.color != NO_COLOR:
            said.append("finishes-run" if run.is_complete else "continues-run")
    said += [note for previewer in previewers(rules) for note in previewer.notes(state, known, card)]
    return sorted(said, key=lambda note: not any(note in previewer.warning_notes for previewer in previewers(rules)))
