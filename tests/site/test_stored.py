"""What a release stored opens whole, and moves between the site and a server. A file in `stored` never changes."""

import gzip
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.harness import ask
from tests.server.clients import Browser, Site
from tests.site.stores import store_of, stored_database, write_store
from tools.commands import ROOT

SAMPLES = sorted(Path(__file__).with_name("stored").glob("*.json.gz"))
USER_VERSION = 63  # Its lowest byte, in SQLite's header.
SERVERS = ROOT / "tests" / "app" / "stored" / "3"


def records(page):
    games = [game for game in ask(page, "list_games", limit=100)["games"] if game["result"]]
    return sorted(ask(page, "export_record", game=game["id"])["text"] for game in games)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.name)
def test_a_released_store_opens_whole_and_plays_on(visit, server, sample):
    stored = json.loads(gzip.decompress(sample.read_bytes()))
    page = visit(None)
    write_store(page, server.url, stored["store"])
    page.goto("./")
    assert records(page) == stored["records"]
    [running] = ask(page, "list_games", status="running")["games"]
    table = ask(page, "show_game", game=running["id"])
    assert table["view"] == stored["view"]
    after = ask(page, "gesture", game=table["id"], version=table["version"], moves=table["view"]["legal"][:1])
    assert after["version"] == table["version"] + 1


def test_an_older_database_is_migrated_and_a_newer_one_is_left_as_it_is(visit, server):
    older = (SERVERS / "dreamwalk.sqlite3").read_bytes()
    page = visit(None)
    write_store(page, server.url, store_of(older))
    page.goto("./")
    ask(page, "hello")
    assert stored_database(page)[USER_VERSION] > 3

    for newer in (store_of(older[:USER_VERSION] + bytes([99]) + older[USER_VERSION + 1 :]), store_of(older, format=2)):
        page = visit(None)
        write_store(page, server.url, newer)
        page.goto("./")
        expect(page.get_by_text("saved by a newer Dreamwalk")).to_be_visible()
        assert stored_database(page)[USER_VERSION] == (99 if newer["format"] == 1 else 3)


def test_a_damaged_store_is_named_and_left_as_it_is(visit, server):
    damaged = b"Not a database. " * 512
    page = visit(None)
    write_store(page, server.url, store_of(damaged))
    page.goto("./")
    expect(page.get_by_text("stored in this browser cannot be read")).to_be_visible()
    assert stored_database(page) == damaged


def test_data_moves_from_a_server_to_the_site_and_back_and_can_be_deleted(visit, tmp_path):
    page = visit("./#/data")
    page.locator("[type=file]").set_input_files(SERVERS / "export.jsonl.gz")
    expect(page.get_by_text("Games added")).to_be_visible()
    held = records(page)
    with page.expect_download() as download:
        page.get_by_role("button", name="Export everything").click()
    with Site(tmp_path) as served, Browser(served.url) as player:
        player.call("import_data", file=download.value.path().read_bytes())
        assert sorted(player.act(game, "export_record")["text"] for game in player.games() if game["result"]) == held
    assert held

    assert b"discard red-" in stored_database(page)
    ask(page, "erase_data")
    assert b"discard red-" not in stored_database(page)
    page.reload()
    assert ask(page, "list_games")["games"] == []


def test_an_import_does_not_keep_the_page_asking_for_its_lead(visit):
    page = visit("./#/data")
    game = ask(page, "new_game", rules="base", seed=1)
    ask(page, "give_up", game=game["id"], version=game["version"])
    with page.expect_download() as download:
        page.get_by_role("button", name="Export everything").click()
    header, saved, *_ = gzip.decompress(download.value.path().read_bytes()).decode().splitlines()
    lines = [header, *(saved.replace(game["id"], f"{number:016x}") for number in range(1000)), '{"end":1001}']
    page.evaluate("""() => {
        const { postMessage } = Worker.prototype;
        window.leads = 0;
        Worker.prototype.postMessage = function (message) {
            window.leads += message.command === "show_lead";
            postMessage.call(this, message);
        };
    }""")
    page.locator("[type=file]").set_input_files({"name": "many", "mimeType": "", "buffer": "\n".join(lines).encode()})
    expect(page.get_by_text("Games added")).to_be_visible()
    assert 0 < page.evaluate("leads") < 25
