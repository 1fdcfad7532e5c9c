"""Crossroads, Dead Ends and the Escape."""

from collections.abc import Iterator

from dreamwalk.coach.module import Habit, Reasons
from dreamwalk.coach.options import Option
from dreamwalk.coach.phrases import Phrase, phrase
from dreamwalk.coach.reasons.flaws import against_new_hand
from dreamwalk.coach.reasons.looks import arranged
from dreamwalk.coach.reasons.nightmare import for_new_hand
from dreamwalk.coach.reasons.spot import Spot
from dreamwalk.engine.base.nightmare import LOSE_HAND
from dreamwalk.engine.modules.crossroads.module import DEAD_END, ESCAPE
from dreamwalk.engine.state import State


class CrossroadReasons(Reasons):
    def virtues(self, spot: Spot, option: Option) -> Iterator[Phrase]:
        if option.action is ESCAPE:
            yield from for_new_hand(spot)
        elif spot.look and DEAD_END in arranged(spot, option)[0]:
            yield phrase("why.discards-dead-end")

    def flaws(self, spot: Spot, option: Option) -> Iterator[Phrase]:
        action = option.action
        if action is ESCAPE:
            yield from against_new_hand(spot)
        elif action.verb in ("discard", "lose") and action.card.hue == "wild":
            yield phrase("flaw.spends-wild")
        elif spot.step in ("turn", "nightmare") and action is not LOSE_HAND and spot.in_hand.count(DEAD_END) > 1:
            yield phrase("flaw.keeps-dead-ends", count=spot.in_hand.count(DEAD_END))

    def for_a_new_hand(self, spot: Spot) -> Iterator[Phrase]:
        if count := spot.in_hand.count(DEAD_END):
            yield phrase("why.dead-ends", count=count)

    def trade(self, spot: Spot, best: Option, other: Option) -> Phrase | None:
        return phrase("trade.hand-for-new") if best.action is ESCAPE else None

    def principle(self, spot: Spot, best: Option, other: Option) -> str | None:
        return "clogged-hand" if best.action is LOSE_HAND and is_clogged(spot.state) else None

    def habit(self, played: Option, best: Option) -> Habit | None:
        if ESCAPE not in (played.action, best.action) or played.action.card.is_key or best.action.card.is_key:
            return None
        return Habit("play", "early-escape" if played.action is ESCAPE else "late-escape")


def is_clogged(state: State) -> bool:
    return state.player.hand.count(DEAD_END) + state.shared.count(DEAD_END) > 1


REASONS = CrossroadReasons()
