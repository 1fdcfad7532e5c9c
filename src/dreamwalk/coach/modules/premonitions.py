"""A Happy Dream's gifts, and the Premonitions that a Door sets off."""

from collections.abc import Iterator
from types import MappingProxyType

from dreamwalk.coach.module import ALL, Decision, Habit, Look, Reasons
from dreamwalk.coach.options import Option
from dreamwalk.coach.phrases import Phrase, phrase
from dreamwalk.coach.principles import LATE_DECK
from dreamwalk.coach.reasons.looks import opened_by_key
from dreamwalk.coach.reasons.nightmare import for_lost_door
from dreamwalk.coach.reasons.spot import Spot
from dreamwalk.coach.reasons.trades import can_wait
from dreamwalk.engine.actions import Action
from dreamwalk.engine.base.cards import DOOR_OF
from dreamwalk.engine.base.doors import doors_on_table
from dreamwalk.engine.card import Card
from dreamwalk.engine.modules.premonitions.conditions import (
    FACE_UP,
    HAPPY_DREAM,
    PREMONITIONS,
    conditions_met,
    premonitions_of,
    set_off_by,
)
from dreamwalk.engine.modules.premonitions.happy_dreams import FORESEE, FORESEEN_CARDS, SEEK
from dreamwalk.engine.state import State


class PremonitionReasons(Reasons):
    looks = MappingProxyType({"foresee": Look(ALL, ALL)})

    def name(self, state: State, decision: Decision) -> list[Phrase] | None:
        step, first = decision[0]
        if step == "seek":
            return [phrase("move.on-top", card=first.card)]
        return [phrase("move.discard-all", cards=[action.card for _, action in decision])] if step == "keys" else None

    def virtues(self, spot: Spot, option: Option) -> Iterator[Phrase]:
        card = option.action.card
        if spot.step == "happy-dream":
            yield from _for_gift(spot, option)
        elif spot.step == "seek":
            yield from _for_sought(spot, option, card)
        elif spot.step == "forfeit":
            yield from for_lost_door(spot, option)
        elif spot.step == "resolve":
            yield from _for_resolve(spot.state, option.after)
        elif spot.step == "keys" and spot.is_done(card.color):
            yield phrase("why.color-done", door=DOOR_OF[card.color])

    def flaws(self, spot: Spot, option: Option) -> Iterator[Phrase]:
        if spot.step in ("turn", "door", "search"):
            yield from _first_set_off("flaw.sets-off", spot, option.action)

    def trade(self, spot: Spot, best: Option, other: Option) -> Phrase | None:
        setting_off = _first_set_off("trade.door-waits-premonition", spot, other.action)
        return next(setting_off, None) if can_wait(spot, best, other) else None

    def principle(self, spot: Spot, best: Option, other: Option) -> str | None:
        move, rival = best.action, other.action
        if move.verb == "banish" != rival.verb:
            return "banish-early" if spot.deck_size > LATE_DECK else None
        if move is FORESEE:
            return "foresee" if spot.nightmares and spot.deck_size <= LATE_DECK else None
        is_dodged = move.verb == "pass" and rival.verb == "unlock" and "sets_off" in spot.preview(rival)
        return "door-can-wait" if is_dodged else None

    def habit(self, played: Option, best: Option) -> Habit | None:
        step = played.line[0][0]
        if step in ("happy-dream", "seek"):
            return Habit("premonition", "gift")
        return Habit("premonition", "penalty") if step in ("resolve", "forfeit", "keys") else None

    def for_passing(self, spot: Spot, gaining: Action) -> Iterator[Phrase]:
        return _first_set_off("why.avoids", spot, gaining)

    def for_next_card(self, spot: Spot, card: Card) -> Iterator[Phrase]:
        if card is HAPPY_DREAM:
            yield phrase("why.brings-dream")


def _first_set_off(key: str, spot: Spot, action: Action) -> Iterator[Phrase]:
    for name in spot.preview(action).get("sets_off", [])[:1]:
        yield phrase(key, name=name)


def _for_gift(spot: Spot, option: Option) -> Iterator[Phrase]:
    action = option.action
    if action.verb == "banish":
        lacking = (door for door in DOOR_OF if spot.wants(door.color))
        if any(set_off_by(spot.state, door) & PREMONITIONS[action.first].bit for door in lacking):
            yield phrase("why.banish-near", name=action.name)
        else:
            yield phrase("why.banish", name=action.name)
    elif action is FORESEE and (odds := spot.odds(FORESEEN_CARDS)):
        yield phrase("why.foresee", percent=odds)
    elif action is SEEK and len(option.line) > 1:
        step, sought = option.line[1]
        if step == "seek":
            yield from _for_sought(spot, option, sought.card)


def _for_sought(spot: Spot, option: Option, card: Card) -> Iterator[Phrase]:
    labyrinth = spot.player.labyrinth
    if card.is_door and spot.gained(option) is card:
        yield from opened_by_key(spot, option)
    elif not spot.ready_run(spot.hand, labyrinth) and (run := spot.ready_run([*spot.hand, card], labyrinth)):
        yield phrase("why.brings-run", card=card, door=run.door)
    elif card.is_key and spot.nightmares:
        yield phrase("why.brings-key", card=card, count=spot.nightmares)


def _for_resolve(before: State, after: State) -> Iterator[Phrase]:
    due = FACE_UP.of(before) & conditions_met(doors_on_table(before))
    for premonition in premonitions_of(due & FACE_UP.of(after) & ~conditions_met(doors_on_table(after)))[:1]:
        yield phrase("why.defuses", name=premonition.name)


REASONS = PremonitionReasons()
