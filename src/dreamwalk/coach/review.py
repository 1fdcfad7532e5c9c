"""A game's review: every decision judged, and what luck did between them.

Each decision costs the best chance less the played one's, and luck is what the chance does between decisions. So the
start, plus luck, less all costs, is exactly where the game ended.
"""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from dreamwalk.bots.stages import check_expert_knows
from dreamwalk.coach.accuracy import Graded
from dreamwalk.coach.chances import chance_in
from dreamwalk.coach.decisions import Taken, decisions_in
from dreamwalk.coach.judging import Comparison, Side, Verdict, comparing
from dreamwalk.coach.leaks import Spent, spent_on
from dreamwalk.coach.luck import Swing, batches_in
from dreamwalk.coach.measures import EQUAL, MISTAKE
from dreamwalk.coach.options import likeliest_first
from dreamwalk.coach.work import Work, at_share
from dreamwalk.engine.actions import PASS, Action
from dreamwalk.engine.base.doors import doors_on_table
from dreamwalk.engine.bits import cards_of
from dreamwalk.engine.state import State
from dreamwalk.game import Game, playthrough_of

_NOTABLE_LUCK = 0.02


@dataclass(frozen=True)
class Moment:
    """A decision worth a word."""

    line: int  # Its place in `Playthrough.lines()`.
    turn: int
    seat: int
    verdict: Verdict


class Trap(NamedTuple):
    """A wrong move that a player did not make. The greater is the more to their credit."""

    is_likeliest: bool
    is_subtle: bool  # It neither loses on the spot nor merely passes.
    cost: float
    grade: float


@dataclass(frozen=True)
class Turn:
    number: int
    line: int
    chance: float  # As it began.
    doors: list[str]  # The colors gained in it.


@dataclass
class Review:
    start: float = 0.0
    luck: float = 0.0
    mistaken: float = 0.0
    slipped: float = 0.0
    unasked: float = 0.0  # The part of the slips that the table's own moves cost.
    end: float = 0.0  # 1 or 0; in an unfinished game, the chance as it stands.
    given_away: list[float] = field(default_factory=list)  # By seat.
    mistakes: list[Moment] = field(default_factory=list)  # The worst first, by grade.
    slips: list[Moment] = field(default_factory=list)  # Likewise: the players' own that are worth a word.
    finest: list[Moment] = field(default_factory=list)  # Each seat's best decision, the finer first.
    spent: list[list[Spent]] = field(default_factory=list)  # By seat.
    graded: list[list[Graded]] = field(default_factory=list)  # By seat: the moves that count for accuracy.
    turns: list[Turn] = field(default_factory=list)
    luckiest: Swing | None = None
    unluckiest: Swing | None = None

    @property
    def deserved(self) -> float:
        return self.start - sum(self.given_away)

    @property
    def all_spent(self) -> list[Spent]:
        return [each for seat in self.spent for each in seat]

    def graded_of(self, seats: Collection[int]) -> list[Graded]:
        return [move for seat, moves in enumerate(self.graded) if seat in seats for move in moves]


@dataclass(frozen=True, slots=True)
class Judgment:
    """All that a review needs of one decision."""

    best: float
    played: float
    kind: str  # Of decision.
    graded: Graded | None
    verdict: Verdict | None  # Of a move that was not as good as the best.
    avoided: tuple[Trap, Action] | None  # By one that was.


Judged = dict[int, Judgment]  # By a hash of the game up to the decision's end, so that an undo spoils none.


def pondering(game: Game, judged: Judged) -> Work[None]:
    """Judges the decisions so far, so that a later review finds them done.

    The latest come first: each move cuts this short, so one that is slow to judge would hold up all after it.
    """
    yield from _judging(game, list(decisions_in(game))[::-1], judged)


def _judging(game: Game, decisions: list[Taken], judged: Judged) -> Work[list[Judgment]]:
    check_expert_knows(game.rules)
    lines, judgments = (game.rules, *playthrough_of(game).played), []
    for number, decision in enumerate(decisions):
        key = hash(lines[: 1 + decision.line + len(decision.actions)])
        if key not in judged:
            judged[key] = yield from at_share(number / len(decisions), _judging_one(decision))
            yield (number + 1) / len(decisions)
        judgments.append(judged[key])
    return judgments


def _judging_one(decision: Taken) -> Work[Judgment]:
    comparison = yield from comparing(decision.state, decision.actions)
    best, played, graded = comparison.best, comparison.played, comparison.graded()
    verdict = comparison.verdict((yield from comparison.confirming())) if comparison.loss.grade >= EQUAL else None
    avoided = _avoided(comparison) if graded and not verdict else None
    return Judgment(best.chance, played.chance, comparison.habit().kind, graded, verdict, avoided)


def _avoided(comparison: Comparison) -> tuple[Trap, Action] | None:
    """The likeliest move but the played one, if it was a mistake."""
    played, likely = comparison.played, likeliest_first(comparison.state, comparison.options)
    other = next((option for option in likely if option.action is not played.action), None)
    if other is None or (loss := other.loss_against(played)).grade < MISTAKE:
        return None
    is_subtle = other.chance > 0 and other.action is not PASS
    return Trap(other is likely[0], is_subtle, loss.points, loss.grade), other.action


def reviewing(
    game: Game, table_made: Collection[int] = (), faultless: Collection[int] = (), judged: Judged | None = None
) -> Work[Review]:
    """`table_made` holds places in `Playthrough.lines()`. The moves of `faultless` seats are never called mistakes."""
    decisions, review = list(decisions_in(game)), Review(given_away=[0.0] * game.seats)
    judgments = yield from _judging(game, decisions, {} if judged is None else judged)
    review.end = yield from at_share(1.0, chance_in(game))
    pairs = list(zip(decisions, judgments, strict=True))
    for decision, judgment in pairs:
        _charge(review, decision, judgment, decision.line in table_made, decision.state.seat in faultless)
        _note_turn(review, decision, judgment)
    own = [each for each in pairs if each[0].line not in table_made]
    for seat in range(game.seats):
        seats_own = [each for each in own if each[0].state.seat == seat]
        review.spent.append(_spent(seats_own))
        review.graded.append([judgment.graded for _, judgment in seats_own if judgment.graded])
    review.finest = yield from at_share(1.0, _finding_finest(own))
    _note_doors(review, [decision.state for decision in decisions], playthrough_of(game).state)
    _note_luck(review, playthrough_of(game).played, pairs)
    for listed in (review.mistakes, review.slips):
        listed.sort(key=lambda moment: (-moment.verdict.grade, -moment.verdict.cost))
    return review


def _spent(judged: list[tuple[Taken, Judgment]]) -> list[Spent]:
    return spent_on(
        Spent(each.kind, each.verdict.habit if each.verdict else "", 1, each.best - each.played, decision.line)
        for decision, each in judged
    )


def _finding_finest(judged: list[tuple[Taken, Judgment]]) -> Work[list[Moment]]:
    """Each verdict is on the move that was avoided, so its better side is the player's own."""
    traps = [(*judgment.avoided, decision) for decision, judgment in judged if judgment.avoided]
    finest: dict[int, Moment] = {}
    for _, action, decision in sorted(traps, key=lambda trap: trap[0], reverse=True):
        if decision.state.seat not in finest:
            comparison = yield from comparing(decision.state, decision.actions)
            avoided = next(option for option in comparison.options if option.action is action)
            verdict = Comparison(decision.state, [comparison.played], avoided).verdict(is_mistake=False)
            finest[decision.state.seat] = _moment(decision, _in_passing(verdict))
    return list(finest.values())


def _in_passing(verdict: Verdict) -> Verdict:
    """The move that was avoided gets few words: its flaw would mirror a trade, or the reason for a look's discard."""
    avoided, own = verdict.played, verdict.better
    is_said = verdict.trade or (own.reason and len(own.decision.phrases) > 1)
    brief = Side(avoided.decision.apart_from(own.decision), avoided.chance, None if is_said else avoided.reason)
    return replace(verdict, played=brief)


def _charge(review: Review, decision: Taken, judgment: Judgment, is_unasked: bool, is_faultless: bool) -> None:
    cost = judgment.best - judgment.played
    if is_unasked:
        review.unasked += cost
    else:
        review.given_away[decision.state.seat] += cost
    verdict = None if is_unasked or is_faultless else judgment.verdict
    if verdict and verdict.is_mistake:
        review.mistaken += cost
    else:
        review.slipped += cost
    if verdict:
        (review.mistakes if verdict.is_mistake else review.slips).append(_moment(decision, verdict))


def _moment(decision: Taken, verdict: Verdict) -> Moment:
    return Moment(decision.line, _turn_of(decision.state), decision.state.seat, verdict)


def _turn_of(state: State) -> int:
    """The draft counts with the first turn."""
    return max(1, state.turns + any(step.name == "turn" for step in state.steps()))


def _note_turn(review: Review, decision: Taken, judgment: Judgment) -> None:
    while _turn_of(decision.state) > len(review.turns):  # A turn with one legal move asks nothing.
        review.turns.append(Turn(len(review.turns) + 1, decision.line, judgment.best, []))


def _note_doors(review: Review, states: list[State], final: State) -> None:
    for before, after in zip(states, [*states[1:], final], strict=False):
        had, has = doors_on_table(before), doors_on_table(after)
        gained = [door for door in cards_of(has.kinds) if has.count(door) > had.count(door)]
        review.turns[_turn_of(before) - 1].doors.extend(door.hue for door in gained)


def _note_luck(review: Review, played: list[Action], judged: list[tuple[Taken, Judgment]]) -> None:
    review.start, *chances = [*(judgment.best for _, judgment in judged), review.end]
    _, *ends = [*(decision.line for decision, _ in judged), len(played)]
    drawn = []
    for (decision, judgment), end, chance in zip(judged, ends, chances, strict=True):
        review.luck += chance - judgment.played
        if abs(chance - judgment.played) >= _NOTABLE_LUCK:
            batches = batches_in(decision.state, played[decision.line : end])
            drawn += [Swing(_turn_of(decision.state), batches, judgment.played, chance)] * bool(batches)
    drawn.sort(key=lambda swing: swing.after - swing.before)
    review.unluckiest = next((swing for swing in drawn if swing.after < swing.before), None)
    review.luckiest = next((swing for swing in reversed(drawn) if swing.after > swing.before), None)
