"""The places where a module joins the network bots' play and the proofs. By default it changes nothing."""

from typing import Final

from mypy_extensions import i64

from dreamwalk.engine.actions import Action
from dreamwalk.engine.card import Card
from dreamwalk.engine.own_files import defined_by
from dreamwalk.engine.ruleset import Rules
from dreamwalk.engine.state import State
from dreamwalk.engine.steps import Step

NO_OPINION: Final[i64] = -1


class Habits:
    def __init__(self) -> None:
        self.is_known = True
        self.most_progress: i64 = 0
        self.recovers: i64 = 0  # The kinds of card that it can take out of the discard pile.
        self.stretches_cards = False  # Whether a Door can cost less than a Key or a run of its own color.

    def is_valued(self, state: State, step: Step) -> bool:
        """Whether the network values a position at this choice, rather than those that follow it."""
        return False

    def is_unfamiliar(self, state: State) -> bool:
        """Whether only a move off the shortlist leads here, so that the network never met the like."""
        return False

    def is_look(self, step: Step) -> bool:
        """Whether this choice lays looked-at cards down, which is done by habit when looking ahead."""
        return False

    def only_move(self, state: State, step: Step) -> Action | None:
        """A move that needs no thought."""
        return None

    def is_worth_a_thought(self, state: State, step: Step, action: Action) -> bool:
        return True

    def may_decline_search(self, state: State) -> bool:
        return False

    def urgency(self, state: State, card: Card) -> i64:
        """For its own cards: from 0 for one to put back last, to 9."""
        return NO_OPINION

    def precedence(self, state: State, door: Card) -> i64:
        """From 0 to 15: the network sees first the color whose Door is wanted soonest."""
        return 0

    def shuffles(self, action: Action) -> bool:
        return False

    def out_of_the_game(self, state: State) -> i64:
        """The kinds of card in a zone of its own from which none comes back."""
        return 0

    def is_doomed(self, state: State, gone: i64) -> bool:
        """Whether its condition for winning can never hold, now that cards of these kinds are gone."""
        return False

    def progress(self, state: State) -> i64:
        """Toward its condition for winning, up to `most_progress`, counted like Doors."""
        return 0

    def cause_of_loss(self, state: State) -> str:
        """Its word for a game that was lost with every Door on the table, or ""."""
        return ""

    def enough_to_try(self, state: State, recovered: i64) -> list[Action] | None:
        """For a proof: moves at least as good as all the others. `recovered` is every module's `recovers`."""
        return None


_BY_RULES: Final[dict[Rules, list[Habits]]] = {}


def habits_of(rules: Rules) -> list[Habits]:
    """One for each module in play."""
    habits = _BY_RULES.get(rules)
    if habits is None:
        habits = _BY_RULES[rules] = [_habits_of_module(module.name) for module in rules.modules]
    return habits


def _habits_of_module(name: str) -> Habits:
    habits: Habits | None = defined_by(name, "dreamwalk.bots.fast.habits", "HABITS")
    if habits is None:
        habits = Habits()
        habits.is_known = False
    return habits


def recovered_kinds(rules: Rules) -> i64:
    kinds: i64 = 0
    for habits in habits_of(rules):
        kinds |= habits.recovers
    return kinds
