"""Observations and masks. Building a view would cost more than a whole step, so this reads the state.

What may be hidden comes from `known_to`, and the tests compare the result with what is written from a view.
"""

from mypy_extensions import i64

from dreamwalk.engine.bits import first_of
from dreamwalk.engine.card import COLORS, NO_CARD, NO_COLOR
from dreamwalk.engine.deck import Placed
from dreamwalk.engine.known_to import Knowledge, known_to
from dreamwalk.engine.modules.book.spells import being_paid
from dreamwalk.engine.ruleset import Rules
from dreamwalk.engine.state import Player, State
from dreamwalk.engine.steps import Pending
from dreamwalk.envs.fast.numbering import Numbering
from dreamwalk.envs.fast.zones import ZoneField, write_counts


def _column(color: i64) -> i64:
    """What has no color comes after the colors."""
    return len(COLORS) if color == NO_COLOR else color


class PlayerFields:
    def __init__(self, numbering: Numbering, prefix: str) -> None:
        self.last: i64 = numbering.start(f"{prefix}last")
        self.run: i64 = numbering.start(f"{prefix}run")
        self.begun: i64 = numbering.start(f"{prefix}begun")
        self.doors: i64 = numbering.start(f"{prefix}doors")

    def write(self, out: bytearray, player: Player) -> None:
        labyrinth = player.labyrinth
        if labyrinth is not None:
            out[self.last + labyrinth.last.index], out[self.run] = 1, labyrinth.stretch
            out[self.begun + _column(labyrinth.run.color)] = labyrinth.run.length
        kinds = player.doors.kinds
        while kinds:
            door = first_of(kinds)
            out[self.doors + _column(door.color)] = player.doors.count(door)
            kinds &= kinds - 1


class Encoder:
    def __init__(self, rules: Rules, numbering: Numbering) -> None:
        self.numbering = numbering
        self.width: i64 = len(numbering.highs) if rules.coop else numbering.solo_width
        self.actions: i64 = len(numbering.actions) if rules.coop else numbering.solo_actions
        blank = bytearray(self.width)
        for word in rules.words():
            blank[numbering.start("rules") + numbering.words.index(word)] = 1
        self._blank = bytes(blank)
        self._zones = [ZoneField(zone, numbering) for module in rules.modules for zone in module.zones]
        self._own, self._other = PlayerFields(numbering, ""), PlayerFields(numbering, "partner_")
        self._kinds: i64 = numbering.kinds
        self._step: i64 = numbering.start("step")
        self._pending: i64 = numbering.start("pending")
        self._spell: i64 = numbering.start("spell")
        self._owed: i64 = numbering.start("owed")
        self._placed: i64 = numbering.start("placed")
        self._hand: i64 = numbering.start("hand")
        self._deck: i64 = numbering.start("deck")
        self._unseen: i64 = numbering.start("unseen")
        self._top: i64 = numbering.start("top")
        self._after_top: i64 = numbering.spans["top"][1]
        self._ends: i64 = numbering.start("ends")
        self._drawn: i64 = numbering.start("drawn")
        self._looking: i64 = numbering.start("looking")
        self._discard: i64 = numbering.start("discard")
        self._limbo: i64 = numbering.start("limbo")
        self._active: i64 = numbering.start("active")
        self._shared: i64 = numbering.start("shared")
        self._partner: i64 = numbering.start("partner")
        self._known_to_partner: i64 = numbering.start("known_to_partner")
        self._hidden: i64 = numbering.start("hidden")

    def mask(self, state: State, viewer: i64) -> bytearray:
        mask = bytearray(self.actions)
        if state.result is not None:
            mask[self.numbering.after_the_end] = 1
        elif viewer == state.seat and not state.step().is_chance:
            for action in state.offered:
                mask[self.numbering.number_of[action]] = 1
        return mask

    def observation(self, state: State, viewer: i64) -> bytearray:
        out = bytearray(self._blank)
        own, known = state.at_seat(viewer), known_to(state, viewer)
        self._write_work(out, state)
        self._own.write(out, own)
        write_counts(out, self._hand, own.hand)
        write_counts(out, self._discard, state.discard)
        write_counts(out, self._limbo, state.limbo)
        write_counts(out, self._looking, known.looking)
        if state.drawn is not None:
            out[self._drawn + state.drawn.index] = 1
        self._write_deck(out, state, known)
        for field in self._zones:
            field.write(out, state, viewer)
        if state.rules.coop:
            self._write_partner(out, state, known)
        return out

    def _write_work(self, out: bytearray, state: State) -> None:
        out[self._owed], out[self._placed] = state.owed, state.placed
        pending: Pending | None = state.pending if state.result is None else None
        start = self._step
        while pending is not None:
            number = self.numbering.steps.get(pending.step.name)
            if number is not None:
                out[start + number] = 1
            pending, start = pending.below, self._pending
        spell = being_paid(state)
        if spell is not None:
            out[self._spell + spell.index] = 1

    def _write_deck(self, out: bytearray, state: State, known: Knowledge) -> None:
        deck = state.deck
        out[self._deck], out[self._deck + 1], out[self._deck + 2] = deck.size(), len(deck.top), len(deck.bottom)
        write_counts(out, self._unseen, known.unseen)
        start = self._top
        for placed in deck.top:
            if start < self._after_top and known.card_at(placed) is not NO_CARD:
                out[start + placed.card.index] = 1
            start += self._kinds
        self._write_end(out, deck.top, known)
        self._write_end(out, deck.bottom, known)

    def _write_end(self, out: bytearray, end: tuple[Placed, ...], known: Knowledge) -> None:
        for placed in end:
            if known.card_at(placed) is not NO_CARD:
                out[self._ends + placed.card.index] += 1

    def _write_partner(self, out: bytearray, state: State, known: Knowledge) -> None:
        own = state.at_seat(known.seat)
        out[self._active] = 1 if known.seat == state.seat else 0
        write_counts(out, self._shared, state.shared)
        write_counts(out, self._partner, known.partner)
        write_counts(out, self._known_to_partner, own.shown if state.rules.hidden_hands else own.hand)
        self._other.write(out, state.at_seat(1 - known.seat))
        out[self._hidden], out[self._hidden + 1] = known.hidden_in_hand, known.hidden_in_look
