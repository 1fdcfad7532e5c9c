"""A game as programs hold it: names in, names out, every move checked."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from dreamwalk.engine import flow
from dreamwalk.engine.actions import CHANCE_VERBS, Action
from dreamwalk.engine.playthrough import Playthrough, begin, go_on_from
from dreamwalk.engine.positions.laying import check_reachable, position_of
from dreamwalk.engine.positions.placer import Position
from dreamwalk.engine.state import State
from dreamwalk.engine.views.showing import turn_of
from dreamwalk.errors import DreamwalkError, literal
from dreamwalk.events import Event, event_of
from dreamwalk.moves import Move, move_of
from dreamwalk.text.moves import leading_move, parse_move
from dreamwalk.text.picture import picture_of
from dreamwalk.text.positions import module_needed, refusing_at_key
from dreamwalk.text.record import format_record, parse_record
from dreamwalk.text.rules import check_seed, parse_rules, random_seed, whole_number
from dreamwalk.view import View, state_from_view, view_of, viewer_of

_LISTED_MOVES = 8


class Game:
    """One game of Onirim.

    The engine draws the cards from `seed`, or from a seed that the system picks. In a `manual` game the caller plays
    the chance steps too.
    """

    _origin: View | None = None  # What it began from, if from a view.

    def __init__(self, rules: str = "base", seed: int | None = None, *, manual: bool = False) -> None:
        parsed = parse_rules(rules)
        if manual and seed is not None:
            raise DreamwalkError("manual-with-seed")
        checked = None if manual else random_seed() if seed is None else check_seed(seed)
        self._playthrough = begin(parsed, checked)

    @property
    def rules(self) -> str:
        """All the rule words that hold, implied ones too."""
        return str(self._state.rules)

    @property
    def seed(self) -> int | None:
        return self._playthrough.seed

    @property
    def seats(self) -> int:
        return self._state.rules.seats

    @property
    def seat(self) -> int:
        """Who decides now."""
        return self._playthrough.state.seat

    @property
    def step(self) -> str:
        return "over" if self._state.result else self._state.step().name

    @property
    def result(self) -> str | None:
        """`None`, `"won"` or `"lost"`."""
        result = self._playthrough.state.result
        return None if result is None else result.value

    @property
    def turns(self) -> int:
        """How many turns were taken: a card played or discarded, or a module's action instead."""
        return self._state.turns

    def legal_moves(self) -> list[Move]:
        """The moves of this step, sorted as text."""
        return flow.legal_moves(self._playthrough.state, move_of)

    def chances(self) -> dict[Move, float]:
        """Each move's probability at a chance step of a manual game; else empty."""
        if not flow.is_at_chance(self._state):
            return {}
        step = flow.chance_step(self._state)
        copies = {move_of(action): int(step.copies(self._state, action)) for action in step.actions(self._state)}
        total = sum(copies.values())
        return {move: copies[move] / total for move in sorted(copies)}

    def play(self, move: Move | str) -> None:
        action = parse_move(move)
        if not self._playthrough.play_if_legal(action):
            raise refusal(self._state, action)

    def undo(self) -> None:
        """Take back the last decision and the chance after it; in a manual game, one move."""
        if not self._playthrough.marks:
            raise DreamwalkError("nothing-to-undo")
        self._playthrough.undo()

    def view(self, seat: int | None = None) -> View:
        """All that this seat may know; by default, the seat that decides now."""
        return view_of(self._playthrough.state, self._checked(seat))

    def events(self, seat: int | None = None, since: int = 0) -> list[Event]:
        """What this seat saw happen, from its event number `since` on."""
        viewer, hidden = self._checked(seat), self._state.rules.hidden_hands
        first = whole_number(since)
        if first is None or first < 0:
            raise DreamwalkError("bad-since", since=literal(since))
        return [event_of(entry, hidden and entry.seat != viewer) for entry in self._playthrough.journal.entries[first:]]

    def copy(self) -> "Game":
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__, _playthrough=self._playthrough.copy())
        return twin

    def to_text(self) -> str:
        """The game as a `.dream` record."""
        played = self._playthrough
        position = played.position if self._origin is None else _position_in(self._origin)
        return format_record(self.rules, played.seed if played.dealer else None, played.lines(), position)

    @classmethod
    def from_view(cls, view: View, seed: int | None = None) -> "Game":
        """A game that the deciding seat cannot tell from its own. The seed deals all that is `unseen`."""
        checked = random_seed() if seed is None else check_seed(seed)
        state = state_from_view(view, checked)
        if viewer_of(view) != state.seat:
            raise DreamwalkError("bots.not-asked", seat=state.seat)
        game = object.__new__(cls)
        game._playthrough, game._origin = go_on_from(state, turn_of(state), checked), view
        return game

    @classmethod
    def from_text(cls, text: str | bytes) -> "Game":
        """Open a `.dream` record, given as text or as a file's bytes."""
        record = parse_record(text)
        with _at_line(record.rules_line):
            game = cls(record.rules, record.seed, manual=record.seed is None)
        if record.position is not None:
            try:
                game._playthrough = begin_at(game.rules, record.seed, record.position)
            except DreamwalkError as error:
                line = record.position_lines.get(str(error.values["name"]), record.rules_line)
                raise DreamwalkError("at-line", line=line, cause=error) from None
        written: list[tuple[int, Action]] = []  # A seeded record's chance lines since the last decision.
        dealt_from = 0
        for line, spelling in record.moves:
            with _at_line(line):
                action = _move_in_record(game, spelling)
            if action is None:
                break
            if record.seed is not None and action.verb in CHANCE_VERBS:
                written.append((line, action))
                continue
            _check_chance_lines(written, game._playthrough.played[dealt_from:])
            written, dealt_from = [], len(game._playthrough.played) + 1
            with _at_line(line):
                game.play(action.text)
        _check_chance_lines(written, game._playthrough.played[dealt_from:])
        return game

    def __str__(self) -> str:
        return str(self.view())

    def __repr__(self) -> str:
        return f"<Game of {self.rules} at step {self.step}, after {self.turns} turns>"

    def _repr_svg_(self) -> str:
        """A notebook shows the table as the deciding seat sees it."""
        return picture_of(self.view().to_dict())

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        if self._origin is not None:
            return _unpickle_from_view, (self._origin, self.seed, self._playthrough.decisions())
        return _unpickle, (self.to_text(), None if self._playthrough.dealer else self._playthrough.seed)

    @property
    def _state(self) -> State:
        return self._playthrough.state

    def _checked(self, seat: int | None) -> int:
        if seat is None:
            return self.seat
        number = whole_number(seat)
        if number is None or not 0 <= number < self.seats:
            raise DreamwalkError("bad-seat", seat=literal(seat), seats=list(range(self.seats)))
        return number


def refusal(state: State, action: Action) -> DreamwalkError:
    """Private. Why this move is not among the legal ones."""
    if state.result is not None:
        return DreamwalkError("game-over")
    question = DreamwalkError(f"errors.question.{state.step().name}")
    if action.verb in CHANCE_VERBS and not flow.is_at_chance(state):
        cause = DreamwalkError("not-chance", question=question)
    elif reason := flow.why_not(state, action):
        cause = DreamwalkError(reason.key, **reason.values)
    else:
        legal = sorted(each.text for each in flow.legal_actions(state))
        listed = legal if len(legal) <= _LISTED_MOVES else [*legal[:_LISTED_MOVES], "…"]
        cause = DreamwalkError("not-now", question=question, legal=listed)
    return DreamwalkError("illegal", move=action.text, cause=cause)


def begin_at(rules: str, seed: int | None, position: Position) -> Playthrough:
    """Private. Its error is `position.at-key`, with the key at fault as `name`."""
    parsed, position = parse_rules(rules), {key: words for key, words in position.items() if words}
    for key in position:
        if needed := module_needed(key, parsed):
            cause = DreamwalkError("position.needs-module", word=needed)
            raise DreamwalkError("position.at-key", name=key, cause=cause)
    with refusing_at_key():
        return begin(parsed, seed, position)


def check_new_position(playthrough: Playthrough) -> None:
    """Private. Refuses a position that a record may hold but no deal leads to, in the manner of `begin_at`."""
    if playthrough.position is not None:
        with refusing_at_key():
            check_reachable(playthrough.state)


def _position_in(view: View) -> Position:
    state = state_from_view(view)
    if state.rules.seats > 1:
        cause = DreamwalkError("no-record-for-two")
    elif view.step != "turn":
        cause = DreamwalkError("no-record-at-step", step=view.step)
    elif view.limbo:
        cause = DreamwalkError("no-record-with-limbo")
    else:
        return position_of(state)
    raise DreamwalkError("no-record", cause=cause)


def playthrough_of(game: Game) -> Playthrough:
    """Private. The engine's side of a game, for our own code that needs more than programs get."""
    return game._playthrough


def with_seed(game: Game, seed: int) -> Game:
    """Private. A copy of a manual game in which the engine draws from here on."""
    twin = game.copy()
    twin._playthrough.go_on_with(check_seed(seed))
    return twin


def without_seed(game: Game, lines: int | None = None) -> Game:
    """Private. A manual game with this one's first lines, or with all."""
    played = game._playthrough
    return Game.from_text(format_record(game.rules, None, played.lines()[:lines], played.position))


@contextmanager
def _at_line(line: int) -> Iterator[None]:
    try:
        yield
    except DreamwalkError as error:
        raise DreamwalkError("at-line", line=line, cause=error) from None


def _move_in_record(game: Game, spelling: str) -> Action | None:
    """Words after the end can be no misspelt move, so they are skipped, on the last move's own line too."""
    try:
        return parse_move(spelling)
    except DreamwalkError:
        if game.result:
            return None
        last, trial = leading_move(spelling), game._playthrough.copy()
        if last and last in flow.legal_actions(trial.state):
            trial.play(last)
            if trial.state.result:
                return last
        raise


def _check_chance_lines(written: list[tuple[int, Action]], dealt: list[Action]) -> None:
    """The lines must follow what the seed dealt. Fewer lines than cards means that some were left out."""
    place = 0
    for line, action in written:
        candidates = dealt[place:] if len(written) < len(dealt) else dealt[place : place + 1]
        with _at_line(line):
            if not candidates:
                raise DreamwalkError("seed-deals-nothing", move=action.text)
            if action not in candidates:
                raise DreamwalkError("seed-disagrees", move=action.text, dealt=candidates[0].text)
        place += candidates.index(action) + 1


def _unpickle(text: str, later_seed: int | None) -> Game:
    game = Game.from_text(text)
    return game if later_seed is None else with_seed(game, later_seed)


def _unpickle_from_view(view: View, seed: int, decisions: list[str]) -> Game:
    game = Game.from_view(view, seed)
    for move in decisions:
        game.play(move)
    return game
