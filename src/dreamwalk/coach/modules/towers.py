"""Building a Tower, discarding one, and letting one fall."""

from collections.abc import Iterator

from dreamwalk.coach.module import Habit, Reasons
from dreamwalk.coach.options import Option
from dreamwalk.coach.phrases import Phrase, phrase
from dreamwalk.coach.reasons.spot import Spot
from dreamwalk.engine.actions import Action
from dreamwalk.engine.bits import of_color
from dreamwalk.engine.card import COLORS, Card
from dreamwalk.engine.modules.towers.module import SPARE, is_threatened
from dreamwalk.engine.modules.towers.row import ROW, TOWERS, is_aligned, is_tower, longest_chain, may_fall
from dreamwalk.engine.state import State


class TowerReasons(Reasons):
    def virtues(self, spot: Spot, option: Option) -> Iterator[Phrase]:
        action = option.action
        if spot.step == "tower":
            yield from _falling(spot, action)
        elif spot.step == "turn" and is_tower(action.card):
            yield from _building(spot, action) if action.verb == "play" else _looking(spot, action)

    def flaws(self, spot: Spot, option: Option) -> Iterator[Phrase]:
        action, row = option.action, ROW.of(spot.state)
        if action is SPARE:
            yield phrase("flaw.nightmare-returns")
        elif spot.step == "tower" and _chain_after(spot, action) < longest_chain(row):
            yield phrase("flaw.shortens", before=longest_chain(row), after=_chain_after(spot, action))
        elif spot.step == "turn" and action.verb == "discard" and is_tower(action.card):
            card = action.card
            if not is_aligned(row) and not _has_color(row, card):
                yield phrase("flaw.tower-needed", color=card.hue)

    def doom(self, spot: Spot, option: Option) -> Phrase | None:
        card, gone = option.action.card, option.after.discard.kinds
        is_last = is_tower(card) and not TOWERS & of_color(card.color) & ~gone
        return phrase("flaw.last-tower", color=card.hue) if is_last else None

    def for_next_card(self, spot: Spot, card: Card) -> Iterator[Phrase]:
        if is_tower(card) and not _has_color(ROW.of(spot.state), card):
            yield phrase("why.brings-tower", card=card)

    def trade(self, spot: Spot, best: Option, other: Option) -> Phrase | None:
        if best.action is SPARE:
            return phrase("trade.nightmare-for-towers")
        return phrase("trade.tower-for-nightmare") if other.action is SPARE else None

    def principle(self, spot: Spot, best: Option, other: Option) -> str | None:
        move, rival = best.action, other.action
        if move is SPARE:
            return "spare-the-row" if is_worth_sparing(spot.state) else None
        if rival is SPARE:
            return "let-it-fall" if has_tower_to_lose(spot.state) else None
        looks = [each.verb == "discard" and is_spare_tower(spot.state, each.card) for each in (move, rival)]
        return "look-with-towers" if spot.step == "turn" and looks == [True, False] else None

    def habit(self, played: Option, best: Option) -> Habit | None:
        step, cards = played.line[0][0], (played.action.card, best.action.card)
        if step == "tower":
            return Habit("tower", "needless-sparing" if played.action is SPARE else "falling-tower")
        is_own = step == "turn" and any(map(is_tower, cards)) and not any(card.is_key for card in cards)
        return Habit("play", "building") if is_own else None


def is_spare_tower(state: State, card: Card) -> bool:
    return is_tower(card) and (is_aligned(ROW.of(state)) or _has_color(ROW.of(state), card))


def is_worth_sparing(state: State) -> bool:
    return _chain_after_a_fall(ROW.of(state)) < longest_chain(ROW.of(state)) == len(COLORS) - 1


def has_tower_to_lose(state: State) -> bool:
    row = ROW.of(state)
    return len(row) == 1 or _chain_after_a_fall(row) >= longest_chain(row)


def _chain_after_a_fall(row: tuple[Card, ...]) -> int:
    """At best."""
    return max(longest_chain(row[:place] + row[place + 1 :]) for place in range(len(row)) if may_fall(row, place))


def _chain_after(spot: Spot, action: Action) -> int:
    chain: int = spot.preview(action).get("chain", 0)
    return chain


def _has_color(row: tuple[Card, ...], tower: Card) -> bool:
    return any(built.color == tower.color for built in row)


def _building(spot: Spot, action: Action) -> Iterator[Phrase]:
    row, facts = ROW.of(spot.state), spot.preview(action)
    if "aligns" in facts:
        yield phrase("why.aligns")
    elif not row:
        yield phrase("why.first-tower")
    elif facts["chain"] > longest_chain(row):
        yield phrase("why.longer-chain", count=facts["chain"])
    elif is_threatened(spot.state):
        yield phrase("why.tower-to-spare", count=longest_chain(row))


def _looking(spot: Spot, action: Action) -> Iterator[Phrase]:
    row, count = ROW.of(spot.state), min(action.card.look, spot.deck_size)
    if count < 2:
        return
    if is_aligned(row):
        yield phrase("why.look-aligned", count=count)
    elif _has_color(row, action.card):
        yield phrase("why.look-same-color", color=action.card.hue, count=count)
    else:
        yield phrase("why.look", count=count)


def _falling(spot: Spot, action: Action) -> Iterator[Phrase]:
    row = ROW.of(spot.state)
    if action is SPARE:
        if all(_chain_after(spot, fall) < longest_chain(row) for fall in spot.state.offered if fall is not SPARE):
            yield phrase("why.spares-alignment" if is_aligned(row) else "why.spares-chain")
        return
    facts = spot.preview(action)
    if "aligns" in facts or (is_aligned(row) and "unaligns" not in facts):
        yield phrase("why.still-aligned")
    elif _chain_after(spot, action) >= longest_chain(row):
        yield phrase("why.chain-stands")
    elif spot.nightmares:
        yield phrase("why.nightmare-gone")


REASONS = TowerReasons()
