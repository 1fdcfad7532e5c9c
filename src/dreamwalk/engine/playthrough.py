"""A game with its past: the state, the dealer, every move so far, and the way back. `Game` is its public face."""

import hashlib

from mypy_extensions import i64, mypyc_attr

from dreamwalk.engine import flow
from dreamwalk.engine.actions import Action
from dreamwalk.engine.dealer import MAX_SEED, Dealer, dealer_for
from dreamwalk.engine.journal import Journal
from dreamwalk.engine.positions.laying import lay_out
from dreamwalk.engine.positions.placer import Position
from dreamwalk.engine.ruleset import Rules
from dreamwalk.engine.state import State


@mypyc_attr(acyclic=True)
class Mark:
    """The game just before a move that `undo` can take back. Never changed, so copies share it."""

    def __init__(self, state: State, dealer: Dealer | None, lines: i64, entries: i64) -> None:
        self.state = state
        self.dealer = dealer
        self.lines = lines
        self.entries = entries


class Playthrough:
    """It holds every secret, and `play` trusts its caller to play only legal moves."""

    def __init__(self, state: State, journal: Journal, seed: int | None, dealer: Dealer | None) -> None:
        self.state = state
        self.journal = journal
        self.seed = seed
        self.dealer = dealer  # A manual game has none, even once it goes on with a seed.
        self.played: list[Action] = []
        self.marks: list[Mark] = []
        self.stacked: list[Action] = []  # Chance moves that come before any of the seed's.
        self.position: Position | None = None  # What it began from, if not from a deal.
        state.journal = journal

    def copy(self) -> "Playthrough":
        journal = Journal(self.journal.first_turn)
        journal.entries = self.journal.entries.copy()
        twin = Playthrough(self.state.copy(), journal, self.seed, self.dealer.copy() if self.dealer else None)
        twin.played, twin.marks = self.played.copy(), self.marks.copy()
        twin.position = self.position
        return twin

    def lines(self) -> list[str]:
        """The record's moves, chance included."""
        return [action.text for action in self.played]

    def decisions(self) -> list[str]:
        """The moves that the caller played."""
        return [self.played[mark.lines].text for mark in self.marks]

    def play_if_legal(self, action: Action) -> bool:
        is_legal = any(each is action for each in flow.legal_actions(self.state))
        if is_legal:
            self.play(action)
        return is_legal

    def play(self, action: Action) -> None:
        dealer = self.dealer.copy() if self.dealer else None
        self.marks.append(Mark(self.state.copy(), dealer, len(self.played), len(self.journal.entries)))
        self.apply(action)
        self.deal()

    def undo(self) -> None:
        mark = self.marks.pop()
        self.state = mark.state.copy()
        self.state.journal = self.journal
        self.dealer = mark.dealer.copy() if mark.dealer else None
        del self.played[mark.lines :]
        del self.journal.entries[mark.entries :]

    def rewind(self, lines: int) -> None:
        """Take back every decision after the record's first `lines` lines."""
        while self.marks and self.marks[-1].lines >= lines:
            self.undo()

    def go_on_with(self, seed: int) -> None:
        """Let the engine draw from here on in a manual game. Its record stays a manual one."""
        self.seed = seed
        self.marks = [mark for mark in self.marks if not flow.is_at_chance(mark.state)]
        self.deal()

    def apply(self, action: Action) -> None:
        self.played.append(action)
        self.journal.line = len(self.played)
        flow.play(self.state, action)

    def deal(self) -> None:
        while self.stacked and flow.is_at_chance(self.state):
            self.apply(self.stacked.pop(0))
        seed = self.seed
        while seed is not None and flow.is_at_chance(self.state):
            self.apply(self.state.step().roll(self.state, self.dealer or _dealer_at(seed, len(self.played))))


def begin(rules: Rules, seed: int | None, position: Position | None = None) -> Playthrough:
    """Without a seed the caller plays the chance steps too."""
    journal = Journal()
    state = flow.set_up(rules, journal) if position is None else lay_out(rules, position, journal)
    playthrough = Playthrough(state, journal, seed, None if seed is None else dealer_for(seed))
    playthrough.position = position
    playthrough.deal()
    return playthrough


def go_on_from(state: State, turn: i64, seed: int) -> Playthrough:
    """At that very step: if it is one of chance, the caller plays it, and the seed all that follow."""
    return Playthrough(state, Journal(turn), seed, dealer_for(seed))


def _dealer_at(seed: int, line: int) -> Dealer:
    """For a manual game that goes on with a seed: each line has its own dealer, so reopening changes no draw."""
    digest = hashlib.sha256(f"{seed} {line}".encode()).digest()
    return dealer_for(int.from_bytes(digest[:8], "big") & MAX_SEED)
