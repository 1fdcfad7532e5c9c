"""What a review needs from a record's text: each move's line, and which moves the table made for the player."""

from collections.abc import Collection
from dataclasses import dataclass

from dreamwalk.engine.actions import CHANCE_VERBS
from dreamwalk.game import Game, playthrough_of
from dreamwalk.text.moves import leading_move
from dreamwalk.text.record import format_record, parse_record

TABLE_MARK = "by the table"
GIVEN_UP_MARK = "given up"


@dataclass(frozen=True)
class Marked:
    """Moves are known by their place in `Playthrough.lines()`, which holds the chance lines that a text may omit."""

    game: Game
    text_lines: dict[int, int]  # Each decision's line in the text, from 1.
    table_made: set[int]
    gave_up: bool


def marked_text(game: Game, table_made: Collection[int], gave_up: bool = False) -> str:
    """The game's record, with a comment on each decision that the table made, and on the last move if given up."""
    marked = {place for place in _decisions(game) if place in table_made}
    lines = [
        f"{move}  # {TABLE_MARK}" if place in marked else move
        for place, move in enumerate(playthrough_of(game).lines())
    ]
    if gave_up and lines:
        lines[-1] += f"  # {GIVEN_UP_MARK}"
    return format_record(game.rules, parse_record(game.to_text()).seed, lines, playthrough_of(game).position)


def read_marked(data: str | bytes) -> Marked:
    game = Game.from_text(data)
    record = parse_record(data)
    written = (line for line, text in record.moves if (move := leading_move(text)) and move.verb not in CHANCE_VERBS)
    text_lines = dict(zip(_decisions(game), written, strict=False))  # Words may follow the game's end.
    marked = {place for place, line in text_lines.items() if TABLE_MARK in record.comments.get(line, "").casefold()}
    last_comment = record.comments.get(record.moves[-1][0], "") if record.moves else ""
    return Marked(game, text_lines, marked, game.result is None and GIVEN_UP_MARK in last_comment.casefold())


def _decisions(game: Game) -> list[int]:
    return [place for place, action in enumerate(playthrough_of(game).played) if action.verb not in CHANCE_VERBS]
