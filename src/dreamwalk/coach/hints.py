"""A hint: the best decision, set against the other move that a player would most likely make."""

from dataclasses import dataclass, replace

from dreamwalk.bots.protocol import check_asked
from dreamwalk.coach.judging import Side, side_of
from dreamwalk.coach.measures import EQUAL, MISTAKE
from dreamwalk.coach.options import Option, likeliest_first, weighing
from dreamwalk.coach.phrases import Named, Phrase, name_decision, phrase
from dreamwalk.coach.principles import principle_behind
from dreamwalk.coach.reasons import Spot, contrast, flaw_of, plan_of, telling_virtue
from dreamwalk.coach.work import Work, finish
from dreamwalk.view import View, state_from_view


@dataclass(frozen=True)
class Rated:
    decision: Named
    chance: float
    is_equal: bool  # As good as the best, within the coach's error.
    reason: Phrase | None  # For the best and its equals, and against any other.


@dataclass(frozen=True)
class Hint:
    """Where the gap is small it has only `also`. Where it is large it has a `rival`, and says why."""

    options: list[Rated]  # Every legal move, best first.
    afterward: Phrase | None
    pause: bool  # The table should not draw by itself after the best move.
    also: Named | None = None  # The likeliest other move, where it is fine too.
    rival: Side | None = None  # The same where it is a mistake, with what speaks against it.
    trade: Phrase | None = None  # What the best move gives up, and what for.
    reason: Phrase | None = None
    principle: str | None = None


def hint(view: View) -> Hint:
    return finish(hinting(view))


def hinting(view: View, explains_all: bool = False) -> Work[Hint]:
    """Only if it `explains_all` do the options have reasons of their own."""
    state = state_from_view(check_asked(view))
    options, spot = (yield from weighing(state)), Spot(state)
    best, names = options[0], {option.action: name_decision(state, option.decision) for option in options}
    # A look's moves can come to one arrangement by several ways.
    others = [
        each for each in likeliest_first(state, options) if names[each.action].phrases != names[best.action].phrases
    ]
    rated = []
    for option in options:
        is_equal, reason = _is_within(EQUAL, option, best), None
        if explains_all:
            worse = [each for each in others if not _is_within(EQUAL, each, best)]
            reason = telling_virtue(spot, option, worse) if is_equal else flaw_of(spot, option, best)
            yield 0.0
        rated.append(Rated(names[option.action], option.chance, is_equal, reason))
    yield 0.0
    next_act = next(filter(None, (module.afterward(best) for module in spot.modules)), None)
    pause = next_act is not None or any(module.may_act_before_drawing(spot, best) for module in spot.modules)
    bare = Hint(rated, plan_of(spot, best, None) or next_act, pause)
    if best.chance == 0:
        return replace(bare, reason=phrase("why.lost"))
    if best.after.result:
        return replace(bare, reason=phrase("why.wins"))
    if all(_is_within(MISTAKE, other, best) for other in others):
        return replace(bare, reason=phrase("why.any-move"))
    if _is_within(MISTAKE, others[0], best):
        return replace(bare, also=names[others[0].action].apart_from(names[best.action]))
    flaw, trade, reason = contrast(spot, others[0], best)
    if reason is None and options[1].chance == 0:
        reason = phrase("why.only-hope")
    return replace(
        bare,
        rival=side_of(state, others[0], flaw),
        trade=trade,
        reason=reason,
        principle=principle_behind(spot, best, others[0]),
        afterward=plan_of(spot, best, reason) or next_act,
    )


def _is_within(grade: float, option: Option, best: Option) -> bool:
    if best.chance in (0, 1) or option.chance == 0:
        return option.chance == best.chance and option.after.result is best.after.result
    most = grade * max(0.4 * best.chance, 0.01)  # Near a loss, a point or two is most of what there is.
    return option.loss_against(best).grade < grade and best.chance - option.chance < most
