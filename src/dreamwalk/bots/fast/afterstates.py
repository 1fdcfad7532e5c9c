"""Afterstates: where each move leads before any chance. Many decisions share one batch for the network."""

from typing import Final

from mypy_extensions import i64

from dreamwalk.bots.fast.habit import habits_of
from dreamwalk.bots.fast.layout import Layout
from dreamwalk.bots.fast.rows import Rows
from dreamwalk.bots.fast.shortlist import by_habit, is_look, shortlist
from dreamwalk.bots.fast.sight import Sight, blind
from dreamwalk.bots.fast.survey import Survey
from dreamwalk.bots.fast.verdict import final_score, final_win, is_decided
from dreamwalk.engine.actions import Action
from dreamwalk.engine.base.nightmare import NIGHTMARE_STEP
from dreamwalk.engine.base.refill import DRAW, REFILL
from dreamwalk.engine.base.turn import TURN
from dreamwalk.engine.flow import play
from dreamwalk.engine.state import State

_ROWS_PER_DECISION: Final[i64] = 12
# Spells, gifts, Doors and penalties can chain into millions of ways. Once the choices after a move have multiplied to
# this many, each further one gets only its first answer.
WIDEST: Final[i64] = 24

# How an afterstate is reached from the move that it is listed under.
DIRECT: Final[i64] = 0  # By that move alone.
BRANCHED: Final[i64] = 1  # Through later choices.
BY_HABIT: Final[i64] = 2  # Through a look finished by habit, which a thought might better.


def is_afterstate(state: State) -> bool:
    """Whether the network values this position itself. Through every other, the bot looks further."""
    step = state.step()
    if step.is_chance or step is TURN or step is NIGHTMARE_STEP or is_decided(state):
        return True
    return any(habits.is_valued(state, step) for habits in habits_of(state.rules))


class Afterstates:
    """Row `n` of `rows` is afterstate `n`. Decision `d` owns those from `starts[d]` up to `starts[d + 1]`."""

    def __init__(self, layout: Layout, decisions: i64, keeps_states: bool) -> None:
        self.layout = layout
        self.rows = Rows(layout.width, _ROWS_PER_DECISION * decisions)
        self.survey = Survey()
        self.starts: list[int] = [0]
        self.actions: list[Action] = []  # The first move on the way to each.
        self.ways: list[int] = []
        self.decided: list[tuple[int, float, float]] = []  # The row, its win and its score.
        self.keeps_states = keeps_states
        self.states: list[State] = []
        self.sights: list[Sight] = []

    def add_decision(self, state: State) -> None:
        """The shortlisted moves of the active seat, by what it knows."""
        known, sight = blind(state)
        self.add_moves(known, sight, shortlist(known))

    def add_moves(self, known: State, sight: Sight, actions: list[Action]) -> None:
        for action in actions:
            self.add_move(known, sight, action)
        self.end_decision()

    def add_move(self, known: State, sight: Sight, action: Action) -> None:
        self._follow(known, sight, action, action, DIRECT, 1)

    def end_decision(self) -> None:
        self.starts.append(self.rows.count)

    def add_position(self, known: State, sight: Sight, label: Action) -> None:
        """An afterstate as a decision of its own."""
        self._add(known, sight, label, DIRECT)
        self.end_decision()

    def _follow(self, before: State, sight: Sight, action: Action, first: Action, way: i64, width: i64) -> None:
        state = before.copy()
        play(state, action)
        sight = sight.after(action, state.rules)
        while not is_afterstate(state):
            step = state.step()
            if is_look(state, step):
                play(state, by_habit(state))
                way = BY_HABIT
                continue
            if step is REFILL and way == BY_HABIT:
                play(state, DRAW)
                continue
            answers = shortlist(state) if width < WIDEST else shortlist(state)[:1]
            for following in answers:
                self._follow(state, sight, following, first, max(way, BRANCHED), width * len(answers))
            return
        self._add(state, sight, first, way)

    def _add(self, state: State, sight: Sight, first: Action, way: i64) -> None:
        self.rows.begin_row()
        if is_decided(state):
            self.decided.append((self.rows.count - 1, final_win(state), final_score(state)))
        else:
            self.survey.take(state, sight)
            self.layout.write(self.rows, state, self.survey)
        self.actions.append(first)
        self.ways.append(way)
        if self.keeps_states:
            self.states.append(state)
            self.sights.append(sight)

    def best_rows(self, merits: list[float]) -> list[int]:
        """Each decision's best afterstate; of equals, the first."""
        best: list[int] = []
        for decision in range(len(self.starts) - 1):
            leader: i64 = self.starts[decision]
            for row in range(leader + 1, i64(self.starts[decision + 1])):
                if merits[row] > merits[leader]:
                    leader = row
            best.append(leader)
        return best
