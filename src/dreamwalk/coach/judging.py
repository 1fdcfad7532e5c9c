"""Judging one decision by what its seat knew."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from dreamwalk.bots.loading import network_for
from dreamwalk.bots.protocol import check_asked
from dreamwalk.coach.accuracy import Graded
from dreamwalk.coach.habits import habit_of
from dreamwalk.coach.measures import ALL_BUT_LOST, BLUNDER, EQUAL, GOOD, MISTAKE, Loss, Measure
from dreamwalk.coach.module import Habit
from dreamwalk.coach.options import Option, narrow_gaps, searched, weighing, weighing_all
from dreamwalk.coach.phrases import Named, Phrase, name_decision
from dreamwalk.coach.principles import principle_behind
from dreamwalk.coach.reasons import Spot, contrast, plan_of, virtues
from dreamwalk.coach.work import Work, finish
from dreamwalk.engine import flow
from dreamwalk.engine.actions import Action
from dreamwalk.engine.state import State
from dreamwalk.engine.steps import is_one_decision
from dreamwalk.game import refusal
from dreamwalk.text.moves import parse_move
from dreamwalk.view import View, state_from_view

_SEARCH_MUST_FIND = 0.5  # Of the grade that the network sees, up to a blunder's.


@dataclass(frozen=True)
class Side:
    decision: Named
    chance: float
    reason: Phrase | None


def side_of(state: State, option: Option, reason: Phrase | None) -> Side:
    return Side(name_decision(state, option.decision), option.chance, reason)


@dataclass(frozen=True)
class Verdict:
    played: Side
    better: Side
    cost: float  # In chance to win.
    grade: float
    measure: Measure  # The one that shows the difference best.
    kind: str  # Of decision.
    habit: str
    trade: Phrase | None  # What the better move gives up, and what for.
    plan: Phrase | None  # What the better move depends on.
    principle: str | None
    is_good: bool  # Near enough to the best to solve a puzzle.
    is_mistake: bool
    is_blunder: bool


@dataclass(frozen=True)
class Comparison:
    """A decision beside the best one. It may be several moves, such as a look's whole order."""

    state: State
    options: list[Option]  # Every first move, best first.
    played: Option

    @property
    def best(self) -> Option:
        return self.options[0]

    @property
    def loss(self) -> Loss:
        return self.played.loss_against(self.best)

    def graded(self) -> Graded | None:
        """None for a move that would flatter a player: one with no real choice, or in a game that is all but lost."""
        stake = max(option.loss_against(self.best).grade for option in self.options if option.is_shortlisted)
        stake = max(stake, self.loss.grade)
        return Graded(self.loss.grade, stake) if stake >= EQUAL and self.best.chance >= ALL_BUT_LOST else None

    def confirming(self) -> Work[bool]:
        """Whether it is a mistake: the loss must be more than the coach's own error, and a search must find it too."""
        grade, options = self.loss.grade, [self.best, self.played]
        if grade < MISTAKE:
            return False
        if self.best.chance < ALL_BUT_LOST:  # The network is too unsure down there, unless the move loses for certain.
            return self.played.chance == 0
        if any(option.sight.hidden_on_top for option in options):  # A search would draw the partner's order blindly.
            return grade >= BLUNDER
        if self.loss.measure == "cards":  # The network errs little in those, and such rules are slow to search.
            return True
        search = yield from searched(network_for(self.state.rules), options)
        best, played = (
            (option.chance if option.chance in (0, 1) else win, score)
            for option, win, score in zip(options, search.wins, search.scores, strict=True)
        )
        return Loss.between(best, played).grade >= max(MISTAKE, _SEARCH_MUST_FIND * min(grade, BLUNDER))

    def habit(self) -> Habit:
        """In a look, the discard may be sound and the order at fault."""
        habit = habit_of(self.state, self.played, self.best)
        begun = next((option for option in self.options if option.action is self.played.action), self.best)
        is_in_the_rest = self.played.loss_against(begun).grade > begun.loss_against(self.best).grade
        return habit_of(self.state, self.played, begun) if habit.name == "look-discard" and is_in_the_rest else habit

    def verdict(self, is_mistake: bool) -> Verdict:
        spot, loss, habit = Spot(self.state), self.loss, self.habit()
        flaw, trade, virtue = None, None, next(virtues(spot, self.best), None)
        if loss.grade:
            flaw, trade, virtue = contrast(spot, self.played, self.best)
        return Verdict(
            played=side_of(self.state, self.played, flaw),
            better=side_of(self.state, self.best, virtue),
            cost=loss.points,
            grade=loss.grade,
            measure=loss.measure,
            kind=habit.kind,
            habit=habit.name,
            trade=trade,
            plan=plan_of(spot, self.best, virtue),
            principle=principle_behind(spot, self.best, self.played) if loss.grade else None,
            is_good=loss.grade < GOOD,
            is_mistake=is_mistake,
            is_blunder=is_mistake and loss.grade >= BLUNDER,
        )


def comparing(state: State, actions: Sequence[Action]) -> Work[Comparison]:
    options = yield from weighing(state)
    last, line = state.copy(), []
    for action in actions[:-1]:
        line.append((last.step().name, action))
        flow.play(last, action)
    last_options = (yield from weighing_all([last]))[0] if line else options
    final = next(option for option in last_options if option.action is actions[-1])
    played = replace(final, line=line + final.line, chance=min(final.chance, options[0].chance))
    if line:
        narrow_gaps(state, [options[0], played])
    return Comparison(state, options, played)


def judge(view: View, moves: Sequence[str]) -> Verdict:
    return finish(judging(view, moves))


def judging(view: View, moves: Sequence[str]) -> Work[Verdict]:
    """For moves not yet played. Only their first decision counts, so nothing is drawn and nothing is given away."""
    state = state_from_view(check_asked(view))
    trial, step = state.copy(), ""
    actions: list[Action] = []
    for action in map(parse_move, moves):
        if actions and (trial.result or not is_one_decision(step, trial.step().name)):
            break
        if action not in trial.offered:
            raise refusal(trial, action)
        actions.append(action)
        step = trial.step().name
        flow.play(trial, action)
    comparison = yield from comparing(state, actions)
    return comparison.verdict((yield from comparison.confirming()))
