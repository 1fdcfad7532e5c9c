"""New matches, and who sits down at them."""

import secrets
import time
import unicodedata
from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING

from dreamwalk import Game
from dreamwalk.app.match import Holder, Match, Mode, Seat
from dreamwalk.app.match.gestures import cut_into_gestures
from dreamwalk.app.match.kinds import FREE, IMPORTED, Kind
from dreamwalk.bots.stages import check_expert_knows
from dreamwalk.coach.records import read_marked
from dreamwalk.errors import DreamwalkError
from dreamwalk.game import with_seed
from dreamwalk.text.rules import check_seed, random_seed

if TYPE_CHECKING:
    from dreamwalk.app.store.players import Player

MAX_NAME_LENGTH = 24
_LONGEST_TYPED_NAME = 5 * MAX_NAME_LENGTH
_DIRECTION_MARKS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
MOST_RECORD_LINES = 20_000  # Far more than a game has. A record is read in one step, which must stay short.


def new_match(game: Game, kind: Kind, mode: Mode, seats: list[Seat], automatic: Collection[int] = ()) -> Match:
    match = Match(secrets.token_hex(8), game, False, mode, kind, seats, time.time())
    match.add_gestures(cut_into_gestures(game, automatic))
    return match


def for_player(player: "Player", rules: str, seed: int | str | None, mode: str | None, names: Sequence[str]) -> Match:
    seed = typed_seed(seed) if isinstance(seed, str) else seed
    game = Game(rules, seed=seed)
    match = new_match(game, FREE, *seats_for(game, player, mode, names))
    if seed is not None:
        match.mark_aided("seed")
    return match


def from_record(player: "Player", record: str) -> Match:
    marked = read_marked(record)
    game, seed_is_late = marked.game, marked.game.seed is None
    if seed_is_late:
        game = with_seed(game, random_seed())
    match = new_match(game, IMPORTED, *seats_for(game, player), marked.table_made)
    match.seed_is_late, match.gave_up = seed_is_late, marked.gave_up
    match.mark_aided("import")
    return match


def check_length(record: str) -> str:
    if len(record.splitlines()) > MOST_RECORD_LINES:
        raise DreamwalkError("app.record-too-long", most=MOST_RECORD_LINES)
    return record


def typed_seed(text: str) -> int | None:
    text = text.strip()
    is_number = text.isascii() and text.isdecimal() and len(text) < 100
    return check_seed(int(text) if is_number else text) if text else None


def seats_for(
    game: Game, player: "Player", mode: str | None = None, names: Sequence[str] = ()
) -> tuple[Mode, list[Seat]]:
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


def tidy_name(text: str) -> str:
    """One line, with nothing that would turn the sentence around it backwards."""
    name = " ".join(text.split())
    if len(name) <= _LONGEST_TYPED_NAME:  # Normalizing a run of accents takes quadratic time.
        letters = unicodedata.normalize("NFC", name)
        name = "".join(c for c in letters if unicodedata.category(c) != "Cc" and c not in _DIRECTION_MARKS)
    if len(name) > MAX_NAME_LENGTH:
        raise DreamwalkError("app.long-name", most=MAX_NAME_LENGTH)
    return name.strip()
