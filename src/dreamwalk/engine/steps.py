"""The three kinds of step: a chore that just happens, a player's choice, and chance."""

from mypy_extensions import i64

from dreamwalk.engine.actions import Action
from dreamwalk.engine.state import State, Step


class Chore(Step):
    def proceed(self, state: State) -> bool:
        state.pop()
        self.run(state)
        return True

    def run(self, state: State) -> None:
        raise NotImplementedError


class Choice(Step):
    """With one move it is played at once, and with none it is skipped."""

    def proceed(self, state: State) -> bool:
        actions = self.actions(state)
        if len(actions) > 1:
            state.offered = actions
            return False
        state.pop()
        if actions:
            note_move(state, self, actions[0], True)
            self.apply(state, actions[0])
        else:
            self.skip(state)
        return True

    def skip(self, state: State) -> None:
        pass


class Chance(Step):
    def __init__(self, name: str, key: str = "") -> None:
        super().__init__(name, key)
        self.is_chance = True

    def proceed(self, state: State) -> bool:
        actions = self.actions(state)
        if len(actions) > 1:
            return False
        state.pop()
        if actions:
            self.apply(state, actions[0])
        return True

    def copies(self, state: State, action: Action) -> i64:
        """How many physical cards stand behind this move."""
        return 1


def note_move(state: State, step: Step, action: Action, forced: bool) -> None:
    if state.journal is not None:
        entry = state.note("move", action.text)
        if entry is not None:
            entry.step, entry.forced, entry.secret = step.name, forced, step.is_secret
