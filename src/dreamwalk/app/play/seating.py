"""New matches, and who sits down at them."""

import secrets
import time
from collections.abc import Collection, Sequence

from dreamwalk import Game
from dreamwalk.app.match import PAPER_KIND, Holder, Match, Mode, Seat
from dreamwalk.app.play.gestures import cut_into_gestures
from dreamwalk.app.store.keys import digest, new_secret
from dreamwalk.app.store.players import Player, tidy_name
from dreamwalk.bots.stages import check_expert_knows
from dreamwalk.coach.records import read_marked
from dreamwalk.errors import DreamwalkError
from dreamwalk.game import with_seed, without_seed
from dreamwalk.text.rules import check_seed, parse_rules, random_seed

MOST_RECORD_LINES = 20_000  # Far more than a game has. A record is read in one step, which must stay short.


def for_player(player: Player, rules: str, seed: int | str | None, mode: str | None, names: Sequence[str]) -> Match:
    seed = _typed_seed(seed) if isinstance(seed, str) else seed
    game = Game(rules, seed=seed)
    match = _match(game, *_seats(game, player, mode, names))
    if seed is not None:
        match.mark_aided("seed")
    return match


def from_record(player: Player, record: str) -> Match:
    marked = read_marked(record)
    game, seed_is_late = marked.game, marked.game.seed is None
    if seed_is_late:
        game = with_seed(game, random_seed())
    match = _match(game, *_seats(game, player, None, ()), marked.table_made)
    match.kind, match.seed_is_late, match.gave_up = "import", seed_is_late, marked.gave_up
    match.mark_aided("import")
    return match


def on_paper(player: Player, rules: str, record: str | None) -> Match:
    marked = None if record is None else read_marked(check_length(record))
    game = without_seed(marked.game) if marked else Game(rules, manual=True)
    if parse_rules(game.rules).hidden_hands:
        raise DreamwalkError("app.paper-open-hands")
    if game.result:
        raise DreamwalkError("app.game-over")
    match = _match(game, *_seats(game, player, None, ()), marked.table_made if marked else ())
    match.kind = PAPER_KIND
    return match


def check_length(record: str) -> str:
    if len(record.splitlines()) > MOST_RECORD_LINES:
        raise DreamwalkError("app.record-too-long", most=MOST_RECORD_LINES)
    return record


def for_program(rules: str, seed: int | None) -> tuple[Match, list[str]]:
    """A match and its seats' tokens, which are never seen again."""
    game = Game(rules, seed=seed)
    tokens = [new_secret() for _ in range(game.seats)]
    return _match(game, Mode.API, [Seat(Holder.TOKEN, token=digest(token)) for token in tokens]), tokens


def _typed_seed(text: str) -> int | None:
    text = text.strip()
    is_number = text.isascii() and text.isdecimal() and len(text) < 100
    return check_seed(int(text) if is_number else text) if text else None


def _match(game: Game, mode: Mode, seats: list[Seat], automatic: Collection[int] = ()) -> Match:
    match = Match(secrets.token_hex(8), game, False, mode, "free", seats, time.time())
    match.add_gestures(cut_into_gestures(game, automatic))
    return match


def _seats(game: Game, player: Player, mode: str | None, names: Sequence[str]) -> tuple[Mode, list[Seat]]:
    allowed = [Mode.SOLO] if game.seats == 1 else [Mode.DEVICE, Mode.LINK, Mode.COMPUTER]
    if mode is not None and mode not in allowed:
        raise DreamwalkError("app.wrong-mode", modes=allowed)
    chosen = Mode(mode or allowed[0])
    if chosen is Mode.COMPUTER:
        check_expert_knows(game.rules)
    first, second = (tidy_name(name) for name in [*names, "", ""][:2])
    partners = {
        Mode.SOLO: [],
        Mode.DEVICE: [Seat(Holder.PLAYER, second, player.id)],
        Mode.LINK: [Seat(Holder.OPEN)],
        Mode.COMPUTER: [Seat(Holder.COMPUTER)],
    }
    return chosen, [Seat(Holder.PLAYER, first, player.id), *partners[chosen]]
