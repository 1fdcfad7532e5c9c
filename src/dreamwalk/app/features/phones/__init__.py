"""Commands for a game between two phones with no server. The page only seals, signs and carries."""

import secrets
import sys
from typing import Literal, TypedDict

from dreamwalk.app.core.commands import Call, command
from dreamwalk.app.features.phones import letters, offers, sides, taking
from dreamwalk.app.features.phones.sides import GUEST, HOST, PHONES, Side
from dreamwalk.app.match import Match, seating
from dreamwalk.app.match.actions import Change
from dreamwalk.app.match.pairing import Carriage, Edition, Key, Keys, Pairing, PhoneInvitation, mailbox_of
from dreamwalk.app.match.table import Delivery
from dreamwalk.app.store import rows
from dreamwalk.errors import DreamwalkError


class Mailbox(TypedDict):
    """All that the page needs in order to carry one game's letters."""

    name: str
    game: str | None
    keys: Keys
    partner: str | None
    writers: list[str] | None  # Whose letters to fetch. Until the guest has played, anyone's.
    by_relay: bool
    edition: str | None  # Of the letter that a relay should hold.
    delivery: Delivery
    invitation: str
    host: str


class InvitationRead(TypedDict):
    rules: str
    host: str
    by_relay: bool
    known: Mailbox | None  # If it is the reader's own, or they have accepted it.
    rival: str | None  # The game of a rematch that stands in its place.


class Farewell(TypedDict):
    mailbox: Mailbox
    letter: str
    name: str  # The partner's.
    was_exported: bool  # So it may have moved to another phone.


class Written(TypedDict):
    letter: str
    edition: str


class Received(TypedDict):
    fate: Literal["taken", "known", "replaced"]
    game: str | None
    edition: str | None  # If the letter is this player's own.


@command()
def invite_phone(call: Call, game: str, keys: Keys, by_relay: bool) -> Mailbox:
    """A game has one invitation, so a second call changes nothing."""
    match = call.match(game)
    if match.kind is not PHONES or not match.awaits_guest:
        raise DreamwalkError("app.no-guest-seat")
    side = sides.side_in(match) or _invite(call, match, keys, by_relay)
    _tell(call, side)
    return _mailbox(side)


@command()
def read_phone_invitation(call: Call, text: str) -> InvitationRead:
    invitation = letters.read_invitation(text)
    side = sides.find(call.matches, call.player.id, mailbox_of(invitation))
    rival = None if side else offers.rival_of(call.matches, call.player.id, invitation)
    return {
        "rules": invitation["rules"],
        "host": invitation["name"],
        "by_relay": invitation["by_relay"],
        "known": _mailbox(side) if side else None,
        "rival": rival.id if rival else None,
    }


@command()
def accept_phone_invitation(call: Call, text: str, name: str, keys: Keys, by_relay: bool) -> Mailbox:
    if call.app.host.address:
        raise DreamwalkError("app.needs-site")
    invitation = letters.read_invitation(text)
    side = sides.find(call.matches, call.player.id, mailbox_of(invitation))
    if side is None:
        if offers.rival_of(call.matches, call.player.id, invitation):
            raise DreamwalkError("app.rematch-differs")
        pairing = _pairing(invitation, keys, seating.tidy_name(name))
        pairing.update({"partner": invitation["host"], "by_relay": by_relay and invitation["by_relay"]})
        with sides.storing(call.matches, side := Side(call.player.id, pairing, None)):
            call.app.players.remember_name(call.player, pairing["name"])
            offers.give_way(call.matches, sides.find(call.matches, call.player.id, invitation["after"]))
    return _mailbox(side)


@command()
def leave_phone_invitation(call: Call, mailbox: str) -> None:
    """Until the deal has come. After that, the game is deleted as any other."""
    if side := sides.find(call.matches, call.player.id, mailbox):
        offers.stop_waiting(call.matches, side)


@command()
def list_farewells(call: Call, game: str | None, mailbox: str | None = None) -> list[Farewell]:
    """The letters that should go out if this game or mailbox is deleted, or with neither, everything."""
    if game:
        leaving = [sides.side_in(call.match(game))]
    else:
        leaving = [_side(call, mailbox)] if mailbox else [*sides.lively(call.matches, call.player.id, sys.maxsize)]
    return [
        {
            "mailbox": _mailbox(side),
            "letter": letters.packed(side.letter(is_last=True)),
            "name": side.partner_name,
            "was_exported": _was_exported(call, side.match),
        }
        for side in leaving
        if side and side.is_awaited
    ]


@command(is_immediate=True)
def list_mailboxes(call: Call) -> list[Mailbox]:
    """Those in which something may still happen."""
    return [_mailbox(side) for side in sides.lively(call.matches, call.player.id)]


@command()
def show_mailbox(call: Call, mailbox: str) -> Mailbox:
    return _mailbox(_side(call, mailbox))


@command(is_immediate=True)
def write_letter(call: Call, mailbox: str) -> Written:
    """From now on the partner may have it, so what it tells cannot be undone."""
    side = _side(call, mailbox)
    if side.pairing["partner"] is None and not (side.match and side.match.is_over):
        raise DreamwalkError("app.no-partner-yet")
    letter = side.letter()
    text = letters.packed(letter)
    if letter["game"] and side.pairing["sent"] < len(letter["game"]["gestures"]):
        with sides.storing(call.matches, side):
            side.pairing["sent"] = len(letter["game"]["gestures"])
        _tell(call, side)
    return {"letter": text, "edition": letters.edition_of(letter, side.seat)}


@command()
def note_carried(call: Call, mailbox: str, edition: Edition, how: Carriage) -> None:
    side = _side(call, mailbox)
    if side.delivery() != "delivered" and sides.is_same_play(edition, letters.edition_of(side.letter(), side.seat)):
        with sides.storing(call.matches, side):
            side.pairing["carried"] = (edition, how)
        _tell(call, side)


@command(is_immediate=True)
def take_letter(call: Call, mailbox: str, sender: Key, letter: str | None) -> Received:
    """The page has checked the sender's signature. `letter` is None if it was sealed for someone else."""
    side = _side(call, mailbox)
    if letter is None:
        if side.seat == GUEST and side.match is None and sender == side.pairing["partner"]:
            offers.stop_waiting(call.matches, side)
            raise DreamwalkError("app.invitation-closed")
        raise DreamwalkError("app.letter-foreign")
    read = letters.read_letter(letter)
    fate, change = taking.take_letter(call.matches, side, sender, read)
    _tell(call, side, change)
    edition = letters.edition_of(read, side.seat) if sender == side.pairing["keys"]["public"] else None
    return {"fate": fate, "game": side.match.id if side.match else None, "edition": edition}


def _was_exported(call: Call, match: Match | None) -> bool:
    return bool(match and not match.is_over and rows.past_states(call.database, match.number))


def _side(call: Call, mailbox: str) -> Side:
    if side := sides.find(call.matches, call.player.id, mailbox):
        return side
    raise DreamwalkError("app.no-mailbox")


def _tell(call: Call, side: Side, change: Change | None = None) -> None:
    """The calling tab too, since these commands do not answer with the table."""
    if side.match:
        call.app.subscriptions.publish(call.match(side.match.id), change or Change())


def _invite(call: Call, match: Match, keys: Keys, by_relay: bool) -> Side:
    """A rematch travels as the game before it did, whose letters then carry its invitation."""
    before = _side_before(call, match)
    invitation: PhoneInvitation = {
        "format": letters.FORMAT,
        "secret": secrets.token_hex(16),
        "host": keys["public"],
        "name": match.seats[HOST].name,
        "rules": match.game.rules,
        "by_relay": before.pairing["by_relay"] if before else by_relay,
        "after": before.mailbox if before else None,
    }
    side = Side(call.player.id, _pairing(invitation, keys, invitation["name"]), match)
    with sides.storing(call.matches, side):
        if before:
            with sides.storing(call.matches, before):
                stamp, same_deal = sides.next_stamp(before.pairing["own_offer"]), "seed" in match.aided
                before.pairing["own_offer"] = {"stamp": stamp, "invitation": invitation, "same_deal": same_deal}
    return side


def _side_before(call: Call, match: Match) -> Side | None:
    is_kept = match.rematch_of and call.matches.copies(call.player.id, match.rematch_of)
    return sides.side_in(call.match(match.rematch_of)) if match.rematch_of and is_kept else None


def _pairing(invitation: PhoneInvitation, keys: Keys, name: str) -> Pairing:
    return {
        "invitation": invitation,
        "keys": keys,
        "name": name,
        "partner": None,
        "by_relay": invitation["by_relay"],
        "sent": 0,
        "mark": None,
        "carried": None,
        "own_offer": None,
        "offer": None,
    }


def _mailbox(side: Side) -> Mailbox:
    pairing, partner = side.pairing, side.pairing["partner"]
    return {
        "name": side.mailbox,
        "game": side.match.id if side.match else None,
        "keys": pairing["keys"],
        "partner": partner,
        "writers": [pairing["keys"]["public"], partner]
        if partner and (side.seat == GUEST or pairing["mark"])
        else None,
        "by_relay": pairing["by_relay"],
        "edition": side.edition(),
        "delivery": side.delivery(),
        "invitation": letters.invitation_text(pairing["invitation"]),
        "host": pairing["invitation"]["name"],
    }
