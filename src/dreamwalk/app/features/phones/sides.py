"""This phone's side of one game: what it has to tell the other, and how far that has come."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from dreamwalk.app.features.phones.letters import FORMAT, Letter, Record, edition_of, invitation_text, mark_for
from dreamwalk.app.features.phones.records import record_of
from dreamwalk.app.match import Match, actions
from dreamwalk.app.match.actions import Change
from dreamwalk.app.match.kinds import Kind, declare
from dreamwalk.app.match.pairing import Pairing, Proposal, is_open, mailbox_of
from dreamwalk.app.match.table import Delivery, Table
from dreamwalk.app.store import pairings
from dreamwalk.app.store.matches import Matches
from dreamwalk.errors import DreamwalkError

HOST, GUEST = 0, 1
MOST_FOLLOWED = 20  # Games at once, on a relay.
FOLLOWED_AFTER_END_SECONDS = 7 * 24 * 3600  # For the last turn to arrive, and for an offer of a rematch.


@dataclass
class Side:
    player: int
    pairing: Pairing
    match: Match | None  # A guest has none until the host's first letter brings the deal.

    @property
    def seat(self) -> int:
        return HOST if self.pairing["keys"]["public"] == self.pairing["invitation"]["host"] else GUEST

    @property
    def mailbox(self) -> str:
        return mailbox_of(self.pairing["invitation"])

    @property
    def partner_name(self) -> str:
        return self.match.seats[1 - self.seat].name if self.match else self.pairing["invitation"]["name"]

    @property
    def has_step(self) -> bool:
        return self.match is not None and not self.match.is_over and self.match.game.seat == self.seat

    @property
    def is_awaited(self) -> bool:
        """Someone would go on waiting if this side were deleted without a word."""
        if self.match is None:
            return self.pairing["by_relay"] or self.delivery() != "unsent"
        return not self.match.is_over or self.delivery() == "unsent"

    def letter(self, is_last: bool = False) -> Letter:
        """A turn that is under way stays out of it. The last one gives up whatever has not ended."""
        pairing, match, record, own = self.pairing, self.match, self._record(), None
        if match and record:
            gives_up = match.gave_up_by == self.seat or (is_last and not match.is_over)
            own = mark_for(pairing, pairing["partner"], record, len(record["gestures"]), gives_up)
        elif is_last:
            own = 0, True, "0" * 32  # With no deal, there is nothing to vouch for.
        return {
            "format": FORMAT,
            "secret": pairing["invitation"]["secret"],
            "name": pairing["name"],
            "by_relay": pairing["by_relay"],
            "rules": pairing["invitation"]["rules"],
            "game": record,
            "marks": (own, pairing["mark"]) if self.seat == HOST else (pairing["mark"], own),
            "offer": self._offer(),
        }

    def edition(self) -> str | None:
        """Of the letter that a relay should hold, if any."""
        letter = self.letter()
        return edition_of(letter, self.seat) if self._tells_of_play(letter) or letter["offer"] else None

    def delivery(self) -> Delivery:
        letter, carried = self.letter(), self.pairing["carried"]
        if not self._tells_of_play(letter) or (self.match and self.match.gave_up_by == 1 - self.seat):
            return "none"
        return carried[1] if carried and is_same_play(carried[0], edition_of(letter, self.seat)) else "unsent"

    def _record(self) -> Record | None:
        record = record_of(self.match) if self.match else None
        if record and self.has_step:
            del record["gestures"][self.pairing["sent"] :]
        return record

    def _offer(self) -> Proposal | None:
        offer = self.pairing["own_offer"]
        return closed(offer) if offer and self.match and not self.match.rematch else offer

    def _tells_of_play(self, letter: Letter) -> bool:
        own, heard = letter["marks"][self.seat], self.pairing["mark"]
        if self.pairing["partner"] is None:  # A withdrawn invitation, for whoever accepts it.
            return bool(own and own[1] and self.pairing["by_relay"])
        return not own or not heard or own[1] or own[0] > heard[0]


def is_same_play(edition: str, other: str) -> bool:
    return edition.partition("-")[0] == other.partition("-")[0]


def next_stamp(earlier: Proposal | None) -> int:
    """By the clock too, since a restored phone may have forgotten an offer."""
    return 2 * max(int(time.time()), earlier["stamp"] // 2 + 1 if earlier else 0)


def closed(offer: Proposal) -> Proposal:
    return {**offer, "stamp": offer["stamp"] | 1}


def side_in(match: Match) -> Side | None:
    """None until the host has made the invitation."""
    player = next(seat.player for seat in match.seats if seat.player is not None)
    return Side(player, match.pairing, match) if match.pairing else None


def find(matches: Matches, player: int, mailbox: str | None) -> Side | None:
    row = pairings.find(matches.database, player, mailbox) if mailbox else None
    return None if row is None else side_at(matches, player, row)


def side_at(matches: Matches, player: int, row: sqlite3.Row) -> Side:
    match = matches.get(row["id"]) if row["id"] else None
    return Side(player, (match and match.pairing) or pairings.state_of(row), match)


def lively(matches: Matches, player: int, most: int = MOST_FOLLOWED) -> list[Side]:
    sides = []
    rows = pairings.lively(matches.database, player, time.time() - FOLLOWED_AFTER_END_SECONDS, most)
    for row in rows:
        with suppress(DreamwalkError):  # One damaged game must not stop the others.
            sides.append(side_at(matches, player, row))
    # The page may have been closed before the last game's end had left, and not opened for weeks.
    if (last := pairings.last_played(matches.database, player)) and last not in rows:
        with suppress(DreamwalkError):
            if (side := side_at(matches, player, last)).pairing["by_relay"] and side.delivery() == "unsent":
                sides.append(side)
    return sides


@contextmanager
def storing(matches: Matches, side: Side) -> Iterator[None]:
    """Stores what the block does to the pairing, in one transaction with whatever else it changes."""
    with matches.rearranging():
        yield
        if side.match:
            side.match.pairing = side.pairing
        pairings.save(matches.database, side.player, side.match.number if side.match else None, side.pairing)


def _may_undo(match: Match) -> bool:
    """All of the partner's gestures count as sent."""
    return len(match.gestures) - 1 > (match.pairing["sent"] if match.pairing else 0)


def _undo(matches: Matches, match: Match, seat: int, version: int) -> Change:
    actions.check_version(match, version)
    if actions.can_undo(match) and not _may_undo(match):
        raise DreamwalkError("app.turn-sent")
    return actions.undo(matches, match, seat, version)


def _add_post(match: Match, table: Table) -> None:
    table["undo"]["possible"] &= _may_undo(match)
    if side := side_in(match):
        offer = side.pairing["offer"]
        table["post"] = {
            "mailbox": side.mailbox,
            "by_relay": side.pairing["by_relay"],
            "delivery": side.delivery(),
            "after": match.rematch_of,
            "offer": {"invitation": invitation_text(offer["invitation"]), "same_deal": offer["same_deal"]}
            if offer and is_open(offer)
            else None,
        }


PHONES = declare(Kind("phones", "phones", "challenge", counts="open", travels=True, undo=_undo, add_to_table=_add_post))
