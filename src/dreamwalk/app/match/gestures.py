"""Playing what a player means by one tap, and cutting a record into such pieces."""

from collections.abc import Collection, Sequence

from dreamwalk import Event, Game
from dreamwalk.engine.preview.pauses import AUTOMATIC_STEPS, automatic_move
from dreamwalk.engine.preview.previewer import previewers
from dreamwalk.engine.steps import is_one_decision
from dreamwalk.game import playthrough_of
from dreamwalk.text.sentences import DECK
from dreamwalk.view import state_from_view


def play_intent(game: Game, moves: Sequence[str], events_before: int) -> None:
    """Play the moves, less those that the engine plays by itself.

    It stops where something new shows. Otherwise a refusal of a later move, which takes the whole gesture back,
    would be a free look at the next card.
    """
    seat, seen = game.seat, events_before
    forced: list[str | None] = []
    for move in moves:
        if move in forced:
            forced.remove(move)
            continue
        step = playthrough_of(game).state.step()
        game.play(move)
        events = game.events(seat, seen)
        seen += len(events)
        is_searching = step.is_search and step.name == game.step
        if game.seat != seat or (not is_searching and _show_something_new(game, events)):
            return
        forced = [event.name for event in events if event.forced]


def _show_something_new(game: Game, events: Sequence[Event]) -> bool:
    of_modules = (kind for each in previewers(playthrough_of(game).state.rules) for kind in each.revelations)
    kinds = {"turn", "won", "lost", *of_modules}
    return any(event.source in DECK or event.kind in kinds for event in events)


def play_automatic_moves(game: Game, pause_before_draw: bool) -> None:
    while game.step in AUTOMATIC_STEPS and (move := automatic_move(state_from_view(game.view()), pause_before_draw)):
        game.play(move.text)


def play_lines(game: Game, lines: Sequence[str]) -> set[int]:
    """Gives the places of those that the table would have played unasked."""
    automatic = set()
    for line in lines:
        move = automatic_move(playthrough_of(game).state, False) if game.step in AUTOMATIC_STEPS else None
        if move and move.text == line:
            automatic.add(len(playthrough_of(game).played))
        game.play(line)
    return automatic


def goes_on(last_step: str, step: str) -> bool:
    """Whether a decision at `step` belongs to the same gesture as the one before it."""
    return step == "draw" or is_one_decision(last_step, step)


def cut_into_gestures(game: Game, automatic: Collection[int] = ()) -> list[tuple[int, int, int]]:
    """For `Match.add_gestures`: the deal, and then the game's decisions as the page would have sent them.

    `automatic` holds the lines, counted from 0, that were played for a seat. They end the gesture before them.
    """
    ends: list[int] = []
    auto_from: dict[int, int] = {}  # By gesture.
    seats, last_step = [0], ""
    for event in _decisions(game):
        line, last = event.line - 1, len(ends)
        if line in automatic:
            joins = last > 0 and event.seat == seats[-1]
        else:
            joins = last not in auto_from and goes_on(last_step, event.step or "")
        if not joins:
            seats.append(event.seat)
            ends.append(line)
        if line in automatic:
            auto_from.setdefault(len(ends), line)
        last_step = event.step or ""
    ends.append(len(playthrough_of(game).lines()))
    return [(seats[number], auto_from.get(number, end), end) for number, end in enumerate(ends)]


def _decisions(game: Game) -> list[Event]:
    """Only a seat's own events say which of its moves were forced."""
    own = (event for seat in range(game.seats) for event in game.events(seat) if event.seat == seat)
    return sorted((event for event in own if event.kind == "move" and not event.forced), key=lambda event: event.line)
