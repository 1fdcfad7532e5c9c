"""The draft and the swap."""

from collections.abc import Iterator

from dreamwalk.coach.module import Habit, Reasons, steps_and_verbs
from dreamwalk.coach.options import Option
from dreamwalk.coach.phrases import Phrase, phrase
from dreamwalk.coach.reasons.spot import Spot, is_for_runs, mate_of
from dreamwalk.engine.base.cards import DOOR_OF
from dreamwalk.engine.card import NO_COLOR, Card


class CoopReasons(Reasons):
    def virtues(self, spot: Spot, option: Option) -> Iterator[Phrase]:
        action = option.action
        if spot.step == "draft":
            yield from _for_draft(spot, action.card)
        elif action.verb == "swap":
            yield from _for_swap(spot, action.card, action.other)
        elif spot.step == "swap":
            yield from _for_no_swap(spot)

    def habit(self, played: Option, best: Option) -> Habit | None:
        return Habit("sharing", "sharing") if steps_and_verbs(played, best) & {"at draft", "at swap"} else None


def _for_draft(spot: Spot, taken: Card) -> Iterator[Phrase]:
    if spot.wants(taken.color) and taken.is_chamber and (mate := mate_of(taken, spot.hand)):
        yield phrase("why.pairs-with", card=mate)
    if taken.is_key and not spot.keys:
        yield phrase("why.takes-key")
    mates_left = [card for card in spot.state.shared.cards() if card.is_chamber and card.color == taken.color]
    if is_for_runs(taken) and spot.wants(taken.color) and len(mates_left) > 1:
        yield phrase("why.color-on-offer", color=taken.hue)
    if taken.symbol == "moon" and all(card.symbol != "moon" for card in spot.hand):
        yield phrase("why.takes-moon")


def _for_no_swap(spot: Spot) -> Iterator[Phrase]:
    own = spot.player.hand.cards()
    if run := spot.ready_run(own, spot.player.labyrinth):
        yield phrase("why.keeps-run", door=run.door, cards=run)
    if all(spot.wants(card.color) for card in own):
        yield phrase("why.own-colors")


def _for_swap(spot: Spot, given: Card, taken: Card) -> Iterator[Phrase]:
    partner = spot.state.partner
    if given.is_chamber and given.color != NO_COLOR and not partner.doors.has(door := DOOR_OF[given.color]):
        if partner.run().begun and is_for_runs(given) and given.bit & spot.continuing(partner.labyrinth):
            yield phrase("why.partners-run", card=given)
        if spot.player.doors.has(door):
            yield phrase("why.partners-color", door=door)
    if spot.run and is_for_runs(taken) and taken.bit & spot.continuing(spot.player.labyrinth):
        yield phrase("why.secures", card=taken)
    mate = mate_of(taken, (card for card in spot.player.hand.cards() if card is not given))
    if mate and taken.is_chamber and spot.wants(taken.color):
        yield phrase("why.gathers", card=taken, other=mate)
    if spot.player.hand.count(given) > 1:
        yield phrase("why.twin", card=given)
    if given.is_key and not any(card.is_key for card in spot.state.shared.cards()):
        yield phrase("why.shares-key")


REASONS = CoopReasons()
