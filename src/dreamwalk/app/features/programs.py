"""Games for programs, whose seats are held by tokens."""

from dreamwalk import Game
from dreamwalk.app.match import Holder, Match, Mode, Seat
from dreamwalk.app.match.kinds import FREE
from dreamwalk.app.match.seating import new_match
from dreamwalk.app.store.players import digest, new_secret


def for_program(rules: str, seed: int | None) -> tuple[Match, list[str]]:
    """A match and its seats' tokens, which are never seen again."""
    game = Game(rules, seed=seed)
    tokens = [new_secret() for _ in range(game.seats)]
    return new_match(game, FREE, Mode.API, [Seat(Holder.TOKEN, token=digest(token)) for token in tokens]), tokens
