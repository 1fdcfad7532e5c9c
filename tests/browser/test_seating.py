"""Sitting down together, invitations, and one player on two devices."""

import gzip
import json
import re
import socket
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dreamwalk.app.store.database import FILE_NAME
from tests.browser.harness import NAMED_HOST, ask, axe, deal, go, table_of
from tests.server.running import RunningServer

ODD_NAME = "<img src=x> {name} Żaba"


def link_on(page):
    return page.get_by_role("textbox", name="Link").input_value()


def game_ids(page):
    return {game["id"] for game in ask(page, "list_games")["games"]}


@pytest.fixture
def named_url(tmp_path):
    """A server on loopback that the browser reaches by a name, over plain HTTP."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url = f"http://{NAMED_HOST}:{port}"
    server = RunningServer(tmp_path, "--public-url", url)
    server.port = port
    with server:
        yield url


def test_two_sit_down_at_one_device_or_with_the_computer(visit):
    page = visit("phone", "/together")
    page.get_by_label("First player").fill("Ola")
    page.get_by_label("Second player").fill("Jan")
    page.get_by_role("radio", name="Open").check()
    page.get_by_role("button", name="Fall asleep together").tap()
    table = table_of(page)
    assert (table["mode"], table["rules"]) == ("device", "coop open-hands")
    assert [seat["name"] for seat in table["seats"]] == ["Ola", "Jan"]

    go(page, "/together")
    page.get_by_role("radio", name="With the computer").check()
    page.get_by_role("radio", name="Towers", exact=True).check()
    page.get_by_role("button", name="Fall asleep together").tap()
    table = table_of(page)
    assert (table["mode"], table["rules"]) == ("computer", "towers coop")


@pytest.mark.server
def test_an_invitation_seats_one_guest_once_and_names_stay_text(visit):
    host = visit("desktop", "/together")
    host.get_by_role("radio", name="By invitation").check()
    host.get_by_label("Your name").fill(ODD_NAME)
    host.get_by_role("button", name="Make the invitation").click()
    expect(host.get_by_text("Only this computer can open the link")).to_be_visible()
    expect(host.get_by_text("dreamwalk serve --lan")).to_be_visible()
    link = link_on(host)

    guest = visit("phone", link)
    expect(guest.get_by_role("heading", level=1)).to_have_text(f"{ODD_NAME} invites you into a dream")
    guest.get_by_label("Your name").fill("<b>Jan</b>")
    guest.get_by_role("button", name="Join the dream").tap()
    expect(host.get_by_text("<b>Jan</b> has joined.")).to_be_visible()
    hosts, guests = table_of(host), table_of(guest)
    assert (hosts["id"], hosts["seat"], guests["seat"]) == (guests["id"], 0, 1)

    guest.goto(link)
    assert table_of(guest)["id"] == hosts["id"]
    latecomer = visit("phone", link)
    expect(latecomer.get_by_text("Someone has already taken this seat.")).to_be_visible()
    latecomer.goto(link[:-3])
    expect(latecomer.get_by_text("This invitation does not work.")).to_be_visible()


@pytest.mark.server
def test_over_plain_http_an_invitation_has_a_qr_code_and_can_be_copied(visit, named_url):
    page = visit("desktop", "/together?mode=link", url=named_url)
    assert page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    page.get_by_role("button", name="Make the invitation").click()
    link = link_on(page)
    assert link.startswith(f"{named_url}/join#")
    assert (
        page.get_by_role("img", name="QR code").evaluate("async (qr) => { await qr.decode(); return qr.width; }") >= 160
    )
    expect(page.get_by_text("Only this computer")).to_be_hidden()
    assert axe(page) == []
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_role("button", name="Copied")).to_be_focused()
    go(page, "/new")
    page.get_by_label("Seed").press("ControlOrMeta+v")
    expect(page.get_by_label("Seed")).to_have_value(link)


@pytest.mark.server
def test_a_device_link_works_once_and_can_bring_games_along(visit):
    laptop = visit("desktop", "/settings")
    phone = visit("phone", "/settings")
    games = {deal(laptop)["id"], deal(phone)["id"]}
    laptop.get_by_role("button", name="Carry on elsewhere").click()
    link = link_on(laptop)

    onlooker = visit("phone", link)
    onlooker.get_by_role("button", name="Cancel").tap()
    assert game_ids(onlooker) == set()

    phone.goto(link)
    phone.get_by_role("button", name="Bring them").tap()
    expect(phone.get_by_role("link", name="Continue")).to_be_visible()
    assert "code" not in phone.url
    assert game_ids(phone) == game_ids(laptop) == games

    stranger = visit("phone", link)
    expect(stranger.get_by_text("This link has expired or has been used.")).to_be_visible()
    assert game_ids(stranger) == set()


@pytest.mark.server
def test_the_links_that_a_released_server_gave_out_still_open(visit, tmp_path):
    stored = Path(__file__).with_name("stored")
    links = json.loads((stored / "links-3754c4c.json").read_bytes())
    (tmp_path / FILE_NAME).write_bytes(gzip.decompress((stored / "links-3754c4c.sqlite3.gz").read_bytes()))
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
        assert database.execute("PRAGMA user_version").fetchone() == (6,)
        database.execute("UPDATE codes SET expires = ? WHERE expires", [time.time() + 600])  # As if it were just made.
    with RunningServer(tmp_path) as server:
        guest, host = (
            visit("phone", re.sub(r"^http://[^/]+", server.url, links[name]), url=server.url)
            for name in ("invitation", "device")
        )
        expect(guest.get_by_role("heading", level=1)).to_have_text("Ola invites you into a dream")
        guest.get_by_role("button", name="Join the dream").tap()
        assert table_of(guest)["id"] == links["game"]
        host.get_by_role("button", name="Use the link").tap()
        expect(host.locator(f'.home-lead [href="/game/{links["game"]}"]')).to_be_visible()
        visit.close()


@pytest.mark.server
def test_the_owners_link_finds_their_games_in_a_cleared_browser(visit, own_server):
    first = visit("phone", own_server.owner_url)
    expect(first.get_by_role("button", name="Play Base game")).to_be_visible()
    table = deal(first)
    first.close()
    own_server.stop()
    own_server.port = 0
    own_server.start()
    cleared = visit("phone", own_server.owner_url)
    expect(cleared.get_by_role("link", name="Continue")).to_have_attribute("href", f"/game/{table['id']}")
