"""The builder's `--relay`. Nothing here builds a site or opens a socket."""

import json
import re

import pytest

from dreamwalk.hosts.page import WEB
from tools.commands import ROOT, Failure
from tools.site import relays
from tools.site.release import _index


def test_the_option_replaces_the_built_in_list():
    assert relays.chosen(None) == list(relays.BUILT_IN) == relays.chosen(relays.BUILT_IN)
    assert relays.chosen(["none"]) == []
    given = ["WSS://Relay.Example.org/", "wss://relay.example.org", "ws://127.0.0.1:7777", "wss://example.org/Nostr"]
    assert relays.chosen(given) == ["wss://relay.example.org", *given[2:]]


@pytest.mark.parametrize(
    "given",
    ["", "https://example.org", "ws://example.org", "wss://*", "wss://a; script-src *", 'wss://a/"', "wss://a:70000"],
)
def test_an_address_that_cannot_work_or_would_widen_the_policy_is_refused(given):
    with pytest.raises(Failure, match="--relay"):
        relays.chosen([given])


def test_none_cannot_be_mixed_with_a_relay():
    with pytest.raises(Failure, match="together"):
        relays.chosen(["none", "ws://localhost:7777"])


@pytest.mark.parametrize(("given", "allowed"), [([], "'self'"), (["ws://127.0.0.1:7/a"], "'self' ws://127.0.0.1:7")])
def test_the_policy_allows_the_sites_relays_and_no_others(given, allowed):
    page = _index((WEB / "index.html").read_text("utf-8"), "", "release", given)
    assert re.findall(r"connect-src ([^;]*);", page) == [allowed]


def test_the_checks_use_the_libraries_that_the_site_ships():
    shipped = json.loads((ROOT / "tools/site/package.json").read_text("utf-8"))["dependencies"]
    checked = json.loads((ROOT / "package.json").read_text("utf-8"))["devDependencies"]
    assert all(shipped[name] == checked[name] for name in ("nostr-tools", "@noble/ciphers", "uqr"))
