"""The formats of a letter and of an invitation. The page seals a letter; nothing here is secret or signed by itself."""

import base64
import hashlib
import hmac
import json
import zlib
from typing import Annotated, Any, Literal, TypedDict

from dreamwalk.app.match.pairing import Mark, Name, Pairing, PhoneInvitation, Proposal, RuleWords, Token
from dreamwalk.app.match.seating import tidy_name
from dreamwalk.errors import DreamwalkError
from dreamwalk.text.rules import MAX_SEED, parse_rules
from dreamwalk.text.shapes import Check, between, checker, matching, sized

FORMAT: Literal[1] = 1
MOST_BYTES = 4096  # Sealed and signed, it then fits the 8 kB that the strictest relays allow.
MOST_UNPACKED_BYTES = 65_536
MOST_INVITATION_CHARACTERS = 2000
_PADDED_TO = 128  # So that its length tells little of the names or the rules.


class Record(TypedDict):
    """The seed deals every draw, so only decisions are written."""

    seed: Annotated[int, between(0, MAX_SEED)]
    aided: Annotated[list[Annotated[str, matching(r"[a-z-]{1,20}")]], sized(0, 8)]
    gestures: list[str]  # Such as `play red-sun + draw, draw`: by hand, and then by the table.


class Letter(TypedDict):
    """All that its writer may tell, so that any one letter mends every gap."""

    format: Literal[1]
    secret: Token  # The invitation's.
    name: Name
    by_relay: bool
    rules: RuleWords
    game: Record | None  # A guest's acceptance has none.
    marks: tuple[Mark | None, Mark | None]  # By seat.
    offer: Proposal | None


_check_letter, _check_invitation = checker(Letter), checker(PhoneInvitation)


def packed(letter: Letter) -> str:
    data = zlib.compress(json.dumps(letter, separators=(",", ":")).encode(), 9)
    if len(data) > MOST_BYTES:
        raise DreamwalkError("app.letter-too-long", most=MOST_BYTES)
    return base64.b64encode(data + bytes(-len(data) % _PADDED_TO)).decode()


def read_letter(text: str) -> Letter:
    if len(text) > (MOST_BYTES + 2) // 3 * 4:
        raise DreamwalkError("app.letter-too-long", most=MOST_BYTES)
    try:
        data = unpacked(base64.b64decode(text, validate=True))
    except ValueError:
        raise DreamwalkError("app.letter-damaged") from None
    letter: Letter = _read(data, _check_letter, "app.letter-damaged")
    if letter["offer"]:
        _check_terms(letter["offer"]["invitation"])
    return letter


def unpacked(data: bytes) -> bytes:
    """Raises a ValueError unless it is whole, and within the limit."""
    unpacker = zlib.decompressobj()
    try:
        whole = unpacker.decompress(data, MOST_UNPACKED_BYTES)
    except zlib.error as error:
        raise ValueError from error
    if not unpacker.eof:
        raise ValueError
    return whole


def invitation_text(invitation: PhoneInvitation) -> str:
    return json.dumps(invitation, ensure_ascii=False, separators=(",", ":"))


def read_invitation(text: str) -> PhoneInvitation:
    if len(text) > MOST_INVITATION_CHARACTERS:
        raise DreamwalkError("app.bad-invitation")
    invitation: PhoneInvitation = _read(text, _check_invitation, "app.bad-invitation")
    _check_terms(invitation)
    return invitation


def _read(text: str | bytes, check: Check, refusal: str) -> Any:
    try:
        value = json.loads(text)
        is_newer = isinstance(value, dict) and type(value.get("format")) is int and value["format"] > FORMAT
        if not is_newer:
            check(value)
            value["name"] = tidy_name(value["name"])
    except (ValueError, RecursionError):
        raise DreamwalkError(refusal) from None
    if is_newer:
        raise DreamwalkError("app.letter-newer")
    return value


def _check_terms(invitation: PhoneInvitation) -> None:
    try:
        rules = parse_rules(invitation["rules"])
    except DreamwalkError:  # No release writes rules that it cannot play.
        raise DreamwalkError("app.letter-newer") from None
    if rules.seats != 2 or str(rules) != invitation["rules"]:
        raise DreamwalkError("app.bad-invitation")


def mark_for(pairing: Pairing, partner: str | None, record: Record, count: int, gave_up: bool) -> Mark:
    """It comes back in the partner's letters, and so proves to a restored phone which moves it really made."""
    vouched = json.dumps([partner, record["seed"], record["gestures"][:count], gave_up]).encode()
    return count, gave_up, hmac.digest(bytes.fromhex(pairing["keys"]["private"]), vouched, "sha256").hex()[:32]


def edition_of(letter: Letter, seat: int) -> str:
    """It changes with the writer's news alone: first with the play, and after a hyphen with an offer."""
    mark, record = letter["marks"][seat], letter["game"]
    play = json.dumps([record and record["gestures"], bool(mark and mark[1])]).encode()
    return hashlib.sha256(play).hexdigest()[:16] + (f"-{letter['offer']['stamp']}" if letter["offer"] else "")
