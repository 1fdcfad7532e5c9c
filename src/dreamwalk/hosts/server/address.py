"""Where we listen, who can reach us there, and the links that we hand out."""

import ipaddress
import re
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

import ifaddr
import segno

from dreamwalk.app.core.host import Link, Reach
from dreamwalk.errors import DreamwalkError

EVERY_INTERFACE = ("0.0.0.0", "::")
# Adapters of containers, virtual machines and VPNs, which a phone at home cannot reach.
_VIRTUAL = ("docker", "br-", "bridge", "virbr", "veth", "vbox", "virtualbox", "vm", "hyper-v", "tun", "utun", "wg")
_HOST_HEADER = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::[0-9]{1,5})?")


@lru_cache(maxsize=256)
def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def host_name(header: str) -> str | None:
    """The name in a `Host` header, without its port. None if the header is malformed."""
    found = _HOST_HEADER.fullmatch(header.lower())
    return (found[1] or found[2]).removesuffix(".") if found else None


def parse_public_url(text: str) -> str:
    """The URL as a browser would write its origin."""
    try:
        parts = urlsplit(text.strip())
        name = (parts.hostname or "").encode("idna").decode()
        origin = _url(name, parts.port, parts.scheme)
    except ValueError:
        raise DreamwalkError("server.bad-public-url", url=ascii(text)) from None
    has_more = parts.path.strip("/") or parts.query or parts.fragment or parts.username
    if parts.scheme not in ("http", "https") or has_more or host_name(origin.partition("://")[2]) is None:
        raise DreamwalkError("server.bad-public-url", url=ascii(text))
    return origin


def network_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the home network first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return [address for *_, address in sorted(found)]


def _url(host: str, port: int | None, scheme: str = "http") -> str:
    usual = port is None or (scheme, port) in (("http", 80), ("https", 443))
    return f"{scheme}://{f'[{host}]' if ':' in host else host}{'' if usual else f':{port}'}"


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    public_url: str | None = None

    @property
    def reach(self) -> Reach:
        return "public" if self.public_url else "loopback" if is_loopback(self.host) else "lan"

    @property
    def local_url(self) -> str:
        """For a browser on this machine."""
        return _url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host), self.port)

    @property
    def shared_url(self) -> str:
        """For another device. Looked up each time, since a laptop changes networks."""
        if self.public_url:
            return self.public_url
        return next(iter(self.network_urls()), self.local_url)

    def network_urls(self) -> list[str]:
        return [_url(found, self.port) for found in network_addresses()] if self.host in EVERY_INTERFACE else []

    def answers_to(self, header: str) -> bool:
        """On loopback a foreign name means that some web site has pointed its own at us."""
        name = host_name(header)
        if name is None:
            return False
        if not is_loopback(self.host) or is_loopback(name):
            return True
        return self.public_url is not None and name == urlsplit(self.public_url).hostname

    def spares(self, client: str) -> bool:
        """Behind a proxy everyone comes from loopback, so nobody is spared."""
        return self.public_url is None and is_loopback(client)

    def link(self, path: str) -> Link:
        url = self.shared_url + path
        picture = segno.make_qr(url, error="m").svg_data_uri(dark="#15132E", light="#FFFFFF", omitsize=True)
        return {"url": url, "qr": picture, "reach": self.reach}
