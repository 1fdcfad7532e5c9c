"""The Nostr relays that may carry a site's games between two phones."""

import re
from collections.abc import Sequence

from tools.commands import Failure

# Open to anyone, and among Amethyst's defaults. docs/two-phones.md says how they were chosen.
BUILT_IN = (
    "wss://nos.lol",
    "wss://nostr.mom",
    "wss://relay.primal.net",
    "wss://nostr.oxtr.dev",
    "wss://nostr.bitcoiner.social",
)
NONE = "none"
# Nothing but what a content security policy can name, and what is safe inside the page's attributes.
_ADDRESS = re.compile(
    r"(?P<origin>wss?://(?P<host>[a-z0-9-]+(\.[a-z0-9-]+)*)(:(?P<port>[0-9]{1,5}))?)(/[\w./~-]*)?", re.A | re.I
)


def chosen(options: Sequence[str] | None) -> list[str]:
    """From the values of `--relay`."""
    if not options:
        return list(BUILT_IN)
    if NONE in options:
        if set(options) != {NONE}:
            raise Failure(f"--relay {NONE} cannot be given together with a relay")
        return []
    return list(dict.fromkeys(map(_checked, options)))


def _checked(address: str) -> str:
    found = _ADDRESS.fullmatch(address.strip())
    if not found or int(found["port"] or 0) > 65535:
        raise Failure(f"--relay needs an address such as wss://relay.example.org, or {NONE}, and not {address!r}")
    relay = origin_of(found[0]) + found[0][len(found["origin"]) :].rstrip("/")
    if relay.startswith("ws:") and not is_loopback(relay):
        raise Failure(f"--relay {address} must begin with wss://, since browsers allow ws:// only on this computer")
    return relay


def origin_of(relay: str) -> str:
    return "/".join(relay.split("/")[:3]).lower()


def is_loopback(relay: str) -> bool:
    return re.fullmatch(r"wss?://(localhost|127(\.[0-9]{1,3}){3})(:[0-9]+)?", origin_of(relay)) is not None
