"""What a review tells whoever held some of the seats: their accuracy, their best decision, and what to learn."""

from collections.abc import Collection
from dataclasses import dataclass

from dreamwalk.coach.accuracy import accuracy_of
from dreamwalk.coach.leaks import NOTABLE
from dreamwalk.coach.measures import ALL_BUT_LOST, FEWEST_TURNS, REAL_CHANCE
from dreamwalk.coach.phrases import Phrase, phrase
from dreamwalk.coach.review import Moment, Review

_FINE_PLAY = 95  # In accuracy.
_VISIBLE, _LITTLE, _MUCH = 0.01, 0.1, 0.3  # In chance.


@dataclass(frozen=True)
class Takeaway:
    """One way of going wrong, however often it came."""

    habit: str
    moments: list[Moment]  # The one that shows it best comes first.


@dataclass(frozen=True)
class Account:
    accuracy: float | None
    on_luck: Phrase
    finest: Moment | None  # Its verdict is on the move that they avoided.
    lesson: Takeaway | None  # The costliest of their own, unless they played finely and made no mistake.
    others: list[Takeaway]
    terms: list[tuple[str, int]]  # Keys under `coach.review.sum`. The last is the total of the others.


def account_of(review: Review, result: str | None, gave_up: bool = False, seats: Collection[int] = (0, 1)) -> Account:
    is_too_short = gave_up and _was_alive(review) and len(review.turns) < FEWEST_TURNS
    accuracy = None if is_too_short else accuracy_of(review.graded_of(seats))
    is_fine = accuracy is None or accuracy >= _FINE_PLAY
    examples = {each.line for each in review.all_spent if each.cost >= NOTABLE}  # The statistics may link to these.
    slips = [
        each
        for each in review.slips
        if each.verdict.cost >= _VISIBLE or not each.verdict.is_good or each.line in examples
    ]
    if not is_fine and not any(moment.seat in seats for moment in review.mistakes + slips):
        slips += [moment for moment in review.slips if moment.seat in seats][:1]  # Good luck made them all cheap.
    lessons = _lessons(review.mistakes + slips, seats)
    first = lessons[0].moments[0] if lessons else None
    lesson = lessons.pop(0) if first and first.seat in seats and (first.verdict.is_mistake or not is_fine) else None
    own = sum(given for seat, given in enumerate(review.given_away) if seat in seats)
    costs = {"moves": own, "partner": sum(review.given_away) - own, "table": review.unasked}
    return Account(
        accuracy=accuracy,
        on_luck=phrase(f"review.luck.{_on_luck(review, result, gave_up, costs, is_fine and not lesson)}"),
        finest=next((moment for moment in review.finest if moment.seat in seats), None),
        lesson=lesson,
        others=lessons,
        terms=_terms(review, result, gave_up, costs),
    )


def _was_alive(review: Review) -> bool:
    """Under hard rules a game starts with little chance, so what is left is measured against that."""
    return review.end >= REAL_CHANCE * review.start


def _lessons(moments: list[Moment], seats: Collection[int]) -> list[Takeaway]:
    """Their own before a partner's, mistakes before mere slips, and then the costliest first."""
    groups: dict[tuple[bool, str], list[Moment]] = {}
    for moment in sorted(moments, key=lambda each: _weight([each]), reverse=True):
        groups.setdefault((moment.seat in seats, moment.verdict.habit), []).append(moment)
    ranked = sorted(groups, key=lambda key: (key[0], _weight(groups[key])), reverse=True)
    return [Takeaway(habit, groups[is_own, habit]) for is_own, habit in ranked]


def _weight(moments: list[Moment]) -> tuple[bool, bool, bool, float]:
    """A move that threw a live game away outweighs any number that only hurt it. One with no reason teaches least."""
    verdicts = [moment.verdict for moment in moments]
    is_fatal = any(each.played.chance == 0 and each.cost >= REAL_CHANCE for each in verdicts)
    mistakes = [each for each in verdicts if each.is_mistake]
    is_explained = any(each.played.reason or each.trade or each.better.reason for each in mistakes)
    return is_fatal, is_explained, bool(mistakes), sum(each.cost for each in verdicts)


def _terms(review: Review, result: str | None, gave_up: bool, costs: dict[str, float]) -> list[tuple[str, int]]:
    """Luck may give back what moves lose, again and again. What would take either past 100 is left out of both."""
    start, end = round(100 * review.start), round(100 * review.end)
    end = end if review.end in (0, 1) else min(max(end, 1), 99)  # Only a proof reads 0 or 100.
    total, most = 100 * sum(costs.values()), 100 - max(end - start, 0)
    points, left = {}, most
    for name, cost in costs.items():
        points[name] = min(round(100 * cost * (most / total if total > most else 1)), left)
        left -= points[name]
    luck = end - start + sum(points.values())  # It takes up the rounding, so that the sum can be checked by eye.
    terms = [("start", start), *((name, -each) for name, each in points.items() if each or name == "moves")]
    return [*terms, ("luck", luck), *([("resigned", -end), ("lost", 0)] if gave_up else [(result or "open", end)])]


def _on_luck(review: Review, result: str | None, gave_up: bool, costs: dict[str, float], is_clean: bool) -> str:
    if result == "won":
        return "won-clean" if is_clean else "won-both" if review.luck < _MUCH else "won-luck"
    if gave_up and _was_alive(review) and review.end >= ALL_BUT_LOST:
        return "resigned"
    if not (result or gave_up):
        return "open"
    if review.start < ALL_BUT_LOST:
        return "lost-already"
    if costs["partner"] > max(costs["moves"], _LITTLE, -review.luck):
        return "lost-partner"
    if is_clean:
        return "lost-cards"
    if -review.luck > costs["moves"]:
        return "lost-mostly-cards"
    return "lost-moves" if review.luck >= _LITTLE else "lost-mostly-moves"
