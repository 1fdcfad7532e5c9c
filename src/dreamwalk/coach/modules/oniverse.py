"""Rallying a Denizen, and using one."""

from collections.abc import Iterator

from dreamwalk.coach.module import Habit, Reasons, steps_and_verbs
from dreamwalk.coach.options import Option
from dreamwalk.coach.phrases import Phrase, phrase
from dreamwalk.coach.reasons.flaws import against_parting
from dreamwalk.coach.reasons.spot import Spot
from dreamwalk.coach.reasons.turn import sparing
from dreamwalk.engine.actions import PASS
from dreamwalk.engine.base.cards import PROPHECY_CARDS
from dreamwalk.engine.card import COLORS, Card
from dreamwalk.engine.modules.oniverse.denizens import (
    ARCHITECT,
    CHROMATIC_CHAOS,
    HAMMER_BIRD,
    HARPOON_HUNTER,
    MIRROR,
    SQUIRREL_SPIES,
)

_OWN_STEPS = {f"at {step}" for step in ("architect", "trade", "recover", "keep", "chaos")}


class DenizenReasons(Reasons):
    def virtues(self, spot: Spot, option: Option) -> Iterator[Phrase]:
        action = option.action
        if spot.step == "rally" and action is PASS:
            if run := spot.ready_run(spot.hand, spot.player.labyrinth):
                yield phrase("why.keeps-run", door=run.door, cards=run)
            if all(card.is_chamber and not spot.is_done(card.color) for card in spot.in_hand):
                yield phrase("why.nothing-to-spare")
        elif spot.step in ("rally", "trade"):
            yield from sparing(spot, action.card)
        elif action.verb == "use":
            yield from _for_power(spot, option, action.card)
        for step, move in option.decision:
            if step == "recover":
                yield from _for_recovered(spot, option, move.card)
            elif step == "keep" and move.card.is_key:
                yield phrase("why.key-in-keeping", card=move.card)
            elif step in ("architect", "chaos") and (door := spot.gained(option)):
                yield phrase("why.power-gains", door=door)

    def flaws(self, spot: Spot, option: Option) -> Iterator[Phrase]:
        if spot.step == "rally" and option.action is PASS and spot.state.drawn:
            yield phrase("flaw.turns-away", card=spot.state.drawn)
        elif spot.step in ("rally", "trade"):
            yield from against_parting(spot, option.action.card)
        elif option.action.verb == "use":
            yield phrase("flaw.spends-denizen", card=option.action.card)

    def trade(self, spot: Spot, best: Option, other: Option) -> Phrase | None:
        drawn = spot.state.drawn
        return phrase("trade.card-for-denizen", card=drawn) if drawn and _turns_away(spot, other) else None

    def principle(self, spot: Spot, best: Option, other: Option) -> str | None:
        return "rally" if _turns_away(spot, other) else None

    def habit(self, played: Option, best: Option) -> Habit | None:
        words = steps_and_verbs(played, best)
        if "at rally" in words:
            return Habit("denizen", "rally")
        return Habit("denizen", "power") if words & {"use", *_OWN_STEPS} else None

    def plan(self, spot: Spot, option: Option, promised: Card | None) -> Phrase | None:
        later = (action.card for action in option.actions[len(option.decision) :] if action.verb == "use")
        denizen = next((card for card in later if card is CHROMATIC_CHAOS), None)
        return phrase("plan.denizen", card=denizen) if denizen and spot.gained(option) else None


def _turns_away(spot: Spot, other: Option) -> bool:
    return spot.step == "rally" and other.action is PASS


def _for_power(spot: Spot, option: Option, denizen: Card) -> Iterator[Phrase]:
    labyrinth = option.after.at_seat(spot.state.seat).labyrinth
    if denizen is HARPOON_HUNTER and (odds := spot.odds(PROPHECY_CARDS)):
        yield phrase("why.harpoon", percent=odds)
    elif denizen is SQUIRREL_SPIES and not spot.top and spot.deck_size > 1:
        yield phrase("why.look", count=min(PROPHECY_CARDS, spot.deck_size))
    elif denizen is MIRROR and not spot.keys:
        yield phrase("why.mirror")
    elif denizen in (HAMMER_BIRD, ARCHITECT) and labyrinth and labyrinth.run.begun and spot.wants(labyrinth.run.color):
        yield phrase("why.leaves-run", color=COLORS[labyrinth.run.color], run=labyrinth.run.begun)


def _for_recovered(spot: Spot, option: Option, card: Card) -> Iterator[Phrase]:
    labyrinth, hand = spot.player.labyrinth, spot.hand
    for step, move in option.decision:
        hand = spot.hand_without(move.card) if step == "trade" else hand
    if not spot.ready_run(spot.hand, labyrinth) and (run := spot.ready_run([*hand, card], labyrinth)):
        yield phrase("why.recovers-run", card=card, door=run.door)
    elif card.is_key:
        yield phrase("why.recovers-key", card=card)


REASONS = DenizenReasons()
