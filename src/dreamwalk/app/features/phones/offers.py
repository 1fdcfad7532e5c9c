"""Offers of a rematch. A phone takes part in one at a time, and of two that cross the host's stands."""

from dreamwalk.app.features import rematch
from dreamwalk.app.features.phones import sides
from dreamwalk.app.features.phones.sides import GUEST, Side
from dreamwalk.app.match import Match
from dreamwalk.app.match.pairing import PhoneInvitation, Proposal, is_open, mailbox_of
from dreamwalk.app.store import pairings
from dreamwalk.app.store.matches import Matches


def rival_of(matches: Matches, player: int, invitation: PhoneInvitation) -> Match | None:
    """The rematch that this phone is in already, if that one stands."""
    before = sides.find(matches, player, invitation["after"])
    own = _own(matches, before)
    return None if own and before and _yields(own, before) else own


def give_way(matches: Matches, before: Side | None) -> None:
    """To the partner's offer, if this phone has made one too."""
    if before and (own := _own(matches, before)) and _yields(own, before):
        with matches.rearranging():
            matches.remove(own.id)
        matches.on_altered(own.id)


def hear(matches: Matches, before: Side, offer: Proposal) -> None:
    if is_open(offer):
        give_way(matches, before)
    else:
        pairings.remove_undealt(matches.database, before.player, mailbox_of(offer["invitation"]))


def stop_waiting(matches: Matches, guest: Side) -> None:
    """For a deal. If it was a rematch's, the last game's table stops leading there."""
    invitation = guest.pairing["invitation"]
    pairings.remove_undealt(matches.database, guest.player, guest.mailbox)
    before = sides.find(matches, guest.player, invitation["after"])
    if before and before.match and (offer := before.pairing["offer"]) and offer["invitation"] == invitation:
        with sides.storing(matches, before):
            before.pairing["offer"] = sides.closed(offer)
        matches.on_altered(before.match.id)


def _own(matches: Matches, before: Side | None) -> Match | None:
    return rematch.running(matches, before.match) if before and before.match else None


def _yields(own: Match, before: Side) -> bool:
    return own.awaits_guest and before.seat == GUEST
