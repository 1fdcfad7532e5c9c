"""A game in an export: sealed, with its key beside it. It shows nothing to a reader, and opens on a new phone."""

import base64
import hashlib
import json
import secrets
import zlib
from typing import Annotated, Literal, TypedDict

from dreamwalk import Game
from dreamwalk.app.features.phones import sides, taking
from dreamwalk.app.features.phones.letters import (
    MOST_UNPACKED_BYTES,
    Record,
    invitation_text,
    read_invitation,
    unpacked,
)
from dreamwalk.app.features.phones.records import record_of, replayed
from dreamwalk.app.features.phones.sides import HOST, PHONES, Side
from dreamwalk.app.match import Holder, Match, Mode, Seat, seating
from dreamwalk.app.match.pairing import Key, Name, Pairing, RuleWords, mailbox_of
from dreamwalk.app.match.seating import tidy_name
from dreamwalk.app.store.matches import Matches
from dreamwalk.app.store.rows import ORIGIN_LENGTH
from dreamwalk.text.shapes import between, checker, matching, require, sized


class SealedGame(TypedDict):
    key: Key
    message: Annotated[str, sized(0, MOST_UNPACKED_BYTES)]


class _Game(TypedDict):
    id: Annotated[str, matching(rf"[0-9a-f]{{{ORIGIN_LENGTH}}}")]
    started: Annotated[float, between(0, 3e10)]
    partner: Name
    record: Record  # With the turn that is under way.
    gave_up_by: Literal[0, 1] | None
    is_over: bool  # Then the export has it as a plain game too, and this only brings its keys.


class _Content(TypedDict):
    pairing: Pairing
    game: _Game | None


class _Uninvited(TypedDict):
    """A running game whose host has not made the invitation yet, so it has no keys."""

    rules: RuleWords
    name: Name
    game: _Game


_check_content, _check_uninvited = checker(_Content), checker(_Uninvited)


def sealed(side: Side) -> SealedGame:
    return _seal({"pairing": side.pairing, "game": _game_of(side.match, side.partner_name) if side.match else None})


def sealed_uninvited(match: Match) -> SealedGame:
    return _seal({"rules": match.game.rules, "name": match.seats[HOST].name, "game": _game_of(match, "")})


def _game_of(match: Match, partner: str) -> _Game:
    return {
        "id": match.id[:ORIGIN_LENGTH],
        "started": match.started,
        "partner": partner,
        "record": record_of(match),
        "gave_up_by": None if match.gave_up_by is None else 1 if match.gave_up_by else 0,
        "is_over": match.is_over,
    }


def _seal(content: _Content | _Uninvited) -> SealedGame:
    key = secrets.token_hex(32)
    return {"key": key, "message": base64.b64encode(_masked(key, zlib.compress(json.dumps(content).encode()))).decode()}


def _masked(key: str, data: bytes) -> bytes:
    """It undoes itself. A key is used once."""
    return bytes(a ^ b for a, b in zip(data, hashlib.shake_256(bytes.fromhex(key)).digest(len(data)), strict=True))


def take_sealed(matches: Matches, player: int, entry: SealedGame, can_carry: bool) -> str | None:
    """Gives the count that it adds to. Only a site `can_carry` a game's turns."""
    try:
        content = json.loads(unpacked(_masked(entry["key"], base64.b64decode(entry["message"]))))
        check, take = (
            (_check_uninvited, _take_uninvited) if isinstance(content, dict) and "rules" in content else (_tidy, _take)
        )
        check(content)
        is_counted = not (content["game"] and content["game"]["is_over"])
        fate = take(matches, player, content) if can_carry else _pass_over(matches, player, content["game"])
    except (ValueError, RecursionError) as error:
        if not _is_entrys_fault(error):
            raise
        return "damaged"
    return fate if is_counted else None


def _is_entrys_fault(error: Exception) -> bool:
    """And not the disk's."""
    return not getattr(error, "key", "").startswith(("app.database", "app.disk"))


def _tidy(content: _Content) -> None:
    _check_content(content)
    pairing, game = content["pairing"], content["game"]
    pairing.update({"invitation": read_invitation(invitation_text(pairing["invitation"]))})
    pairing["name"] = tidy_name(pairing["name"])
    is_host = pairing["keys"]["public"] == pairing["invitation"]["host"]
    require(game is not None if is_host else pairing["partner"] == pairing["invitation"]["host"])
    require(pairing["sent"] <= (len(game["record"]["gestures"]) if game else 0))
    if game:
        game["partner"] = tidy_name(game["partner"])


def _pass_over(matches: Matches, player: int, game: _Game | None) -> str:
    """A later file may have brought its end."""
    return "known" if game and matches.copies(player, game["id"]) else "site_only"


def _take(matches: Matches, player: int, content: _Content) -> str:
    saved, game = content["pairing"], content["game"]
    known = sides.find(matches, player, mailbox_of(saved["invitation"]))
    if known and (game is None or known.pairing["keys"] != saved["keys"]):  # A browser holds one seat of a game.
        return "known"
    side = known or Side(player, saved, _keyless_copy(matches, player, game))
    if game is None:
        with sides.storing(matches, side):
            return "added"
    match, is_new, record = side.match or taking.dealt(side, game["record"]), side.match is None, game["record"]
    if is_new:
        # Two copies of a game may each have been given an invitation. Both are kept.
        branch = f"-{secrets.token_hex(4)}" if matches.copies(player, game["id"]) else ""
        match.id, match.started = game["id"] + branch, game["started"]
    require(match.game.rules == saved["invitation"]["rules"] and match.seats_of(player) == [side.seat])
    quitters: set[int] = set() if game["gave_up_by"] is None else {game["gave_up_by"]}
    course = taking.Course(record, side.seat, saved["sent"], len(record["gestures"]), quitters)
    plan = taking.planned(side, match, course)
    with sides.storing(matches, side):
        fate, _ = taking.merge(matches, side, match, course, plan, saved["mark"])
        if saved["partner"] and match.seats[1 - side.seat].holder is not Holder.PHONE:
            with matches.changing(match):
                match.seats[1 - side.seat] = Seat(Holder.PHONE, game["partner"])
            if side.seat == HOST:
                side.pairing.update({"partner": saved["partner"], "by_relay": saved["by_relay"]})
    matches.on_altered(match.id)
    return "added" if is_new else "known" if fate == "known" else "advanced"


def _take_uninvited(matches: Matches, player: int, content: _Uninvited) -> str:
    """The host can have made only the draft's first pick. If a copy here has gone on, that stands."""
    game, record = content["game"], content["game"]["record"]
    known = _keyless_copy(matches, player, game)
    is_behind = known and not known.is_over and len(known.gestures) - 1 < len(record["gestures"])
    if matches.copies(player, game["id"]) and not is_behind:
        return "known"
    seats = [Seat(Holder.PLAYER, tidy_name(content["name"]), player), Seat(Holder.OPEN)]
    match = seating.new_match(Game(content["rules"], seed=record["seed"]), PHONES, Mode.LINK, seats)
    match.game, pieces = replayed(match, 0, record["gestures"])
    require(match.game.seats == len(seats) and not game["is_over"] and all(piece[0] == HOST for piece in pieces))
    match.add_gestures(pieces)
    match.id, match.started = game["id"], game["started"]
    match.aided = tuple(dict.fromkeys([*record["aided"], *(known.aided if known else ())]))
    if known:
        match.version = known.version + 1
        matches.remove(known.id)
    taking.add_returning(matches, player, match)
    matches.on_altered(match.id)
    return "advanced" if known else "added"


def _keyless_copy(matches: Matches, player: int, game: _Game | None) -> Match | None:
    """One that came finished, as a plain game, or that has no invitation yet."""
    copies = (matches.get(copy["id"]) for copy in (matches.copies(player, game["id"]) if game else ()))
    match = next((copy for copy in copies if copy.pairing is None), None)
    require(match is None or (match.kind.travels and not match.seed_is_late))
    return match
