"""Reasons: facts of a position that speak for or against a move, the weightiest first.

The network picks the move, and these only describe it. Each is true of the position as the active seat knows it.
"""

from collections.abc import Callable, Iterator, Sequence

from dreamwalk.coach.options import Option
from dreamwalk.coach.phrases import Phrase, phrase
from dreamwalk.coach.reasons import doors, looks, nightmare, turn
from dreamwalk.coach.reasons.flaws import flaws
from dreamwalk.coach.reasons.spot import Spot
from dreamwalk.coach.reasons.trades import trade_of
from dreamwalk.engine.bits import CARD_NAMED
from dreamwalk.engine.state import Result

__all__ = ["Spot", "contrast", "flaw_of", "flaws", "plan_of", "telling_virtue", "virtues"]

_BY_STEP: dict[str, Callable[[Spot, Option], Iterator[Phrase]]] = {
    "turn": turn.for_turn,
    "nightmare": nightmare.for_nightmare,
    "door": doors.for_door,
    "search": doors.for_door,
}
_MOST_CONTRASTED = 8  # A look at the whole deck has thirty moves, and the study board must stay quick.
_DECISIVE = ("coach.why.wins", "coach.why.certain")
# A trade, and the reasons for either move that would only say it again.
_SAID_BY = {
    "coach.trade.card-for-run": ("coach.flaw.breaks-run",),
    "coach.trade.card-for-card": ("coach.why.keeps-keys",),
    "coach.trade.key-for-door": ("coach.why.third",),
    "coach.trade.door-waits-premonition": ("coach.flaw.sets-off",),
    "coach.trade.tower-for-nightmare": ("coach.why.nightmare-gone", "coach.flaw.nightmare-returns"),
}
_PROMISES = {f"coach.why.{kind}" for kind in ("run-in-hand", "run-on-top", "bridge", "keeps-run", "brings-run")}


def virtues(spot: Spot, option: Option) -> Iterator[Phrase]:
    if option.after.result is Result.WON:
        yield phrase("why.wins")
    elif option.chance == 1:
        yield phrase("why.certain")
    for module in spot.modules:
        yield from module.virtues(spot, option)
    if spot.look:
        yield from looks.for_look(spot, option)
    elif spot.step in _BY_STEP:
        yield from _BY_STEP[spot.step](spot, option)


def telling_virtue(
    spot: Spot, option: Option, others: Sequence[Option], is_fresh: Callable[[Phrase], bool] = lambda _: True
) -> Phrase | None:
    """The weightiest of a kind that the first of the others lacks, if any. What holds of all explains nothing."""
    own = list(filter(is_fresh, virtues(spot, option)))
    if not own or own[0].key in _DECISIVE:
        return own[0] if own else None
    theirs = [list(virtues(spot, other)) for other in others[:_MOST_CONTRASTED]]
    kinds = [each.key for one in theirs[:1] for each in one]
    telling = [each for each in own if not theirs or any(each not in one for one in theirs)]
    return min(telling, key=lambda each: each.key in kinds, default=None)


def flaw_of(spot: Spot, played: Option, better: Option) -> Phrase | None:
    shared = list(flaws(spot, better))
    if better.action.card.is_key:  # Either way that Key goes.
        shared.append(phrase("flaw.loses-keys", count=1))
    return next((each for each in flaws(spot, played) if each not in shared), None)


def contrast(spot: Spot, worse: Option, better: Option) -> tuple[Phrase | None, Phrase | None, Phrase | None]:
    """A flaw of the worse move, and the better one's trade and virtue. None says what another has said."""
    flaw, trade = flaw_of(spot, worse, better), trade_of(spot, better, worse)
    said = _SAID_BY.get(trade.key, ()) if trade else ()
    virtue = telling_virtue(spot, better, [worse], lambda each: each.key not in said and not _repeats(each, flaw))
    return None if flaw and flaw.key in said else flaw, trade, virtue


def plan_of(spot: Spot, option: Option, reason: Phrase | None) -> Phrase | None:
    promised = CARD_NAMED[str(reason.values["door"])] if reason and reason.key in _PROMISES else None
    return next(filter(None, (module.plan(spot, option, promised) for module in spot.modules)), None)


def _repeats(virtue: Phrase, flaw: Phrase | None) -> bool:
    if flaw is None:
        return False
    return virtue == flaw or any(
        virtue.values.get(subject, 0) == flaw.values.get(subject) for subject in ("cards", "name")
    )
