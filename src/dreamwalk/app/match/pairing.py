"""What one phone keeps of a game that travels between two. docs/two-phones.md describes the protocol."""

import hashlib
from typing import Annotated, Literal, TypedDict

from dreamwalk.text.shapes import between, matching, sized

Key = Annotated[str, matching(r"[0-9a-f]{64}")]
Token = Annotated[str, matching(r"[0-9a-f]{32}")]
Name = Annotated[str, sized(0, 200)]
RuleWords = Annotated[str, matching(r"[a-z0-9 -]{1,300}")]
Count = Annotated[int, between(0, 2**53)]
Edition = Annotated[str, matching(r"[0-9a-f]{16}(-[0-9]{1,17})?")]  # Names what a letter has to tell.
Carriage = Literal["shared", "delivered"]  # Handed on as a link, or read back from a relay.
# A seat's word for the game's first gestures: how many, whether it has given up, and a code that only it can make.
Mark = tuple[Count, bool, Token]


class Keys(TypedDict):
    private: Key
    public: Key


class PhoneInvitation(TypedDict):
    """It holds no seed, so a third person who has it learns nothing of the game."""

    format: Literal[1]
    secret: Token
    host: Key
    name: Name
    rules: RuleWords
    by_relay: bool
    after: Token | None  # For a rematch, the mailbox of the game before.


class Proposal(TypedDict):
    """An offer of a rematch."""

    stamp: Count  # A later word has a higher one. It is odd once the offer has closed.
    invitation: PhoneInvitation
    same_deal: bool


class Pairing(TypedDict):
    invitation: PhoneInvitation
    keys: Keys
    name: Name  # This player's.
    partner: Key | None
    by_relay: bool  # Only if both agree.
    sent: Count  # The gestures that the partner may have, which no undo reaches.
    mark: Mark | None  # The partner's latest.
    carried: tuple[Edition, Carriage] | None
    own_offer: Proposal | None
    offer: Proposal | None


def is_open(offer: Proposal) -> bool:
    return offer["stamp"] % 2 == 0


def mailbox_of(invitation: PhoneInvitation) -> str:
    """The game's name on a relay, from which the secret cannot be told."""
    return hashlib.sha256(f"dreamwalk mailbox {invitation['secret']}".encode()).hexdigest()[:32]
