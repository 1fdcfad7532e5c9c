"""Games for programs: one plain move at a time, in seats that are held by tokens."""

from functools import partial

from dreamwalk import Game
from dreamwalk.app.core.commands import PROGRAM_COMMANDS, Call, command
from dreamwalk.app.match import Holder, Match, Mode, Seat, actions, seating
from dreamwalk.app.match.kinds import FREE
from dreamwalk.app.store.matches import Matches
from dreamwalk.app.store.players import digest, new_secret

program_command = partial(command, is_immediate=True, is_open=True, table=PROGRAM_COMMANDS)


@program_command(cost="game")
def create(call: Call, rules: str, seed: int | None = None) -> dict[str, object]:
    """The tokens are never seen again."""
    game = Game(rules, seed=seed)
    tokens = [new_secret() for _ in range(game.seats)]
    match = seating.new_match(game, FREE, Mode.API, [Seat(Holder.TOKEN, token=digest(token)) for token in tokens])
    return {"id": call.matches.add(match).id, "tokens": tokens}


@program_command()
def show(call: Call, game: str) -> dict[str, object]:
    match, seat = seated(call.matches, game, call.caller.key)
    return {"version": match.version, "view": match.game.view(seat).to_dict()}


@program_command()
def move(call: Call, game: str, version: int, move: str) -> dict[str, object]:
    actions.move(call.matches, *seated(call.matches, game, call.caller.key), version, [move])
    return show(call, game)


@program_command()
def undo(call: Call, game: str, version: int) -> dict[str, object]:
    actions.undo(call.matches, *seated(call.matches, game, call.caller.key), version)
    return show(call, game)


@program_command()
def record(call: Call, game: str) -> str:
    return actions.reveal_record(call.matches, seated(call.matches, game, call.caller.key)[0])


def seated(matches: Matches, game: str, token: str) -> tuple[Match, int]:
    hashed = digest(token)
    match = matches.get(game, lambda seat: seat.token == hashed)
    return match, [seat.token for seat in match.seats].index(hashed)
