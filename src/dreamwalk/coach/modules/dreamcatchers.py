"""Which Catcher to empty, and when."""

from collections.abc import Iterator

from dreamwalk.coach.module import Habit, Reasons, steps_and_verbs
from dreamwalk.coach.options import Option
from dreamwalk.coach.phrases import Phrase, phrase
from dreamwalk.coach.reasons.looks import arranged
from dreamwalk.coach.reasons.spot import Spot
from dreamwalk.engine.actions import PASS, Action
from dreamwalk.engine.base.cards import NIGHTMARE
from dreamwalk.engine.bits import Pile
from dreamwalk.engine.card import Card
from dreamwalk.engine.modules.dreamcatchers.catchers import CATCHERS, LOST_DREAM, piles_caught

_EMPTYING = ("free", "failsafe")


class CatcherReasons(Reasons):
    def virtues(self, spot: Spot, option: Option) -> Iterator[Phrase]:
        action, piles = option.action, [pile for pile in CATCHERS.of(spot.state) if pile.size]
        if action.verb in _EMPTYING:
            pile = piles[action.first]
            if _are_all_full(spot):
                yield phrase("why.averts-overload")
            if doors := [card for card in pile.cards() if card.is_door]:
                yield phrase("why.frees-doors", cards=doors)
            if not pile.has(LOST_DREAM) and not pile.has(NIGHTMARE):
                yield phrase("why.harmless-pile")
        elif spot.step == "free" and action is PASS:
            if all(pile.has(LOST_DREAM) or pile.has(NIGHTMARE) for pile in piles):
                yield phrase("why.keeps-caught")
            if not _are_all_full(spot):
                yield phrase("why.catchers-to-spare")
        elif action.verb == "reclaim" and spot.gained(option) is action.card:
            yield phrase("why.reclaim-empties" if piles[action.first].size == 1 else "why.reclaim", door=action.card)

    def flaws(self, spot: Spot, option: Option) -> Iterator[Phrase]:
        action = option.action
        if action.verb in _EMPTYING:
            if _pile_of(spot, action).has(LOST_DREAM):
                yield phrase("flaw.frees-dream")
            if count := _pile_of(spot, action).count(NIGHTMARE):
                yield phrase("flaw.frees-nightmare", count=count)
            if action.verb == "failsafe" and not _are_all_full(spot):
                yield phrase("flaw.early-failsafe")
        elif spot.step in ("free", "turn") and _are_all_full(spot):
            yield phrase("flaw.no-empty-catcher")

    def doom(self, spot: Spot, option: Option) -> Phrase | None:
        return phrase("flaw.discards-dream") if spot.look and LOST_DREAM in arranged(spot, option)[0] else None

    def for_next_card(self, spot: Spot, card: Card) -> Iterator[Phrase]:
        if card is LOST_DREAM:
            yield phrase("why.brings-lost-dream")

    def principle(self, spot: Spot, best: Option, other: Option) -> str | None:
        return "free-a-pile" if best.action.verb == "free" and other.action is PASS else None

    def habit(self, played: Option, best: Option) -> Habit | None:
        return Habit("catcher", "catcher") if steps_and_verbs(played, best) & {"at free", "failsafe"} else None


def _pile_of(spot: Spot, action: Action) -> Pile:
    return CATCHERS.of(spot.state)[action.first]


def _are_all_full(spot: Spot) -> bool:
    return piles_caught(spot.state) == len(CATCHERS.of(spot.state))


REASONS = CatcherReasons()
